#include "player/player.h"

#include <math.h>

#include "player/fade.h"

enum { MAX_BACKLOG_MS = 200 };

struct player {
	struct act act;
	struct fade fade;
	uint64_t seed, written;
	struct rect overlay; /* that earlier stages of this view wanted */
	bool started;
	int64_t time; /* of the last advance */
	/* How far that is past the last tick, in billionths of a tick. The picture is one tick
	 * behind, so that there are always two to interpolate between. */
	int64_t part;
};

struct player *player_create(struct stage *stage, uint64_t seed)
{
	struct player *player = calloc(1, sizeof(*player));
	if (!player) {
		stage_destroy(stage);
		return NULL;
	}
	player->seed = seed;
	if (player_set_stage(player, stage, 0))
		return player;
	free(player);
	return NULL;
}

static bool same_view(const struct stage *a, const struct stage *b)
{
	return a && memcmp(&a->view, &b->view, sizeof(a->view)) == 0;
}

/* Takes `old`. */
static void fade_from(struct player *player, struct act old, double seconds)
{
	if (seconds > 0 && same_view(old.stage, player->act.stage)) {
		fade_begin(&player->fade, old, (int64_t)ceil(seconds * NS_PER_S));
	} else {
		act_finish(&old);
		fade_end(&player->fade);
	}
}

static bool put_on(struct player *player, struct stage *stage, bool same_scene, double fade)
{
	struct act old = player->act, act = { .stage = stage };
	act.sim = sim_create(stage, player->seed, old.sim, same_scene);
	act.renderer = act.sim ? renderer_create(act.sim, same_scene ? old.renderer : NULL) : NULL;
	if (!act.renderer) {
		act_finish(&act);
		return false;
	}
	stage_drop_tail(stage);
	player->overlay =
		same_view(old.stage, stage) ? player_overlay_wanted(player) : (struct rect){ 0 };
	player->act = act;
	if (same_scene && fade > 0 && stage_looks_alike(stage, old.stage))
		act_finish(&old);
	else
		fade_from(player, old, fade);
	return true;
}

bool player_set_stage(struct player *player, struct stage *stage, double fade)
{
	return put_on(player, stage, true, fade);
}

bool player_change_scene(struct player *player, struct stage *stage, double fade)
{
	return put_on(player, stage, false, fade);
}

void player_succeed(struct player *player, struct player *old, double fade)
{
	fade_end(&player->fade);
	fade_from(player, old->act, fade);
	renderer_forget(player->act.renderer);
	player->started = old->started;
	player->time = old->time;
	player->part = old->part;
	old->act = (struct act){ 0 };
	player_destroy(old);
}

bool player_is_fading(const struct player *player)
{
	return player->fade.count > 0;
}

void player_end_fade(struct player *player)
{
	fade_end(&player->fade);
}

void player_destroy(struct player *player)
{
	if (!player)
		return;
	fade_end(&player->fade);
	act_finish(&player->act);
	free(player);
}

const struct stage *player_stage(const struct player *player)
{
	return player->act.stage;
}

struct view player_view(const struct player *player)
{
	return player->act.stage->view;
}

int player_planes_wanted(const struct player *player)
{
	bool settles = stage_settles(player->act.stage);
	for (int i = 0; i < player->fade.count; i++)
		settles |= stage_settles(player->fade.leaving[i].stage);
	return settles && player_overlay_wanted(player).width > 0 ? 2 : 1;
}

struct rect player_overlay_wanted(const struct player *player)
{
	return rect_union(player->overlay, renderer_fallen_extent(player->act.renderer));
}

uint64_t player_ticks(const struct player *player)
{
	return player->act.sim->tick;
}

uint64_t player_bytes_written(const struct player *player)
{
	return player->written;
}

static void tick(struct player *player)
{
	sim_tick(player->act.sim);
	for (int i = 0; i < player->fade.count; i++)
		sim_tick(player->fade.leaving[i].sim);
}

void player_advance(struct player *player, int64_t now)
{
	int64_t passed = now - player->time;
	bool first = !player->started;
	player->started = true;
	if (!first && passed < 0 && passed > -MAX_BACKLOG_MS * NS_PER_MS)
		return;
	player->time = now;
	if (first || passed < 0)
		return;
	fade_advance(&player->fade, passed);
	passed = passed < MAX_BACKLOG_MS * NS_PER_MS ? passed : MAX_BACKLOG_MS * NS_PER_MS;
	for (player->part += passed * TICKS_PER_SECOND; player->part >= NS_PER_S;
	     player->part -= NS_PER_S)
		tick(player);
}

void player_set_clock(struct player *player, int64_t second)
{
	player->act.sim->second = second;
	for (int i = 0; i < player->fade.count; i++)
		player->fade.leaving[i].sim->second = second;
}

void player_feed(struct player *player, player_frame_source *source, void *data)
{
	for (int i = -1; i < player->fade.count; i++) {
		const struct act *act = i < 0 ? &player->act : &player->fade.leaving[i];
		if (stage_video_path(act->stage))
			renderer_show_video(act->renderer, source(data, act->stage));
	}
}

void player_skip(struct player *player, uint64_t ticks)
{
	for (; ticks > 0; ticks--)
		tick(player);
}

static float part_of(const struct player *player)
{
	return (float)player->part / NS_PER_S;
}

void player_paint(struct player *player, struct frame *frame)
{
	frame->fading = player_is_fading(player);
	if (frame->fading)
		fade_paint(&player->fade, player->act.renderer, part_of(player), frame,
			   &player->written);
	else
		renderer_paint(player->act.renderer, part_of(player), frame, &player->written);
}

uint32_t *player_snapshot(struct player *player, unsigned layers)
{
	struct view view = player->act.stage->view;
	size_t size = (size_t)view.width * view.height * sizeof(uint32_t);
	uint32_t *pixels = malloc(size);
	if (!pixels)
		return NULL;
	struct surface surface = { pixels, view.width * sizeof(uint32_t), view.width, view.height,
				   .format = PIXEL_ARGB8888 };
	if (player_is_fading(player))
		fade_paint_whole(&player->fade, player->act.renderer, part_of(player), layers,
				 &surface, &(uint64_t){ 0 });
	else
		renderer_paint_whole(player->act.renderer, part_of(player), layers, &surface);
	if (view.rotation == 0)
		return pixels;
	uint32_t *upright = malloc(size);
	if (upright)
		rotate_pixels(upright, view_upright_width(view), pixels, view.width, view.width,
			      view.height, 360 - view.rotation);
	free(pixels);
	return upright;
}

static struct point on_grid(const struct stage *stage, struct point buffer)
{
	struct point upright = view_to_upright(stage->view, buffer);
	return (struct point){ fclamp(upright.x / stage->cell, 0, stage->columns),
			       fclamp(upright.y / stage->cell, 0, stage->rows) };
}

void player_touch(struct player *player, struct point from, struct point to, bool pressed)
{
	sim_stroke(player->act.sim, (struct stroke){ on_grid(player->act.stage, from),
						     on_grid(player->act.stage, to), pressed });
}

void player_clear(struct player *player)
{
	sim_clear(player->act.sim);
	for (int i = 0; i < player->fade.count; i++)
		sim_clear(player->fade.leaving[i].sim);
}
