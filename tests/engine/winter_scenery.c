/* What src/winter paints round a photo that has another shape than the screen. */
#include <glib.h>
#include <string.h>

#include "test.h"
#include "winter/winter.h"

/* Nothing in the scenery is as purple as the photo is. */
#define PHOTO 0xffd020d0

struct shown {
	struct winter winter;
	struct box place, frame;
	struct rect screen;
};

/* A street has a wall with sky over its rows up to `sky`, and ground under its last sixth. */
static struct photo_map *map_of(int width, int height, bool outdoors, int sky)
{
	struct photo_map *map = g_new0(struct photo_map, 1);
	int count = width * height;
	*map = (struct photo_map){ .width = width,
				   .height = height,
				   .horizon = 0.7F * height,
				   .outdoors = outdoors,
				   .surface = g_malloc0(count),
				   .confidence = g_malloc(count),
				   .clear = g_malloc0(count),
				   .level = g_malloc0(count),
				   .crest = g_malloc0(count),
				   .clutter = g_malloc0(count),
				   .shows = g_malloc0(count),
				   .skyline = g_new0(int, width),
				   .windows = g_new0(struct photo_window, 8),
				   .window_at = g_new0(uint16_t, count) };
	memset(map->confidence, 250, count);
	for (int at = 0; outdoors && at < count; at++) {
		map->surface[at] = at / width < sky              ? PHOTO_SKY
				   : at / width > height * 5 / 6 ? PHOTO_GROUND
								 : PHOTO_BARE;
		map->skyline[at % width] = sky;
	}
	/* Its ledges make it a town, and lie where no snow shows. */
	map->ledges = g_new0(struct photo_ledge, 2);
	map->ledges[0] = (struct photo_ledge){ -4000, -9, 0, -9, 0, 0.9F };
	map->ledge_count = outdoors;
	return map;
}

/* No lantern stands before those. */
static struct photo_map *with_shops(struct photo_map *map)
{
	for (int at = map->width * map->height / 3; at < map->width * map->height; at++)
		map->shows[at] = map->surface[at] == PHOTO_BARE ? GUESS_SHOP : 0;
	return map;
}

/* As the loader does. It destroys the map. `strokes` is a part of the screen that has upright,
 * lighter stripes. */
static struct shown show_striped(struct photo_map *map, int width, int height, struct rect strokes,
				 bool courses)
{
	struct shown shown = { .screen = { 0, 0, width, height } };
	float cover = fmaxf((float)width / map->width, (float)height / map->height);
	struct winter_crop crop =
		winter_crop_of(map, (struct point){ fminf(width / (cover * map->width), 1),
						    fminf(height / (cover * map->height), 1) });
	struct box frame = shown.frame = winter_frame(crop, (struct box){ 0, 0, width, height });
	cover = fmaxf(frame.width / map->width, frame.height / map->height);
	struct box place = { 0, 0, cover * map->width, cover * map->height };
	place.x = frame.x - fclamp(crop.focus.x * place.width - frame.width / 2, 0,
				   place.width - frame.width);
	place.y = frame.y - fclamp(crop.focus.y * place.height - frame.height / 2, 0,
				   place.height - frame.height);
	shown.place = place;
	struct image image = { shown.screen, g_new(uint32_t, width *height) };
	for (int at = 0; at < width * height; at++) {
		int y = at / width;
		image.pixels[at] = y - place.y < map->skyline[0] * cover ? 0xffe0e8f8 : PHOTO;
		/* A house has courses, which a blank wall lacks. */
		if (image.pixels[at] == PHOTO && courses)
			image.pixels[at] += 0x010001 * (int)(48 * sinf(0.7F * y));
	}
	for (int y = strokes.y; y < strokes.y + strokes.height; y++)
		for (int x = strokes.x; x < strokes.x + strokes.width; x += 4)
			image.pixels[y * width + x] = 0xffff60ff;
	winter_init(&shown.winter,
		    (struct winter_photo){ image, map, place, imin(width, height) / 1080.0F, crop },
		    WINTER_DUSK);
	photo_map_destroy(map);
	return shown;
}

static struct shown show(struct photo_map *map, int width, int height)
{
	return show_striped(map, width, height, (struct rect){ 0 }, map->outdoors);
}

static bool is_photo(struct image image, int x, int y)
{
	uint32_t pixel = *image_at(image, x, y);
	return 2 * (int)(pixel >> 8 & 255) + 10 <
	       imin((int)(pixel >> 16 & 255), (int)(pixel & 255));
}

/* Within a box. */
static float photo_share(struct image image, struct box box)
{
	int seen = 0, all = 0;
	for (int y = (int)box.y; y < (int)(box.y + box.height); y++)
		for (int x = (int)box.x; x < (int)(box.x + box.width); x++, all++)
			seen += is_photo(image, x, y);
	assert_true(all > 0);

	return (float)seen / all;
}

static struct box inset(struct box box, float by)
{
	return (struct box){ box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by };
}

static const struct point screens[] = {
	{ 640, 360 }, { 360, 640 }, { 400, 400 }, { 960, 180 }, { 180, 960 }
};
static const struct point photos[] = { { 256, 192 }, { 192, 256 }, { 256, 144 }, { 128, 256 } };

static void a_room_is_seen_nearly_whole_and_only_through_the_window(UNUSED void **state)
{
	for (size_t i = 0; i < LENGTH(screens) * LENGTH(photos); i++) {
		struct point screen = screens[i / LENGTH(photos)],
			     photo = photos[i % LENGTH(photos)];
		struct shown shown = show(map_of(photo.x, photo.y, false, 0), screen.x, screen.y);
		struct box frame = shown.frame;
		float side = fminf(screen.x, screen.y), area = frame.width * frame.height;
		assert_true(area > 0.95F * shown.place.width * shown.place.height);
		assert_true(fmaxf(frame.width, frame.height) > 0.65F * side);
		assert_true(photo_share(shown.winter.snowy, inset(frame, 0.09F * side)) > 0.995F);
		struct box outer = inset(frame, -1.5F);
		for (int y = 0; y < screen.y; y++)
			for (int x = 0; x < screen.x; x++)
				if (x < outer.x || y < outer.y || x > outer.x + outer.width ||
				    y > outer.y + outer.height)
					assert_false(is_photo(shown.winter.bare, x, y));
		winter_finish(&shown.winter);
	}
}

static void stars_are_seen_over_a_cabin_and_not_on_it(UNUSED void **state)
{
	struct shown shown = show(map_of(256, 192, false, 0), 360, 640);
	assert_int_equal(shown.winter.sky[4 * 360 + 180], 255);
	for (int y = (int)shown.frame.y - 60; y < 640; y++)
		assert_in_range(shown.winter.sky[y * 360 + 180], 0, 4);
	winter_finish(&shown.winter);
}

static void firs_hide_the_sides_of_an_upright_street(UNUSED void **state)
{
	for (int sky = 0; sky <= 120; sky += 60) {
		struct shown shown = show(with_shops(map_of(192, 256, true, sky)), 960, 540);
		struct box frame = shown.frame;
		assert_true(frame.height > 0.78F * shown.place.height);
		float top = fmaxf(shown.place.y + sky * shown.place.height / 256, 0) + 30;
		for (int right = 0; right < 2; right++)
			assert_true(photo_share(shown.winter.bare,
						(struct box){ frame.x + right * frame.width - 4,
							      top, 8, 540 - top }) < 0.02F);
		assert_true(photo_share(shown.winter.bare,
					(struct box){ frame.x + 85, top, frame.width - 170,
						      400 - top }) > 0.97F);
		winter_finish(&shown.winter);
	}
}

static void a_street_that_nearly_fits_fills_the_screen(UNUSED void **state)
{
	for (int tall = 0; tall < 2; tall++) {
		struct photo_map *map = map_of(256, 192, true, 40);
		assert_false(winter_has_scenery(winter_crop_of(
			map, tall ? (struct point){ 0.9F, 1 } : (struct point){ 1, 0.75F })));
		photo_map_destroy(map);
	}
}

static void firs_and_lamps_stand_before_a_street_but_not_before_a_name(UNUSED void **state)
{
	static const struct box corner = { 10, 250, 30, 30 }, top = { 60, 0, 520, 40 };
	for (int named = 0; named < 2; named++) {
		struct photo_map *map = map_of(256, 144, true, 0);
		memset(map->clear, 255 * named, 256 * 120);
		struct shown shown = show(map, 640, 360);
		assert_true(named ? photo_share(shown.winter.bare, corner) > 0.99F
				  : photo_share(shown.winter.bare, corner) < 0.5F);
		assert_true(named ? photo_share(shown.winter.bare, top) > 0.99F
				  : photo_share(shown.winter.bare, top) < 0.95F);
		assert_true(photo_share(shown.winter.bare, (struct box){ 110, 60, 420, 220 }) >
			    0.99F);
		winter_finish(&shown.winter);
	}
}

static void boughs_hide_the_top_of_a_front_that_has_no_sky(UNUSED void **state)
{
	struct shown shown = show(map_of(256, 192, true, 0), 360, 640);
	int edge = (int)shown.frame.y, open = 0;
	assert_in_range(edge, 50, 120);
	assert_true(shown.frame.width > 0.53F * shown.place.width);
	for (int x = 0; x < 360; x++)
		open += shown.winter.sky[edge * 360 + x] > 128;
	assert_in_range(open, 0, 36);
	assert_true(photo_share(shown.winter.bare, (struct box){ 0, 0, 360, edge }) < 0.01F);
	assert_true(photo_share(shown.winter.bare, (struct box){ 0, edge + 110, 360, 150 }) >
		    0.97F);
	winter_finish(&shown.winter);
}

static void boughs_keep_off_a_name_at_the_top(UNUSED void **state)
{
	struct photo_map *map = map_of(256, 192, true, 0);
	for (int y = 10; y < 22; y++)
		memset(map->clear + y * 256 + 70, 255, 116);
	struct shown shown = show(map, 360, 640);
	float scale = shown.place.width / 256;
	struct box name = { shown.place.x + 70 * scale, shown.place.y + 10 * scale, 116 * scale,
			    12 * scale };
	assert_true(photo_share(shown.winter.snowy, name) > 0.98F);
	winter_finish(&shown.winter);
}

static void the_top_of_a_front_is_hidden_though_a_name_touches_it(UNUSED void **state)
{
	struct photo_map *map = map_of(256, 192, true, 0);
	memset(map->clear, 255, 256 * 6);
	struct shown shown = show(map, 360, 640);
	int edge = (int)shown.frame.y, open = 0;
	assert_true(edge > 50);
	for (int at = 360 * (edge - 12); at < 360 * edge; at++)
		open += shown.winter.sky[at] > 128;
	assert_in_range(open, 0, 360);
	winter_finish(&shown.winter);
}

static void a_tower_keeps_its_tip_and_its_foot(UNUSED void **state)
{
	struct photo_map *map = map_of(256, 192, true, 150);
	for (int x = 120; x < 136; x++) {
		map->skyline[x] = 6;
		for (int y = 6; y < 150; y++)
			map->surface[y * 256 + x] = PHOTO_BARE;
	}
	struct shown shown = show(map, 640, 360);
	assert_true(shown.place.y + shown.place.height * 6 / 192 > 0);
	assert_true(shown.place.y + shown.place.height * 165 / 192 < 360);
	winter_finish(&shown.winter);
}

static void a_wall_at_the_edge_is_no_tower(UNUSED void **state)
{
	struct photo_map *map = map_of(256, 192, true, 120);
	for (int x = 14; x < 22; x++) {
		map->skyline[x] = 6;
		for (int y = 6; y < 120; y++)
			map->surface[y * 256 + x] = PHOTO_BARE;
	}
	struct winter_crop crop = winter_crop_of(map, (struct point){ 1, 0.75F });
	assert_false(winter_has_scenery(crop));
	assert_true(crop.focus.y + 0.375F > 170.0F / 192);
	photo_map_destroy(map);
}

static void a_wide_name_on_a_bare_front_stays_whole(UNUSED void **state)
{
	struct photo_map *map = map_of(256, 192, true, 0);
	for (int y = 50; y < 70; y++)
		memset(map->clear + y * 256 + 45, 255, 166);
	struct shown shown = show(map, 360, 640);
	assert_true(shown.place.x + shown.place.width * 45 / 256 > 0);
	assert_true(shown.place.x + shown.place.width * 211 / 256 < 360);
	assert_float_equal(photo_share(shown.winter.bare, (struct box){ 0, 0, 360, shown.frame.y }),
			   0, 0.003);
	assert_true(photo_share(shown.winter.snowy,
				(struct box){ 0, shown.frame.y + 50, 360, 150 }) > 0.97F);
	winter_finish(&shown.winter);
}

static void any_screen_is_painted_whole(UNUSED void **state)
{
	static const struct point odd[] = {
		{ 16, 16 }, { 17, 900 }, { 1500, 16 }, { 333, 401 }, { 64, 48 }
	};
	static const struct point shapes[] = { { 256, 192 }, { 192, 256 }, { 512, 2 }, { 1, 512 } };
	for (size_t i = 0; i < 3 * LENGTH(odd) * LENGTH(shapes); i++) {
		struct point screen = odd[i / 3 % LENGTH(odd)], photo = shapes[i / 3 / LENGTH(odd)];
		struct shown shown =
			show(map_of(photo.x, photo.y, i % 3, i % 3 == 2 ? photo.y / 3 : 0),
			     screen.x, screen.y);
		for (int at = 0; at < screen.x * screen.y; at++)
			assert_true(shown.winter.snowy.pixels[at] > 0xff000000);
		winter_finish(&shown.winter);
	}
}

static void
a_lantern_stands_before_a_blank_wall_but_not_before_a_shop_or_a_name(UNUSED void **state)
{
	static const struct box heads[] = { { 55, 135, 140, 40 }, { 445, 135, 140, 40 } };
	enum { BLANK, NAME_ON_THE_RIGHT, NAME_ON_THE_LEFT, SHOPS, FRONTS };
	for (int front = 0; front < FRONTS; front++) {
		struct photo_map *map = map_of(256, 144, true, 0);
		for (int y = 55;
		     y < 65 && (front == NAME_ON_THE_LEFT || front == NAME_ON_THE_RIGHT); y++)
			memset(map->clear + y * 256 + 128 * (front == NAME_ON_THE_RIGHT), 255, 128);
		struct shown shown = show(front == SHOPS ? with_shops(map) : map, 640, 360);
		bool left = photo_share(shown.winter.bare, heads[0]) < 0.9F;
		bool right = photo_share(shown.winter.bare, heads[1]) < 0.9F;
		assert_int_equal(left + right, front != SHOPS);
		assert_true(front != NAME_ON_THE_RIGHT || left);
		assert_true(front != NAME_ON_THE_LEFT || right);
		winter_finish(&shown.winter);
	}
}

static void a_lantern_keeps_off_lettering_that_the_map_missed(UNUSED void **state)
{
	struct shown shown = show_striped(map_of(256, 144, true, 0), 640, 360,
					  (struct rect){ 0, 140, 640, 8 }, true);
	assert_true(photo_share(shown.winter.bare, (struct box){ 70, 155, 500, 20 }) > 0.99F);
	winter_finish(&shown.winter);
}

static void a_mast_needs_no_boughs(UNUSED void **state)
{
	struct photo_map *map = map_of(256, 192, true, 60);
	for (int y = 0; y < 60; y++)
		memset(map->surface + y * 256 + 126, PHOTO_BARE, 5);
	struct shown shown = show(map, 360, 640);
	assert_true(shown.frame.y > 50);
	for (int at = 0; at < 360 * 40; at++)
		assert_true(shown.winter.sky[at] > 250);
	winter_finish(&shown.winter);
}

/* `named` puts a name just under it. */
static int bulbs_under_a_ledge(float length, float row, bool named)
{
	struct photo_map *map = map_of(256, 144, true, 0);
	map->ledges[map->ledge_count++] =
		(struct photo_ledge){ 80, row, 80 + length, row, 1, 0.9F };
	memset(map->clear + (int)(row + 1) * 256, 255 * named, 256 * 8);
	struct shown shown = show(map, 640, 360);
	int bulbs = 0, y = (int)(2.5F * row + 4);
	for (int x = 190; x < 440; x++)
		bulbs += (*image_at(shown.winter.bare, x, y) >> 8 & 255) > 190 &&
			 (*image_at(shown.winter.bare, x - 1, y) >> 8 & 255) <= 190;
	winter_finish(&shown.winter);
	return bulbs;
}

static void fairy_lights_hang_only_under_long_bare_eaves(UNUSED void **state)
{
	assert_in_range(bulbs_under_a_ledge(90, 40, false), 18, 22);
	assert_int_equal(bulbs_under_a_ledge(25, 40, false), 0);
	assert_int_equal(bulbs_under_a_ledge(90, 40, true), 0);
	assert_int_equal(bulbs_under_a_ledge(90, 108, false), 0);
}

/* Nothing else is as red as a bauble, where the wreath is not. */
static int baubles_in(struct image image, struct rect area)
{
	int count = 0;
	for (int i = 0; i < area.width * area.height; i++) {
		uint32_t pixel = *image_at(image, area.x + i % area.width, area.y + i / area.width);
		count += (pixel >> 16 & 255) > 130 && (pixel >> 8 & 255) < 50 && (pixel & 255) < 50;
	}
	return count;
}

static void
a_christmas_tree_stands_in_an_open_street_but_hides_no_house_or_name(UNUSED void **state)
{
	enum { OPEN, BLANK_WALL, NAMED, HOUSE, STREETS };
	for (int street = 0; street < STREETS; street++) {
		struct photo_map *map =
			map_of(256, 144, true, street == HOUSE || street == BLANK_WALL ? 20 : 105);
		memset(map->clear + 108 * 256, 255 * (street == NAMED), 3 * 256);
		struct shown shown =
			show_striped(map, 640, 360, (struct rect){ 0 }, street != BLANK_WALL);
		assert_int_equal(baubles_in(shown.winter.bare, (struct rect){ 0, 260, 640, 100 }) >
					 10,
				 street <= BLANK_WALL);
		winter_finish(&shown.winter);
	}
}

static void fairy_lights_hang_in_a_green_tree_and_not_on_a_grey_trunk(UNUSED void **state)
{
	for (int green = 0; green < 2; green++) {
		struct photo_map *map = with_shops(map_of(256, 144, true, 0));
		struct image image = { { 0, 0, 640, 360 }, g_new(uint32_t, 640 * 360) };
		for (int at = 0; at < 256 * 144; at++)
			if (abs(at % 256 - 128) < 20 && abs(at / 256 - 80) < 20)
				map->surface[at] = PHOTO_FOLIAGE, map->shows[at] = GUESS_PLANT;
		for (int at = 0; at < 640 * 360; at++)
			image.pixels[at] =
				(green ? 0xff204010 : 0xff303030) + 0x101010 * (at / 4 % 2);
		struct winter winter;
		winter_init(&winter,
			    (struct winter_photo){
				    image, map, { 0, 0, 640, 360 }, 1 / 3.0F, { .dressed = true } },
			    WINTER_DUSK);
		int lit = 0;
		for (int y = 160; y < 240; y++)
			for (int x = 280; x < 360; x++)
				lit += (*image_at(winter.bare, x, y) >> 16 & 255) > 200;
		assert_true(green ? lit > 50 : lit == 0);
		winter_finish(&winter);
		photo_map_destroy(map);
	}
}

static void a_fir_hides_a_passer_by_but_not_a_name_behind_him(UNUSED void **state)
{
	static const struct rect figure = { 165, 250, 40, 100 };
	enum { MEANT, CLUTTER, NAMED, CASES };
	for (int kind = 0; kind < CASES; kind++) {
		struct photo_map *map = map_of(256, 144, true, 0);
		for (int y = 90; y < 144; y++) {
			memset(map->surface + y * 256 + 62, PHOTO_BARE, 24);
			memset(map->shows + y * 256 + 62, GUESS_PERSON, 24);
			memset(map->clutter + y * 256 + 62, kind == MEANT ? 0 : 255, 24);
		}
		memset(map->clear + 70 * 256, 255 * (kind == NAMED), 18 * 256);
		struct shown shown = show(map, 640, 360);
		/* His colour is muted, but he has still less green in him than anything else has.
		 */
		float seen = 0;
		for (int i = 0; i < figure.width * figure.height; i++) {
			uint32_t pixel = *image_at(shown.winter.bare, figure.x + i % figure.width,
						   figure.y + i / figure.width);
			seen += (pixel >> 8 & 255) + 6 < MIN(pixel >> 16 & 255, pixel & 255);
		}
		seen /= figure.width * figure.height;
		assert_true(kind != MEANT || seen > 0.95F);
		assert_true(kind != CLUTTER || seen < 0.15F);
		assert_true(kind != NAMED || photo_share(shown.winter.bare,
							 (struct box){ 60, 178, 300, 36 }) > 0.99F);
		winter_finish(&shown.winter);
	}
}

static void ground_that_the_user_marks_in_a_room_gets_snow(UNUSED void **state)
{
	struct photo_map *map = map_of(256, 192, false, 0);
	memset(map->surface + 100 * 256, PHOTO_GROUND, 40 * 256);
	struct shown shown = show(map, 640, 360);
	struct box marked = { 280, shown.place.y + shown.place.height * 110 / 192, 80, 20 };
	assert_true(photo_share(shown.winter.bare, marked) > 0.99F);
	assert_true(photo_share(shown.winter.snowy, marked) < 0.01F);
	winter_finish(&shown.winter);
}

static void a_lantern_with_no_snow_to_stand_on_has_its_foot_out_of_sight(UNUSED void **state)
{
	static const struct box head = { 0, 320, 360, 25 };
	for (int snow = 0; snow < 2; snow++) {
		struct photo_map *map = map_of(144, 256, true, 0);
		memset(map->surface, PHOTO_BARE, 144 * (snow ? 214 : 256));
		struct shown shown = show(map, 360, 640);
		assert_int_equal(photo_share(shown.winter.bare, head) < 0.98F, snow);
		winter_finish(&shown.winter);
	}
}

/* The column in the middle of the red baubles. */
static int tree_beside(int house)
{
	struct photo_map *map = map_of(256, 144, true, 105);
	memset(map->shows, GUESS_PLANT, 256 * 144);
	for (int y = 105; y < 120; y++)
		memset(map->shows + y * 256 + house - 14, GUESS_WALL, 28);
	for (int y = 120; y < 144; y++)
		memset(map->shows + y * 256, GUESS_GROUND, 256);
	struct shown shown = show(map, 640, 360);
	int sum = 0, count = 0;
	for (int x = 0; x < 640; x += 10) {
		int baubles = baubles_in(shown.winter.bare, (struct rect){ x, 200, 10, 160 });
		sum += baubles * x, count += baubles;
	}
	winter_finish(&shown.winter);
	return count ? sum / count : -1000;
}

static void a_christmas_tree_makes_way_for_the_only_house(UNUSED void **state)
{
	int usual = tree_beside(128);
	assert_in_range(usual, 100, 540);
	assert_true(abs(tree_beside(usual * 256 / 640) - usual) > 50);
}

static void a_meadow_and_a_night_have_a_bank_before_them(UNUSED void **state)
{
	enum { FIELD, MEADOW, TOWN, NIGHT, PLACES };
	int depths[PLACES] = { 0 };
	for (int place = 0; place < PLACES; place++) {
		struct photo_map *map = map_of(256, 144, true, 20);
		map->ledge_count = place >= TOWN;
		map->dark = place == NIGHT;
		if (place <= MEADOW)
			memset(map->surface + 20 * 256,
			       place == MEADOW ? PHOTO_FOLIAGE : PHOTO_BARE, 124 * 256);
		struct shown shown = show(map, 640, 360);
		/* A bank is there even before any snow has fallen. */
		for (int y = 0; y < 360; y++)
			depths[place] += *image_at(shown.winter.bare, 320, y) << 8 ==
						 *image_at(shown.winter.snowy, 320, y) << 8 &&
					 y > 250;
		winter_finish(&shown.winter);
	}
	assert_true(depths[MEADOW] > depths[FIELD] + 20);
	assert_true(depths[NIGHT] > depths[TOWN] + 3);
}

static void no_christmas_tree_stands_before_a_car_that_is_the_subject(UNUSED void **state)
{
	for (int near = 0; near < 2; near++) {
		struct photo_map *map = map_of(256, 144, true, 105);
		memset(map->shows, GUESS_GROUND, 256 * 144);
		for (int y = near ? 45 : 105; y < 118; y++)
			memset(map->shows + y * 256 + 50, GUESS_CAR, 156);
		struct shown shown = show(map, 640, 360);
		assert_int_equal(
			baubles_in(shown.winter.bare, (struct rect){ 100, 200, 440, 160 }) > 0,
			!near);
		winter_finish(&shown.winter);
	}
}

static void no_lantern_stands_on_a_passer_by(UNUSED void **state)
{
	static const struct box head = { 0, 320, 360, 25 };
	for (int people = 0; people < 2; people++) {
		struct photo_map *map = map_of(144, 256, true, 0);
		memset(map->shows + 144 * 222, people ? GUESS_PERSON : GUESS_GROUND, 144 * 14);
		struct shown shown = show(map, 360, 640);
		assert_int_equal(photo_share(shown.winter.bare, head) < 0.98F, !people);
		winter_finish(&shown.winter);
	}
}

static void boughs_leave_no_gap_at_the_sides(UNUSED void **state)
{
	struct shown shown = show(map_of(256, 192, true, 0), 360, 640);
	for (int right = 0; right < 2; right++)
		assert_true(photo_share(shown.winter.bare,
					(struct box){ 345 * right, shown.frame.y + 12, 15, 10 }) <
			    0.3F);
	winter_finish(&shown.winter);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_room_is_seen_nearly_whole_and_only_through_the_window),
		cmocka_unit_test(stars_are_seen_over_a_cabin_and_not_on_it),
		cmocka_unit_test(firs_hide_the_sides_of_an_upright_street),
		cmocka_unit_test(a_street_that_nearly_fits_fills_the_screen),
		cmocka_unit_test(firs_and_lamps_stand_before_a_street_but_not_before_a_name),
		cmocka_unit_test(
			a_lantern_stands_before_a_blank_wall_but_not_before_a_shop_or_a_name),
		cmocka_unit_test(a_lantern_keeps_off_lettering_that_the_map_missed),
		cmocka_unit_test(a_mast_needs_no_boughs),
		cmocka_unit_test(fairy_lights_hang_only_under_long_bare_eaves),
		cmocka_unit_test(boughs_hide_the_top_of_a_front_that_has_no_sky),
		cmocka_unit_test(boughs_keep_off_a_name_at_the_top),
		cmocka_unit_test(the_top_of_a_front_is_hidden_though_a_name_touches_it),
		cmocka_unit_test(a_tower_keeps_its_tip_and_its_foot),
		cmocka_unit_test(a_wall_at_the_edge_is_no_tower),
		cmocka_unit_test(a_wide_name_on_a_bare_front_stays_whole),
		cmocka_unit_test(any_screen_is_painted_whole),
		cmocka_unit_test(
			a_christmas_tree_stands_in_an_open_street_but_hides_no_house_or_name),
		cmocka_unit_test(fairy_lights_hang_in_a_green_tree_and_not_on_a_grey_trunk),
		cmocka_unit_test(a_fir_hides_a_passer_by_but_not_a_name_behind_him),
		cmocka_unit_test(ground_that_the_user_marks_in_a_room_gets_snow),
		cmocka_unit_test(a_lantern_with_no_snow_to_stand_on_has_its_foot_out_of_sight),
		cmocka_unit_test(a_christmas_tree_makes_way_for_the_only_house),
		cmocka_unit_test(a_meadow_and_a_night_have_a_bank_before_them),
		cmocka_unit_test(no_christmas_tree_stands_before_a_car_that_is_the_subject),
		cmocka_unit_test(no_lantern_stands_on_a_passer_by),
		cmocka_unit_test(boughs_leave_no_gap_at_the_sides),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
