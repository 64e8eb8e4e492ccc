/* The cards and screens that there can be. */
#include <drm_fourcc.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "fake.h"

/* A buffer that the console owns. */
enum { FOREIGN_BUFFER = 999 };

const struct fake_driver like_vkms = { "vkms", 1, 1, 8, .writeback = true };
/* As on a Pi 3, but with the second connector of a Pi 4. */
const struct fake_driver like_vc4 = {
	"vc4",
	3,
	2,
	4,
	.writeback = true,
	.zpos = true,
	.one_queue = true,
	.largest_side = 2048,
	.memory = 256 << 20,
	.bandwidth = INT64_C(3) << 29,
};
const struct fake_driver like_v3d = { .name = "v3d" };
const struct fake_driver like_legacy = { "legacy", 2, 2, 1, .legacy = true };
const struct fake_driver like_simpledrm = { "simpledrm", 1, 1, .no_vblank = true, .shadow = true };

const struct fake_mode full_hd_tv[] = {
	{ 1920, 1080, 60, false },
	{ 1920, 1080, 50, false },
	{ 1920, 1080, 60, true },
	{ 1280, 1024, 60, false },
	{ 1280, 720, 60, false },
	{ 640, 480, 60, false },
	{ 0 },
};
const struct fake_mode ultra_hd_tv[] = {
	{ 3840, 2160, 60, false }, { 4096, 2160, 60, false },
	{ 3840, 2160, 30, false }, { 1920, 1080, 120, false },
	{ 1920, 1080, 60, true },  { 1920, 1080, 60, false },
	{ 1280, 720, 60, false },  { 0 },
};
const struct fake_mode small_monitor[] = { { 328, 200, 60, false },
					   { 160, 100, 60, false },
					   { 0 } };

void fake_make_modes(struct fake_screen *screen, const struct fake_mode *modes)
{
	*screen = (struct fake_screen){ .connection = modes ? DRM_MODE_CONNECTED
							    : DRM_MODE_DISCONNECTED };
	for (; modes && modes->width; modes++) {
		int htotal = divide_up(modes->width + 100, 100) * 100;
		int vtotal = divide_up(modes->height + 20, 20) * 20;
		screen->modes[screen->mode_count] = (drmModeModeInfo){
			.clock = htotal * vtotal / 1000 * modes->hz / (modes->interlaced ? 2 : 1),
			.hdisplay = modes->width,
			.htotal = htotal,
			.vdisplay = modes->height,
			.vtotal = vtotal,
			.vrefresh = modes->hz,
			.flags = modes->interlaced ? DRM_MODE_FLAG_INTERLACE : 0,
			.type = screen->mode_count ? 0 : DRM_MODE_TYPE_PREFERRED,
		};
		screen->mode_count++;
	}
}

void fake_plug(struct fake_card *card, int connector, const struct fake_mode *modes)
{
	fake_make_modes(&card->screens[connector], modes);
	fake_uevent(DEVICE_CARD);
}

static void show_foreign(uint64_t *plane, int crtc)
{
	plane[P_FB_ID] = FOREIGN_BUFFER;
	plane[P_CRTC_ID] = FIRST_CRTC + crtc;
	plane[P_ROTATION] = DRM_MODE_ROTATE_180;
}

/* As the worst of masters would leave it: every screen a clone on the last CRTC. */
static void show_console(struct fake_card *card)
{
	struct fake_state *state = &card->state;
	int crtc = card->driver.crtcs - 1;
	for (int i = 0; i < card->driver.crtcs; i++)
		fake_disable_crtc(state, i);
	for (int i = 0; i < card->driver.connectors; i++)
		if (card->screens[i].mode_count) {
			state->crtcs[crtc] =
				(struct fake_crtc){ true, true, card->screens[i].modes[0] };
			state->connectors[i][P_CRTC_ID] = FIRST_CRTC + crtc;
			show_foreign(state->planes[crtc], crtc);
			show_foreign(state->planes[card->plane_count - 1], crtc);
			if (card->driver.overlays)
				show_foreign(state->planes[card->driver.crtcs], crtc);
		}
}

struct fake_card *fake_add_card(const struct fake_driver *driver, const struct fake_mode *modes)
{
	struct fake_card *card = fake.cards;
	while (card->path[0])
		card++;
	*card = (struct fake_card){ .driver = *driver, .present = true, .fd = -1, .last_id = 1000 };
	snprintf(card->path, sizeof(card->path), "/dev/dri/card%d", (int)(card - fake.cards));
	card->plane_count = driver->crtcs + driver->overlays + 1;
	for (int i = 0; i < card->plane_count; i++) {
		uint64_t *plane = card->state.planes[i];
		plane[P_TYPE] = i < driver->crtcs ? DRM_PLANE_TYPE_PRIMARY : DRM_PLANE_TYPE_OVERLAY;
		plane[P_ROTATION] = DRM_MODE_ROTATE_0;
	}
	card->state.planes[card->plane_count - 1][P_TYPE] = DRM_PLANE_TYPE_CURSOR;
	for (int i = 0; i < FAKE_CONNECTORS; i++)
		fake_plug(card, i, i == 0 ? modes : NULL);
	return card;
}

void fake_remove_card(struct fake_card *card)
{
	card->present = false;
	fake_uevent(DEVICE_CARD);
}

int fake_open_card(struct fake_card *card)
{
	if (card->open_error) {
		errno = card->open_error;
		return -1;
	}
	int ends[2];
	assert_int_equal(card->fd, -1);
	assert_int_equal(pipe2(ends, O_NONBLOCK), 0);
	card->master = !card->other_master;
	card->atomic = false;
	card->event_fd = ends[1];
	show_console(card);
	return card->fd = ends[0];
}

void fake_close_card(struct fake_card *card)
{
	assert_int_equal(fake_count(card->dumbs), 0);
	assert_int_equal(fake_count(card->buffers), 0);
	assert_int_equal(fake_count(card->blobs), 0);
	memset(card->flips, 0, sizeof(card->flips));
	card->fd = -1;
	close(card->event_fd);
}

struct fake_card *fake_card_of(int fd)
{
	for (int i = 0; i < FAKE_CARDS; i++)
		if (fd >= 0 && fake.cards[i].fd == fd)
			return &fake.cards[i];
	return NULL;
}

struct fake_object *fake_find(struct fake_object *objects, uint32_t id)
{
	for (int i = 0; i < FAKE_OBJECTS; i++)
		if (objects[i].id == id)
			return &objects[i];
	return NULL;
}

int fake_count(const struct fake_object *objects)
{
	int count = 0;
	for (int i = 0; i < FAKE_OBJECTS; i++)
		count += objects[i].id != 0;
	return count;
}

bool fake_has_property(const struct fake_card *card, uint32_t object, uint32_t property)
{
	if (object < FIRST_CONNECTOR)
		return card->atomic && (property == P_ACTIVE || property == P_MODE_ID);
	if (object < FIRST_PLANE)
		return property >= P_DPMS || (card->atomic && property == P_CRTC_ID);
	if (property == P_ZPOS || property == P_ALPHA)
		return card->driver.zpos;
	if (property == P_CLIPS)
		return card->atomic && card->driver.shadow;
	return property == P_TYPE || (card->atomic && property <= P_ROTATION);
}

uint32_t fake_plane_crtcs(const struct fake_card *card, int plane)
{
	return plane < card->driver.crtcs ? 1U << plane : (1U << card->driver.crtcs) - 1;
}

const uint32_t *fake_plane_formats(const struct fake_card *card)
{
	static const uint32_t shallow[] = { DRM_FORMAT_RGB565, 0 };
	static const uint32_t swapped[] = { DRM_FORMAT_XBGR8888, DRM_FORMAT_ABGR8888, 0 };
	static const uint32_t all[] = { DRM_FORMAT_XBGR8888, DRM_FORMAT_XRGB8888,
					DRM_FORMAT_ARGB8888, DRM_FORMAT_ABGR8888,
					DRM_FORMAT_RGB565,   0 };
	if (card->driver.only_rgb565)
		return shallow;
	return card->driver.swapped ? swapped : all;
}
