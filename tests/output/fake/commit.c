/* The kernel's checks on a new state, and what a screen shows. */
#include <drm_fourcc.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "fake.h"

/* That a waiting commit takes to reach the hardware. */
#define WAKING_TIME (500 * NS_PER_US)

int fake_mistake(int error, const char *what)
{
	printf("the stand-in refuses this: %s\n", what);
	fake.mistakes++;
	return error;
}

static struct fake_object *buffer_on(struct fake_card *card, const uint64_t *plane)
{
	return plane[P_FB_ID] ? fake_find(card->buffers, plane[P_FB_ID]) : NULL;
}

static int pixel_bytes(const struct fake_object *buffer)
{
	return buffer->format == DRM_FORMAT_RGB565 ? 2 : 4;
}

static bool same_mode(const drmModeModeInfo *a, const drmModeModeInfo *b)
{
	return memcmp(a, b, offsetof(drmModeModeInfo, type)) == 0;
}

void fake_disable_crtc(struct fake_state *state, int crtc)
{
	state->crtcs[crtc] = (struct fake_crtc){ 0 };
	for (int i = 0; i < FAKE_CONNECTORS; i++)
		if (state->connectors[i][P_CRTC_ID] == FIRST_CRTC + (uint64_t)crtc)
			state->connectors[i][P_CRTC_ID] = 0;
	for (int i = 0; i < FAKE_PLANES; i++)
		if (state->planes[i][P_CRTC_ID] == FIRST_CRTC + (uint64_t)crtc)
			state->planes[i][P_CRTC_ID] = state->planes[i][P_FB_ID] = 0;
}

static const char *plane_fault(struct fake_card *card, const struct fake_state *next, int index)
{
	const uint64_t *plane = next->planes[index], *before = card->state.planes[index];
	if (!plane[P_FB_ID] != !plane[P_CRTC_ID])
		return "a plane has only one of a buffer and a CRTC";
	if (!plane[P_FB_ID])
		return NULL;
	int crtc = (int)plane[P_CRTC_ID] - FIRST_CRTC;
	if (!(fake_plane_crtcs(card, index) >> crtc & 1) || !next->crtcs[crtc].enabled)
		return "a plane is on a CRTC that is disabled or not its own";
	if (before[P_CRTC_ID] && before[P_CRTC_ID] != plane[P_CRTC_ID])
		return "a plane moves straight from one CRTC to another";
	const struct fake_object *buffer = buffer_on(card, plane);
	if (!buffer)
		return plane[P_FB_ID] == before[P_FB_ID] ? NULL : "there is no such buffer";
	const drmModeModeInfo *mode = &next->crtcs[crtc].mode;
	if (index == crtc && (buffer->width != mode->hdisplay || buffer->height != mode->vdisplay))
		return "a buffer does not fit the mode";
	if (card->atomic &&
	    (plane[P_SRC_X] || plane[P_SRC_Y] || plane[P_SRC_W] != (uint64_t)buffer->width << 16 ||
	     plane[P_SRC_H] != (uint64_t)buffer->height << 16 ||
	     plane[P_CRTC_W] != (uint64_t)buffer->width ||
	     plane[P_CRTC_H] != (uint64_t)buffer->height))
		return "a plane does not show its buffer as it is";
	if (card->atomic && (plane[P_CRTC_X] + plane[P_CRTC_W] > mode->hdisplay ||
			     plane[P_CRTC_Y] + plane[P_CRTC_H] > mode->vdisplay))
		return "a plane reaches beyond the screen";
	if (card->atomic && plane[P_ROTATION] != DRM_MODE_ROTATE_0)
		return "a plane is left turned";
	if (card->driver.zpos && (plane[P_ALPHA] != 0xffff || (index != crtc && !plane[P_ZPOS])))
		return "a plane is left faded, or beneath the primary";
	return NULL;
}

static const char *crtc_fault(const struct fake_card *card, const struct fake_state *next,
			      int index, uint32_t flags)
{
	const struct fake_crtc *crtc = &next->crtcs[index], *before = &card->state.crtcs[index];
	bool modeset = crtc->active != before->active || !same_mode(&crtc->mode, &before->mode);
	int connectors = 0;
	for (int i = 0; i < FAKE_CONNECTORS; i++) {
		if (next->connectors[i][P_CRTC_ID] != FIRST_CRTC + (uint64_t)index)
			continue;
		connectors++;
		modeset |= memcmp(next->connectors[i], card->state.connectors[i],
				  sizeof(next->connectors[i])) != 0;
		if (i >= card->driver.connectors)
			return "a writeback connector is taken for a screen";
	}
	if (crtc->enabled != (connectors > 0) || (crtc->active && !crtc->enabled))
		return "a CRTC's mode, connectors and activity disagree";
	if (crtc->active && connectors > 1)
		return "another screen is left as a clone";
	if (crtc->active && !next->planes[index][P_FB_ID])
		return "a CRTC is active without its primary plane";
	if (modeset && !(flags & DRM_MODE_ATOMIC_ALLOW_MODESET))
		return "a modeset is not allowed";
	if (flags & DRM_MODE_PAGE_FLIP_EVENT && !crtc->active)
		return "an event is asked of a CRTC that is off";
	return NULL;
}

static int check(struct fake_card *card, const struct fake_state *next, uint32_t crtcs,
		 uint32_t flags)
{
	if (flags & DRM_MODE_ATOMIC_TEST_ONLY && flags & DRM_MODE_PAGE_FLIP_EVENT)
		return fake_mistake(EINVAL, "a test with an event");
	int64_t load = 0;
	for (int i = 0; i < card->plane_count; i++) {
		if (plane_fault(card, next, i))
			return fake_mistake(EINVAL, plane_fault(card, next, i));
		const struct fake_object *buffer = buffer_on(card, next->planes[i]);
		if (!buffer)
			continue;
		const drmModeModeInfo *mode =
			&next->crtcs[next->planes[i][P_CRTC_ID] - FIRST_CRTC].mode;
		if (card->driver.whole_planes &&
		    (buffer->width != mode->hdisplay || buffer->height != mode->vdisplay))
			return EINVAL;
		load += (int64_t)buffer->width * buffer->height * pixel_bytes(buffer) *
			mode->vrefresh;
	}
	for (int i = 0; i < card->driver.crtcs; i++) {
		if (crtcs >> i & 1 && crtc_fault(card, next, i, flags))
			return fake_mistake(EINVAL, crtc_fault(card, next, i, flags));
		if (crtcs >> i & 1 && flags & DRM_MODE_ATOMIC_NONBLOCK && card->flips[i].at)
			return fake_mistake(EBUSY, "a flip before the last has completed");
	}
	return card->driver.bandwidth && load > card->driver.bandwidth ? ENOSPC : 0;
}

static void copy_to_shadow(struct fake_card *card, const uint64_t *plane)
{
	const struct fake_object *buffer = buffer_on(card, plane);
	if (!buffer)
		return;
	struct fake_object *shadow = &card->shadow;
	void *memory = realloc(shadow->data, buffer->size);
	*shadow = *buffer;
	shadow->data = memory;
	const struct drm_mode_rect whole = { 0, 0, buffer->width, buffer->height };
	const struct fake_object *blob =
		plane[P_CLIPS] ? fake_find(card->blobs, plane[P_CLIPS]) : NULL;
	const struct drm_mode_rect *clip = blob ? blob->data : &whole;
	for (size_t left = blob ? blob->size / sizeof(*clip) : 1; left > 0; left--, clip++) {
		assert_in_range(clip->x2, clip->x1 + 1, buffer->width);
		assert_in_range(clip->y2, clip->y1 + 1, buffer->height);
		card->pixels_copied += (clip->x2 - clip->x1) * (clip->y2 - clip->y1);
		for (int y = clip->y1; y < clip->y2; y++) {
			size_t at = y * buffer->pitch + clip->x1 * pixel_bytes(buffer);
			memcpy((char *)memory + at, (char *)buffer->data + at,
			       (clip->x2 - clip->x1) * pixel_bytes(buffer));
		}
	}
}

static int64_t period_of(const struct fake_card *card, int crtc)
{
	return NS_PER_S / card->state.crtcs[crtc].mode.vrefresh;
}

void fake_complete_flip(struct fake_card *card, int crtc)
{
	struct fake_flip *flip = &card->flips[crtc];
	if (!flip->at)
		return;
	struct drm_event_vblank event = {
		.base = { DRM_EVENT_FLIP_COMPLETE, sizeof(event) },
		.user_data = flip->user_data,
		.tv_sec = flip->at / NS_PER_S,
		.tv_usec = flip->at % NS_PER_S / NS_PER_US,
		.sequence = card->driver.no_vblank ? 0 : flip->at / period_of(card, crtc),
		.crtc_id = FIRST_CRTC + crtc,
	};
	fake.now = flip->at > fake.now ? flip->at : fake.now;
	flip->at = 0;
	if (card->flips_to_lose > 0)
		card->flips_to_lose--;
	else
		assert_int_equal(write(card->event_fd, &event, sizeof(event)), sizeof(event));
}

static void begin_on(struct fake_card *card, const struct fake_state *next, int index,
		     uint32_t flags, uint64_t user_data, int64_t start)
{
	const struct fake_crtc *crtc = &next->crtcs[index], *before = &card->state.crtcs[index];
	/* A commit that blocks waits for the flip before it. */
	fake_complete_flip(card, index);
	card->blinks += before->active && !(crtc->active && same_mode(&crtc->mode, &before->mode));
	if (!(flags & DRM_MODE_PAGE_FLIP_EVENT)) {
		card->modesets += crtc->active;
		return;
	}
	int64_t period = period_of(card, index), phase = card->phases[index];
	int64_t at =
		card->driver.no_vblank ? fake.now : ((start - phase) / period + 1) * period + phase;
	card->flips[index] = (struct fake_flip){ at, user_data, card->state };
}

int fake_commit(struct fake_card *card, const struct fake_state *next, uint32_t crtcs,
		uint32_t flags, uint64_t user_data)
{
	int error = card->master ? check(card, next, crtcs, flags) : EACCES;
	if (!error && card->driver.no_flips && flags & DRM_MODE_PAGE_FLIP_EVENT)
		error = EINVAL;
	if (error || flags & DRM_MODE_ATOMIC_TEST_ONLY)
		return error;
	int64_t start = fake.now;
	for (int i = 0; i < card->driver.crtcs && card->driver.one_queue; i++)
		if (card->flips[i].at && card->flips[i].at + WAKING_TIME > start)
			start = card->flips[i].at + WAKING_TIME;
	for (int i = 0; i < card->driver.crtcs; i++)
		if (crtcs >> i & 1)
			begin_on(card, next, i, flags, user_data, start);
	for (int i = 0; i < card->plane_count; i++)
		card->flips_of[i] += next->planes[i][P_FB_ID] != card->state.planes[i][P_FB_ID];
	card->state = *next;
	if (card->driver.shadow)
		copy_to_shadow(card, card->state.planes[0]);
	/* Clips count for one commit only. */
	card->state.planes[0][P_CLIPS] = 0;
	return 0;
}

int fake_scan_out(struct fake_card *card, int connector, const struct fake_object *planes[])
{
	uint64_t id = card->state.connectors[connector][P_CRTC_ID];
	if (!id || !card->state.crtcs[id - FIRST_CRTC].active)
		return 0;
	int count = 0;
	for (int i = 0; i < card->plane_count; i++) {
		const uint64_t *plane = card->state.planes[i];
		if (plane[P_CRTC_ID] != id)
			continue;
		struct fake_object *buffer = buffer_on(card, plane);
		planes[count++] = buffer;
		if (buffer && card->atomic) {
			buffer->x = (int)plane[P_CRTC_X];
			buffer->y = (int)plane[P_CRTC_Y];
		}
	}
	if (count && planes[0] && card->driver.shadow)
		planes[0] = &card->shadow;
	return count;
}

static bool shows(struct fake_card *card, const struct fake_state *state, int crtc,
		  const char *pixels)
{
	for (int i = 0; i < card->plane_count; i++) {
		const struct fake_object *buffer = buffer_on(card, state->planes[i]);
		if (buffer && state->planes[i][P_CRTC_ID] == FIRST_CRTC + (uint64_t)crtc &&
		    (uintptr_t)pixels - (uintptr_t)buffer->data < buffer->size)
			return true;
	}
	return false;
}

bool fake_is_busy(const void *pixels)
{
	for (struct fake_card *card = fake.cards; card < fake.cards + FAKE_CARDS; card++)
		for (int i = 0; i < card->driver.crtcs; i++)
			if (shows(card, &card->state, i, pixels) ||
			    (card->flips[i].at && shows(card, &card->flips[i].before, i, pixels)))
				return true;
	return false;
}
