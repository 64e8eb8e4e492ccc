/* What is left of a map when its photo is shown as a view. */
#include <string.h>

#include "base/random.h"
#include "street.h"
#include "test.h"

static struct photo_map *hedged(cairo_t *cr, struct photo_map *map)
{
	struct photo_pixels photo = sketch_pixels(cr);
	photo_map_hedge(map, &photo);
	cairo_destroy(cr);
	return map;
}

static void
a_view_of_a_street_has_no_sky_but_keeps_ledges_windows_and_open_ground(UNUSED void **state)
{
	cairo_t *cr = street_create(0x78a8e8, 0xd8c8a0, 0x707074);
	sketch_grain(cr, 1);
	struct photo_map *map = map_of(cr);
	assert_true(map->outdoors && !map->unsure && map->ledge_count > 0);
	hedged(cr, map);
	assert_true(map->view && !map->outdoors && map->street && map->ledge_count > 0);
	assert_true(map_share(map, PHOTO_SKY, 0, 0, WIDTH, HEIGHT) == 0);
	assert_true(map_share(map, PHOTO_GROUND, 0, 0, WIDTH, FASCIA) == 0);
	assert_true(map_share(map, PHOTO_GROUND, 100, 340, 300, 40) == 1);
	assert_in_range(map->level[360 * WIDTH + WIDTH / 2], 120, 180);
	assert_true(map->window_count >= WINDOWS);
	photo_map_destroy(map);
}

/* All of it is taken for leaves and for level ground, and only its left half has any grain. */
static void haze_gets_neither_frost_nor_a_dusting(UNUSED void **state)
{
	cairo_t *cr = sketch_create(WIDTH, HEIGHT);
	sketch_box(cr, 0x90a090, 0, 0, WIDTH, HEIGHT);
	for (int i = 0; i < 9000; i++)
		sketch_box(cr, 0x305020, (int)(WIDTH / 2.0F * noise_at(1, i)),
			   (int)(HEIGHT * noise_at(2, i)), 2, 2);
	struct photo_map *map = map_of(cr);
	map->horizon = HEIGHT;
	for (int at = 0; at < WIDTH * HEIGHT; at++) {
		map->surface[at] = at < WIDTH * HEIGHT / 2 ? PHOTO_FOLIAGE : PHOTO_GROUND;
		map->level[at] = 255;
	}
	hedged(cr, map);
	assert_true(map->confidence[80 * WIDTH + 100] > 120 && map->level[300 * WIDTH + 100] > 120);
	assert_int_equal(map->confidence[80 * WIDTH + 400], 0);
	assert_int_equal(map->level[300 * WIDTH + 400], 0);
	photo_map_destroy(map);
}

static void a_view_with_no_windows_or_cars_is_no_street_and_has_no_ledges(UNUSED void **state)
{
	cairo_t *cr = street_create(0x78a8e8, 0xd8c8a0, 0x707074);
	sketch_grain(cr, 1);
	struct photo_map *map = map_of(cr);
	assert_true(map->ledge_count > 0);
	memset(map->shows, GUESS_PLANT, WIDTH * HEIGHT);
	hedged(cr, map);
	assert_true(!map->street && map->ledge_count == 0);
	photo_map_destroy(map);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(
			a_view_of_a_street_has_no_sky_but_keeps_ledges_windows_and_open_ground),
		cmocka_unit_test(haze_gets_neither_frost_nor_a_dusting),
		cmocka_unit_test(a_view_with_no_windows_or_cars_is_no_street_and_has_no_ledges),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
