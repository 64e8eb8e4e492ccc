/* Frame rates, on every kind of screen. */
#include "output/frame_scheduler.h"
#include "viewer.h"

static const struct fake_driver *const drivers[] = { NULL, &like_vkms, &like_legacy,
						     &like_simpledrm };
static const struct fake_driver *driver; /* NULL for a headless screen */
static struct viewed *const screen = &viewer.screens[1];

static void start(int hz)
{
	screen->config = (struct output_config){ 320, 200, hz, .planes = 2 };
	if (driver)
		fake_add_card(driver, (struct fake_mode[]){ { 320, 200, hz, false }, { 0 } });
	viewer_start(driver ? BACKEND_DRM : BACKEND_HEADLESS);
}

static void frames_keep_within_the_limit(UNUSED void **state)
{
	static const struct {
		int hz, limit, frames;
	} cases[] = { { 60, 60, 60 }, { 50, 60, 50 }, { 120, 60, 60 }, { 144, 60, 48 },
		      { 60, 30, 30 }, { 60, 45, 30 }, { 60, 20, 20 },  { 24, 60, 24 } };
	for (size_t i = 0; i < LENGTH(cases); i++) {
		viewer_setup(NULL);
		viewer.options.max_frame_rate = cases[i].limit;
		start(cases[i].hz);
		assert_rate(screen, cases[i].frames);
		assert_int_equal(screen->output->missed_frames, 0);
		assert_false(screen->output->slowed);
		viewer_teardown(NULL);
	}
}

static void a_new_limit_disturbs_nothing(UNUSED void **state)
{
	start(60);
	viewer.options.max_frame_rate = 30;
	viewer_rescan();
	assert_rate(screen, 30);
	viewer.options.max_frame_rate = 60;
	viewer_rescan();
	assert_rate(screen, 60);
	assert_int_equal(screen->fresh_frames, 1);
	assert_int_equal(screen->output->missed_frames, 0);
}

static void one_slow_frame_is_counted_and_forgotten(UNUSED void **state)
{
	start(60);
	viewer.paint_time = 210 * NS_PER_MS;
	fake_run(20 * NS_PER_MS);
	viewer.paint_time = NS_PER_MS;
	for (int second = 0; second < 5; second++) {
		fake_run(NS_PER_S);
		assert_false(screen->output->slowed);
	}
	assert_int_equal(screen->output->missed_frames, 12);
}

static void a_stop_of_a_minute_is_not_caught_up(UNUSED void **state)
{
	start(60);
	fake.now += 60 * NS_PER_S;
	fake_run(NS_PER_S / 10);
	assert_in_range(screen->output->missed_frames, 3598, 3601);
	assert_rate(screen, 60);
	assert_int_equal(screen->fresh_frames, 1);
}

static void a_slow_board_settles_on_an_even_rate_and_recovers(UNUSED void **state)
{
	start(60);
	viewer.paint_time = 20 * NS_PER_MS;
	fake_run(3 * NS_PER_S);
	assert_true(screen->output->slowed);
	for (int second = 0; second < 20; second++)
		assert_rate(screen, 30);
	viewer.paint_time = 40 * NS_PER_MS;
	fake_run(3 * NS_PER_S);
	assert_rate(screen, 20);
	viewer.paint_time = 5 * NS_PER_MS;
	fake_run(10 * NS_PER_S);
	assert_false(screen->output->slowed);
	assert_rate(screen, 60);
}

static void the_rate_comes_back_as_soon_as_a_fade_is_over(UNUSED void **state)
{
	start(60);
	for (int fade = 0; fade < 4; fade++) {
		viewer.fading = true;
		viewer.paint_time = 40 * NS_PER_MS;
		fake_run(3 * NS_PER_S);
		assert_true(screen->output->slowed);
		viewer.fading = false;
		viewer.paint_time = NS_PER_MS;
		fake_run(NS_PER_S / 4);
		assert_false(screen->output->slowed);
		assert_rate(screen, 60);
	}
}

static void frames_are_seen_at_their_time_whatever_they_cost(UNUSED void **state)
{
	driver = &like_vkms;
	viewer.options.max_frame_rate = 20;
	start(60);
	const struct fake_flip *flip = &fake.cards[0].flips[0];
	int flips_seen = 0;
	for (int i = 0; i < 1000; i++) {
		viewer.paint_time = screen->painted % 5 * 10 * NS_PER_MS;
		fake_run(NS_PER_MS);
		flips_seen += flip->at != 0;
		if (flip->at)
			assert_in_range(screen->when, flip->at - NS_PER_MS, flip->at + NS_PER_MS);
	}
	assert_true(flips_seen > 20);
}

/* The frames are cheap, but the driver takes two refreshes over each. */
static void a_rate_that_keeps_failing_is_tried_ever_less(UNUSED void **state)
{
	struct frame_scheduler scheduler = { 0 };
	scheduler_set_rate(&scheduler, 60000, 60);
	int tries = 0;
	for (int64_t now = NS_PER_S; now < 600 * NS_PER_S;) {
		int step = scheduler.step;
		scheduler_begin(&scheduler, now);
		now += 2 * scheduler.period;
		scheduler_end(&scheduler, now, true, NS_PER_MS);
		tries += scheduler.step < step;
	}
	assert_int_equal(tries, 7);
}

static void the_rate_has_a_floor(UNUSED void **state)
{
	start(60);
	viewer.paint_time = NS_PER_S / 2;
	fake_run(120 * NS_PER_S);
	assert_int_equal(screen->output->frame_rate_mhz, 5000);
}

static void frames_stop_until_woken(UNUSED void **state)
{
	start(60);
	viewer.asleep = true;
	fake_run(NS_PER_S);
	assert_quiet();
	viewer.asleep = false;
	output_wake(screen->output);
	fake_run(NS_PER_S);
	output_wake(screen->output);
	assert_rate(screen, 60);
	assert_int_equal(screen->output->missed_frames, 0);
}

static void power_off_is_silent(UNUSED void **state)
{
	const struct fake_object *planes[FAKE_PLANES];
	start(60);
	viewer_set_power(false);
	assert_int_equal(fake_scan_out(fake.cards, 0, planes), 0);
	output_wake(screen->output);
	assert_quiet();
	viewer_set_power(true);
	assert_rate(screen, 60);
	assert_int_equal(screen->output->missed_frames, 0);
	assert_int_equal(screen->changed + screen->removed, 0);
	assert_trouble("");
}

static struct viewed *const other = &viewer.screens[2];

static struct fake_card *start_two_on_vc4(int64_t phase)
{
	struct fake_card *card = fake_add_card(&like_vc4, small_monitor);
	fake_plug(card, 1, small_monitor);
	for (int i = 0; i < FAKE_CRTCS; i++)
		card->phases[i] = i * phase;
	viewer_start(BACKEND_DRM);
	return card;
}

static void two_screens_on_one_vc4_keep_their_rate_at_any_phase(UNUSED void **state)
{
	for (int limit = 60; limit >= 20; limit /= 2)
		for (int64_t phase = 0; phase < NS_PER_S / 60; phase += 350 * NS_PER_US) {
			viewer_setup(NULL);
			viewer.options.max_frame_rate = limit;
			viewer.paint_time = 3 * NS_PER_MS;
			start_two_on_vc4(phase);
			assert_rate(screen, limit);
			assert_rate(other, limit);
			viewer_teardown(NULL);
		}
}

static void they_slow_down_and_recover_together(UNUSED void **state)
{
	start_two_on_vc4(NS_PER_MS);
	viewer.paint_time = 10 * NS_PER_MS;
	fake_run(5 * NS_PER_S);
	assert_rate(screen, 30);
	assert_rate(other, 30);
	viewer.paint_time = NS_PER_MS;
	fake_run(10 * NS_PER_S);
	assert_rate(screen, 60);
	assert_rate(other, 60);
}

static void neither_is_stopped_by_the_other(UNUSED void **state)
{
	struct fake_card *card = start_two_on_vc4(NS_PER_MS);
	card->flips_to_lose = 1;
	fake_run(20 * NS_PER_S);
	assert_rate(screen, 60);
	fake.failing_name = "flip";
	fake.failure = EBUSY;
	fake_run(NS_PER_S / 60);
	fake.failing_name = NULL;
	fake_run(20 * NS_PER_S);
	assert_rate(other, 60);
	fake_plug(card, 0, NULL);
	fake_run(NS_PER_S);
	assert_rate(other, 60);
	assert_showing(card, 1, 328, 200, 2);
	assert_trouble("");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(frames_keep_within_the_limit),
		viewer_test(a_new_limit_disturbs_nothing),
		viewer_test(one_slow_frame_is_counted_and_forgotten),
		viewer_test(a_stop_of_a_minute_is_not_caught_up),
		viewer_test(a_slow_board_settles_on_an_even_rate_and_recovers),
		viewer_test(the_rate_comes_back_as_soon_as_a_fade_is_over),
		viewer_test(the_rate_has_a_floor),
		viewer_test(frames_stop_until_woken),
		viewer_test(power_off_is_silent),
	};
	const struct CMUnitTest once[] = {
		viewer_test(frames_are_seen_at_their_time_whatever_they_cost),
		cmocka_unit_test(two_screens_on_one_vc4_keep_their_rate_at_any_phase),
		viewer_test(they_slow_down_and_recover_together),
		viewer_test(neither_is_stopped_by_the_other),
		cmocka_unit_test(a_rate_that_keeps_failing_is_tried_ever_less),
	};
	int failed = cmocka_run_group_tests(once, NULL, NULL);
	for (size_t i = 0; i < LENGTH(drivers); i++) {
		driver = drivers[i];
		failed += cmocka_run_group_tests_name(driver ? driver->name : "headless", tests,
						      NULL, NULL);
	}
	return failed != 0;
}
