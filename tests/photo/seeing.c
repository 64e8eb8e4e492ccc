#include "base/random.h"
#include "street.h"
#include "test.h"

enum { BLUE = 0x78a8e8, CREAM = 0xd8c8a0, ASPHALT = 0x707074 };

static struct photo_map *see(cairo_t *cr, float exposure)
{
	sketch_grain(cr, exposure);
	struct photo_map *map = map_of(cr);
	cairo_destroy(cr);
	return map;
}

static void finds_each_surface_of_a_street(UNUSED void **state)
{
	/* A clear day, a dull one, and a burnt-out sky over a wall that is nearly as white. */
	static const uint32_t days[][2] = {
		{ BLUE, CREAM }, { 0xd0d4dc, CREAM }, { 0xffffff, 0xf0f0ec }, { BLUE, 0x90b0e0 }
	};
	for (size_t day = 0; day < LENGTH(days); day++) {
		struct photo_map *map = see(street_create(days[day][0], days[day][1], ASPHALT), 1);
		assert_true(map->outdoors && !map->drawing && map->dark == 0);
		assert_float_equal(map_share(map, PHOTO_SKY, 0, 0, WIDTH, 57), 1, 0.01);
		assert_float_equal(map_share(map, PHOTO_SKY, 44, EAVES, 282, HEIGHT - EAVES), 0,
				   0.005);
		assert_float_equal(map_share(map, PHOTO_ROOF, 75, 64, 220, 42), 1, 0.05);
		assert_float_equal(map_share(map, PHOTO_ROOF, 44, EAVES + 3, 282, 200), 0, 0.01);
		assert_float_equal(map_share(map, PHOTO_FOLIAGE, 390, 130, 80, 80), 1, 0.05);
		assert_float_equal(map_share(map, PHOTO_FOLIAGE, 0, 0, 345, HEIGHT), 0, 0);
		assert_float_equal(map_share(map, PHOTO_GROUND, 0, KERB + 3, WIDTH, 90), 1, 0.06);
		assert_float_equal(map_share(map, PHOTO_GROUND, 44, 0, 282, KERB - 3), 0, 0.005);
		assert_float_equal(map->skyline[200], 60, 3);
		photo_map_destroy(map);
	}
}

static void windows_are_whole_and_have_sills(UNUSED void **state)
{
	struct photo_map *map = see(street_create(BLUE, CREAM, ASPHALT), 1);
	for (int x = WINDOW_X; x < WINDOW_X + WINDOWS * WINDOW_STEP; x += WINDOW_STEP) {
		int number = map->window_at[(WINDOW_Y + 5) * WIDTH + x + 5];
		assert_in_range(number, 1, map->window_count);
		const struct photo_window *window = &map->windows[number - 1];
		assert_float_equal(window->x, x, 1);
		assert_float_equal(window->width, WINDOW_WIDTH, 2);
		assert_float_equal(window->height, WINDOW_HEIGHT, 2);
		assert_float_equal(map_ledge_share(map, x + 1, x + WINDOW_WIDTH - 1,
						   WINDOW_Y + WINDOW_HEIGHT, 2),
				   1, 0);
	}
	photo_map_destroy(map);
}

static void a_sign_has_snow_on_top_and_none_across_its_name(UNUSED void **state)
{
	struct photo_map *map = see(street_create(BLUE, CREAM, ASPHALT), 1);
	assert_float_equal(map_ledge_share(map, 64, 306, FASCIA, 2), 1, 0.05);
	for (int x = 135; x < 230; x++)
		assert_int_equal(map->clear[(FASCIA + 16) * WIDTH + x], 255);
	assert_float_equal(map_share(map, PHOTO_BARE, 135, FASCIA + 6, 95, 20), 1, 0);
	assert_float_equal(map_ledge_share(map, 135, 230, FASCIA + 16, 10), 0, 0);
	photo_map_destroy(map);
}

static void an_awning_with_a_scrawl_on_it_stays_bare(UNUSED void **state)
{
	cairo_t *cr = street_create(BLUE, 0x90b0e0, ASPHALT);
	sketch_box(cr, 0x502028, 60, FASCIA, 250, 30);
	for (int i = 0; i < 24; i++)
		sketch_line(cr, 0xf0f0f0, 2, 120 + 5 * i, FASCIA + 7 + i % 2 * 16, 125 + 5 * i,
			    FASCIA + 23 - i % 2 * 16);
	struct photo_map *map = see(cr, 1);
	assert_float_equal(map_share(map, PHOTO_BARE, 120, FASCIA + 6, 120, 18), 1, 0);
	for (int x = 120; x < 240; x++)
		assert_in_range(map->level[(FASCIA + 15) * WIDTH + x], 0, 50);
	photo_map_destroy(map);
}

static void a_window_is_whole_though_one_sash_has_a_blind(UNUSED void **state)
{
	cairo_t *cr = street_create(BLUE, 0xa06850, ASPHALT);
	for (int x = WINDOW_X; x < WINDOW_X + WINDOWS * WINDOW_STEP; x += WINDOW_STEP) {
		sketch_box(cr, 0xc4c8cc, x, WINDOW_Y, WINDOW_WIDTH, 18);
		sketch_box(cr, 0xa06850, x, WINDOW_Y + 18, WINDOW_WIDTH, 3);
	}
	struct photo_map *map = see(cr, 1);
	for (int y = WINDOW_Y + 1; y < WINDOW_Y + WINDOW_HEIGHT - 17; y += 22)
		assert_float_equal(
			map_share(map, PHOTO_WINDOW, WINDOW_X + 1, y, WINDOW_WIDTH - 2, 16), 1,
			0.02);
	photo_map_destroy(map);
}

static void the_wall_between_two_windows_is_no_window(UNUSED void **state)
{
	cairo_t *cr = street_create(BLUE, CREAM, ASPHALT);
	sketch_box(cr, CREAM, 60, WINDOW_Y, 250, WINDOW_HEIGHT);
	for (int x = 120; x < 180; x += 40)
		sketch_box(cr, 0x242a30, x, WINDOW_Y, WINDOW_WIDTH, WINDOW_HEIGHT);
	struct photo_map *map = see(cr, 1);
	assert_float_equal(map_share(map, PHOTO_WINDOW, 150, WINDOW_Y + 4, 8, 34), 0, 0);
	photo_map_destroy(map);
}

static void somebody_in_the_street_is_neither_lit_nor_buried(UNUSED void **state)
{
	cairo_t *cr = street_create(BLUE, CREAM, ASPHALT);
	sketch_box(cr, 0x202428, 345, 225, 34, 140);
	sketch_box(cr, 0xb04040, 345, 239, 34, 46);
	struct photo_map *map = see(cr, 1);
	assert_float_equal(map_share(map, PHOTO_WINDOW, 345, 225, 34, 140), 0, 0);
	assert_float_equal(map_share(map, PHOTO_BARE, 347, 228, 30, 134), 1, 0.02);
	photo_map_destroy(map);
}

static void joints_and_shadows_on_a_wall_hold_no_snow(UNUSED void **state)
{
	cairo_t *cr = street_create(BLUE, CREAM, ASPHALT);
	sketch_box(cr, CREAM, 42, EAVES + 4, 286, KERB - EAVES - 4);
	for (int y = 130; y < 200; y += 20)
		sketch_box(cr, 0x807860, 50, y, 270, 1);
	sketch_colour(cr, 0x908870);
	for (int x = 90; x < 300; x += 90) {
		cairo_arc(cr, x, 290, 50, -2.2, -0.94);
		cairo_fill(cr);
	}
	struct photo_map *map = see(cr, 1);
	assert_float_equal(map_ledge_share(map, 50, 320, 160, 35), 0, 0);
	assert_float_equal(map_ledge_share(map, 50, 320, 241, 4), 0, 0.2);
	photo_map_destroy(map);
}

static void the_subject_is_what_is_sharp_and_has_a_colour_of_its_own(UNUSED void **state)
{
	cairo_t *cr = sketch_create(WIDTH, HEIGHT);
	sketch_box(cr, 0x487830, 0, 0, WIDTH, HEIGHT);
	for (int ring = 0; ring < 40; ring++)
		sketch_disc(cr, 0x487830 + ring * 0x020202, 180, 200, 120 - 2 * ring);
	sketch_disc(cr, 0xd02818, 410, 150, 22);
	sketch_disc(cr, 0x101010, 410, 150, 8);
	struct photo_map *map = see(cr, 1);
	assert_true(map->subject.confidence > 0.9F);
	assert_float_equal(map->subject.x, 410, 8);
	assert_float_equal(map->subject.y, 150, 8);
	photo_map_destroy(map);
}

static cairo_t *street_with_a_car(void)
{
	cairo_t *cr = street_create(BLUE, CREAM, ASPHALT);
	/* A level shadow from side to side would look just like a step. */
	sketch_line(cr, 0x404450, 20, -10, 376, WIDTH + 10, 346);
	sketch_box(cr, 0x909094, 200, 286, 130, 36);
	sketch_box(cr, 0x101010, 200, 322, 130, 10);
	sketch_disc(cr, 0x101010, 225, 322, 13);
	sketch_disc(cr, 0x101010, 305, 322, 13);
	return cr;
}

static void ground_goes_round_a_car_and_through_a_shadow(UNUSED void **state)
{
	struct photo_map *map = see(street_with_a_car(), 1);
	assert_float_equal(map_share(map, PHOTO_GROUND, 204, 290, 122, 30), 0, 0.02);
	assert_float_equal(map_share(map, PHOTO_GROUND, 0, 340, WIDTH, 44), 1, 0.02);
	photo_map_destroy(map);
}

static void haze_does_not_make_ground_of_a_car(UNUSED void **state)
{
	cairo_t *cr = street_with_a_car();
	cairo_set_source_rgba(cr, 1, 1, 1, 0.25);
	cairo_paint(cr);
	struct photo_map *map = see(cr, 1);
	assert_float_equal(map_share(map, PHOTO_GROUND, 204, 290, 122, 30), 0, 0.02);
	photo_map_destroy(map);
}

static void a_bird_and_a_cloud_are_sky(UNUSED void **state)
{
	cairo_t *cr = street_create(BLUE, CREAM, ASPHALT);
	sketch_box(cr, 0x202020, 440, 30, 9, 7);
	for (int ring = 0; ring < 12; ring++)
		sketch_disc(cr, 0xa0c0f0 + ring * 0x080501, 380, 45, 26 - ring);
	struct photo_map *map = see(cr, 1);
	assert_float_equal(map_share(map, PHOTO_SKY, 350, 15, 110, 60), 1, 0);
	photo_map_destroy(map);
}

static void a_street_has_plumb_edges_and_a_hill_none(UNUSED void **state)
{
	struct photo_map *street = see(street_create(BLUE, CREAM, ASPHALT), 1);
	cairo_t *cr = sketch_create(WIDTH, HEIGHT);
	sketch_box(cr, BLUE, 0, 0, WIDTH, HEIGHT);
	sketch_disc(cr, 0x487830, WIDTH / 2.0, 2 * HEIGHT, 1.6 * HEIGHT);
	struct photo_map *hill = see(cr, 1);
	assert_true(street->uprights > 2 && hill->uprights < 0.1F);
	photo_map_destroy(street);
	photo_map_destroy(hill);
}

static void rough_stone_is_not_foliage(UNUSED void **state)
{
	cairo_t *cr = street_create(BLUE, CREAM, ASPHALT);
	sketch_box(cr, 0x68684c, 0, 180, 340, KERB - 180);
	sketch_box(cr, 0xd0d0d0, 0, 330, WIDTH, 6);
	for (int i = 0; i < 6000; i++)
		sketch_disc(cr, 0x545438 + 0x010101 * (int)(40 * noise_at(3, i)),
			    340 * noise_at(4, i), 180 + (KERB - 180) * noise_at(5, i), 1.8);
	struct photo_map *map = see(cr, 1);
	assert_float_equal(map_share(map, PHOTO_FOLIAGE, 0, 180, 300, KERB - 180), 0, 0.02);
	assert_float_equal(map_share(map, PHOTO_FOLIAGE, 390, 130, 80, 80), 1, 0.05);
	photo_map_destroy(map);
}

static void sky_is_found_behind_a_net_of_branches(UNUSED void **state)
{
	cairo_t *cr = street_create(BLUE, CREAM, ASPHALT);
	for (int i = 0; i < 2200; i++) {
		double x = WIDTH * noise_at(6, i), y = KERB * noise_at(7, i);
		for (int twig = 0; twig < 2 && (y < 60 || x < 40 || x > 330); twig++)
			sketch_line(cr, 0x302820, 1.2, x, y, x + 20 * noise_at(8 + twig, i) - 10,
				    y + 20 * noise_at(10 + twig, i) - 10);
	}
	struct photo_map *map = see(cr, 1);
	assert_true(map_share(map, PHOTO_SKY, 0, 0, WIDTH, 50) > 0.3);
	photo_map_destroy(map);
}

static void a_sunlit_patch_of_wall_is_not_sky(UNUSED void **state)
{
	cairo_t *cr = street_create(0xffffff, 0xa09888, ASPHALT);
	sketch_box(cr, 0xa09888, 0, 0, 200, 190);
	sketch_box(cr, 0xffffff, 125, 70, 50, 40);
	struct photo_map *map = see(cr, 1);
	assert_float_equal(map_share(map, PHOTO_SKY, 0, 0, 195, 190), 0, 0);
	assert_float_equal(map_share(map, PHOTO_SKY, 210, 0, 300, 50), 1, 0.01);
	photo_map_destroy(map);
}

static void a_dark_cloud_is_sky_too(UNUSED void **state)
{
	cairo_t *cr = street_create(BLUE, CREAM, ASPHALT);
	for (int ring = 0; ring < 8; ring++)
		sketch_disc(cr, BLUE + ring * (0x060000 - 0x0610), 420, 34, 26 - ring);
	struct photo_map *map = see(cr, 1);
	assert_float_equal(map_share(map, PHOTO_SKY, 390, 4, 60, 56), 1, 0);
	photo_map_destroy(map);
}

static void faces_are_kept_clear(UNUSED void **state)
{
	static const uint32_t skins[] = { 0xf0c8b0, 0xc89068, 0x784c34 };
	for (size_t i = 0; i < LENGTH(skins); i++) {
		cairo_t *cr = street_create(BLUE, CREAM, ASPHALT);
		street_add_face(cr, skins[i], 400, 200, 20);
		struct photo_map *map = see(cr, 1);
		assert_true(map->outdoors);
		assert_int_equal(map->clear[210 * WIDTH + 400], 255);
		assert_float_equal(map_share(map, PHOTO_BARE, 385, 185, 30, 37), 1, 0);
		photo_map_destroy(map);
	}
}

static void assert_left_alone(cairo_t *cr)
{
	struct photo_map *map = see(cr, 1);
	assert_false(map->outdoors);
	assert_float_equal(map_share(map, PHOTO_BARE, 0, 0, WIDTH, HEIGHT), 1, 0);
	assert_int_equal(map->ledge_count + map->window_count, 0);
	photo_map_destroy(map);
}

static void a_design_under_a_blue_field_is_no_landscape(UNUSED void **state)
{
	cairo_t *cr = sketch_create(WIDTH, HEIGHT);
	sketch_box(cr, BLUE, 0, 0, WIDTH, HEIGHT);
	static const uint32_t colours[] = { 0xe0a020, 0x20a070, 0xc03060 };
	for (int i = 0; i < 3; i++)
		sketch_disc(cr, colours[i], 60 + 200 * i, 420 + 20 * i, 240);
	assert_left_alone(cr);
}

static void bright_stripes_are_no_street(UNUSED void **state)
{
	static const uint32_t colours[] = { 0xff0000, 0x00ff00, 0xffff00,
					    0x0000ff, 0xff00ff, 0x00ffff };
	cairo_t *cr = sketch_create(384, 512);
	for (int i = 0; i < 6; i++)
		sketch_box(cr, colours[i], 64 * i, 0, 64, 512);
	struct photo_map *map = see(cr, 1);
	assert_false(map->outdoors || map->view);
	photo_map_destroy(map);
}

static void portraits_products_and_rooms_are_left_alone(UNUSED void **state)
{
	cairo_t *portrait = sketch_create(WIDTH, HEIGHT);
	sketch_box(portrait, 0xe0e4ec, 0, 0, WIDTH, HEIGHT);
	street_add_face(portrait, 0xd8a080, 256, 150, 60);
	assert_left_alone(portrait);

	cairo_t *product = sketch_create(WIDTH, HEIGHT);
	sketch_box(product, 0xfafafa, 0, 0, WIDTH, HEIGHT);
	sketch_box(product, 0xa02830, 180, 100, 150, 220);
	sketch_box(product, 0x303030, 210, 160, 90, 80);
	assert_left_alone(product);

	cairo_t *room = sketch_create(WIDTH, HEIGHT);
	sketch_box(room, 0xd0b890, 0, 0, WIDTH, HEIGHT);
	sketch_box(room, 0x806040, 0, 280, WIDTH, 104);
	for (int y = 90; y < 260; y += 50)
		sketch_box(room, 0x503820, 60, y, 240, 8);
	sketch_box(room, 0x303438, 360, 90, 70, 90);
	assert_left_alone(room);
}

static void what_it_cannot_make_out_is_left_alone(UNUSED void **state)
{
	cairo_t *cr = sketch_create(WIDTH, HEIGHT);
	sketch_box(cr, 0x808080, 0, 0, WIDTH, HEIGHT);
	for (int i = 0; i < 300; i++)
		sketch_box(cr, 0x010101 * (int)(220 * noise_at(12, i)), WIDTH * noise_at(13, i),
			   HEIGHT * noise_at(14, i), 5 + i % 37, 5 + i % 53);
	assert_left_alone(cr);
}

static void a_dim_street_with_no_lamps_is_no_night(UNUSED void **state)
{
	struct photo_map *map = see(street_create(BLUE, CREAM, ASPHALT), 0.25F);
	assert_true(map->outdoors && map->dark == 0);
	assert_float_equal(map_share(map, PHOTO_GROUND, 0, 340, WIDTH, 44), 1, 0.05);
	photo_map_destroy(map);
}

static void tells_night_and_drawings(UNUSED void **state)
{
	cairo_t *lit = street_create(BLUE, CREAM, ASPHALT);
	sketch_grain(lit, 0.25F);
	sketch_box(lit, 0xffd890, WINDOW_X, WINDOW_Y, WINDOW_WIDTH, WINDOW_HEIGHT);
	struct photo_map *night = see(lit, 1);
	cairo_t *cr = street_create(BLUE, CREAM, ASPHALT);
	struct photo_map *drawing = map_of(cr);
	assert_true(night->dark > 0.9F && drawing->drawing);
	assert_float_equal(map_share(drawing, PHOTO_SKY, 0, 0, WIDTH, 57), 1, 0.01);
	photo_map_destroy(drawing);
	cairo_destroy(cr);
	photo_map_destroy(night);
}

/* Chiefly for the sanitizers. Each picture is its own painting too, which has every colour. */
static void takes_any_shape_and_any_content(UNUSED void **state)
{
	static const int sizes[][2] = { { 1, 1 },   { 3000, 1 }, { 1, 3000 }, { 2, 512 },
					{ 512, 3 }, { 9, 700 },  { 40, 30 },  { 512, 512 } };
	struct rng rng = rng_stream(2, 1);
	for (size_t i = 0; i < LENGTH(sizes); i++) {
		int width = sizes[i][0], height = sizes[i][1];
		cairo_t *cr = sketch_create(width, height);
		for (int box = 0; box < 400; box++) {
			struct point at = rng_point(&rng, (struct point){ -9, -9 },
						    (struct point){ width, height });
			sketch_box(cr, rng_next(&rng) >> 8, at.x, at.y, 4 + box % 37, 4 + box % 23);
		}
		struct photo_pixels pixels = sketch_pixels(cr);
		struct photo_map *map = map_of(cr), *again = map_of(cr);
		assert_int_equal(imax(map->width, map->height), PHOTO_SIDE);
		assert_memory_equal(map->surface, again->surface, map->width * map->height);
		photo_map_correct(map, &pixels, &pixels);
		for (int k = 0; k < map->ledge_count; k++) {
			struct photo_ledge ledge = map->ledges[k];
			assert_true(ledge.x0 >= 0 && ledge.x0 < ledge.x1 && ledge.x1 <= map->width);
			assert_true(ledge.nearness >= 0 && ledge.nearness <= 1);
		}
		photo_map_destroy(again);
		photo_map_destroy(map);
		cairo_destroy(cr);
	}
}

static void a_lamp_on_a_wire_is_sky_and_a_sign_by_a_wall_is_not(UNUSED void **state)
{
	cairo_t *cr = street_create(BLUE, CREAM, ASPHALT);
	sketch_box(cr, 0x202020, 420, 25, 14, 26);
	sketch_box(cr, 0x202020, 14, 140, 16, 26);
	struct photo_map *map = see(cr, 1);
	assert_float_equal(map_share(map, PHOTO_SKY, 420, 25, 14, 26), 1, 0);
	assert_float_equal(map_share(map, PHOTO_SKY, 16, 142, 12, 22), 0, 0.05);
	photo_map_destroy(map);
}

static void the_corner_of_an_eave_overhead_is_sky(UNUSED void **state)
{
	cairo_t *cr = street_create(BLUE, CREAM, ASPHALT);
	sketch_line(cr, 0x403830, 40, WIDTH - 70, -10, WIDTH + 10, 40);
	struct photo_map *map = see(cr, 1);
	assert_float_equal(map_share(map, PHOTO_SKY, WIDTH - 80, 0, 80, 60), 1, 0.01);
	photo_map_destroy(map);
}

static void a_street_lamp_is_found(UNUSED void **state)
{
	cairo_t *cr = street_create(BLUE, CREAM, ASPHALT);
	sketch_box(cr, 0x181c18, 17, 150, 4, 180);
	static const int corners[][2] = { { 13, 150 }, { 7, 126 }, { 31, 126 }, { 25, 150 } };
	for (size_t i = 0; i < LENGTH(corners); i++)
		cairo_line_to(cr, corners[i][0], corners[i][1]);
	cairo_close_path(cr);
	sketch_colour(cr, 0xd0d0c8);
	cairo_fill_preserve(cr);
	sketch_colour(cr, 0x181c18);
	cairo_stroke(cr);
	cairo_move_to(cr, 4, 127);
	cairo_line_to(cr, 19, 113);
	cairo_line_to(cr, 34, 127);
	cairo_fill(cr);
	struct photo_map *map = see(cr, 1);
	assert_int_equal(map->lamp_count, 1);
	assert_float_equal(map->lamps[0].x, 19, 3);
	assert_float_equal(map->lamps[0].y, 138, 4);
	photo_map_destroy(map);
}

static void a_cornice_is_one_ledge_though_a_shadow_crosses_it(UNUSED void **state)
{
	cairo_t *cr = street_create(BLUE, CREAM, ASPHALT);
	cairo_set_source_rgba(cr, 0, 0, 0, 0.45);
	cairo_rectangle(cr, 90, 180, 26, 100);
	cairo_fill(cr);
	struct photo_map *map = see(cr, 1);
	assert_float_equal(map_ledge_share(map, 66, 130, FASCIA, 2), 1, 0);
	photo_map_destroy(map);
}

static void a_starry_sky_is_out_of_doors_and_a_dark_cloth_is_not(UNUSED void **state)
{
	for (int stars = 0; stars <= 900; stars += 900) {
		cairo_t *cr = sketch_create(WIDTH, HEIGHT);
		sketch_box(cr, 0x201018, 0, 0, WIDTH, HEIGHT);
		sketch_disc(cr, 0x804020, 250, 300, 50);
		for (int i = 0; i < stars; i++)
			sketch_box(cr, 0xa0a0b0, (int)(WIDTH * noise_at(5, i)),
				   (int)(240 * noise_at(6, i)), 1, 1);
		struct photo_map *map = see(cr, 1);
		assert_int_equal(map->outdoors, stars > 0);
		assert_true(!stars || map->dark == 1);
		photo_map_destroy(map);
	}
}

/* Black trees and a beast, against a pink sky. */
static void a_drawing_that_is_not_understood_is_left_as_it_is(UNUSED void **state)
{
	cairo_t *cr = sketch_create(WIDTH, HEIGHT);
	sketch_box(cr, 0xf05898, 0, 0, WIDTH, HEIGHT);
	sketch_box(cr, 0x201048, 0, 320, WIDTH, HEIGHT);
	for (int x = 40; x < WIDTH; x += 430) {
		sketch_box(cr, 0x201048, x, 150, 12, 170);
		for (int i = 0; i < 300; i++)
			sketch_disc(cr, 0x201048, x - 70 + 150 * noise_at(7, i),
				    60 + 110 * noise_at(8, i), 4);
	}
	sketch_box(cr, 0x201048, 190, 240, 130, 50);
	sketch_box(cr, 0x201048, 195, 290, 10, 30);
	sketch_box(cr, 0x201048, 305, 290, 10, 30);
	struct photo_map *map = map_of(cr);
	assert_true(map->drawing && !map->outdoors);
	photo_map_destroy(map);
	cairo_destroy(cr);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(finds_each_surface_of_a_street),
		cmocka_unit_test(windows_are_whole_and_have_sills),
		cmocka_unit_test(an_awning_with_a_scrawl_on_it_stays_bare),
		cmocka_unit_test(a_sign_has_snow_on_top_and_none_across_its_name),
		cmocka_unit_test(a_window_is_whole_though_one_sash_has_a_blind),
		cmocka_unit_test(the_wall_between_two_windows_is_no_window),
		cmocka_unit_test(somebody_in_the_street_is_neither_lit_nor_buried),
		cmocka_unit_test(joints_and_shadows_on_a_wall_hold_no_snow),
		cmocka_unit_test(the_subject_is_what_is_sharp_and_has_a_colour_of_its_own),
		cmocka_unit_test(ground_goes_round_a_car_and_through_a_shadow),
		cmocka_unit_test(haze_does_not_make_ground_of_a_car),
		cmocka_unit_test(a_bird_and_a_cloud_are_sky),
		cmocka_unit_test(a_lamp_on_a_wire_is_sky_and_a_sign_by_a_wall_is_not),
		cmocka_unit_test(the_corner_of_an_eave_overhead_is_sky),
		cmocka_unit_test(a_street_lamp_is_found),
		cmocka_unit_test(a_cornice_is_one_ledge_though_a_shadow_crosses_it),
		cmocka_unit_test(a_street_has_plumb_edges_and_a_hill_none),
		cmocka_unit_test(rough_stone_is_not_foliage),
		cmocka_unit_test(sky_is_found_behind_a_net_of_branches),
		cmocka_unit_test(a_sunlit_patch_of_wall_is_not_sky),
		cmocka_unit_test(a_dark_cloud_is_sky_too),
		cmocka_unit_test(faces_are_kept_clear),
		cmocka_unit_test(a_design_under_a_blue_field_is_no_landscape),
		cmocka_unit_test(bright_stripes_are_no_street),
		cmocka_unit_test(portraits_products_and_rooms_are_left_alone),
		cmocka_unit_test(what_it_cannot_make_out_is_left_alone),
		cmocka_unit_test(a_dim_street_with_no_lamps_is_no_night),
		cmocka_unit_test(tells_night_and_drawings),
		cmocka_unit_test(a_drawing_that_is_not_understood_is_left_as_it_is),
		cmocka_unit_test(a_starry_sky_is_out_of_doors_and_a_dark_cloth_is_not),
		cmocka_unit_test(takes_any_shape_and_any_content),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
