/* Notices when a scene, or a file that it names, has been saved. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct watch;

/* NULL when memory has run out. */
struct watch *watch_create(const char *scene_path);
void watch_destroy(struct watch *watch);
/* True once for each change, when the writing has paused. `now` is in monotonic nanoseconds. */
bool watch_changed(struct watch *watch, int64_t now);
