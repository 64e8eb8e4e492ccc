/* A shape drawn on its own, before it is painted and made a zone. */
#pragma once

#include "loader/builder.h"

struct ink {
	struct image image; /* a picture has its colours; of anything else only alpha counts */
	float font_size;    /* pixels; 0 unless it is text */
};

/* The image is to be freed even after a failure. */
bool ink_draw(struct ink *ink, struct builder *builder, const struct object *object);
