/* A picture that crosses the scene now and then. */
#include <math.h>

#include "loader/ahead.h"
#include "loader/figure.h"
#include "loader/objects.h"
#include "loader/veil.h"
#include "sim/crossing.h"

enum { SMALL_STRIP = 500000 /* pixels */, BRISK = 120 /* reference pixels a second */ };

/* Its frames stand side by side. */
struct reel {
	struct figure figure;
	int frames;
	bool fine; /* drawn at four places in a pixel; else on whole pixels, which keeps it sharp */
};

static void draw_slice(const void *data, struct image image, struct point centre, int number)
{
	const struct reel *strip = data;
	cairo_t *cr = image_cairo(image);
	int width = divide_up(image.area.width, CROSSING_SLICES), frame = number / CROSSING_SLICES;
	double each = (double)strip->figure.image.area.width / strip->frames;
	cairo_rectangle(cr, image.area.x + number % CROSSING_SLICES * width, image.area.y, width,
			image.area.height);
	cairo_clip(cr);
	if (strip->fine)
		cairo_translate(cr, centre.x, centre.y);
	if (strip->frames > 1) {
		cairo_rectangle(cr, 0.5 - each / 2, image.area.y, each - 1, image.area.height);
		cairo_clip(cr);
		cairo_translate(cr, ((strip->frames - 1) / 2.0 - frame) * each, 0);
	}
	figure_draw(&strip->figure, cr, 0, 1);
	cairo_destroy(cr);
}

bool add_crossing(struct builder *builder, const struct object *object)
{
	struct rect screen = builder->backdrop.area;
	struct box lane = builder_box(builder, object->box);
	struct ink ink;
	bool loaded = ahead_take(&ink, builder, object);
	struct reel strip = { { ink.image }, .frames = object->crossing.frames };
	if (loaded) {
		warn_if_unseen(ink.image, &object->file);
		float cell = builder->pack.stage.cell;
		struct rect area = strip.figure.image.area;
		struct point reach = { (float)-area.x / strip.frames, -area.y };
		/* Frames bring their own bobbing. Four places in a pixel take much memory, and
		 * only a small, slow picture would show the steps without them. */
		bool still = strip.frames == 1;
		strip.fine = still || (area.width * area.height < SMALL_STRIP &&
				       fabsf(object->crossing.speed) < BRISK);
		/* It comes from beyond the screen, or it would appear out of nothing. */
		float left = -(reach.x + 2) / cell, right = (screen.width + reach.x + 2) / cell;
		float ticks =
			(right - left) / cells_of(fabsf(object->crossing.speed)) * TICKS_PER_SECOND;
		float y = (lane.y + lane.height / 2) / cell;
		struct effect crossing = {
			.clear = object->clear,
			.from = { object->crossing.speed > 0 ? left : right, y },
			.to = { object->crossing.speed > 0 ? right : left, y },
			.veil = veil_for_crossing(builder, (int)(y * cell),
						  object->crossing.behind),
			.size = still ? 0.2F * reach.y / cell : 0,
			.looks = strip.frames,
			.speed = { object->crossing.rate / TICKS_PER_SECOND },
			.ticks = (uint32_t)ticks + 1,
			.period = (uint32_t)fmax(object->crossing.every * TICKS_PER_SECOND,
						 ticks + 1),
			.sheet = pack_sheet(&builder->pack,
					    &(struct sheet_plan){ reach,
								  CROSSING_SLICES * strip.frames,
								  strip.fine, draw_slice, &strip }),
		};
		builder_add_effect(builder, EFFECT_CROSSING, crossing);
	}
	ink_finish(&ink);
	return loaded;
}
