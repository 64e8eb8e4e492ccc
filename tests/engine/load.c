/* The caller's side of a load, with a loader that ends at once. */
#include <stdio.h>
#include <string.h>

#include "base/paths.h"
#include "engine/fixture.h"

void __wrap_path_of_helper(char path[PATH_MAX], const char *name);

void __wrap_path_of_helper(char path[PATH_MAX], UNUSED const char *name)
{
	snprintf(path, PATH_MAX, "/bin/true");
}

static void a_loader_that_sends_nothing_has_failed(UNUSED void **state)
{
	struct problem problem;
	struct stage *stage = NULL;
	assert_false(load_stages(&(struct load_request){ .scene = "a.cfg", .views = { SMALL } },
				 &stage, &problem));
	assert_null(stage);
	assert_non_null(strstr(problem.text, "a.cfg: the loader ended early"));
}

int main(void)
{
	const struct CMUnitTest tests[] = { cmocka_unit_test(
		a_loader_that_sends_nothing_has_failed) };
	return cmocka_run_group_tests(tests, NULL, NULL);
}
