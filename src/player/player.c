#include "player/player.h"

#include "render/renderer.h"

enum { MAX_BACKLOG_MS = 200 };

struct player {
	struct stage *stage;
	struct sim *sim;
	struct renderer *renderer;
	uint64_t seed, written;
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
	if (player_set_stage(player, stage))
		return player;
	free(player);
	return NULL;
}

static void release(struct stage *stage, struct sim *sim, struct renderer *renderer)
{
	renderer_destroy(renderer);
	sim_destroy(sim);
	stage_destroy(stage);
}

static bool put_on(struct player *player, struct stage *stage, bool same_scene)
{
	struct sim *sim = sim_create(stage, player->seed, player->sim, same_scene);
	struct renderer *renderer = sim ? renderer_create(sim, player->renderer) : NULL;
	if (!renderer) {
		release(stage, sim, NULL);
		return false;
	}
	release(player->stage, player->sim, player->renderer);
	player->stage = stage;
	player->sim = sim;
	player->renderer = renderer;
	return true;
}

bool player_set_stage(struct player *player, struct stage *stage)
{
	return put_on(player, stage, true);
}

bool player_change_scene(struct player *player, struct stage *stage)
{
	return put_on(player, stage, false);
}

void player_destroy(struct player *player)
{
	if (!player)
		return;
	release(player->stage, player->sim, player->renderer);
	free(player);
}

const struct stage *player_stage(const struct player *player)
{
	return player->stage;
}

struct view player_view(const struct player *player)
{
	return player->stage->view;
}

int player_planes_wanted(const struct player *player)
{
	return stage_settles(player->stage) ? 2 : 1;
}

uint64_t player_ticks(const struct player *player)
{
	return player->sim->tick;
}

uint64_t player_bytes_written(const struct player *player)
{
	return player->written;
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
	passed = passed < MAX_BACKLOG_MS * NS_PER_MS ? passed : MAX_BACKLOG_MS * NS_PER_MS;
	for (player->part += passed * TICKS_PER_SECOND; player->part >= NS_PER_S;
	     player->part -= NS_PER_S)
		sim_tick(player->sim);
}

void player_skip(struct player *player, uint64_t ticks)
{
	for (; ticks > 0; ticks--)
		sim_tick(player->sim);
}

static float part_of(const struct player *player)
{
	return (float)player->part / NS_PER_S;
}

void player_paint(struct player *player, struct frame *frame)
{
	renderer_paint(player->renderer, part_of(player), frame, &player->written);
}

uint32_t *player_snapshot(struct player *player, unsigned layers)
{
	struct view view = player->stage->view;
	size_t size = (size_t)view.width * view.height * sizeof(uint32_t);
	uint32_t *pixels = malloc(size);
	if (!pixels)
		return NULL;
	struct surface surface = { pixels, view.width * sizeof(uint32_t), view.width, view.height,
				   PIXEL_ARGB8888 };
	renderer_paint_whole(player->renderer, part_of(player), layers, &surface);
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
	sim_stroke(player->sim, (struct stroke){ on_grid(player->stage, from),
						 on_grid(player->stage, to), pressed });
}

void player_clear(struct player *player)
{
	sim_clear(player->sim);
}
