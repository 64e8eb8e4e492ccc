/* A problem's file, line and key reach the caller of a load. */
#include <stdio.h>
#include <stdlib.h>

#include "base/paths.h"
#include "files/scratch.h"
#include "loader_client/load.h"

void __wrap_path_of_helper(char path[PATH_MAX], const char *name);

void __wrap_path_of_helper(char path[PATH_MAX], UNUSED const char *name)
{
	snprintf(path, PATH_MAX, "%s", getenv("LOADER"));
}

static void the_place_comes_through_the_pipe(UNUSED void **state)
{
	static const struct {
		const char *text, *file;
		int line;
		const char *key;
	} cases[] = {
		{ "\nsnow = { flakes = -1; };", "a:1.cfg", 2, "flakes" },
		{ "\n\nsnow = { flakes = \"9\"; };", "a:1.cfg", 3, "flakes" },
		{ "\nskye = \"red\";", "a:1.cfg", 2, "skye" },
		{ "sky = (\"red\",\n5);", "a:1.cfg", 2, "sky" },
		{ "portrait = {\nfit = 1; };", "a:1.cfg", 2, "fit" },
		{ "\n\nsky = \"red", "a:1.cfg", 3, "" },
		{ "@include \"part.cfg\"", "part.cfg", 4, "background" },
		{ "objects = ({\npicture = \"gone.png\"; });", "a:1.cfg", 2, "picture" },
		{ "objects = (\n{ text = \"a\"; box = (0, 0, 1, 1); font = \"Sans 9\"; });",
		  "a:1.cfg", 2, "font" },
	};
	write_text("part.cfg", "\n\n\nbackground = \"gone.jpg\";");
	for (size_t i = 0; i < LENGTH(cases); i++) {
		struct problem problem;
		struct stage *stage;
		write_text("a:1.cfg", cases[i].text);
		struct load_request request = { .scene = "a:1.cfg", .views = { { 64, 48, 0 } } };
		assert_refused(cases[i].text, !load_stages(&request, &stage, &problem), &problem,
			       cases[i].file, "");
		assert_string_equal(problem.file, cases[i].file);
		assert_int_equal(problem.line, cases[i].line);
		assert_string_equal(problem.key, cases[i].key);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = { cmocka_unit_test(the_place_comes_through_the_pipe) };
	return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
