/* Which colours a surface has in this photo, learnt from the places where it is sure. */
#pragma once

#include "photo/look.h"

/*
 * `sure` is a plane that is positive on the surface and negative off it, by how sure that is.
 * Fills `liking` with -1 to 1: how much more common each pixel's colour is on it than off it.
 */
void palette_judge(const struct look *look, const float *sure, float *liking);
