/* A folder of pictures that stands where a scene does. */
#pragma once

#include <glib.h>

#include "base/problem.h"

/* Their paths in natural order, 2 before 10. NULL if there are none. */
GPtrArray *folder_pictures(const char *folder, struct problem *problem);
