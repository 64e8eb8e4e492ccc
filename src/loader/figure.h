/* A picture drawn once, to be copied from at any small offset, size or angle. */
#pragma once

#include "loader/builder.h"

struct figure {
	struct image image;
};

/* Fits it within a size in pixels. The image is to be freed even after a failure. */
bool figure_load(struct figure *figure, struct builder *builder, const struct scene_file *file,
		 float width, float height);
/* Logs it if nothing shows in an image of the file. */
void warn_if_unseen(struct image image, const struct scene_file *file);
/* Centred on the origin of `cr`. With `colour` other than 0, as a silhouette. */
void figure_draw(const struct figure *figure, cairo_t *cr, uint32_t colour, float opacity);
