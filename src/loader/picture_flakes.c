#include "loader/picture_flakes.h"

#include "base/random.h"
#include "loader/heap.h"
#include "loader/pieces.h"

enum { SIZES = 5, MOST_FRAMES = 72, FEWEST_FRAMES = 16, BUDGET_BYTES = 5 << 20 };

struct picture_flake {
	const struct picture_flakes *flakes;
	struct flake_look look;
	int frames;
};

bool picture_flakes_init(struct picture_flakes *flakes, struct builder *builder,
			 const struct scene_snow *snow)
{
	float unit = builder_pixels(builder, flake_scale_for(builder->pack.stage.view, snow).size);
	*flakes = (struct picture_flakes){ .snow = snow,
					   .unit = unit,
					   .largest = 1.5F * unit * snow->size[1] };
	for (int i = 0; i < snow->picture_count; i++) {
		for (int level = 0; level < FIGURE_LEVELS; level++) {
			float size = flakes->largest / (float)(1 << level);
			if (!figure_load(&flakes->figures[i][level], builder, &snow->pictures[i],
					 size, size))
				return false;
		}
		warn_if_unseen(flakes->figures[i][0].image, &snow->pictures[i]);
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
	const struct scene_snow *snow = flakes->snow;
	/* Never shrunk by more than half, which simple filtering does well. */
	int level = iclamp((int)log2f(flakes->largest / look.diameter), 0, FIGURE_LEVELS - 1);
	double scale = look.diameter / flakes->largest * (1 << level);
	cairo_scale(cr, scale, scale);
	figure_draw(&flakes->figures[look.variant % snow->picture_count][level], cr,
		    snow->colours.count ? snow->colours.values[look.variant % snow->colours.count]
					: 0,
		    look.opacity);
}

void picture_flakes_draw(const struct picture_flakes *flakes, cairo_t *cr, struct flake_look look,
			 float phase)
{
	const struct scene_snow *snow = flakes->snow;
	uint64_t own = (uint64_t)(look.diameter * 64) * 64 + look.variant;
	double sway = 2 * M_PI * phase;
	if (snow->picture_count == 0) {
		cairo_scale(cr, look.diameter, look.diameter);
		piece_draw(cr, (struct scrap){ snow->shape, snow->colours.values[look.variant],
					       phase, noise_at(50, own) });
		return;
	}
	if (snow->upright) {
		cairo_rotate(cr, 0.08 * sin(sway));
	} else {
		/* In one sway it rocks to and fro, and turns nearly edge-on. */
		cairo_rotate(cr, 2 * M_PI * noise_at(50, own) + 0.95 * cos(sway));
		cairo_scale(cr, 0.7 + 0.3 * sin(sway + 6 * noise_at(51, own)), 1);
	}
	draw_variant(flakes, cr, look);
}

static void draw_frame(const void *data, struct image image, struct point centre, int frame)
{
	const struct picture_flake *flake = data;
	cairo_t *cr = image_cairo(image);
	cairo_translate(cr, centre.x, centre.y);
	picture_flakes_draw(flake->flakes, cr, flake->look, (float)frame / flake->frames);
	cairo_destroy(cr);
}

int picture_flakes_variants(const struct scene_snow *snow)
{
	return imax(snow->picture_count, snow->colours.count);
}

static struct sheet paint(const void *data, struct pack *pack, struct flake_look look)
{
	const struct picture_flakes *flakes = data;
	const struct scene_snow *snow = flakes->snow;
	float typical = flakes->unit * (snow->size[0] + snow->size[1]) / 2 + 4;
	float affordable =
		BUDGET_BYTES / (SIZES * picture_flakes_variants(snow) * typical * typical * 4);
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
	return (struct flake_painter){ SIZES, picture_flakes_variants(flakes->snow), paint,
				       flakes };
}

static void draw_piece(const void *data, cairo_t *cr, float size, int number)
{
	const struct picture_flakes *flakes = data;
	struct flake_look look = { size, 0, 1, number % picture_flakes_variants(flakes->snow), 0 };
	if (flakes->snow->picture_count > 0)
		draw_variant(flakes, cr, look);
	else
		picture_flakes_draw(flakes, cr, look, noise_at(52, number));
}

struct image picture_flakes_litter(const struct picture_flakes *flakes)
{
	const struct scene_snow *snow = flakes->snow;
	return heap_of(flakes->unit * lerp(snow->size[0], snow->size[1], 0.3F),
		       snow->picture_count == 0, draw_piece, flakes);
}
