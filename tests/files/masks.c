/* The zones that painted pictures mark. */
#include "quarters.h"
#include "scratch.h"

static void test_masks(UNUSED void **state)
{
	static const struct {
		const char *recipe;
		uint32_t paint, wanted[4];
	} cases[] = {
		{ QUARTERS("#eee", "#111", "black", "white") "jpeg", 0, { SOLID, 0, 0, SOLID } },
		{ QUARTERS("black", "none", "white", "none") "png", 0, { SOLID, 0, SOLID, 0 } },
		{ QUARTERS("none", "#f004", "none", "none") "png", 0, { 0, SOLID, 0, 0 } },
		{ QUARTERS("#ed1c24", "lime", "white", "red") "jpeg",
		  0xffff0000,
		  { SOLID, 0, 0, SOLID } },
		{ QUARTERS("none", "black", "white", "navy") "png", SOLID, { 0, SOLID, 0, 0 } },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		run("convert %s:mask", cases[i].recipe);
		struct drawing drawing = { "mask", NULL, true, cases[i].paint };
		assert_quarters(cases[i].recipe, sheet_of(drawing, 64, 64), cases[i].wanted, 0);
	}
	run("convert xc:red red.png && convert xc:none none.png");
	assert_drawing_refused((struct drawing){ "red.png", NULL, true, 0 }, "no white");
	assert_drawing_refused((struct drawing){ "red.png", NULL, true, 0xff0000ff },
			       "near #0000ff");
	assert_drawing_refused((struct drawing){ "none.png", NULL, true, 0 }, "all transparent");
}

static void test_paint_goes_by_its_name(UNUSED void **state)
{
	/* Windows Paint's green, indigo, purple and lime. */
	run("convert %s -write a.jpg a.png", QUARTERS("#22b14c", "#3f48cc", "#a349a4", "gray"));
	run("convert %s b.png", QUARTERS("gray", "gray", "gray", "#b5e61d"));
	run("convert %s both.png", QUARTERS("green", "lime", "gray", "gray"));
	static const struct {
		const char *path;
		uint32_t paint, wanted[4];
	} cases[] = {
		{ "a.png", 0xff00ff00, { SOLID, 0, 0, 0 } },
		{ "a.jpg", 0xff00ff00, { SOLID, 0, 0, 0 } },
		{ "a.png", 0xff0000ff, { 0, SOLID, 0, 0 } },
		{ "a.png", 0xffff00ff, { 0, 0, SOLID, 0 } },
		{ "b.png", 0xff00ff00, { 0, 0, 0, SOLID } },
		{ "both.png", 0xff00ff00, { 0, SOLID, 0, 0 } },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		struct drawing drawing = { cases[i].path, NULL, true, cases[i].paint };
		assert_quarters(cases[i].path, sheet_of(drawing, 64, 64), cases[i].wanted, 0);
	}
	assert_drawing_refused((struct drawing){ "a.png", NULL, true, 0xffff0000 }, "no zone");
	run("convert -seed 1 -size 128x96 'xc:#308030' -attenuate 0.3 +noise Gaussian lawn.png");
	assert_drawing_refused((struct drawing){ "lawn.png", NULL, true, 0xff00ff00 }, "no zone");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_masks),
		cmocka_unit_test(test_paint_goes_by_its_name),
	};
	return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
