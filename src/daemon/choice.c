/*
 * What a pane shows. The schedule lists the scenes that would not be wrong now, best first. The
 * first that is not known to be broken is wanted, and whichever of them is up stays until that has
 * been loaded. Anything else is out of date, and gives way to snowfall.
 *
 * The same question is asked of the next moment at which the answer may change, and that stage is
 * loaded shortly beforehand, as it will look then.
 */
#include "daemon/choice.h"

#include "daemon/changeover.h"
#include "daemon/watcher.h"

enum {
	/* How long what has just gone out of date stays up while the next is being loaded. */
	GRACE_SECONDS = 5,
	/* How much earlier than its last load suggests a scene is loaded, if no fade is running. */
	SPARE_SECONDS = 10,
};

struct candidates {
	int count, scenes[MAX_SCENE_NAMES];
};

static void list_choices(struct candidates *choices, const struct pane *pane, time_t now)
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

static bool is_among(const struct candidates *choices, int scene)
{
	for (int i = 0; i < choices->count; i++)
		if (choices->scenes[i] == scene)
			return true;
	return false;
}

static bool has_expired(const struct stage *stage, time_t date, time_t now)
{
	time_t expiry = stage_expiry(stage);
	if (stage->live_texts.count > 0 && local_seconds(stage->made) != stage->made_local)
		return true; /* the time zone has been changed */
	return expiry &&
	       (now >= expiry || now < date || date_days_until(date_at(date), date_at(now)) != 0);
}

/* Returns whether there is a new stage. */
static bool take_delivery(struct pane *pane, const struct candidates *choices, time_t now)
{
	struct delivery delivery = pane->delivery;
	if (delivery.catalogue != pane->context->catalogue || delivery.date > now)
		return false;
	pane->delivery = (struct delivery){ 0 };
	if (is_among(choices, delivery.scene) && pane_fits(pane, delivery.stage) &&
	    !has_expired(delivery.stage, delivery.date, now))
		return changeover_put_on(pane, delivery, now);
	stage_destroy(delivery.stage);
	return false;
}

static int best_choice(const struct pane *pane, const struct candidates *choices, bool current)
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

static bool was_saved_since(const struct context *context, int scene, struct edition edition)
{
	return edition.saves != context->saves &&
	       watcher_covers(&context->catalogue->scenes[scene]);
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
	       was_saved_since(context, pane->scene, pane->edition);
}

struct verdict {
	bool fitting; /* the pane has a stage for its view */
	bool current; /* and that would not be wrong */
	int best;     /* to be loaded, or NO_SCENE */
};

/* Brings `*next` forward as has_new_edition() does. */
static struct verdict judge(const struct pane *pane, const struct candidates *choices, bool lit,
			    time_t when, time_t *next)
{
	const struct stage *stage = pane->player ? player_stage(pane->player) : NULL;
	const struct scene_record *records = pane->context->catalogue->scenes;
	bool fitting = stage && pane_fits(pane, stage);
	bool current = fitting && is_among(choices, pane->scene) &&
		       !has_expired(stage, pane->scene_date, when);
	bool stale = current && lit && has_new_edition(pane, when, next);
	/* The picture that is up may be one that has been taken out of the folder. */
	if (stale && records[pane->scene].broken && record_is_folder(&records[pane->scene]))
		current = false;
	int best = best_choice(pane, choices, current);
	if (best == NO_SCENE && stale && !records[pane->scene].broken)
		best = pane->scene;
	return (struct verdict){ fitting, current, best };
}

static int scene_ahead(const struct pane *pane, time_t when)
{
	const struct context *context = pane->context;
	if (pane->wanted != NO_SCENE ||
	    !(context->clock_unknown ||
	      timetable_is_lit(&context->catalogue->settings->timetable, when)))
		return NO_SCENE;
	struct candidates choices;
	list_choices(&choices, pane, when);
	return judge(pane, &choices, true, when, &(time_t){ when }).best;
}

/* Prepares for what may change at `when`. Returns when it next needs a review. */
static time_t look_ahead(struct pane *pane, time_t now, time_t when)
{
	const struct context *context = pane->context;
	const struct delivery *early = &pane->delivery;
	int scene = scene_ahead(pane, when);
	if (early->catalogue == context->catalogue &&
	    (early->scene != scene || early->date != when || !pane_fits(pane, early->stage) ||
	     was_saved_since(context, scene, early->edition)))
		pane_deliver(pane, (struct delivery){ 0 });
	if (scene == NO_SCENE || early->stage)
		return when;
	time_t start = when - 2 * (time_t)imax(context->catalogue->scenes[scene].load_seconds, 1) -
		       (pane->fade ? 0 : SPARE_SECONDS);
	if (now < start)
		return start;
	pane->ahead.scene = scene;
	pane->ahead.when = when;
	return when;
}

time_t choice_review(struct pane *pane, time_t now, time_t limit)
{
	bool open = pane->context->open;
	pane->wanted = pane->ahead.scene = NO_SCENE;
	if (!pane->settings || !pane->output)
		return limit;

	struct candidates choices;
	list_choices(&choices, pane, now);
	bool renewed = take_delivery(pane, &choices, now), was_up = pane->up;
	struct verdict verdict = judge(pane, &choices, open, now, &limit);
	if (open || !verdict.fitting)
		pane->wanted = verdict.best;

	if (!pane->outdated)
		pane->outdated_from = now;
	pane->outdated = !verdict.current;
	bool seen = pane->watched && verdict.fitting;
	bool graced = !verdict.current && seen && verdict.best != NO_SCENE &&
		      now >= pane->outdated_from && now < pane->outdated_from + GRACE_SECONDS;
	pane->up = verdict.current || graced || (verdict.fitting && !open);
	pane->watched = pane->up && open;
	pane->fresh |= pane->up != was_up;
	changeover_review_snowfall(pane, verdict.best == NO_SCENE || seen, now);
	if (pane->up && (renewed || !was_up))
		output_wake(pane->output);

	time_t until = graced            ? pane->outdated_from + GRACE_SECONDS
		       : verdict.current ? stage_expiry(player_stage(pane->player))
					 : 0;
	if (open)
		limit = schedule_next_change(&pane->context->catalogue->settings->timetable,
					     &pane->settings->schedule, now,
					     until && until < limit ? until : limit);
	return look_ahead(pane, now, limit);
}
