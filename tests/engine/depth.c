/* What is in front of what, what gets snow, and how deep. A cell is a pixel here. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "engine/fixture.h"
#include "player/player.h"

#define SCENE "canvas = (960, 540); snow = { head_start = \"%s\"; %s }; objects = (%s);"
#define LOGO "\"" SOURCE_ROOT "/scenes/greeting/logo.svg\""
#define HILL "{ line = ((0, 280), (960, 280)); },"
#define HEDGE "{ rect = (0, 240, 960, 100); snow = \"soft\"; chance = 0.02; },"

static uint32_t *picture_of(struct view view, const char *objects, unsigned layer)
{
	struct player *player = player_create(stage_of_text(view, SCENE, "2h", "", objects), 1);
	uint32_t *pixels = player_snapshot(player, layer);
	player_destroy(player);
	return pixels;
}

static void earlier_snow_never_covers_what_is_painted_in_front(UNUSED void **state)
{
#define BOX "box = (200, 230, 400, 100); fill = \"#f0f\";"
	static const char *const scenes[] = {
		HILL "{ text = \"12 days to go\"; snow = \"none\";" BOX "}",
		HEDGE "{ text = \"12 days to go\"; snow = \"none\";" BOX "}",
		HILL "{ picture = " LOGO "; snow = \"none\";" BOX "}",
		HEDGE "{ rect = (300, 200, 200, 200); fill = \"#f0f\"; snow = \"none\"; }",
		HILL "{ rect = (300, 100, 200, 300); fill = \"#f0f\"; }",
		HILL "{ rect = (300, 100, 200, 300); fill = \"#f0f\"; snow = \"soft\"; }",
		("{ text = \"Open daily\"; snow = \"none\"; fill = \"#f0f\";"
		 "box = (200, 490, 400, 50); }"),
	};
	for (size_t i = 0; i < LENGTH(scenes); i++) {
		struct view view = i % 2 ? SMALL : (struct view){ 540, 960, 90 };
		uint32_t *backdrop = picture_of(view, scenes[i], LAYER_BACKDROP);
		uint32_t *fallen = picture_of(view, scenes[i], LAYER_FALLEN);
		int painted = 0, snowy = 0;
		/* From beneath the objects' own snow. */
		for (int at = (i == 5 ? 270 : 130) * 960; at < 540 * 960; at++) {
			painted += backdrop[at] == 0xffff00ff;
			snowy += fallen[at] >> 24 == 255;
			if (backdrop[at] == 0xffff00ff && fallen[at])
				fail_msg("scene %zu has snow at (%d, %d)", i, at % 960, at / 960);
		}
		assert_true(painted > 500 && snowy > 4000);
		free(backdrop);
		free(fallen);
	}
}

static void later_snow_covers_what_is_painted_behind(UNUSED void **state)
{
	uint32_t *fallen =
		picture_of(SMALL,
			   HILL "{ rect = (300, 100, 200, 300); fill = \"red\"; snow = \"none\"; },"
				"{ rect = (350, 272, 100, 5); }",
			   LAYER_FALLEN);
	assert_int_equal(fallen[270 * 960 + 400] >> 24, 255);
	assert_int_equal(fallen[275 * 960 + 320], 0);
	free(fallen);
}

static struct sim *snowed(const char *time, const char *snow, const char *objects)
{
	return sim_of(stage_of_text(SMALL, SCENE, time, snow, objects), 1);
}

static void a_cap_does_not_run_on_between_the_letters(UNUSED void **state)
{
	struct sim *sim =
		snowed("2h", "", HILL "{ text = \"12 days to go\"; snow = \"none\";" BOX "}");
	assert_int_equal(grains_in(sim->world.pile, (struct rect){ 260, 0, 280, 540 }), 0);
	assert_true(grains_in(sim->world.pile, (struct rect){ 700, 0, 100, 540 }) > 5000);
	sim_release(sim);
}

static int flakes_in(const struct sim *sim, struct rect area)
{
	int count = 0;
	for (int i = 0; i < sim->flakes->count; i++)
		count += rect_intersect(area, (struct rect){ (int)sim->flakes->x[i],
							     (int)sim->flakes->y[i], 1, 1 })
				 .width;
	return count;
}

static void marked_zones_all_get_snow_and_leave_the_snowfall_even(UNUSED void **state)
{
	char path[] = "/tmp/snowpane-test-XXXXXX.svg", masks[256];
	int fd = mkstemps(path, 4);
	dprintf(fd, "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 960 540'>"
		    "<path id='a' d='M200 100h560v8H200z'/><path id='b' d='M200 "
		    "112h560v188H200z'/></svg>");
	close(fd);
	snprintf(masks, sizeof(masks),
		 "{ mask = \"%s\"; element = \"a\"; }, { mask = \"%s\"; element = \"b\"; snow = "
		 "\"soft\"; }",
		 path, path);
	const char *const scenes[] = {
		masks,
		"{ rect = (200, 100, 560, 8); }, { rect = (200, 112, 560, 188); snow = \"soft\"; }",
		"{ picture = " LOGO "; snow = \"none\"; }, { rect = (200, 100, 560, 8); }, { rect "
		"= (200, 290, 560, 8); }",
	};
	for (size_t i = 0; i < LENGTH(scenes); i++) {
		struct sim *sim = snowed("0s", "", scenes[i]);
		double above = 0, beneath = 0;
		for (int round = 0; round < 20; round++) {
			above += flakes_in(sim, (struct rect){ 300, 0, 400, 80 });
			beneath += flakes_in(sim, (struct rect){ 300, 400, 400, 80 });
			run_ticks(sim, MINUTE / 10);
		}
		assert_float_equal(beneath / above, 1, 0.1);
		for (int x = 220; x < 740; x += 40) {
			assert_true(grains_in(sim->world.pile, (struct rect){ x, 250, 40, 50 }) >
				    100);
			assert_true(grains_in(sim->world.pile, (struct rect){ x, 500, 40, 40 }) >
				    500);
		}
		assert_sound(sim);
		sim_release(sim);
	}
	unlink(path);
}

/* In cells, of the snow on the bottom edge. */
static float ground_at(const struct sim *sim, int x)
{
	struct column column;
	assert_true(pile_find_column(sim->world.pile, x, 539, 0, &column));
	return (float)column.grains / CELL_FULL;
}

static void deep_snow_slopes_down_to_what_is_in_its_way(UNUSED void **state)
{
	struct sim *sim = snowed("24h", "depth = 300; melt = 0; passing = 0.5;",
				 "{ rect = (190, 460, 190, 16); }, { rect = (660, 490, 90, 50); }");
	for (int x = 0; x + 5 < 660; x++)
		assert_float_equal(ground_at(sim, x), ground_at(sim, x + 5), 5);
	assert_true(ground_at(sim, 0) > 50 && ground_at(sim, 280) > 10);
	assert_true(ground_at(sim, 659) < 60 && ground_at(sim, 750) < 60);
	sim_release(sim);
}

static void small_words_leave_no_comb_in_the_snow_beneath(UNUSED void **state)
{
	struct sim *sim = snowed("2h", "",
				 "{ text = \"Open every day until Christmas, 9 to 5\"; box = (100, "
				 "490, 480, 22); }");
	for (int x = 100; x < 580; x++)
		assert_float_equal(ground_at(sim, x),
				   (ground_at(sim, x - 3) + ground_at(sim, x + 3)) / 2, 0.7);
	assert_true(ground_at(sim, 300) > 4);
	sim_release(sim);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(earlier_snow_never_covers_what_is_painted_in_front),
		cmocka_unit_test(later_snow_covers_what_is_painted_behind),
		cmocka_unit_test(a_cap_does_not_run_on_between_the_letters),
		cmocka_unit_test(marked_zones_all_get_snow_and_leave_the_snowfall_even),
		cmocka_unit_test(deep_snow_slopes_down_to_what_is_in_its_way),
		cmocka_unit_test(small_words_leave_no_comb_in_the_snow_beneath),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
