#include "loader/builder.h"

#include <math.h>

#include "base/random.h"

struct point builder_point(const struct builder *builder, struct point scene)
{
	return stage_from_scene(&builder->pack.stage, scene);
}

struct box builder_box(const struct builder *builder, struct box scene)
{
	struct point corner = builder_point(builder, (struct point){ scene.x, scene.y });
	struct point scale = builder->pack.stage.scene_scale;
	return (struct box){ corner.x, corner.y, scene.width * scale.x, scene.height * scale.y };
}

float builder_pixels(const struct builder *builder, float reference_pixels)
{
	return stage_pixels(&builder->pack.stage, reference_pixels);
}

struct rect builder_area(const struct builder *builder, struct box box)
{
	struct rect screen = builder->backdrop.area;
	int left = (int)fclamp(floorf(box.x), 0, screen.width);
	int top = (int)fclamp(floorf(box.y), 0, screen.height);
	int right = (int)fclamp(ceilf(box.x + box.width), 0, screen.width);
	int bottom = (int)fclamp(ceilf(box.y + box.height), 0, screen.height);
	return rect_intersect(screen, (struct rect){ left, top, right - left, bottom - top });
}

struct rect builder_around(const struct builder *builder, struct point centre, float radius)
{
	return builder_area(builder, (struct box){ centre.x - radius, centre.y - radius, 2 * radius,
						   2 * radius });
}

struct box builder_canvas(const struct builder *builder)
{
	struct box whole = { 0, 0, builder->scene->canvas_width, builder->scene->canvas_height };
	return builder_box(builder, whole.width > 0 ? whole : (struct box){ 0, 0, 1, 1 });
}

void builder_cover_pixel(struct builder *builder, int x, int y, float opacity)
{
	if (builder->through.alpha) {
		uint8_t *through = mask_row(builder->through, x, y);
		*through = (uint8_t)lrintf(*through * (1 - opacity));
	}
	if (!builder->thaw.pixels || !(*image_at(builder->thaw, x, y) << 8))
		return;
	uint32_t *change = image_at(builder->thaw, x, y), left = *change & 0xff000000;
	for (int shift = 0; shift < 24; shift += 8)
		left |= (uint32_t)((int)lrintf((int8_t)(*change >> shift) * (1 - opacity)) & 255)
			<< shift;
	*change = left;
}

uint32_t builder_seed(const struct builder *builder, struct point at)
{
	float cell = builder->pack.stage.cell;
	return hash64((uint64_t)(uint32_t)lrintf(at.x / cell) << 32 |
		      (uint32_t)lrintf(at.y / cell));
}

void builder_add_effect(struct builder *builder, enum effect_kind kind, struct effect effect)
{
	float cell = builder->pack.stage.cell;
	effect.kind = kind;
	effect.seed =
		builder_seed(builder, (struct point){ effect.from.x * cell, effect.from.y * cell });
	effect.capacity = effect.capacity ? effect.capacity : effect_types[kind].capacity;
	effect.looks = effect.looks ? effect.looks : 1;
	effect.period = effect.period ? effect.period : 1;
	pack_spend_on_sheet(&builder->pack, effect.sheet, effect.capacity);
	guint place = builder->effects->len;
	while (place > 0 && g_array_index(builder->effects, struct effect, place - 1).kind > kind)
		place--;
	g_array_insert_val(builder->effects, place, effect);
}

void builder_expire_by(struct builder *builder, time_t when)
{
	if (!builder->pack.stage.expiry || when < builder->pack.stage.expiry)
		builder->pack.stage.expiry = when;
}

bool builder_afford_light(struct builder *builder, struct rect area)
{
	/* Padded as it will be at any rotation. Its bytes are given back when it is packed. */
	int64_t pixels = (int64_t)sprite_stride(area.width) * sprite_stride(area.height);
	builder->glow_bytes += pixels * (int)sizeof(uint32_t);
	return pack_spend(&builder->pack, pixels * (int)sizeof(uint32_t), pixels);
}

void builder_add_light(struct builder *builder, enum glow_kind kind, struct rect area,
		       struct tint (*light)(const void *data, int x, int y, bool varying),
		       const void *data)
{
	struct glow_image glow = { .kind = kind, .image = image_new(area) };
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++) {
			float shown = kind == GLOW_STAR ? builder_sky(builder, x, y) : 1;
			image_blend(glow.image, x, y, tint_scale(light(data, x, y, true), shown));
			builder_blend(builder, x, y, tint_scale(light(data, x, y, false), shown));
		}
	if (area.width > 0)
		g_array_append_val(builder->glows, glow);
	else
		g_free(glow.image.pixels);
}

void builder_cover(struct builder *builder, struct mask mask, int opacity)
{
	struct rect area =
		builder->thaw.pixels || builder->through.alpha ? mask.area : (struct rect){ 0 };
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++)
			if (mask_at(mask, x, y))
				builder_cover_pixel(builder, x, y,
						    mask_at(mask, x, y) * opacity / (255.0F * 255));
	for (guint i = 0; i < builder->glows->len; i++) {
		struct image glow = g_array_index(builder->glows, struct glow_image, i).image;
		struct rect both = rect_intersect(glow.area, mask.area);
		for (int y = both.y; y < both.y + both.height; y++)
			for (int x = both.x; x < both.x + both.width; x++) {
				uint8_t *channels = (uint8_t *)image_at(glow, x, y);
				unsigned left = 255 - mask_at(mask, x, y) * opacity / 255;
				for (int c = 0; left < 255 && c < 4; c++)
					channels[c] = channels[c] * left / 255;
			}
	}
}
