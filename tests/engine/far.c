/* Fireworks, shooting stars, auroras and crossings: what they pass behind, and that none flashes.
 */
#include <stdio.h>

#include "engine/screen.h"

#define CALM "sky = \"black\"; snow = { flakes = 0; };"
#define FRAMES "crossing = \"" SOURCE_ROOT "/tests/engine/frames.svg\"; frames = 3;"

enum { WIDTH = 192, HEIGHT = 108 };

/* Each pixel of `area` that has been unlike the first frame's in 12 seconds. */
static int count_touched(struct view view, const char *objects, struct rect upright)
{
	struct sim *sim = sim_of(stage_of_text(view, CALM "objects = (%s);", objects), 1);
	struct rect area = view_rect_to_buffer(view, upright);
	uint32_t *first = paint_afresh(sim, LAYER_ALL);
	bool touched[WIDTH * HEIGHT] = { 0 };
	int count = 0;
	for (int frame = 0; frame < 60; frame++) {
		run_ticks(sim, 9);
		uint32_t *pixels = paint_afresh(sim, LAYER_ALL);
		for (int y = area.y; y < area.y + area.height; y++)
			for (int at = y * view.width + area.x;
			     at < y * view.width + area.x + area.width; at++) {
				count += !touched[at] && pixels[at] != first[at];
				touched[at] |= pixels[at] != first[at];
			}
		free(pixels);
	}
	free(first);
	sim_release(sim);
	return count;
}

static void they_pass_behind_later_shapes_and_what_catches_snow(UNUSED void **state)
{
	static const char *const effects[] = {
		"{ fireworks = true; }",
		"{ shooting_stars = true; every = \"2s\"; size = 900; }",
		"{ aurora = true; }",
		"{ " FRAMES " behind = true; speed = 700; }",
	};
	const char *solid = "{ rect = (0.5, 0, 0.5, 1); fill = \"#333\"; }",
		   *art = "{ rect = (0.5, 0, 0.5, 1); fill = \"#333\"; snow = \"none\"; }";
	const struct rect left = { 0, 0, WIDTH / 2, HEIGHT },
			  right = { WIDTH / 2 + 1, 0, WIDTH / 2 - 1, HEIGHT };
	for (int i = 0; i < (int)LENGTH(effects); i++) {
		struct view view = { i % 2 ? HEIGHT : WIDTH, i % 2 ? WIDTH : HEIGHT, 90 * i };
		char objects[1024];
		snprintf(objects, sizeof(objects), "%s, %s", effects[i], art);
		assert_true(count_touched(view, objects, left) > 100);
		assert_int_equal(count_touched(view, objects, right), 0);
		snprintf(objects, sizeof(objects), "%s, %s", art, effects[i]);
		assert_true(count_touched(view, objects, right) > 100);
		snprintf(objects, sizeof(objects), "%s, %s", solid, effects[i]);
		assert_int_equal(count_touched(view, objects, right) > 0, i == 3);
	}
}

static void a_crossing_shows_its_frames_in_turn(UNUSED void **state)
{
	struct sim *sim = sim_of(stage_of_text((struct view){ WIDTH, HEIGHT, 0 }, CALM
					       "objects = ({ " FRAMES
					       " rate = 9; speed = 10; box = (0, 0, 1, 0.2); });"),
				 1);
	run_ticks(sim, 28 * TICKS_PER_SECOND + 2);
	for (int frame = 0; frame < 7; frame++, run_ticks(sim, 5)) {
		uint32_t *pixels = paint_afresh(sim, LAYER_ALL);
		assert_int_equal(pixels[10 * WIDTH + 10] & 0xffffff, 0xff0000 >> frame % 3 * 8);
		assert_int_equal(pixels[10 * WIDTH + 30] & 0xffffff, 0);
		free(pixels);
	}
	sim_release(sim);
}

/*
 * A flash is a rise and a fall in relative luminance, here of the mean over a ninth of the screen,
 * wherever that lies. Accessibility guidelines count one from a change of 0.1 over a quarter of
 * such an area, which is 0.025 of its mean. This counts from less than half that.
 */
enum { BLOCK_SIDE = 12, ACROSS = WIDTH / BLOCK_SIDE, DOWN = HEIGHT / BLOCK_SIDE, MOST_FLASHES = 3 };

struct flicker {
	float extreme;
	bool rising;
	int count, ticks[2 * MOST_FLASHES + 1]; /* of its last turns */
};

/* Returns false if it has turned too often within a second. */
static bool follow(struct flicker *flicker, float luminance, int tick)
{
	float onward =
		flicker->rising ? luminance - flicker->extreme : flicker->extreme - luminance;
	if (onward > 0 || onward < -0.01F)
		flicker->extreme = luminance;
	if (onward >= -0.01F)
		return true;
	flicker->rising = !flicker->rising;
	int ring = LENGTH(flicker->ticks);
	flicker->ticks[flicker->count++ % ring] = tick;
	return flicker->count < ring ||
	       tick - flicker->ticks[flicker->count % ring] >= TICKS_PER_SECOND;
}

static void sum_blocks(const uint32_t *pixels, float blocks[DOWN][ACROSS])
{
	for (int i = 0; i < WIDTH * HEIGHT; i++) {
		float red = pixels[i] >> 16 & 255, green = pixels[i] >> 8 & 255,
		      blue = pixels[i] & 255;
		blocks[i / WIDTH / BLOCK_SIDE][i % WIDTH / BLOCK_SIDE] +=
			(0.2126F * red * red + 0.7152F * green * green + 0.0722F * blue * blue) /
			(255 * 255 * BLOCK_SIDE * BLOCK_SIDE);
	}
}

/* Adds to `turns`. */
static bool flashes_too_often(const char *objects, int seconds, int *turns)
{
	static _Alignas(64) uint32_t pixels[WIDTH * HEIGHT];
	struct sim *sim = sim_of(
		stage_of_text((struct view){ WIDTH, HEIGHT, 0 }, CALM "objects = (%s);", objects),
		1);
	struct renderer *renderer = renderer_create(sim, NULL);
	struct flicker flickers[DOWN][ACROSS] = { 0 };
	bool calm = true;
	for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
		float blocks[DOWN][ACROSS] = { 0 };
		sim_tick(sim);
		renderer_paint_whole(renderer, 0, LAYER_ALL,
				     &(struct surface){ pixels, WIDTH * sizeof(*pixels), WIDTH,
							HEIGHT, .format = PIXEL_ARGB8888 });
		sum_blocks(pixels, blocks);
		for (int y = 0; y + 3 <= DOWN; y++)
			for (int x = 0; x + 5 <= ACROSS; x++) {
				float sum = 0;
				for (int i = 0; i < 15; i++)
					sum += blocks[y + i / 5][x + i % 5];
				calm &= follow(&flickers[y][x], sum / 15, tick);
			}
	}
	*turns = flickers[2][5].count;
	renderer_destroy(renderer);
	sim_release(sim);
	return !calm;
}

#define FASTEST(y)                                                                              \
	"{ fireworks = true; every = \"1s\"; size = 1000; colours = \"white\"; box = (0.45, " y \
	", 0.1, 0.1); }"

static void nothing_flashes_more_than_three_times_a_second(UNUSED void **state)
{
	int turns;
	assert_false(flashes_too_often(FASTEST("0.3") "," FASTEST("0.31") "," FASTEST("0.32"), 20,
				       &turns));
	assert_true(turns > 10);
	assert_false(flashes_too_often(
		"{ aurora = true; colours = \"white\"; }, "
		"{ shooting_stars = true; every = \"2s\"; size = 1000; }, "
		"{ rain = 300; }, { falling = 300; }, { rising = 300; shape = \"embers\"; }",
		10, &turns));
	/* The measure can fail. */
	assert_true(flashes_too_often("{ " FRAMES " rate = 15; speed = 2000; box = (0, 0, 1, 1); }",
				      10, &turns));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(they_pass_behind_later_shapes_and_what_catches_snow),
		cmocka_unit_test(a_crossing_shows_its_frames_in_turn),
		cmocka_unit_test(nothing_flashes_more_than_three_times_a_second),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
