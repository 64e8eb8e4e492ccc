/* Settled snow, and the zones that hold it. Coordinates are cells. */
#include <stdlib.h>
#include <string.h>

#include "engine/fixture.h"

#define CANVAS "canvas = (960, 540);"

static int grains_at(const struct sim *sim, int x, int y, int width, int height)
{
	return grains_in(sim->world.pile, (struct rect){ x, y, width, height });
}

static void snow_is_conserved_and_goes_every_way(UNUSED void **state)
{
	struct sim *sim =
		sim_of(stage_of_text(SMALL, CANVAS
				     "snow = { ground = false; melt = 5; wind = 80; };"
				     "objects = ({ rect = (100, 200, 300, 20); depth = 8; }, { "
				     "rect = (500, 100, 200, 300); snow = \"soft\"; });"),
		       1);
	for (int round = 0; round < 20; round++) {
		run_ticks(sim, MINUTE / 4);
		sim_stroke(sim,
			   (struct stroke){ { 45 * round, 195 }, { 45 * round + 30, 180 }, true });
		sim_tick(sim);
		assert_sound(sim);
	}
	struct tally tally = sim->world.pile->tally;
	assert_true(tally.lying > 1000 && tally.melted > 1000 && tally.spilled > 100 &&
		    tally.blown > 100);
	assert_int_equal(grains_at(sim, 0, 420, 960, 121), 0);
	sim_release(sim);
}

static void caps_are_rounded_limited_and_without_spikes(UNUSED void **state)
{
	struct sim *sim =
		sim_of(stage_of_text(SMALL, CANVAS
				     "snow = { lulls = 0; shedding = false; };"
				     "objects = ({ rect = (300, 200, 300, 20); depth = 40; });"),
		       2);
	for (int round = 0; round < 6; round++) {
		run_ticks(sim, MINUTE << round / 2);
		for (int x = 300; x < 599; x++) {
			int own = grains_at(sim, x, 0, 1, 200),
			    next = grains_at(sim, x + 1, 0, 1, 200);
			assert_true(own <= 20 * CELL_FULL + 1);
			assert_true(abs(own - next) <= (x < 306 || x > 592 ? 4 : 2) * CELL_FULL);
		}
	}
	int middle = grains_at(sim, 450, 0, 1, 200);
	assert_true(middle > 9 * CELL_FULL);
	assert_true(grains_at(sim, 300, 0, 1, 200) < middle / 2 &&
		    grains_at(sim, 599, 0, 1, 200) < middle / 2);
	sim_release(sim);
}

static void snow_spills_over_an_edge_onto_what_is_below(UNUSED void **state)
{
	struct sim *sim =
		sim_of(stage_of_text(SMALL, CANVAS "snow = { flakes = 0; melt = 0; wind = 0; };"
						   "objects = ({ rect = (300, 100, 20, 10); depth "
						   "= 10; }, { rect = (250, 300, 120, 10); });"),
		       3);
	int longest_fall = 0;
	for (int tick = 0, falling = 0; tick < MINUTE; tick++) {
		sim->world.pile->tally.landed++;
		debris_drop(sim->world.debris, (struct point){ 300.5F + tick % 20, 90 },
			    (struct point){ 0, 20 }, 1);
		sim_tick(sim);
		falling = sim->world.debris->count ? falling + 1 : 0;
		longest_fall = imax(longest_fall, falling);
	}
	assert_true(grains_at(sim, 300, 0, 20, 100) > 100);
	assert_true(grains_at(sim, 250, 200, 120, 100) > 100);
	assert_true(longest_fall > TICKS_PER_SECOND);
	assert_sound(sim);
	sim_release(sim);
}

static void surfaces_lie_above_each_other(UNUSED void **state)
{
	struct sim *sim =
		sim_of(stage_of_text(SMALL, CANVAS
				     "snow = { wind = 120; };"
				     "objects = ({ rect = (400, 100, 60, 5); }, { rect = (400, "
				     "250, 60, 5); }, { rect = (400, 400, 60, 5); });"),
		       4);
	run_ticks(sim, 2 * MINUTE);
	for (int y = 100; y <= 550; y += 150)
		assert_true(grains_at(sim, 420, y - 40, 1, 40) > 0);
	sim_release(sim);
}

static void hard_wins_and_either_winding_works(UNUSED void **state)
{
	static const char *const notched[] = {
		"(100, 100), (200, 100), (200, 200), (300, 200), (300, 100), (400, 100), (400, "
		"300), (100, 300)",
		"(100, 300), (400, 300), (400, 100), (300, 100), (300, 200), (200, 200), (200, "
		"100), (100, 100)",
	};
	static const char soft[] = "{ rect = (0, 150, 960, 300); snow = \"soft\"; }";
	struct stage *stages[] = {
		stage_of_text(SMALL, CANVAS "objects = ({ polygon = (%s); }, %s);", notched[0],
			      soft),
		stage_of_text(FULL_HD, CANVAS "objects = (%s, { polygon = (%s); });", soft,
			      notched[1]),
	};
	for (int i = 0; i < 2; i++) {
		const uint8_t *cells = stage_at(stages[i], stages[i]->cells.at);
		for (int x = 0; x < 960; x++)
			for (int y = 0; y < 540; y++) {
				bool notch = x >= 200 && x < 300 && y < 200;
				bool hard = x >= 100 && x < 400 && y >= 100 && y < 300 && !notch;
				int zone = hard ? CELL_HARD : y >= 150 && y < 450 ? CELL_SOFT : 0;
				assert_int_equal(cells[x * 541 + y], zone);
			}
		stage_destroy(stages[i]);
	}
}

static void snow_melts_at_its_rate(UNUSED void **state)
{
	static const int rates[] = { 0, 6, 30 };
	for (size_t r = 0; r < LENGTH(rates); r++) {
		struct sim *sim = sim_of(stage_of_text(SMALL, "snow = { flakes = 8000; };"), r);
		run_ticks(sim, MINUTE);
		sim = sim_reload(sim, stage_of_text(SMALL,
						    "snow = { flakes = 0; wind = 0; melt = %d; };",
						    rates[r]));
		double before = (double)sim->world.pile->tally.lying;
		run_ticks(sim, 2 * MINUTE);
		assert_float_equal(sim->world.pile->tally.lying / before, exp(-rates[r] / 30.0),
				   0.02);
		/* A pile at rest costs no work. */
		assert_true(rates[r] > 0 || sim->world.pile->slide_count == 0);
		sim_release(sim);
	}
}

static void a_brush_clears_its_path_and_the_snow_tumbles(UNUSED void **state)
{
	struct sim *sim =
		sim_of(stage_of_text(SMALL, CANVAS "snow = { head_start = \"5m\"; }; objects = ({ "
						   "rect = (100, 200, 700, 20); });"),
		       5);
	int elsewhere = grains_at(sim, 600, 0, 200, 200);
	assert_true(grains_at(sim, 200, 0, 200, 200) > 5000);
	sim_stroke(sim, (struct stroke){ { 190, 205 }, { 410, 205 }, true });
	sim_tick(sim);
	assert_true(grains_at(sim, 200, 0, 200, 200) < 100);
	assert_true(sim->world.pile->tally.falling > 1000);
	assert_in_range(grains_at(sim, 600, 0, 200, 200), elsewhere - 30, elsewhere + 30);
	assert_sound(sim);
	sim_clear(sim);
	assert_int_equal(grains_at(sim, 0, 0, 960, 540), 0);
	assert_sound(sim);
	sim_release(sim);
}

static void only_a_gust_lifts_powder(UNUSED void **state)
{
	for (int wind = 0; wind <= 60; wind += 60) {
		struct sim *sim = sim_of(stage_of_text(SMALL, "snow = { wind = %d; };", wind), 9);
		for (int tick = 0; tick < 3 * MINUTE; tick++) {
			uint64_t before = sim->world.pile->tally.blown;
			sim_tick(sim);
			assert_true(sim->world.pile->tally.blown == before ||
				    sim->world.wind.speed * 90 > wind);
		}
		assert_true(wind ? sim->world.pile->tally.blown > 100
				 : sim->world.pile->tally.blown == 0);
		sim_release(sim);
	}
}

#define STAYS "{ rect = (100, 200, 200, 20); }, { rect = (400, 100, 100, 200); snow = \"soft\"; }"
#define GOES "{ rect = (600, 200, 100, 20); }, { rect = (750, 100, 100, 200); snow = \"soft\"; }"

static void a_reload_keeps_what_has_support_and_drops_the_rest(UNUSED void **state)
{
	struct sim *sim = sim_of(stage_of_text(SMALL, CANVAS "objects = (" STAYS "," GOES ");"), 6);
	run_ticks(sim, 4 * MINUTE);
	int shelf = grains_at(sim, 100, 0, 200, 200), caught = grains_at(sim, 400, 0, 100, 300);
	int doomed = grains_at(sim, 600, 0, 360, 400), ground = grains_at(sim, 520, 400, 440, 140);
	sim = sim_reload(
		sim,
		stage_of_text(
			FULL_HD, CANVAS
			"snow = { flakes = 0; melt = 0; wind = 0; depth = 200; }; objects = (" STAYS
			");"));
	assert_sound(sim);
	assert_int_equal(grains_at(sim, 100, 0, 200, 200), shelf);
	assert_int_equal(grains_at(sim, 400, 0, 100, 300), caught);
	assert_int_equal(grains_at(sim, 600, 0, 360, 400), 0);
	run_ticks(sim, 10);
	assert_true(sim->world.pile->tally.falling > 0.98 * doomed);
	run_ticks(sim, 10 * TICKS_PER_SECOND);
	assert_true(grains_at(sim, 520, 400, 440, 140) > ground + doomed * 0.8);
	assert_sound(sim);
	sim_release(sim);
}

static void snow_follows_its_shelf_to_a_screen_of_another_shape(UNUSED void **state)
{
	static const char *const scenes[] = {
		"objects = ({ rect = (0.25, 0.4, 0.5, 0.1); });",
		"canvas = (200, 100); objects = ({ rect = (50, 40, 100, 10); });",
	};
	for (size_t i = 0; i < LENGTH(scenes); i++) {
		const char *scene = scenes[i];
		struct sim *sim = sim_of(stage_of_text(SMALL, "%s", scene), 7);
		run_ticks(sim, 2 * MINUTE);
		int before = grains_at(sim, 0, 0, 960, 400) / 480;
		sim = sim_reload(sim, stage_of_text((struct view){ 1024, 768, 0 }, "%s", scene));
		assert_in_range(grains_at(sim, 0, 0, 720, 400) / 360, before - 2, before + 2);
		assert_sound(sim);
		sim_release(sim);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(snow_is_conserved_and_goes_every_way),
		cmocka_unit_test(caps_are_rounded_limited_and_without_spikes),
		cmocka_unit_test(snow_spills_over_an_edge_onto_what_is_below),
		cmocka_unit_test(surfaces_lie_above_each_other),
		cmocka_unit_test(hard_wins_and_either_winding_works),
		cmocka_unit_test(snow_melts_at_its_rate),
		cmocka_unit_test(only_a_gust_lifts_powder),
		cmocka_unit_test(a_brush_clears_its_path_and_the_snow_tumbles),
		cmocka_unit_test(a_reload_keeps_what_has_support_and_drops_the_rest),
		cmocka_unit_test(snow_follows_its_shelf_to_a_screen_of_another_shape),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
