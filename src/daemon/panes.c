#include "daemon/panes.h"

#include <stdio.h>
#include <string.h>

#include "daemon/choice.h"
#include "daemon/interlude.h"

/* Connectors behind a hub get new names each time, and each would keep its snow for ever. */
enum { MAX_UNPLUGGED = 4 };
/* A scan comes at once, but says nothing if it finds no screen. */
enum { RESCAN_SECONDS = 2 };

static const struct settings *settings_of(const struct panes *panes)
{
	return panes->context.catalogue->settings;
}

static struct pane *find_or_add_pane(struct panes *panes, const char *name)
{
	struct pane **link = &panes->first;
	while (*link && strcmp((*link)->name, name) != 0)
		link = &(*link)->next;
	if (!*link && (*link = pane_create(&panes->context, name)))
		(*link)->settings = settings_for_screen(settings_of(panes), name);
	return *link;
}

static void announce(struct panes *panes)
{
	panes->context.changed(panes->context.data);
}

static bool on_uses(void *data, const char *name)
{
	return settings_for_screen(settings_of(data), name);
}

static bool on_configure(void *data, const char *name, struct output_config *config)
{
	struct panes *panes = data;
	if (!panes->listing)
		panes->passed_over_count = 0;
	panes->listing = true;
	panes->rescan_deadline = 0;
	announce(panes);
	if (!on_uses(panes, name)) {
		if (panes->passed_over_count < MAX_PASSED_OVER)
			snprintf(panes->passed_over[panes->passed_over_count++],
				 sizeof(*panes->passed_over), "%s", name);
		return false;
	}
	struct pane *pane = find_or_add_pane(panes, name);
	if (pane)
		*config = pane->config = pane_config(pane);
	return pane != NULL;
}

static void on_output(void *data, struct output *output)
{
	/* It may have been forgotten since its config, if the back end took long to light it. */
	struct panes *panes = data;
	struct pane *pane = find_or_add_pane(panes, output->name);
	if (pane)
		pane_set_output(pane, output);
	announce(panes);
}

static void on_removed(void *data, struct output *output)
{
	if (output->data)
		pane_set_output(output->data, NULL);
	announce(data);
}

static bool on_paint(UNUSED void *data, struct output *output, struct frame *frame, int64_t when)
{
	return output->data && pane_paint(output->data, frame, when);
}

static void on_shown(void *data, struct output *output)
{
	struct pane *pane = output->data;
	pane->shown = true;
	announce(data);
}

bool panes_init(struct panes *panes, time_t now, struct problem *problem)
{
	static const struct backend_listener listener = {
		.uses = on_uses,
		.configure = on_configure,
		.added = on_output,
		.changed = on_output,
		.removed = on_removed,
		.paint = on_paint,
		.shown = on_shown,
	};
	panes->context.open = true;
	panes->rescan_deadline = now + RESCAN_SECONDS;
	panes->backend = backend_create(panes->context.loop, &settings_of(panes)->backend,
					&listener, panes, problem);
	return panes->backend != NULL;
}

static void remove_pane(struct pane **link)
{
	struct pane *pane = *link;
	*link = pane->next;
	pane_destroy(pane);
}

void panes_finish(struct panes *panes)
{
	interlude_end(&panes->context.notice);
	interlude_end(&panes->context.turn);
	if (panes->backend)
		backend_destroy(panes->backend);
	while (panes->first)
		remove_pane(&panes->first);
}

void panes_set_catalogue(struct panes *panes, struct catalogue *catalogue, time_t now)
{
	if (panes_next_plugged(panes, NULL) || panes->passed_over_count)
		panes->rescan_deadline = now + RESCAN_SECONDS;
	interlude_end(&panes->context.turn);
	panes->context.catalogue = catalogue;
	for (struct pane *pane = panes->first; pane; pane = pane->next) {
		pane->settings = settings_for_screen(catalogue->settings, pane->name);
		pane->scene = pane->wanted = pane->ahead.scene = NO_SCENE;
	}
	panes->passed_over_count = 0;
	backend_rescan(panes->backend, &catalogue->settings->backend);
	announce(panes);
}

static void forget_panes(struct panes *panes)
{
	int unplugged = 0;
	for (const struct pane *pane = panes->first; pane; pane = pane->next)
		unplugged += !pane->output;
	for (struct pane **link = &panes->first; *link;) {
		const struct pane *pane = *link;
		if (!pane->output && (!pane->settings || unplugged > MAX_UNPLUGGED)) {
			unplugged--;
			remove_pane(link);
		} else {
			link = &(*link)->next;
		}
	}
}

static void review_configs(struct panes *panes)
{
	bool differs = false;
	for (struct pane *pane = panes->first; pane; pane = pane->next) {
		if (!pane->output || !pane->settings)
			continue;
		struct output_config config = pane_config(pane);
		differs |= memcmp(&config, &pane->config, sizeof(config)) != 0;
		pane->config = config;
	}
	if (differs)
		backend_rescan(panes->backend, &settings_of(panes)->backend);

	if (panes->passed_over_count && !panes_next_plugged(panes, NULL))
		fault_raise(&panes->none_named,
			    "%s is connected, but the settings name only other screens; change "
			    "`connector` to use it",
			    panes->passed_over[0]);
	else
		fault_clear(&panes->none_named, "a screen that the settings name is connected");
}

time_t panes_review(struct panes *panes, time_t now, bool stay_on)
{
	static const struct schedule unchanging = { .playlist.count = 1 };
	const struct timetable *timetable = &settings_of(panes)->timetable;
	bool open = stay_on || panes->context.notice.timer || panes->context.turn.timer ||
		    timetable_is_lit(timetable, now);
	panes->context.clock_unknown = stay_on;
	if (open != panes->context.open) {
		panes->context.open = open;
		backend_set_power(panes->backend, open);
		log_info("%s", open ? "opening hours: the screens are on"
				    : "outside opening hours: the screens are off");
	}
	panes->listing = false;
	if (now < panes->rescan_deadline && now >= panes->rescan_deadline - RESCAN_SECONDS)
		return panes->rescan_deadline;
	panes->rescan_deadline = 0;

	time_t limit = schedule_next_change(timetable, &unchanging, now, now + SECONDS_PER_DAY);
	time_t next = limit;
	forget_panes(panes);
	for (struct pane *pane = panes->first; pane; pane = pane->next) {
		time_t own = choice_review(pane, now, limit);
		next = own < next ? own : next;
		interlude_review(pane);
	}
	review_configs(panes);
	return next;
}

/* The name of each connected screen in turn, and then NULL. */
static const char *connected(const struct panes *panes, int index)
{
	for (const struct pane *pane = NULL; (pane = panes_next_plugged(panes, pane));)
		if (index-- == 0)
			return pane->name;
	return index < panes->passed_over_count ? panes->passed_over[index] : NULL;
}

bool panes_allow(const struct panes *panes, const struct settings *from, const struct settings *to,
		 struct problem *problem)
{
	const char *name, *darkened = NULL;
	bool found[MAX_SCREENS] = { 0 }, any_lit = false;
	for (int i = 0; (name = connected(panes, i)); i++) {
		const struct screen_settings *screen = settings_for_screen(to, name);
		if (screen)
			any_lit = found[screen - to->screens] = true;
		else if (settings_for_screen(from, name))
			darkened = name;
	}
	for (int i = 0; darkened && i < to->screen_count; i++) {
		const struct screen_settings *screen = &to->screens[i],
					     *before = settings_for_screen(from, screen->connector);
		if (!found[i] && !(any_lit && before && before->connector[0]))
			return problem_at(
				problem, (struct origin){ screen->file, screen->line, "connector" },
				"nothing is connected to %s, and %s would go dark; name that, or "
				"move the cable first",
				screen->connector, darkened);
	}
	return true;
}

bool panes_are_changing(const struct panes *panes)
{
	const struct pane *pane = panes->first;
	while (pane && !(pane->wanted != NO_SCENE && pane->outdated))
		pane = pane->next;
	return pane || panes->rescan_deadline;
}

bool panes_are_arriving(const struct panes *panes)
{
	const struct pane *pane = panes->first;
	while (pane && !(pane->fade && pane->arriving))
		pane = pane->next;
	return pane;
}

const char *panes_trouble(const struct panes *panes)
{
	return panes->none_named.text[0] ? panes->none_named.text : backend_trouble(panes->backend);
}

struct pane *panes_next_plugged(const struct panes *panes, const struct pane *pane)
{
	struct pane *next = pane ? pane->next : panes->first;
	while (next && !(next->output && next->settings))
		next = next->next;
	return next;
}
