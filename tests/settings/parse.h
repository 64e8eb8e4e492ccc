#pragma once

#include <stdlib.h>
#include <string.h>

#include "settings/settings.h"

/* Settings for the caller to free, or NULL. */
static inline struct settings *parse(const char *text, struct problem *problem)
{
	struct settings *settings = calloc(1, sizeof(*settings));
	struct conf *conf = conf_parse("shop.conf", text, strlen(text), problem);
	if (!settings || !conf || !settings_parse(settings, conf_root(conf), problem)) {
		free(settings);
		settings = NULL;
	}
	conf_destroy(conf);
	return settings;
}

static inline struct settings *must_parse(const char *text)
{
	struct problem problem;
	struct settings *settings = parse(text, &problem);
	if (!settings) {
		fail_msg("%s", problem.text);
		abort();
	}
	return settings;
}
