#include "loader/picture_flakes.h"

#include "base/random.h"
#include "loader/heap.h"

enum { SIZES = 5, MOST_FRAMES = 72, FEWEST_FRAMES = 16, BUDGET_BYTES = 5 << 20 };

struct picture_flake {
	const struct picture_flakes *flakes;
	struct flake_look look;
	int frames;
};

bool picture_flakes_init(struct picture_flakes *flakes, struct builder *builder)
{
	const struct scene_snow *snow = &builder->scene->snow;
	*flakes =
		(struct picture_flakes){ .builder = builder,
					 .largest = 1.5F * builder_pixels(builder, snow->size[1]) };
	for (int i = 0; i < snow->picture_count; i++)
		for (int level = 0; level < FIGURE_LEVELS; level++) {
			float size = flakes->largest / (float)(1 << level);
			if (!figure_load(&flakes->figures[i][level], builder, &snow->pictures[i],
					 size, size))
				return false;
		}
	return true;
}

void picture_flakes_finish(struct picture_flakes *flakes)
{
	for (int i = 0; i < MAX_FLAKE_PICTURES; i++)
		for (int level = 0; level < FIGURE_LEVELS; level++)
			g_free(flakes->figures[i][level].image.pixels);
}

static void draw_variant(const struct picture_flakes *flakes, cairo_t *cr, struct flake_look look)
{
	const struct scene_snow *snow = &flakes->builder->scene->snow;
	/* Never shrunk by more than half, which simple filtering does well. */
	int level = iclamp((int)log2f(flakes->largest / look.diameter), 0, FIGURE_LEVELS - 1);
	double scale = look.diameter / flakes->largest * (1 << level);
	cairo_scale(cr, scale, scale);
	figure_draw(&flakes->figures[look.variant % snow->picture_count][level], cr,
		    snow->colours.count ? snow->colours.values[look.variant % snow->colours.count]
					: 0,
		    look.opacity);
}

/* In one sway it rocks to and fro, and turns nearly edge-on. */
static void draw_frame(const void *data, struct image image, struct point centre, int frame)
{
	const struct picture_flake *flake = data;
	uint64_t own = (uint64_t)(flake->look.diameter * 64) * 64 + flake->look.variant;
	double phase = 2 * M_PI * frame / flake->frames;
	cairo_t *cr = image_cairo(image);
	cairo_translate(cr, centre.x, centre.y);
	cairo_rotate(cr, 2 * M_PI * noise_at(50, own) + 0.95 * cos(phase));
	cairo_scale(cr, 0.7 + 0.3 * sin(phase + 6 * noise_at(51, own)), 1);
	draw_variant(flake->flakes, cr, flake->look);
	cairo_destroy(cr);
}

static int variants_of(const struct scene_snow *snow)
{
	return imax(snow->picture_count, snow->colours.count);
}

static struct sheet paint(const void *data, struct pack *pack, struct flake_look look)
{
	const struct picture_flakes *flakes = data;
	const struct scene_snow *snow = &flakes->builder->scene->snow;
	float typical = builder_pixels(flakes->builder, (snow->size[0] + snow->size[1]) / 2) + 4;
	float affordable = BUDGET_BYTES / (SIZES * variants_of(snow) * typical * typical * 4);
	/* A leaf is not see-through, near or far. */
	look.opacity = look.blur > 0 ? 0.95F : lerp(look.opacity, 1, 0.6F);
	struct picture_flake flake = { flakes, look,
				       (int)fclamp(affordable, FEWEST_FRAMES, MOST_FRAMES) };
	float reach = 0.71F * look.diameter;
	int shift = affordable >= 4 * MOST_FRAMES || look.diameter < typical / 2;
	return pack_sheet(
		pack,
		&(struct sheet_plan){ { reach, reach }, flake.frames, shift, draw_frame, &flake });
}

struct flake_painter picture_flakes_painter(const struct picture_flakes *flakes)
{
	return (struct flake_painter){ SIZES, variants_of(&flakes->builder->scene->snow), paint,
				       flakes };
}

static void draw_piece(const void *flakes, cairo_t *cr, float size, int number)
{
	int variants = variants_of(&((const struct picture_flakes *)flakes)->builder->scene->snow);
	draw_variant(flakes, cr, (struct flake_look){ size, 0, 1, number % variants, 0 });
}

struct image picture_flakes_litter(const struct picture_flakes *flakes)
{
	const struct scene_snow *snow = &flakes->builder->scene->snow;
	return heap_of(builder_pixels(flakes->builder, lerp(snow->size[0], snow->size[1], 0.3F)),
		       draw_piece, flakes);
}
