/* The shapes that can rise or fall without a picture. */
#pragma once

#include "loader/builder.h"

struct scrap {
	enum flake_shape shape;
	uint32_t colour;
	float phase; /* of its motion, which comes round at 1 */
	float own;   /* from 0 to 1, and another for each that should not look alike */
};

/* Draws it about 1 across, centred on the origin. */
void piece_draw(cairo_t *cr, struct scrap piece);
/* A bubble that bursts as `phase` goes to 1, within 0.7 of the origin. */
void piece_pop(cairo_t *cr, struct scrap piece);
