/* keys-read scene|settings: reads files, each ended by a zero byte, from standard input. For each
 * it prints a line of JSON: the file's values, and the fields of the problem if it is refused. */
#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scene/scene.h"
#include "settings/settings.h"

static cJSON *json_of(const struct conf_value *value)
{
	struct problem problem;
	double number = 0;
	const char *text = "";
	bool flag = false;
	if (conf_number(value, -1e300, 1e300, &number, &problem))
		return cJSON_CreateNumber(number);
	if (conf_string(value, &text, &problem))
		return cJSON_CreateString(text);
	if (conf_bool(value, &flag, &problem))
		return cJSON_CreateBool(flag);
	bool is_list = conf_type(value) == CONF_LIST;
	cJSON *json = is_list ? cJSON_CreateArray() : cJSON_CreateObject();
	for (int i = 0; is_list && i < conf_count(value); i++)
		cJSON_AddItemToArray(json, json_of(conf_at(value, i)));
	for (int i = 0; conf_member(value, i); i++)
		cJSON_AddItemToObject(json, conf_key(conf_member(value, i)),
				      json_of(conf_member(value, i)));
	return json;
}

/* Takes `conf`. */
static bool accepts(struct conf *conf, bool is_scene, struct problem *problem)
{
	if (is_scene) {
		struct scene *scene = scene_from_conf(conf, false, problem);
		bool read = scene;
		scene_destroy(scene);
		return read;
	}
	struct settings *settings = calloc(1, sizeof(*settings));
	bool read = settings && conf && settings_parse(settings, conf_root(conf), problem);
	free(settings);
	conf_destroy(conf);
	return read;
}

int main(UNUSED int argc, char **argv)
{
	char *text = NULL;
	for (size_t size; getdelim(&text, &size, '\0', stdin) > 0;) {
		struct problem problem;
		struct conf *conf = conf_parse("file", text, strlen(text), &problem);
		cJSON *answer = cJSON_CreateObject();
		cJSON_AddItemToObject(answer, "values", conf ? json_of(conf_root(conf)) : NULL);
		if (!accepts(conf, strcmp(argv[1], "scene") == 0, &problem)) {
			cJSON_AddStringToObject(answer, "problem", problem.text);
			cJSON_AddStringToObject(answer, "file", problem.file);
			cJSON_AddNumberToObject(answer, "line", problem.line);
			cJSON_AddStringToObject(answer, "key", problem.key);
		}
		char *line = cJSON_PrintUnformatted(answer);
		puts(line);
		free(line);
		cJSON_Delete(answer);
	}
	free(text);
	return 0;
}
