/* Files that users name. Problems have no origin. */
#pragma once

#include <limits.h>
#include <stdint.h>

#include "base/problem.h"

/* A descriptor for reading, or -1. Refuses all but ordinary files, and never blocks. The problem
 * completes a sentence that begins with the file's name. */
int file_open(const char *path, int64_t *size, struct problem *problem);
/* The same for the whole contents, which the caller frees. A NUL follows them. */
char *file_read(const char *path, size_t most, size_t *size, struct problem *problem);
/* `name` as seen from the folder of the file `neighbour`. False if that is too long. */
bool file_beside(char path[PATH_MAX], const char *neighbour, const char *name);

/* From now on, these refuse what is not within `places`, as for path_is_within(). NULL lifts that.
 */
void file_confine(const char *const *places);
/* From now on, `noted` hears the absolute path of each file that this process tries to open. */
void file_listen(void (*noted)(const char *path));
/* Tells it of a file that is opened in some other way, or not in this run. */
void file_note(const char *path);
