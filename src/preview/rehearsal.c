#include "preview/rehearsal.h"

#include <poll.h>
#include <string.h>

#include "base/log.h"
#include "preview/watch.h"

static void set_notice(struct rehearsal *rehearsal, const char *text, bool failed)
{
	if (*text && strcmp(text, rehearsal->notice.text) != 0)
		log_warning("%s", text);
	else if (rehearsal->failed && !failed)
		log_info("%s: mended", rehearsal->request.path);
	problem_set(&rehearsal->notice, "%s", text);
	rehearsal->failed = failed;
}

/* The first good stage starts a new show, so that it has its head start. */
static bool show_new_stage(struct rehearsal *rehearsal, struct stage *stage)
{
	if (rehearsal->ever_loaded)
		return show_set_stage(rehearsal->show, stage);
	struct show *show = show_create(stage, (uint64_t)rehearsal->request.now);
	if (!show)
		return false;
	show_destroy(rehearsal->show);
	rehearsal->show = show;
	rehearsal->ever_loaded = true;
	return true;
}

/* `stage` is NULL after a failure, for which `problem` has the reason. */
static bool take_result(struct rehearsal *rehearsal, struct stage *stage,
			const struct problem *problem)
{
	bool shown = stage && show_new_stage(rehearsal, stage);
	if (shown)
		set_notice(rehearsal, stage_warnings(show_stage(rehearsal->show)), false);
	else
		set_notice(rehearsal, stage ? "out of memory" : problem->text, true);
	return shown;
}

bool rehearsal_init(struct rehearsal *rehearsal, const char *path, struct view view,
		    struct problem *problem)
{
	*rehearsal = (struct rehearsal){
		.request = { .path = path, .view = view, .now = time(NULL) },
		.watch = watch_create(path),
	};
	if (!take_result(rehearsal, load_stage(&rehearsal->request, problem), problem)) {
		struct stage *plain = load_plain(view);
		rehearsal->show = plain ? show_create(plain, 0) : NULL;
	}
	return (rehearsal->watch && rehearsal->show) || problem_set(problem, "out of memory");
}

void rehearsal_finish(struct rehearsal *rehearsal)
{
	load_destroy(rehearsal->load);
	watch_destroy(rehearsal->watch);
	show_destroy(rehearsal->show);
}

static bool is_out_of_date(const struct rehearsal *rehearsal, struct view view, bool zones)
{
	const struct load_request *last = &rehearsal->request;
	time_t expiry = stage_expiry(show_stage(rehearsal->show));
	return rehearsal->saved || zones != last->zones || view.width != last->view.width ||
	       view.height != last->view.height || (last->now < expiry && expiry <= time(NULL));
}

static bool continue_load(struct rehearsal *rehearsal)
{
	struct pollfd result = { .fd = load_fd(rehearsal->load), .events = POLLIN };
	/* The short wait lets the child refill the pipe, so that a stage arrives within a frame. */
	while (poll(&result, 1, 2) > 0) {
		if (load_continue(rehearsal->load))
			continue;
		struct problem problem;
		struct stage *stage = load_take(rehearsal->load, &problem);
		load_destroy(rehearsal->load);
		rehearsal->load = NULL;
		return take_result(rehearsal, stage, &problem);
	}
	return false;
}

bool rehearsal_update(struct rehearsal *rehearsal, struct view view, bool zones)
{
	rehearsal->saved |= watch_changed(rehearsal->watch, clock_ns(CLOCK_MONOTONIC));
	if (rehearsal->load)
		return continue_load(rehearsal);
	if (!is_out_of_date(rehearsal, view, zones))
		return false;

	struct problem problem;
	rehearsal->saved = false;
	rehearsal->request =
		(struct load_request){ rehearsal->request.path, view, time(NULL), zones };
	rehearsal->load = load_start(&rehearsal->request, &problem);
	if (!rehearsal->load)
		set_notice(rehearsal, problem.text, true);
	return false;
}
