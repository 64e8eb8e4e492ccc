#include "daemon/loads.h"

#include <string.h>

#include "daemon/wallclock.h"

static void end_job(struct loads *loads)
{
	loads->load = NULL;
	file_list_clear(&loads->files);
	for (struct pane *pane = loads->panes->first; pane; pane = pane->next)
		pane->awaited = -1;
}

void loads_cancel(struct loads *loads)
{
	load_cancel(loads->load);
	end_job(loads);
}

void loads_forget(struct loads *loads, const struct catalogue *catalogue)
{
	if (loads->job.catalogue == catalogue)
		loads_cancel(loads);
	for (struct pane *pane = loads->panes->first; pane; pane = pane->next)
		if (pane->delivery.catalogue == catalogue)
			pane_deliver(pane, (struct delivery){ 0 });
}

static void on_loaded(void *data, struct stage **stages, const struct problem *problem);

static void start_child(struct loads *loads)
{
	struct problem problem;
	loads->began = clock_ns(CLOCK_MONOTONIC);
	loads->began_real = clock_ns(CLOCK_REALTIME);
	loads->load =
		load_start(loads->panes->context.loop, &loads->request, on_loaded, loads, &problem);
	if (!loads->load)
		on_loaded(loads, NULL, &problem);
}

static void on_loaded(void *data, struct stage **stages, const struct problem *problem)
{
	struct loads *loads = data;
	const struct context *context = &loads->panes->context;
	struct job job = loads->job;
	if (!stages && loads->request.stand_in) {
		loads->request.stand_in = NULL;
		file_list_clear(&loads->files);
		start_child(loads);
		return;
	}
	if (stages && loads->cached && !loads->request.stand_in &&
	    !record_is_folder(&(struct scene_record){ .files = loads->files }))
		cache_keep(&loads->cache, context->loop, &loads->request, stages,
			   loads->began_real);
	/* A reload reports its own failures. */
	if (catalogue_note(job.catalogue, job.scene, stages ? NULL : problem->text,
			   wallclock_now()) &&
	    job.catalogue == context->catalogue)
		fault_raise(&loads->failure, "%s (it is not shown until it loads)", problem->text);
	catalogue_note_files(job.catalogue, job.scene, &loads->files);
	job.catalogue->scenes[job.scene].load_seconds =
		(int)((clock_ns(CLOCK_MONOTONIC) - loads->began) / NS_PER_S) + 1;
	for (int i = 0; stages && i < load_view_count(&loads->request); i++) {
		struct pane *pane = loads->panes->first;
		while (pane && pane->awaited != i)
			pane = pane->next;
		if (pane)
			pane_deliver(pane, (struct delivery){ stages[i], job.catalogue, job.scene,
							      loads->request.now, loads->edition });
		else
			stage_destroy(stages[i]);
	}
	end_job(loads);
	context->changed(context->data);
}

static bool has_view(const struct load_request *request, struct view view)
{
	for (int i = 0; i < load_view_count(request); i++)
		if (memcmp(&request->views[i], &view, sizeof(view)) == 0)
			return true;
	return false;
}

/* One load serves only screens that hand the scene the same. */
static bool admit(struct loads *loads, const struct screen_settings *screen, bool is_first)
{
	struct shop shop, *chosen = &loads->request.shop;
	struct job job = loads->job;
	time_t now = loads->request.now;
	settings_shop(job.catalogue->settings, screen, now, &shop);
	shop.slide = catalogue_slide(job.catalogue, screen, job.scene, now, &(time_t){ 0 });
	if (loads->panes->context.clock_unknown)
		shop.dimness = 0;
	if (is_first)
		*chosen = shop;
	return shop_equals(chosen, &shop);
}

static int wanted_by(const struct pane *pane, struct job job, const struct screen_settings *screen,
		     time_t when)
{
	if (job.catalogue != pane->context->catalogue)
		return catalogue_due(job.catalogue, screen, when);
	if (job.urgency != URGENCY_AHEAD)
		return pane->wanted;
	return pane->ahead.when == when ? pane->ahead.scene : NO_SCENE;
}

/* Each pane that is to show the scene gets a stage. Failing that, it is tried as each screen that
 * uses it would have it, and failing that at a guess. */
static void choose_views(struct loads *loads, time_t now)
{
	struct load_request *request = &loads->request;
	struct job job = loads->job;
	const struct settings *settings = job.catalogue->settings;
	bool in_force = job.catalogue == loads->panes->context.catalogue;
	bool for_screens = in_force && job.urgency != URGENCY_CHECK;
	int count = 0;
	for (struct pane *pane = NULL;
	     count < MAX_SCREENS && (pane = panes_next_plugged(loads->panes, pane));) {
		const struct screen_settings *screen = settings_for_screen(settings, pane->name);
		if (!screen || !catalogue_is_used(job.catalogue, screen, job.scene, now))
			continue;
		struct view view = in_force ? pane_view(pane) : pane_future_view(pane, screen);
		bool wants = job.scene == wanted_by(pane, job, screen, now);
		if ((wants || (!for_screens && !has_view(request, view))) &&
		    admit(loads, screen, count == 0)) {
			pane->awaited = wants ? count : -1;
			request->views[count++] = view;
		}
	}
	for (int i = 0; count == 0 && i < settings->screen_count; i++) {
		const struct screen_settings *screen = &settings->screens[i];
		if (catalogue_is_used(job.catalogue, screen, job.scene, now) &&
		    admit(loads, screen, true))
			request->views[count++] =
				(struct view){ 1920, 1080, imax(screen->rotation, 0) };
	}
}

/* `now` is the time that the stages are to show. */
static void start(struct loads *loads, struct job job, time_t now)
{
	const struct context *context = &loads->panes->context;
	loads->job = job;
	loads->request = (struct load_request){
		.scene = settings_scene_name(job.catalogue->settings, job.scene),
		.named = settings_scene_origin(job.catalogue->settings, job.scene),
		.now = now,
		.seed = loads->seed,
		.files = &loads->files,
	};
	choose_views(loads, now);
	loads->edition = (struct edition){ loads->request.shop.dimness, loads->request.shop.slide,
					   context->saves };
	if (!loads->unwatched_since)
		loads->unwatched_since = time(NULL);
	loads->cached = false;
	for (const struct pane *pane = loads->panes->first; pane; pane = pane->next)
		loads->cached |= loads->cache.state_folder && job.urgency == URGENCY_EMPTY_SCREEN &&
				 pane->awaited >= 0 && !pane->player;
	if (loads->cached)
		cache_stand_in(&loads->cache, &loads->request);
	start_child(loads);
}

static void prefer(struct job *best, struct job job)
{
	if (job.scene != NO_SCENE && (!best->catalogue || job.urgency < best->urgency))
		*best = job;
}

/* A load may outlast its scene's turn, and is then better late than never. */
static bool is_in_the_way(const struct loads *loads, struct job best, time_t now)
{
	if (loads->request.now > now && best.catalogue && best.urgency < URGENCY_AHEAD)
		return true;
	if (loads->job.urgency == URGENCY_CHECK)
		return best.catalogue && best.urgency < URGENCY_NEXT_TURN;
	if (loads->job.catalogue != loads->panes->context.catalogue)
		return false;
	for (const struct pane *pane = loads->panes->first; pane; pane = pane->next)
		if (pane->awaited >= 0 && has_view(&loads->request, pane_view(pane)))
			return false;
	return true;
}

static void on_saved(void *data)
{
	struct context *context = &((struct loads *)data)->panes->context;
	context->saves++;
	for (int scene = 0; scene < context->catalogue->settings->scene_count; scene++) {
		struct scene_record *record = &context->catalogue->scenes[scene];
		if (record->broken && watcher_covers(record))
			record->retry = (struct retry){ .pause = 1 };
	}
	context->changed(context->data);
}

static void review_watcher(struct loads *loads)
{
	const struct context *context = &loads->panes->context;
	loads->watcher.saved = on_saved;
	loads->watcher.data = loads;
	watcher_follow(&loads->watcher, context->loop, context->catalogue, loads->unwatched_since);
	loads->unwatched_since = 0;
}

/* Of those that have something to load ahead; NULL if none has. */
static const struct pane *soonest_pane(const struct panes *panes)
{
	const struct pane *soonest = NULL;
	for (const struct pane *pane = panes->first; pane; pane = pane->next)
		if (pane->ahead.scene != NO_SCENE &&
		    (!soonest || pane->ahead.when < soonest->ahead.when))
			soonest = pane;
	return soonest;
}

time_t loads_review(struct loads *loads, struct job reload, time_t now, time_t limit)
{
	const struct context *context = &loads->panes->context;
	struct catalogue *catalogue = context->catalogue;
	struct job best = reload;
	for (const struct pane *pane = loads->panes->first; pane; pane = pane->next)
		prefer(&best,
		       (struct job){ catalogue, pane->wanted,
				     pane->outdated ? URGENCY_EMPTY_SCREEN : URGENCY_NEXT_TURN });
	const struct pane *soonest = soonest_pane(loads->panes);
	if (soonest)
		prefer(&best, (struct job){ catalogue, soonest->ahead.scene, URGENCY_AHEAD });
	if (!panes_are_changing(loads->panes)) {
		prefer(&best,
		       (struct job){ catalogue, catalogue_untried(catalogue, now), URGENCY_CHECK });
		if (context->open)
			prefer(&best,
			       (struct job){ catalogue, catalogue_overdue(catalogue, now, &limit),
					     URGENCY_CHECK });
	}
	if (loads->load && is_in_the_way(loads, best, now))
		loads_cancel(loads);
	if (!loads->load && !reload.catalogue && loads->unwatched_since)
		review_watcher(loads);
	if (!loads->load && best.catalogue)
		start(loads, best,
		      soonest && best.urgency == URGENCY_AHEAD ? soonest->ahead.when : now);
	return limit;
}
