/* What the real painter gets onto the screen is the picture that a snapshot gives. */
#include <drm_fourcc.h>
#include <stdlib.h>

#include "engine/fixture.h"
#include "player/player.h"
#include "viewer.h"

static struct viewed *const screen = &viewer.screens[1];
static struct player *player;

static void paint(struct frame *frame, int64_t when)
{
	const struct surface *surface = &frame->planes[0].surface;
	if (!player) {
		struct view view = { surface->width, surface->height, 0 };
		player = player_create(stage_of_file(SOURCE_ROOT "/tests/scenes/zones.cfg", view),
				       1);
		player_skip(player, TICKS_PER_SECOND * UINT64_C(30));
	}
	player_advance(player, when);
	player_paint(player, frame);
}

static uint32_t argb_at(const struct fake_object *buffer, int x, int y)
{
	x -= buffer->x;
	y -= buffer->y;
	if (x < 0 || x >= buffer->width || y < 0 || y >= buffer->height)
		return 0;
	const void *row = (const char *)buffer->data + y * buffer->pitch;
	if (buffer->format == DRM_FORMAT_RGB565) {
		uint32_t pixel = ((const uint16_t *)row)[x];
		return 0xff000000 | (pixel >> 11) << 19 | (pixel >> 5 & 63) << 10 |
		       (pixel & 31) << 3;
	}
	uint32_t pixel = ((const uint32_t *)row)[x];
	if (buffer->format == DRM_FORMAT_XBGR8888 || buffer->format == DRM_FORMAT_ABGR8888)
		return (pixel & 0xff00ff00) | (pixel >> 16 & 255) | (pixel & 255) << 16;
	return pixel;
}

static void assert_plane_is(const struct fake_object *buffer, unsigned layers)
{
	struct rect area = screen->output->area;
	int tolerance = buffer->format == DRM_FORMAT_RGB565 ? 15 : 0, drawn = 0;
	uint32_t *snapshot = player_snapshot(player, layers);
	struct view view = player_view(player);
	uint32_t *turned = calloc((size_t)area.width * area.height, sizeof(*turned));
	rotate_pixels(turned, area.width, snapshot, view_upright_width(view),
		      view_upright_width(view), view_upright_height(view), view.rotation);
	for (int y = 0; y < area.height; y++)
		for (int x = 0; x < area.width; x++) {
			uint32_t seen = argb_at(buffer, area.x + x, area.y + y);
			uint32_t meant = turned[y * area.width + x];
			drawn += meant != 0;
			for (int shift = 0; shift < 32 && seen != meant; shift += 8)
				if (abs((int)(seen >> shift & 255) - (int)(meant >> shift & 255)) >
				    tolerance)
					fail_msg("(%d, %d) of layers %u is %08x, not %08x", x, y,
						 layers, seen, meant);
		}
	assert_true(!layers || drawn > area.width);
	free(turned);
	free(snapshot);
}

static void assert_picture(struct fake_card *card, int plane_count)
{
	for (int i = 0; i < 12; i++) {
		const struct fake_object *planes[FAKE_PLANES];
		fake_run(NS_PER_S / 14);
		assert_int_equal(fake_scan_out(card, 0, planes), plane_count);
		assert_plane_is(planes[0],
				plane_count == 1 ? LAYER_ALL : LAYER_BACKDROP | LAYER_AIR);
		if (plane_count == 2)
			assert_plane_is(planes[1], LAYER_FALLEN);
	}
}

static void the_screen_shows_the_snapshot(UNUSED void **state)
{
	const struct {
		struct fake_driver driver;
		struct output_config config;
		int planes;
	} cases[] = {
		{ like_vkms, { .planes = 2 }, 2 },
		{ like_vc4, { .planes = 2, .margins = { 3, 10, 6, 7 } }, 2 },
		{ like_vc4, { .planes = 2, .bits = 16, .margins.left = 1 }, 2 },
		{ { "bgr", 1, 1, 1, .swapped = true }, { .planes = 2 }, 2 },
		{ like_legacy, { .planes = 2 }, 1 },
		{ like_simpledrm, { .planes = 2, .margins = { 3, 10, 6, 7 } }, 1 },
		{ like_simpledrm, { .planes = 2, .bits = 16 }, 1 },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		print_message("case %zu, %s\n", i, cases[i].driver.name);
		viewer_setup(NULL);
		viewer.painter = paint;
		screen->config = cases[i].config;
		struct fake_card *card = fake_add_card(&cases[i].driver, small_monitor);
		viewer_start(BACKEND_DRM);
		assert_picture(card, cases[i].planes);

		fake.failing_name = "flip";
		fake.failure = EBUSY;
		fake_run(NS_PER_S / 60);
		fake.failing_name = NULL;
		assert_picture(card, cases[i].planes);

		for (int planes = 1; planes <= cases[i].planes; planes++) {
			screen->config.planes = planes;
			backend_rescan(viewer.backend, &viewer.options);
			assert_picture(card, planes);
		}
		viewer_teardown(NULL);
		player_destroy(player);
		player = NULL;
	}
}

static void show(int rotation, const char *shelf, double fade)
{
	struct view view = { screen->output->area.width, screen->output->area.height, rotation };
	struct stage *stage = stage_of_text(
		view,
		"snow = { ground = false; head_start = \"1h\"; }; objects = ({ rect = (%s); });",
		shelf);
	assert_true(player_change_scene(player, stage, fade));
}

/* As the daemon does. */
static void fit_overlay(struct fake_card *card)
{
	screen->config.overlay = player_overlay_wanted(player);
	viewer_rescan();
	assert_picture(card, 2);
}

static void an_overlay_holds_only_where_snow_can_lie(UNUSED void **state)
{
	viewer.painter = paint;
	screen->config.margins = (struct margins){ 3, 10, 6, 7 };
	struct fake_card *card = fake_add_card(&like_vc4, small_monitor);
	viewer_start(BACKEND_DRM);
	const struct surface *overlay = &screen->frame.planes[1].surface;
	for (int rotation = 90; rotation <= 360; rotation += 90) {
		show(rotation % 360, "0.5, 0.6, 0.5, 0.1", 0);
		fit_overlay(card);
		assert_true(overlay->width * overlay->height < 328 * 200 / 5);
		const struct rect before = surface_area(overlay);

		/* Until it has grown, the lowest plane has the snow. */
		const struct fake_object *planes[FAKE_PLANES];
		show(rotation % 360, "0.1, 0.3, 0.5, 0.1", rotation % 180 ? 0.1 : 0);
		fake_run(NS_PER_S / 4);
		assert_int_equal(fake_scan_out(card, 0, planes), 2);
		assert_plane_is(planes[0], LAYER_ALL);
		assert_plane_is(planes[1], 0);
		fit_overlay(card);
		assert_true(rect_contains(surface_area(overlay), before));
	}
	assert_int_equal(card->blinks, 0);
	player_destroy(player);
	player = NULL;
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_screen_shows_the_snapshot),
		viewer_test(an_overlay_holds_only_where_snow_can_lie),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
