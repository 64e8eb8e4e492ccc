/* The air: how flakes move, and what stops them. Coordinates are cells. */
#include <stdlib.h>

#include "engine/fixture.h"

static void the_air_stays_evenly_filled_in_any_wind(UNUSED void **state)
{
	static const int winds[] = { 0, 24, -150, 1000 };
	for (size_t w = 0; w < LENGTH(winds); w++) {
		struct sim *sim = sim_of(
			stage_of_text(
				SMALL,
				"snow = { settle = false; flakes = 8000; lulls = 0; wind = %d; };",
				winds[w]),
			w);
		for (int round = 0; round < 4; round++) {
			int counts[3][4] = { 0 };
			for (int i = 0; i < sim->flakes->count; i++) {
				float x = sim->flakes->x[i], y = sim->flakes->y[i];
				if (x >= 0 && x < 960 && y >= 0 && y < 540)
					counts[(int)y / 180][(int)x / 240]++;
			}
			for (int part = 0; part < 12; part++)
				assert_in_range(counts[part / 4][part % 4], 8000 / 12 * 3 / 4,
						8000 / 12 * 5 / 4);
			run_ticks(sim, MINUTE / 2);
		}
		sim_release(sim);
	}
}

static void flakes_keep_to_the_speeds_and_the_wind(UNUSED void **state)
{
	static const int winds[] = { 0, 60, -200 };
	for (size_t w = 0; w < LENGTH(winds); w++) {
		struct sim *sim = sim_of(stage_of_text(SMALL,
						       "snow = { settle = false; flakes = 200; "
						       "speed = (90, 180); wind = %d; };",
						       winds[w]),
					 1);
		double across = 0, strongest = 0;
		for (int tick = 0; tick < 30 * MINUTE; tick++) {
			sim_tick(sim);
			for (int i = 0; i < 200; i++)
				across += sim->flakes->x[i] - sim->flakes->last_x[i];
			strongest = fmax(strongest, fabsf(sim->world.wind.speed));
		}
		for (int i = 0; i < 200; i++)
			assert_in_range(lroundf(sim->flakes->fall[i] * 90), 90, 180);
		assert_float_equal(across / 200 / (30 * MINUTE) * 90, winds[w],
				   1 + abs(winds[w]) * 0.08);
		assert_true(winds[w] ? strongest * 90 > 2 * abs(winds[w]) : strongest == 0);
		sim_release(sim);
	}
}

static void no_flake_tunnels(UNUSED void **state)
{
	static const char *const barriers[] = {
		"rect = (0, 300, 960, 1);",
		"rect = (0, 300.4, 960, 0.05);",
		/* Cells that touch only at their corners. */
		("polygon = ((0, 60), (240, 300), (480, 60), (720, 300), (960, 60), (960, 60.3), "
		 "(720, 300.3), (480, 60.3), (240, 300.3), (0, 60.3));"),
	};
	for (size_t b = 0; b < LENGTH(barriers); b++) {
		struct sim *sim = sim_of(
			stage_of_text(SMALL,
				      "canvas = (960, 540); snow = { size = (3, 7); speed = (1900, "
				      "2000); wind = 1000; }; objects = ({ %s depth = 0; });",
				      barriers[b]),
			b);
		for (int tick = 0; tick < 600; tick++) {
			sim_stroke(sim, (struct stroke){ { tick, 200 }, { tick + 30, 260 }, true });
			sim_tick(sim);
			for (int i = 0; i < sim->flakes->count; i++)
				assert_true(sim->flakes->y[i] < 302);
		}
		assert_true(sim->world.pile->tally.landed > 20000);
		assert_int_equal(grains_in(sim->world.pile, (struct rect){ 0, 302, 960, 240 }), 0);
		sim_release(sim);
	}
}

static void no_flake_is_inside_an_obstacle(UNUSED void **state)
{
	struct sim *sim =
		sim_of(stage_of_text(SMALL, "snow = { size = (3, 7); wind = 300; passing = 0; }; "
					    "objects = ({ rect = (0, 0.3, 0.3, 0.4); },"
					    "{ polygon = ((0.5, 0.2), (0.9, 0.2), (0.9, "
					    "0.8), (0.5, 0.8), (0.8, 0.5)); });"),
		       2);
	for (int tick = 0; tick < MINUTE; tick++) {
		for (int i = 0; i < sim->flakes->count; i++) {
			int x = (int)floorf(sim->flakes->x[i]), y = (int)floorf(sim->flakes->y[i]);
			if (x >= 0 && x < 960 && y >= 0 && y < 540)
				assert_false(*pile_cell(sim->world.pile, x, y) & CELL_HARD);
		}
		sim_tick(sim);
	}
	assert_sound(sim);
	sim_release(sim);
}

/* At a cell a tick, the share that gets further than n cells is (1 - chance)^n. */
static void stopping_depth_follows_the_chance(UNUSED void **state)
{
	static const double chances[] = { 0.01, 0.05, 0.3 };
	for (size_t c = 0; c < LENGTH(chances); c++) {
		struct sim *sim =
			sim_of(stage_of_text(SMALL,
					     "canvas = (960, 540); snow = { size = (3, 3); speed = "
					     "(90, 90); wind = 0; ground = false; };"
					     "objects = ({ rect = (0, 100, 960, 200); snow = "
					     "\"soft\"; chance = %f; cover = 1; });",
					     chances[c]),
			       c);
		run_ticks(sim, 600);
		pile_clear(sim->world.pile);
		int depth = (int)(1 / chances[c]), stopped = 0, deeper = 0, through = 0;
		float before[2000];
		for (int tick = 0; tick < MINUTE; tick++) {
			for (int i = 0; i < 2000; i++)
				before[i] = sim->flakes->y[i];
			sim_tick(sim);
			for (int i = 0; i < 2000; i++) {
				bool gone = sim->flakes->y[i] < before[i];
				stopped += gone;
				deeper += gone && before[i] + 1 >= 100 + depth;
				through += gone && before[i] >= 300;
			}
		}
		assert_float_equal((double)deeper / stopped, pow(1 - chances[c], depth), 0.02);
		assert_float_equal((double)through / stopped, pow(1 - chances[c], 200), 0.015);
		/* And there it stays, give or take the few cells to a perch. */
		int reach = 3 * depth + 16;
		const struct pile *pile = sim->world.pile;
		assert_true(grains_in(pile, (struct rect){ 0, 100, 960, reach }) >
			    0.94 * pile->tally.lying);
		assert_true(grains_in(pile, (struct rect){ 0, 100 + depth / 2, 960, 200 }) >
			    0.3 * pile->tally.lying);
		assert_int_equal(grains_in(pile, (struct rect){ 0, 100, 960, 200 }),
				 pile->tally.lying);
		sim_release(sim);
	}
}

static void words_beneath_a_logo_get_their_snow(UNUSED void **state)
{
	struct sim *sim =
		sim_of(stage_of_text(SMALL, "canvas = (960, 540); fit = \"stretch\"; objects = ("
					    "{ picture = \"" SOURCE_ROOT
					    "/scenes/greeting/logo.svg\"; box = (0, 10, 960, 150); "
					    "fit = \"stretch\"; },"
					    "{ rect = (400, 300, 160, 20); });"),
		       0);
	run_ticks(sim, 5 * MINUTE);
	for (int x = 402; x < 558; x++)
		assert_true(grains_in(sim->world.pile, (struct rect){ x, 250, 1, 50 }) > 0);
	assert_sound(sim);
	sim_release(sim);
}

static void plain_mode_has_no_pile(UNUSED void **state)
{
	struct sim *sim = sim_of(
		stage_of_text(
			SMALL,
			"snow = { settle = false; }; objects = ({ rect = (0, 0.5, 1, 0.1); });"),
		0);
	run_ticks(sim, MINUTE);
	assert_null(sim->world.pile);
	int beneath = 0;
	for (int i = 0; i < sim->flakes->count; i++)
		beneath += sim->flakes->y[i] > 324;
	assert_in_range(beneath, 700, 900);
	sim_release(sim);
}

static void a_finger_stirs_the_flakes_near_it(UNUSED void **state)
{
	struct sim *still =
		sim_of(stage_of_text(SMALL, "snow = { settle = false; wind = 0; };"), 3);
	struct sim *stirred =
		sim_of(stage_of_text(SMALL, "snow = { settle = false; wind = 0; };"), 3);
	sim_stroke(stirred, (struct stroke){ { 470, 270 }, { 480, 270 }, false });
	sim_tick(still);
	sim_tick(stirred);
	int near = 0;
	for (int i = 0; i < still->flakes->count; i++) {
		float distance = hypotf(still->flakes->x[i] - 480, still->flakes->y[i] - 270);
		float push = stirred->flakes->x[i] - still->flakes->x[i];
		near += distance < 35;
		assert_true(distance > 35 || push > 0.5F);
		assert_true(distance < 100 || push == 0);
	}
	assert_true(near > 3);
	sim_release(still);
	sim_release(stirred);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_air_stays_evenly_filled_in_any_wind),
		cmocka_unit_test(flakes_keep_to_the_speeds_and_the_wind),
		cmocka_unit_test(no_flake_tunnels),
		cmocka_unit_test(no_flake_is_inside_an_obstacle),
		cmocka_unit_test(stopping_depth_follows_the_chance),
		cmocka_unit_test(words_beneath_a_logo_get_their_snow),
		cmocka_unit_test(plain_mode_has_no_pile),
		cmocka_unit_test(a_finger_stirs_the_flakes_near_it),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
