#include "web/notation.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "conf/syntax.h"

enum { LINE_BYTES = 90 };

cJSON *notation_to_json(const struct conf_value *value)
{
	struct problem unused;
	const char *text = "";
	double number = 0;
	bool flag = false;
	cJSON *json;
	switch (conf_type(value)) {
	case CONF_NUMBER:
		conf_number(value, -DBL_MAX, DBL_MAX, &number, &unused);
		return cJSON_CreateNumber(number);
	case CONF_BOOL:
		conf_bool(value, &flag, &unused);
		return cJSON_CreateBool(flag);
	case CONF_STRING:
		conf_string(value, &text, &unused);
		return cJSON_CreateString(text);
	case CONF_LIST:
		json = cJSON_CreateArray();
		for (int i = 0; i < conf_count(value); i++)
			cJSON_AddItemToArray(json, notation_to_json(conf_at(value, i)));
		return json;
	case CONF_GROUP:
		json = cJSON_CreateObject();
		for (int i = 0; conf_member(value, i); i++)
			cJSON_AddItemToObject(json, conf_key(conf_member(value, i)),
					      notation_to_json(conf_member(value, i)));
		return json;
	default:
		return cJSON_CreateNull();
	}
}

bool notation_is_key(const char *key)
{
	size_t length = strspn(key, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-");
	return g_ascii_isalpha(key[0]) && !key[length] && length <= MAX_KEY_BYTES;
}

static bool can_write(const cJSON *value, int depth)
{
	if (!value || cJSON_IsNull(value) || depth > MAX_NESTING ||
	    (cJSON_IsNumber(value) && !isfinite(value->valuedouble)))
		return false;
	for (const cJSON *inner = value->child; inner; inner = inner->next)
		if ((inner->string && !notation_is_key(inner->string)) ||
		    !can_write(inner, depth + 1))
			return false;
	return true;
}

bool notation_can_write(const cJSON *value)
{
	return can_write(value, 0);
}

static void write_string(GString *text, const char *string)
{
	static const char special[] = "\\\"\n\r\t\f", escaped[] = "\\\"nrtf";
	g_string_append_c(text, '"');
	for (const char *at = string; *at; at++)
		if (strchr(special, *at))
			g_string_append_printf(text, "\\%c",
					       escaped[strchr(special, *at) - special]);
		else if (g_ascii_iscntrl(*at))
			g_string_append_printf(text, "\\x%02x", *at);
		else
			g_string_append_c(text, *at);
	g_string_append_c(text, '"');
}

/* On one line if `margin` is NULL. */
static void write_value(GString *text, const cJSON *value, const char *margin)
{
	bool group = cJSON_IsObject(value);
	if (cJSON_IsString(value)) {
		write_string(text, value->valuestring);
		return;
	}
	if (cJSON_IsNumber(value)) {
		g_string_append_printf(text, "%.10g", value->valuedouble + 0.0);
		return;
	}
	if (cJSON_IsBool(value)) {
		g_string_append(text, cJSON_IsTrue(value) ? "true" : "false");
		return;
	}
	g_autofree char *inner = margin ? g_strconcat(margin, "  ", NULL) : NULL;
	g_string_append_c(text, group ? '{' : '(');
	for (const cJSON *item = value->child; item; item = item->next) {
		g_string_append(text, inner ? inner : group || item != value->child ? " " : "");
		if (group)
			g_string_append_printf(text, "%s = ", item->string);
		(inner ? notation_write : write_value)(text, item, inner);
		g_string_append(text, group ? ";" : item->next ? "," : "");
	}
	g_string_append(text, margin ? margin : group ? " " : "");
	g_string_append_c(text, group ? '}' : ')');
}

void notation_write(GString *text, const cJSON *value, const char *margin)
{
	size_t start = text->len;
	write_value(text, value, NULL);
	/* A list of groups is likely to grow. */
	bool of_groups = cJSON_IsArray(value) && cJSON_IsObject(value->child);
	if (value->child && (of_groups || strlen(margin) + text->len - start > LINE_BYTES))
		write_value(g_string_truncate(text, start), value, margin);
}
