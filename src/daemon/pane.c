#include "daemon/pane.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "daemon/wallclock.h"

struct pane *pane_create(const struct context *context, const char *name)
{
	struct pane *pane = calloc(1, sizeof(*pane));
	if (!pane)
		return NULL;
	pane->context = context;
	pane->videos.loop = context->loop;
	pane->scene = pane->wanted = pane->ahead.scene = NO_SCENE;
	pane->awaited = -1;
	snprintf(pane->name, sizeof(pane->name), "%s", name);
	return pane;
}

void pane_destroy(struct pane *pane)
{
	if (!pane)
		return;
	sd_event_source_disable_unref(pane->patience);
	sd_event_source_disable_unref(pane->fade);
	stage_destroy(pane->delivery.stage);
	load_cancel(pane->notice.load);
	player_destroy(pane->notice.player);
	player_destroy(pane->snowfall);
	player_destroy(pane->player);
	videos_finish(&pane->videos);
	free(pane);
}

void pane_set_output(struct pane *pane, struct output *output)
{
	if (!output) {
		pane->past.frames += pane->output->frames;
		pane->past.missed_frames += pane->output->missed_frames;
		pane->shown = pane->watched = false;
	} else {
		if (!pane->output) {
			/* A back end may or may not count on from before. */
			pane->past.frames -= output->frames;
			pane->past.missed_frames -= output->missed_frames;
		}
		output->data = pane;
		pane->width = output->area.width;
		pane->height = output->area.height;
		pane->panel_rotation = output->panel_rotation;
	}
	pane->output = output;
	pane->fresh = true;
}

void pane_deliver(struct pane *pane, struct delivery delivery)
{
	stage_destroy(pane->delivery.stage);
	pane->delivery = delivery;
}

static int rotation_under(const struct pane *pane, const struct screen_settings *settings)
{
	bool set = settings && settings->rotation != ROTATION_OF_PANEL;
	return set ? settings->rotation : pane->panel_rotation;
}

/* The rotation and margins that are being tried on it, or NULL. */
static const struct request *turn_of(const struct pane *pane)
{
	const struct interlude *turn = &pane->context->turn;
	bool meant = !turn->request.screen[0] || !strcasecmp(turn->request.screen, pane->name);
	return turn->timer && meant ? &turn->request : NULL;
}

struct view pane_view(const struct pane *pane)
{
	const struct request *turn = turn_of(pane);
	bool turned = turn && turn->rotation != ROTATION_IN_FORCE;
	return (struct view){ pane->width, pane->height,
			      turned ? turn->rotation : rotation_under(pane, pane->settings) };
}

bool pane_fits(const struct pane *pane, const struct stage *stage)
{
	struct view view = pane_view(pane);
	return memcmp(&stage->view, &view, sizeof(view)) == 0;
}

static struct margins turn_margins(struct margins margins, int rotation)
{
	for (; rotation > 0; rotation -= 90)
		margins = (struct margins){ .top = margins.left,
					    .right = margins.top,
					    .bottom = margins.right,
					    .left = margins.bottom };
	return margins;
}

struct view pane_future_view(const struct pane *pane, const struct screen_settings *settings)
{
	struct output_config config = settings->config;
	struct view whole = { pane->output->mode_width, pane->output->mode_height,
			      rotation_under(pane, settings) };
	if (config.width &&
	    (config.width != pane->config.width || config.height != pane->config.height))
		whole = (struct view){ config.width, config.height, whole.rotation };
	struct margins margins = turn_margins(config.margins, whole.rotation);
	struct view inner = { whole.width - margins.left - margins.right,
			      whole.height - margins.top - margins.bottom, whole.rotation };
	return imin(inner.width, inner.height) >= MIN_SCREEN_SIDE ? inner : whole;
}

struct output_config pane_config(const struct pane *pane)
{
	struct output_config config = pane->settings->config;
	const struct player *player = pane->snowfall ? pane->snowfall : pane->player;
	if (pane->notice.player)
		player = pane->notice.player;
	if (turn_of(pane))
		config.margins = turn_of(pane)->margins;
	config.margins = turn_margins(config.margins, pane_view(pane).rotation);
	config.planes = player ? imin(config.planes, player_planes_wanted(player)) : 1;
	if (config.planes > 1)
		config.overlay = player_overlay_wanted(player);
	return config;
}

struct counts pane_counts(const struct pane *pane)
{
	struct counts counts = pane->past;
	counts_add(&counts, pane->player);
	counts_add(&counts, pane->snowfall);
	counts_add(&counts, pane->notice.player);
	if (pane->output) {
		counts.frames += pane->output->frames;
		counts.missed_frames += pane->output->missed_frames;
	}
	return counts;
}

void counts_add(struct counts *counts, const struct player *player)
{
	if (player) {
		counts->ticks += player_ticks(player);
		counts->bytes_written += player_bytes_written(player);
	}
}

struct player *pane_player(const struct pane *pane)
{
	if (pane->notice.player)
		return pane->notice.player;
	return pane->up ? pane->player : pane->snowfall;
}

struct player *pane_pose(struct pane *pane)
{
	struct player *player = pane_player(pane);
	/* While the next stage is awaited, as after a turn, the screen keeps its last frame. */
	if (!player && pane->shown)
		player = pane->player;
	if (player)
		videos_feed(&pane->videos, player, pane->videos.time, pane->videos.missed);
	return player;
}

bool pane_paint(struct pane *pane, struct frame *frame, int64_t when)
{
	struct player *player = pane_player(pane);
	if (!player || player_view(player).width != pane->width ||
	    player_view(player).height != pane->height)
		return false;
	frame->fresh |= pane->fresh;
	pane->fresh = false;
	player_advance(player, when);
	player_set_clock(player, wallclock_at(when));
	videos_feed(&pane->videos, player, when, pane->output->missed_frames);
	player_paint(player, frame);
	return true;
}
