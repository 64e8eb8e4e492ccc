#include "daemon/touch.h"

#include <string.h>

static bool is_built_in(const char *name)
{
	static const char *const kinds[] = { "DSI", "DPI", "eDP", "LVDS", "SPI" };
	for (size_t i = 0; i < LENGTH(kinds); i++)
		if (strncmp(name, kinds[i], strlen(kinds[i])) == 0)
			return true;
	return false;
}

/* The screen that udev names; failing that, a built-in panel or else the first that takes touch. */
static struct pane *touched_pane(const struct panes *panes, const char *name)
{
	struct pane *best = NULL;
	for (struct pane *pane = NULL; (pane = panes_next_plugged(panes, pane));) {
		if (!pane->settings->touch || !pane->shown || !pane_player(pane) ||
		    (name[0] && strcasecmp(name, pane->name) != 0))
			continue;
		if (!best || (is_built_in(pane->name) && !is_built_in(best->name)))
			best = pane;
	}
	return best;
}

bool touch_is_wanted(const struct panes *panes)
{
	return panes->context.open && touched_pane(panes, "");
}

static struct point panel_to_buffer(const struct output *output, struct point fraction)
{
	return (struct point){ fraction.x * output->mode_width - output->area.x,
			       fraction.y * output->mode_height - output->area.y };
}

/* The screen's `mouse` counts from the middle, where it starts. */
static struct point move_mouse(struct pane *pane, struct point by)
{
	struct view view = player_view(pane_player(pane));
	struct point middle = { view_upright_width(view) / 2.0F, view_upright_height(view) / 2.0F };
	pane->mouse.x = fclamp(pane->mouse.x + by.x, -middle.x, middle.x);
	pane->mouse.y = fclamp(pane->mouse.y + by.y, -middle.y, middle.y);
	return view_to_buffer(view,
			      (struct point){ middle.x + pane->mouse.x, middle.y + pane->mouse.y });
}

void touch_apply(const struct panes *panes, const struct swipe *swipe)
{
	struct pane *pane = touched_pane(panes, swipe->screen);
	if (!pane || !backend_in_front(panes->backend))
		return;
	struct point from, to;
	if (swipe->relative) {
		from = move_mouse(pane, (struct point){ 0 });
		to = move_mouse(pane, swipe->to);
	} else {
		from = panel_to_buffer(pane->output, swipe->from);
		to = panel_to_buffer(pane->output, swipe->to);
	}
	player_touch(pane_player(pane), from, to, swipe->pressed);
}
