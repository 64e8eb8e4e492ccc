/* A picture made of pixels. Problems complete a sentence that begins with the file's name. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "base/problem.h"
#include "media/container.h"
#include "media/scaler.h"

struct raster {
	const char *path;
	enum format format;
	struct size size;       /* as stored */
	int orientation;        /* as in EXIF */
	GdkPixbuf *pixbuf;      /* decoded to learn the size, and kept for the first use */
	cairo_surface_t *image; /* the largest that has been asked for */
};

/* `path` must outlive it. raster_finish() is due even after a failure. */
bool raster_init(struct raster *raster, const char *path, enum format format,
		 struct problem *problem);
void raster_finish(struct raster *raster);

struct size raster_upright_size(const struct raster *raster);
/* From the unit square of the picture as stored to that of the upright one. */
cairo_matrix_t raster_turn(const struct raster *raster);
/* A new reference to its pixels as stored, shrunk (never enlarged) to be `upright` when turned. */
cairo_surface_t *raster_image(struct raster *raster, struct size upright, struct problem *problem);
