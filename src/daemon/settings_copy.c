#include "daemon/settings_copy.h"

#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/build_config.h"
#include "conf/source.h"

enum { COPY_VERSION = 1 };

static void whole_path(char whole[2 * PATH_MAX], const char *path)
{
	char folder[PATH_MAX];
	path = path ? path : SNOWPANE_SETTINGS;
	bool relative = path[0] != '/' && getcwd(folder, sizeof(folder));
	snprintf(whole, 2 * (size_t)PATH_MAX, "%s%s%s", relative ? folder : "", relative ? "/" : "",
		 path);
}

static char *make_copy(const struct conf *conf, const char *path)
{
	char whole[2 * PATH_MAX];
	whole_path(whole, path);
	cJSON *root = cJSON_CreateObject(), *texts = NULL;
	if (cJSON_AddNumberToObject(root, "version", COPY_VERSION) &&
	    cJSON_AddStringToObject(root, "path", whole))
		texts = cJSON_AddArrayToObject(root, "texts");
	bool made = texts;
	for (int i = 0; made && conf && conf_text(conf, i); i++)
		made = cJSON_AddItemToArray(texts, cJSON_CreateStringReference(conf_text(conf, i)));
	char *copy = made ? cJSON_Print(root) : NULL;
	cJSON_Delete(root);
	return copy;
}

char *settings_copy_read(struct settings *settings, const char *path, struct problem *problem)
{
	struct conf *conf;
	char *copy = NULL;
	if (settings_open(&conf, path, problem) &&
	    settings_parse(settings, conf ? conf_root(conf) : NULL, problem) &&
	    !(copy = make_copy(conf, path)))
		problem_set(problem, "out of memory");
	conf_destroy(conf);
	return copy;
}

static bool parse_texts(struct settings *settings, const cJSON *list, const char *path)
{
	const char *texts[MAX_INCLUDES + 2] = { 0 };
	struct problem problem;
	for (int i = 0; i <= MAX_INCLUDES; i++)
		texts[i] = cJSON_GetStringValue(cJSON_GetArrayItem(list, i));
	if (!texts[0])
		return cJSON_IsArray(list) && settings_parse(settings, NULL, &problem);
	struct conf *conf = conf_restore(path ? path : SNOWPANE_SETTINGS, texts, &problem);
	bool parsed = conf && settings_parse(settings, conf_root(conf), &problem);
	conf_destroy(conf);
	return parsed;
}

struct settings *settings_copy_parse(const char *copy, const char *path)
{
	char whole[2 * PATH_MAX];
	whole_path(whole, path);
	cJSON *root = cJSON_Parse(copy);
	const char *source = cJSON_GetStringValue(cJSON_GetObjectItem(root, "path"));
	struct settings *settings = NULL;
	if (cJSON_GetNumberValue(cJSON_GetObjectItem(root, "version")) == COPY_VERSION && source &&
	    strcmp(source, whole) == 0)
		settings = calloc(1, sizeof(*settings));
	if (settings && !parse_texts(settings, cJSON_GetObjectItem(root, "texts"), path)) {
		free(settings);
		settings = NULL;
	}
	cJSON_Delete(root);
	return settings;
}
