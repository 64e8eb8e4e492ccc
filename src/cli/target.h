/* The file that a command is asked to write. */
#pragma once

#include "base/file_list.h"
#include "base/problem.h"

/* Exits with a usage error if its ending promises anything but a PNG. `offer` says what the
 * command does write. */
void target_check_png(const char *path, const char *offer);
/* False if writing it would replace one of the files that are read. */
bool target_spares(const char *path, const struct file_list *read, struct problem *problem);
