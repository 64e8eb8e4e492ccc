/* Scene files: each key's value and default, each refusal, and the limits. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "conf/conf.h"
#include "conf/file.h"
#include "scene/scene.h"
#include "scratch.h"

#define EVERY_KEY SOURCE_ROOT "/tests/fuzz/seeds/scene/every-key.cfg"
#define OBJECT(keys) "objects = (\n{ " keys " });"
#define FIVE(text) text text text text text
#define RECT(keys) OBJECT("rect = (0, 0, 1, 1); " keys)
#define TEXT(keys) OBJECT("box = (0, 0, 1, 1); " keys)

static struct scene *parse(const char *text, bool portrait, struct problem *problem)
{
	return scene_from_conf(conf_parse("dir/s.cfg", text, strlen(text), problem), portrait,
			       problem);
}

static struct scene *parse_good(const char *text, bool portrait)
{
	struct problem problem;
	struct scene *scene = parse(text, portrait, &problem);
	if (!scene)
		fail_msg("%s", problem.text);
	return scene;
}

static void test_shipped_scenes_load(UNUSED void **state)
{
	glob_t found;
	assert_int_equal(
		glob(SOURCE_ROOT "/{scenes/*,tests/scenes}/*.cfg", GLOB_BRACE, NULL, &found), 0);
	for (size_t i = 0; i < found.gl_pathc; i++) {
		struct problem problem;
		struct scene *scene = scene_read(found.gl_pathv[i], false, &problem);
		if (!scene)
			fail_msg("%s", problem.text);
		scene_destroy(scene);
	}
	globfree(&found);
}

static void check_every_object(const struct object *o)
{
	assert_true(o->kind == OBJECT_LINE && o->point_count == 2 && o->points[1].y == 95);
	assert_true(o->shape.fill.values[1] == 0xff0000ff && o->shape.snow == ZONE_NONE &&
		    o->shape.shadow);
	o++;
	assert_true(o->shape.snow == ZONE_SOFT && o->shape.chance == 0.5f &&
		    o->shape.cover == 0.25f && o->shape.depth == 7);
	assert_true(o->shape.fill.count == 0 && o->origin.line == 10);
	o++;
	assert_true(o->box.x == 1 && o->box.y == 2 && o->box.width == 3 && o->box.height == 4);
	assert_true(o->rect.radius == 5 && o->shape.glow == 0xffffd700 && o->shape.halo == 6 &&
		    o->shape.depth < 0);
	o++;
	assert_string_equal(o->text.words, "{days}\n\"A\"");
	assert_string_equal(o->lettering.font, "Serif");
	assert_true(o->text.align == ALIGN_RIGHT && o->shape.fill.count == 1 &&
		    o->text.countdown.to.date.day == 25);
	assert_true(*o->text.countdown.one == '1' && *o->text.countdown.today == '0' &&
		    !*o->text.countdown.after);
	o++;
	assert_string_equal(o->picture.element, "roof");
	assert_true(o->picture.fit == FIT_STRETCH && !o->has_box && o->box.width == 200);
	o++;
	assert_string_equal(o->file.path, "/a.png");
	assert_true(o->picture.paint == 0xff00ff00 && o->picture.fit == FIT_COVER);
	o++;
	assert_true(o->stars.count == 12 && o->stars.size == 3 && o->stars.colour == 0xffffffff);
	o++;
	assert_true(o->points[0].y == 20 && o->moon.phase == 0.5f && o->moon.size == 120);
	o++;
	assert_true(o->lights.colours.count == 1 && o->lights.spacing == 20 &&
		    o->lights.sag == 30 && o->lights.size == 14);
	o++;
	assert_true(o->kind == OBJECT_SMOKE && o->smoke.size == 24 &&
		    o->smoke.colour == 0xffc9cfdd);
	o++;
	assert_true(o->crossing.every == 60 && o->crossing.speed == -50 && o->box.y < 20);
}

static void test_every_key(UNUSED void **state)
{
	struct problem problem;
	struct scene *scene = scene_read(EVERY_KEY, false, &problem);
	assert_non_null(scene);
	const struct scene_snow *snow = &scene->snow;
	assert_true(scene->canvas_width == 200 && scene->sky.values[0] == 0xff112233);
	assert_string_equal(scene->background.path,
			    SOURCE_ROOT "/tests/fuzz/seeds/scene/a b/é.png");
	assert_true(snow->flakes == 16 && snow->size[1] == 3.5f && snow->wind == 0);
	assert_true(snow->speed[0] == 9 && snow->speed[1] == 9 && snow->settle && !snow->ground);
	assert_true(snow->depth == 9 && snow->melt == 0.5f && snow->passing == 0.25f);
	assert_true(snow->head_start == 5400 && snow->colours.values[0] == 0x80ff0000);
	assert_int_equal(snow->picture_count, 2);
	assert_int_equal(scene->object_count, 11);
	check_every_object(scene->objects);
	scene_destroy(scene);

	scene = scene_read(EVERY_KEY, true, &problem);
	assert_true(scene->canvas_width == 100 && scene->object_count == 10);
	assert_true(scene->snow.wind == -10 && scene->snow.flakes == 16);
	scene_destroy(scene);
}

static void test_defaults(UNUSED void **state)
{
	struct scene *scene = parse_good(RECT(""), false);
	assert_true(scene->fit == FIT_CONTAIN && scene->canvas_width == 0 && scene->sky.count == 2);
	assert_true(scene->snow.flakes == 2000 && scene->snow.settle && scene->snow.ground);
	assert_true(scene->objects[0].shape.snow == ZONE_HARD &&
		    scene->objects[0].shape.fill.count == 0);
	scene_destroy(scene);
	scene = parse_good("background = \"a.jpg\";" TEXT("picture = \"b.png\";"), false);
	assert_true(scene->fit == FIT_COVER && scene->objects[0].picture.fit == FIT_CONTAIN);
	assert_string_equal(scene->objects[0].file.path, "dir/b.png");
	scene_destroy(scene);
}

static void test_portrait_may_harden_a_soft_zone(UNUSED void **state)
{
	struct scene *scene = parse_good(
		RECT("snow = \"SOFT\"; chance = 1; portrait = { snow = \"Hard\"; }"), true);
	assert_int_equal(scene->objects[0].shape.snow, ZONE_HARD);
	scene_destroy(scene);
}

static void test_refusals(UNUSED void **state)
{
	/* All on the second line. */
	static const struct {
		const char *text, *part;
	} cases[] = {
		{ "\nskye = \"red\";", "did you mean `sky`?" },
		{ "\nSky = \"red\";", "did you mean `sky`?" },
		{ "\nweather = 1;", "you can use canvas, fit," },
		{ "\nflakes = 1;", "snow = { flakes = ...; }" },
		{ "\nsnow = { flakes = 50000; size = 200; };", "use at most 1500" },
		{ "\nobjects = ({ rect = (0, 0, 1, 1); snow = \"soft\"; depth = 81; });",
		  "from 0 to 80" },
		{ "\nsky = ();", "1 to 16 colours" },
		{ "\nsky = (1, 2, 3);", "each item of `sky` must be a colour" },
		{ "\nfit = \"fill\";", "\"contain\", \"cover\" or \"stretch\", not \"fill\"" },
		{ "\ncanvas = (1920, 0);", "from 1 to" },
		{ "\ncanvas = (1920, 10);", "32 times" },
		{ "\nbackground = \"\";", "name of a file" },
		{ "\nbackground = \"pics\\new.png\";", "write / between folders" },
		{ "\nsnow = true;", "must be a group" },
		{ "snow = {\ncolors = \"red\"; };", "did you mean `colours`?" },
		{ "snow = {\nflakes = 1.9; };", "whole number" },
		{ "snow = {\nflakes = 2.000; };", "could mean 2 or 2000" },
		{ "snow = {\nflakes = \"2000\"; };", "without quotes" },
		{ "snow = {\nflakes = 4294967297; };", "0 to 200000, not 4294967297" },
		{ "snow = {\nwind = 1e999; };", "not an infinite number" },
		{ "snow = {\nsize = (7, 3); };", "write (3, 7)" },
		{ "snow = {\nsize = (2,5, 7); };", "decimals with a point" },
		{ "snow = {\nsettle = \"false\"; };", "true or false" },
		{ "snow = {\nhead_start = 10; };", "such as \"10m\"" },
		{ "snow = {\nhead_start = \"2d\"; };", "to \"24h\"" },
		{ "snow = {\nportrait = { wnid = 1; }; };", "did you mean `wind`?" },
		{ "portrait = {\nportrait = {}; };", "inside another" },
		{ "objects = (\n5);", "must be a group" },
		{ OBJECT("fill = \"red\";"), "no shape" },
		{ OBJECT("poligon = 1;"), "did you mean `polygon`?" },
		{ OBJECT("rect = (300, 500, 200, 50);"), "add a line such as `canvas =" },
		{ OBJECT("rect = (0,1, 0,2, 0,3, 0,4);"), "decimals with a point" },
		{ OBJECT("rect = (0.5, 0.5, -0.1, 0.1);"), "more than 0" },
		{ OBJECT("rect = (0, 0, 1e-30, 1); show = false;"), "more than 0" },
		{ OBJECT("line = (0, 0.9, 1, 0.9);"), "brackets of its own" },
		{ OBJECT("polygon = ((0, 0), (1, 1));"), "at least 3 points" },
		{ OBJECT("moon = (1e300, 0);"), "must be a number from" },
		{ "canvas = (800, 600);" OBJECT("moon = (0.5, 0.2);"), "looks like fractions" },
		{ "canvas = (800, 600);" OBJECT("moon = (5000, 20);"), "far outside" },
		{ RECT("text = \"a\";"), "already a `rect`" },
		{ RECT("font = \"Sans\";"), "`font` means nothing for a `rect`" },
		{ RECT("color = \"red\";"), "did you mean `fill`?" },
		{ RECT("chance = 0.1;"), "without snow = \"soft\"" },
		{ RECT("snow = \"none\"; depth = 1;"), "`depth` means nothing" },
		{ RECT("halo = 10;"), "without `glow`" },
		{ RECT("snow = \"soft\"; chance = 5;"), "to 1, not 5" },
		{ RECT("portrait = { radius = -1; };"), "on a portrait screen" },
		{ OBJECT("text = \"a\";"), "add box" },
		{ TEXT("text = \" \";"), "is empty" },
		{ OBJECT("aurora = false;"), "here; `show = false;` hides it" },
		{ TEXT("hours = false;"), "the times in the settings" },
		{ TEXT("text = \"\\xe9\";"), "not UTF-8" },
		{ TEXT("text = \"{days}\";"), "needs a date" },
		{ TEXT("text = \"{Days}\"; countdown = \"1 May\";"), "must hold {days}" },
		{ TEXT("text = \"{days}\"; countdown = { one = \"a\"; };"), "no date" },
		{ TEXT("text = \"{days}\"; countdown = { to = \"01/02/2028\"; };"), "ambiguous" },
		{ OBJECT("mask = \"a\"; paint = \"transparent\";"), "opaque" },
		{ OBJECT("crossing = \"a\"; speed = 0;"), "at least 10" },
		{ OBJECT("crossing = \"a\"; element = \"b\";"), "means nothing" },
	};
	struct problem problem;
	for (size_t i = 0; i < LENGTH(cases); i++)
		assert_refused(cases[i].text, !parse(cases[i].text, false, &problem), &problem,
			       "dir/s.cfg:2: ", cases[i].part);
	assert_refused("comments", !parse("# a\n", false, &problem), &problem,
		       "dir/s.cfg:1: ", "empty");
}

static void test_limits(UNUSED void **state)
{
	static const struct {
		const char *head, *item, *tail;
		int most, each;
	} cases[] = {
		{ "objects = (", "{ rect = (0, 0, 1, 1); },", ");", MAX_OBJECTS, 1 },
		{ "objects = (", "{ polygon = (" FIVE(FIVE("(0.5, 0.25),")) "); },", ");",
		  MAX_POINTS, 25 },
		{ "objects = (", "{ stars = 1; },", "{ stars = 9; show = false; });", MAX_STARS,
		  1 },
		{ "objects = (", "{ smoke = (0, 0); },", ");", MAX_CHIMNEYS, 1 },
		{ "objects = (", "{ crossing = \"a\"; },", ");", MAX_CROSSINGS, 1 },
		{ "objects = ({ box = (0, 0, 1, 1); text = \"", "a", "\"; });", MAX_TEXT_BYTES, 1 },
		{ "sky = (", "\"red\",", ");", MAX_COLOURS, 1 },
		{ "snow = { pictures = (", "\"a\",", "); };", MAX_FLAKE_PICTURES, 1 },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		for (int extra = 0; extra < 2; extra++) {
			char *text = malloc(MAX_FILE_BYTES), *end = stpcpy(text, cases[i].head);
			for (int n = 0; n < cases[i].most / cases[i].each + extra; n++)
				end = stpcpy(end, cases[i].item);
			stpcpy(end, cases[i].tail);
			struct problem problem;
			char limit[16];
			snprintf(limit, sizeof(limit), " %d ", cases[i].most);
			if (extra)
				assert_refused(cases[i].item, !parse(text, false, &problem),
					       &problem, "dir/s.cfg:1: ", limit);
			else
				scene_destroy(parse_good(text, false));
			free(text);
		}
	}
}

/* A cut between two settings of the top level leaves a whole file, which nobody can tell. */
static void test_half_written_files(UNUSED void **state)
{
	struct problem problem;
	size_t size;
	char *text = file_read(EVERY_KEY, MAX_FILE_BYTES, &size, &problem);
	assert_non_null(text);
	size_t first = strstr(text, "objects") + 1 - text, last = strrchr(text, ')') - text;
	for (size_t cut = last; cut >= first; cut--) {
		text[cut] = '\0';
		assert_refused(text, !parse(text, false, &problem), &problem, "dir/s.cfg:", "");
		assert_null(strstr(problem.text, "syntax error"));
	}
	free(text);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_shipped_scenes_load),
		cmocka_unit_test(test_every_key),
		cmocka_unit_test(test_defaults),
		cmocka_unit_test(test_portrait_may_harden_a_soft_zone),
		cmocka_unit_test(test_refusals),
		cmocka_unit_test(test_limits),
		cmocka_unit_test(test_half_written_files),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
