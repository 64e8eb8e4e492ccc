/* The back ends that draw straight into memory: fbdev and headless. */
#include "viewer.h"

static struct viewed *const fb0 = &viewer.screens[0];

static void assert_fbdev_showing(enum pixel_format format)
{
	struct fake_object memory = fake_fbdev_screen();
	assert_rate(fb0, 60);
	assert_stamped(fb0, 0, &memory);
	assert_int_equal(fb0->output->plane_count, 1);
	assert_int_equal(fb0->frame.planes[0].surface.format, format);
}

static void fbdev_is_drawn_at_its_own_depth(UNUSED void **state)
{
	fake_add_fbdev(320, 240, 16);
	fake.fbdev.depth_fixed = true;
	fb0->config.margins = (struct margins){ 1, 2, 3, 4 };
	viewer_start(BACKEND_AUTO);
	assert_fbdev_showing(PIXEL_RGB565);
	assert_int_equal(*(uint16_t *)fake_fbdev_screen().data, 0);
	assert_true(fake.console_claimed);
	assert_trouble("");
	fb0->config.bits = 32;
	viewer_rescan();
	assert_fbdev_showing(PIXEL_RGB565);
	assert_trouble("fixed at 320x240 and 16 bits");
}

static void fbdev_is_given_a_usable_depth_and_then_its_own(UNUSED void **state)
{
	fake_add_fbdev(320, 240, 24);
	fake.fbdev.depth_fixed = true;
	viewer_start(BACKEND_FBDEV);
	assert_trouble("neither 32 nor 16");
	fake.fbdev.depth_fixed = false;
	viewer_rescan();
	assert_fbdev_showing(PIXEL_ARGB8888);
	fake_switch_console(false);
	assert_int_equal(fake.fbdev.mode.bits_per_pixel, 24);
}

static void fbdev_powers_down_or_goes_black(UNUSED void **state)
{
	fake_add_fbdev(320, 240, 32);
	viewer_start(BACKEND_AUTO);
	for (int can_blank = 0; can_blank <= 1; can_blank++) {
		fake.fbdev.can_blank = can_blank;
		viewer_set_power(false);
		assert_int_equal(*(uint32_t *)fake_fbdev_screen().data, 0);
		assert_int_equal(fake.fbdev.blanked, can_blank);
		assert_quiet();
		viewer_set_power(true);
		assert_false(fake.fbdev.blanked);
		assert_fbdev_showing(PIXEL_ARGB8888);
	}
	assert_int_equal(fb0->fresh_frames, 3);
}

static void by_default_fbdev_keeps_its_signal(UNUSED void **state)
{
	fake_add_fbdev(320, 240, 32);
	fake.fbdev.can_blank = true;
	viewer.options.when_closed = WHEN_CLOSED_AUTO;
	viewer_start(BACKEND_AUTO);
	viewer_set_power(false);
	assert_int_equal(*(uint32_t *)fake_fbdev_screen().data, 0);
	assert_false(fake.fbdev.blanked);
	/* The old console writes until ours has come to the front. */
	*(uint32_t *)fake_fbdev_screen().data = 0xffffff;
	fake_switch_console(true);
	fake_run(NS_PER_S);
	assert_int_equal(*(uint32_t *)fake_fbdev_screen().data, 0);
	assert_quiet();
	viewer_set_power(true);
	assert_fbdev_showing(PIXEL_ARGB8888);
}

static void fbdev_yields_to_a_display_card(UNUSED void **state)
{
	fake_add_card(&like_v3d, NULL);
	fake_add_fbdev(320, 240, 32);
	viewer_start(BACKEND_AUTO);
	assert_fbdev_showing(PIXEL_ARGB8888);
	struct fake_card *card = fake_add_card(&like_vc4, full_hd_tv);
	fake_run(NS_PER_S);
	assert_null(fb0->output);
	assert_showing(card, 0, 1920, 1080, 2);
	fake_plug(card, 0, NULL);
	fake_run(NS_PER_S);
	assert_null(fb0->output);
}

static void the_drm_back_end_leaves_fbdev_alone(UNUSED void **state)
{
	fake_add_fbdev(320, 240, 32);
	viewer_start(BACKEND_DRM);
	assert_trouble("no display device");
}

static void fbdev_recovers_from_each_failed_call(UNUSED void **state)
{
	bool reached = true;
	for (int call = 1; reached; call++) {
		viewer_setup(NULL);
		fake.failing_call = call;
		fake.failure = ENODEV;
		fake_add_fbdev(320, 240, 32);
		viewer_start(BACKEND_FBDEV);
		assert_fbdev_showing(PIXEL_ARGB8888);
		reached = fake.calls >= call;
		viewer_teardown(NULL);
	}
}

static void headless_screens_follow_their_configs(UNUSED void **state)
{
	struct viewed *first = &viewer.screens[1], *second = &viewer.screens[2];
	second->config =
		(struct output_config){ 330, 200, .planes = 1, .bits = 16, .margins.top = 8 };
	viewer.options.headless_count = 2;
	viewer_start(BACKEND_HEADLESS);
	assert_int_equal(first->output->mode_width, 1920);
	assert_int_equal(first->output->plane_count, 2);
	assert_int_equal(second->output->area.height, 192);
	assert_int_equal(second->frame.planes[0].surface.pitch, 704);
	assert_int_equal(second->frame.planes[0].surface.format, PIXEL_RGB565);
	assert_false(fake.console_claimed);

	int overlay_flips = 0;
	for (int i = 0; i < 60; i++) {
		struct frame before = first->frame;
		for (int painted = first->painted; first->painted == painted;)
			fake_run(NS_PER_MS);
		assert_int_not_equal(first->frame.planes[0].buffer, before.planes[0].buffer);
		overlay_flips += first->frame.planes[1].buffer != before.planes[1].buffer;
	}
	assert_int_equal(overlay_flips, 60 / OVERLAY_EVERY);

	viewer.options.headless_count = 1;
	first->config.planes = 1;
	viewer_rescan();
	assert_null(second->output);
	assert_int_equal(first->changed, 1);
	assert_rate(first, 60);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		viewer_test(fbdev_is_drawn_at_its_own_depth),
		viewer_test(fbdev_is_given_a_usable_depth_and_then_its_own),
		viewer_test(fbdev_powers_down_or_goes_black),
		viewer_test(by_default_fbdev_keeps_its_signal),
		viewer_test(fbdev_yields_to_a_display_card),
		viewer_test(the_drm_back_end_leaves_fbdev_alone),
		cmocka_unit_test(fbdev_recovers_from_each_failed_call),
		viewer_test(headless_screens_follow_their_configs),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
