#include "daemon/status.h"

#include <cJSON.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/build_config.h"
#include "conf/words.h"
#include "daemon/clock_trust.h"
#include "daemon/wallclock.h"
#include "output/cec/cec.h"

/* File names can hold any bytes, but JSON and the service manager take only UTF-8. */
static void fix_utf8(char *text)
{
	while (*text) {
		int length = utf8_length(text);
		if (length == 0)
			*text = '?';
		text += length;
	}
}

/* Empty text is null. */
static void add_text(cJSON *object, const char *key, const char *text)
{
	cJSON *item = text[0] ? cJSON_AddStringToObject(object, key, text)
			      : cJSON_AddNullToObject(object, key);
	if (cJSON_IsString(item))
		fix_utf8(item->valuestring);
}

static const char *scene_of(const struct pane *pane)
{
	if (pane->notice.player)
		return "(notice)";
	return pane->up ? pane->scene_name : pane->snowfall ? "plain" : "";
}

static const char *state_of(const struct panes *panes)
{
	const struct pane *pane = panes_next_plugged(panes, NULL);
	if (!panes->context.open)
		return "closed";
	if (!pane)
		return "waiting";
	return pane->shown ? "showing" : "starting";
}

static const char *scene_problem(const struct context *context,
				 const struct screen_settings *screen)
{
	const char *problem = catalogue_problem(context->catalogue, screen, wallclock_now());
	return problem ? problem : "";
}

const char *status_file_problem(const struct status *status)
{
	const struct reload *reload = status->reload;
	return reload->problem.text[0] ? reload->problem.text
				       : scene_problem(&reload->panes->context, NULL);
}

static const char *video_trouble(const struct panes *panes)
{
	const char *problem = NULL;
	for (const struct pane *pane = NULL; !problem && (pane = panes_next_plugged(panes, pane));)
		problem = videos_problem(&pane->videos);
	return problem ? problem : "";
}

static const char *first_problem(const struct status *status)
{
	const char *problem = status_file_problem(status);
	if (!problem[0])
		problem = panes_trouble(status->reload->panes);
	if (!problem[0])
		problem = video_trouble(status->reload->panes);
	return !problem[0] && status->clock_in_doubt ? CLOCK_IN_DOUBT : problem;
}

static cJSON *describe_pane(const struct pane *pane)
{
	const struct output *output = pane->output;
	struct counts counts = pane_counts(pane);
	cJSON *object = cJSON_CreateObject();
	char mode[48];
	snprintf(mode, sizeof(mode), "%dx%d@%d", output->mode_width, output->mode_height,
		 (output->refresh_mhz + 500) / 1000);
	add_text(object, "name", pane->name);
	add_text(object, "mode", mode);
	cJSON_AddNumberToObject(object, "rotation", pane_view(pane).rotation);
	cJSON_AddNumberToObject(object, "planes", output->plane_count);
	add_text(object, "scene", scene_of(pane));
	cJSON_AddBoolToObject(object, "fallback", pane->snowfall != NULL);
	cJSON_AddBoolToObject(object, "fading", pane->up && player_is_fading(pane->player));
	cJSON_AddNumberToObject(object, "ticks", (double)counts.ticks);
	cJSON_AddNumberToObject(object, "frames", (double)counts.frames);
	cJSON_AddNumberToObject(object, "missed_frames", (double)counts.missed_frames);
	cJSON_AddNumberToObject(object, "bytes_written", (double)counts.bytes_written);
	cJSON_AddNumberToObject(object, "frame_rate",
				pane->context->open ? output->frame_rate_mhz / 1000.0 : 0);
	cJSON_AddNumberToObject(object, "head_start", 0);
	cJSON_AddBoolToObject(object, "slowed", output->slowed);
	add_text(object, "problem", scene_problem(pane->context, pane->settings));
	add_text(object, "warnings", pane->up ? pane->warnings.text : "");
	return object;
}

static void add_tvs(cJSON *root, const struct backend *backend)
{
	cJSON *tvs = cJSON_AddArrayToObject(root, "tvs");
	struct tv_status tv;
	for (int i = 0; tvs && cec_status(backend, i, &tv); i++) {
		cJSON *object = cJSON_CreateObject();
		add_text(object, "adapter", tv.adapter);
		add_text(object, "screen", tv.screen);
		add_text(object, "state", tv.state);
		cJSON_AddItemToArray(tvs, object);
	}
}

char *status_json(const struct status *status)
{
	const struct panes *panes = status->reload->panes;
	cJSON *root = cJSON_CreateObject();
	add_text(root, "version", SNOWPANE_VERSION);
	cJSON_AddNumberToObject(root, "pid", getpid());
	add_text(root, "state", state_of(panes));
	add_text(root, "problem", first_problem(status));
	cJSON *outputs = cJSON_AddArrayToObject(root, "outputs");
	for (const struct pane *pane = NULL; outputs && (pane = panes_next_plugged(panes, pane));)
		cJSON_AddItemToArray(outputs, describe_pane(pane));
	add_tvs(root, panes->backend);
	char *text = outputs ? cJSON_PrintUnformatted(root) : NULL;
	cJSON_Delete(root);
	return text;
}

void status_line(const struct status *status, char *line, size_t size)
{
	const struct panes *panes = status->reload->panes;
	size_t used = snprintf(line, size, "%s", state_of(panes));
	const char *joint = " ";
	for (const struct pane *pane = NULL;
	     panes->context.open && (pane = panes_next_plugged(panes, pane));) {
		if (used >= size || !pane->shown)
			continue;
		used += snprintf(line + used, size - used, "%s%s on %s", joint, scene_of(pane),
				 pane->name);
		joint = ", ";
	}
	const char *problem = first_problem(status);
	if (problem[0] && used < size)
		snprintf(line + used, size - used, "; %s", problem);
	fix_utf8(line);
	for (char *end; (end = strpbrk(line, "\r\n"));)
		*end = ' ';
}
