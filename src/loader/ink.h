/* A shape drawn on its own, before it is painted and made a zone. */
#pragma once

#include "loader/builder.h"

struct ink {
	struct image image; /* a picture has its colours; of anything else only alpha counts */
	struct image paint; /* if it has pixels, they are painted in place of the fill */
	float font_size;    /* pixels; 0 unless it is text */
};

/* The images are to be freed even after a failure. */
bool ink_draw(struct ink *ink, struct builder *builder, const struct object *object);
