/* Publishes scenes that come whole. One with the same id is replaced, and stays as a version. */
#pragma once

#include "web/json.h"
#include "web/refusal.h"

struct import_photo {
	int fd;
	const char *name;
};

/* These return {scenes: [ID, ...], settings, taken}, or NULL. With `show`, the first scene of the
 * export becomes what the window shows, or all the photos in turn. */
cJSON *import_export(int fd, bool show, struct refusal *refusal);
cJSON *import_photos(const struct import_photo *photos, int count, bool show,
		     struct refusal *refusal);
