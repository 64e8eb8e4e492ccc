/* What cJSON lacks. */
#pragma once

#include <cJSON.h>
#include <glib.h>
#include <stdbool.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

/* NULL unless all of it is JSON in UTF-8, without a NUL in any string. */
cJSON *json_parse(const char *bytes, size_t size);
/* For g_free(). It is ASCII, as a header must be. */
char *json_ascii(const cJSON *json);

static inline cJSON *json_get(const cJSON *object, const char *key)
{
	return cJSON_GetObjectItemCaseSensitive(object, key);
}

/* `usual` unless the member is of that type. */
const char *json_text(const cJSON *object, const char *key, const char *usual);
double json_number(const cJSON *object, const char *key, double usual);
/* Whether it is a whole number from `least` to `most`. */
bool json_is_whole(const cJSON *json, int least, int most);

/* These replace any member of that name. Bytes that are not UTF-8 become U+FFFD. */
void json_set(cJSON *object, const char *key, cJSON *value);
void json_set_text(cJSON *object, const char *key, const char *text);
void json_set_number(cJSON *object, const char *key, double number);
cJSON *json_append_object(cJSON *array);
