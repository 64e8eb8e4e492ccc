#include "output/kms/output.h"

#include <errno.h>
#include <string.h>

#include "output/kms/commit.h"
#include "output/kms/flip.h"
#include "output/kms/layout.h"

enum { MODESET_TRIES = 2 };
#define FIRST_PROBE NS_PER_S
#define LAST_PROBE (600 * NS_PER_S)

static void prepare(struct output *base, int plane, struct plane_frame *frame)
{
	const struct swapchain *swapchain = &((struct kms_output *)base)->swapchains[plane];
	frame->buffer = !swapchain->front;
	frame->surface = swapchain->buffers[frame->buffer].surface;
	frame->wants_clips =
		swapchain->plane && swapchain->plane->object.properties[PROP_DAMAGE_CLIPS];
}

static void flip_lost(struct output *base)
{
	flip_failed((struct kms_output *)base, "the driver never completed it");
}

static void modeset_failed(struct kms_output *output, int error)
{
	snprintf(output->base.failure, sizeof(output->base.failure), "cannot set the mode (%s)",
		 strerror(error));
	output_drop_frame(&output->base);
	output->lit = false;
	if (!layout_refused(error)) {
		backend_retry(output->card->backend);
		return;
	}
	if (++output->failed_modesets == MODESET_TRIES) {
		output->failed_modesets = 0;
		layout_step_down(output, error);
	}
	backend_scan_soon(output->card->backend);
}

/* The screen's frame is the one that has just reached it. */
static void retire_overlay(struct kms_output *output)
{
	if (output->layout.plane_count == 1 && output->base.frame.plane_count == 1)
		layout_retire_overlay(output);
}

static bool submit(struct output *base, UNUSED const struct frame *frame)
{
	struct kms_output *output = (struct kms_output *)base;
	if (output->lit && base->submitted_at >= output->no_flips_until) {
		flip_submit(output);
		return false;
	}
	output->queued = false;
	int error = commit_modeset(output);
	if (error) {
		modeset_failed(output, error);
		return false;
	}
	retire_overlay(output);
	output->lit = true;
	output->powered_down = output->link_bad = false;
	output->failed_modesets = 0;
	return true;
}

static const struct output_impl impl = { prepare, submit, flip_lost };

void kms_output_flipped(struct kms_output *output, int64_t vblank)
{
	if (output->base.state != OUTPUT_FLIPPING || output->queued)
		return;
	output->failed_flips = 0;
	retire_overlay(output);
	output_flipped(&output->base, vblank);
}

struct kms_output *kms_output_create(struct card *card, const drmModeConnector *connector)
{
	char name[CONNECTOR_NAME_SIZE];
	connector_name(name, connector);
	struct kms_output *output = output_create(sizeof(*output), card->backend, &impl, name);
	if (!output)
		return NULL;
	output->card = card;
	output->connector.id = connector->connector_id;
	output->next = card->outputs;
	card->outputs = output;
	card->tidy = false;
	return output;
}

void kms_output_destroy(struct kms_output *output)
{
	struct kms_output **link = &output->card->outputs;
	while (*link != output)
		link = &(*link)->next;
	*link = output->next;
	output_withdraw(&output->base);
	layout_free(output);
	if (output->swapchains[PRIMARY].plane)
		output->swapchains[PRIMARY].plane->taken = false;
	if (output->crtc)
		output->crtc->taken = false;
	output->card->tidy = false;
	output_destroy(&output->base);
}

static bool take_pipeline(struct kms_output *output, const drmModeConnector *connector)
{
	struct swapchain *primary = &output->swapchains[PRIMARY];
	if (!output->crtc)
		output->crtc = card_take_crtc(output->card, connector);
	if (output->crtc && output->card->atomic && !primary->plane)
		primary->plane = card_take_plane(output->card, output->crtc, NULL);
	return output->crtc && (primary->plane || !output->card->atomic);
}

static void take_config(struct kms_output *output, const drmModeConnector *connector,
			const struct output_config *config)
{
	struct mode_choices choices = { 0 };
	modes_choose(&choices, connector, config);
	/* After a night with the power off, a better layout can be tried unseen. */
	bool waking = (output->powered_down || output->base.black) &&
		      output->card->backend->powered && !output->base.failure[0];
	if (!layout_survives(output, &choices) || !config_same_picture(config, &output->config) ||
	    (waking && layout_is_reduced(output)))
		layout_restart(output);
	else if (!config_same_planes(config, &output->config))
		layout_restart_planes(output);
	output->choices = choices;
	output->config = *config;
}

static void relight(struct kms_output *output)
{
	output_stop(&output->base);
	output->lit = false;
}

static void power_down(struct kms_output *output)
{
	struct output *base = &output->base;
	relight(output);
	int error = output->powered_down ? 0 : commit_power_down(output);
	output->powered_down = !error;
	base->failure[0] = '\0';
	if (error) {
		snprintf(base->failure, sizeof(base->failure), "cannot power it off (%s)",
			 strerror(error));
		backend_retry(base->backend);
	}
}

void kms_output_probe(struct kms_output *output)
{
	if (!output->probe_at || timer_now() < output->probe_at)
		return;
	drmModeFreeConnector(drmModeGetConnector(output->card->fd, output->connector.id));
	output->probe_at = 0;
}

/* A TV that is starting may not answer yet. The kernel then makes up modes of 1024x768 and less,
 * and some drivers never ask again. A probe can cost frames, so they grow rare. */
static void await_edid(struct kms_output *output, const drmModeConnector *connector)
{
	struct backend *backend = output->card->backend;
	if (!backend->powered || !connector_is_external(connector) ||
	    !output->connector.properties[PROP_EDID] || output->connector.values[PROP_EDID]) {
		output->probe_at = output->probe_delay = 0;
		return;
	}
	if (!output->probe_at) {
		int64_t delay = output->probe_delay ? 2 * output->probe_delay : FIRST_PROBE;
		output->probe_delay = delay < LAST_PROBE ? delay : LAST_PROBE;
		output->probe_at = timer_now() + output->probe_delay;
	}
	timer_set_by(&backend->timer, output->probe_at);
}

void kms_output_update(struct kms_output *output, const drmModeConnector *connector,
		       const struct output_config *config)
{
	struct backend *backend = output->card->backend;
	const char *name = output->base.name;
	if (!take_pipeline(output, connector)) {
		backend_fail(backend, "%s: the card cannot drive so many screens at once", name);
		return;
	}
	int error = object_load(&output->connector, output->card->fd, connector->connector_id,
				DRM_MODE_OBJECT_CONNECTOR);
	if (error) {
		backend_fail(backend, "%s: cannot read its state (%s)", name, strerror(error));
		return;
	}
	if (output->connector.values[PROP_LINK_STATUS] == DRM_MODE_LINK_STATUS_BAD) {
		output->link_bad = true;
		relight(output);
	}
	await_edid(output, connector);
	take_config(output, connector, config);
	error = output->fitted && !output->outdated ? 0 : layout_fit(output);
	if (error && output->choices.count == 0)
		backend_fail(backend, "%s: the screen offers no usable mode", name);
	else if (error)
		backend_fail(backend, "%s: cannot light the screen (%s)", name, strerror(error));
	output->base.keeps_signal = backend_keeps_signal(backend, connector_is_external(connector));
	if (!backend->powered && !output->base.keeps_signal)
		power_down(output);
	else if (!error)
		output_start(&output->base);
}
