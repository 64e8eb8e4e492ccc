/* The caller's side of a load, with a loader that ends at once. */
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>

#include "base/paths.h"
#include "engine/fixture.h"

void __wrap_path_of_helper(char path[PATH_MAX], const char *name);

void __wrap_path_of_helper(char path[PATH_MAX], UNUSED const char *name)
{
	snprintf(path, PATH_MAX, "/bin/true");
}

static void its_descriptor_stays_open_until_it_is_destroyed(UNUSED void **state)
{
	struct problem problem;
	struct load *load =
		load_start(&(struct load_request){ .path = "a.cfg", .view = SMALL }, &problem);
	int fd = load_fd(load);
	while (load_continue(load))
		poll(&(struct pollfd){ .fd = fd, .events = POLLIN }, 1, -1);
	assert_null(load_take(load, &problem));
	assert_non_null(strstr(problem.text, "a.cfg: the loader ended early"));
	assert_true(fcntl(fd, F_GETFD) >= 0);
	load_destroy(load);
	assert_true(fcntl(fd, F_GETFD) < 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = { cmocka_unit_test(
		its_descriptor_stays_open_until_it_is_destroyed) };
	return cmocka_run_group_tests(tests, NULL, NULL);
}
