/*
 * An output's ladder runs: two planes, then one; the same with each smaller mode; then all of that
 * again at the other depth. One plane shows the same picture as two, so that is given up first,
 * and by every output of the card before any of them gives up its mode.
 *
 * An overlay is cut to the part that its config asks for, unless the driver refuses that. It gets
 * another shape by way of a frame without it, so that the old buffers need no room beside the new.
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

static struct rect whole_mode(const struct kms_layout *layout)
{
	return (struct rect){ 0, 0, layout->mode.hdisplay, layout->mode.vdisplay };
}

/* False if the output has no such rung. */
static bool layout_at(const struct kms_output *output, int rung, struct kms_layout *layout)
{
	int bits = output->config.bits ? output->config.bits : output->card->preferred_bits;
	bool shallow = (bits == 16) == (rung < RUNGS_PER_DEPTH);
	const struct kms_plane *primary = output->swapchains[PRIMARY].plane;
	if (primary)
		layout->format = plane_format(primary, shallow ? 16 : 32);
	else
		layout->format = shallow ? DRM_FORMAT_RGB565 : DRM_FORMAT_XRGB8888;
	layout->mode = output->choices.modes[choice_at(rung)];
	layout->plane_count = MAX_PLANES - rung % MAX_PLANES;
	layout->margins = output->config.margins;
	layout->overlay =
		config_overlay_place(&output->config, layout->mode.hdisplay, layout->mode.vdisplay);
	return layout->format && choice_at(rung) < output->choices.count &&
	       layout->plane_count <=
		       (primary && !output->card->bad_blending ? output->config.planes : 1);
}

void layout_restart(struct kms_output *output)
{
	output->rung = output->refusal = 0;
	output->fitted = false;
}

void layout_restart_planes(struct kms_output *output)
{
	output->rung -= output->rung % MAX_PLANES;
	output->refusal = layout_is_reduced(output) ? output->refusal : 0;
	output->fitted = false;
}

void layout_step_down(struct kms_output *output, int refusal)
{
	output->rung++;
	output->refusal = refusal;
	output->fitted = false;
}

bool layout_is_reduced(const struct kms_output *output)
{
	return output->refusal && output->rung >= MAX_PLANES;
}

bool layout_survives(const struct kms_output *output, const struct mode_choices *choices)
{
	int present = choice_at(output->rung);
	for (int i = 0; i <= present && i < output->choices.count; i++)
		if (i >= choices->count ||
		    !mode_equal(&choices->modes[i], &output->choices.modes[i]))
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

static void free_buffers(struct kms_output *output, struct swapchain *swapchain)
{
	for (int i = 0; i < MAX_BUFFERS; i++)
		buffer_finish(&swapchain->buffers[i], output->card->fd);
	swapchain->visible = false;
}

static void free_overlay(struct kms_output *output)
{
	struct swapchain *overlay = &output->swapchains[OVERLAY];
	free_buffers(output, overlay);
	if (overlay->plane)
		overlay->plane->taken = false;
	overlay->plane = NULL;
}

void layout_retire_overlay(struct kms_output *output)
{
	free_overlay(output);
	if (!output->awaits_overlay)
		return;
	output->awaits_overlay = false;
	layout_restart_planes(output);
	backend_scan_soon(output->card->backend);
}

void layout_free(struct kms_output *output)
{
	output_stop(&output->base);
	free_overlay(output);
	free_buffers(output, &output->swapchains[PRIMARY]);
	if (output->mode_blob)
		drmModeDestroyPropertyBlob(output->card->fd, output->mode_blob);
	output->mode_blob = 0;
	output->lit = output->fitted = false;
}

static int allocate(struct kms_output *output, struct swapchain *swapchain, struct rect place,
		    uint32_t format)
{
	for (struct buffer *buffer = swapchain->buffers; buffer < swapchain->buffers + MAX_BUFFERS;
	     buffer++) {
		if (buffer->id)
			continue;
		int error = buffer_init(buffer, output->card->fd, place, format);
		if (error)
			return error;
		/* Nothing paints the margins, and video memory does not come cleared. */
		struct margins margins = output->layout.margins;
		if (margins.top || margins.right || margins.bottom || margins.left)
			memset(buffer->surface.pixels, 0, buffer->size);
	}
	return 0;
}

/* Keeps the buffers that still serve. An overlay that is on the screen stays until the frame that
 * replaces it is, so that the fallen snow never blinks. */
static void adopt(struct kms_output *output, const struct kms_layout *layout)
{
	const struct kms_layout *old = &output->layout;
	if (!mode_equal(&old->mode, &layout->mode) || old->format != layout->format ||
	    memcmp(&old->margins, &layout->margins, sizeof(old->margins)) != 0)
		layout_free(output);
	if (layout->plane_count == 1 && !output->swapchains[OVERLAY].visible)
		free_overlay(output);
	output->layout = *layout;
}

/* Frees overlay buffers that are of another shape than the layout's. False if they are in use. */
static bool clear_for_overlay(struct kms_output *output)
{
	struct swapchain *overlay = &output->swapchains[OVERLAY];
	if (!overlay->buffers[0].id ||
	    rect_equal(surface_area(&overlay->buffers[0].surface), output->layout.overlay))
		return true;
	output->awaits_overlay = overlay->visible || output->queued;
	if (!output->awaits_overlay)
		free_buffers(output, overlay);
	return !output->awaits_overlay;
}

static int equip(struct kms_output *output)
{
	const struct kms_layout *layout = &output->layout;
	struct swapchain *overlay = &output->swapchains[OVERLAY];
	if (output->card->atomic && !output->mode_blob &&
	    drmModeCreatePropertyBlob(output->card->fd, &layout->mode, sizeof(layout->mode),
				      &output->mode_blob))
		return errno;
	int error =
		allocate(output, &output->swapchains[PRIMARY], whole_mode(layout), layout->format);
	if (!error && layout->plane_count > 1)
		error = allocate(output, overlay, layout->overlay,
				 plane_format(overlay->plane, 32));
	return error ? error : commit_test(output);
}

static bool take_overlay(struct kms_output *output)
{
	struct swapchain *overlay = &output->swapchains[OVERLAY];
	if (!overlay->plane)
		overlay->plane = card_take_plane(output->card, output->crtc,
						 output->swapchains[PRIMARY].plane);
	return overlay->plane;
}

/* Takes another output's overlay away. False if none has one. */
static bool make_room(struct kms_output *output, int error)
{
	struct kms_output *other = output->card->outputs;
	while (other && (other == output || !other->swapchains[OVERLAY].plane))
		other = other->next;
	if (!other)
		return false;
	output_stop(&other->base);
	free_overlay(other);
	other->lit = false;
	if (other->layout.plane_count > 1) {
		other->layout.plane_count = 1;
		other->rung |= 1;
		other->refusal = error;
	}
	other->outdated = true;
	backend_scan_soon(output->card->backend);
	return true;
}

static int try_layout(struct kms_output *output)
{
	struct kms_layout *layout = &output->layout;
	int error = equip(output);
	if (layout_refused(error) && !is_shortage(error) && layout->plane_count > 1) {
		layout->overlay = whole_mode(layout);
		if (!clear_for_overlay(output))
			return error;
	}
	for (int i = 1; i < TRIES && layout_refused(error); i++)
		error = equip(output);
	while (is_shortage(error) && layout->plane_count == 1 && make_room(output, error))
		error = equip(output);
	return error;
}

/* In the order of the kernel's drm_panel_orientation: normal, upside down, left and right up. */
static int panel_rotation(const struct kms_output *output)
{
	static const int rotations[] = { 0, 180, 270, 90 };
	uint64_t orientation = output->connector.values[PROP_ORIENTATION];
	return orientation < LENGTH(rotations) ? rotations[orientation] : 0;
}

static void announce(struct kms_output *output)
{
	struct output *base = &output->base;
	const struct output_config *config = &output->config;
	const struct kms_layout *layout = &output->layout;
	struct output_format format = {
		.width = layout->mode.hdisplay,
		.height = layout->mode.vdisplay,
		.refresh_mhz = mode_refresh_mhz(&layout->mode),
		.plane_count = layout->plane_count,
		.panel_rotation = panel_rotation(output),
		.margins = layout->margins,
	};
	int hz = (format.refresh_mhz + 500) / 1000;
	int bits = layout->format == DRM_FORMAT_RGB565 ? 16 : 32;
	base->degraded[0] = '\0';
	if (output->refusal)
		output_degrade(base, "using %dx%d at %d bits on %s, as the card refused more (%s)",
			       format.width, format.height, bits,
			       layout->plane_count > 1 ? "two planes" : "one plane",
			       strerror(output->refusal));
	else if ((config->width &&
		  (config->width != format.width || config->height != format.height)) ||
		 (config->refresh_hz && config->refresh_hz != hz) ||
		 (config->bits && config->bits != bits))
		output_degrade(base,
			       "using %dx%d at %d Hz and %d bits, the nearest to the settings; "
			       "`snowpane outputs` lists its modes",
			       format.width, format.height, hz, bits);
	output->outdated = false;
	output_announce(base, &format);
}

int layout_fit(struct kms_output *output)
{
	output->awaits_overlay = false;
	for (; output->rung < RUNGS; output->rung++) {
		struct kms_layout layout;
		if (!layout_at(output, output->rung, &layout))
			continue;
		adopt(output, &layout);
		if (layout.plane_count > 1 && !(take_overlay(output) && clear_for_overlay(output)))
			continue;
		int error = try_layout(output);
		output->fitted = !error;
		if (!error) {
			announce(output);
			return 0;
		}
		if (!layout_refused(error)) {
			output_stop(&output->base);
			return error;
		}
		output->refusal = error;
	}
	int error = output->refusal ? output->refusal : EINVAL;
	output_withdraw(&output->base);
	layout_free(output);
	layout_restart(output);
	return error;
}
