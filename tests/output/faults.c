/* Calls that fail, and events that are lost. */
#include "viewer.h"

static const int errors[] = { EBUSY, EINVAL, ENOMEM, ENOSPC, EACCES, ENODEV };
static const struct fake_driver *driver;
static struct viewed *const screen = &viewer.screens[1];

static int planes_expected(void)
{
	return driver->overlays && !driver->legacy ? 2 : 1;
}

static void settle(void)
{
	fake_run(NS_PER_S / 8);
}

/* Everything that the back end ever asks of a card, with few frames in between. */
static void live_a_day(void)
{
	struct fake_card *card = fake_add_card(driver, small_monitor);
	viewer.options.max_frame_rate = 8;
	viewer_start(BACKEND_DRM);
	for (int planes = 1; planes <= 2; planes++) {
		screen->config.planes = planes;
		backend_rescan(viewer.backend, &viewer.options);
		settle();
	}
	for (int i = 0; i < 4; i++) {
		viewer.options.when_closed = i < 2 ? WHEN_CLOSED_OFF : WHEN_CLOSED_BLACK;
		backend_rescan(viewer.backend, &viewer.options);
		backend_set_power(viewer.backend, i % 2);
		settle();
	}
	for (int in = 0; in <= 1; in++) {
		fake_plug(card, 0, in ? small_monitor : NULL);
		settle();
	}
	settle();
}

/* Thousands of faults are logged, which would bury the report of one that is mishandled. */
static int set_up_hushed(void **state)
{
	*state = stderr;
	stderr = fopen("/dev/null", "w");
	return stderr == NULL;
}

static int tear_down_hushed(void **state)
{
	fclose(stderr);
	stderr = *state;
	if (fake.failure)
		print_error("while call %d or \"%s\" failed with %s\n", fake.failing_call,
			    fake.failing_name ? fake.failing_name : "", strerror(fake.failure));
	return 0;
}

static void each_call_fails_once_in_turn(UNUSED void **state)
{
	viewer_setup(NULL);
	live_a_day();
	int calls = fake.calls;
	viewer_teardown(NULL);
	for (int call = 1; call <= calls; call++)
		for (size_t i = 0; i < LENGTH(errors); i++) {
			viewer_setup(NULL);
			fake.failing_call = call;
			fake.failure = errors[i];
			live_a_day();
			fake_run(NS_PER_S);
			assert_trouble("");
			assert_true(screen->output && screen->when > fake.now);
			viewer.options.max_frame_rate = 60;
			backend_rescan(viewer.backend, &viewer.options);
			fake_run(NS_PER_S / 5);
			assert_showing(fake.cards, 0, 328, 200, planes_expected());
			viewer_teardown(NULL);
		}
	fake.failure = 0;
}

static void each_call_fails_for_minutes(UNUSED void **state)
{
	const char *names[FAKE_CALL_NAMES];
	viewer_setup(NULL);
	live_a_day();
	memcpy(names, fake.call_names, sizeof(names));
	viewer_teardown(NULL);
	for (const char **name = names; *name; name++)
		for (size_t i = 0; i < LENGTH(errors); i++) {
			viewer_setup(NULL);
			fake.failing_name = *name;
			fake.failure = errors[i];
			live_a_day();
			fake_run(30 * NS_PER_S);
			fake.wakeups = 0;
			fake_run(60 * NS_PER_S);
			/* No more than a working screen takes. */
			assert_in_range(fake.wakeups, 0, 60 * 8 * 3);
			assert_true(backend_trouble(viewer.backend)[0] || screen->when > fake.now);
			fake.failing_name = NULL;
			fake_run(11 * NS_PER_S);
			assert_trouble("");
			assert_true(screen->output && screen->when > fake.now);
			assert_int_equal(screen->output->plane_count, planes_expected());
			viewer_teardown(NULL);
		}
	fake.failure = 0;
}

static void a_lost_flip_event_costs_a_second(UNUSED void **state)
{
	struct fake_card *card = fake_add_card(driver, small_monitor);
	viewer_start(BACKEND_DRM);
	card->flips_to_lose = 1;
	fake_run(NS_PER_S * 5 / 4);
	assert_showing(card, 0, 328, 200, planes_expected());
	assert_in_range(screen->output->missed_frames, 58, 64);
	assert_rate(screen, 60);
	assert_int_equal(card->blinks, 0);
	assert_int_equal(screen->removed + screen->changed, 0);
	assert_trouble("");
}

static void a_driver_that_loses_every_event_gets_modesets(UNUSED void **state)
{
	struct fake_card *card = fake_add_card(driver, small_monitor);
	card->flips_to_lose = INT32_MAX;
	viewer_start(BACKEND_DRM);
	fake_run(4 * NS_PER_S);
	assert_rate(screen, 60);
	assert_showing(card, 0, 328, 200, planes_expected());
	card->flips_to_lose = 0;
	fake_run(301 * NS_PER_S);
	int modesets = card->modesets;
	assert_rate(screen, 60);
	assert_int_equal(card->modesets, modesets);
}

static void a_driver_without_flips_gets_modesets(UNUSED void **state)
{
	struct fake_card *card = fake_add_card(driver, small_monitor);
	card->driver.no_flips = true;
	viewer_start(BACKEND_DRM);
	assert_rate(screen, 60);
	assert_showing(card, 0, 328, 200, planes_expected());
	assert_int_equal(card->blinks, 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test_setup_teardown(each_call_fails_once_in_turn, set_up_hushed,
						tear_down_hushed),
		cmocka_unit_test_setup_teardown(each_call_fails_for_minutes, set_up_hushed,
						tear_down_hushed),
		viewer_test(a_lost_flip_event_costs_a_second),
		viewer_test(a_driver_that_loses_every_event_gets_modesets),
		viewer_test(a_driver_without_flips_gets_modesets),
	};
	const struct fake_driver atomic = { "atomic", 2, 1, 1, .zpos = true };
	const struct fake_driver *drivers[] = { &atomic, &like_legacy, &like_simpledrm };
	int failed = 0;
	for (size_t i = 0; i < LENGTH(drivers); i++) {
		driver = drivers[i];
		failed += cmocka_run_group_tests_name(driver->name, tests, NULL, NULL);
	}
	return failed != 0;
}
