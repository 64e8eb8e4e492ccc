/* How src/winter grades a photo that it does not repaint: a view, or one taken by night. */
#include "painted.h"

/* A red figure on a beach, in the orange light of a sunset, beside a lawn and a teal board. */
static uint32_t at_sunset(int x, int y)
{
	if (y > 300 && y < 340 && x > 160 && x < 380)
		return x < 230 ? 0xd02020 : x < 300 ? 0x50a030 : 0x20a0a8;
	return y < 200 ? 0xf8c890 : y > 480 ? 0x201408 : 0xa07040;
}

static struct photo_map *map_of_view(void)
{
	struct photo_map *map = blank_map(false);
	map->view = true;
	return map;
}

static int warmth_at(const struct winter *winter, int x, int y)
{
	return channel(winter, x, y, 16) - channel(winter, x, y, 0);
}

static void a_view_turns_blue_and_a_room_does_not(UNUSED void **state)
{
	struct winter view = winter_over(map_of_view(), at_sunset),
		      room = winter_over(blank_map(false), at_sunset);
	assert_true(warmth_at(&view, 270, 260) < 0);
	assert_true(warmth_at(&room, 270, 260) > 60);
	winter_finish(&view);
	winter_finish(&room);
}

static void what_stands_out_in_a_view_keeps_its_colour_unless_it_is_green(UNUSED void **state)
{
	struct winter view = winter_over(map_of_view(), at_sunset);
	assert_true(warmth_at(&view, 195, 320) > 60);
	assert_true(channel(&view, 265, 320, 8) < channel(&view, 265, 320, 0));
	assert_true(channel(&view, 340, 320, 8) > channel(&view, 340, 320, 16) + 70);
	winter_finish(&view);
}

static uint32_t pale_stone(UNUSED int x, int y)
{
	return y > 500 ? 0x101010 : y < 20 ? 0xffffff : 0xb0b0b0;
}

static void lamps_shine_on_the_middle_of_a_view_only_if_it_is_built(UNUSED void **state)
{
	for (int built = 0; built < 2; built++) {
		struct photo_map *map = map_of_view();
		map->uprights = 4.0F * built;
		struct winter view = winter_over(map, pale_stone);
		assert_int_equal(warmth_at(&view, 270, 320) > 30, built);
		assert_true(warmth_at(&view, 270, 80) < -20);
		winter_finish(&view);
	}
}

static uint32_t at_night(int x, int y)
{
	return abs(x - 270) < 20 && abs(y - 200) < 20 ? 0xf8c060 : y < 150 ? 0x282010 : 0x183018;
}

static void night_has_blue_shadows_and_keeps_its_lamps(UNUSED void **state)
{
	struct photo_map *map = blank_map(true);
	map->dark = 1;
	struct winter winter = winter_over(map, at_night);
	assert_true(warmth_at(&winter, 270, 200) > 90);
	assert_true(warmth_at(&winter, 270, 80) < -20);
	assert_true(channel(&winter, 270, 280, 0) > channel(&winter, 270, 280, 8) + 15);
	winter_finish(&winter);
}

/* Two boards of one blue, on a wall. */
static uint32_t with_boards(int x, int y)
{
	return y > 200 ? with_shops(x, y) : y > 60 && y < 140 ? 0x306890 : 0xb0a090;
}

static void the_board_round_a_name_keeps_its_colour_under_the_lamps(UNUSED void **state)
{
	struct photo_map *map = map_of_town();
	for (int y = 35; y < 65; y++)
		memset(map->clear + y * MAP + 100, 255, 70);
	struct winter winter = winter_over(map, with_boards);
	assert_true(warmth_at(&winter, 270, 100) < -60);
	winter_finish(&winter);
}

/* A smooth orange gleam on dark ground, under a sky of either colour. */
static uint32_t under_a_red_sky(int x, int y)
{
	return y < 160 ? 0xf09060 : abs(x - 270) < 40 && abs(y - 260) < 40 ? 0xe07840 : 0x403838;
}

static uint32_t under_a_blue_sky(int x, int y)
{
	return y < 160 ? 0x80b0e0 : under_a_red_sky(x, y);
}

static void a_sunset_takes_its_gleams_with_it(UNUSED void **state)
{
	int warmths[2];
	for (int red = 0; red < 2; red++) {
		struct photo_map *map = map_with_sky(SIDE, 160);
		map->uprights = 4;
		struct winter winter = winter_over(map, red ? under_a_red_sky : under_a_blue_sky);
		warmths[red] = warmth_at(&winter, 270, 260);
		winter_finish(&winter);
	}
	if (warmths[1] > warmths[0] - 12)
		fail_msg("%d against %d", warmths[1], warmths[0]);
}

static void lamplight_lies_on_the_snow_of_a_view_only_if_it_is_a_street(UNUSED void **state)
{
	int warmths[2];
	for (int street = 0; street < 2; street++) {
		struct photo_map *map = map_of_town();
		map->outdoors = false;
		map->view = true;
		map->street = street;
		struct winter view = winter_over(map, pale_stone);
		warmths[street] = warmth_at(&view, 30, GROUND + 12);
		assert_in_range(channel(&view, 270, 450, 8), 190, 255);
		winter_finish(&view);
	}
	assert_true(warmths[1] > warmths[0] + 20);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_view_turns_blue_and_a_room_does_not),
		cmocka_unit_test(what_stands_out_in_a_view_keeps_its_colour_unless_it_is_green),
		cmocka_unit_test(lamps_shine_on_the_middle_of_a_view_only_if_it_is_built),
		cmocka_unit_test(night_has_blue_shadows_and_keeps_its_lamps),
		cmocka_unit_test(the_board_round_a_name_keeps_its_colour_under_the_lamps),
		cmocka_unit_test(a_sunset_takes_its_gleams_with_it),
		cmocka_unit_test(lamplight_lies_on_the_snow_of_a_view_only_if_it_is_a_street),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
