#include "web/json.h"

#include <stdlib.h>
#include <string.h>

cJSON *json_parse(const char *bytes, size_t size)
{
	if (size == 0 || !g_utf8_validate_len(bytes, size, NULL))
		return NULL;
	g_autofree char *text = g_strndup(bytes, size);
	for (const char *at = text; (at = strchr(at, '\\')) && at[1]; at += 2)
		if (g_str_has_prefix(at, "\\u0000"))
			return NULL;
	return cJSON_ParseWithOpts(text, NULL, true);
}

char *json_ascii(const cJSON *json)
{
	g_autofree char *text = cJSON_PrintUnformatted(json);
	g_autofree gunichar2 *units = g_utf8_to_utf16(text, -1, NULL, NULL, NULL);
	GString *ascii = g_string_new("");
	for (const gunichar2 *unit = units; unit && *unit; unit++)
		g_string_append_printf(ascii, *unit < 127 ? "%c" : "\\u%04x", *unit);
	return g_string_free(ascii, false);
}

const char *json_text(const cJSON *object, const char *key, const char *usual)
{
	const char *text = cJSON_GetStringValue(json_get(object, key));
	return text ? text : usual;
}

double json_number(const cJSON *object, const char *key, double usual)
{
	const cJSON *member = json_get(object, key);
	return cJSON_IsNumber(member) ? member->valuedouble : usual;
}

bool json_is_whole(const cJSON *json, int least, int most)
{
	return cJSON_IsNumber(json) && json->valuedouble == json->valueint &&
	       json->valueint >= least && json->valueint <= most;
}

void json_set(cJSON *object, const char *key, cJSON *value)
{
	cJSON_DeleteItemFromObjectCaseSensitive(object, key);
	cJSON_AddItemToObject(object, key, value);
}

void json_set_text(cJSON *object, const char *key, const char *text)
{
	g_autofree char *valid = g_utf8_make_valid(text, -1);
	json_set(object, key, cJSON_CreateString(valid));
}

void json_set_number(cJSON *object, const char *key, double number)
{
	json_set(object, key, cJSON_CreateNumber(number));
}

cJSON *json_append_object(cJSON *array)
{
	cJSON *object = cJSON_CreateObject();
	cJSON_AddItemToArray(array, object);
	return object;
}
