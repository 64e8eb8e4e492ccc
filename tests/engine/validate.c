/* What a loader sends is either refused or harmless, and what an honest one sends is not refused.
 */
#include <math.h>
#include <string.h>

#include "base/random.h"
#include "engine/fixture.h"
#include "fuzz/stage.h"
#include "stage/validate.h"
#include "stage/words.h"

static void flipped_bits_are_refused_or_harmless(UNUSED void **state)
{
	struct rng rng = { 9 };
	int sound = 0, tries = 0;
	for (; sound < 150; tries++) {
		struct edit edit = { .photo = tries / STAGE_FIELD_WORDS, .reload = tries % 11 };
		edit.depth = rng_next(&rng);
		edit.steps[0] = tries;
		for (int i = 1; i < EDIT_STEPS; i++)
			edit.steps[i] = rng_next(&rng);
		edit.how = rng_below(&rng, 2) * 2;
		edit.value = rng_next(&rng);
		sound += stage_survives(&edit, 1);
	}
	assert_in_range(tries - sound, 50, 5000);
}

/* From `lying` to the sheets, the stage has nothing but spans. */
static void the_edited_stages_have_every_table(UNUSED void **state)
{
	const struct stage *a = stage_original(0), *b = stage_original(1);
	assert_true(a->snowline.count && a->front_tiles.count);
	for (size_t at = offsetof(struct stage, lying); at < offsetof(struct stage, debris);
	     at += sizeof(struct span))
		if (!((const struct span *)stage_at(a, at))->count &&
		    !((const struct span *)stage_at(b, at))->count)
			fail_msg("the span at %zu is empty: add to a scene in fuzz/stages", at);
}

#define FIRST(type, span) ((type *)stage_at(stage, stage->span.at))
#define REFUSED(field, value, part)                                      \
	do {                                                             \
		__typeof__(field) was = (field);                         \
		(field) = (value);                                       \
		assert_false(stage_validate(stage, SMALL, &problem));    \
		assert_non_null(strstr(problem.text, "(its " part ")")); \
		(field) = was;                                           \
	} while (0)

/* These would not crash it, but hang it or use up its memory. */
static void what_costs_too_much_is_refused(UNUSED void **state)
{
	struct problem problem;
	struct stage *stage = stage_of_text(SMALL, "snow = { flakes = 20; size = (190, 200); };");
	REFUSED(stage->view.width, 8192, "size");
	REFUSED(stage->melt, 1000, "weather");
	REFUSED(stage->wind, NAN, "weather");
	REFUSED(stage->head_start, UINT32_MAX, "weather");
	REFUSED(FIRST(struct flake_kind, flake_kinds)->count, INT32_MAX, "flakes");
	REFUSED(FIRST(struct flake_kind, flake_kinds)->count, 150000, "flakes");
	REFUSED(FIRST(struct flake_kind, flake_kinds)->speed[0], 0, "flakes");
	REFUSED(FIRST(uint8_t, cells)[7], CELL_LYING, "zones");
	REFUSED(stage->backdrop_lines.count, 60 * 540 + 1, "backdrop");
	assert_true(stage_validate(stage, SMALL, &problem));
	stage_destroy(stage);
	stage = stage_of_text(SMALL, "objects = ({ rain = 5; });");
	REFUSED(stage->lulls, 1, "weather");
	REFUSED(stage->veils.count, 1, "effects");
	REFUSED(FIRST(struct effect, effects)->veil, 1, "effects");
	REFUSED(FIRST(struct effect, effects)->looks, 0, "effects");
	REFUSED(FIRST(struct effect, effects)->speed[1], NAN, "effects");
	REFUSED(FIRST(struct effect, effects)->capacity, 40000, "effects");
	stage_destroy(stage);
	stage = stage_of_text(SMALL, "snow = { head_start = \"1m\"; };");
	REFUSED(FIRST(struct lying, lying)[1], *FIRST(struct lying, lying), "head start");
	assert_int_equal(stage->header.size - stage->tail, stage->cells.at);
	REFUSED(stage->tail, stage->header.size, "geometry");
	REFUSED(stage->tail, stage->header.size - stage->backdrop_tiles.at, "backdrop");
	REFUSED(stage->litter.pixels, stage->room.at, "fallen snow");
	stage_destroy(stage);
	stage = stage_of_text(SMALL, "objects = ({ text = \"{time}\"; box = (0, 0, 1, 1); });");
	REFUSED(FIRST(struct live_text, live_texts)->spells.count, 0, "words");
	REFUSED(FIRST(struct live_text, live_texts)->sprites.count, 9, "words");
	REFUSED(FIRST(struct live_text, live_texts)->rows.count, 0, "words");
	REFUSED(FIRST(struct live_text, live_texts)->speed, NAN, "words");
	stage_destroy(stage);
}

/* stage_of_text() validates. */
static void scenes_at_the_limits_are_sound(UNUSED void **state)
{
	static const char *const scenes[] = {
		"snow = { flakes = 200000; size = (17, 17); speed = (1, 1); wind = -1000; };",
		"snow = { flakes = 1500; size = (200, 200); speed = (2000, 2000); melt = 60; };",
		"snow = { flakes = 200000; size = (17, 17); pictures = (\"" SOURCE_ROOT
		"/scenes/autumn/leaf-oak.svg\"); };",
		"snow = { flakes = 1500; size = (200, 200); pictures = (\"" SOURCE_ROOT
		"/scenes/autumn/leaf-oak.svg\"); };",
		"objects = ({ rain = 2000; size = 100; speed = 2000; }, { rising = 2000; speed = "
		"1; },"
		"{ falling = 100; size = (1, 200); speed = 2000; box = (-1, -1, 3, 3); });",
		"objects = ({ fireworks = true; every = \"1s\"; size = 1000; colours = \"red\"; },"
		"{ shooting_stars = true; size = 50; }, { aurora = true; box = (0, 0, 1, 0.001); "
		"});",
		"canvas = (1, 32); fit = \"cover\"; snow = { depth = 500; };",
		"canvas = (100000, 100000); snow = { settle = false; };",
	};
	static const struct view views[] = { { 32, 32, 0 }, { 1024, 32, 270 }, { 1920, 1080, 0 } };
	for (size_t i = 0; i < LENGTH(scenes); i++)
		for (size_t v = 0; v < LENGTH(views); v++)
			stage_destroy(stage_of_text(views[v], "%s", scenes[i]));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(flipped_bits_are_refused_or_harmless),
		cmocka_unit_test(the_edited_stages_have_every_table),
		cmocka_unit_test(what_costs_too_much_is_refused),
		cmocka_unit_test(scenes_at_the_limits_are_sound),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
