#include "loader/weather.h"

#include "base/random.h"
#include "loader/heap.h"
#include "loader/picture_flakes.h"

enum { CRYSTALS_SIDE = 64 };

static void draw_glint(const void *data, struct image image, UNUSED struct point centre, int frame)
{
	float strength = (frame + 1.0F) / GLINT_FRAMES,
	      reach = *(const float *)data * (0.4F + 0.6F * strength);
	float width = fmaxf(reach / 11, 0.6F);
	for (int y = image.area.y; y < -image.area.y; y++)
		for (int x = image.area.x; x < -image.area.x; x++) {
			float dx = fabsf(x + 0.5F), dy = fabsf(y + 0.5F);
			float ray =
				expf(-fminf(dx, dy) / width) * smoothstep(reach, 0, fmaxf(dx, dy));
			float spark = 0.8F * expf(-(dx * dx + dy * dy) / (9 * width * width));
			*image_at(image, x, y) =
				tint_pixel(tint_scale(tint_of(0xffffffff),
						      fminf(1.6F * ray + spark, 1) * strength),
					   0.5F);
		}
}

static struct image make_crystals(uint32_t colour)
{
	struct image litter = image_new((struct rect){ 0, 0, CRYSTALS_SIDE, CRYSTALS_SIDE });
	for (int y = 0; y < CRYSTALS_SIDE; y++)
		for (int x = 0; x < CRYSTALS_SIDE; x++) {
			float crystal = noise_at(41, y * CRYSTALS_SIDE + x);
			float edge =
				0.55F * noise_tiled(42, x / 2.0F, y / 2.0F, CRYSTALS_SIDE / 2) +
				0.45F * crystal;
			struct tint tint =
				tint_scale(tint_of(colour | 0xff000000), 1 - 0.018F * crystal);
			tint.alpha = 1;
			*image_at(litter, x, y) = (tint_pixel(tint, 0.5F) & 0xffffff) |
						  (uint32_t)(128 + 16 * (edge - 0.5F)) << 24;
		}
	return litter;
}

static void draw_dot(const void *data, cairo_t *cr, float size, int number)
{
	const struct colours *colours = data;
	struct tint tint = tint_of(colours->values[number % colours->count] | 0xff000000);
	cairo_set_source_rgb(cr, tint.red, tint.green, tint.blue);
	cairo_arc(cr, 0, 0, size / 2, 0, 2 * M_PI);
	cairo_fill(cr);
}

static struct image make_litter(const struct builder *builder, const struct picture_flakes *flakes)
{
	const struct scene_snow *snow = &builder->scene->snow;
	if (!snow_is_round(snow))
		return picture_flakes_litter(flakes);
	if (snow->colours.count > 1)
		return heap_of(builder_pixels(builder, fmaxf(1.5F * snow->size[0], 7)), false,
			       draw_dot, &snow->colours);
	return make_crystals(snow->colours.count ? snow->colours.values[0] : 0xffffff);
}

/* Caps on words are nearer than the photo's snow, and so somewhat brighter. */
static void take_light(struct litter *litter, struct snow_light light)
{
	const float lit[] = { light.lit.r, light.lit.g, light.lit.b };
	const float shaded[] = { light.shaded.r, light.shaded.g, light.shaded.b };
	for (int i = 0; i < 3; i++) {
		litter->lit[i] = lerp(litter->lit[i], lit[i], 0.45F);
		litter->shaded[i] = lerp(litter->shaded[i], shaded[i], 0.45F);
	}
}

static void pack_fallen(struct builder *builder, const struct flake_painter *painter,
			struct image litter)
{
	static const struct litter snowy = { .shadow = { 22, 38, 84 },
					     .lit = { 0.985F, 0.992F, 1 },
					     .shaded = { 0.62F, 0.72F, 0.91F } };
	static const struct litter coloured = { .shadow = { 34, 18, 12 },
						.lit = { 1, 1, 1 },
						.shaded = { 0.8F, 0.74F, 0.74F } };
	static const float lump_sizes[DEBRIS_SIZES] = { 3, 4.5F, 6.5F, 9 };
	const struct scene_snow *snow = &builder->scene->snow;
	struct pack *pack = &builder->pack;
	float zoom = flake_scale_for(pack->stage.view, snow).size;
	bool white = snow->colours.count == 0 && snow->picture_count == 0;
	for (int i = 0; i <= DEBRIS_SIZES; i++) {
		bool powder = i == DEBRIS_SIZES;
		float size = !snow_is_round(snow) ? snow->size[0] : powder ? 2.4F : lump_sizes[i];
		struct flake_look look = { builder_pixels(builder, size * zoom), 0,
					   powder && snow_is_round(snow) ? 0.7F : 1,
					   i % painter->variants, 0 };
		*(powder ? &pack->stage.powder : &pack->stage.debris[i]) =
			painter->paint(painter->data, pack, look);
	}
	pack->stage.litter = white ? snowy : coloured;
	if (white && builder->scene->winter.set)
		take_light(&pack->stage.litter, builder->light);
	pack->stage.litter.ragged = !snow_is_round(snow) || snow->colours.count > 1;
	pack_litter(pack, litter);
	g_free(litter.pixels);
	float reach = builder_pixels(builder, 13);
	if (white)
		pack->stage.glint = pack_sheet(
			pack, &(struct sheet_plan){
				      { reach, reach }, GLINT_FRAMES, 0, draw_glint, &reach });
}

/* Whether white flakes would be lost on much of the backdrop. A room in a cabin is dimmed for them,
 * since blue ones would look like stains on it. */
static bool is_pale(const struct builder *builder)
{
	struct image backdrop = builder->backdrop;
	if (winter_has_scenery(builder->crop) && !builder->map->outdoors && !builder->map->view)
		return false;
	int pale = 0, count = 0;
	for (int y = 0; y < backdrop.area.height; y += 8)
		for (int x = 0; x < backdrop.area.width; x += 8, count++)
			pale += image_brightness(backdrop, x, y) > 200;
	return 3 * pale > count;
}

bool pack_weather(struct builder *builder)
{
	const struct scene_snow *snow = &builder->scene->snow;
	struct picture_flakes flakes;
	bool loaded = picture_flakes_init(&flakes, builder, snow);
	if (loaded) {
		struct flake_painter painter = !snow_is_round(snow)
						       ? picture_flakes_painter(&flakes)
						       : round_flakes(snow, is_pale(builder));
		pack_flake_kinds(&builder->pack, snow, &painter);
		if (snow->settle)
			pack_fallen(builder, &painter, make_litter(builder, &flakes));
	}
	picture_flakes_finish(&flakes);
	return loaded;
}
