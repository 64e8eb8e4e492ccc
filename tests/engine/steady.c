/*
 * A scene comes to a steady state that still changes, keeps its texture and never fills the screen.
 * Usage: engine-steady SCENE_FILE EARLY_HOURS LATE_HOURS
 */
#include <stdlib.h>
#include <string.h>

#include "engine/fixture.h"

static void run_until(struct sim *sim, const char *hours)
{
	while (sim->tick < strtod(hours, NULL) * 60 * MINUTE)
		sim_tick(sim);
}

static void it_is_steady(void **state)
{
	char **arguments = *state;
	struct sim *sim = sim_of(stage_of_file(arguments[1], FULL_HD), 1);
	const struct pile *pile = sim->world.pile;
	int cells = pile->columns * pile->stride;
	run_until(sim, arguments[2]);
	double early = (double)pile->tally.lying;
	uint8_t *before = memcpy(malloc(cells), pile->cells, cells);
	run_until(sim, arguments[3]);
	assert_sound(sim);

	int changed = 0, snowy = 0, soft = 0, caught = 0;
	for (int i = 0; i < cells; i++) {
		changed += cell_grains(pile->cells[i]) != cell_grains(before[i]);
		snowy += cell_grains(pile->cells[i]) > 0;
		soft += (pile->cells[i] & CELL_SOFT) != 0;
		caught += pile->cells[i] & CELL_SOFT && cell_grains(pile->cells[i]) > CELL_FULL / 2;
	}
	free(before);
	print_message(
		"%.0f grains, then %.0f; %d of %d cells snowy, %d changed; %d of %d soft ones\n",
		early, (double)pile->tally.lying, snowy, cells, changed, caught, soft);
	assert_float_equal(pile->tally.lying / early, 1, 0.08);
	assert_in_range(snowy, 1000, cells / 8);
	assert_true(changed > snowy / 20);
	assert_true(caught <= soft * 3 / 4);
	sim_release(sim);
}

int main(int argc, char **argv)
{
	const struct CMUnitTest tests[] = { cmocka_unit_test_prestate(it_is_steady, argv) };
	return argc == 4 ? cmocka_run_group_tests(tests, NULL, NULL) : 2;
}
