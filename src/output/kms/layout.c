/*
 * A head's ladder runs: two planes, then one; the same with each smaller mode; then all of that
 * again at the other depth. One plane shows the same picture as two, so that is given up first,
 * and by every head of the card before any of them gives up its mode.
 */
#include "output/kms/layout.h"

#include <drm_fourcc.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "output/kms/commit.h"

enum {
	RUNGS_PER_DEPTH = MAX_MODE_CHOICES * MAX_PLANES,
	RUNGS = 2 * RUNGS_PER_DEPTH,
	/* Contiguous memory is found by moving other pages away, which can fail and then succeed.
	 */
	TRIES = 2,
};

static int choice_at(int rung)
{
	return rung % RUNGS_PER_DEPTH / MAX_PLANES;
}

/* False if the head has no such rung. */
static bool layout_at(const struct head *head, int rung, struct kms_layout *layout)
{
	int bits = head->wish.bits ? head->wish.bits : head->card->preferred_bits;
	bool shallow = (bits == 16) == (rung < RUNGS_PER_DEPTH);
	const struct kms_plane *primary = head->swapchains[PRIMARY].plane;
	if (primary)
		layout->format = plane_format(primary, shallow ? 16 : 32);
	else
		layout->format = shallow ? DRM_FORMAT_RGB565 : DRM_FORMAT_XRGB8888;
	layout->mode = head->choices.modes[choice_at(rung)];
	layout->plane_count = MAX_PLANES - rung % MAX_PLANES;
	layout->margins = head->wish.margins;
	return layout->format && choice_at(rung) < head->choices.count &&
	       layout->plane_count <=
		       (primary && !head->card->bad_blending ? head->wish.planes : 1);
}

void layout_restart(struct head *head)
{
	head->rung = head->refusal = 0;
	head->fitted = false;
}

void layout_restart_planes(struct head *head)
{
	head->rung -= head->rung % MAX_PLANES;
	head->refusal = layout_is_reduced(head) ? head->refusal : 0;
	head->fitted = false;
}

void layout_step_down(struct head *head, int refusal)
{
	head->rung++;
	head->refusal = refusal;
	head->fitted = false;
}

bool layout_is_reduced(const struct head *head)
{
	return head->refusal && head->rung >= MAX_PLANES;
}

bool layout_survives(const struct head *head, const struct mode_choices *choices)
{
	int present = choice_at(head->rung);
	for (int i = 0; i <= present && i < head->choices.count; i++)
		if (i >= choices->count || !mode_equal(&choices->modes[i], &head->choices.modes[i]))
			return false;
	return true;
}

static bool is_shortage(int error)
{
	return error == ENOMEM || error == ENOSPC;
}

bool layout_refused(int error)
{
	return is_shortage(error) || error == EINVAL || error == ERANGE || error == E2BIG;
}

static void free_buffers(struct head *head, struct swapchain *swapchain)
{
	for (int i = 0; i < MAX_BUFFERS; i++)
		buffer_finish(&swapchain->buffers[i], head->card->fd);
	swapchain->visible = false;
}

void layout_free_overlay(struct head *head)
{
	struct swapchain *overlay = &head->swapchains[OVERLAY];
	free_buffers(head, overlay);
	if (overlay->plane)
		overlay->plane->taken = false;
	overlay->plane = NULL;
}

void layout_free(struct head *head)
{
	screen_stop(&head->screen);
	layout_free_overlay(head);
	free_buffers(head, &head->swapchains[PRIMARY]);
	if (head->mode_blob)
		drmModeDestroyPropertyBlob(head->card->fd, head->mode_blob);
	head->mode_blob = 0;
	head->lit = head->fitted = false;
}

static int allocate(struct head *head, struct swapchain *swapchain, uint32_t format)
{
	for (struct buffer *buffer = swapchain->buffers; buffer < swapchain->buffers + MAX_BUFFERS;
	     buffer++) {
		if (buffer->id)
			continue;
		int error = buffer_init(buffer, head->card->fd, head->layout.mode.hdisplay,
					head->layout.mode.vdisplay, format);
		if (error)
			return error;
		/* Nothing paints the margins, and video memory does not come cleared. */
		struct margins margins = head->layout.margins;
		if (margins.top || margins.right || margins.bottom || margins.left)
			memset(buffer->surface.pixels, 0, buffer->size);
	}
	return 0;
}

/* Keeps the buffers that still serve. An overlay that is on the screen stays until the frame that
 * replaces it is, so that the fallen snow never blinks. */
static void adopt(struct head *head, const struct kms_layout *layout)
{
	const struct kms_layout *old = &head->layout;
	if (!mode_equal(&old->mode, &layout->mode) || old->format != layout->format ||
	    memcmp(&old->margins, &layout->margins, sizeof(old->margins)) != 0)
		layout_free(head);
	if (layout->plane_count == 1 && !head->swapchains[OVERLAY].visible)
		layout_free_overlay(head);
	head->layout = *layout;
}

static int equip(struct head *head)
{
	const struct kms_layout *layout = &head->layout;
	struct swapchain *overlay = &head->swapchains[OVERLAY];
	if (head->card->atomic && !head->mode_blob &&
	    drmModeCreatePropertyBlob(head->card->fd, &layout->mode, sizeof(layout->mode),
				      &head->mode_blob))
		return errno;
	int error = allocate(head, &head->swapchains[PRIMARY], layout->format);
	if (!error && layout->plane_count > 1)
		error = allocate(head, overlay, plane_format(overlay->plane, 32));
	return error ? error : commit_test(head);
}

static bool take_overlay(struct head *head)
{
	struct swapchain *overlay = &head->swapchains[OVERLAY];
	if (!overlay->plane)
		overlay->plane =
			card_take_plane(head->card, head->crtc, head->swapchains[PRIMARY].plane);
	return overlay->plane;
}

/* Takes another head's overlay away. False if none has one. */
static bool make_room(struct head *head, int error)
{
	struct head *other = head->card->heads;
	while (other && (other == head || !other->swapchains[OVERLAY].plane))
		other = other->next;
	if (!other)
		return false;
	screen_stop(&other->screen);
	layout_free_overlay(other);
	other->lit = false;
	if (other->layout.plane_count > 1) {
		other->layout.plane_count = 1;
		other->rung |= 1;
		other->refusal = error;
	}
	other->outdated = true;
	backend_scan_soon(head->card->backend);
	return true;
}

static int try_layout(struct head *head)
{
	int error = equip(head);
	for (int i = 1; i < TRIES && layout_refused(error); i++)
		error = equip(head);
	while (is_shortage(error) && head->layout.plane_count == 1 && make_room(head, error))
		error = equip(head);
	return error;
}

/* In the order of the kernel's drm_panel_orientation: normal, upside down, left and right up. */
static int panel_rotation(const struct head *head)
{
	static const int rotations[] = { 0, 180, 270, 90 };
	uint64_t orientation = head->connector.values[PROP_ORIENTATION];
	return orientation < LENGTH(rotations) ? rotations[orientation] : 0;
}

static void announce(struct head *head)
{
	struct screen *screen = &head->screen;
	const struct output_wish *wish = &head->wish;
	const struct kms_layout *layout = &head->layout;
	struct screen_format format = {
		.width = layout->mode.hdisplay,
		.height = layout->mode.vdisplay,
		.refresh_mhz = mode_refresh_mhz(&layout->mode),
		.plane_count = layout->plane_count,
		.panel_rotation = panel_rotation(head),
		.margins = layout->margins,
	};
	int hz = (format.refresh_mhz + 500) / 1000;
	int bits = layout->format == DRM_FORMAT_RGB565 ? 16 : 32;
	screen->degraded[0] = '\0';
	if (head->refusal)
		screen_degrade(screen,
			       "using %dx%d at %d bits on %s, as the card refused more (%s)",
			       format.width, format.height, bits,
			       layout->plane_count > 1 ? "two planes" : "one plane",
			       strerror(head->refusal));
	else if ((wish->width && (wish->width != format.width || wish->height != format.height)) ||
		 (wish->refresh_hz && wish->refresh_hz != hz) || (wish->bits && wish->bits != bits))
		screen_degrade(screen,
			       "using %dx%d at %d Hz and %d bits, the nearest to the settings; "
			       "`snowpane outputs` lists its modes",
			       format.width, format.height, hz, bits);
	head->outdated = false;
	screen_announce(screen, &format);
}

int layout_fit(struct head *head)
{
	for (; head->rung < RUNGS; head->rung++) {
		struct kms_layout layout;
		if (!layout_at(head, head->rung, &layout))
			continue;
		adopt(head, &layout);
		if (layout.plane_count > 1 && !take_overlay(head))
			continue;
		int error = try_layout(head);
		head->fitted = !error;
		if (!error) {
			announce(head);
			return 0;
		}
		if (!layout_refused(error)) {
			screen_stop(&head->screen);
			return error;
		}
		head->refusal = error;
	}
	int error = head->refusal ? head->refusal : EINVAL;
	screen_withdraw(&head->screen);
	layout_free(head);
	layout_restart(head);
	return error;
}
