#include "output/kms/head.h"

#include <errno.h>
#include <string.h>

#include "output/kms/commit.h"
#include "output/kms/flip.h"
#include "output/kms/layout.h"

enum { MODESET_TRIES = 2 };
#define FIRST_PROBE NS_PER_S
#define LAST_PROBE (600 * NS_PER_S)

static void prepare(struct screen *screen, int plane, struct plane_frame *frame)
{
	const struct swapchain *swapchain = &((struct head *)screen)->swapchains[plane];
	frame->buffer = !swapchain->front;
	frame->surface = swapchain->buffers[frame->buffer].surface;
	frame->wants_clips =
		swapchain->plane && swapchain->plane->object.properties[PROP_DAMAGE_CLIPS];
}

static void flip_lost(struct screen *screen)
{
	flip_failed((struct head *)screen, "the driver never completed it");
}

static void modeset_failed(struct head *head, int error)
{
	snprintf(head->screen.failure, sizeof(head->screen.failure), "cannot set the mode (%s)",
		 strerror(error));
	screen_drop_frame(&head->screen);
	head->lit = false;
	if (!layout_refused(error)) {
		backend_retry(head->card->backend);
		return;
	}
	if (++head->failed_modesets == MODESET_TRIES) {
		head->failed_modesets = 0;
		layout_step_down(head, error);
	}
	backend_scan_soon(head->card->backend);
}

/* The screen's frame is the one that has just reached it. */
static void retire_overlay(struct head *head)
{
	if (head->layout.plane_count == 1 && head->screen.frame.plane_count == 1)
		layout_free_overlay(head);
}

static bool submit(struct screen *screen, UNUSED const struct frame *frame)
{
	struct head *head = (struct head *)screen;
	if (head->lit && screen->submitted_at >= head->no_flips_until) {
		flip_submit(head);
		return false;
	}
	head->queued = false;
	int error = commit_modeset(head);
	if (error) {
		modeset_failed(head, error);
		return false;
	}
	retire_overlay(head);
	head->lit = true;
	head->powered_down = head->link_bad = false;
	head->failed_modesets = 0;
	return true;
}

static const struct screen_ops ops = { prepare, submit, flip_lost };

void head_flipped(struct head *head, int64_t vblank)
{
	if (head->screen.state != SCREEN_FLIPPING || head->queued)
		return;
	head->failed_flips = 0;
	retire_overlay(head);
	screen_flipped(&head->screen, vblank);
}

struct head *head_create(struct card *card, const drmModeConnector *connector)
{
	char name[CONNECTOR_NAME_SIZE];
	connector_name(name, connector);
	struct head *head = screen_create(sizeof(*head), card->backend, &ops, name);
	if (!head)
		return NULL;
	head->card = card;
	head->connector.id = connector->connector_id;
	head->next = card->heads;
	card->heads = head;
	card->tidy = false;
	return head;
}

void head_destroy(struct head *head)
{
	struct head **link = &head->card->heads;
	while (*link != head)
		link = &(*link)->next;
	*link = head->next;
	screen_withdraw(&head->screen);
	layout_free(head);
	if (head->swapchains[PRIMARY].plane)
		head->swapchains[PRIMARY].plane->taken = false;
	if (head->crtc)
		head->crtc->taken = false;
	head->card->tidy = false;
	screen_destroy(&head->screen);
}

static bool take_pipeline(struct head *head, const drmModeConnector *connector)
{
	struct swapchain *primary = &head->swapchains[PRIMARY];
	if (!head->crtc)
		head->crtc = card_take_crtc(head->card, connector);
	if (head->crtc && head->card->atomic && !primary->plane)
		primary->plane = card_take_plane(head->card, head->crtc, NULL);
	return head->crtc && (primary->plane || !head->card->atomic);
}

static void take_wish(struct head *head, const drmModeConnector *connector,
		      const struct output_wish *wish)
{
	struct mode_choices choices = { 0 };
	modes_choose(&choices, connector, wish);
	struct output_wish same_planes = *wish;
	same_planes.planes = head->wish.planes;
	/* After a night with the power off, a better layout can be tried unseen. */
	bool waking = (head->powered_down || head->screen.black) && head->card->backend->powered &&
		      !head->screen.failure[0];
	if (!layout_survives(head, &choices) || !wish_equal(&same_planes, &head->wish) ||
	    (waking && layout_is_reduced(head)))
		layout_restart(head);
	else if (wish->planes != head->wish.planes)
		layout_restart_planes(head);
	head->choices = choices;
	head->wish = *wish;
}

static void relight(struct head *head)
{
	screen_stop(&head->screen);
	head->lit = false;
}

static void power_down(struct head *head)
{
	struct screen *screen = &head->screen;
	relight(head);
	int error = head->powered_down ? 0 : commit_power_down(head);
	head->powered_down = !error;
	screen->failure[0] = '\0';
	if (error) {
		snprintf(screen->failure, sizeof(screen->failure), "cannot power it off (%s)",
			 strerror(error));
		backend_retry(screen->backend);
	}
}

void head_probe(struct head *head)
{
	if (!head->probe_at || timer_now() < head->probe_at)
		return;
	drmModeFreeConnector(drmModeGetConnector(head->card->fd, head->connector.id));
	head->probe_at = 0;
}

/* A TV that is starting may not answer yet. The kernel then makes up modes of 1024x768 and less,
 * and some drivers never ask again. A probe can cost frames, so they grow rare. */
static void await_edid(struct head *head, const drmModeConnector *connector)
{
	struct backend *backend = head->card->backend;
	if (!backend->powered || !connector_is_external(connector) ||
	    !head->connector.properties[PROP_EDID] || head->connector.values[PROP_EDID]) {
		head->probe_at = head->probe_delay = 0;
		return;
	}
	if (!head->probe_at) {
		int64_t delay = head->probe_delay ? 2 * head->probe_delay : FIRST_PROBE;
		head->probe_delay = delay < LAST_PROBE ? delay : LAST_PROBE;
		head->probe_at = timer_now() + head->probe_delay;
	}
	backend_scan_by(backend, head->probe_at);
}

void head_update(struct head *head, const drmModeConnector *connector,
		 const struct output_wish *wish)
{
	struct backend *backend = head->card->backend;
	const char *name = head->screen.output.name;
	if (!take_pipeline(head, connector)) {
		backend_fail(backend, "%s: the card cannot drive so many screens at once", name);
		return;
	}
	int error = object_load(&head->connector, head->card->fd, connector->connector_id,
				DRM_MODE_OBJECT_CONNECTOR);
	if (error) {
		backend_fail(backend, "%s: cannot read its state (%s)", name, strerror(error));
		return;
	}
	if (head->connector.values[PROP_LINK_STATUS] == DRM_MODE_LINK_STATUS_BAD) {
		head->link_bad = true;
		relight(head);
	}
	await_edid(head, connector);
	take_wish(head, connector, wish);
	error = head->fitted && !head->outdated ? 0 : layout_fit(head);
	if (error && head->choices.count == 0)
		backend_fail(backend, "%s: the screen offers no usable mode", name);
	else if (error)
		backend_fail(backend, "%s: cannot light the screen (%s)", name, strerror(error));
	head->screen.keeps_signal = backend_keeps_signal(backend, connector_is_external(connector));
	if (!backend->powered && !head->screen.keeps_signal)
		power_down(head);
	else if (!error)
		screen_start(&head->screen);
}
