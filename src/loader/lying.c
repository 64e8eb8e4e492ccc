#include "loader/lying.h"

#include <glib.h>

#include "sim/head_start.h"
#include "sim/sim.h"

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

void pack_lying(struct pack *pack, uint64_t seed)
{
	if (pack->failed || pack->stage.head_start == 0)
		return;
	g_autoptr(GArray) list = g_array_new(false, false, sizeof(struct lying));
	struct sim *sim = sim_create(pack_view(pack), seed, NULL, false);
	if (sim && head_start_snow(&sim->world))
		list_snow(list, sim->world.pile);
	else
		pack->failed = true;
	sim_destroy(sim);
	pack->stage.lying = pack_array(pack, list->data, list->len, sizeof(struct lying));
}
