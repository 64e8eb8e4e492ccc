/* A picture that crosses the scene now and then. */
#include <math.h>

#include "loader/figure.h"
#include "loader/objects.h"

static void draw_frame(const void *figure, struct image image, struct point centre,
		       UNUSED int frame)
{
	cairo_t *cr = image_cairo(image);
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
		float ticks = (right - left) / cells_of(fabsf(object->speed)) * TICKS_PER_SECOND;
		struct crossing crossing = {
			.from = object->speed > 0 ? left : right,
			.to = object->speed > 0 ? right : left,
			.y = (lane.y + lane.height / 2) / cell,
			.bob = 0.2F * reach.y / cell,
			.ticks = (uint32_t)ticks + 1,
			.period = (uint32_t)fmax(object->every * TICKS_PER_SECOND, ticks + 1),
			.sheet = pack_sheet(
				&builder->pack,
				&(struct sheet_plan){ reach, 1, 1, draw_frame, &figure }),
		};
		g_array_append_val(builder->crossings, crossing);
	}
	g_free(figure.image.pixels);
	return loaded;
}
