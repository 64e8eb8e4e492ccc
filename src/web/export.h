/* An export: a tar file of own scenes, and perhaps the settings. docs/api.md describes it. */
#pragma once

#include "web/draft.h"

#define TITLE_FILE ".title"

/* Writes what is published of the scene `id` or, for NULL, of all and the settings. */
bool export_write(int fd, const char *id, struct refusal *refusal);
/* Unpacks one into an empty folder. Nothing is written elsewhere, or past the limits. */
bool export_unpack(int fd, const char *folder, struct refusal *refusal);
