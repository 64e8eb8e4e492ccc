/* Shades a photo behind words and logos, as far as they would be lost in it. */
#include <math.h>

#include "loader/objects.h"

static float backdrop_luma(const struct builder *builder, int x, int y, bool thawed)
{
	uint32_t change = thawed && builder->thaw.pixels ? *image_at(builder->thaw, x, y) : 0;
	return tint_luma(tint_of(*image_at(builder->backdrop, x, y))) +
	       (int8_t)(change >> 8) / 128.0F;
}

/* The lightest ink a little way in. A badge that is light there stands out, whatever its rim. */
static float luma_within(struct image ink, struct mask mask, int x, int y)
{
	static const int ways[][2] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };
	int step = imax(imin(mask.area.width, mask.area.height) / 12, 2);
	float lightest = 0;
	for (size_t i = 0; i < LENGTH(ways); i++) {
		int u = x + step * ways[i][0], v = y + step * ways[i][1];
		if (mask_at(mask, u, v) >= 200)
			lightest = fmaxf(lightest, tint_luma(tint_of(*image_at(ink, u, v))));
	}
	return lightest;
}

/* Along the outline: how much contrast is lacking, for light ink and for dark. */
struct need {
	struct field outline, lacking[2];
};

static void judge_outline(struct need *need, const struct builder *builder,
			  const struct object *object, struct image ink, struct mask mask)
{
	struct rect area = mask.area;
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++) {
			int least = imin(imin(mask_at(mask, x - 2, y), mask_at(mask, x + 2, y)),
					 imin(mask_at(mask, x, y - 2), mask_at(mask, x, y + 2)));
			if (mask_at(mask, x, y) < 200 || least > 100)
				continue;
			const struct colours *fill = &object->shape.fill;
			float own = tint_luma(
				fill->count ? tint_along(fill, (y - area.y + 0.5F) / area.height)
					    : tint_of(*image_at(ink, x, y) | 0xff000000));
			float apart = fminf(fabsf(own - backdrop_luma(builder, x, y, false)),
					    fabsf(own - backdrop_luma(builder, x, y, true)));
			bool dark = own < 0.3F;
			if (dark && !fill->count)
				apart = fmaxf(apart, luma_within(ink, mask, x, y) -
							     backdrop_luma(builder, x, y, false));
			*field_at(need->outline, x, y) = 1;
			*field_at(need->lacking[dark], x, y) =
				dark ? smoothstep(0.4F, 0.2F, apart)
				     : smoothstep(0.65F * own, 0.3F * own, apart);
		}
}

void keep_legible(struct builder *builder, const struct object *object, struct image ink,
		  struct mask mask, float font_size)
{
	static const uint32_t shades[] = { 0xff0a1230, 0xffeef3ff };
	float size = font_size > 0 ? font_size : 0.3F * imin(mask.area.width, mask.area.height);
	size = fclamp(size, builder_pixels(builder, 40), builder_pixels(builder, 150));
	int wide = imax((int)(0.22F * size), 2), tight = imax((int)(0.025F * size), 1);
	struct rect area = rect_grow(mask.area, 3 * wide);
	struct need need = { field_new(area), { field_new(area), field_new(area) } };
	judge_outline(&need, builder, object, ink, mask);
	struct field halo = field_of_mask(mask, area), rim = field_of_mask(mask, area);
	field_blur(halo, wide, wide);
	field_blur(rim, tight, tight);
	field_blur(need.outline, 2 * wide, wide);
	area = rect_intersect(area, builder->backdrop.area);
	for (int dark = 0; dark < 2; dark++) {
		field_blur(need.lacking[dark], 2 * wide, wide);
		for (int y = area.y; y < area.y + area.height; y++)
			for (int x = area.x; x < area.x + area.width; x++) {
				float lacking = *field_at(need.lacking[dark], x, y) /
						(*field_at(need.outline, x, y) + 1e-4F);
				float soft = smoothstep(0, 0.3F, *field_at(halo, x, y)) *
					     (dark ? 0.3F : 0.5F);
				float line = smoothstep(0, 0.35F, *field_at(rim, x, y)) *
					     (dark ? 0.8F : 0.6F);
				float shade = smoothstep(0.03F, 0.5F, lacking) *
					      (soft + line - soft * line);
				builder_blend(builder, x, y,
					      tint_scale(tint_of(shades[dark]), shade));
			}
		g_free(need.lacking[dark].values);
	}
	g_free(need.outline.values);
	g_free(halo.values);
	g_free(rim.values);
}
