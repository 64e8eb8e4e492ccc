/* Words that change or scroll, as they are drawn. */
#include <stdlib.h>
#include <string.h>

#include "engine/screen.h"

/* Stages are made at the beginning of 1970. */
#define VIEW ((struct view){ 480, 270, 0 })
#define BARE "sky = \"black\"; language = \"de\"; snow = { flakes = 0; }; "
#define TEXT(keys) BARE "objects = ({ box = (0.1, 0.3, 0.8, 0.4); size = 200; " keys " });"

enum { PIXELS = 480 * 270, DAY = 24 * 3600 };

static uint32_t *paint_at(struct sim *sim, int64_t second)
{
	sim->second = second;
	return paint_afresh(sim, LAYER_ALL);
}

/* Frees both. The least rectangle that holds every pixel in which they differ by over `margin`. */
static struct rect difference(uint32_t *a, uint32_t *b, int margin)
{
	struct rect area = { 0 };
	for (int i = 0; i < PIXELS; i++)
		if (abs((int)(a[i] & 255) - (b ? (int)(b[i] & 255) : 0)) > margin)
			area = rect_union(area,
					  (struct rect){ i % VIEW.width, i / VIEW.width, 1, 1 });
	free(a);
	free(b);
	return area;
}

/* Each must look just like another text, which shows the same digits for another reason. */
static void the_digits_are_right(UNUSED void **state)
{
	struct sim *clock = sim_of(stage_of_text(VIEW, TEXT("text = \"{time:seconds}\";")), 1);
	struct sim *countdown = sim_of(
		stage_of_text(
			VIEW,
			TEXT("text = \"{hours}:{minutes}:{seconds}\"; countdown = \"midnight\";")),
		1);
	for (int second = 10 * 3600; second <= 14 * 3600; second += second % 60 < 2 ? 1 : 1789) {
		assert_int_equal(
			difference(paint_at(clock, second), paint_at(countdown, DAY - second), 0)
				.width,
			0);
		assert_true(
			difference(paint_at(clock, second), paint_at(clock, second + 1), 99).width >
			0);
	}
	assert_in_range(difference(paint_at(clock, 61), paint_at(clock, 62), 0).width, 10, 40);
	assert_int_equal(difference(paint_at(clock, 5), paint_at(clock, DAY + 5), 0).width, 0);
	assert_int_equal(difference(paint_at(clock, 3 * DAY), NULL, 0).width, 0);
	assert_int_equal(stage_expiry(clock->world.stage), DAY);
	sim_release(clock);
	sim_release(countdown);
}

static void a_countdown_ends_in_words_like_any_others(UNUSED void **state)
{
#define GOLD "fill = (\"white\", \"#8080a0\"); outline = \"#404040\"; snow = \"none\";"
	struct sim *live =
		sim_of(stage_of_text(VIEW, TEXT(GOLD "text = \"{minutes}\"; "
						     "countdown = { to = \"1 January midnight\"; "
						     "today = \"Prosit\\nسعيد\"; };")),
		       1);
	struct sim *plain = sim_of(stage_of_text(VIEW, TEXT(GOLD "text = \"Prosit\\nسعيد\";")), 1);
	assert_true(difference(paint_at(live, DAY - 1), paint_at(plain, 0), 150).width > 0);
	assert_int_equal(difference(paint_at(live, DAY), paint_at(plain, 0), 150).width, 0);
	sim_release(live);
	sim_release(plain);
}

/* How far the picture moves to the right in a second, by the best match. */
static int shift_of(const char *words)
{
	struct sim *sim = sim_of(
		stage_of_text(VIEW, TEXT("text = \"%s\"; scroll = true; speed = 80;"), words), 1);
	uint32_t *before = paint_at(sim, 0);
	run_ticks(sim, TICKS_PER_SECOND);
	uint32_t *after = paint_at(sim, 0);
	int best = 0;
	for (int shift = -30, least = INT32_MAX; shift <= 30; shift++) {
		int sum = 0;
		for (int i = 30; i < PIXELS - 30; i++)
			sum += abs((int)(before[i] & 255) - (int)(after[i + shift] & 255));
		best = sum < least ? shift : best;
		least = imin(least, sum);
	}
	free(before);
	struct rect ink = difference(after, NULL, 16);
	assert_true(ink.x >= 48 && ink.x + ink.width <= 432 && ink.width > 200);
	sim_release(sim);
	return best;
}

static void words_scroll_the_way_they_are_read(UNUSED void **state)
{
	assert_int_equal(shift_of("Fresh bread\\nevery morning"), -20);
	assert_int_equal(shift_of("Hi"), -20);
	assert_int_equal(shift_of("خبز طازج كل صباح"), 20);
}

#define BUSY                                                                                    \
	"snow = { flakes = 500; }; objects = ({ aurora = true; },"                              \
	"{ text = \"{time:seconds}\"; box = (-0.1, -0.1, 0.7, 0.4); shadow = true; },"          \
	"{ text = \"{minutes} minutes {seconds} seconds\"; countdown = \"0:01\"; clear = true;" \
	"  box = (0.3, 0.1, 0.8, 0.4); outline = true; },"                                      \
	"{ text = \"It is {time} 🎄\"; scroll = true; speed = 700; box = (0, 0.85, 0.9, 0.2); });"

static void damage_equals_a_full_repaint(UNUSED void **state)
{
	for (int rotation = 0; rotation < 360; rotation += 90) {
		struct view view = { rotation ? 251 : 1100, 173, rotation };
		struct sim *sim = sim_of(stage_of_text(view, BUSY), 1);
		struct renderer *renderer = renderer_create(sim, NULL);
		struct screen *screen = screen_create(
			view, (struct layout){ 1 + rotation / 180, 2, PIXEL_ARGB8888 });
		for (int frame = 0; frame < 200; frame++) {
			sim->second = frame < 190 ? frame / 3 : 5 * DAY;
			run_ticks(sim, frame % 2);
			screen_paint(screen, renderer, frame % 2 ? 0 : 0.5F);
			assert_shows_afresh(screen, sim, frame % 2 ? 0 : 0.5F);
		}
		screen_destroy(screen);
		renderer_destroy(renderer);
		sim_release(sim);
	}
}

int main(void)
{
	setenv("TZ", "UTC0", true);
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_digits_are_right),
		cmocka_unit_test(a_countdown_ends_in_words_like_any_others),
		cmocka_unit_test(words_scroll_the_way_they_are_read),
		cmocka_unit_test(damage_equals_a_full_repaint),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
