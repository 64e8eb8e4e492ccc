/* A scene with `winter` or `focus`, from its text to its pixels. */
#include <cairo.h>
#include <glib.h>
#include <math.h>
#include <stdio.h>
#include <unistd.h>

#include "engine/screen.h"
#include "files/scratch.h"
#include "media/picture.h"

#define STREET "background = \"%s/street.png\";"

/* With `focus = (0, 0)`, it shows the top of the street pixel for pixel. */
static const struct view view = { 800, 450, 0 };
static char *folder;

static int draw_street(void **state)
{
	scratch_enter(state);
	folder = getcwd(NULL, 0);
	struct problem problem;
	struct scene_file file = { .path = (char *)SOURCE_ROOT "/tests/engine/street.svg" };
	struct pictures *pictures = pictures_create();
	cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 800, 600);
	cairo_t *cr = cairo_create(surface);
	bool drawn = picture_draw(picture_open(pictures, &file, &problem), cr,
				  (struct box){ 0, 0, 800, 600 }, NULL, file.origin, &problem);
	cairo_surface_write_to_png(surface, "street.png");
	/* The network can make little of a street that is full of discs. */
	for (int i = 0; i < 220; i++) {
		double grey = (40 + 16 * (i * 5 % 12)) / 255.0;
		cairo_set_source_rgb(cr, grey, grey + 8 / 255.0, grey + 16 / 255.0);
		cairo_arc(cr, i * 137 % 800, 200 + i * 71 % 250, 3 + i % 17, 0, 2 * M_PI);
		cairo_fill(cr);
	}
	cairo_surface_write_to_png(surface, "busy.png");
	cairo_destroy(cr);
	cairo_surface_destroy(surface);
	pictures_destroy(pictures);
	return !drawn;
}

static int leave(void **state)
{
	free(folder);
	return scratch_leave(state);
}

/* For free(). */
static uint32_t *backdrop_of(const char *text)
{
	struct sim *sim = sim_of(stage_of_text(view, STREET "%s", folder, text), 1);
	uint32_t *pixels = paint_afresh(sim, LAYER_BACKDROP);
	sim_release(sim);
	return pixels;
}

enum channel { BLUE = 0, GREEN = 8, RED = 16 };

static int mean(const uint32_t *pixels, struct rect area, enum channel channel)
{
	int sum = 0;
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++)
			sum += (int)(pixels[y * view.width + x] >> channel & 255);
	return sum / (area.width * area.height);
}

static int count_changed(const uint32_t *one, const uint32_t *other, struct rect area, int by)
{
	int count = 0;
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++)
			count += abs((int)(one[y * view.width + x] >> RED & 255) -
				     (int)(other[y * view.width + x] >> RED & 255)) > by;
	return count;
}

static const struct rect sky = { 600, 10, 180, 40 }, road = { 100, 425, 500, 20 },
			 tree = { 620, 240, 110, 100 }, house = { 80, 80, 460, 320 };

static void it_arrives_snowy_in_each_light(UNUSED void **state)
{
	uint32_t *day = backdrop_of("focus = (0, 0); winter = { light = \"day\"; };");
	uint32_t *dusk = backdrop_of("focus = (0, 0); winter = true;");
	uint32_t *night = backdrop_of("focus = (0, 0); winter = { light = \"night\"; };");
	uint32_t *bare = backdrop_of("focus = (0, 0); winter = true; snow = { settle = false; };");
	assert_true(mean(day, sky, GREEN) > mean(dusk, sky, GREEN) + 50);
	assert_true(mean(dusk, sky, GREEN) > mean(night, sky, GREEN) + 20);
	assert_true(mean(dusk, sky, BLUE) > 2 * mean(dusk, sky, RED));
	assert_true(mean(dusk, road, GREEN) > mean(bare, road, GREEN) + 50);
	assert_true(mean(dusk, tree, BLUE) > mean(bare, tree, BLUE) + 30);
	assert_true(mean(bare, tree, BLUE) > mean(bare, tree, GREEN));
	int lit = 0;
	for (int i = 0; i < 15; i++)
		lit += mean(dusk, (struct rect){ 116 + i % 5 * 90, 120 + i / 5 * 105, 22, 30 },
			    RED) > 150;
	assert_in_range(lit, 4, 12);
	free(day);
	free(dusk);
	free(night);
	free(bare);
}

static void the_crop_keeps_the_roofline_or_the_focus(UNUSED void **state)
{
	const struct rect top = { 100, 0, 400, 6 };
	static const struct {
		const char *text;
		bool has_sky;
	} cases[] = {
		{ "", false },
		{ "winter = false;", false },
		{ "winter = true;", true },
		{ "winter = { scenery = false; };", true },
		{ "winter = true; focus = (0.5, 0.55);", false },
		{ "focus = (0.5, 0.1);", true },
		{ "canvas = (800, 600); focus = (400, 60);", true },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		uint32_t *pixels = backdrop_of(cases[i].text);
		if ((mean(pixels, top, BLUE) > mean(pixels, top, RED) + 50) != cases[i].has_sky)
			fail_msg("%s", cases[i].text);
		free(pixels);
	}
}

static void scenery_can_be_left_out(UNUSED void **state)
{
	const struct rect corner = { 0, 380, 80, 70 }, top = { 0, 0, 800, 45 },
			  middle = { 250, 100, 100, 200 };
	uint32_t *with = backdrop_of("winter = true;"),
		 *without = backdrop_of("winter = { scenery = false; };");
	assert_true(count_changed(with, without, corner, 30) > 1000);
	assert_true(count_changed(with, without, top, 30) > 1000);
	assert_int_equal(count_changed(with, without, middle, 2), 0);
	free(with);
	free(without);
}

/* The cabin's logs are brown where the photo has sky, to the right of the house. */
static void a_doubtful_photo_is_in_the_cabin_unless_it_has_no_scenery(UNUSED void **state)
{
	write_text("wipe.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='800' "
			       "height='600'><circle cx='400' cy='540' r='60'/></svg>");
	g_autofree char *wiped = g_strdup_printf("winter = { map = \"%s/wipe.svg\"; };", folder);
	enum { USUAL, WIPED, BARE, FOCUSED, CASES };
	const char *texts[CASES] = { "winter = true;", wiped, "winter = { scenery = false; };",
				     "winter = true; focus = (0, 0);" };
	const struct rect logs = { 672, 125, 16, 20 }, spot = { 390, 360, 20, 16 };
	int snow[CASES];
	for (int i = 0; i < CASES; i++) {
		struct sim *sim = sim_of(
			stage_of_text(view, "background = \"%s/busy.png\";%s", folder, texts[i]),
			1);
		uint32_t *pixels = paint_afresh(sim, LAYER_BACKDROP);
		if ((mean(pixels, logs, RED) > mean(pixels, logs, BLUE)) != (i <= WIPED))
			fail_msg("%s", texts[i]);
		snow[i] = mean(pixels, spot, GREEN);
		free(pixels);
		sim_release(sim);
	}
	assert_true(snow[USUAL] > snow[WIPED] + 15);
}

static void masks_and_canvas_objects_follow_the_focus(UNUSED void **state)
{
	write_text("mark.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='800' "
			       "height='600'><rect x='100' y='550' width='50' height='20'/></svg>");
	char text[512];
	snprintf(text, sizeof(text),
		 "focus = (0.5, 1); objects = ({ mask = \"%s/mark.svg\"; fill = \"lime\"; });",
		 folder);
	const char *texts[] = { text,
				"canvas = (800, 600); focus = (400, 600);"
				"objects = ({ rect = (100, 550, 50, 20); fill = \"lime\"; });" };
	for (size_t i = 0; i < LENGTH(texts); i++) {
		uint32_t *pixels = backdrop_of(texts[i]);
		assert_int_equal(mean(pixels, (struct rect){ 101, 401, 48, 18 }, GREEN), 255);
		free(pixels);
	}
}

static void what_is_in_the_sky_goes_behind_the_house(UNUSED void **state)
{
	uint32_t *plain = backdrop_of("focus = (0, 0); winter = true;");
	uint32_t *starry = backdrop_of("focus = (0, 0); winter = true; objects = ({ stars = 900; "
				       "}, { moon = (0.69, 0.25); size = 200; });");
	assert_int_equal(count_changed(plain, starry, house, 2), 0);
	assert_true(mean(starry, (struct rect){ 565, 105, 15, 15 }, RED) > 200);
	free(plain);
	free(starry);

	write_text("bar.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='800' "
			      "height='40'><rect width='800' height='40' fill='red'/></svg>");
	struct sim *sim =
		sim_of(stage_of_text(view,
				     STREET "focus = (0, 0); winter = true; snow = { flakes = 0; };"
					    "objects = ({ crossing = \"%s/bar.svg\"; box = (0, "
					    "0.25, 1, 0.1); speed = 1920; });",
				     folder, folder),
		       1);
	run_ticks(sim, 9 * TICKS_PER_SECOND);
	uint32_t *without = paint_afresh(sim, LAYER_BACKDROP), *with = paint_afresh(sim, LAYER_ALL);
	assert_int_equal(count_changed(with, without, house, 2), 0);
	assert_true(mean(with, (struct rect){ 600, 130, 100, 10 }, RED) > 250);
	free(without);
	free(with);
	sim_release(sim);
}

static void words_get_a_shade_only_where_they_need_one(UNUSED void **state)
{
	uint32_t *plain = backdrop_of("focus = (0, 0); winter = true;");
	uint32_t *white = backdrop_of("focus = (0, 0); winter = true; objects = ("
				      "{ text = \"OOO\"; box = (0.75, 0.01, 0.2, 0.09); },"
				      "{ text = \"OOO\"; box = (0.3, 0.92, 0.2, 0.08); });");
	uint32_t *black = backdrop_of(
		"focus = (0, 0); winter = true; objects = ("
		"{ text = \"OOO\"; box = (0.75, 0.01, 0.2, 0.09); fill = \"black\"; });");
	int darker[2] = { 0 }, paler = 0;
	for (int i = 0; i < view.width * view.height; i++) {
		int was = (int)(plain[i] >> GREEN & 255);
		darker[i > view.width * 200] += (int)(white[i] >> GREEN & 255) < was * 2 / 3;
		paler += (int)(black[i] >> GREEN & 255) > was + 80;
	}
	assert_int_equal(darker[0], 0);
	assert_true(darker[1] > 300 && paler > 300);
	free(plain);
	free(white);
	free(black);
}

static void a_map_wipes_snow_away(UNUSED void **state)
{
	write_text("fixes.svg",
		   "<svg xmlns='http://www.w3.org/2000/svg' width='800' height='600'><rect x='560' "
		   "y='180' width='240' height='220'/></svg>");
	char text[512];
	snprintf(text, sizeof(text), "focus = (0, 0); winter = { map = \"%s/fixes.svg\"; };",
		 folder);
	uint32_t *usual = backdrop_of("focus = (0, 0); winter = true;"), *wiped = backdrop_of(text);
	assert_true(mean(usual, tree, BLUE) > mean(wiped, tree, BLUE) + 30);
	free(usual);
	free(wiped);
}

static void a_soft_zone_on_a_photo_follows_its_leaves(UNUSED void **state)
{
	uint32_t *plain = backdrop_of("focus = (0, 0);");
	uint32_t *frosted =
		backdrop_of("canvas = (800, 600); focus = (0, 0); snow = { head_start = \"1h\"; };"
			    "objects = ({ rect = (600, 170, 160, 180); snow = \"soft\"; });");
	int gains[2] = { 0 }, counts[2] = { 0 };
	for (int y = tree.y; y < tree.y + tree.height; y++)
		for (int x = tree.x; x < tree.x + tree.width; x++) {
			int at = y * view.width + x, light = (plain[at] >> GREEN & 255) > 105;
			gains[light] += (int)(frosted[at] & 255) - (int)(plain[at] & 255);
			counts[light]++;
		}
	assert_true(gains[1] / counts[1] > gains[0] / counts[0] + 40);
	assert_int_equal(count_changed(plain, frosted, house, 0), 0);
	/* The sky that the zone takes in by mistake. */
	assert_int_equal(count_changed(plain, frosted, (struct rect){ 590, 160, 180, 20 }, 12), 0);
	free(plain);
	free(frosted);
}

static void mistakes_are_named(UNUSED void **state)
{
	static const char *const cases[][2] = {
		{ "winter = true;", "`winter` needs a photo" },
		{ "background = \"a.jpg\"; winter = { light = \"noon\"; };", "dusk" },
		{ "background = \"a.jpg\"; focus = (900, 300);", "outside the picture" },
		{ "objects = ({ rect = (0, 0, 1, 1); snow = \"blanket\"; depth = 3; });",
		  "means nothing" },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		struct problem problem;
		write_text("bad.cfg", cases[i][0]);
		assert_refused(cases[i][0], !scene_read("bad.cfg", false, &problem), &problem,
			       "bad.cfg:1:", cases[i][1]);
	}
}

static int moonlit_pixels(const char *text)
{
	struct view tall = { 450, 800, 0 };
	struct sim *sim = sim_of(stage_of_text(tall, STREET "%s", folder, text), 1);
	uint32_t *pixels = paint_afresh(sim, LAYER_BACKDROP);
	int count = 0;
	for (int at = 0; at < tall.width * tall.height / 4; at++)
		count += (pixels[at] >> RED & 255) > 225 && (pixels[at] >> BLUE & 255) > 190;
	free(pixels);
	sim_release(sim);
	return count;
}

static void an_empty_sky_gets_a_moon(UNUSED void **state)
{
	/* A disc of 43 pixels, and not two. */
	assert_in_range(moonlit_pixels("winter = true;"), 1300, 1700);
	assert_in_range(
		moonlit_pixels("winter = true; objects = ({ moon = (0.3, 0.1); size = 104; });"),
		1300, 1700);
	assert_in_range(moonlit_pixels("winter = { scenery = false; };"), 0, 300);
	assert_in_range(moonlit_pixels("winter = true; objects = ({ text = \"Buns\"; fill = "
				       "\"red\"; snow = \"none\"; box = (0, 0.05, 1, 0.3); });"),
			0, 300);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(it_arrives_snowy_in_each_light),
		cmocka_unit_test(the_crop_keeps_the_roofline_or_the_focus),
		cmocka_unit_test(a_doubtful_photo_is_in_the_cabin_unless_it_has_no_scenery),
		cmocka_unit_test(masks_and_canvas_objects_follow_the_focus),
		cmocka_unit_test(what_is_in_the_sky_goes_behind_the_house),
		cmocka_unit_test(an_empty_sky_gets_a_moon),
		cmocka_unit_test(words_get_a_shade_only_where_they_need_one),
		cmocka_unit_test(scenery_can_be_left_out),
		cmocka_unit_test(a_map_wipes_snow_away),
		cmocka_unit_test(a_soft_zone_on_a_photo_follows_its_leaves),
		cmocka_unit_test(mistakes_are_named),
	};
	return cmocka_run_group_tests(tests, draw_street, leave);
}
