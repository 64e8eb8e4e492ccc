#include "loader/tumblers.h"

#include "base/random.h"
#include "loader/heap.h"

enum { SIZES = 5, MOST_FRAMES = 72, FEWEST_FRAMES = 16, BUDGET_BYTES = 5 << 20 };

struct tumbler {
	const struct tumblers *tumblers;
	struct flake_look look;
	int frames;
};

bool tumblers_init(struct tumblers *tumblers, struct builder *builder)
{
	const struct scene_snow *snow = &builder->scene->snow;
	*tumblers = (struct tumblers){ .builder = builder,
				       .largest = 1.5F * builder_pixels(builder, snow->size[1]) };
	for (int i = 0; i < snow->picture_count; i++)
		for (int level = 0; level < FIGURE_LEVELS; level++) {
			float size = tumblers->largest / (float)(1 << level);
			if (!figure_load(&tumblers->figures[i][level], builder, &snow->pictures[i],
					 size, size))
				return false;
		}
	return true;
}

void tumblers_finish(struct tumblers *tumblers)
{
	for (int i = 0; i < MAX_FLAKE_PICTURES; i++)
		for (int level = 0; level < FIGURE_LEVELS; level++)
			g_free(tumblers->figures[i][level].image.pixels);
}

static void draw_variant(const struct tumblers *tumblers, cairo_t *cr, struct flake_look look)
{
	const struct scene_snow *snow = &tumblers->builder->scene->snow;
	/* Never shrunk by more than half, which simple filtering does well. */
	int level = iclamp((int)log2f(tumblers->largest / look.diameter), 0, FIGURE_LEVELS - 1);
	double scale = look.diameter / tumblers->largest * (1 << level);
	cairo_scale(cr, scale, scale);
	figure_draw(&tumblers->figures[look.variant % snow->picture_count][level], cr,
		    snow->colours.count ? snow->colours.values[look.variant % snow->colours.count]
					: 0,
		    look.opacity);
}

/* In one sway it rocks to and fro, and turns nearly edge-on. */
static void draw_frame(const void *data, struct image image, struct point centre, int frame)
{
	const struct tumbler *tumbler = data;
	uint64_t own = (uint64_t)(tumbler->look.diameter * 64) * 64 + tumbler->look.variant;
	double phase = 2 * M_PI * frame / tumbler->frames;
	cairo_t *cr = image_cairo(image);
	cairo_translate(cr, centre.x, centre.y);
	cairo_rotate(cr, 2 * M_PI * noise_at(50, own) + 0.95 * cos(phase));
	cairo_scale(cr, 0.7 + 0.3 * sin(phase + 6 * noise_at(51, own)), 1);
	draw_variant(tumbler->tumblers, cr, tumbler->look);
	cairo_destroy(cr);
}

static int variants_of(const struct scene_snow *snow)
{
	return imax(snow->picture_count, snow->colours.count);
}

static struct sheet paint(const void *data, struct pack *pack, struct flake_look look)
{
	const struct tumblers *tumblers = data;
	const struct scene_snow *snow = &tumblers->builder->scene->snow;
	float typical = builder_pixels(tumblers->builder, (snow->size[0] + snow->size[1]) / 2) + 4;
	float affordable = BUDGET_BYTES / (SIZES * variants_of(snow) * typical * typical * 4);
	/* A leaf is not see-through, near or far. */
	look.opacity = look.blur > 0 ? 0.95F : lerp(look.opacity, 1, 0.6F);
	struct tumbler tumbler = { tumblers, look,
				   (int)fclamp(affordable, FEWEST_FRAMES, MOST_FRAMES) };
	float reach = 0.71F * look.diameter;
	int shift = affordable >= 4 * MOST_FRAMES || look.diameter < typical / 2;
	return pack_sheet(pack,
			  &(struct sheet_plan){
				  { reach, reach }, tumbler.frames, shift, draw_frame, &tumbler });
}

struct flake_painter tumblers_painter(const struct tumblers *tumblers)
{
	return (struct flake_painter){ SIZES, variants_of(&tumblers->builder->scene->snow), paint,
				       tumblers };
}

static void draw_piece(const void *tumblers, cairo_t *cr, float size, int number)
{
	int variants = variants_of(&((const struct tumblers *)tumblers)->builder->scene->snow);
	draw_variant(tumblers, cr, (struct flake_look){ size, 0, 1, number % variants, 0 });
}

struct image tumblers_litter(const struct tumblers *tumblers)
{
	const struct scene_snow *snow = &tumblers->builder->scene->snow;
	return heap_of(builder_pixels(tumblers->builder, lerp(snow->size[0], snow->size[1], 0.3F)),
		       draw_piece, tumblers);
}
