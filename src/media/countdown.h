/* What a text object says on a given day. */
#pragma once

#include "scene/scene.h"

/* `pattern` with `days` in place of each {days}. Free it with g_free(), as the next. */
char *countdown_fill(const char *pattern, int days);
/* Empty once a countdown that has no `after` is over. */
char *countdown_words(const struct object *object, struct date today);
