#include "preview/rehearsal.h"

#include <string.h>

#include "base/log.h"
#include "pack/plain.h"

static void set_notice(struct rehearsal *rehearsal, const char *text, bool failed)
{
	if (*text && strcmp(text, rehearsal->notice.text) != 0)
		log_warning("%s", text);
	else if (rehearsal->failed && !failed)
		log_info("%s: fixed", rehearsal->request.scene);
	problem_set(&rehearsal->notice, "%s", text);
	rehearsal->failed = failed;
}

/* The first good stage starts a new player, so that it has its head start. */
static bool show_new_stage(struct rehearsal *rehearsal, struct stage *stage)
{
	if (rehearsal->ever_loaded)
		return player_set_stage(rehearsal->player, stage, 0);
	struct player *player = player_create(stage, rehearsal->request.seed);
	if (!player)
		return false;
	player_destroy(rehearsal->player);
	rehearsal->player = player;
	rehearsal->ever_loaded = true;
	return true;
}

/* `stage` is NULL after a failure, for which `problem` has the reason. */
static bool take_result(struct rehearsal *rehearsal, struct stage *stage,
			const struct problem *problem)
{
	watch_follow(&rehearsal->watch, &rehearsal->files, rehearsal->began);
	bool shown = stage && show_new_stage(rehearsal, stage);
	if (shown)
		set_notice(rehearsal, stage_warnings(player_stage(rehearsal->player)), false);
	else
		set_notice(rehearsal, stage ? "out of memory" : problem->text, true);
	return shown;
}

static void ask_for_now(struct rehearsal *rehearsal)
{
	struct load_request *request = &rehearsal->request;
	struct proof_moment moment;
	request->now = time(NULL) + rehearsal->ahead;
	proof_at(&rehearsal->proof, request->now, &moment);
	request->scene = moment.scene;
	request->named = moment.named;
	request->shop = moment.shop;
}

bool rehearsal_init(struct rehearsal *rehearsal, struct proof_options source, time_t ahead,
		    struct view view, struct problem *problem)
{
	*rehearsal = (struct rehearsal){
		.ahead = ahead,
		.request = { .views = { view }, .seed = time(NULL), .files = &rehearsal->files },
		.began = clock_ns(CLOCK_REALTIME_COARSE),
	};
	if (!proof_init(&rehearsal->proof, source, problem))
		return false;
	ask_for_now(rehearsal);
	struct stage *stage = NULL;
	load_stages(&rehearsal->request, &stage, problem);
	if (!take_result(rehearsal, stage, problem)) {
		struct stage *plain = pack_plain_stage(view);
		rehearsal->player = plain ? player_create(plain, 0) : NULL;
	}
	return (rehearsal->player && sd_event_new(&rehearsal->loop) >= 0) ||
	       problem_set(problem, "out of memory");
}

void rehearsal_finish(struct rehearsal *rehearsal)
{
	load_cancel(rehearsal->load);
	sd_event_unref(rehearsal->loop);
	proof_finish(&rehearsal->proof);
	watch_finish(&rehearsal->watch);
	file_list_clear(&rehearsal->files);
	player_destroy(rehearsal->player);
}

static bool is_out_of_date(const struct rehearsal *rehearsal, struct view view, bool zones)
{
	const struct load_request *last = &rehearsal->request;
	time_t expiry = stage_expiry(player_stage(rehearsal->player));
	time_t now = time(NULL) + rehearsal->ahead;
	struct proof_moment moment;
	proof_at(&rehearsal->proof, now, &moment);
	return rehearsal->saved || moment.scene != last->scene ||
	       !shop_equals(&moment.shop, &last->shop) || zones != last->zones ||
	       view.width != last->views[0].width || view.height != last->views[0].height ||
	       (last->now < expiry && expiry <= now);
}

static void on_loaded(void *data, struct stage **stages, const struct problem *problem)
{
	struct rehearsal *rehearsal = data;
	rehearsal->load = NULL;
	rehearsal->renewed = take_result(rehearsal, stages ? stages[0] : NULL, problem);
}

static bool continue_load(struct rehearsal *rehearsal)
{
	rehearsal->renewed = false;
	/* The short wait lets the child refill the pipe, so that a stage arrives within a frame. */
	while (rehearsal->load && sd_event_run(rehearsal->loop, 2000) > 0)
		;
	return rehearsal->renewed;
}

bool rehearsal_update(struct rehearsal *rehearsal, struct view view, bool zones)
{
	rehearsal->saved |= watch_changed(&rehearsal->watch, clock_ns(CLOCK_MONOTONIC));
	if (rehearsal->load)
		return continue_load(rehearsal);
	if (!is_out_of_date(rehearsal, view, zones))
		return false;

	struct problem problem;
	rehearsal->saved = false;
	rehearsal->began = clock_ns(CLOCK_REALTIME_COARSE);
	rehearsal->request.views[0] = view;
	ask_for_now(rehearsal);
	rehearsal->request.zones = zones;
	rehearsal->load =
		load_start(rehearsal->loop, &rehearsal->request, on_loaded, rehearsal, &problem);
	if (!rehearsal->load)
		set_notice(rehearsal, problem.text, true);
	return false;
}
