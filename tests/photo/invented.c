/* The whole map, held against invented places that the network was not taught with. */
#include <glib.h>

#include "photo/photo.h"
#include "teach/trace.h"
#include "teach/world.h"
#include "test.h"

enum { FIRST_SEED = 900000, PLACES = 40 };

/* For each kind of thing, how many of its pixels the maps give to each surface. */
static int counts[GUESS_KINDS][PHOTO_SURFACES];

/* Of cars' pixels, by whether they face upwards and whether they are given snow. */
static int cars[2][2];

/* Of outdoor lettering, by whether it is kept clear. */
static int lettering[2];

static int ledges, capped_ledges, ledges_on_people;

static uint32_t develop(const uint8_t stored[4])
{
	uint32_t pixel = 0xff;
	for (int i = 0; i < 3; i++)
		pixel = pixel << 8 |
			(uint32_t)(255 * powf(fminf(3.2F * powf(stored[i] / 255.0F, 4), 1), 0.45F));
	return pixel;
}

/* The last picture that was taken. */
static uint8_t stored[PICTURE_PIXELS][4];

static struct photo_map *map_of_world(void)
{
	static uint32_t pixels[PICTURE_PIXELS];
	trace_picture(stored);
	for (int at = 0; at < PICTURE_PIXELS; at++)
		pixels[at] = develop(stored[at]);
	return photo_map_create(
		&(struct photo_pixels){ pixels, PICTURE_WIDTH, PICTURE_HEIGHT, PICTURE_WIDTH });
}

static int stored_at(const struct photo_map *map, int x, int y)
{
	return y * PICTURE_HEIGHT / map->height * PICTURE_WIDTH + x * PICTURE_WIDTH / map->width;
}

static int count_all(UNUSED void **state)
{
	for (int seed = FIRST_SEED; seed < FIRST_SEED + PLACES; seed++) {
		invent_place(seed);
		struct photo_map *map = map_of_world();
		for (int y = 0; y < map->height; y++)
			for (int x = 0; x < map->width; x++) {
				int at = stored_at(map, x, y);
				counts[stored[at][3] % FACES_UP]
				      [map->surface[y * map->width + x]]++;
				lettering[map->clear[y * map->width + x] > 0] +=
					map->outdoors && stored[at][3] & LETTERED;
				cars[(stored[at][3] & FACES_UP) > 0]
				    [map->surface[y * map->width + x] == PHOTO_ROOF] +=
					stored[at][3] % FACES_UP == GUESS_CAR;
			}
		for (int i = 0; i < map->ledge_count; i++, ledges++) {
			const struct photo_ledge *ledge = &map->ledges[i];
			int x = (int)((ledge->x0 + ledge->x1) / 2) * PICTURE_WIDTH / map->width;
			int y = iclamp((int)((ledge->y0 + ledge->y1) / 2) * PICTURE_HEIGHT /
					       map->height,
				       3, PICTURE_HEIGHT - 3);
			int at = y * PICTURE_WIDTH + x;
			capped_ledges += ((stored[at][3] | stored[at - 2 * PICTURE_WIDTH][3]) &
					  (CAPPED | FACES_UP)) != 0;
			ledges_on_people +=
				stored[at + 2 * PICTURE_WIDTH][3] % FACES_UP == GUESS_PERSON;
		}
		photo_map_destroy(map);
	}
	return 0;
}

static int percent(enum guess_kind kind, enum photo_surface surface)
{
	int all = 0;
	for (int i = 0; i < PHOTO_SURFACES; i++)
		all += counts[kind][i];
	assert_true(all > 0);
	return (int)(100.0 * counts[kind][surface] / all);
}

static void surfaces_are_found(UNUSED void **state)
{
	assert_in_range(percent(GUESS_SKY, PHOTO_SKY), 85, 100);
	assert_in_range(percent(GUESS_GROUND, PHOTO_GROUND), 80, 100);
	assert_in_range(percent(GUESS_PLANT, PHOTO_FOLIAGE), 60, 100);
	assert_in_range(percent(GUESS_ROOF, PHOTO_ROOF), 30, 100);
	assert_in_range(100 * cars[1][1] / (cars[1][0] + cars[1][1]), 33, 100);
	assert_in_range(100 * cars[0][1] / (cars[0][0] + cars[0][1]), 0, 15);
	assert_in_range(percent(GUESS_WINDOW, PHOTO_WINDOW), 30, 100);
}

static void walls_cars_and_people_stay_bare(UNUSED void **state)
{
	assert_in_range(percent(GUESS_WALL, PHOTO_SKY), 0, 2);
	assert_in_range(percent(GUESS_WALL, PHOTO_BARE), 80, 100);
	assert_in_range(percent(GUESS_CAR, PHOTO_GROUND), 0, 12);
	assert_in_range(percent(GUESS_PERSON, PHOTO_BARE), 70, 100);
}

static void ledges_are_where_snow_would_lie(UNUSED void **state)
{
	assert_in_range(ledges, 5 * PLACES, INT_MAX);
	assert_in_range(100 * capped_ledges / ledges, 60, 100);
	assert_in_range(100 * ledges_on_people / ledges, 0, 1);
}

static void names_are_found(UNUSED void **state)
{
	assert_in_range(100 * lettering[1] / (lettering[0] + lettering[1]), 25, 100);
}

static struct photo_map *map_of_place(void (*invent)(void), int seed)
{
	world_begin(FIRST_SEED + seed);
	choose_season();
	invent();
	return map_of_world();
}

/* Of one kind of thing, in those of a few places that it takes to be out of doors: most. */
static int percent_in(void (*invent)(void), enum guess_kind kind, enum photo_surface surface)
{
	int found[2] = { 0 }, outdoors = 0;
	for (int seed = 0; seed < 8; seed++) {
		struct photo_map *map = map_of_place(invent, seed);
		outdoors += map->outdoors;
		for (int at = 0; map->outdoors && at < map->width * map->height; at++)
			found[map->surface[at] == surface] +=
				stored[stored_at(map, at % map->width, at / map->width)][3] %
					FACES_UP ==
				kind;
		photo_map_destroy(map);
	}
	assert_in_range(outdoors, 5, 8);
	return 100 * found[1] / (found[0] + found[1]);
}

static void water_is_snowed_over_with_all_that_it_mirrors(UNUSED void **state)
{
	assert_in_range(percent_in(invent_shore, GUESS_GROUND, PHOTO_GROUND), 90, 100);
}

static void near_roofs_are_found(UNUSED void **state)
{
	assert_in_range(percent_in(invent_cottages, GUESS_ROOF, PHOTO_ROOF), 60, 100);
}

static void invent_posing(void)
{
	invent_country();
	pose_people();
}

static void people_who_pose_out_of_doors_are_left_alone(UNUSED void **state)
{
	int outdoors = 0;
	for (int seed = 0; seed < 8; seed++) {
		struct photo_map *map = map_of_place(invent_posing, seed);
		outdoors += map->outdoors;
		photo_map_destroy(map);
	}
	assert_in_range(outdoors, 0, 1);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(surfaces_are_found),
		cmocka_unit_test(names_are_found),
		cmocka_unit_test(water_is_snowed_over_with_all_that_it_mirrors),
		cmocka_unit_test(near_roofs_are_found),
		cmocka_unit_test(people_who_pose_out_of_doors_are_left_alone),
		cmocka_unit_test(ledges_are_where_snow_would_lie),
		cmocka_unit_test(walls_cars_and_people_stay_bare),
	};
	return cmocka_run_group_tests(tests, count_all, NULL);
}
