/* The slow steps from a photo to its winter, by way of media/memo.h. */
#pragma once

#include "winter/winter.h"

/* As photo_map_create(); then photo_map_hedge() if it is unsure and may be `hedged`; and then
 * photo_map_correct() if `painting` has pixels. */
struct photo_map *remembered_map(const struct photo_pixels *photo,
				 const struct photo_pixels *painting, bool hedged);
/* As winter_init(), for the map that was made last. */
void remembered_winter(struct winter *winter, struct winter_photo photo, enum winter_light light);
