/* Snow that lies flat: it thickens, is brushed away, comes back, and is drawn only where it
 * changes. */
#include <string.h>

#include "engine/screen.h"

#define STREET "background = \"" SOURCE_ROOT "/tests/engine/street.svg\";"
#define YARD                                                \
	"sky = \"#203048\"; snow = { ground = false; %s };" \
	"objects = ({ rect = (0, 0.5, 1, 0.5); fill = \"#504840\"; snow = \"blanket\"; } %s);"

static const struct view view = { 480, 270, 0 };
static const struct rect yard = { 40, 170, 400, 80 }, swept = { 200, 197, 80, 6 };

static struct sim *yard_with(const char *snow, const char *objects)
{
	return sim_of(stage_of_text(view, YARD, snow, objects), 1);
}

static int green_in(const struct sim *sim, struct rect area)
{
	uint32_t *pixels = paint_afresh(sim, LAYER_BACKDROP);
	int sum = 0;
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++)
			sum += (int)(pixels[y * view.width + x] >> 8 & 255);
	free(pixels);
	return sum / (area.width * area.height);
}

static void sweep(struct sim *sim)
{
	sim_stroke(sim, (struct stroke){ { 380, 400 }, { 580, 400 }, true });
	sim_tick(sim);
}

static void it_thickens_from_a_dusting_to_a_cover(UNUSED void **state)
{
	struct sim *sim = yard_with("", "");
	assert_in_range(green_in(sim, yard), 0x47, 0x49);
	run_ticks(sim, 3 * MINUTE / 2);
	int dusted = green_in(sim, yard);
	run_ticks(sim, 4 * MINUTE);
	int covered = green_in(sim, yard);
	assert_in_range(covered, 120, 230);
	assert_in_range(dusted, 0x48 + 8, covered - 15);
	assert_in_range(green_in(sim, (struct rect){ 0, 0, 480, 120 }), 0x2f, 0x30);

	struct sim *early = yard_with("head_start = \"330s\";", "");
	assert_in_range(green_in(early, yard), covered - 4, covered + 4);
	sim_release(early);
	sim_release(sim);
}

static void it_needs_snowfall_and_melts(UNUSED void **state)
{
	struct sim *sim = yard_with("flakes = 0; head_start = \"1h\";", "");
	assert_in_range(green_in(sim, yard), 0x47, 0x49);
	sim_release(sim);
	sim = yard_with("head_start = \"1h\";", "");
	sim = sim_reload(sim, stage_of_text(view, YARD, "flakes = 0; melt = 60;", ""));
	assert_true(green_in(sim, yard) > 120);
	run_ticks(sim, 8 * MINUTE);
	assert_in_range(green_in(sim, yard), 0x47, 0x4c);
	sim_release(sim);
}

static void a_swept_path_survives_a_reload_and_fills_in(UNUSED void **state)
{
	struct sim *sim = yard_with("head_start = \"1h\";", "");
	int covered = green_in(sim, swept);
	sweep(sim);
	assert_true(sim->world.debris->count > 10);
	assert_sound(sim);
	sim = sim_reload(sim, stage_of_text(view, YARD, "head_start = \"1h\"; wind = 9;", ""));
	assert_in_range(green_in(sim, swept), 0x47, 0x49);
	assert_true(green_in(sim, (struct rect){ 200, 230, 80, 20 }) > 120);
	run_ticks(sim, 5 * MINUTE);
	assert_in_range(green_in(sim, swept), covered - 8, covered);
	sim_clear(sim);
	assert_in_range(green_in(sim, yard), 0x47, 0x49);
	sim_release(sim);
}

static void what_stands_before_it_stays_clear(UNUSED void **state)
{
	struct sim *sim = yard_with(
		"head_start = \"1h\";",
		", { rect = (0.4, 0.7, 0.2, 0.1); fill = \"#008000\"; snow = \"none\"; }");
	assert_int_equal(green_in(sim, swept), 0x80);
	sim_clear(sim);
	assert_int_equal(green_in(sim, swept), 0x80);
	sim_release(sim);
}

static void damage_equals_a_full_repaint(UNUSED void **state)
{
	static const struct view views[] = {
		{ 320, 180, 0 }, { 251, 173, 90 }, { 250, 150, 180 }, { 130, 202, 270 }
	};
	for (size_t i = 0; i < LENGTH(views); i++) {
		struct sim *sim =
			sim_of(stage_of_text(views[i], STREET
					     "winter = true; snow = { head_start = \"1m\"; };"
					     "objects = ({ crossing = \"" SOURCE_ROOT
					     "/scenes/village/sleigh.svg\";"
					     "box = (0, -0.05, 1, 0.4); speed = 900; });"),
			       i);
		struct renderer *renderer = renderer_create(sim, NULL);
		struct screen *screen =
			screen_create(views[i], (struct layout){ 1 + i % 2, 2, PIXEL_ARGB8888 });
		for (int frame = 0; frame < 150; frame++) {
			if (frame % 50 == 20)
				sweep(sim);
			if (frame == 130)
				sim_clear(sim);
			run_ticks(sim, 4);
			screen_paint(screen, renderer, 0);
			assert_shows(screen, renderer, 0);
			if (frame % 7 == 0)
				assert_shows_afresh(screen, sim, 0);
		}
		screen_destroy(screen);
		renderer_destroy(renderer);
		sim_release(sim);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(it_thickens_from_a_dusting_to_a_cover),
		cmocka_unit_test(it_needs_snowfall_and_melts),
		cmocka_unit_test(a_swept_path_survives_a_reload_and_fills_in),
		cmocka_unit_test(what_stands_before_it_stays_clear),
		cmocka_unit_test(damage_equals_a_full_repaint),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
