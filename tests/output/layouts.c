/* Planes, depths and modes on cards of different means. */
#include "viewer.h"

static struct viewed *const first = &viewer.screens[1], *const second = &viewer.screens[2];

static struct fake_card *start(const struct fake_driver *driver, const struct fake_mode *modes)
{
	struct fake_card *card = fake_add_card(driver, modes);
	viewer_start(BACKEND_AUTO);
	return card;
}

static struct fake_card *start_two(const struct fake_driver *driver)
{
	struct fake_card *card = fake_add_card(driver, full_hd_tv);
	fake_plug(card, 1, full_hd_tv);
	viewer_start(BACKEND_AUTO);
	return card;
}

static void the_overlay_is_flipped_only_when_painted(UNUSED void **state)
{
	struct fake_card *card = start(&like_vkms, full_hd_tv);
	memset(card->flips_of, 0, sizeof(card->flips_of));
	for (int i = 0; i < 60; i++) {
		fake_run(NS_PER_S / 60);
		assert_showing(card, 0, 1920, 1080, 2);
	}
	assert_int_equal(card->flips_of[0], 60);
	assert_int_equal(card->flips_of[1], 60 / OVERLAY_EVERY);
	assert_int_equal(fake_count(card->dumbs), 4);
	assert_int_equal(card->blinks, 0);
	assert_int_equal(first->shown, 1);
	assert_int_equal(first->fresh_frames, 1);
	assert_false(first->frame.planes[0].wants_clips);
	assert_true(fake.console_claimed);
	assert_trouble("");
}

static void each_card_gets_the_best_that_it_can_do(UNUSED void **state)
{
	static const struct fake_mode wuxga[] = { { 1920, 1200, 60, false }, { 0 } };
	const struct fake_mode *hd = full_hd_tv, *uhd = ultra_hd_tv;
	const struct fake_driver bare = { "bare", 1, 1, .overlays = 0 };
	const struct fake_driver spi = { "spi", 1, 1, 1, .only_rgb565 = true };
	const struct fake_driver old = { "old", 1, 1, .legacy = true, .only_rgb565 = true };
	const struct fake_driver dbi = { "dbi", 1, 1, .preferred_depth = 16 };
	const struct fake_driver sun4i = { "sun4i-drm", 1, 1, .overlays = 3 };
	const struct fake_driver bgr = { "bgr", 1, 1, 1, .swapped = true };
	const struct fake_driver mb20 = { "20 MB", 1, 1, 1, .memory = 20 << 20 };
	const struct fake_driver mb15 = { "15 MB", 1, 1, 1, .memory = 15 << 20 };
	const struct fake_driver mb10 = { "10 MB", 1, 1, 1, .memory = 10 << 20 };
	const struct fake_driver slow = { "slow", 1, 1, 1, .bandwidth = 600 << 20 };
	const struct fake_driver weak = { "weak", 1, 1, .legacy = true, .bandwidth = 300 << 20 };
	const struct {
		struct fake_driver driver;
		const struct fake_mode *modes;
		int asked_width, asked_height, asked_bits;
		int width, height, planes;
		enum pixel_format format;
		const char *trouble;
	} cases[] = {
		{ like_vc4, uhd, 0, 0, 0, 1920, 1080, 2, PIXEL_ARGB8888, "" },
		{ like_vc4, wuxga, 0, 0, 0, 1920, 1200, 2, PIXEL_ARGB8888, "" },
		{ like_vc4, uhd, 3840, 2160, 0, 1920, 1080, 2, PIXEL_ARGB8888, "refused" },
		{ like_vkms, uhd, 3840, 2160, 0, 3840, 2160, 2, PIXEL_ARGB8888, "" },
		{ like_vkms, hd, 1366, 768, 0, 1280, 720, 2, PIXEL_ARGB8888, "nearest" },
		{ like_vkms, hd, 0, 0, 16, 1920, 1080, 2, PIXEL_RGB565, "" },
		{ like_legacy, hd, 0, 0, 0, 1920, 1080, 1, PIXEL_ARGB8888, "" },
		{ bare, hd, 0, 0, 0, 1920, 1080, 1, PIXEL_ARGB8888, "" },
		{ spi, small_monitor, 0, 0, 0, 328, 200, 1, PIXEL_RGB565, "" },
		{ dbi, small_monitor, 0, 0, 0, 328, 200, 1, PIXEL_RGB565, "" },
		{ dbi, small_monitor, 0, 0, 32, 328, 200, 1, PIXEL_ARGB8888, "" },
		{ sun4i, hd, 0, 0, 0, 1920, 1080, 1, PIXEL_ARGB8888, "" },
		{ old, hd, 0, 0, 0, 1920, 1080, 1, PIXEL_RGB565, "16 bits" },
		{ bgr, hd, 0, 0, 16, 1920, 1080, 2, PIXEL_ABGR8888, "32 bits" },
		{ mb20, hd, 0, 0, 0, 1920, 1080, 1, PIXEL_ARGB8888, "one plane" },
		{ mb15, hd, 0, 0, 0, 1280, 720, 2, PIXEL_ARGB8888, "memory" },
		{ mb10, wuxga, 0, 0, 0, 1920, 1200, 1, PIXEL_RGB565, "16 bits" },
		{ slow, hd, 0, 0, 0, 1920, 1080, 1, PIXEL_ARGB8888, "one plane" },
		{ weak, hd, 0, 0, 0, 1280, 720, 1, PIXEL_ARGB8888, "1280x720" },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		print_message("case %zu, %s\n", i, cases[i].driver.name);
		viewer_setup(NULL);
		first->config = (struct output_config){ cases[i].asked_width, cases[i].asked_height,
							.planes = 2, .bits = cases[i].asked_bits };
		struct fake_card *card = start(&cases[i].driver, cases[i].modes);
		assert_showing(card, 0, cases[i].width, cases[i].height, cases[i].planes);
		assert_int_equal(first->frame.planes[0].surface.format, cases[i].format);
		assert_int_equal(fake_count(card->dumbs), 2 * cases[i].planes);
		assert_trouble(cases[i].trouble);
		int fresh_frames = first->fresh_frames;
		viewer_rescan();
		assert_int_equal(first->fresh_frames, fresh_frames);
		viewer_teardown(NULL);
	}
}

static void a_plane_comes_and_goes_without_a_blink(UNUSED void **state)
{
	struct fake_card *card = start(&like_vc4, full_hd_tv);
	int probes = card->probes;
	for (int i = 0; i < 6; i++) {
		first->config.planes = 1 + i % 2;
		viewer_rescan();
		assert_showing(card, 0, 1920, 1080, first->config.planes);
		assert_int_equal(fake_count(card->dumbs), 2 * first->config.planes);
	}
	assert_int_equal(first->changed, 6);
	assert_int_equal(card->blinks, 0);
	assert_int_equal(card->modesets, 1);
	assert_int_equal(card->probes, probes);
	assert_int_equal(first->output->missed_frames, 0);
}

static void assert_overlay_is(struct fake_card *card, struct rect place)
{
	const struct fake_object *planes[FAKE_PLANES];
	assert_showing(card, 0, 1920, 1080, 2);
	fake_scan_out(card, 0, planes);
	struct rect seen = { planes[1]->x, planes[1]->y, planes[1]->width, planes[1]->height };
	assert_memory_equal(&seen, &place, sizeof(place));
	assert_int_equal(fake_count(card->dumbs), 4);
	assert_trouble("");
}

static void an_overlay_changes_its_shape_without_a_blink_or_more_memory(UNUSED void **state)
{
	static const struct rect cases[][2] = {
		{ { 0, 500, 1888, 550 }, { 20, 510, 1880, 550 } },
		{ { 0 }, { 0, 0, 1920, 1080 } },
		{ { 32, 7, 64, 1 }, { 52, 17, 64, 1 } },
		{ { 0, 0, 4000, 4000 }, { 20, 10, 1880, 1060 } },
		{ { 2000, 0, 16, 16 }, { 0, 0, 1920, 1080 } },
	};
	struct fake_driver driver = like_vc4;
	driver.memory = 34 << 20;
	first->config.margins = (struct margins){ 10, 20, 10, 20 };
	struct fake_card *card = start(&driver, full_hd_tv);
	for (size_t i = 0; i < LENGTH(cases); i++) {
		first->config.overlay = cases[i][0];
		viewer_rescan();
		assert_overlay_is(card, cases[i][1]);
	}
	assert_int_equal(card->blinks, 0);
	assert_int_equal(card->modesets, 1);
	assert_int_equal(first->output->missed_frames, 0);
}

static void a_cut_overlay_fits_where_a_whole_one_does_not(UNUSED void **state)
{
	first->config.overlay = (struct rect){ 0, 880, 1920, 200 };
	struct fake_card *card =
		start(&(struct fake_driver){ "20 MB", 1, 1, 1, .memory = 20 << 20 }, full_hd_tv);
	assert_overlay_is(card, first->config.overlay);
	first->config.overlay = (struct rect){ 0, 80, 1920, 1000 };
	viewer_rescan();
	assert_showing(card, 0, 1920, 1080, 1);
	assert_int_equal(fake_count(card->dumbs), 2);
	assert_trouble("one plane");
}

static void an_overlay_stays_whole_if_the_driver_insists(UNUSED void **state)
{
	first->config.overlay = (struct rect){ 0, 880, 1920, 200 };
	struct fake_card *card =
		start(&(struct fake_driver){ "whole", 1, 1, 1, .whole_planes = true }, full_hd_tv);
	for (int i = 0; i < 2; i++) {
		assert_overlay_is(card, (struct rect){ 0, 0, 1920, 1080 });
		first->config.overlay.y -= 100;
		viewer_rescan();
	}
	assert_rate(first, 60);
	assert_int_equal(card->blinks, 0);
}

static void a_new_mode_needs_no_room_beside_the_old(UNUSED void **state)
{
	struct fake_driver driver = like_vc4;
	driver.memory = 34 << 20;
	struct fake_card *card = start(&driver, full_hd_tv);
	first->config.refresh_hz = 50;
	viewer_rescan();
	assert_showing(card, 0, 1920, 1080, 2);
	assert_rate(first, 50);
	assert_int_equal(first->removed, 0);
}

static void margins_are_black(UNUSED void **state)
{
	first->config.margins = (struct margins){ .top = 10, .right = 20, .bottom = 30, .left = 7 };
	struct fake_card *card = start(&like_simpledrm, small_monitor);
	assert_showing(card, 0, 328, 200, 1);
	assert_memory_equal(&first->output->area, (&(struct rect){ 7, 10, 301, 160 }),
			    sizeof(struct rect));
	assert_int_equal(*(uint32_t *)card->shadow.data, 0);

	first->config.margins.left = 400;
	viewer_rescan();
	assert_int_equal(first->output->area.width, 328);
	assert_trouble("margins");
}

static void a_shadow_buffer_copies_only_the_damage(UNUSED void **state)
{
	struct fake_card *card = start(&like_simpledrm, small_monitor);
	assert_showing(card, 0, 328, 200, 1);
	assert_int_equal(card->pixels_copied, 328 * 200 + 2 * (first->painted - 1));
	assert_int_equal(fake_count(card->blobs), 1);
}

static void the_panel_orientation_is_passed_on(UNUSED void **state)
{
	static const int rotations[] = { 0, 180, 270, 90 };
	for (size_t i = 0; i < LENGTH(rotations); i++) {
		viewer_setup(NULL);
		fake_add_card(&like_vkms, small_monitor)->state.connectors[0][P_ORIENTATION] = i;
		viewer_start(BACKEND_AUTO);
		assert_int_equal(first->output->panel_rotation, rotations[i]);
		viewer_teardown(NULL);
	}
}

static void two_screens_have_modes_of_their_own(UNUSED void **state)
{
	second->config = (struct output_config){ 1280, 720, .planes = 2 };
	first->config.refresh_hz = 50;
	struct fake_card *card = start_two(&(struct fake_driver){ "two", 2, 2, .overlays = 2 });
	assert_showing(card, 0, 1920, 1080, 2);
	assert_showing(card, 1, 1280, 720, 2);
	assert_rate(first, 50);
	assert_rate(second, 60);
}

static void two_screens_share_the_bandwidth(UNUSED void **state)
{
	struct fake_card *card = start_two(&like_vc4);
	assert_showing(card, 0, 1920, 1080, 2);
	assert_showing(card, 1, 1920, 1080, 1);
	assert_int_equal(first->changed + second->changed, 0);
}

static void two_screens_share_one_overlay(UNUSED void **state)
{
	struct fake_card *card = start_two(&(struct fake_driver){ "shared", 2, 2, .overlays = 1 });
	assert_showing(card, 0, 1920, 1080, 2);
	assert_showing(card, 1, 1920, 1080, 1);
	fake_plug(card, 0, NULL);
	fake_plug(card, 1, small_monitor);
	fake_run(NS_PER_S);
	assert_showing(card, 1, 328, 200, 2);
}

static void an_overlay_is_given_up_before_another_screen_shrinks(UNUSED void **state)
{
	struct fake_driver driver = like_vc4;
	driver.memory = 40 << 20;
	struct fake_card *card = start(&driver, full_hd_tv);
	fake_plug(card, 1, full_hd_tv);
	fake_run(NS_PER_S);
	assert_showing(card, 0, 1920, 1080, 1);
	assert_showing(card, 1, 1920, 1080, 1);
}

static void a_better_mode_is_tried_again_after_the_night(UNUSED void **state)
{
	struct fake_card *card =
		start(&(struct fake_driver){ "tight", 1, 1, .memory = 8 << 20 }, full_hd_tv);
	assert_showing(card, 0, 1280, 720, 1);
	card->driver.memory = 0;
	viewer_set_power(false);
	viewer_set_power(true);
	assert_showing(card, 0, 1920, 1080, 1);
	assert_trouble("");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		viewer_test(the_overlay_is_flipped_only_when_painted),
		cmocka_unit_test(each_card_gets_the_best_that_it_can_do),
		viewer_test(a_plane_comes_and_goes_without_a_blink),
		viewer_test(an_overlay_changes_its_shape_without_a_blink_or_more_memory),
		viewer_test(a_cut_overlay_fits_where_a_whole_one_does_not),
		viewer_test(an_overlay_stays_whole_if_the_driver_insists),
		viewer_test(a_new_mode_needs_no_room_beside_the_old),
		viewer_test(margins_are_black),
		viewer_test(a_shadow_buffer_copies_only_the_damage),
		cmocka_unit_test(the_panel_orientation_is_passed_on),
		viewer_test(two_screens_have_modes_of_their_own),
		viewer_test(two_screens_share_the_bandwidth),
		viewer_test(two_screens_share_one_overlay),
		viewer_test(an_overlay_is_given_up_before_another_screen_shrinks),
		viewer_test(a_better_mode_is_tried_again_after_the_night),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
