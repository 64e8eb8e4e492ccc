/* Text: its fit, its scripts and its fonts. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "media/text.h"
#include "scratch.h"
#include "sheet.h"

enum { WIDTH = 440, HEIGHT = 240, MARGIN = 20 };
static const struct box box = { MARGIN, MARGIN, WIDTH - 2 * MARGIN, HEIGHT - 2 * MARGIN };

static struct object object_of(const char *words, const char *font)
{
	return (struct object){ .origin = { "s.cfg", 7, "text" },
				.lettering.font = font ? font : DEFAULT_FONT_FAMILY " Bold",
				.text.words = words };
}

static struct text *lay_out(struct object object)
{
	struct problem problem;
	struct text *text = text_create(&object, box, 1, 0, NULL, &problem);
	if (!text)
		fail_msg("%s", problem.text);
	return text;
}

static cairo_t *draw(struct object object)
{
	struct text *text = lay_out(object);
	cairo_t *sheet = sheet_create(WIDTH, HEIGHT);
	text_draw(text, sheet);
	text_destroy(text);
	return sheet;
}

static float size_of(const char *words)
{
	struct text *text = lay_out(object_of(words, NULL));
	float size = text_font_size(text);
	text_destroy(text);
	return size;
}

/* The room between the ink and each side of the box, and how many runs of columns have ink. */
struct ink {
	int left, right, top, bottom, runs;
};

static struct ink find_ink(struct object object, int first_row)
{
	cairo_t *sheet = draw(object);
	struct ink ink = { WIDTH, WIDTH, HEIGHT, HEIGHT, 0 };
	for (int x = 0, last = -2; x < WIDTH; x++) {
		for (int y = first_row; y < HEIGHT; y++) {
			if (sheet_pixel(sheet, x, y) >> 24 < 32)
				continue;
			ink = (struct ink){ imin(ink.left, x - MARGIN), WIDTH - MARGIN - 1 - x,
					    imin(ink.top, y - MARGIN),
					    imin(ink.bottom, HEIGHT - MARGIN - 1 - y),
					    ink.runs + (last < x - 1) };
			last = x;
		}
	}
	cairo_destroy(sheet);
	return ink;
}

static void test_ink_fills_the_box(UNUSED void **state)
{
	static const char *const cases[] = {
		"o",   "Ågy", "Merry Christmas", "Two\nlines",           "  spaced  ",
		"<b>", "R&D", "عيد ميلاد سعيد",  "メリークリスマス、雪", "\nafter a blank line",
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		struct ink ink = find_ink(object_of(cases[i], NULL), 0);
		if (abs(ink.left - ink.right) > 2 || abs(ink.top - ink.bottom) > 2 ||
		    abs(imin(ink.left, ink.top)) > 1)
			fail_msg("%s: %d %d %d %d", cases[i], ink.left, ink.right, ink.top,
				 ink.bottom);
	}
	assert_int_equal(find_ink(object_of("", NULL), 0).runs, 0);
}

static void test_alignment_is_the_same_in_any_script(UNUSED void **state)
{
	static const char *const cases[] = { "A long line\nend", "عيد ميلاد سعيد\nثلج" };
	for (size_t i = 0; i < LENGTH(cases); i++) {
		struct object object = object_of(cases[i], NULL);
		object.text.align = ALIGN_LEFT;
		struct ink ink = find_ink(object, HEIGHT * 5 / 8);
		assert_true(ink.left < 30 && ink.right > 200);
		object.text.align = ALIGN_RIGHT;
		ink = find_ink(object, HEIGHT * 5 / 8);
		assert_true(ink.right < 30 && ink.left > 200);
	}
}

static void test_shaping(UNUSED void **state)
{
	assert_int_equal(find_ink(object_of("سعيد", "DejaVu Sans"), 0).runs, 1);
	assert_int_equal(sheet_distance(draw(object_of("No\u00ebl", NULL)),
					draw(object_of("Noe\u0308l", NULL))),
			 0);
	assert_int_equal(find_ink(object_of("<i>&lt;", "DejaVu Sans Mono"), 0).runs, 7);
}

static void test_wraps_only_for_a_large_gain(UNUSED void **state)
{
	assert_true(size_of("A very merry Christmas to you all") >
		    2 * size_of("A\u00a0very\u00a0merry\u00a0Christmas\u00a0to\u00a0you\u00a0all"));
	assert_float_equal(size_of("No 1"), size_of("No\u00a01"), 1);

	char *longest = calloc(MAX_TEXT_BYTES + 1, 1);
	for (int i = 0; i < MAX_TEXT_BYTES; i++)
		longest[i] = i % 6 ? 'W' : ' ';
	struct ink ink = find_ink(object_of(longest, NULL), 0);
	assert_true(ink.left >= -1 && ink.top >= -1 && ink.left < 20 && ink.top < 20);
	free(longest);
}

static void test_fonts(UNUSED void **state)
{
	int saved = dup(STDERR_FILENO), log = open("log", O_WRONLY | O_CREAT, 0600);
	dup2(log, STDERR_FILENO);
	int missing = sheet_distance(draw(object_of("Sale", "No Such Face")),
				     draw(object_of("Sale", NULL)));
	int named = sheet_distance(draw(object_of("Sale", "dejavu sans")),
				   draw(object_of("Sale", NULL)));
	cairo_destroy(draw(object_of("Sale", "Serif Italic")));
	dup2(saved, STDERR_FILENO);
	close(saved);
	close(log);
	assert_int_equal(missing, 0);
	assert_int_equal(named, 255);
	run("grep -q 's.cfg:7: the font \"No Such Face\" is not installed' log");
	run("test $(grep -c s.cfg log) = 1");
}

static void test_refusals(UNUSED void **state)
{
	struct problem problem;
	struct object object = object_of("Sale", "Sans 40");
	assert_refused("size", !text_create(&object, box, 1, 0, NULL, &problem), &problem,
		       "s.cfg:7: ", "size");
	object = object_of("a\U0010fff0", NULL);
	assert_refused("glyph", !text_create(&object, box, 1, 0, NULL, &problem), &problem,
		       "s.cfg:7: ", "U+10FFF0");
	object.text.countdown = (struct countdown){ .set = true,
						    .to.date = date_of(0, 12, 25),
						    .today = object.text.words };
	object.text.words = "{days}";
	assert_refused("on the day", !text_create(&object, box, 1, 0, NULL, &problem), &problem,
		       "s.cfg:7: ", "U+10FFF0");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_ink_fills_the_box),
		cmocka_unit_test(test_alignment_is_the_same_in_any_script),
		cmocka_unit_test(test_shaping),
		cmocka_unit_test(test_wraps_only_for_a_large_gain),
		cmocka_unit_test(test_fonts),
		cmocka_unit_test(test_refusals),
	};
	return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
