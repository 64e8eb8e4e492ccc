#include "loader/weather.h"

#include "base/random.h"
#include "loader/tumblers.h"

enum { SNOW_SIDE = 64, SPECKLED_SIDE = 256 };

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

/* Fine crystals, or with several colours confetti. */
static struct image make_round_litter(const struct builder *builder)
{
	const struct colours *colours = &builder->scene->snow.colours;
	int side = colours->count > 1 ? SPECKLED_SIDE : SNOW_SIDE;
	int speck = imax((int)builder_pixels(builder, 1.6F * builder->scene->snow.size[0]), 1);
	struct image litter = image_new((struct rect){ 0, 0, side, side });
	for (int y = 0; y < side; y++)
		for (int x = 0; x < side; x++) {
			uint64_t piece =
				(uint64_t)((y + x / speck * 3) / speck) << 16 | (x / speck);
			uint32_t colour = colours->count
						  ? colours->values[(int)(noise_at(40, piece) *
									  colours->count)]
						  : 0xffffff;
			float crystal = noise_at(41, y * side + x);
			float edge = 0.55F * noise_tiled(42, x / 2.0F, y / 2.0F, side / 2) +
				     0.45F * crystal;
			struct tint tint =
				tint_scale(tint_of(colour | 0xff000000), 1 - 0.018F * crystal);
			tint.alpha = 1;
			*image_at(litter, x, y) = (tint_pixel(tint, 0.5F) & 0xffffff) |
						  (uint32_t)(128 + 16 * (edge - 0.5F)) << 24;
		}
	return litter;
}

static void pack_fallen(struct builder *builder, const struct flake_painter *painter,
			struct image litter)
{
	static const struct litter snowy = { .shadow = { 22, 38, 84 },
					     .lit = { 0.985F, 0.992F, 1 },
					     .shaded = { 0.62F, 0.72F, 0.91F } };
	static const struct litter coloured = { .shadow = { 34, 18, 12 },
						.lit = { 1, 1, 1 },
						.shaded = { 0.66F, 0.62F, 0.62F } };
	static const float lump_sizes[DEBRIS_SIZES] = { 3, 4.5F, 6.5F, 9 };
	const struct scene_snow *snow = &builder->scene->snow;
	struct pack *pack = &builder->pack;
	bool white = snow->colours.count == 0 && snow->picture_count == 0;
	for (int i = 0; i <= DEBRIS_SIZES; i++) {
		bool powder = i == DEBRIS_SIZES;
		float size = snow->picture_count ? snow->size[0] : powder ? 2.4F : lump_sizes[i];
		struct flake_look look = { builder_pixels(builder, size), 0,
					   powder && !snow->picture_count ? 0.7F : 1,
					   i % painter->variants };
		*(powder ? &pack->stage.powder : &pack->stage.debris[i]) =
			painter->paint(painter->data, pack, look);
	}
	pack->stage.litter = white ? snowy : coloured;
	pack->stage.litter.ragged = snow->picture_count > 0;
	pack_litter(pack, litter);
	g_free(litter.pixels);
	float reach = builder_pixels(builder, 13);
	if (white)
		pack->stage.glint = pack_sheet(
			pack, &(struct sheet_plan){
				      { reach, reach }, GLINT_FRAMES, 0, draw_glint, &reach });
}

/* Whether white flakes would be lost on much of it. */
static bool is_pale(struct image backdrop)
{
	int pale = 0, count = 0;
	for (int y = 0; y < backdrop.area.height; y += 8)
		for (int x = 0; x < backdrop.area.width; x += 8, count++)
			pale += image_brightness(backdrop, x, y) > 200;
	return 3 * pale > count;
}

bool pack_weather(struct builder *builder)
{
	const struct scene_snow *snow = &builder->scene->snow;
	struct tumblers tumblers;
	bool loaded = tumblers_init(&tumblers, builder);
	if (loaded) {
		struct flake_painter painter =
			snow->picture_count ? tumblers_painter(&tumblers)
					    : round_flakes(snow, is_pale(builder->backdrop));
		pack_flake_kinds(&builder->pack, snow, &painter);
		if (snow->settle)
			pack_fallen(builder, &painter,
				    snow->picture_count ? tumblers_litter(&tumblers)
							: make_round_litter(builder));
	}
	tumblers_finish(&tumblers);
	return loaded;
}
