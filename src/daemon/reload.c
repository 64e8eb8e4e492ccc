#include "daemon/reload.h"

#include <stdlib.h>
#include <string.h>

/* A person's reloads are all logged; a script that loops gets a line a minute. */
enum { LOG_BURST = 10, SECONDS_PER_LINE = 60 };

bool reload_init(struct reload *reload)
{
	struct overrides overrides = *reload->overrides;
	struct problem problem;
	reload->settings = calloc(1, sizeof(*reload->settings));
	if (!reload->settings)
		return false;
	if (!settings_read(reload->settings, reload->path, &problem)) {
		reload->problem = problem;
		log_error("%s (until they are mended and reloaded, the settings are not used)",
			  problem.text);
		memset(reload->settings, 0, sizeof(*reload->settings));
		settings_parse(reload->settings, NULL, &problem);
		if (!overrides.scene)
			overrides.scene = "";
	}
	settings_override(reload->settings, &overrides);
	return true;
}

void reload_finish(struct reload *reload)
{
	fetch_destroy(reload->fetch);
	free(reload->settings);
}

static void announce(const struct reload *reload)
{
	reload->panes->venue.changed(reload->panes->venue.data);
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

static void end(struct reload *reload, const struct problem *problem)
{
	if (may_log(reload)) {
		if (problem)
			log_error("%s (the reload failed, and the picture goes on)", problem->text);
		else
			log_info("reloaded");
	}
	reload->step = RELOAD_IDLE;
	reload->ended(reload->data, reload->ticket, problem);
	announce(reload);
}

static void on_settings(void *data, struct settings *settings, const struct problem *problem)
{
	struct reload *reload = data;
	fetch_destroy(reload->fetch);
	reload->fetch = NULL;
	if (!settings) {
		reload->problem = *problem;
		end(reload, problem);
		return;
	}
	enum backend_kind running = reload->settings->backend.kind;
	if (settings->backend.kind != running && !reload->overrides->backend && may_log(reload))
		log_warning("the new `backend` takes effect when snowpane is restarted");
	settings->backend.kind = running;
	settings_override(settings, reload->overrides);
	tzset();
	panes_reload(reload->panes, settings);
	free(reload->settings);
	reload->settings = settings;
	reload->problem.text[0] = '\0';
	reload->step = RELOAD_SCENES;
}

static void begin(struct reload *reload)
{
	struct problem problem;
	reload->again = false;
	reload->ticket++;
	reload->step = RELOAD_SETTINGS;
	reload->began(reload->data);
	reload->fetch =
		fetch_start(reload->panes->venue.loop, reload->path, on_settings, reload, &problem);
	if (!reload->fetch)
		on_settings(reload, NULL, &problem);
}

uint64_t reload_request(struct reload *reload)
{
	reload->again = true;
	announce(reload);
	return reload->ticket + 1;
}

void reload_review(struct reload *reload)
{
	if (reload->step == RELOAD_SCENES && !panes_are_reloading(reload->panes))
		end(reload, panes_problem(reload->panes));
	if (reload->step == RELOAD_IDLE && reload->again)
		begin(reload);
}
