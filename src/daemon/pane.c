#include "daemon/pane.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define RECOVERY "%s: now showing %s"

enum { NO_SCENE = -1, FIRST_RETRY_SECONDS = 10, LAST_RETRY_SECONDS = 600 };

struct pane *pane_create(const struct venue *venue, const char *name)
{
	struct pane *pane = calloc(1, sizeof(*pane));
	if (!pane)
		return NULL;
	pane->venue = venue;
	pane->width = 1920;
	pane->height = 1080;
	pane->attempt.scene = NO_SCENE;
	snprintf(pane->name, sizeof(pane->name), "%s", name);
	return pane;
}

static void stop_load(struct attempt *attempt)
{
	load_cancel(attempt->load);
	attempt->load = NULL;
}

void pane_destroy(struct pane *pane)
{
	if (!pane)
		return;
	stop_load(&pane->attempt);
	show_destroy(pane->show);
	free(pane);
}

void pane_set_output(struct pane *pane, struct output *output)
{
	if (!output) {
		pane->past.frames += pane->output->frames;
		pane->past.missed_frames += pane->output->missed_frames;
		pane->shown = false;
	} else {
		if (!pane->output) {
			/* A back end may or may not count on from before. */
			pane->past.frames -= output->frames;
			pane->past.missed_frames -= output->missed_frames;
		}
		output->data = pane;
		pane->width = output->area.width;
		pane->height = output->area.height;
		pane->panel_rotation = output->panel_rotation;
	}
	pane->output = output;
	pane->fresh = true;
}

struct view pane_view(const struct pane *pane)
{
	int rotation = pane->settings ? pane->settings->rotation : ROTATION_OF_PANEL;
	return (struct view){ pane->width, pane->height,
			      rotation == ROTATION_OF_PANEL ? pane->panel_rotation : rotation };
}

struct counts pane_counts(const struct pane *pane)
{
	struct counts counts = pane->past;
	if (pane->show) {
		counts.ticks += show_ticks(pane->show);
		counts.bytes_written += show_bytes_written(pane->show);
	}
	if (pane->output) {
		counts.frames += pane->output->frames;
		counts.missed_frames += pane->output->missed_frames;
	}
	return counts;
}

static bool show_fits(const struct pane *pane)
{
	struct view view = pane->show ? show_view(pane->show) : (struct view){ 0 };
	return view.width == pane->width && view.height == pane->height;
}

bool pane_paint(struct pane *pane, struct frame *frame, int64_t when)
{
	if (!show_fits(pane))
		return false;
	frame->fresh |= pane->fresh;
	pane->fresh = false;
	show_advance(pane->show, when);
	show_paint(pane->show, frame);
	return true;
}

/* A scene that follows the built-in snowfall begins as it would have at boot, head start and all.
 */
static bool put_on(struct pane *pane, struct stage *stage, const char *name)
{
	if (!stage)
		return false;
	if (pane->scene[0]) {
		if (!show_set_stage(pane->show, stage))
			return false;
	} else {
		struct show *show = show_create(stage, pane->venue->seed);
		if (!show)
			return false;
		struct counts counts = pane_counts(pane);
		pane->past.ticks = counts.ticks;
		pane->past.bytes_written = counts.bytes_written;
		show_destroy(pane->show);
		pane->show = show;
		pane->fresh = true;
	}
	snprintf(pane->scene, sizeof(pane->scene), "%s", name);
	if (pane->output)
		output_wake(pane->output);
	return true;
}

static void note_success(struct pane *pane)
{
	const char *warnings = stage_warnings(show_stage(pane->show));
	int length = (int)strlen(warnings);
	pane->attempt.retry_seconds = 0;
	pane->problem.text[0] = '\0';
	if (pane->told && !pane->asked && !pane->failure.logged)
		log_info(RECOVERY, pane->name, pane->scene);
	pane->told = false;
	fault_clear(&pane->failure, RECOVERY, pane->name, pane->scene);
	if (length > 0)
		fault_raise(&pane->warnings, "%.*s", length - (warnings[length - 1] == '\n'),
			    warnings);
	else
		fault_clear(&pane->warnings, "%s: %s has no warnings", pane->name, pane->scene);
}

/* The cause may pass by itself, as when a memory stick is mounted late, so it is tried again. */
static void note_failure(struct pane *pane, const struct problem *problem)
{
	struct attempt *attempt = &pane->attempt;
	pane->told = pane->asked || (pane->told && strcmp(pane->problem.text, problem->text) == 0);
	pane->problem = *problem;
	attempt->retry_seconds =
		iclamp(2 * attempt->retry_seconds, FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS);
	if (!show_fits(pane) ||
	    (!pane->scene[0] && show_view(pane->show).rotation != attempt->view.rotation))
		put_on(pane, load_plain(attempt->view), "");
	if (!pane->told)
		fault_raise(&pane->failure, "%s (%s shows %s meanwhile)", problem->text, pane->name,
			    pane->scene[0] ? pane->scene : "plain snowfall");
}

static void end_attempt(struct pane *pane, struct stage *stage, struct problem *problem)
{
	pane->attempt.load = NULL;
	if (stage || !pane->attempt.name[0])
		problem_set(problem, "%s: out of memory", pane->name);
	if (put_on(pane, stage, pane->attempt.name))
		note_success(pane);
	else
		note_failure(pane, problem);
	pane->asked = false;
	pane->venue->changed(pane->venue->data);
}

static void on_load(void *data, struct stage **stages, const struct problem *problem)
{
	struct problem cause = *problem;
	end_attempt(data, stages ? stages[0] : NULL, &cause);
}

static void start_attempt(struct pane *pane, int scene, time_t now)
{
	const struct settings *settings = pane->venue->settings;
	struct attempt *attempt = &pane->attempt;
	struct problem problem;
	stop_load(attempt);
	attempt->scene = scene;
	attempt->view = pane_view(pane);
	attempt->began = now;
	snprintf(attempt->name, sizeof(attempt->name), "%s", settings_scene_name(settings, scene));
	if (!attempt->name[0]) {
		end_attempt(pane, load_plain(attempt->view), &problem);
		return;
	}
	struct load_request request = { .scene = attempt->name,
					.named = settings_scene_origin(settings, scene),
					.views = { attempt->view },
					.now = now,
					.seed = pane->venue->seed };
	attempt->load = load_start(pane->venue->loop, &request, on_load, pane, &problem);
	if (!attempt->load)
		end_attempt(pane, NULL, &problem);
}

void pane_reload(struct pane *pane)
{
	stop_load(&pane->attempt);
	pane->attempt.scene = NO_SCENE;
	pane->attempt.retry_seconds = 0;
	pane->asked = pane->settings != NULL;
}

/* When the last attempt should be made again, though nothing else has changed; 0 for never. */
static time_t repeat_time(const struct pane *pane, time_t now)
{
	const struct attempt *attempt = &pane->attempt;
	if (attempt->retry_seconds)
		return now < attempt->began ? now : attempt->began + attempt->retry_seconds;
	time_t expiry = pane->show ? stage_expiry(show_stage(pane->show)) : 0;
	if (expiry && date_days_until(date_at(attempt->began), date_at(now)) != 0)
		return now;
	return expiry > attempt->began ? expiry : 0;
}

time_t pane_review(struct pane *pane, time_t now, time_t limit)
{
	const struct timetable *timetable = &pane->venue->settings->timetable;
	const struct attempt *attempt = &pane->attempt;
	bool visible = pane->output && pane->venue->open;
	bool needed = visible || pane->asked || (pane->output && !show_fits(pane));
	if (!pane->settings || !needed)
		return limit;

	struct view view = pane_view(pane);
	int scene = schedule_scene(timetable, &pane->settings->schedule, now);
	time_t repeat = repeat_time(pane, now);
	bool stale = scene != attempt->scene || (repeat && repeat <= now);
	/* A load may outlast its scene's turn, and is then better late than never. */
	if (memcmp(&view, &attempt->view, sizeof(view)) != 0 || (stale && !attempt->load))
		start_attempt(pane, scene, now);
	if (!visible)
		return limit;
	return schedule_next_change(timetable, &pane->settings->schedule, now,
				    repeat > now && repeat < limit ? repeat : limit);
}
