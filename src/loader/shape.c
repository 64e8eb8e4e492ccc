#include <math.h>

#include "loader/ahead.h"
#include "loader/animation.h"
#include "loader/background.h"
#include "loader/blanket.h"
#include "loader/clear.h"
#include "loader/figure.h"
#include "loader/objects.h"
#include "loader/shadow.h"
#include "loader/veil.h"
#include "loader/zone_view.h"
#include "loader/zones.h"

/* In reference pixels. */
enum { HARD_DEPTH = 26, SOFT_DEPTH = 9 };

static void paint_shadow(struct builder *builder, struct mask mask, uint32_t colour,
			 float font_size)
{
	struct field shadow = shadow_cast(builder, mask, font_size);
	struct rect area = rect_intersect(shadow.area, builder->backdrop.area);
	struct tint tint = tint_of(colour);
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++)
			if (*field_at(shadow, x, y) > 0.002F)
				builder_blend(builder, x, y,
					      tint_scale(tint, *field_at(shadow, x, y)));
	g_free(shadow.values);
}

static void paint_fill(struct image backdrop, struct mask mask, const struct colours *fill)
{
	struct rect area = mask.area;
	for (int y = area.y; y < area.y + area.height; y++) {
		struct tint tint = tint_along(fill, (y - area.y + 0.5F) / area.height);
		const uint8_t *alpha = mask_row(mask, area.x, y);
		uint32_t line[LINE_PIXELS];
		tint_line(line, tint, y);
		for (int x = area.x; x < area.x + area.width; x++, alpha++)
			if (*alpha == 255 && tint.alpha > 0.999F)
				*image_at(backdrop, x, y) = line[x % LINE_PIXELS];
			else if (*alpha)
				image_blend(backdrop, x, y, tint_scale(tint, *alpha / 255.0F));
	}
}

/* From 0 to 255. */
static int opacity_of(const struct colours *fill)
{
	int sum = 0;
	for (int i = 0; i < fill->count; i++)
		sum += (int)(fill->values[i] >> 24);
	return fill->count ? sum / fill->count : 255;
}

static float depth_of(const struct object *object, float font_size)
{
	if (object->shape.depth >= 0)
		return object->shape.depth;
	if (object->shape.snow == ZONE_SOFT)
		return SOFT_DEPTH;
	/* Any more would change the shapes of the letters. */
	return font_size > 0 ? fclamp(0.085F * font_size, 2, HARD_DEPTH) : HARD_DEPTH;
}

/* A picture that fills the screen is a backdrop, wherever it stands in the list. */
static bool is_backdrop(const struct object *object, struct mask mask, struct rect screen)
{
	int64_t sum = 0, least = INT64_C(230) * screen.width * screen.height;
	int count = mask.area.width * mask.area.height;
	if (object->kind != OBJECT_PICTURE || INT64_C(255) * count <= least)
		return false;
	for (int i = 0; i < count; i++)
		sum += mask.alpha[i];
	return sum > least;
}

static void cover_snow(struct builder *builder, const struct object *object, struct mask mask,
		       float font_size, bool backdrop)
{
	int opacity = opacity_of(&object->shape.fill);
	if (!backdrop)
		front_paint(builder->zones->front, mask, opacity);
	if (object->kind == OBJECT_TEXT && opacity > 127)
		zones_avoid_words(builder->zones, mask, font_size, builder->backdrop.area);
}

/* The snow of the ground, and of all that is earlier, stops short of a sign's words. */
static void uncover_words(struct builder *builder, struct image words)
{
	struct mask mask = mask_of_image(words);
	if (mask.area.width > 0)
		zones_avoid_words(builder->zones, mask, builder_pixels(builder, 100),
				  builder->backdrop.area);
	g_free(mask.alpha);
}

/* A soft zone that is traced on a photo is frosted along the photo's own twigs. */
static bool lies_flat(struct builder *builder, const struct object *object)
{
	const struct scene_snow *snow = &builder->scene->snow;
	return object->shape.snow == ZONE_BLANKET ||
	       (object->shape.snow == ZONE_SOFT && !object_is_visible(object) &&
		snow->picture_count == 0 && snow->colours.count == 0 &&
		background_is_photo(builder));
}

static void place_shape(struct builder *builder, const struct object *object, struct ink ink,
			struct mask mask, bool plays)
{
	/* A scene's author knows neither the photo's light nor the colours of the shop's logo. */
	if ((builder->scene->winter.set || builder->still.pixels || object->is_logo) &&
	    (object->kind == OBJECT_TEXT || object->kind == OBJECT_PICTURE) &&
	    object_is_visible(object))
		keep_legible(builder, object, ink.image, mask, ink.font_size);
	if (object->shape.shadow)
		paint_shadow(builder, mask, object->shape.shadow, ink.font_size);
	if (ink.paint.pixels)
		image_paint(builder->backdrop, ink.paint);
	else if (object->shape.fill.count > 0)
		paint_fill(builder->backdrop, mask, &object->shape.fill);
	else if (object->kind == OBJECT_PICTURE && !plays)
		image_paint(builder->backdrop, ink.image);
	if (object_is_visible(object) && !plays)
		builder_cover(builder, mask, opacity_of(&object->shape.fill));
	bool backdrop = is_backdrop(object, mask, builder->backdrop.area);
	veils_cover(builder, object, mask,
		    object_is_visible(object) ? opacity_of(&object->shape.fill) : 0, backdrop);
	if (object_is_visible(object) && builder->zones)
		cover_snow(builder, object, mask, ink.font_size, backdrop);
	if (ink.words.pixels && builder->zones)
		uncover_words(builder, ink.words);
	if (object->clear)
		keep_shape_clear(builder, object, mask);
	if (object->shape.glow)
		add_firelight(builder, object, mask);
}

static void add_zone(struct builder *builder, const struct object *object, struct ink ink,
		     struct mask mask)
{
	float font_size = ink.font_size / builder_pixels(builder, 1);
	if (lies_flat(builder, object))
		blanket_lay_zone(builder, object, mask);
	else if (builder->zones)
		zones_add(builder->zones, object, mask, cells_of(depth_of(object, font_size)),
			  builder->backdrop);
	if (builder->zone_view)
		zone_view_add(builder->zone_view, object->shape.snow, mask);
}

bool add_shape(struct builder *builder, const struct object *object)
{
	struct ink ink;
	bool drawn = ahead_take(&ink, builder, object);
	if (drawn) {
		struct mask mask = mask_of_image(ink.image);
		bool plays = ink.may_play && animation_plays(builder, object);
		if (object->kind == OBJECT_PICTURE && !plays)
			warn_if_unseen(ink.image, &object->file);
		if (mask.area.width > 0)
			place_shape(builder, object, ink, mask, plays);
		drawn = !plays || animation_add(builder, object);
		if (ink.plates.pixels) {
			g_free(mask.alpha);
			mask = mask_of_image(ink.plates);
		}
		if (mask.area.width > 0 && object->shape.snow != ZONE_NONE)
			add_zone(builder, object, ink, mask);
		g_free(mask.alpha);
	}
	ink_finish(&ink);
	return drawn;
}
