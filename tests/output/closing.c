/* What screens and TVs do at closing and opening time. */
#include "output/cec/cec.h"
#include "viewer.h"

#define MINUTE (60 * NS_PER_S)
#define SAYS(bytes) (fake_tv_says(bytes, sizeof(bytes) - 1), fake_run(NS_PER_S))

static struct fake_tv *const tv = &fake.tv;
static struct viewed *const screen = &viewer.screens[1];

static int set_up(void **state)
{
	viewer_setup(state);
	viewer.options = (struct backend_options){ .max_frame_rate = 5, .cec = true };
	tv->has_adapter = tv->speaks_cec = tv->hot_plug = true;
	tv->start_time = 8 * NS_PER_S;
	fake_add_card(&like_vc4, small_monitor);
	return 0;
}

static void assert_state(const char *state)
{
	struct tv_status status;
	assert_true(cec_status(viewer.backend, 0, &status));
	assert_string_equal(status.state, state);
	assert_string_equal(status.screen, "HDMI-A-1");
	assert_false(cec_status(viewer.backend, 1, &status));
}

static void assert_showing_us(void)
{
	assert_true(tv->on);
	assert_int_equal(tv->input, FAKE_INPUT);
	assert_state("on");
	assert_in_range(screen->when, fake.now - NS_PER_S, fake.now + NS_PER_S);
	assert_trouble("");
}

static void assert_black(void)
{
	const struct fake_object *planes[FAKE_PLANES];
	int count = fake_scan_out(fake.cards, 0, planes);
	assert_true(count > 0);
	for (int i = 0; i < count; i++)
		for (int y = 0; y < planes[i]->height; y++)
			for (int x = 0; x < 4 * planes[i]->width; x++)
				assert_int_equal(
					((char *)planes[i]->data)[y * planes[i]->pitch + x], 0);
	assert_quiet();
}

static void start(void)
{
	viewer_start(BACKEND_AUTO);
	fake_run(2 * MINUTE);
}

static void set_power(bool on)
{
	viewer_set_power(on);
	fake_run(2 * MINUTE);
}

static void live_two_days(void)
{
	start();
	for (int day = 0; day < 2; day++) {
		assert_showing_us();
		set_power(false);
		assert_false(tv->on);
		assert_state("standby");
		assert_quiet();
		set_power(true);
	}
	assert_showing_us();
}

static void a_tv_sleeps_at_night_and_wakes_in_the_morning(UNUSED void **state)
{
	live_two_days();
	assert_int_equal(tv->heard[CEC_MSG_STANDBY], 2);
	int orders = tv->heard[CEC_MSG_IMAGE_VIEW_ON] + tv->heard[CEC_MSG_ACTIVE_SOURCE];
	viewer_rescan();
	fake_run(10 * MINUTE);
	assert_int_equal(tv->heard[CEC_MSG_IMAGE_VIEW_ON] + tv->heard[CEC_MSG_ACTIVE_SOURCE],
			 orders);
}

static void so_does_one_that_ignores_the_first_requests(UNUSED void **state)
{
	tv->ignores[CEC_MSG_IMAGE_VIEW_ON] = tv->ignores[CEC_MSG_STANDBY] = 2;
	tv->ignores[CEC_MSG_GIVE_DEVICE_POWER_STATUS] = 1;
	live_two_days();
}

static void so_does_one_that_looks_unplugged_in_standby(UNUSED void **state)
{
	tv->drops_hot_plug = true;
	fake_tv_switch(false);
	live_two_days();
	assert_int_equal(screen->removed, 2);
}

static void the_input_is_asked_for_until_it_is_ours(UNUSED void **state)
{
	tv->on = true;
	tv->ignores[CEC_MSG_ACTIVE_SOURCE] = 25;
	start();
	assert_state("other input");
	assert_trouble("the TV on HDMI-A-1 shows another input");
	fake_run(10 * MINUTE);
	assert_showing_us();
}

static void a_tv_that_is_switched_off_or_over_by_day_comes_back(UNUSED void **state)
{
	start();
	fake_tv_switch(false);
	fake_run(2 * MINUTE);
	assert_showing_us();

	tv->input = 0x3000;
	SAYS("\x0f\x80\x20\x00\x30\x00");
	SAYS("\x0f\x85");
	fake_run(9 * MINUTE);
	assert_int_equal(tv->input, 0x3000);
	assert_trouble("another input");
	fake_run(2 * MINUTE);
	assert_showing_us();

	SAYS("\x8f\x82\x30\x00");
	assert_state("other input");
	SAYS("\x0f\x86\x20\x00");
	fake_run(5 * NS_PER_S);
	assert_showing_us();
}

static void one_that_is_switched_on_at_night_stays_on(UNUSED void **state)
{
	tv->drops_hot_plug = true;
	start();
	set_power(false);
	fake_tv_switch(true);
	SAYS("\x0f\x85");
	fake_run(10 * MINUTE);
	assert_true(tv->on);
	assert_int_equal(tv->input, 0);
	assert_black();
}

static void one_that_would_not_wake_is_not_put_to_sleep_again(UNUSED void **state)
{
	tv->ignores[CEC_MSG_IMAGE_VIEW_ON] = INT32_MAX;
	start();
	assert_state("stays off");
	assert_trouble("does not wake");
	fake_tv_switch(true);
	fake_run(2 * MINUTE);
	assert_showing_us();
	set_power(false);
	assert_state("left on");
	assert_black();
	viewer.options.when_closed = WHEN_CLOSED_OFF;
	viewer_rescan();
	fake_run(MINUTE);
	assert_false(tv->on);
}

static void nor_is_one_that_never_says_how_it_is(UNUSED void **state)
{
	tv->ignores[CEC_MSG_GIVE_DEVICE_POWER_STATUS] = INT32_MAX;
	start();
	assert_int_equal(tv->input, FAKE_INPUT);
	assert_state("unconfirmed");
	set_power(false);
	assert_true(tv->on);
	assert_black();
}

static void nor_one_that_falls_deaf_in_standby(UNUSED void **state)
{
	start();
	set_power(false);
	tv->speaks_cec = false;
	set_power(true);
	assert_state("stays off");
	tv->speaks_cec = true;
	fake_tv_switch(true);
	fake_run(2 * MINUTE);
	set_power(false);
	assert_state("left on");
}

static void nor_one_whose_adapter_needs_hot_plug(UNUSED void **state)
{
	tv->more_capabilities = CEC_CAP_NEEDS_HPD;
	start();
	set_power(false);
	assert_state("left on");
}

static void one_that_will_not_sleep_is_left_black(UNUSED void **state)
{
	tv->ignores[CEC_MSG_STANDBY] = INT32_MAX;
	start();
	set_power(false);
	assert_state("stays on");
	assert_black();
}

static void without_cec_the_picture_is_black_and_the_signal_stays(UNUSED void **state)
{
	tv->speaks_cec = false;
	start();
	assert_state("no answer");
	assert_trouble("");
	set_power(false);
	assert_black();
	fake.cards->state.connectors[0][P_LINK_STATUS] = DRM_MODE_LINK_STATUS_BAD;
	viewer_rescan();
	assert_int_equal(fake.cards->state.connectors[0][P_LINK_STATUS], DRM_MODE_LINK_STATUS_GOOD);
	assert_black();
	viewer.options.max_frame_rate = 60;
	viewer_set_power(true);
	assert_showing(fake.cards, 0, 328, 200, 2);
	assert_int_equal(screen->output->missed_frames, 0);
	assert_int_equal(fake.cards->blinks, 0);
}

static void each_setting_gives_each_screen_its_night(UNUSED void **state)
{
	static const struct {
		enum when_closed when_closed;
		bool built_in, cec, signal, tv_on;
	} cases[] = {
		{ WHEN_CLOSED_AUTO, false, true, true, false },
		{ WHEN_CLOSED_AUTO, false, false, true, true },
		{ WHEN_CLOSED_AUTO, true, false, false, true },
		{ WHEN_CLOSED_OFF, false, true, false, false },
		{ WHEN_CLOSED_BLACK, false, true, true, true },
		{ WHEN_CLOSED_BLACK, true, false, true, true },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		const struct fake_object *planes[FAKE_PLANES];
		set_up(NULL);
		tv->on = true;
		fake.cards->driver.built_in = cases[i].built_in;
		viewer.options.cec = cases[i].cec;
		viewer.options.when_closed = cases[i].when_closed;
		viewer.closed = true;
		start();
		assert_int_equal(tv->on, cases[i].tv_on);
		assert_int_equal(tv->heard[CEC_MSG_IMAGE_VIEW_ON] + screen->painted, 0);
		if (cases[i].signal)
			assert_black();
		else
			assert_int_equal(fake_scan_out(fake.cards, 0, planes), 0);
		viewer_teardown(NULL);
	}
}

static void a_tv_that_is_not_ours_is_left_alone(UNUSED void **state)
{
	struct tv_status status;
	screen->unwanted = true;
	start();
	assert_false(tv->on || tv->claim.num_log_addrs || cec_status(viewer.backend, 0, &status));
	screen->unwanted = false;
	viewer_rescan();
	fake_run(MINUTE);
	fake_switch_console(false);
	set_power(false);
	assert_true(tv->on);
	fake_switch_console(true);
	fake_run(MINUTE);
	assert_false(tv->on);
}

static void questions_are_answered_and_nonsense_is_not(UNUSED void **state)
{
	start();
	int chosen = tv->heard[CEC_MSG_ACTIVE_SOURCE];
	SAYS("\x0f\x85");
	assert_int_equal(tv->heard[CEC_MSG_ACTIVE_SOURCE], chosen + 1);
	SAYS("\x04\x8f");
	assert_int_equal(tv->heard[CEC_MSG_REPORT_POWER_STATUS], 1);
	SAYS("\x04\x1a\x01");
	SAYS("\x04\x00\x1a\x00");
	SAYS("\x0f\x82\x30");
	SAYS("\x04");
	assert_int_equal(tv->heard[CEC_MSG_FEATURE_ABORT], 1);
	assert_showing_us();
}

static void an_adapter_may_come_late_and_be_locked(UNUSED void **state)
{
	tv->has_adapter = false;
	start();
	tv->has_adapter = true;
	tv->open_error = EACCES;
	fake_uevent(DEVICE_CEC);
	fake_run(NS_PER_S);
	assert_trouble("");
	fake_run(MINUTE);
	assert_trouble("/dev/cec0");
	tv->open_error = 0;
	fake_run(MINUTE);
	assert_showing_us();
}

#define tv_test(name) cmocka_unit_test_setup_teardown(name, set_up, viewer_teardown)

int main(void)
{
	const struct CMUnitTest tests[] = {
		tv_test(a_tv_sleeps_at_night_and_wakes_in_the_morning),
		tv_test(so_does_one_that_ignores_the_first_requests),
		tv_test(so_does_one_that_looks_unplugged_in_standby),
		tv_test(the_input_is_asked_for_until_it_is_ours),
		tv_test(a_tv_that_is_switched_off_or_over_by_day_comes_back),
		tv_test(one_that_is_switched_on_at_night_stays_on),
		tv_test(one_that_would_not_wake_is_not_put_to_sleep_again),
		tv_test(nor_is_one_that_never_says_how_it_is),
		tv_test(nor_one_that_falls_deaf_in_standby),
		tv_test(nor_one_whose_adapter_needs_hot_plug),
		tv_test(one_that_will_not_sleep_is_left_black),
		tv_test(without_cec_the_picture_is_black_and_the_signal_stays),
		cmocka_unit_test(each_setting_gives_each_screen_its_night),
		tv_test(a_tv_that_is_not_ours_is_left_alone),
		tv_test(questions_are_answered_and_nonsense_is_not),
		tv_test(an_adapter_may_come_late_and_be_locked),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
