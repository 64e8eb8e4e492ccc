/*
 * What a pane shows. The schedule lists the scenes that would not be wrong now, best first. The
 * first that is not known to be broken is wanted, and whichever of them is up stays until that has
 * been loaded. Anything else is out of date, and gives way to snowfall.
 */
#include "daemon/choice.h"

#include <stdio.h>
#include <string.h>

#include "daemon/watcher.h"
#include "pack/plain.h"

enum {
	/* How long a screen with nothing to show waits for its scene before snow falls. */
	PATIENCE_US = 500000,
	/* How long what has just gone out of date stays up while the next is being loaded. */
	GRACE_SECONDS = 5,
};

struct choices {
	int count, scenes[MAX_SCENE_NAMES];
};

static void list_choices(struct choices *choices, const struct pane *pane, time_t now)
{
	const struct settings *settings = pane->context->catalogue->settings;
	struct schedule schedule = pane->settings->schedule;
	if (pane->context->clock_unknown)
		schedule.closed.count = 0;
	choices->count = 0;
	if (catalogue_due(pane->context->catalogue, pane->settings, now) != NO_SCENE)
		choices->count =
			schedule_choices(&settings->timetable, &schedule, now, choices->scenes);
	for (int i = 0; i < choices->count; i++)
		choices->scenes[i] = settings->scenes[choices->scenes[i]].first;
}

static bool is_among(const struct choices *choices, int scene)
{
	for (int i = 0; i < choices->count; i++)
		if (choices->scenes[i] == scene)
			return true;
	return false;
}

static bool fits(const struct pane *pane, const struct stage *stage)
{
	struct view view = pane_view(pane);
	return memcmp(&stage->view, &view, sizeof(view)) == 0;
}

static bool has_expired(const struct stage *stage, time_t date, time_t now)
{
	time_t expiry = stage_expiry(stage);
	return expiry &&
	       (now >= expiry || now < date || date_days_until(date_at(date), date_at(now)) != 0);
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

static bool put_on(struct pane *pane, struct stage *stage, const char *name)
{
	if (!pane->player)
		return (pane->player = player_create(stage, pane->context->seed));
	return (strcmp(name, pane->scene_name) == 0 ? player_set_stage
						    : player_change_scene)(pane->player, stage, 0);
}

/* Returns whether there is a new stage. */
static bool take_delivery(struct pane *pane, const struct choices *choices, time_t now)
{
	struct catalogue *catalogue = pane->context->catalogue;
	struct delivery delivery = pane->delivery;
	if (delivery.catalogue != catalogue)
		return false;
	pane->delivery = (struct delivery){ 0 };
	if (!is_among(choices, delivery.scene) || !fits(pane, delivery.stage) ||
	    has_expired(delivery.stage, delivery.date, now)) {
		stage_destroy(delivery.stage);
		return false;
	}
	const char *name = settings_scene_name(catalogue->settings, delivery.scene);
	if (!put_on(pane, delivery.stage, name)) {
		struct problem problem;
		problem_set(&problem, "%s: there is not enough memory to show it", name);
		catalogue_note(catalogue, delivery.scene, problem.text, now);
		return false;
	}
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
	if (pane->snowfall ? wanted && fits(pane, player_stage(pane->snowfall)) : !wanted)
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

static void review_snowfall(struct pane *pane, bool at_once)
{
	if (pane->up || at_once || pane->snowfall)
		set_snowfall(pane, !pane->up);
	else if (!pane->patience &&
		 sd_event_add_time_relative(pane->context->loop, &pane->patience, CLOCK_MONOTONIC,
					    PATIENCE_US, 1, on_patience, pane) < 0)
		set_snowfall(pane, true);
}

static int best_choice(const struct pane *pane, const struct choices *choices, bool current)
{
	for (int i = 0; i < choices->count; i++) {
		int scene = choices->scenes[i];
		if (current && scene == pane->scene)
			return NO_SCENE;
		if (!pane->context->catalogue->scenes[scene].broken)
			return scene;
	}
	return NO_SCENE;
}

/* Whether the scene that is up would come out otherwise now. Brings `*next` forward to when that
 * may be. */
static bool has_new_edition(const struct pane *pane, time_t now, time_t *next)
{
	const struct context *context = pane->context;
	const struct scene_record *record = &context->catalogue->scenes[pane->scene];
	float dimness = context->clock_unknown ? 0 : screen_dimness(pane->settings, now);
	*next = period_next_change(&pane->settings->dim.period, now, *next);
	return (record_is_folder(record) &&
		pane->edition.slide != catalogue_slide(context->catalogue, pane->settings,
						       pane->scene, now, next)) ||
	       pane->edition.dimness != dimness ||
	       (pane->edition.saves != context->saves && watcher_covers(record));
}

time_t choice_review(struct pane *pane, time_t now, time_t limit)
{
	bool open = pane->context->open;
	pane->wanted = NO_SCENE;
	if (!pane->settings || !pane->output)
		return limit;

	struct choices choices;
	list_choices(&choices, pane, now);
	bool renewed = take_delivery(pane, &choices, now), was_up = pane->up;
	const struct stage *stage = pane->player ? player_stage(pane->player) : NULL;
	bool fitting = stage && fits(pane, stage);
	bool current = fitting && is_among(&choices, pane->scene) &&
		       !has_expired(stage, pane->scene_date, now);
	const struct scene_record *records = pane->context->catalogue->scenes;
	bool stale = current && open && has_new_edition(pane, now, &limit);
	/* The picture that is up may be one that has been taken out of the folder. */
	if (stale && records[pane->scene].broken && record_is_folder(&records[pane->scene]))
		current = false;
	int best = best_choice(pane, &choices, current);
	if (best == NO_SCENE && stale && !records[pane->scene].broken)
		best = pane->scene;
	if (open || !fitting)
		pane->wanted = best;

	if (!pane->outdated)
		pane->outdated_from = now;
	pane->outdated = !current;
	bool seen = pane->watched && fitting;
	bool graced = !current && seen && best != NO_SCENE && now >= pane->outdated_from &&
		      now < pane->outdated_from + GRACE_SECONDS;
	pane->up = current || graced || (fitting && !open);
	pane->watched = pane->up && open;
	pane->fresh |= pane->up != was_up;
	review_snowfall(pane, best == NO_SCENE || seen);
	if (pane->up && (renewed || !was_up))
		output_wake(pane->output);
	if (!open)
		return limit;

	time_t until = graced    ? pane->outdated_from + GRACE_SECONDS
		       : current ? stage_expiry(stage)
				 : 0;
	return schedule_next_change(&pane->context->catalogue->settings->timetable,
				    &pane->settings->schedule, now,
				    until && until < limit ? until : limit);
}
