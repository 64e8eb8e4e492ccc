#include "daemon/changeover.h"

#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "pack/plain.h"

enum {
	/* How long a screen with nothing to show waits for its scene before snow falls. */
	PATIENCE_US = 500000,
	/* For the last frame of a fade to reach the screen. */
	FADE_SLACK_US = 50000,
};

static double fade_seconds(const struct pane *pane, time_t now)
{
	return schedule_fade(&pane->context->catalogue->settings->timetable,
			     &pane->settings->schedule, now, pane->settings->fade);
}

/* Frames end a fade too, but there are none while the screen is off or someone else's. */
static int on_faded(UNUSED sd_event_source *source, UNUSED uint64_t now, void *data)
{
	struct pane *pane = data;
	pane->fade = sd_event_source_disable_unref(pane->fade);
	player_end_fade(pane->player);
	/* The scene that has gone leaves holes beneath the memory of this one. */
	malloc_trim(0);
	pane->context->changed(pane->context->data);
	return 0;
}

static void follow_fade(struct pane *pane, double seconds)
{
	pane->fade = sd_event_source_disable_unref(pane->fade);
	if (player_is_fading(pane->player))
		sd_event_add_time_relative(pane->context->loop, &pane->fade, CLOCK_MONOTONIC,
					   (uint64_t)(seconds * US_PER_S) + FADE_SLACK_US, 1,
					   on_faded, pane);
}

static void note_warnings(struct pane *pane)
{
	const char *warnings = stage_warnings(player_stage(pane->player));
	if (warnings[0])
		fault_raise(&pane->warnings, "%s", warnings);
	else
		fault_clear(&pane->warnings, "%s: %s has no warnings", pane->name,
			    pane->scene_name);
}

static bool put_on(struct pane *pane, struct stage *stage, const char *name, double fade)
{
	if (!pane->player)
		return (pane->player = player_create(stage, pane->context->seed));
	if (strcmp(name, pane->scene_name) == 0)
		return player_set_stage(pane->player, stage, fade);
	return player_change_scene(pane->player, stage, fade);
}

bool changeover_put_on(struct pane *pane, struct delivery delivery, time_t now)
{
	struct catalogue *catalogue = pane->context->catalogue;
	const char *name = settings_scene_name(catalogue->settings, delivery.scene);
	double fade = pane->watched ? fade_seconds(pane, now) : 0;
	if (!put_on(pane, delivery.stage, name, fade)) {
		struct problem problem;
		problem_set(&problem, "%s: there is not enough memory to show it", name);
		catalogue_note(catalogue, delivery.scene, problem.text, now);
		return false;
	}
	follow_fade(pane, fade);
	pane->arriving = pane->scene == NO_SCENE;
	pane->scene = delivery.scene;
	pane->scene_date = delivery.date;
	pane->edition = delivery.edition;
	snprintf(pane->scene_name, sizeof(pane->scene_name), "%s", name);
	note_warnings(pane);
	return true;
}

static void set_snowfall(struct pane *pane, bool wanted)
{
	pane->patience = sd_event_source_disable_unref(pane->patience);
	if (pane->snowfall ? wanted && pane_fits(pane, player_stage(pane->snowfall)) : !wanted)
		return;
	counts_add(&pane->past, pane->snowfall);
	player_destroy(pane->snowfall);
	struct stage *stage = wanted ? pack_plain_stage(pane_view(pane)) : NULL;
	pane->snowfall = stage ? player_create(stage, pane->context->seed) : NULL;
	pane->fresh = true;
	if (pane->snowfall)
		output_wake(pane->output);
}

static int on_patience(UNUSED sd_event_source *source, UNUSED uint64_t now, void *data)
{
	struct pane *pane = data;
	set_snowfall(pane, pane->output);
	pane->context->changed(pane->context->data);
	return 0;
}

void changeover_review_snowfall(struct pane *pane, bool at_once, time_t now)
{
	if (pane->watched && pane->snowfall) {
		/* A glimpse of snowfall should not hold the scene up for long. */
		double fade = fmin(fade_seconds(pane, now),
				   (double)player_ticks(pane->snowfall) / TICKS_PER_SECOND);
		counts_add(&pane->past, pane->snowfall);
		player_succeed(pane->player, pane->snowfall, fade);
		pane->snowfall = NULL;
		follow_fade(pane, fade);
	}
	if (pane->up || at_once || pane->snowfall)
		set_snowfall(pane, !pane->up);
	else if (!pane->patience &&
		 sd_event_add_time_relative(pane->context->loop, &pane->patience, CLOCK_MONOTONIC,
					    PATIENCE_US, 1, on_patience, pane) < 0)
		set_snowfall(pane, true);
}
