#include "loader/blanket.h"

#include <math.h>

enum { MARGIN = 24 /* reference pixels around a zone that its snow may reach */ };

/* Where snow lay already, taking the new snow off takes that off too. */
static inline uint32_t add_change(uint32_t change, uint32_t bare, uint32_t snowy)
{
	uint32_t sum = 0;
	for (int shift = 0; shift < 24; shift += 8) {
		int by = (int8_t)(change >> shift) +
			 ((int)(bare >> shift & 255) - (int)(snowy >> shift & 255)) / 2;
		sum |= (uint32_t)(iclamp(by, INT8_MIN, INT8_MAX) & 255) << shift;
	}
	return sum | (bare & 0xff000000);
}

/* Unless `relit`, what has no snow on it is left exactly as it is. */
static void lay(struct builder *builder, const struct winter *winter, bool relit)
{
	struct rect area = winter->bare.area;
	bool settles = builder->scene->snow.settle;
	if (settles && !builder->thaw.pixels)
		builder->thaw = image_new(builder->backdrop.area);
	for (int y = area.y; y < area.y + area.height; y++) {
		const uint32_t *restrict bare = image_at(winter->bare, area.x, y);
		const uint32_t *restrict snowy = image_at(winter->snowy, area.x, y);
		uint32_t *restrict pixels = image_at(builder->backdrop, area.x, y);
		if (!settles) {
			for (int x = 0; x < area.width; x++)
				pixels[x] = bare[x] | 0xff000000;
			continue;
		}
		uint32_t *restrict changes = image_at(builder->thaw, area.x, y);
		for (int x = 0; x < area.width; x++) {
			bool snowed = (bare[x] ^ snowy[x]) << 8;
			uint32_t change = add_change(changes[x], bare[x], snowy[x]);
			changes[x] = snowed ? change : changes[x];
			pixels[x] = (snowed | relit) ? snowy[x] : pixels[x];
		}
	}
}

void blanket_lay_winter(struct builder *builder, const struct winter *winter)
{
	lay(builder, winter, true);
}

void blanket_lay_zone(struct builder *builder, const struct object *object, struct mask mask)
{
	if (!builder->zones)
		return;
	struct rect screen = builder->backdrop.area;
	struct rect area =
		rect_intersect(rect_grow(mask.area, (int)builder_pixels(builder, MARGIN)), screen);
	size_t count = (size_t)area.width * area.height;
	struct photo_map map = { .width = area.width,
				 .height = area.height,
				 .surface = g_malloc(count),
				 .confidence = g_malloc(count),
				 .clear = g_malloc0(count),
				 .horizon = mask.area.y - area.y - 0.2F * screen.height };
	map.level = map.crest = map.clutter = map.shows = map.clear;
	bool low = mask.area.y + mask.area.height > 0.85F * screen.height;
	memset(map.surface,
	       object->shape.snow == ZONE_SOFT ? PHOTO_FOLIAGE
	       : low                           ? PHOTO_GROUND
					       : PHOTO_ROOF,
	       count);
	for (int y = 0; y < area.height; y++)
		for (int x = 0; x < area.width; x++)
			map.confidence[(size_t)y * area.width + x] =
				mask_at(mask, area.x + x, area.y + y);
	if (builder->light.lit.b == 0)
		builder->light = winter_light_of(builder->backdrop);
	struct winter winter;
	winter_init_snow(
		&winter,
		(struct winter_photo){ .image = image_copy(builder->backdrop, area),
				       .map = &map,
				       .place = { area.x, area.y, area.width, area.height },
				       .unit = builder_pixels(builder, 1) },
		builder->light, object->shape.cover);
	lay(builder, &winter, false);
	winter_finish(&winter);
	g_free(map.clear);
	g_free(map.confidence);
	g_free(map.surface);
}
