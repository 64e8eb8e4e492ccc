#include "daemon/answers.h"

#include <stdio.h>
#include <string.h>

#include "daemon/status.h"

static void answer_status(struct client *client, const struct reload *reload)
{
	char *json = status_json(reload->panes, reload->problem.text);
	if (json)
		client_reply(client, "", json, strlen(json));
	else
		client_refuse(client, "out of memory");
}

static void answer_screenshot(struct client *client, const struct panes *panes, const char *name)
{
	struct pane *pane = panes_next_plugged(panes, NULL);
	while (pane && name[0] && strcasecmp(pane->name, name) != 0)
		pane = panes_next_plugged(panes, pane);
	if (!pane || !pane->show) {
		client_refuse(client, name[0] ? "no screen of that name has a picture; see "
						"\"snowpane status\""
					      : "no screen has a picture; see \"snowpane status\"");
		return;
	}
	uint32_t *pixels = show_snapshot(pane->show, LAYER_ALL);
	if (!pixels) {
		client_refuse(client, "out of memory");
		return;
	}
	struct view view = show_view(pane->show);
	char line[32];
	snprintf(line, sizeof(line), "%d %d\n", view_upright_width(view),
		 view_upright_height(view));
	client_reply(client, line, pixels, sizeof(*pixels) * view.width * view.height);
}

static void answer_clear(struct client *client, const struct panes *panes)
{
	for (struct pane *pane = panes->first; pane; pane = pane->next)
		if (pane->show)
			show_clear(pane->show);
	client_reply(client, "", NULL, 0);
}

void answer_request(struct client *client, const struct request *request, struct reload *reload,
		    const struct control *control)
{
	switch (request->verb) {
	case VERB_STATUS:
		answer_status(client, reload);
		break;
	case VERB_SCREENSHOT:
		if (control_is_congested(control))
			client_refuse(client, "other screenshots are still being sent; try again");
		else
			answer_screenshot(client, reload->panes, request->screen);
		break;
	case VERB_CLEAR:
		answer_clear(client, reload->panes);
		break;
	case VERB_RELOAD:
		client_hold(client, reload_request(reload));
		break;
	}
}
