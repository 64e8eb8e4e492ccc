/* Opening a file, and finding the way round it. A conf_value is a libconfig setting. */
#include "conf/conf.h"

#include <argz.h>
#include <libconfig.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/bounds.h"
#include "conf/file.h"
#include "conf/setting.h"
#include "conf/syntax.h"

struct allocation {
	struct allocation *next;
	max_align_t bytes[];
};

static const struct conf_value *value_of(const config_setting_t *setting)
{
	return (const struct conf_value *)setting;
}

/* Returns the first mark that is left over. */
static struct mark *attach_marks(config_setting_t *setting, struct mark *mark)
{
	config_setting_set_hook(setting, mark++);
	for (int i = 0; i < config_setting_length(setting); i++)
		mark = attach_marks(config_setting_get_elem(setting, i), mark);
	return mark;
}

static bool parse(struct conf *conf, const char *path, const char *bytes, size_t size,
		  const char *const *includes, struct problem *problem)
{
	if (size == 0)
		return problem_at(problem, (struct origin){ .file = path, .line = 1 },
				  "the file is empty; if it was being written, save it again");
	if (!source_init(&conf->source, path, bytes, size, problem))
		return false;
	conf->source.saved = includes;
	if (!syntax_clean(&conf->source, &conf->clean, problem))
		return false;
	if (!config_read_string(&conf->config, conf->clean.text))
		return problem_set(problem, "%s: libconfig could not read the checked file: %s",
				   path, config_error_text(&conf->config));
	attach_marks(config_root_setting(&conf->config), conf->clean.marks);
	for (int i = 0; i < conf->source.file_count; i++)
		if (argz_add(&conf->files, &conf->files_size, conf->source.files[i].name) != 0)
			return problem_set(problem, "%s: out of memory", path);
	return true;
}

static struct conf *create(const char *path, const char *bytes, size_t size,
			   const char *const *includes, struct problem *problem)
{
	struct conf *conf = calloc(1, sizeof(*conf));
	if (!conf) {
		problem_set(problem, "%s: out of memory", path);
		return NULL;
	}
	config_init(&conf->config);
	if (parse(conf, path, bytes, size, includes, problem))
		return conf;
	conf_destroy(conf);
	return NULL;
}

struct conf *conf_parse(const char *path, const char *bytes, size_t size, struct problem *problem)
{
	return create(path, bytes, size, NULL, problem);
}

struct conf *conf_restore(const char *path, const char *const *texts, struct problem *problem)
{
	return create(path, texts[0], strlen(texts[0]), texts + 1, problem);
}

const char *conf_text(const struct conf *conf, int index)
{
	return index < conf->source.file_count ? conf->source.files[index].bytes : NULL;
}

struct conf *conf_open(const char *path, struct problem *problem)
{
	size_t size;
	char *bytes = file_read(path, MAX_FILE_BYTES, &size, problem);
	if (!bytes) {
		problem_in_file(problem, path);
		return NULL;
	}
	struct conf *conf = conf_parse(path, bytes, size, problem);
	free(bytes);
	return conf;
}

void conf_destroy(struct conf *conf)
{
	if (!conf)
		return;
	config_destroy(&conf->config);
	free(conf->clean.text);
	free(conf->clean.marks);
	source_finish(&conf->source);
	for (struct allocation *at = conf->allocations, *next; at; at = next) {
		next = at->next;
		free(at);
	}
	free(conf->files);
	free(conf);
}

void *conf_allocate(struct conf *conf, size_t size)
{
	struct allocation *allocation = calloc(1, sizeof(*allocation) + size);
	if (!allocation)
		return NULL;
	allocation->next = conf->allocations;
	conf->allocations = allocation;
	return allocation->bytes;
}

const char *conf_files(const struct conf *conf, size_t *size)
{
	*size = conf->files_size;
	return conf->files;
}

const struct conf_value *conf_root(const struct conf *conf)
{
	return value_of(config_root_setting(&conf->config));
}

const struct conf_value *conf_get(const struct conf_value *group, const char *key)
{
	return group ? value_of(config_setting_get_member(setting_of(group), key)) : NULL;
}

enum conf_type conf_type(const struct conf_value *value)
{
	switch (value ? config_setting_type(setting_of(value)) : CONFIG_TYPE_NONE) {
	case CONFIG_TYPE_FLOAT:
		return CONF_NUMBER;
	case CONFIG_TYPE_BOOL:
		return CONF_BOOL;
	case CONFIG_TYPE_STRING:
		return CONF_STRING;
	case CONFIG_TYPE_LIST:
		return CONF_LIST;
	case CONFIG_TYPE_GROUP:
		return CONF_GROUP;
	default:
		return CONF_ABSENT;
	}
}

const char *conf_key(const struct conf_value *value)
{
	for (const config_setting_t *at = setting_of(value); at; at = config_setting_parent(at))
		if (config_setting_name(at))
			return config_setting_name(at);
	return "";
}

struct origin conf_origin(const struct conf_value *value)
{
	struct origin origin = mark_of(value)->origin;
	origin.key = conf_key(value);
	return origin;
}

struct conf_span conf_span(const struct conf_value *value)
{
	return mark_of(value)->span;
}

bool conf_fail(const struct conf_value *value, struct problem *problem, const char *format, ...)
{
	struct problem cause;
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(cause.text, sizeof(cause.text), format, arguments);
	va_end(arguments);
	return problem_at(problem, conf_origin(value), "%s", cause.text);
}

int conf_count(const struct conf_value *list)
{
	if (conf_type(list) == CONF_LIST)
		return config_setting_length(setting_of(list));
	return list != NULL;
}

const struct conf_value *conf_at(const struct conf_value *list, int index)
{
	if (conf_type(list) == CONF_LIST)
		return value_of(config_setting_get_elem(setting_of(list), index));
	return index == 0 ? list : NULL;
}

const struct conf_value *conf_member(const struct conf_value *group, int index)
{
	if (conf_type(group) != CONF_GROUP)
		return NULL;
	return value_of(config_setting_get_elem(setting_of(group), index));
}
