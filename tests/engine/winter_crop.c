/* What of a photo src/winter shows. */
#include "painted.h"
#include "winter/focus.h"

static uint32_t all_wall(int x, UNUSED int y)
{
	return photo_at(x, GROUND - 1);
}

static void a_name_low_in_the_photo_is_neither_cropped_nor_buried(UNUSED void **state)
{
	struct photo_map *map = map_create(true);
	for (int i = 0; i < MAP * MAP; i++) {
		map->surface[i] = PHOTO_BARE;
		map->clear[i] = i / MAP > MAP - 30 && i / MAP < MAP - 14 ? 255 : 0;
	}
	assert_true(focus_down(map, 0.5F) > 0.72F);
	struct winter winter = winter_in(WINTER_NIGHT, map, all_wall);
	assert_int_equal(snow_in(&winter, (struct rect){ 0, SIDE - 56, SIDE, 26 }), 0);
	assert_int_equal(snow_in(&winter, (struct rect){ 0, SIDE - 8, SIDE, 8 }), SIDE * 8);
	winter_finish(&winter);
}

static uint32_t berry_at(int x, int y)
{
	return abs(x - 440) < 20 && abs(y - 200) < 20 ? 0xd02818 : 0x58a030;
}

static void a_close_up_keeps_its_subject_in_view_and_in_colour(UNUSED void **state)
{
	struct photo_map *map = blank_map(false);
	map->subject = (struct photo_subject){ 220, 100, 20, 20, 1 };
	assert_float_equal(focus_across(map, 0.3F), 220.0F / MAP, 0.06);
	struct winter winter = winter_over(map, berry_at);
	assert_true(channel(&winter, 440, 200, 16) > 2 * channel(&winter, 440, 200, 0));
	assert_true(channel(&winter, 200, 270, 8) > 2 * channel(&winter, 200, 270, 0));
	assert_true(channel(&winter, 2, 60, 0) > channel(&winter, 2, 60, 8));
	assert_int_equal(snow_in(&winter, (struct rect){ 220, SIDE - 12, 100, 12 }), 1200);
	winter_finish(&winter);
}

static void open_sky_goes_on_further_above_a_tall_crop_than_boughs_do(UNUSED void **state)
{
	struct photo_map *open = map_with_sky(SIDE, 100), *cut = map_with_sky(200, 100);
	assert_true(winter_crop_of(open, (struct point){ 0.4F, 1 }).above > 0.2F);
	assert_float_equal(winter_crop_of(cut, (struct point){ 0.4F, 1 }).above, 0.12, 0.05);
	struct winter_crop fitting = winter_crop_of(open, (struct point){ 0.9F, 1 });
	assert_float_equal(fitting.above + fitting.below, 0, 0);
	photo_map_destroy(open);
	photo_map_destroy(cut);
}

static void the_rows_beyond_a_photo_are_sky_and_snow(UNUSED void **state)
{
	enum { SPARE = 80 };
	struct image image = { { 0, 0, SIDE, SIDE + 2 * SPARE },
			       g_new0(uint32_t, SIDE *(SIDE + 2 * SPARE)) };
	for (int i = 0; i < SIDE * SIDE; i++)
		image.pixels[SPARE * SIDE + i] = photo_at(i % SIDE, i / SIDE);
	struct photo_map *map = map_create(true);
	float band = (float)SPARE / image.area.height;
	struct winter winter;
	winter_init(&winter,
		    (struct winter_photo){ image,
					   map,
					   { 0, SPARE, SIDE, SIDE },
					   0.5F,
					   { .above = band, .below = band } },
		    WINTER_DUSK);
	for (int x = 0; x < SIDE; x += 5) {
		for (int y = 0; y < SPARE + 20; y += 2)
			assert_true(winter.sky[y * SIDE + x] > 240 &&
				    difference(&winter, x, y, x, y + 2) < 6);
		/* Firs stand in the corners. */
		for (int y = SIDE + SPARE - 4; abs(x - SIDE / 2) < 100 && y < SIDE + 2 * SPARE; y++)
			assert_in_range(channel(&winter, x, y, 0), 150, 255);
	}
	winter_finish(&winter);
	photo_map_destroy(map);
}

static void a_tall_crop_keeps_a_name_whole(UNUSED void **state)
{
	struct photo_map *map = blank_map(true);
	for (int y = 100; y < 112; y++)
		memset(map->clear + y * MAP + 20, 255, 70);
	struct winter_crop crop = winter_crop_of(map, (struct point){ 0.4F, 1 });
	assert_true(crop.focus.x - 0.2F / (1 - crop.above - crop.below) < 20.0F / MAP);
	photo_map_destroy(map);
}

static void a_tall_crop_does_not_clip_a_name_for_the_sake_of_the_middle(UNUSED void **state)
{
	struct photo_map *map = blank_map(true);
	for (int y = 100; y < 112; y++)
		memset(map->clear + y * MAP + 55, 255, 90);
	assert_in_range((int)(MAP * (focus_across(map, 0.45F) - 0.225F)), 145 - MAP * 45 / 100, 54);
	photo_map_destroy(map);
}

static void a_wide_crop_keeps_the_feet_of_a_street(UNUSED void **state)
{
	struct photo_map *map = map_with_sky(SIDE, 30);
	for (int x = 0; x < MAP; x++)
		map->skyline[x] = x < 60 ? 15 : 0;
	memset(map->clear, 0, MAP * MAP);
	assert_true(focus_down(map, 0.45F) + 0.225F > (GROUND + 20.0F) / SIDE);
	photo_map_destroy(map);
}

static void a_tall_crop_turns_away_from_clutter(UNUSED void **state)
{
	struct photo_map *map = blank_map(true);
	assert_float_equal(focus_across(map, 0.5F), 0.5, 0.02);
	for (int y = MAP / 2; y < MAP; y++)
		memset(map->clutter + y * MAP + 60, 255, 50);
	assert_true(focus_across(map, 0.5F) > 0.58F);
	photo_map_destroy(map);
}

static void a_number_plate_on_clutter_is_no_name(UNUSED void **state)
{
	struct photo_map *map = blank_map(true);
	float plain = focus_down(map, 0.5F);
	for (int y = 220; y < 240; y++)
		memset(map->clear + y * MAP + 100, 255, 60);
	assert_true(focus_names(map, 1, 0.5F) > 0.7F);
	assert_true(focus_down(map, 0.5F) > plain + 0.1F);
	memset(map->clutter + 200 * MAP, 255, 50 * MAP);
	assert_float_equal(focus_names(map, 1, 0.5F), 0, 0);
	assert_float_equal(focus_down(map, 0.5F), plain, 0);
	photo_map_destroy(map);
}

static void a_cottage_keeps_its_windows_sooner_than_the_sky_over_its_trees(UNUSED void **state)
{
	struct photo_map *map = blank_map(true);
	map->window_count = 4;
	for (int at = 0; at < MAP * MAP; at++) {
		int x = at % MAP, y = at / MAP;
		map->surface[at] = y < 20                              ? PHOTO_SKY
				   : y < 150                           ? PHOTO_FOLIAGE
				   : y > 215 && y < 240 && x % 60 < 20 ? PHOTO_WINDOW
								       : PHOTO_BARE;
		map->shows[at] = y < 150 ? GUESS_PLANT : GUESS_WALL;
		map->skyline[x] = 20;
	}
	assert_true(focus_down(map, 0.7F) + 0.35F > 240.0F / MAP);
	photo_map_destroy(map);
}

static void no_snow_is_added_under_somebody_whom_the_photo_cuts_off(UNUSED void **state)
{
	struct photo_map *map = map_with_sky(SIDE, 100);
	assert_true(winter_crop_of(map, (struct point){ 0.4F, 1 }).below > 0.05F);
	for (int y = MAP - 60; y < MAP; y++)
		memset(map->shows + y * MAP + 120, GUESS_PERSON, 30);
	assert_float_equal(winter_crop_of(map, (struct point){ 0.4F, 1 }).below, 0, 0);
	photo_map_destroy(map);
}

static void a_house_number_does_not_draw_a_crop_aside(UNUSED void **state)
{
	struct photo_map *map = blank_map(true);
	for (int y = 100; y < 110; y++)
		memset(map->clear + y * MAP + 58, 255, 14);
	assert_float_equal(focus_across(map, 0.4F), 0.5, 0.05);
	photo_map_destroy(map);
}

static void a_tree_top_that_is_cut_off_in_the_middle_gets_no_mass_of_boughs(UNUSED void **state)
{
	struct photo_map *map = map_with_sky(SIDE, 100);
	for (int y = 0; y < 50; y++)
		memset(map->surface + y * MAP + MAP / 2 - 12, PHOTO_BARE, 24);
	assert_float_equal(winter_crop_of(map, (struct point){ 0.4F, 1 }).above, 0.12, 0.05);
	photo_map_destroy(map);
}

static void under_open_sky_a_tall_crop_keeps_a_name_that_goes_right_across(UNUSED void **state)
{
	struct photo_map *map = map_with_sky(SIDE, 100);
	memset(map->clear, 0, MAP * MAP);
	for (int y = 100; y < 112; y++) {
		memset(map->clear + y * MAP, 255, 30);
		memset(map->clear + y * MAP + 70, 255, MAP - 80);
	}
	struct winter_crop crop = winter_crop_of(map, (struct point){ 0.42F, 1 });
	assert_float_equal(crop.above + crop.below, 0.58, 0.001);
	photo_map_destroy(map);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_name_low_in_the_photo_is_neither_cropped_nor_buried),
		cmocka_unit_test(a_close_up_keeps_its_subject_in_view_and_in_colour),
		cmocka_unit_test(open_sky_goes_on_further_above_a_tall_crop_than_boughs_do),
		cmocka_unit_test(the_rows_beyond_a_photo_are_sky_and_snow),
		cmocka_unit_test(a_tall_crop_keeps_a_name_whole),
		cmocka_unit_test(a_tall_crop_does_not_clip_a_name_for_the_sake_of_the_middle),
		cmocka_unit_test(a_wide_crop_keeps_the_feet_of_a_street),
		cmocka_unit_test(a_tall_crop_turns_away_from_clutter),
		cmocka_unit_test(a_number_plate_on_clutter_is_no_name),
		cmocka_unit_test(a_cottage_keeps_its_windows_sooner_than_the_sky_over_its_trees),
		cmocka_unit_test(no_snow_is_added_under_somebody_whom_the_photo_cuts_off),
		cmocka_unit_test(a_house_number_does_not_draw_a_crop_aside),
		cmocka_unit_test(a_tree_top_that_is_cut_off_in_the_middle_gets_no_mass_of_boughs),
		cmocka_unit_test(under_open_sky_a_tall_crop_keeps_a_name_that_goes_right_across),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
