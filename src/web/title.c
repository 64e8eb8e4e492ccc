#include "web/title.h"

#include <glib.h>
#include <stdbool.h>

#include "web/quotas.h"

char *title_tidy(const char *typed)
{
	g_autofree char *valid = g_utf8_make_valid(typed ? typed : "", -1);
	for (char *at = valid; *at; at++)
		if (g_ascii_iscntrl(*at))
			*at = ' ';
	glong letters = g_utf8_strlen(g_strstrip(valid), -1);
	return letters ? g_utf8_substring(valid, 0, MIN(letters, MAX_TITLE_LETTERS)) : NULL;
}

char *title_of_id(const char *id)
{
	char *title = g_strdelimit(g_strdup(id), "-", ' ');
	title[0] = g_ascii_toupper(title[0]);
	return title;
}

char *title_to_id(const char *title)
{
	g_autofree char *ascii = g_str_to_ascii(title, "C");
	GString *id = g_string_new("");
	/* With room for a number. */
	for (const char *at = ascii; *at && id->len < MAX_ID_BYTES - 8; at++)
		if (g_ascii_isalnum(*at)) {
			g_string_append(id, id->len && !g_ascii_isalnum(at[-1]) ? "-" : "");
			g_string_append_c(id, g_ascii_tolower(*at));
		}
	return g_string_free(g_string_append(id, id->len ? "" : "scene"), false);
}
