/* The daemon's side of input, with stand-ins for udev and for the helper, which is this program. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/paths.h"
#include "engine/fixture.h"
#include "input/input.h"
#include "input/pointers.h"
#include "output/devices.h"

static bool plugged;
static void (*announce)(void *data, enum device_kind kind);
static void *announce_data;

bool pointers_present(void)
{
	return plugged;
}

struct hotplug *hotplug_create(UNUSED sd_event *loop, UNUSED const char *source,
			       void (*changed)(void *data, enum device_kind kind), void *data)
{
	announce = changed;
	announce_data = data;
	return data;
}

void hotplug_destroy(UNUSED struct hotplug *hotplug)
{
}

void __wrap_path_of_helper(char path[PATH_MAX], const char *name);
void __wrap_path_of_helper(char path[PATH_MAX], UNUSED const char *name)
{
	memcpy(path, "/proc/self/exe", sizeof("/proc/self/exe"));
}

/* Says who it is, as fast as it can. */
static int flood(void)
{
	struct swipe swipe = { .screen = "DP-1", .to.x = getpid() };
	while (write(STDOUT_FILENO, &swipe, sizeof(swipe)) > 0)
		;
	return EXIT_SUCCESS;
}

struct seen {
	int swipes;
	pid_t helper;
};

static void on_swipe(void *data, const struct swipe *swipe)
{
	struct seen *seen = data;
	assert_string_equal(swipe->screen, "DP-1");
	seen->swipes++;
	seen->helper = (pid_t)swipe->to.x;
}

static void plug(bool in)
{
	plugged = in;
	announce(announce_data, DEVICE_INPUT);
}

static bool has_child(void)
{
	return waitid(P_ALL, 0, &(siginfo_t){ 0 }, WEXITED | WNOHANG | WNOWAIT) != -1;
}

/* The test runs out of time if one is left. */
static void await_no_child(sd_event *loop)
{
	while (has_child())
		sd_event_run(loop, UINT64_MAX);
}

static void helper_runs_while_there_is_a_device(UNUSED void **state)
{
	sd_event *loop;
	struct seen seen = { 0 };
	assert_true(sd_event_new(&loop) >= 0);
	struct input *input = input_create(loop, on_swipe, &seen);
	assert_false(has_child());

	plug(true);
	while (seen.swipes < 20000) {
		int before = seen.swipes;
		sd_event_run(loop, UINT64_MAX);
		/* However many are waiting, the loop soon has its next turn. */
		assert_int_equal(seen.swipes - before, 1);
	}

	pid_t killed = seen.helper;
	kill(killed, SIGKILL);
	while (seen.helper == killed)
		sd_event_run(loop, UINT64_MAX);

	plug(false);
	await_no_child(loop);
	plug(true);
	input_destroy(input);
	await_no_child(loop);
	sd_event_unref(loop);
}

static int strokes_taken;

/* A tick calls this once for each stroke. */
void __wrap_flakes_stir(struct flakes *flakes, struct point at, struct point by);
void __wrap_flakes_stir(UNUSED struct flakes *flakes, UNUSED struct point at,
			UNUSED struct point by)
{
	strokes_taken++;
}

static int strokes_offered;

/* No stroke begins where another ends, so none are joined. */
static void stroke(void *data, UNUSED const struct swipe *swipe)
{
	float x = (float)(strokes_offered++ % 900);
	sim_stroke(data, (struct stroke){ { x, 100 }, { x, 200 }, true });
}

static void a_tick_takes_24_strokes_of_a_flood_and_drops_the_rest(UNUSED void **state)
{
	static const struct {
		int offered, taken;
	} ticks[] = { { 5, 5 }, { 24, 24 }, { 25, 24 }, { 5000, 24 }, { 0, 0 }, { 1, 1 } };
	sd_event *loop;
	assert_true(sd_event_new(&loop) >= 0);
	struct sim *sim = sim_of(stage_of_text(SMALL, "snow = { flakes = 10; };"), 1);
	plugged = true;
	struct input *input = input_create(loop, stroke, sim);
	for (size_t i = 0; i < LENGTH(ticks); i++) {
		strokes_offered = strokes_taken = 0;
		while (strokes_offered < ticks[i].offered)
			sd_event_run(loop, UINT64_MAX);
		sim_tick(sim);
		assert_int_equal(strokes_taken, ticks[i].taken);
	}
	input_destroy(input);
	await_no_child(loop);
	sim_release(sim);
	sd_event_unref(loop);
}

int main(UNUSED int argc, char **argv)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(helper_runs_while_there_is_a_device),
		cmocka_unit_test(a_tick_takes_24_strokes_of_a_flood_and_drops_the_rest),
	};
	if (strcmp(argv[0], "snowpane-input") == 0)
		return flood();
	return cmocka_run_group_tests(tests, NULL, NULL);
}
