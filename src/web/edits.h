/* The edits of docs/api.md. */
#pragma once

#include "web/json.h"
#include "web/refusal.h"

/* The text of the file at `path` after a list of them, for g_free(); or NULL. */
char *edits_apply(const char *path, const char *text, const cJSON *edits, struct refusal *refusal);
/* Likewise for edits that are written out. */
char *edits_apply_json(const char *path, const char *text, const char *edits,
		       struct refusal *refusal);
