/* The sky and the scene's picture, cropped, and with `winter` turned into winter. */
#pragma once

#include "loader/builder.h"

bool paint_background(struct builder *builder);
/* Where a picture goes that is fitted to the whole canvas, as the background and its masks are. */
struct box place_on_canvas(const struct builder *builder, const struct picture *picture,
			   enum fit fit);
/* Whether the background is from a camera. */
bool background_is_photo(struct builder *builder);
