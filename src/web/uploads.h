/* The files beside a scene. None is ever replaced, so that every version stays whole. */
#pragma once

#include "web/draft.h"

/* Whether it may be a path within a scene's folder. */
bool uploads_is_name(const char *name);
/* Whether the two files hold the same. */
bool uploads_are_alike(const char *one, const char *other);
/* `name`, or that with a number, whichever is free in `folder` or holds the same as `file`. */
char *uploads_free_name(const char *folder, const char *name, const char *file);
/* Links `file` into `folder` under a name made from `wanted`, which it returns; or NULL. */
char *uploads_place(const char *folder, const char *file, const char *wanted,
		    struct refusal *refusal);
/* The same for a draft, if the loader can read the file, by the name that its text would use. It
 * gives up the lock. */
char *uploads_add(const char *id, const char *file, const char *wanted, bool *is_video,
		  struct refusal *refusal);
/* Whether the editor put it there for a text, and neither `text` nor another file names it. */
bool uploads_is_spare(const struct draft *draft, const char *text, const char *name);
/* Removes those that are spare to all of its history, and are no longer new. */
void uploads_sweep(struct draft *draft);
