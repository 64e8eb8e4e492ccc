#include "daemon/answers.h"

#include <stdlib.h>
#include <string.h>

#include "conf/file.h"
#include "daemon/interlude.h"

static void answer_status(struct client *client, const struct status *status)
{
	char *json = status_json(status);
	if (json)
		client_reply(client, json);
	else
		client_refuse(client, "out of memory");
	free(json);
}

static void send_picture(void *data, FILE *reply)
{
	struct view view = player_view(data);
	uint32_t *pixels = player_snapshot(data, LAYER_ALL);
	if (!pixels) {
		fputs(REPLY_ERROR "out of memory", reply);
		return;
	}
	fprintf(reply, REPLY_OK "%d %d\n", view_upright_width(view), view_upright_height(view));
	fwrite(pixels, sizeof(*pixels) * view.width, view.height, reply);
	free(pixels);
}

static void answer_screenshot(struct client *client, const struct panes *panes, const char *name)
{
	struct pane *pane = panes_next_plugged(panes, NULL);
	while (pane && name[0] && strcasecmp(pane->name, name) != 0)
		pane = panes_next_plugged(panes, pane);
	struct player *player = pane ? pane_pose(pane) : NULL;
	if (!player) {
		client_refuse(client, name[0] ? "no screen of that name has a picture; see "
						"\"snowpane status\""
					      : "no screen has a picture; see \"snowpane status\"");
		return;
	}
	client_delegate(client, send_picture, player);
}

static FILE *file_reply; /* only ever set in a delegate */

static void send_file(const char *path)
{
	fwrite(path, strlen(path) + 1, 1, file_reply);
}

static void send_files(void *data, FILE *reply)
{
	const struct reload *reload = data;
	const struct catalogue *catalogue = reload->panes->context.catalogue;
	fputs(REPLY_OK, reply);
	for (int scene = 0; scene < catalogue->settings->scene_count; scene++) {
		const struct file_list *files = &catalogue->scenes[scene].files;
		if (files->size > 0)
			fwrite(files->names, files->size, 1, reply);
	}
	struct conf *conf;
	file_reply = reply;
	file_listen(send_file);
	settings_open(&conf, reload->path, &(struct problem){ 0 });
	conf_destroy(conf);
}

static void answer_clear(struct client *client, const struct panes *panes)
{
	for (struct pane *pane = panes->first; pane; pane = pane->next)
		if (pane->player)
			player_clear(pane->player);
	client_reply(client, "");
}

void answer_request(struct client *client, const struct request *request,
		    const struct status *status)
{
	struct reload *reload = status->reload;
	switch (request->verb) {
	case VERB_STATUS:
		answer_status(client, status);
		break;
	case VERB_SCREENSHOT:
		answer_screenshot(client, reload->panes, request->screen);
		break;
	case VERB_CLEAR:
		answer_clear(client, reload->panes);
		break;
	case VERB_FILES:
		client_delegate(client, send_files, reload);
		break;
	case VERB_NOTICE:
	case VERB_TURN:
		interlude_begin(&reload->panes->context, request);
		client_reply(client, "");
		break;
	case VERB_RELOAD:
		client_hold(client, reload_request(reload));
		break;
	}
}
