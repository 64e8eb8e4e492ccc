#include "loader/lying.h"

#include <glib.h>

#include "render/fallen.h"
#include "sim/head_start.h"

static void list_snow(GArray *list, const struct pile *pile)
{
	for (int x = 0; x < pile->columns; x++)
		for (int y = 0; y < pile->rows; y++) {
			struct column column = { x, y, cell_grains(*pile_cell(pile, x, y)) };
			if (column.grains == 0)
				continue;
			if (*pile_cell(pile, x, y) & CELL_LYING)
				pile_find_column(pile, x, y, 0, &column);
			y = column.base;
			struct lying lying = { x, y, column.grains };
			g_array_append_val(list, lying);
		}
}

static void pack_grains(struct pack *pack, uint64_t seed)
{
	g_autoptr(GArray) list = g_array_new(false, false, sizeof(struct lying));
	struct sim *sim = sim_create(pack_view(pack), seed, NULL, false);
	if (sim && head_start_snow(&sim->world))
		list_snow(list, sim->world.pile);
	else
		pack->failed = true;
	sim_destroy(sim);
	pack->stage.lying = pack_array(pack, list->data, list->len, sizeof(struct lying));
}

static void list_lines(GArray *list, const struct fallen *fallen)
{
	for (int y = 0; y < fallen->view.height; y++)
		for (int column = 0; column < tiles_across(fallen->view); column++) {
			if (!(*damage_at(fallen->present, column * LINE_PIXELS, y) >>
				      y % TILE_SIDE &
			      1))
				continue;
			struct shaded_line line = { .column = column, .y = y };
			memcpy(line.pixels,
			       fallen->pixels + line_number(fallen->view, column * LINE_PIXELS, y) *
							LINE_PIXELS,
			       sizeof(line.pixels));
			g_array_append_val(list, line);
		}
}

/* Shading it all would cost the display several frames on a small board. */
static void pack_shading(struct pack *pack, uint64_t seed)
{
	g_autoptr(GArray) list = g_array_new(false, false, sizeof(struct shaded_line));
	struct sim *sim = sim_create(pack_view(pack), seed, NULL, false);
	struct fallen *fallen = sim ? fallen_create(sim) : NULL;
	if (fallen) {
		fallen_compare(fallen, sim, NULL);
		fallen_update(fallen, sim, NULL, 0);
		list_lines(list, fallen);
	}
	pack->failed |= !fallen;
	fallen_destroy(fallen);
	sim_destroy(sim);
	pack->stage.shaded_lines =
		pack_array(pack, list->data, list->len, sizeof(struct shaded_line));
}

void pack_lying(struct pack *pack, uint64_t seed)
{
	if (!pack->failed && pack->stage.head_start > 0)
		pack_grains(pack, seed);
	if (!pack->failed && pack->stage.lying.count > 0)
		pack_shading(pack, seed);
}
