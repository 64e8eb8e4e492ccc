#include <glib.h>

#include "street.h"
#include "test.h"

struct fixture {
	cairo_t *photo, *painting;
	struct photo_map *map;
};

/* The painting is of another size than the photo, and is drawn on in the photo's pixels. */
static int set_up(void **state)
{
	struct fixture *f = *state = g_new(struct fixture, 1);
	f->photo = street_create(0x78a8e8, 0xd8c8a0, 0x707074);
	sketch_grain(f->photo, 1);
	f->map = map_of(f->photo);
	f->painting = sketch_create(WIDTH * 3 / 2, HEIGHT * 3 / 2);
	cairo_scale(f->painting, 1.5, 1.5);
	return 0;
}

static int tear_down(void **state)
{
	struct fixture *f = *state;
	photo_map_destroy(f->map);
	cairo_destroy(f->painting);
	cairo_destroy(f->photo);
	g_free(f);
	return 0;
}

/* Applies the painting, and clears it. */
static void correct(struct fixture *f)
{
	struct photo_pixels photo = sketch_pixels(f->photo), painting = sketch_pixels(f->painting);
	photo_map_correct(f->map, &photo, &painting);
	cairo_set_operator(f->painting, CAIRO_OPERATOR_CLEAR);
	cairo_paint(f->painting);
	cairo_set_operator(f->painting, CAIRO_OPERATOR_OVER);
}

static void wipe_all(struct fixture *f)
{
	sketch_box(f->painting, 0, 0, 0, WIDTH, HEIGHT);
	correct(f);
	assert_float_equal(map_share(f->map, PHOTO_BARE, 0, 0, WIDTH, HEIGHT), 1, 0.001);
	assert_int_equal(f->map->ledge_count + f->map->window_count, 0);
}

static void soft_dab(cairo_t *cr, uint32_t colour, double x, double y)
{
	cairo_pattern_t *brush = cairo_pattern_create_radial(x, y, 0, x, y, 8);
	cairo_pattern_add_color_stop_rgba(brush, 0, 0, 0, 0, 0.9);
	cairo_pattern_add_color_stop_rgba(brush, 1, 0, 0, 0, 0);
	sketch_colour(cr, colour);
	cairo_mask(cr, brush);
	cairo_pattern_destroy(brush);
}

static void a_dab_fills_a_window_that_runs_into_a_shadow(void **state)
{
	struct fixture *f = *state;
	sketch_box(f->photo, 0x181818, WINDOW_X, WINDOW_Y, WINDOW_WIDTH, WINDOW_HEIGHT);
	sketch_line(f->photo, 0x181818, 12, WINDOW_X + 20, WINDOW_Y + 36, WIDTH, KERB);
	wipe_all(f);
	sketch_disc(f->painting, 0xffff00, WINDOW_X + 13, WINDOW_Y + 16, 4);
	correct(f);
	assert_float_equal(map_share(f->map, PHOTO_WINDOW, WINDOW_X + 2, WINDOW_Y + 2, 24, 38), 1,
			   0.02);
	assert_float_equal(map_share(f->map, PHOTO_WINDOW, WINDOW_X + 33, 0, 400, HEIGHT), 0, 0);
}

static void a_soft_dab_of_about_the_colour_fills_its_surface(void **state)
{
	static const struct {
		enum photo_surface surface;
		uint32_t paint;
		int x, y, width, height; /* inside it */
		int area;                /* of all of it */
	} dabs[] = {
		{ PHOTO_ROOF, 0x40d0e0, 75, 63, 220, 44, 13500 },
		{ PHOTO_WINDOW, 0xf0d020, WINDOW_X + 1, WINDOW_Y + 1, 26, 40, 1176 },
		{ PHOTO_FOLIAGE, 0x22b14c, 390, 130, 80, 80, 13900 },
		{ PHOTO_GROUND, 0xe8e8e0, 0, KERB + 2, WIDTH, 92, 48128 },
		{ PHOTO_SKY, 0x3f48cc, 0, 0, WIDTH, 58, 60000 },
	};
	struct fixture *f = *state;
	wipe_all(f);
	for (size_t i = 0; i < LENGTH(dabs); i++) {
		soft_dab(f->painting, dabs[i].paint, dabs[i].x + dabs[i].width / 3.0,
			 dabs[i].y + dabs[i].height / 4.0);
		correct(f);
		assert_float_equal(map_share(f->map, dabs[i].surface, dabs[i].x, dabs[i].y,
					     dabs[i].width, dabs[i].height),
				   1, 0.03);
		assert_float_equal(map_share(f->map, dabs[i].surface, 0, 0, WIDTH, HEIGHT) * WIDTH *
					   HEIGHT,
				   dabs[i].area, 0.12 * dabs[i].area);
	}
	assert_int_equal(f->map->window_count, 1);
	assert_float_equal(f->map->windows[0].confidence, 1, 0);
}

static void a_crooked_stroke_snaps_to_its_ledge(void **state)
{
	struct fixture *f = *state;
	wipe_all(f);
	sketch_line(f->painting, 0xed1c24, 5, 70, FASCIA - 7, 300, FASCIA + 3);
	correct(f);
	assert_float_equal(map_ledge_share(f->map, 74, 296, FASCIA, 1.1), 1, 0);
	assert_float_equal(map_ledge_share(f->map, 0, 64, FASCIA, HEIGHT), 0, 0);
}

static void black_wipes_only_what_it_covers(void **state)
{
	struct fixture *f = *state;
	double beside = map_ledge_share(f->map, 124, 300, FASCIA, 3);
	assert_true(beside > 0.95);
	sketch_box(f->painting, 0x181818, 60, FASCIA - 10, 60, 20);
	sketch_box(f->painting, 0x181818, 200, 320, 40, 40);
	correct(f);
	assert_float_equal(map_ledge_share(f->map, 62, 118, FASCIA, 3), 0, 0);
	assert_float_equal(map_ledge_share(f->map, 124, 300, FASCIA, 3), beside, 0);
	assert_float_equal(map_share(f->map, PHOTO_GROUND, 190, 310, 60, 60), 1 - 16 / 36.0, 0.01);
	assert_int_equal(f->map->clear[340 * WIDTH + 220], 255);
}

static void an_edited_map_changes_only_what_was_edited(void **state)
{
	struct fixture *f = *state;
	g_autofree uint8_t *before = g_memdup2(f->map->surface, WIDTH * HEIGHT);
	int ledges = f->map->ledge_count;
	cairo_surface_t *surface = cairo_get_target(f->painting);
	photo_map_paint(f->map, (void *)cairo_image_surface_get_data(surface), WIDTH * 3 / 2,
			HEIGHT * 3 / 2);
	cairo_surface_mark_dirty(surface);
	sketch_box(f->painting, 0x00ff00, 20, 340, 100, 44);
	correct(f);
	assert_float_equal(map_share(f->map, PHOTO_FOLIAGE, 20, 340, 100, 44), 1, 0);
	assert_memory_equal(f->map->surface, before, 338 * WIDTH);
	assert_int_equal(f->map->ledge_count, ledges);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test_setup_teardown(a_soft_dab_of_about_the_colour_fills_its_surface,
						set_up, tear_down),
		cmocka_unit_test_setup_teardown(a_dab_fills_a_window_that_runs_into_a_shadow,
						set_up, tear_down),
		cmocka_unit_test_setup_teardown(a_crooked_stroke_snaps_to_its_ledge, set_up,
						tear_down),
		cmocka_unit_test_setup_teardown(black_wipes_only_what_it_covers, set_up, tear_down),
		cmocka_unit_test_setup_teardown(an_edited_map_changes_only_what_was_edited, set_up,
						tear_down),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
