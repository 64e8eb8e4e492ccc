/* A scene arrives with the snow that so much snowfall would have left. */
#include <stdio.h>
#include <stdlib.h>

#include "engine/fixture.h"
#include "player/player.h"
#include "render/renderer.h"

#define SHELF "{ rect = (0.1, 0.4, 0.3, 0.1); fill = \"red\"; }"
#define TREE "{ polygon = ((0.5, 0.9), (0.7, 0.3), (0.9, 0.9)); snow = \"soft\"; }"
#define WORDS "{ text = \"Winter Sale\"; box = (0.1, 0.1, 0.8, 0.2); }"

static struct stage *scene(const char *time, const char *snow, const char *objects)
{
	return stage_of_text(
		SMALL, "snow = { head_start = \"%s\"; shedding = false; %s }; objects = (%s);",
		time, snow, objects);
}

static double lying(const struct sim *sim)
{
	return (double)sim->world.pile->tally.lying;
}

/* The share of the snow that would have to go to another square to make the two alike. */
static double misplaced(const struct sim *one, const struct sim *other)
{
	int grains = 0;
	for (int i = 0; i < 16 * 9; i++) {
		struct rect square = { i % 16 * 60, i / 16 * 60, 60, 60 };
		grains += abs(grains_in(one->world.pile, square) -
			      grains_in(other->world.pile, square));
	}
	return grains / (lying(one) + lying(other));
}

static void it_is_what_snowfall_leaves(UNUSED void **state)
{
	static const struct {
		int minutes;
		const char *snow, *objects;
	} cases[] = {
		{ 1, "", SHELF "," TREE },
		{ 10, "", SHELF "," TREE },
		{ 6, "", WORDS "," SHELF },
		{ 8, "wind = -300; melt = 0;", SHELF "," TREE },
		{ 5, "melt = 60;", SHELF "," TREE },
		{ 60, "flakes = 100; size = (20, 60); speed = (20, 40); depth = 200;", SHELF },
		{ 1, "flakes = 6000; speed = (900, 1000);", SHELF "," TREE },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		char time[16];
		snprintf(time, sizeof(time), "%dm", cases[i].minutes);
		struct sim *sim = sim_of(scene(time, cases[i].snow, cases[i].objects), i);
		struct sim *waited = sim_of(scene("0s", cases[i].snow, cases[i].objects), i);
		run_ticks(waited, cases[i].minutes * MINUTE);
		assert_sound(sim);
		assert_float_equal(lying(sim) / lying(waited), 1, 0.1);
		assert_float_equal(misplaced(sim, waited), 0, 0.1);
		sim_release(sim);
		sim_release(waited);
	}
}

static void a_day_of_it_goes_on_without_a_jolt(UNUSED void **state)
{
	struct sim *sim = sim_of(scene("24h", "", WORDS "," SHELF "," TREE), 1);
	struct sim *unmoved = sim_of(scene("24h", "", WORDS "," SHELF "," TREE), 1);
	assert_true(lying(sim) > 150000);
	run_ticks(sim, MINUTE);
	assert_float_equal(lying(sim) / lying(unmoved), 1, 0.015);
	assert_float_equal(misplaced(sim, unmoved), 0, 0.01);
	sim_release(sim);
	sim_release(unmoved);
}

static void it_comes_shaded_as_the_display_would_shade_it(UNUSED void **state)
{
	static uint32_t pixels[2][500][330];
	struct sim *sim = sim_of(stage_of_text((struct view){ 330, 500, 90 },
					       "snow = { head_start = \"1h\"; }; objects = (%s);",
					       SHELF "," TREE "," WORDS),
				 1);
	assert_true(sim->as_staged && sim->world.stage->shaded_lines.count > 500);
	for (int i = 0; i < 2; i++, sim->as_staged = false) {
		struct renderer *renderer = renderer_create(sim, NULL);
		renderer_paint_whole(renderer, 0, LAYER_FALLEN,
				     &(struct surface){ pixels[i], sizeof(pixels[i][0]), 330, 500,
							.format = PIXEL_ARGB8888 });
		renderer_destroy(renderer);
	}
	assert_memory_equal(pixels[0], pixels[1], sizeof(pixels[0]));
	sim_release(sim);
}

static void a_player_keeps_none_of_it_in_the_stage(UNUSED void **state)
{
	struct stage *stage = scene("1h", "", SHELF);
	const uint32_t lasting = stage->cells.at;
	struct player *player = player_create(stage, 1);
	assert_int_equal(stage->header.size, lasting);
	player_set_stage(player, scene("1h", "", SHELF), 1);
	assert_false(player_is_fading(player));
	/* These differ only in their tails. */
	player_set_stage(player, scene("0s", "depth = 10;", SHELF), 0);
	player_set_stage(player, scene("0s", "depth = 30;", SHELF), 1);
	assert_true(player_is_fading(player));
	player_destroy(player);
}

static void it_needs_flakes_that_land(UNUSED void **state)
{
	struct sim *sim = sim_of(scene("1h", "flakes = 0;", SHELF), 1);
	assert_int_equal(lying(sim), 0);
	sim_release(sim);
}

static struct sim *change_scene(struct sim *old, struct stage *stage)
{
	struct sim *sim = sim_create(stage, 0, old, false);
	sim_release(old);
	assert_sound(sim);
	return sim;
}

static void a_reload_keeps_its_snow_and_another_scene_brings_its_own(UNUSED void **state)
{
	struct sim *sim = sim_of(scene("2m", "", SHELF), 1);
	double own = lying(sim);
	sim_clear(sim);
	sim = sim_reload(sim, scene("2m", "", SHELF));
	assert_int_equal(lying(sim), 0);

	/* New shapes get their share, and so does a longer head start. */
	sim = sim_reload(sim, scene("2m", "", SHELF "," TREE));
	assert_true(grains_in(sim->world.pile, (struct rect){ 480, 0, 480, 490 }) > 5000);
	sim = sim_reload(sim, scene("1h", "", SHELF "," TREE));
	assert_true(lying(sim) > 3 * own);
	assert_sound(sim);

	sim = change_scene(sim, scene("2m", "", SHELF));
	assert_int_equal(lying(sim), own);
	sim = change_scene(sim, scene("0s", "", SHELF));
	assert_int_equal(lying(sim), 0);
	sim_release(sim);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(it_is_what_snowfall_leaves),
		cmocka_unit_test(a_day_of_it_goes_on_without_a_jolt),
		cmocka_unit_test(it_comes_shaded_as_the_display_would_shade_it),
		cmocka_unit_test(a_player_keeps_none_of_it_in_the_stage),
		cmocka_unit_test(it_needs_flakes_that_land),
		cmocka_unit_test(a_reload_keeps_its_snow_and_another_scene_brings_its_own),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
