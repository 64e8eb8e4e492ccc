/* The devices that decode video, as against cameras and displays. */
#pragma once

#include <stdbool.h>

/* Whether it has the name of one, or is the folder that they are looked for in. */
bool codecs_has_name(const char *path);
/* For such a name. Returns a descriptor or a negative errno. */
int codecs_open(const char *path, int flags);
