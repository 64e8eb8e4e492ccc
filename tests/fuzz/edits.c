#include <string.h>

#include "conf/file.h"
#include "fuzz.h"
#include "web/edits.h"
#include "web/notation.h"

static cJSON *read_value(const char *text)
{
	struct conf *conf = conf_parse("scene.cfg", text, strlen(text), &(struct problem){ 0 });
	cJSON *value = conf ? notation_to_json(conf_root(conf)) : NULL;
	conf_destroy(conf);
	return value;
}

/* All but the value under the edit's first key reads as before. */
static void check(const char *before, const char *after, const cJSON *edit)
{
	g_autoptr(cJSON) old = read_value(before);
	g_autoptr(cJSON) new = read_value(after);
	const char *key = json_get(edit, "path")->child->valuestring;
	REQUIRE(new);
	cJSON_DeleteItemFromObjectCaseSensitive(old, key);
	cJSON_DeleteItemFromObjectCaseSensitive(new, key);
	g_autofree char *one = cJSON_PrintUnformatted(old), *other = cJSON_PrintUnformatted(new);
	REQUIRE(!old || strcmp(one, other) == 0);
}

/* A line with a list of edits, and then a file. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static const char *const nowhere[] = { NULL };
	file_confine(nowhere);
	g_autofree char *input = g_strndup((const char *)data, size);
	size_t line = strcspn(input, "\n");
	g_autoptr(cJSON) edits = json_parse(input, line);
	struct refusal refusal = { 0 };
	g_autofree char *text = edits_apply("scene.cfg", input + line, edits, &refusal);
	REQUIRE(text || refusal.problem.text[0]);
	if (text && cJSON_GetArraySize(edits) == 1)
		check(input + line, text, edits->child);
	return 0;
}
