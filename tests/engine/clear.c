/* What is kept clear looks the same in every frame of a blizzard. */
#include <stdlib.h>

#include "engine/screen.h"

#define BLIZZARD                                                                                  \
	"snow = { flakes = 20000; size = (4, 60); wind = 200; depth = 400; head_start = \"3h\"; " \
	"};"                                                                                      \
	"objects = ({ fireworks = true; box = (0.4, 0.6, 0.2, 0.1); }, %s, { rain = 500; },"      \
	"{ rising = 100; }, { smoke = (0.5, 0.85); size = 150; },"                                \
	"{ rect = (0.3, 0.82, 0.4, 0.02); fill = \"red\"; depth = 200; });"

static const struct trial {
	const char *name, *object;
	int rotation;
	bool clear;
} trials[] = {
	{ "a QR code", "{ qr = \"snow\"; box = (0.3, 0.5, 0.4, 0.4); }", 0, true },
	{ "unless it says otherwise",
	  "{ qr = \"snow\"; box = (0.3, 0.5, 0.4, 0.4); clear = false; }", 0, false },
	{ "a plate", "{ rect = (0.3, 0.5, 0.4, 0.4); fill = \"#223344c0\"; clear = true; }", 90,
	  true },
	{ "an area", "{ rect = (0.3, 0.5, 0.4, 0.4); snow = \"none\"; clear = true; }", 180, true },
	{ "a moon", "{ moon = (0.5, 0.7); size = 700; clear = true; }", 270, true },
};

static int count_changes(const struct sim *sim, struct rect upright)
{
	struct view view = sim->world.stage->view;
	struct rect area = view_rect_to_buffer(view, upright);
	uint32_t *all = paint_afresh(sim, LAYER_ALL), *bare = paint_afresh(sim, LAYER_BACKDROP);
	int changes = 0;
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++)
			changes += all[y * view.width + x] != bare[y * view.width + x];
	free(all);
	free(bare);
	return changes;
}

static void test_blizzard(void **state)
{
	const struct trial *trial = *state;
	struct view view = { 200, 200, trial->rotation };
	struct sim *sim = sim_of(stage_of_text(view, BLIZZARD, trial->object), 1);
	for (int frame = 0; frame < 8; frame++) {
		run_ticks(sim, 20);
		assert_int_equal(count_changes(sim, (struct rect){ 64, 104, 72, 56 }) == 0,
				 trial->clear);
		assert_true(count_changes(sim, (struct rect){ 0, 100, 20, 50 }) > 500);
	}
	sim_release(sim);
}

static void hideouts_change_no_pixel(UNUSED void **state)
{
	struct view view = { 333, 217, 90 };
	struct stage *stage = stage_of_text(view, BLIZZARD,
					    "{ polygon = ((-1, 0), (0.9, 0.2), (0.5, 0.5), (0.8, "
					    "2)); fill = \"red\"; clear = true; }");
	struct sim *sim = sim_of(stage, 1);
	assert_true(stage->hideouts.count > 0);
	uint32_t *quick = paint_afresh(sim, LAYER_ALL);
	stage->hideouts.count = 0;
	uint32_t *plain = paint_afresh(sim, LAYER_ALL);
	assert_memory_equal(quick, plain, sizeof(*plain) * view.width * view.height);
	free(quick);
	free(plain);
	sim_release(sim);
}

int main(void)
{
	struct CMUnitTest tests[LENGTH(trials) + 1] = { [LENGTH(trials)] = cmocka_unit_test(
								hideouts_change_no_pixel) };
	for (size_t i = 0; i < LENGTH(trials); i++)
		tests[i] = (struct CMUnitTest){ trials[i].name, test_blizzard,
						.initial_state = (void *)&trials[i] };
	return cmocka_run_group_tests(tests, NULL, NULL);
}
