/* A picture that crosses the scene now and then. */
#include <math.h>

#include "loader/figure.h"
#include "loader/objects.h"
#include "sim/crossing.h"

static void draw_slice(const void *figure, struct image image, struct point centre, int frame)
{
	cairo_t *cr = image_cairo(image);
	int width = divide_up(image.area.width, CROSSING_SLICES);
	cairo_rectangle(cr, image.area.x + frame * width, image.area.y, width, image.area.height);
	cairo_clip(cr);
	cairo_translate(cr, centre.x, centre.y);
	figure_draw(figure, cr, 0, 1);
	cairo_destroy(cr);
}

bool add_crossing(struct builder *builder, const struct object *object)
{
	struct rect screen = builder->backdrop.area;
	struct box lane = builder_box(builder, object->box);
	struct figure figure;
	bool loaded = figure_load(&figure, builder, &object->file, screen.width,
				  fminf(lane.height, screen.height));
	if (loaded) {
		float cell = builder->pack.stage.cell;
		struct point reach = { -figure.image.area.x, -figure.image.area.y };
		/* It comes from beyond the screen, or it would appear out of nothing. */
		float left = -(reach.x + 2) / cell, right = (screen.width + reach.x + 2) / cell;
		float ticks =
			(right - left) / cells_of(fabsf(object->crossing.speed)) * TICKS_PER_SECOND;
		float y = (lane.y + lane.height / 2) / cell;
		struct effect crossing = {
			.clear = object->clear,
			.from = { object->crossing.speed > 0 ? left : right, y },
			.to = { object->crossing.speed > 0 ? right : left, y },
			.size = 0.2F * reach.y / cell,
			.ticks = (uint32_t)ticks + 1,
			.period = (uint32_t)fmax(object->crossing.every * TICKS_PER_SECOND,
						 ticks + 1),
			.sheet = pack_sheet(&builder->pack,
					    &(struct sheet_plan){ reach, CROSSING_SLICES, 1,
								  draw_slice, &figure }),
		};
		builder_add_effect(builder, EFFECT_CROSSING, crossing);
	}
	g_free(figure.image.pixels);
	return loaded;
}
