/*
 * Settings as the text that they were read from, with all that it includes, so that any later
 * release can read them. A `path` is as for settings_open().
 */
#pragma once

#include "settings/settings.h"

/* Like settings_read(). Returns the copy, for the caller to free, or NULL. */
char *settings_copy_read(struct settings *settings, const char *path, struct problem *problem);
/* The settings in a copy, for the caller to free. NULL if it is damaged, of a later version, or of
 * another file than `path`. */
struct settings *settings_copy_parse(const char *copy, const char *path);
