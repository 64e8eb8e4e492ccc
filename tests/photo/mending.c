/* The steps that mend what the network is unsure of. Its odds are set by hand. */
#include <string.h>

#include "base/random.h"
#include "photo/survey.h"
#include "street.h"
#include "test.h"

enum { CREAM = 0xd8c8a0 };

static cairo_t *wall_create(void)
{
	cairo_t *cr = sketch_create(WIDTH, HEIGHT);
	sketch_box(cr, CREAM, 0, 0, WIDTH, HEIGHT);
	return cr;
}

/* Nothing is marked, and all has those odds of being a wall, or else the other kind. */
static struct survey survey_of(cairo_t *cr, float wall, enum guess_kind other)
{
	struct photo_pixels photo = sketch_pixels(cr);
	struct survey survey = { .map = map_of(cr) };
	look_init(&survey.look, &photo);
	lines_init(&survey.lines, &survey.look);
	guess_init(&survey.guess, &survey.look);
	survey.map->horizon = KERB;
	survey.map->ledge_count = 0;
	for (int at = 0; at < WIDTH * HEIGHT; at++) {
		map_mark(survey.map, at, PHOTO_BARE, wall);
		survey.map->clear[at] = 0;
		survey.guess.kinds[GUESS_WALL][at] = wall;
		survey.guess.kinds[other][at] = 1 - wall;
		survey.guess.lettered[at] = 0;
	}
	return survey;
}

/* The network is sure of one kind where the photo is darker than `light`, and of another elsewhere.
 */
static struct survey surfaces_of(cairo_t *cr, enum guess_kind dark, float light,
				 enum guess_kind pale)
{
	struct survey survey = survey_of(cr, 0, GUESS_GROUND);
	for (int at = 0; at < WIDTH * HEIGHT; at++) {
		for (unsigned kind = 0; kind < GUESS_INDOORS; kind++)
			survey.guess.kinds[kind][at] =
				kind == (survey.look.light[at] < light ? dark : pale);
		survey.guess.faces_up[at] = 0;
	}
	survey_surfaces(&survey);
	return survey;
}

static void survey_end(struct survey *survey, cairo_t *cr)
{
	guess_finish(&survey->guess);
	lines_finish(&survey->lines);
	look_finish(&survey->look);
	photo_map_destroy(survey->map);
	cairo_destroy(cr);
}

static void a_dark_slot_is_a_window_if_it_has_a_neighbour(UNUSED void **state)
{
	static const int columns[] = { 100, 116, 300 };
	cairo_t *cr = wall_create();
	for (size_t i = 0; i < LENGTH(columns); i++)
		sketch_box(cr, 0x343a40, columns[i], 100, 4, 14);
	struct survey survey = survey_of(cr, 0.8F, GUESS_WINDOW);
	survey_slots(&survey);
	for (size_t i = 0; i < LENGTH(columns); i++)
		assert_float_equal(map_share(survey.map, PHOTO_WINDOW, columns[i], 100, 4, 14),
				   i < 2, 0.01);
	assert_float_equal(map_share(survey.map, PHOTO_WINDOW, 106, 100, 8, 14), 0, 0);
	survey_end(&survey, cr);
}

static void what_is_in_doubt_under_a_roofline_is_a_wall(UNUSED void **state)
{
	cairo_t *cr = wall_create();
	struct survey survey = survey_of(cr, 0.5F, GUESS_SKY);
	struct photo_map *map = survey.map;
	for (int at = 0; at < 80 * WIDTH; at++)
		map_mark(map, at, PHOTO_SKY, 0.7F);
	map_trace_skyline(map);
	map->ledges = g_renew(struct photo_ledge, map->ledges, 1);
	map->ledges[map->ledge_count++] = (struct photo_ledge){ 100, 60, 200, 60, 0.5F, 0.8F };
	survey_pale_walls(&survey);
	assert_in_range(map->skyline[150], 60, 62);
	assert_in_range(map->confidence[100 * WIDTH + 150], 230, 255);
	assert_int_equal(map->skyline[300], 80);
	assert_int_equal(map->confidence[100 * WIDTH + 300], 127);
	survey_end(&survey, cr);
}

static void a_scrap_of_sky_under_a_roof_is_a_white_wall(UNUSED void **state)
{
	cairo_t *cr = wall_create();
	sketch_box(cr, 0xf0f0f0, 200, 150, 12, 10);
	struct survey survey = survey_of(cr, 0.1F, GUESS_ROOF);
	for (int i = 0; i < 120; i++)
		map_mark(survey.map, (150 + i / 12) * WIDTH + 200 + i % 12, PHOTO_SKY, 0.7F);
	survey_sky(&survey);
	assert_float_equal(map_share(survey.map, PHOTO_SKY, 200, 150, 12, 10), 0, 0);
	survey_end(&survey, cr);
}

static void doubt_within_a_wall_is_wall_unless_it_joins_the_sky(UNUSED void **state)
{
	cairo_t *cr = wall_create();
	struct survey survey = survey_of(cr, 0.5F, GUESS_SKY);
	struct photo_map *map = survey.map;
	for (int at = 0; at < WIDTH * HEIGHT; at++) {
		int x = at % WIDTH, y = at / WIDTH;
		bool doubt = y < 120 && (abs(x - 100) < 9 || (abs(x - 300) < 9 && y > 100));
		map->shows[at] = y < 40 || doubt ? GUESS_SKY : GUESS_WALL;
		map_mark(map, at, y < 40 ? PHOTO_SKY : PHOTO_BARE, doubt ? 0.5F : 1);
	}
	map_trace_skyline(map);
	survey_pale_walls(&survey);
	assert_int_equal(map->shows[110 * WIDTH + 100], GUESS_SKY);
	assert_int_equal(map->shows[110 * WIDTH + 300], GUESS_WALL);
	assert_in_range(map->confidence[110 * WIDTH + 300], 230, 255);
	survey_end(&survey, cr);
}

static void a_drain_is_snowed_over_and_a_post_is_not(UNUSED void **state)
{
	cairo_t *cr = wall_create();
	sketch_box(cr, 0x080808, 150, 362, 30, 6);
	sketch_box(cr, 0x080808, 300, 320, 6, 44);
	struct survey survey = surfaces_of(cr, GUESS_THING, 50, GUESS_GROUND);
	assert_float_equal(map_share(survey.map, PHOTO_GROUND, 150, 362, 30, 6), 1, 0);
	assert_float_equal(map_share(survey.map, PHOTO_GROUND, 300, 320, 6, 44), 0, 0);
	survey_end(&survey, cr);
}

static void a_cone_is_buried_and_a_child_in_orange_is_not(UNUSED void **state)
{
	cairo_t *cr = wall_create();
	for (int half = 0; half < 11; half++)
		sketch_box(cr, 0xf05010, 150 - half, 345 + 3 * half, 2 + 2 * half, 3);
	sketch_box(cr, 0xf05010, 300, 345, 14, 32);
	struct survey survey = surfaces_of(cr, GUESS_PERSON, 150, GUESS_GROUND);
	assert_float_equal(map_share(survey.map, PHOTO_GROUND, 140, 345, 22, 32), 1, 0);
	assert_float_equal(map_share(survey.map, PHOTO_GROUND, 300, 345, 14, 32), 0, 0);
	survey_end(&survey, cr);
}

static void a_scrap_of_ground_among_people_is_none(UNUSED void **state)
{
	for (int people = 0; people < 2; people++) {
		cairo_t *cr = wall_create();
		sketch_box(cr, 0xffffff, 240, 330, 30, 54);
		struct survey survey =
			surfaces_of(cr, people ? GUESS_PERSON : GUESS_WALL, 240, GUESS_GROUND);
		assert_float_equal(map_share(survey.map, PHOTO_GROUND, 245, 335, 20, 40), !people,
				   0);
		survey_end(&survey, cr);
	}
}

struct bystander {
	enum guess_kind kind;
	int x, width, foot;
	bool named;
	int clutter;
};

static void only_what_is_near_and_to_the_side_is_clutter(UNUSED void **state)
{
	enum { EYES = 200 };
	static const struct bystander all[] = {
		{ GUESS_PERSON, 440, 50, HEIGHT, false, 255 },
		{ GUESS_PERSON, 440, 50, 340, false, 0 },
		{ GUESS_PERSON, 230, 50, HEIGHT, false, 0 },
		{ GUESS_CAR, 0, 150, 340, false, 255 },
		{ GUESS_CAR, 0, 150, 340, true, 0 },
		{ GUESS_CAR, 0, 150, 245, false, 0 },
		{ GUESS_THING, 0, 150, 340, false, 0 },
	};
	cairo_t *cr = wall_create();
	struct survey survey = survey_of(cr, 1, GUESS_SKY);
	struct photo_map *map = survey.map;
	map->horizon = EYES;
	for (const struct bystander *one = all; one < all + LENGTH(all); one++) {
		for (int at = 0; at < WIDTH * HEIGHT; at++) {
			int x = at % WIDTH - one->x, y = at / WIDTH;
			bool within = x >= 0 && x < one->width && y >= EYES && y < one->foot;
			map->shows[at] = within ? one->kind : GUESS_WALL;
			map->clear[at] = within && one->named && y > 250 && y < 275 ? 255 : 0;
			map->clutter[at] = 0;
		}
		survey_clutter(&survey);
		assert_int_equal(map->clutter[230 * WIDTH + one->x + 20], one->clutter);
	}
	survey_end(&survey, cr);
}

static void brown_leaves_beside_a_tree_are_foliage_and_grey_rubble_is_not(UNUSED void **state)
{
	for (int brown = 0; brown < 2; brown++) {
		cairo_t *cr = wall_create();
		struct rng rng = { 1 };
		sketch_box(cr, 0x000000, 100, 60, 60, 100);
		for (int i = 0; i < 1500; i++)
			sketch_disc(cr, (brown ? 0x785018 : 0x585858) * (1 + i % 2),
				    rng_range(&rng, 163, 220), rng_range(&rng, 60, 160), 1.6);
		struct survey survey = surfaces_of(cr, GUESS_PLANT, 20, GUESS_WALL);
		double share = map_share(survey.map, PHOTO_FOLIAGE, 166, 80, 6, 60);
		assert_true(brown ? share > 0.5 : share == 0);
		survey_end(&survey, cr);
	}
}

static void a_night_sky_stops_at_trees_that_are_as_dark(UNUSED void **state)
{
	cairo_t *cr = sketch_create(WIDTH, HEIGHT);
	sketch_box(cr, 0x101418, 0, 0, WIDTH, HEIGHT);
	sketch_box(cr, 0x101420, 0, 0, WIDTH, 60);
	struct survey survey = survey_of(cr, 0, GUESS_PLANT);
	for (int at = 0; at < WIDTH * HEIGHT; at++) {
		bool sky = at < 60 * WIDTH;
		for (unsigned kind = 0; kind < GUESS_INDOORS; kind++)
			survey.guess.kinds[kind][at] = kind == (sky ? GUESS_SKY : GUESS_PLANT);
		map_mark(survey.map, at, sky ? PHOTO_SKY : PHOTO_FOLIAGE, 1);
	}
	survey_sky(&survey);
	assert_float_equal(map_share(survey.map, PHOTO_SKY, 0, 70, WIDTH, 100), 0, 0);
	survey_end(&survey, cr);
}

static void a_car_before_a_shop_has_its_snow_on_the_roof(UNUSED void **state)
{
	enum { ROOF = 280, DOORS = 294, WHEELS = 340 };
	cairo_t *cr = wall_create();
	sketch_box(cr, 0x203028, 150, ROOF, 120, WHEELS - ROOF);
	struct survey survey = survey_of(cr, 0, GUESS_SHOP);
	g_autofree float *odds = plane_create(&survey.look), *tops = plane_create(&survey.look);
	for (int at = 0; at < WIDTH * HEIGHT; at++) {
		odds[at] = survey.look.light[at] > 100 ? 0 : at < DOORS * WIDTH ? 0.2F : 0.9F;
		survey.guess.kinds[GUESS_PERSON][at] = 0;
	}
	survey_cars(&survey, odds, tops);
	assert_float_equal(tops[(ROOF + 2) * WIDTH + 200], 1, 0.01);
	assert_float_equal(tops[(DOORS + 2) * WIDTH + 200], 0, 0.01);
	survey_end(&survey, cr);
}

static void there_is_no_sky_under_a_level_shore_but_there_is_beside_a_hill(UNUSED void **state)
{
	for (int hill = 0; hill < 2; hill++) {
		cairo_t *cr = wall_create();
		struct survey survey = survey_of(cr, 0, GUESS_SKY);
		for (int at = 0; at < WIDTH * HEIGHT; at++) {
			int x = at % WIDTH, top = hill ? 150 + x / 3 : x < 300 ? 150 : 250 + x / 8;
			map_mark(survey.map, at, at / WIDTH < top ? PHOTO_SKY : PHOTO_GROUND, 1);
		}
		survey_water(&survey);
		assert_float_equal(map_share(survey.map, PHOTO_SKY, 320, 160, 150, 80), hill, 0);
		assert_float_equal(map_share(survey.map, PHOTO_SKY, 0, 0, WIDTH, 140), 1, 0);
		survey_end(&survey, cr);
	}
}

static void what_may_be_trees_against_the_sky_is_no_name(UNUSED void **state)
{
	for (int trees = 0; trees < 2; trees++) {
		cairo_t *cr = street_create(0x80b0f0, CREAM, 0x707070);
		struct survey survey = survey_of(cr, 0.3F, GUESS_SKY);
		for (int at = 0; at < WIDTH * HEIGHT; at++)
			survey.guess.kinds[GUESS_PLANT][at] = 0.3F * trees;
		survey_lettering(&survey);
		assert_int_equal(memchr(survey.map->clear, 255, WIDTH * HEIGHT) == NULL, trees);
		survey_end(&survey, cr);
	}
}

static void a_pane_beside_lettering_is_a_letter(UNUSED void **state)
{
	for (int lettered = 0; lettered < 2; lettered++) {
		cairo_t *cr = wall_create();
		sketch_box(cr, 0x303030, 200, 100, 12, 16);
		struct survey survey = survey_of(cr, 1, GUESS_WINDOW);
		g_autofree float *strokes = survey.strokes = plane_create(&survey.look);
		for (int at = 0; at < WIDTH * HEIGHT; at++) {
			survey.guess.kinds[GUESS_WINDOW][at] = survey.look.light[at] < 100;
			survey.guess.kinds[GUESS_THING][at] = survey.guess.kinds[GUESS_SKY][at] = 0;
			survey.map->shows[at] = GUESS_WALL;
			strokes[at] = 0.5F * (at % WIDTH > 216);
			survey.guess.lettered[at] = 0.5F * lettered * strokes[at];
		}
		survey_windows(&survey);
		assert_int_equal(survey.map->surface[108 * WIDTH + 206] == PHOTO_WINDOW, !lettered);
		survey_end(&survey, cr);
	}
}

/* The network takes a margin of road for part of a post, and a stretch of it for a wall. */
static void ground_goes_on_up_to_what_stands_on_it(UNUSED void **state)
{
	cairo_t *cr = wall_create();
	sketch_box(cr, 0x303030, 300, 300, 10, 70);
	struct survey survey = survey_of(cr, 0, GUESS_THING);
	survey.map->horizon = 200;
	for (int at = 0; at < WIDTH * HEIGHT; at++) {
		int x = at % WIDTH, y = at / WIDTH;
		bool post = abs(x - 305) < 15 && y >= 300 && y < 370;
		bool paving = x < 120 && y >= 340 && y < 370;
		for (unsigned kind = 0; kind < GUESS_INDOORS; kind++)
			survey.guess.kinds[kind][at] = kind == (post ? GUESS_THING : GUESS_WALL);
		if (y >= 280 && !post && !paving)
			map_mark(survey.map, at, PHOTO_GROUND, 1);
	}
	survey_ground(&survey);
	assert_float_equal(map_share(survey.map, PHOTO_GROUND, 290, 310, 8, 50), 1, 0);
	assert_float_equal(map_share(survey.map, PHOTO_GROUND, 301, 310, 8, 50), 0, 0);
	assert_float_equal(map_share(survey.map, PHOTO_GROUND, 0, 340, 120, 30), 1, 0);
	assert_float_equal(map_share(survey.map, PHOTO_GROUND, 0, 200, WIDTH, 78), 0, 0);
	survey_end(&survey, cr);
}

static void what_is_darker_than_a_white_sky_and_under_a_roofline_is_a_gable(UNUSED void **state)
{
	for (int shaded = 0; shaded < 2; shaded++) {
		cairo_t *cr = wall_create();
		sketch_box(cr, 0xfcfcfc, 0, 0, WIDTH, 100);
		sketch_box(cr, 0x303030, 0, 100, WIDTH, 100);
		sketch_box(cr, shaded ? 0xb0bcd0 : 0xfcfcfc, 100, 106, 60, 50);
		struct survey survey = survey_of(cr, 0.13F, GUESS_SKY);
		for (int at = 0; at < WIDTH * HEIGHT; at++) {
			survey.guess.kinds[GUESS_ROOF][at] = 0;
			if (at < 200 * WIDTH && survey.look.light[at] > 150)
				map_mark(survey.map, at, PHOTO_SKY, 0.8F);
		}
		survey_sky(&survey);
		assert_float_equal(map_share(survey.map, PHOTO_SKY, 105, 110, 50, 40), !shaded, 0);
		survey_end(&survey, cr);
	}
}

static void a_gap_between_things_is_ground_if_that_is_the_likeliest(UNUSED void **state)
{
	for (int likeliest = 0; likeliest < 2; likeliest++) {
		cairo_t *cr = wall_create();
		struct survey survey = survey_of(cr, 0, GUESS_THING);
		for (int at = 0; at < WIDTH * HEIGHT; at++) {
			bool gap = abs(at % WIDTH - 200) < 20 && at > 320 * WIDTH;
			survey.map->shows[at] = gap && likeliest ? GUESS_GROUND : GUESS_THING;
			survey.guess.kinds[GUESS_PERSON][at] = survey.guess.kinds[GUESS_CAR][at] =
				0;
		}
		survey_ground(&survey);
		assert_float_equal(map_share(survey.map, PHOTO_GROUND, 185, 325, 30, 50), likeliest,
				   0);
		survey_end(&survey, cr);
	}
}

static void a_streak_across_the_road_is_paint_though_it_passes_for_a_car(UNUSED void **state)
{
	cairo_t *cr = wall_create();
	sketch_box(cr, 0x080808, 150, 345, 120, 18);
	struct survey survey = surfaces_of(cr, GUESS_CAR, 50, GUESS_GROUND);
	assert_float_equal(map_share(survey.map, PHOTO_GROUND, 150, 345, 120, 18), 1, 0);
	survey_end(&survey, cr);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_dark_slot_is_a_window_if_it_has_a_neighbour),
		cmocka_unit_test(what_is_in_doubt_under_a_roofline_is_a_wall),
		cmocka_unit_test(a_scrap_of_sky_under_a_roof_is_a_white_wall),
		cmocka_unit_test(doubt_within_a_wall_is_wall_unless_it_joins_the_sky),
		cmocka_unit_test(a_drain_is_snowed_over_and_a_post_is_not),
		cmocka_unit_test(a_cone_is_buried_and_a_child_in_orange_is_not),
		cmocka_unit_test(a_scrap_of_ground_among_people_is_none),
		cmocka_unit_test(only_what_is_near_and_to_the_side_is_clutter),
		cmocka_unit_test(brown_leaves_beside_a_tree_are_foliage_and_grey_rubble_is_not),
		cmocka_unit_test(a_night_sky_stops_at_trees_that_are_as_dark),
		cmocka_unit_test(a_car_before_a_shop_has_its_snow_on_the_roof),
		cmocka_unit_test(there_is_no_sky_under_a_level_shore_but_there_is_beside_a_hill),
		cmocka_unit_test(what_may_be_trees_against_the_sky_is_no_name),
		cmocka_unit_test(a_pane_beside_lettering_is_a_letter),
		cmocka_unit_test(ground_goes_on_up_to_what_stands_on_it),
		cmocka_unit_test(what_is_darker_than_a_white_sky_and_under_a_roofline_is_a_gable),
		cmocka_unit_test(a_gap_between_things_is_ground_if_that_is_the_likeliest),
		cmocka_unit_test(a_streak_across_the_road_is_paint_though_it_passes_for_a_car),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
