/* Makes, corrects and paints the map of a photo. */
#pragma once

#include "photo/map.h"

/* Takes a photo of any size. */
struct photo_map *photo_map_create(const struct photo_pixels *photo);
void photo_map_destroy(struct photo_map *map);

/*
 * Applies a user's painting, of any size, stretched over the photo: strokes snap to ledges, dabs
 * grow to fill their surface, black wipes, and what is transparent is left.
 */
void photo_map_correct(struct photo_map *map, const struct photo_pixels *photo,
		       const struct photo_pixels *painting);

/* Makes a view of one that is unsure, so that its mistakes do not show. */
void photo_map_hedge(struct photo_map *map, const struct photo_pixels *photo);

/* Fills `width` by `height` opaque pixels with the map in its colours. */
void photo_map_paint(const struct photo_map *map, uint32_t *pixels, int width, int height);
