#include "media/values.h"

#include <string.h>

#include "base/log.h"
#include "conf/words.h"

static char *advise(const struct values *values, struct text_field field, const char *name)
{
	if (field.kind < FIELD_TIME)
		return g_strdup("it needs a `text` with a line such as countdown = \"18:00\";");
	if (field.kind < FIELD_FORMS)
		return g_strdup("only a `text` can show the time and date");
	if (strchr(name, ':'))
		return g_strdup("use {time:seconds}, {date:full}, {date:short} or {date:weekday}");
	g_autoptr(GPtrArray) known = g_ptr_array_new();
	for (const char *value = NULL; values && (value = values_next(values, value));)
		g_ptr_array_add(known, (void *)value);
	for (int i = 0; field_names[i]; i++)
		g_ptr_array_add(known, (void *)field_names[i]);
	g_ptr_array_add(known, NULL);
	const char *nearest = words_nearest((const char *const *)known->pdata, name);
	return nearest ? g_strdup_printf("did you mean {%s}?", nearest)
		       : g_strdup_printf("add values = { %s = \"...\"; }; to the settings", name);
}

const char *values_look_up(const struct values *values, struct text_field field,
			   struct origin origin)
{
	g_autofree char *name = g_strndup(field.start + 1, field.end - field.start - 2);
	const char *value = values ? values_find(values, name, strlen(name)) : NULL;
	if (value || field.kind == FIELD_FORMS)
		return value;
	g_autofree char *advice = advise(values, field, name);
	log_warning("%s:%d: {%s} stands for nothing, and is shown as it is; %s", origin.file,
		    origin.line, name, advice);
	return NULL;
}

static void append_plain(GString *out, const char *value)
{
	g_string_append(out, value);
}

/* Before the path, a value is a part of the address itself. */
static void append_to_address(GString *out, const char *value)
{
	const char *host = strstr(out->str, "://");
	if (host && strpbrk(host + 3, "/?#"))
		g_string_append_uri_escaped(out, value, strpbrk(host, "?#") ? "" : "/", false);
	else
		g_string_append(out, value);
}

static void append_to_login(GString *out, const char *value)
{
	for (; *value; value++)
		g_string_append_printf(out, "%s%c", strchr("\\;,:\"", *value) ? "\\" : "", *value);
}

static char *fill(const struct values *values, const char *text, struct origin origin,
		  void (*append)(GString *out, const char *value))
{
	GString *out = g_string_new(NULL);
	for (struct text_field field; field_find(text, &field); text = field.end) {
		const char *value = values_look_up(values, field, origin);
		g_string_append_len(out, text, (value ? field.start : field.end) - text);
		append(out, value ? value : "");
	}
	return g_string_free(g_string_append(out, text), false);
}

char *values_fill(const struct values *values, const char *text, struct origin origin)
{
	return fill(values, text, origin, append_plain);
}

char *values_fill_code(const struct values *values, const char *text, struct origin origin)
{
	return fill(values, text, origin,
		    g_str_has_prefix(text, "WIFI:") ? append_to_login : append_to_address);
}
