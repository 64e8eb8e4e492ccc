#include "daemon/interlude.h"

#include <string.h>

void interlude_end(struct interlude *interlude)
{
	interlude->timer = sd_event_source_disable_unref(interlude->timer);
}

static int on_over(sd_event_source *source, UNUSED uint64_t now, void *data)
{
	struct context *context = data;
	interlude_end(source == context->notice.timer ? &context->notice : &context->turn);
	context->changed(context->data);
	return 0;
}

void interlude_begin(struct context *context, const struct request *request)
{
	struct interlude *interlude =
		request->verb == VERB_NOTICE ? &context->notice : &context->turn;
	interlude_end(interlude);
	interlude->request = *request;
	interlude->serial++;
	if (request->seconds > 0)
		sd_event_add_time_relative(context->loop, &interlude->timer, CLOCK_MONOTONIC,
					   request->seconds * US_PER_S, 0, on_over, context);
	context->changed(context->data);
}

static void set_notice(struct pane *pane, struct player *player)
{
	counts_add(&pane->past, pane->notice.player);
	player_destroy(pane->notice.player);
	pane->notice.player = player;
	pane->fresh = true;
	if (pane->output)
		output_wake(pane->output);
}

static void on_loaded(void *data, struct stage **stages, const struct problem *problem)
{
	struct pane *pane = data;
	pane->notice.load = NULL;
	if (!stages)
		log_error("%s", problem->text);
	set_notice(pane, stages ? player_create(stages[0], pane->context->seed) : NULL);
	pane->context->changed(pane->context->data);
}

void interlude_review(struct pane *pane)
{
	const struct interlude *notice = &pane->context->notice;
	struct view view = pane_view(pane);
	unsigned wanted = notice->timer && pane->output ? notice->serial : 0;
	if (wanted == pane->notice.serial && !memcmp(&view, &pane->notice.view, sizeof(view)))
		return;
	load_cancel(pane->notice.load);
	pane->notice.load = NULL;
	pane->notice.serial = wanted;
	pane->notice.view = view;
	if (!wanted) {
		if (pane->notice.player)
			set_notice(pane, NULL);
		return;
	}
	struct problem problem;
	struct load_request request = { .scene = notice->request.scene, .views = { view } };
	pane->notice.load = load_start(pane->context->loop, &request, on_loaded, pane, &problem);
	if (!pane->notice.load)
		on_loaded(pane, NULL, &problem);
}
