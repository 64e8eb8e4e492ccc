#include "daemon/reload.h"

#include <stdlib.h>
#include <string.h>

#include "daemon/wallclock.h"

/* A person's reloads are all logged; a script that loops gets a line a minute. */
enum { LOG_BURST = 10, SECONDS_PER_LINE = 60 };

static void announce(const struct reload *reload)
{
	reload->panes->context.changed(reload->panes->context.data);
}

static bool may_log(struct reload *reload)
{
	int64_t now = clock_ns(CLOCK_MONOTONIC), cost = SECONDS_PER_LINE * NS_PER_S;
	int64_t debt = (reload->log_debt > now ? reload->log_debt : now) + cost;
	if (debt > now + LOG_BURST * cost)
		return false;
	reload->log_debt = debt;
	return true;
}

static void note_failure(struct reload *reload, struct problem problem, time_t now)
{
	if (reload->last_good.in_use)
		problem_append(&problem, " (the last good settings are in use)");
	else if (reload->strict)
		problem_append(&problem, " (the reload changed nothing)");
	else
		problem_append(&problem, " (until that is fixed, the settings are not used)");
	if ((reload->asked || strcmp(problem.text, reload->problem.text) != 0) && may_log(reload))
		log_error("%s", problem.text);
	reload->problem = problem;
	reload->retry = retry_later(reload->retry, now);
}

bool reload_init(struct reload *reload, time_t now)
{
	struct context *context = &reload->panes->context;
	struct problem problem;
	reload->last_good.file = (struct state_file){ .loop = context->loop,
						      .folder = reload->state_folder,
						      .written = context->changed,
						      .data = context->data };
	context->catalogue = catalogue_create(
		last_good_init(&reload->last_good, reload->path, reload->overrides, &problem));
	if (context->catalogue)
		settings_warn(context->catalogue->settings);
	if (context->catalogue && problem.text[0])
		note_failure(reload, problem, now);
	return context->catalogue;
}

static void drop_candidate(struct reload *reload)
{
	if (reload->candidate)
		loads_forget(reload->loads, reload->candidate);
	catalogue_destroy(reload->candidate);
	free(reload->candidate_copy);
	settings_loader_destroy(reload->loader);
	reload->candidate = NULL;
	reload->candidate_copy = NULL;
	reload->loader = NULL;
}

void reload_finish(struct reload *reload)
{
	if (!reload->panes)
		return;
	drop_candidate(reload);
	last_good_finish(&reload->last_good);
	catalogue_destroy(reload->panes->context.catalogue);
}

static void end(struct reload *reload, const struct problem *problem, time_t now)
{
	if (problem)
		note_failure(reload, *problem, now);
	else if (reload->asked && may_log(reload))
		log_info("reloaded");
	drop_candidate(reload);
	reload->step = RELOAD_IDLE;
	if (reload->asked)
		reload->ended(reload->data, reload->ticket, problem ? &reload->problem : NULL);
	reload->asked = false;
	announce(reload);
}

static void on_settings(void *data, struct settings *settings, char *copy,
			const struct problem *problem)
{
	struct reload *reload = data;
	drop_candidate(reload);
	if (settings) {
		enum backend_kind running =
			reload->panes->context.catalogue->settings->backend.kind;
		if (settings->backend.kind != running && !reload->overrides->backend &&
		    may_log(reload))
			log_warning("the new `backend` takes effect when snowpane is restarted");
		settings->backend.kind = running;
		settings_override(settings, reload->overrides);
	}
	reload->candidate = catalogue_create(settings);
	reload->candidate_copy = copy;
	reload->step = RELOAD_SCENES;
	if (!reload->candidate)
		end(reload, settings ? &(struct problem){ .text = "out of memory" } : problem,
		    wallclock_now());
	else if (reload->asked)
		loads_cancel(reload->loads);
	announce(reload);
}

static void begin(struct reload *reload, time_t now)
{
	struct problem problem;
	drop_candidate(reload);
	reload->step = RELOAD_SETTINGS;
	reload->asked = reload->again;
	reload->again = false;
	if (reload->asked) {
		reload->ticket++;
		reload->strict = true;
		reload->retry = (struct retry){ 0 };
		reload->began(reload->data);
	}
	reload->loader = settings_loader_start(reload->panes->context.loop, reload->path,
					       on_settings, reload, &problem);
	if (!reload->loader)
		end(reload, &problem, now);
}

static void put_in_force(struct reload *reload, struct catalogue *catalogue, time_t now)
{
	struct catalogue *old = reload->panes->context.catalogue;
	loads_forget(reload->loads, old);
	panes_set_catalogue(reload->panes, catalogue, now);
	catalogue_destroy(old);
}

/* What is due comes first, and the answer with it if that is where the fault lies. */
static struct job next_job(const struct reload *reload, time_t now)
{
	struct catalogue *candidate = reload->candidate;
	const struct settings *settings = candidate->settings;
	for (int i = 0; i < settings->screen_count; i++) {
		int scene = catalogue_due(candidate, &settings->screens[i], now);
		if (scene != NO_SCENE && !catalogue_has_tried(candidate, scene))
			return (struct job){ candidate, scene,
					     reload->asked ? URGENCY_RELOAD_NOW : URGENCY_CHECK };
	}
	int scene = reload->strict ? catalogue_untried(candidate, now) : NO_SCENE;
	return (struct job){ scene == NO_SCENE ? NULL : candidate, scene,
			     reload->asked ? URGENCY_RELOAD_LATER : URGENCY_CHECK };
}

static struct job review_candidate(struct reload *reload, time_t now)
{
	struct problem problem;
	const char *broken = catalogue_problem(reload->candidate, NULL, now);
	if (broken ? !problem_set(&problem, "%s", broken)
		   : !panes_allow(reload->panes, reload->panes->context.catalogue->settings,
				  reload->candidate->settings, &problem)) {
		end(reload, &problem, now);
		return (struct job){ 0 };
	}
	struct job job = next_job(reload, now);
	if (job.catalogue)
		return job;
	put_in_force(reload, reload->candidate, now);
	last_good_propose(&reload->last_good, reload->candidate_copy);
	reload->candidate = NULL;
	reload->candidate_copy = NULL;
	reload->problem.text[0] = '\0';
	reload->step = RELOAD_SCREENS;
	return job;
}

static void review_last_good(struct reload *reload, time_t now)
{
	struct problem problem;
	struct catalogue *catalogue = catalogue_create(
		last_good_review(&reload->last_good, reload->panes, now, &problem));
	if (!catalogue)
		return;
	put_in_force(reload, catalogue, now);
	note_failure(reload, problem, now);
}

uint64_t reload_request(struct reload *reload)
{
	reload->again = true;
	announce(reload);
	return reload->ticket + 1;
}

struct job reload_review(struct reload *reload, time_t now, time_t *next)
{
	review_last_good(reload, now);
	/* Once a reload has answered, the screens show it and a power cut cannot undo it. The
	 * next one does not wait for a fade. */
	if (reload->step == RELOAD_SCREENS && !panes_are_changing(reload->panes) &&
	    (reload->again || !panes_are_arriving(reload->panes)) && !reload->last_good.file.writer)
		end(reload, NULL, now);
	bool retrying = reload->step == RELOAD_IDLE && reload->problem.text[0];
	if (reload->again ? !reload->asked : retrying && retry_is_due(reload->retry, now, next))
		begin(reload, now);
	return reload->step == RELOAD_SCENES ? review_candidate(reload, now) : (struct job){ 0 };
}
