/* The sprites of fireworks and shooting stars. */
#include "sim/sparks.h"
#include "loader/objects.h"
#include "loader/veil.h"

static const uint32_t ROCKET_COLOUR = 0xffffc56e;

struct sparks {
	float spacing, thickness, bloom; /* pixels */
	uint32_t first;
	const struct colours *others;
};

static struct tint colour_of(const struct sparks *sparks, int number)
{
	return tint_of(number ? sparks->others->values[number - 1] : sparks->first);
}

/* Its colour shows round a whiter core. `distance` is in thicknesses. */
static struct tint spark_light(struct tint colour, float distance, float heat)
{
	float core = expf(-1.1F * distance * distance);
	float halo = 0.3F * smoothstep(2.6F, 0.5F, distance);
	struct tint white = tint_scale(tint_of(0xffffffff), colour.alpha);
	return tint_scale(tint_mix(colour, white, heat * core), fminf(core + halo, 1));
}

static void draw_spark(const void *data, struct image image, struct point centre, int frame)
{
	const struct sparks *sparks = data;
	struct tint colour = colour_of(sparks, frame / SPARK_FRAMES);
	struct point way = streak_way(frame % SPARK_FRAMES);
	/* Any thinner, it would shimmer as it crosses pixels: it fades instead. */
	float length = hypotf(way.x, way.y), thickness = fmaxf(sparks->thickness, 0.7F);
	colour = tint_scale(colour, sqrtf(sparks->thickness / thickness));
	for (int y = image.area.y; y < -image.area.y; y++)
		for (int x = image.area.x; x < -image.area.x; x++) {
			float dx = x + 0.5F - centre.x, dy = y + 0.5F - centre.y;
			float along = fabsf(dx * way.x + dy * way.y) / length / sparks->spacing;
			float across = fabsf(dx * way.y - dy * way.x) / length / thickness;
			struct tint tint = { 0 };
			if (frame % SPARK_FRAMES == SPARK_HEAD)
				tint = spark_light(colour, hypotf(dx, dy) / (1.5F * thickness),
						   0.85F);
			else if (along < 0.85F && across < 2.6F)
				tint = tint_scale(spark_light(colour, across, 0.3F),
						  smoothstep(0.9F, 0.15F, along));
			*image_at(image, x, y) = tint_pixel(tint, 0.5F);
		}
}

static void draw_bloom(const void *data, struct image image, struct point centre, int frame)
{
	const struct sparks *sparks = data;
	struct tint colour = colour_of(sparks, frame);
	for (int y = image.area.y; y < -image.area.y; y++)
		for (int x = image.area.x; x < -image.area.x; x++) {
			float dx = x + 0.5F - centre.x, dy = y + 0.5F - centre.y;
			float near = fmaxf(1 - sqrtf(dx * dx + dy * dy) / sparks->bloom, 0);
			image_blend(image, x, y,
				    tint_scale(tint_mix(colour, tint_of(0xfffff4e0),
							near * near * near),
					       0.5F * near * near));
		}
}

static struct sheet pack_sparks(struct builder *builder, const struct sparks *sparks, int colours)
{
	float reach = fmaxf(0.85F * sparks->spacing + 2 * sparks->thickness, 6 * sparks->thickness);
	return pack_sheet(
		&builder->pack,
		&(struct sheet_plan){
			{ reach, reach }, colours * SPARK_FRAMES, 1, draw_spark, sparks });
}

/* Without a box, they have this part of the screen. */
static struct effect sky_effect(struct builder *builder, const struct object *object,
				struct box shares)
{
	struct rect screen = builder->backdrop.area;
	float cell = builder->pack.stage.cell;
	struct box box = object->has_box
				 ? builder_box(builder, object->box)
				 : (struct box){ shares.x * screen.width, shares.y * screen.height,
						 shares.width * screen.width,
						 shares.height * screen.height };
	return (struct effect){
		.clear = object->clear,
		.veil = veil_for_sky(builder),
		.from = { box.x / cell, box.y / cell },
		.to = { (box.x + box.width) / cell, (box.y + box.height) / cell },
		.period = (uint32_t)(object->sky.every * TICKS_PER_SECOND),
	};
}

/* A bar has room for bursts as large as its height. */
static float scale_of(const struct builder *builder)
{
	return fminf(flake_zoom(builder->pack.stage.view), 1.7F);
}

bool add_fireworks(struct builder *builder, const struct object *object)
{
	float size = object->sky.size * scale_of(builder) / 2,
	      radius = builder_pixels(builder, size);
	struct sparks sparks = { radius / STREAKS_IN_A_RADIUS, radius / 170, 0.6F * radius,
				 ROCKET_COLOUR, &object->sky.colours };
	struct effect effect =
		sky_effect(builder, object, (struct box){ 0.1F, 0.18F, 0.8F, 0.25F });
	effect.size = cells_of(size);
	effect.looks = object->sky.colours.count;
	effect.capacity = shells_at_once(effect.period);
	effect.sheet =
		pack_sheet(&builder->pack, &(struct sheet_plan){ { sparks.bloom, sparks.bloom },
								 1 + (int)effect.looks,
								 0,
								 draw_bloom,
								 &sparks });
	builder_add_effect(builder, EFFECT_FIREWORK_BLOOM, effect);
	effect.capacity *= SHELL_SPARKS * TRAIL;
	effect.sheet = pack_sparks(builder, &sparks, 1 + (int)effect.looks);
	builder_add_effect(builder, EFFECT_FIREWORKS, effect);
	return true;
}

bool add_shooting_stars(struct builder *builder, const struct object *object)
{
	float size = object->sky.size * scale_of(builder), length = builder_pixels(builder, size);
	struct sparks sparks = { .spacing = length / SHOOTING_STAR_SPRITES,
				 .thickness = length / 200,
				 .first = object->sky.colours.values[0] };
	struct effect effect = sky_effect(builder, object, (struct box){ 0.1F, 0, 0.8F, 0.4F });
	effect.size = cells_of(size);
	effect.sheet = pack_sparks(builder, &sparks, 1);
	builder_add_effect(builder, EFFECT_SHOOTING_STAR, effect);
	return true;
}
