/* Shrinks a picture as its rows arrive, so that the large one is never held. */
#pragma once

#include "media/surface.h"

struct scaler;

/* `to` is no larger than `from` either way. Like all that uses glib, this ends the program when
 * memory runs out. */
struct scaler *scaler_create(struct size from, struct size to);
void scaler_destroy(struct scaler *scaler);
/* The next row from the top, as premultiplied ARGB. */
void scaler_add_row(struct scaler *scaler, const uint32_t *row);
/* A new reference to the result, which is whole after the last row. */
cairo_surface_t *scaler_result(const struct scaler *scaler);
