/* A user's picture file, drawn through cairo at whatever size it is needed. */
#pragma once

#include <cairo.h>

#include "scene/scene.h"

/* The files of one scene, so that one used by several objects is read once. */
struct pictures;
struct picture;

struct pictures *pictures_create(void);
void pictures_destroy(struct pictures *pictures);

/* The result belongs to `pictures`. Decodes no more than it must to learn the size. */
struct picture *picture_open(struct pictures *pictures, const struct scene_file *file,
			     struct problem *problem);
/* Upright, in pixels. */
void picture_size(const struct picture *picture, double *width, double *height);

/*
 * Draws the whole picture stretched over `box`, in the user space of `cr`, which is only scaled
 * and moved. With `element`, draws just that part of an SVG, where it lies in the whole, even if
 * it or its layer is hidden. Problems are reported at `origin`.
 */
bool picture_draw(struct picture *picture, cairo_t *cr, struct box box, const char *element,
		  struct origin origin, struct problem *problem);

/*
 * Likewise, but draws only alpha: the zone that the picture marks. That is the pixels near the
 * colour `paint` if it is not 0; else the opaque ones, if the picture has transparency; else the
 * white ones. A mask that marks nothing is a problem.
 */
bool picture_draw_mask(struct picture *picture, cairo_t *cr, struct box box, const char *element,
		       uint32_t paint, struct origin origin, struct problem *problem);
