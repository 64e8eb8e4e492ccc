/* What lies behind a conf and a conf_value. Only for this folder. */
#pragma once

#include <libconfig.h>

#include "conf/conf.h"
#include "conf/syntax.h"

struct conf {
	config_t config;
	struct source source;
	struct clean_text clean;
	struct allocation *allocations;
	char *files;
	size_t files_size;
};

static inline const config_setting_t *setting_of(const struct conf_value *value)
{
	return (const config_setting_t *)value;
}

static inline const struct mark *mark_of(const struct conf_value *value)
{
	return config_setting_get_hook(setting_of(value));
}
