#include "loader/shadow.h"

#include <math.h>

/* In reference pixels. */
enum { SHADOW_BLUR = 5, SHADOW_DROP = 6 };

struct field shadow_cast(const struct builder *builder, struct mask mask, float font_size)
{
	float size = font_size / builder_pixels(builder, 1);
	float scale = size > 0 ? fclamp(size / 160, 0.3F, 1) : 1;
	int radius = imax((int)lroundf(builder_pixels(builder, SHADOW_BLUR) * scale), 1);
	mask.area.y += (int)lroundf(builder_pixels(builder, SHADOW_DROP) * scale);
	struct field shadow = field_of_mask(mask, rect_grow(mask.area, 3 * radius));
	field_blur(shadow, radius, radius);
	return shadow;
}

int shadow_reach(const struct builder *builder)
{
	return (int)builder_pixels(builder, 3 * SHADOW_BLUR + SHADOW_DROP) + 3;
}
