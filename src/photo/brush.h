/* From where a user's brush went to what was meant. */
#pragma once

#include "photo/regions.h"

/* Each takes a while, and nobody paints more of one colour. The rest are taken as they lie. */
#define MOST_DABS 60

/* Marks in `filled` the surface that the dab is on, keeping out of `barred`. */
void dab_fill(const struct look *look, const struct region *dab, enum photo_surface surface,
	      const uint8_t *barred, uint8_t *filled);

/* Likewise for a window, with the pane of panes_find() that frames the dab best; false if none. */
bool dab_fill_pane(const struct look *look, const struct region *dab, const GArray *panes,
		   uint8_t *filled);

/* An array of struct path: for each stroke in the mask, the edge that it follows most nearly. */
GArray *strokes_snap(const struct look *look, const uint8_t *mask);
