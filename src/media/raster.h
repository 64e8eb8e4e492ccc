/* A picture made of pixels. */
#pragma once

#include <glib.h>

#include "media/format.h"
#include "media/scaler.h"
#include "scene/scene.h"

/* A box of pixels that a picture will be fitted to. */
struct raster_use {
	struct box box;
	enum fit fit;
};

struct raster_frame {
	cairo_surface_t *image;
	int milliseconds;
};

struct raster {
	const char *path;       /* not owned; NULL if it is within a drawing */
	int page;               /* of a PDF or TIFF, from 1; 0 if not given */
	GArray *uses;           /* struct raster_use; NULL for none */
	struct size size;       /* as stored */
	int orientation;        /* as in EXIF */
	cairo_surface_t *image; /* as stored, but shrunk as far as all its uses allow */

	bool moves;
	GBytes *icc;    /* of an animation; may be NULL */
	GArray *frames; /* struct raster_frame; NULL until they are asked for */
};

/* It begins zeroed. */
void raster_finish(struct raster *raster);
void raster_expect(struct raster *raster, struct raster_use use);
/* What the image should be shrunk to, once the size and orientation are set. */
struct size raster_wanted_size(const struct raster *raster);

/* These are for after raster_decode(). */
struct size raster_upright_size(const struct raster *raster);
/* From the unit square of the picture as stored to that of the upright one. */
cairo_matrix_t raster_turn(const struct raster *raster);
/* A new reference to its pixels as stored, shrunk (never enlarged) to be `upright` when turned.
 * NULL if it was decoded smaller than that. */
cairo_surface_t *raster_image(const struct raster *raster, struct size upright);

/* Where a picture of that size goes to fit a box. */
struct box box_fit(struct box box, enum fit fit, double width, double height);
/* In whole pixels, since a picture that lies between them is blurred. */
struct rect box_snap(struct box box);
