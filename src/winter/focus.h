/* What in a photo is worth keeping in a crop. `shown` and `middle` are the crop's size and place,
 * as shares of one of the photo's sides. */
#pragma once

#include "photo/map.h"

/* The best middle for a crop. */
float focus_across(const struct photo_map *map, float shown);
float focus_down(const struct photo_map *map, float shown);
/* The share of its width that its buildings and names take up. */
float focus_width(const struct photo_map *map);
/* The share of its height from its roofs down to some of the ground before them. */
float focus_height(const struct photo_map *map);
/* From 0 to 1: how much lettering is whole in a crop across it. */
float focus_names(const struct photo_map *map, float shown, float middle);
