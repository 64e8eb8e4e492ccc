#include "show/show.h"

#include "render/renderer.h"

enum { MAX_BACKLOG_MS = 200 };

struct show {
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

struct show *show_create(struct stage *stage, uint64_t seed)
{
	struct show *show = calloc(1, sizeof(*show));
	if (!show) {
		stage_destroy(stage);
		return NULL;
	}
	show->seed = seed;
	if (show_set_stage(show, stage))
		return show;
	free(show);
	return NULL;
}

static void release(struct stage *stage, struct sim *sim, struct renderer *renderer)
{
	renderer_destroy(renderer);
	sim_destroy(sim);
	stage_destroy(stage);
}

static bool put_on(struct show *show, struct stage *stage, bool same_scene)
{
	struct sim *sim = sim_create(stage, show->seed, show->sim, same_scene);
	struct renderer *renderer = sim ? renderer_create(sim, show->renderer) : NULL;
	if (!renderer) {
		release(stage, sim, NULL);
		return false;
	}
	release(show->stage, show->sim, show->renderer);
	show->stage = stage;
	show->sim = sim;
	show->renderer = renderer;
	return true;
}

bool show_set_stage(struct show *show, struct stage *stage)
{
	return put_on(show, stage, true);
}

bool show_change_scene(struct show *show, struct stage *stage)
{
	return put_on(show, stage, false);
}

void show_destroy(struct show *show)
{
	if (!show)
		return;
	release(show->stage, show->sim, show->renderer);
	free(show);
}

const struct stage *show_stage(const struct show *show)
{
	return show->stage;
}

struct view show_view(const struct show *show)
{
	return show->stage->view;
}

int show_planes_wanted(const struct show *show)
{
	return stage_settles(show->stage) ? 2 : 1;
}

uint64_t show_ticks(const struct show *show)
{
	return show->sim->tick;
}

uint64_t show_bytes_written(const struct show *show)
{
	return show->written;
}

void show_advance(struct show *show, int64_t now)
{
	int64_t passed = now - show->time;
	bool first = !show->started;
	show->started = true;
	if (!first && passed < 0 && passed > -MAX_BACKLOG_MS * NS_PER_MS)
		return;
	show->time = now;
	if (first || passed < 0)
		return;
	passed = passed < MAX_BACKLOG_MS * NS_PER_MS ? passed : MAX_BACKLOG_MS * NS_PER_MS;
	for (show->part += passed * TICKS_PER_SECOND; show->part >= NS_PER_S;
	     show->part -= NS_PER_S)
		sim_tick(show->sim);
}

void show_skip(struct show *show, uint64_t ticks)
{
	for (; ticks > 0; ticks--)
		sim_tick(show->sim);
}

static float part_of(const struct show *show)
{
	return (float)show->part / NS_PER_S;
}

void show_paint(struct show *show, struct frame *frame)
{
	renderer_paint(show->renderer, part_of(show), frame, &show->written);
}

uint32_t *show_snapshot(struct show *show, unsigned layers)
{
	struct view view = show->stage->view;
	size_t size = (size_t)view.width * view.height * sizeof(uint32_t);
	uint32_t *pixels = malloc(size);
	if (!pixels)
		return NULL;
	struct surface surface = { pixels, view.width * sizeof(uint32_t), view.width, view.height,
				   PIXEL_ARGB8888 };
	renderer_paint_whole(show->renderer, part_of(show), layers, &surface);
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

void show_touch(struct show *show, struct point from, struct point to, bool pressed)
{
	sim_stroke(show->sim, (struct stroke){ on_grid(show->stage, from), on_grid(show->stage, to),
					       pressed });
}

void show_clear(struct show *show)
{
	sim_clear(show->sim);
}
