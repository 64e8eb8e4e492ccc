/* A stage in the making. Lengths are upright pixels. */
#pragma once

#include <glib.h>

#include "loader/field.h"
#include "loader/images.h"
#include "media/picture.h"
#include "pack/pack.h"
#include "sim/effects.h"
#include "winter/winter.h"

/* What some effects pass behind. */
struct veil {
	struct mask hidden;
	bool follows; /* later objects add to it */
};

struct builder {
	const struct scene *scene;
	time_t now;
	const struct shop *shop;
	struct problem *problem;
	struct pictures *pictures, *pictures_ahead; /* as in the sources */
	struct pack pack;
	struct image backdrop;
	struct image thaw;       /* as for pack_backdrop(); no pixels until there is a blanket */
	struct image still;      /* the first frame of a video; no pixels without one */
	struct mask through;     /* how much of that shows */
	struct winter_crop crop; /* of the background */
	struct ahead *ahead;     /* NULL if all is drawn in its turn */
	struct sight *sight;
	const struct photo_map *map;      /* of the background; NULL until it is needed */
	struct mask sky;                  /* of a winter photo; else its `alpha` is NULL */
	struct snow_light light;          /* all zeros until there is a blanket */
	struct zones *zones;              /* NULL if no snow settles */
	struct zone_view *zone_view;      /* NULL unless it is asked for */
	GArray *glows;                    /* struct glow_image */
	int64_t glow_bytes;               /* set aside for those, from the budget */
	GArray *clearings;                /* as in the stage */
	GArray *effects;                  /* as in the stage */
	GArray *live_texts;               /* as in the stage */
	size_t live_glyphs;               /* in the longest row of each of those */
	struct veil veils[MAX_VEILS + 1]; /* one too many ends the building */
	int veil_count;
	struct mask near; /* words and what catches snow, if the scene has something far away */
	const struct object *last_smoke;
	struct sheet last_puffs;
};

/* The varying part of a light. It is packed last, since later objects may cover it. */
struct glow_image {
	enum glow_kind kind;
	struct image image;
	uint32_t pane; /* of an aurora */
	struct glow_turn turn;
};

struct point builder_point(const struct builder *builder, struct point scene);
struct box builder_box(const struct builder *builder, struct box scene);
float builder_pixels(const struct builder *builder, float reference_pixels);
/* The pixels of the screen that a box touches. */
struct rect builder_area(const struct builder *builder, struct box box);
struct rect builder_around(const struct builder *builder, struct point centre, float radius);
/* The canvas, or else the screen. */
struct box builder_canvas(const struct builder *builder);

/* Hides the blanket or video at a pixel, as far as something over it is opaque (0 to 1). */
void builder_cover_pixel(struct builder *builder, int x, int y, float opacity);

/* Paints over a pixel of the backdrop, and over the blanket or video there. */
static inline void builder_blend(struct builder *builder, int x, int y, struct tint tint)
{
	image_blend(builder->backdrop, x, y, tint);
	if (tint.alpha > 0 && (builder->thaw.pixels || builder->through.alpha))
		builder_cover_pixel(builder, x, y, tint.alpha);
}

/* How much of what is in the sky shows at a pixel, to 1. */
static inline float builder_sky(const struct builder *builder, int x, int y)
{
	return mask_has(builder->sky, x, y) ? mask_at(builder->sky, x, y) / 255.0F : 1;
}

/* A seed for something at a place. It stays the same when the scene's other objects change. */
uint32_t builder_seed(const struct builder *builder, struct point at);
/* Gives it its seed, and its capacity if the kind has one. */
void builder_add_effect(struct builder *builder, enum effect_kind kind, struct effect effect);

/* The stage goes out of date then, if not sooner. */
void builder_expire_by(struct builder *builder, time_t when);

/* Sets aside what a light will cost. Ask for all of an object's lights before painting any, which
 * is slow, and paint none if the pack has then failed. */
bool builder_afford_light(struct builder *builder, struct rect area);
/* Paints a light over an area: what `light` gives at rest goes into the backdrop, and what it
 * gives as `varying` becomes a glow. Both see the backdrop at that pixel as it was. */
void builder_add_light(struct builder *builder, enum glow_kind kind, struct rect area,
		       struct tint (*light)(const void *data, int x, int y, bool varying),
		       const void *data);
/* Hides the glows, blanket and video so far behind something new, as far as that is opaque (0 to
 * 255).
 */
void builder_cover(struct builder *builder, struct mask mask, int opacity);
