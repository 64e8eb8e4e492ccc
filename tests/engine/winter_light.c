/* How src/winter lights a photo. */
#include "painted.h"

static void a_room_keeps_its_light_and_a_night_most_of_it(UNUSED void **state)
{
	struct winter room = winter_of(false, 0), night = winter_of(true, 1),
		      day = winter_of(true, 0);
	assert_in_range(*image_at(room.snowy, 250, 300) >> 16 & 255, 48, 56);
	assert_in_range(*image_at(room.snowy, 250, 150) >> 16 & 255, 238, 251);
	assert_true(snow_in(&room, (struct rect){ 0, SIDE - 40, 40, 40 }) > 400);
	uint32_t kept = *image_at(night.bare, 530, 530), relit = *image_at(day.bare, 530, 530);
	assert_true((kept >> 16 & 255) > (relit >> 16 & 255) + 30);
	winter_finish(&room);
	winter_finish(&night);
	winter_finish(&day);
}

/* Dark glass, and a pale blue van before its lower half. */
static uint32_t shop_at(int x, int y)
{
	return x >= 270 && y > 310 ? 0xa0c0f0 : 0x202428;
}

static struct photo_map *map_with_window(struct photo_window window)
{
	struct photo_map *map = blank_map(true);
	map->window_at = g_new0(uint16_t, MAP *MAP);
	map->windows = g_memdup2(&window, sizeof(window));
	map->window_count = 1;
	for (int i = 0; i < window.width * window.height; i++)
		map->window_at[(window.y + i / window.width) * MAP + window.x + i % window.width] =
			1;
	return map;
}

static void a_window_does_not_shine_through_what_stands_before_it(UNUSED void **state)
{
	struct winter winter = winter_over(
		map_with_window((struct photo_window){ 100, 120, 70, 50, 0.9F }), shop_at);
	assert_true(channel(&winter, 270, 275, 16) > 140 &&
		    channel(&winter, 270, 275, 16) > channel(&winter, 270, 275, 0) + 60);
	for (int shift = 0; shift <= 16; shift += 8)
		assert_float_equal(channel(&winter, 332, 330, shift),
				   channel(&winter, 346, 330, shift), 14);
	winter_finish(&winter);
}

/* A white wall, and in it grey glass between black shutters. */
static uint32_t with_shutters(int x, int y)
{
	return abs(y - 150) > 50 || abs(x - 270) > 50 ? 0xd0d0d0
	       : abs(x - 270) > 28                    ? 0x181818
						      : 0x707880;
}

static bool is_lit(const struct winter *winter, int x, int y)
{
	return channel(winter, x, y, 16) > imax(channel(winter, x, y, 0) + 50, 120);
}

static void glass_is_lit_and_its_shutters_are_not(UNUSED void **state)
{
	struct winter winter = winter_over(
		map_with_window((struct photo_window){ 110, 50, 50, 50, 0.9F }), with_shutters);
	assert_true(is_lit(&winter, 260, 160));
	assert_true(channel(&winter, 230, 160, 16) < 60 && channel(&winter, 310, 160, 16) < 60);
	winter_finish(&winter);
}

static void a_large_and_doubtful_window_stays_dark(UNUSED void **state)
{
	struct winter doubted = winter_over(
		map_with_window((struct photo_window){ 110, 50, 50, 50, 0.3F }), with_shutters);
	struct winter marked = winter_over(
		map_with_window((struct photo_window){ 110, 50, 50, 50, 1 }), with_shutters);
	assert_false(is_lit(&doubted, 260, 160));
	assert_true(is_lit(&marked, 260, 160));
	winter_finish(&doubted);
	winter_finish(&marked);
}

static void shops_are_lit(UNUSED void **state)
{
	struct photo_map *map = map_with_sky(0, 0);
	memset(map->shows + 125 * MAP, GUESS_SHOP, 50 * MAP);
	struct winter winter = winter_over(map, with_shops);
	for (int x = 48; x < SIDE - 30; x += 30) {
		assert_in_range(channel(&winter, x, 280, 16) - channel(&winter, x, 280, 0), 15,
				255);
		assert_true(channel(&winter, x, 40, 16) < channel(&winter, x, 40, 0));
	}
	winter_finish(&winter);
}

/* Walls of yellow, of shutter green and of leaf green. */
static uint32_t with_paint(int x, int y)
{
	return y > 200 ? with_shops(x, y) : x < 180 ? 0xd0c878 : x < 360 ? 0x287058 : 0x508028;
}

static void paint_keeps_its_colour_and_leaves_lose_theirs(UNUSED void **state)
{
	struct photo_map *map = map_of_town();
	struct winter winter = winter_over(map, with_paint);
	assert_true(channel(&winter, 90, 80, 8) > channel(&winter, 90, 80, 0) + 20);
	assert_true(channel(&winter, 90, 80, 16) > channel(&winter, 90, 80, 8) + 15);
	assert_true(channel(&winter, 270, 80, 8) > channel(&winter, 270, 80, 16) + 35);
	assert_true(channel(&winter, 450, 80, 8) < channel(&winter, 450, 80, 0) + 5);
	winter_finish(&winter);
}

/* A pale pane in a black frame, on a wall. */
static uint32_t with_a_lantern(int x, int y)
{
	int far = imax(abs(x - 270), abs(y - 100));
	return y > 200 ? with_shops(x, y) : far < 12 ? 0xa0a0a0 : far < 16 ? 0x101010 : 0x707070;
}

static void a_street_lamp_is_lit_unless_the_user_wipes_it(UNUSED void **state)
{
	for (int wiped = 0; wiped < 2; wiped++) {
		struct photo_map *map = map_of_town();
		map->lamps[map->lamp_count++] = (struct photo_lamp){ 135, 50, 13, 13 };
		memset(map->clear + 40 * MAP, 255 * wiped, 20 * MAP);
		struct winter winter = winter_over(map, with_a_lantern);
		assert_int_equal(channel(&winter, 264, 100, 16) > 235, !wiped);
		assert_true(channel(&winter, 284, 114, 16) < 130);
		winter_finish(&winter);
	}
}

/* An orange cone, and a door of its colour. */
static uint32_t with_a_cone(int x, int y)
{
	return y > 340 && y < 390 && (abs(x - 200) < 16 || abs(x - 340) < 16) ? 0xf05018
									      : photo_at(x, y);
}

/* Where there is a face, it may be Father Christmas. */
static void a_cone_is_muted_and_a_door_is_not(UNUSED void **state)
{
	for (int face = 0; face < 2; face++) {
		struct photo_map *map = map_with_sky(SIDE, 100);
		map->portrait = face;
		for (int y = 170; y < 195; y++)
			memset(map->shows + y * MAP + 90, GUESS_THING, 20);
		struct winter winter = winter_over(map, with_a_cone);
		assert_int_equal(channel(&winter, 200, 365, 16) + 40 <
					 channel(&winter, 340, 365, 16),
				 !face);
		winter_finish(&winter);
	}
}

static uint32_t with_a_lamp(int x, int y)
{
	return abs(x - 270) < 14 && abs(y - 90) < 14 ? 0xf0c060 : with_shops(x, y);
}

static void a_lamp_that_is_on_stays_warm(UNUSED void **state)
{
	struct winter winter = winter_over(map_with_sky(0, 0), with_a_lamp);
	assert_true(is_lit(&winter, 270, 90));
	winter_finish(&winter);
}

static uint32_t goods_on_white(int x, int y)
{
	return abs(x - 270) < 90 && abs(y - 270) < 90 ? 0x707070 : 0xffffff;
}

static uint32_t a_dim_room(int x, int y)
{
	return abs(x - 270) < 90 && abs(y - 270) < 90 ? 0x707070 : x < 40 ? 0x040404 : 0x909090;
}

static void goods_keep_their_colours_and_a_dim_room_is_lit(UNUSED void **state)
{
	struct winter goods = winter_over(blank_map(false), goods_on_white);
	struct winter room = winter_over(blank_map(false), a_dim_room);
	assert_in_range(channel(&goods, 270, 270, 16) - channel(&goods, 270, 270, 0) + 2, 0, 4);
	assert_true(channel(&room, 270, 270, 16) > 0x70 + 40);
	assert_true(channel(&room, 270, 270, 16) > channel(&room, 270, 270, 0) + 15);
	winter_finish(&goods);
	winter_finish(&room);
}

static uint32_t floodlit(UNUSED int x, int y)
{
	return y < 200 ? 0x080808 : 0x906020;
}

static void by_night_snow_has_the_warmth_of_the_lamps_over_it(UNUSED void **state)
{
	for (int lamps = 0; lamps < 2; lamps++) {
		struct photo_map *map = map_with_sky(0, 0);
		map->dark = 1;
		struct winter winter = winter_over(map, lamps ? floodlit : in_the_dark);
		assert_int_equal(channel(&winter, 270, 520, 16) > channel(&winter, 270, 520, 0),
				 lamps);
		winter_finish(&winter);
	}
}

/* Dark glass, with a pale bar down it and a gleam beside that. */
static uint32_t with_gleam(int x, int y)
{
	if (abs(y - 150) > 40 || abs(x - 270) > 30)
		return 0x905040;
	return abs(x - 258) < 2 || (abs(x - 280) < 3 && abs(y - 150) < 3) ? 0xc0c0c0 : 0x283038;
}

static void a_bar_is_dark_against_the_light_and_a_gleam_is_not(UNUSED void **state)
{
	struct winter winter = winter_over(
		map_with_window((struct photo_window){ 120, 55, 30, 40, 0.9F }), with_gleam);
	assert_in_range(channel(&winter, 258, 150, 16), 0, 130);
	assert_in_range(channel(&winter, 280, 150, 16), 180, 255);
	winter_finish(&winter);
}

static uint32_t cottage_at(int x, int y)
{
	return abs(x - 270) < 14 && abs(y - 340) < 20 ? 0x283038 : 0xb0b0b0;
}

static void a_small_low_window_fades_only_behind_a_car(UNUSED void **state)
{
	int sills[2];
	for (int car = 0; car < 2; car++) {
		struct photo_map *map =
			map_with_window((struct photo_window){ 128, 160, 14, 20, 0.9F });
		memset(map->shows + 180 * MAP, car ? GUESS_CAR : GUESS_WALL, 20 * MAP);
		struct winter winter = winter_over(map, cottage_at);
		sills[car] = channel(&winter, 266, 348, 16);
		winter_finish(&winter);
	}
	assert_in_range(sills[0], imax(sills[1] + 60, 170), 255);
}

static uint32_t grey_stone(int x, int y)
{
	return y >= GROUND ? photo_at(x, y) : 0x909090;
}

static uint32_t orange_stone(int x, int y)
{
	return y >= GROUND ? photo_at(x, y) : 0xc08040;
}

static struct photo_map *map_with_much_glass(void)
{
	struct photo_map *map = map_with_window((struct photo_window){ 20, 5, 230, 60, 1 });
	map->uprights = 4;
	memset(map->surface + GROUND / 2 * MAP, PHOTO_GROUND, (MAP - GROUND / 2) * MAP);
	return map;
}

/* How much redder a pixel is for being known as a wall. Other lamps shine on it either way. */
static int floodlight_at(struct photo_map *(*make_map)(void), uint32_t (*colour_at)(int x, int y),
			 int x, int y)
{
	int reds[2];
	for (int wall = 0; wall < 2; wall++) {
		struct photo_map *map = make_map();
		memset(map->shows, wall ? GUESS_WALL : GUESS_SKY, MAP * MAP);
		struct winter winter = winter_over(map, colour_at);
		reds[wall] = channel(&winter, x, y, 16);
		winter_finish(&winter);
	}
	return reds[1] - reds[0];
}

static void a_blind_wall_is_lit_from_its_foot(UNUSED void **state)
{
	assert_true(floodlight_at(map_of_town, grey_stone, 350, 350) > 20);
	assert_true(floodlight_at(map_of_town, grey_stone, 350, 40) < 0);
}

static void orange_stone_and_much_lit_glass_need_no_floodlight(UNUSED void **state)
{
	assert_float_equal(floodlight_at(map_of_town, orange_stone, 350, 350), 0, 4);
	assert_float_equal(floodlight_at(map_with_much_glass, grey_stone, 350, 350), 0, 4);
}

static void floodlights_leave_no_blot_where_a_wall_is_taken_for_something_else(UNUSED void **state)
{
	int reds[2];
	for (int scrap = 0; scrap < 2; scrap++) {
		struct photo_map *map = map_of_town();
		for (int y = 165; scrap && y < 185; y++)
			memset(map->shows + y * MAP + 165, GUESS_SKY, 20);
		struct winter winter = winter_over(map, grey_stone);
		reds[scrap] = channel(&winter, 350, 350, 16);
		winter_finish(&winter);
	}
	assert_float_equal(reds[1], reds[0], 4);
}

static uint32_t all_dark(UNUSED int x, UNUSED int y)
{
	return 0x202020;
}

static void a_shop_does_not_shine_through_a_dark_coat(UNUSED void **state)
{
	struct photo_map *map = map_of_town();
	for (int y = 100; y < 200; y++) {
		memset(map->shows + y * MAP, GUESS_SHOP, MAP);
		memset(map->shows + y * MAP + 130, GUESS_PERSON, 10);
	}
	struct winter winter = winter_over(map, all_dark);
	assert_true(channel(&winter, 270, 300, 16) < channel(&winter, 220, 300, 16) - 25);
	winter_finish(&winter);
}

static uint32_t with_a_tree(int x, int y)
{
	return abs(x - 270) < 30 && abs(y - 80) < 30 ? (x / 3 + y / 3) % 2 ? 0x70a050 : 0x305020
						     : 0xa06030;
}

static void frost_before_a_wall_has_the_light_of_the_town(UNUSED void **state)
{
	int blues[2] = { 0 };
	for (int wall = 0; wall < 2; wall++) {
		struct photo_map *map = map_of_town();
		memset(map->shows, wall ? GUESS_WALL : GUESS_SKY, MAP * MAP);
		for (int y = 25; y < 55; y++) {
			memset(map->surface + y * MAP + 120, PHOTO_FOLIAGE, 30);
			memset(map->confidence + y * MAP + 120, 255, 30);
		}
		struct winter winter = winter_over(map, with_a_tree);
		for (int x = 255; x < 285; x++)
			blues[wall] += channel(&winter, x, 80, 0) - channel(&winter, x, 80, 16);
		/* The wall has none of it, or a rim would trace the tree. */
		assert_in_range(difference(&winter, 301, 80, 325, 80), 0, 12);
		winter_finish(&winter);
	}
	assert_true(blues[1] / 30 < blues[0] / 30 - 25);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_room_keeps_its_light_and_a_night_most_of_it),
		cmocka_unit_test(a_window_does_not_shine_through_what_stands_before_it),
		cmocka_unit_test(glass_is_lit_and_its_shutters_are_not),
		cmocka_unit_test(a_large_and_doubtful_window_stays_dark),
		cmocka_unit_test(shops_are_lit),
		cmocka_unit_test(paint_keeps_its_colour_and_leaves_lose_theirs),
		cmocka_unit_test(a_street_lamp_is_lit_unless_the_user_wipes_it),
		cmocka_unit_test(a_cone_is_muted_and_a_door_is_not),
		cmocka_unit_test(a_lamp_that_is_on_stays_warm),
		cmocka_unit_test(goods_keep_their_colours_and_a_dim_room_is_lit),
		cmocka_unit_test(by_night_snow_has_the_warmth_of_the_lamps_over_it),
		cmocka_unit_test(a_bar_is_dark_against_the_light_and_a_gleam_is_not),
		cmocka_unit_test(a_small_low_window_fades_only_behind_a_car),
		cmocka_unit_test(a_blind_wall_is_lit_from_its_foot),
		cmocka_unit_test(orange_stone_and_much_lit_glass_need_no_floodlight),
		cmocka_unit_test(
			floodlights_leave_no_blot_where_a_wall_is_taken_for_something_else),
		cmocka_unit_test(a_shop_does_not_shine_through_a_dark_coat),
		cmocka_unit_test(frost_before_a_wall_has_the_light_of_the_town),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
