#pragma once

#include <stdint.h>
#include <stdio.h>

#include "base/problem.h"

/* Writes premultiplied ARGB pixels, which it may alter, as a PNG. It replaces `path` only when
 * the whole picture is written. */
bool png_save(const char *path, uint32_t *pixels, int width, int height, struct problem *problem);
/* Likewise to a stream. */
bool png_write(FILE *file, uint32_t *pixels, int width, int height);
