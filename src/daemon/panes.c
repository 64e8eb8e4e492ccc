#include "daemon/panes.h"

#include <stdio.h>
#include <string.h>

/* Connectors behind a hub get new names each time, and each would keep its snow for ever. */
enum { MAX_UNPLUGGED = 4 };

static struct pane *find_pane(const struct panes *panes, const char *name)
{
	struct pane *pane = panes->first;
	while (pane && strcmp(pane->name, name) != 0)
		pane = pane->next;
	return pane;
}

static struct pane *add_pane(struct panes *panes, const char *name,
			     const struct screen_settings *settings)
{
	struct pane **link = &panes->first;
	while (*link)
		link = &(*link)->next;
	*link = pane_create(&panes->venue, name);
	if (*link)
		(*link)->settings = settings;
	return *link;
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

/* The panel's orientation and the scene's needs are not known at first, so this may change. */
static struct output_wish wish_of(const struct pane *pane)
{
	struct output_wish wish = pane->settings->wish;
	wish.margins = turn_margins(wish.margins, pane_view(pane).rotation);
	if (pane->show)
		wish.planes = imin(wish.planes, show_planes_wanted(pane->show));
	return wish;
}

static void announce(struct panes *panes)
{
	panes->venue.changed(panes->venue.data);
}

static bool on_uses(void *data, const char *name)
{
	const struct panes *panes = data;
	return settings_for_screen(panes->venue.settings, name) != NULL;
}

static bool on_wish(void *data, const char *name, struct output_wish *wish)
{
	struct panes *panes = data;
	const struct screen_settings *settings = settings_for_screen(panes->venue.settings, name);
	if (!settings) {
		snprintf(panes->passed_over, sizeof(panes->passed_over), "%s", name);
		announce(panes);
		return false;
	}
	struct pane *pane = find_pane(panes, name);
	if (!pane)
		pane = add_pane(panes, name, settings);
	if (pane)
		*wish = pane->wish = wish_of(pane);
	return pane != NULL;
}

static void on_output(void *data, struct output *output)
{
	/* It may have been forgotten since its wish, if the back end took long to light it. */
	struct panes *panes = data;
	struct pane *pane = find_pane(panes, output->name);
	if (!pane)
		pane = add_pane(panes, output->name,
				settings_for_screen(panes->venue.settings, output->name));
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

bool panes_init(struct panes *panes, struct problem *problem)
{
	static const struct backend_listener listener = {
		.uses = on_uses,
		.wish = on_wish,
		.added = on_output,
		.changed = on_output,
		.removed = on_removed,
		.paint = on_paint,
		.shown = on_shown,
	};
	panes->venue.open = true;
	panes->backend = backend_create(panes->venue.loop, &panes->venue.settings->backend,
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
	if (panes->backend)
		backend_destroy(panes->backend);
	while (panes->first)
		remove_pane(&panes->first);
}

static bool is_used(const struct panes *panes, const struct screen_settings *settings)
{
	const struct pane *pane = panes->first;
	while (pane && pane->settings != settings)
		pane = pane->next;
	return pane != NULL;
}

void panes_reload(struct panes *panes, const struct settings *settings)
{
	panes->venue.settings = settings;
	for (struct pane *pane = panes->first; pane; pane = pane->next)
		pane->settings = pane->name[0] ? settings_for_screen(settings, pane->name) : NULL;
	/* A nameless screen tries the scene of one that has not been seen yet. */
	for (int i = 0; i < settings->screen_count; i++)
		if (!is_used(panes, &settings->screens[i]))
			add_pane(panes, "", &settings->screens[i]);
	for (struct pane *pane = panes->first; pane; pane = pane->next)
		pane_reload(pane);
	panes->passed_over[0] = '\0';
	backend_rescan(panes->backend, &settings->backend);
	announce(panes);
}

static void forget_panes(struct panes *panes)
{
	int unplugged = 0;
	for (const struct pane *pane = panes->first; pane; pane = pane->next)
		unplugged += !pane->output && pane->name[0];
	for (struct pane **link = &panes->first; *link;) {
		const struct pane *pane = *link;
		bool spare = !pane->settings || !pane->name[0] || unplugged > MAX_UNPLUGGED;
		if (spare && !pane->output && !pane->asked) {
			unplugged -= pane->name[0] != '\0';
			remove_pane(link);
		} else {
			link = &(*link)->next;
		}
	}
}

static void review_wishes(struct panes *panes)
{
	bool differs = false;
	for (struct pane *pane = panes->first; pane; pane = pane->next) {
		if (!pane->output || !pane->settings)
			continue;
		struct output_wish wish = wish_of(pane);
		differs |= memcmp(&wish, &pane->wish, sizeof(wish)) != 0;
		pane->wish = wish;
	}
	if (differs)
		backend_rescan(panes->backend, &panes->venue.settings->backend);

	if (panes_next_plugged(panes, NULL))
		panes->passed_over[0] = '\0';
	if (panes->passed_over[0])
		fault_raise(&panes->none_named,
			    "%s is connected, but the settings name only other screens; change "
			    "`connector` to use it",
			    panes->passed_over);
	else
		fault_clear(&panes->none_named, "a screen that the settings name is connected");
}

time_t panes_review(struct panes *panes, time_t now)
{
	static const struct schedule unchanging = { .playlist.count = 1 };
	const struct timetable *timetable = &panes->venue.settings->timetable;
	bool open = timetable_is_open(timetable, now);
	if (open != panes->venue.open) {
		panes->venue.open = open;
		backend_set_power(panes->backend, open);
		log_info("%s", open ? "opening hours: the screens are on"
				    : "outside opening hours: the screens are off");
	}
	time_t next = schedule_next_change(timetable, &unchanging, now, now + SECONDS_PER_DAY);
	if (!panes_are_reloading(panes))
		forget_panes(panes);
	for (struct pane *pane = panes->first; pane; pane = pane->next)
		next = pane_review(pane, now, next);
	review_wishes(panes);
	return next;
}

bool panes_are_reloading(const struct panes *panes)
{
	const struct pane *pane = panes->first;
	while (pane && !pane->asked)
		pane = pane->next;
	return pane != NULL;
}

const struct problem *panes_problem(const struct panes *panes)
{
	for (const struct pane *pane = panes->first; pane; pane = pane->next)
		if (pane->settings && pane->problem.text[0])
			return &pane->problem;
	return NULL;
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
