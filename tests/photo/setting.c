/* Whether a photo is out of doors, where the network is unsure. Its guesses are set by hand. */
#include "photo/survey.h"
#include "street.h"
#include "test.h"

struct view {
	uint32_t sky, land;
	int skyline, ground; /* the rows at which sky ends and ground begins */
	int windows;
	int crowd; /* the columns that people take up, under the sky */
	int lake;  /* the rows at the foot that are taken for sky */
	bool plain, face;
	bool soft, town;
	float certainty, indoors;
};

enum setting { INDOORS, VIEW, UNSURE, OUTDOORS };

static enum setting setting_of(struct view view)
{
	cairo_t *cr = sketch_create(WIDTH, HEIGHT);
	sketch_box(cr, view.land, 0, 0, WIDTH, HEIGHT);
	sketch_box(cr, view.sky, 0, 0, WIDTH, view.skyline);
	/* Only a backdrop is the same all round. */
	sketch_box(cr, 0x808080, 0, 0, 10 * !view.plain, 10);
	if (view.soft)
		for (int i = 0; i < 400; i++)
			sketch_disc(cr, view.land + 0x181818 * (i % 3), i * 37 % WIDTH,
				    view.skyline + 12 + i * 53 % (HEIGHT - view.skyline), 9);
	else
		sketch_grain(cr, 1);
	struct photo_pixels photo = sketch_pixels(cr);
	struct survey survey = { .map = map_of(cr), .country = !view.town };
	struct photo_map *map = survey.map;
	look_init(&survey.look, &photo);
	lines_init(&survey.lines, &survey.look);
	survey.guess = (struct photo_guess){ .certainty = view.certainty, .indoors = view.indoors };
	for (int at = 0; at < WIDTH * HEIGHT; at++) {
		int y = at / WIDTH;
		map_mark(map, at,
			 y < view.skyline || y >= HEIGHT - view.lake ? PHOTO_SKY
			 : y >= view.ground                          ? PHOTO_GROUND
								     : PHOTO_BARE,
			 1);
		map->clear[at] = 0;
		map->shows[at] =
			y >= view.skyline && at % WIDTH < view.crowd ? GUESS_PERSON : GUESS_WALL;
	}
	map->windows = g_renew(struct photo_window, map->windows, view.windows);
	for (map->window_count = 0; map->window_count < view.windows; map->window_count++)
		map->windows[map->window_count] = (struct photo_window){ .confidence = 0.8F };
	map->drawing = false;
	map->dark = 0;
	survey_setting(&survey, view.face);
	enum setting setting = map->outdoors ? (map->unsure ? UNSURE : OUTDOORS)
			       : map->view   ? VIEW
					     : INDOORS;
	lines_finish(&survey.lines);
	look_finish(&survey.look);
	photo_map_destroy(map);
	cairo_destroy(cr);
	return setting;
}

static bool is_outdoors(struct view view)
{
	return setting_of(view) >= UNSURE;
}

static void a_front_with_no_sky_is_a_street_if_it_has_windows_over_ground(UNUSED void **state)
{
	struct view view = { .land = 0x909090,
			     .ground = 300,
			     .windows = 9,
			     .town = true,
			     .certainty = 0.76F,
			     .indoors = 0.03F };
	assert_true(is_outdoors(view));
	view.windows = 1;
	assert_false(is_outdoors(view));
	view.windows = 9, view.ground = HEIGHT;
	assert_false(is_outdoors(view));
}

static void darkness_excuses_doubt_under_a_sky_but_not_in_a_room(UNUSED void **state)
{
	struct view view = { .sky = 0x101830,
			     .land = 0x181818,
			     .skyline = 30,
			     .ground = 340,
			     .town = true,
			     .certainty = 0.7F,
			     .indoors = 0.003F };
	assert_true(is_outdoors(view));
	view.skyline = 0;
	assert_false(is_outdoors(view));
}

static void what_has_blue_all_round_it_is_a_tower_if_it_has_windows(UNUSED void **state)
{
	struct view view = { .sky = 0x6090e0,
			     .skyline = HEIGHT,
			     .windows = 3,
			     .certainty = 0.72F,
			     .indoors = 0.015F };
	assert_true(is_outdoors(view));
	view.windows = 0;
	assert_false(is_outdoors(view));
}

static void sky_and_land_outweigh_a_likeness_to_a_room_unless_they_are_blurred(UNUSED void **state)
{
	struct view view = { .sky = 0xf0a060,
			     .land = 0x606060,
			     .skyline = 160,
			     .ground = 280,
			     .certainty = 0.82F,
			     .indoors = 0.6F,
			     .town = true };
	assert_true(is_outdoors(view));
	view.soft = true;
	assert_false(is_outdoors(view));
}

static void land_with_much_sky_under_it_has_been_misread(UNUSED void **state)
{
	struct view view = { .sky = 0x6090e0,
			     .land = 0x606060,
			     .skyline = 100,
			     .ground = HEIGHT,
			     .certainty = 0.8F,
			     .indoors = 0.02F };
	assert_true(is_outdoors(view));
	view.lake = 40;
	assert_false(is_outdoors(view));
}

static void blurred_ground_with_no_sky_or_windows_is_a_close_up(UNUSED void **state)
{
	struct view view = { .land = 0x707070, .ground = 150, .town = true, .certainty = 0.85F };
	assert_true(is_outdoors(view));
	view.soft = true;
	assert_false(is_outdoors(view));
	view.windows = 6;
	assert_true(is_outdoors(view));
}

static void what_is_white_all_round_is_a_product(UNUSED void **state)
{
	struct view view = { .sky = 0xffffff,
			     .land = 0xffffff,
			     .skyline = 200,
			     .ground = HEIGHT,
			     .windows = 3,
			     .certainty = 0.9F,
			     .indoors = 0.05F };
	assert_true(is_outdoors(view));
	view.plain = true;
	assert_false(is_outdoors(view));
}

static void a_group_is_shown_behind_glass_if_the_network_is_unsure_of_it(UNUSED void **state)
{
	struct view view = { .sky = 0x6090e0,
			     .land = 0x707070,
			     .skyline = 100,
			     .ground = 250,
			     .crowd = 90,
			     .certainty = 0.85F,
			     .indoors = 0.02F };
	assert_true(is_outdoors(view));
	view.certainty = 0.7F;
	assert_false(is_outdoors(view));
	view.crowd = 20;
	assert_true(is_outdoors(view));
}

static void as_doubt_grows_land_becomes_a_view_unless_it_has_a_face(UNUSED void **state)
{
	struct view view = { .sky = 0x6090e0,
			     .land = 0x606060,
			     .skyline = 60,
			     .ground = 200,
			     .certainty = 0.85F,
			     .indoors = 0.02F };
	assert_int_equal(setting_of(view), OUTDOORS);
	view.certainty = 0.74F;
	assert_int_equal(setting_of(view), UNSURE);
	view.certainty = 0.6F, view.indoors = 0.4F;
	assert_int_equal(setting_of(view), VIEW);
	view.face = true;
	assert_int_equal(setting_of(view), INDOORS);
}

static void passers_by_make_a_street_unsure(UNUSED void **state)
{
	struct view view = { .sky = 0x6090e0,
			     .land = 0x606060,
			     .skyline = 100,
			     .ground = 250,
			     .certainty = 0.81F,
			     .indoors = 0.02F };
	assert_int_equal(setting_of(view), OUTDOORS);
	view.crowd = 20;
	assert_int_equal(setting_of(view), UNSURE);
}

static void a_snowy_town_is_unsure_under_a_white_sky(UNUSED void **state)
{
	struct view view = { .sky = 0x6090e0,
			     .land = 0xe0e0e0,
			     .skyline = 100,
			     .ground = 250,
			     .town = true,
			     .certainty = 0.83F,
			     .indoors = 0.002F };
	assert_int_equal(setting_of(view), OUTDOORS);
	view.sky = 0xe8e8e8;
	assert_int_equal(setting_of(view), UNSURE);
}

static void a_field_of_snow_is_a_view(UNUSED void **state)
{
	struct view view = { .sky = 0xf8f8f8,
			     .land = 0xe0e0e0,
			     .skyline = 130,
			     .ground = 310,
			     .certainty = 0.63F,
			     .indoors = 0.42F };
	assert_int_equal(setting_of(view), VIEW);
}

static void a_dark_place_with_no_sky_is_a_room_unless_it_has_rows_of_windows(UNUSED void **state)
{
	struct view view = { .land = 0x202020,
			     .ground = 340,
			     .windows = 3,
			     .town = true,
			     .certainty = 0.8F,
			     .indoors = 0.002F };
	assert_int_equal(setting_of(view), INDOORS);
	view.windows = 9;
	assert_true(is_outdoors(view));
}

static void what_is_pale_and_like_a_room_is_no_view(UNUSED void **state)
{
	struct view view = { .sky = 0x6090e0,
			     .land = 0x606060,
			     .skyline = 60,
			     .ground = 200,
			     .certainty = 0.6F,
			     .indoors = 0.7F };
	assert_int_equal(setting_of(view), VIEW);
	view.sky = 0xf0f0f0, view.land = 0xf8c090;
	assert_int_equal(setting_of(view), INDOORS);
}

static void a_bare_horizon_is_unsure_since_nothing_of_it_would_be_left(UNUSED void **state)
{
	struct view view = { .sky = 0x6090e0,
			     .land = 0x808080,
			     .skyline = 180,
			     .ground = 184,
			     .certainty = 0.9F,
			     .indoors = 0.002F };
	assert_int_equal(setting_of(view), UNSURE);
	view.skyline = 60;
	assert_int_equal(setting_of(view), OUTDOORS);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_front_with_no_sky_is_a_street_if_it_has_windows_over_ground),
		cmocka_unit_test(darkness_excuses_doubt_under_a_sky_but_not_in_a_room),
		cmocka_unit_test(what_has_blue_all_round_it_is_a_tower_if_it_has_windows),
		cmocka_unit_test(
			sky_and_land_outweigh_a_likeness_to_a_room_unless_they_are_blurred),
		cmocka_unit_test(land_with_much_sky_under_it_has_been_misread),
		cmocka_unit_test(blurred_ground_with_no_sky_or_windows_is_a_close_up),
		cmocka_unit_test(what_is_white_all_round_is_a_product),
		cmocka_unit_test(a_group_is_shown_behind_glass_if_the_network_is_unsure_of_it),
		cmocka_unit_test(as_doubt_grows_land_becomes_a_view_unless_it_has_a_face),
		cmocka_unit_test(passers_by_make_a_street_unsure),
		cmocka_unit_test(a_snowy_town_is_unsure_under_a_white_sky),
		cmocka_unit_test(a_field_of_snow_is_a_view),
		cmocka_unit_test(a_dark_place_with_no_sky_is_a_room_unless_it_has_rows_of_windows),
		cmocka_unit_test(what_is_pale_and_like_a_room_is_no_view),
		cmocka_unit_test(a_bare_horizon_is_unsure_since_nothing_of_it_would_be_left),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
