/* What an effect passes behind. Each function that returns a number gives the effect's `veil`. */
#pragma once

#include "loader/builder.h"

/* Behind the buildings of a photo, all words, what catches snow, and whatever is painted
 * from now on. */
uint32_t veil_for_sky(struct builder *builder);
/* Behind a winter photo's buildings if the row has sky, and if asked behind what is painted from
 * now on. */
uint32_t veil_for_crossing(struct builder *builder, int row, bool behind);
/* How much of something far away shows at a pixel so far, to 1. */
float veil_sky_at(const struct builder *builder, int x, int y);

/* Once the background is painted: the buildings of a photo that is shown as it is. */
void veils_cover_photo(struct builder *builder);
/* For each shape. `opacity` is from 0 to 255, and 0 for one that is only traced. */
void veils_cover(struct builder *builder, const struct object *object, struct mask mask,
		 int opacity, bool is_backdrop);
void veils_pack(struct builder *builder);
void veils_finish(struct builder *builder);
