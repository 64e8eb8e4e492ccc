/* The player, as src/engine.ts calls it. The server has checked each stage. */
#include <stdlib.h>

#include "player/player.h"

#define EXPORT(name) __attribute__((export_name(#name))) name

struct engine {
	struct player *player;
	struct frame frame;
};

struct engine *EXPORT(engine_create)(void)
{
	return calloc(1, sizeof(struct engine));
}

/* Memory for the page to copy a stage into. */
struct stage *EXPORT(engine_allocate)(uint32_t size)
{
	return size >= sizeof(struct stage) ? stage_allocate(size) : NULL;
}

/* Takes the stage. One of another size begins afresh; otherwise the snow is kept. */
bool EXPORT(engine_show)(struct engine *engine, struct stage *stage)
{
	struct surface *surface = &engine->frame.planes[0].surface;
	struct view view = stage->view;
	if (stage->header.magic != STAGE_MAGIC) {
		stage_destroy(stage);
		return false;
	}
	if (engine->player && view.width == surface->width && view.height == surface->height)
		return player_set_stage(engine->player, stage, 0);

	player_destroy(engine->player);
	free(surface->pixels);
	size_t pitch = view.width * sizeof(uint32_t);
	*surface = (struct surface){ malloc(pitch * view.height), pitch, view.width, view.height,
				     PIXEL_ABGR8888 };
	engine->frame.plane_count = 1;
	engine->frame.fresh = true;
	engine->player = NULL;
	if (surface->pixels)
		engine->player = player_create(stage, 1);
	else
		stage_destroy(stage);
	return engine->player != NULL;
}

/* Both times are in milliseconds: one monotonic, the other since 1970. Returns RGBA pixels. */
void *EXPORT(engine_paint)(struct engine *engine, double now, double wall)
{
	if (!engine->player)
		return NULL;
	player_advance(engine->player, (int64_t)(now * NS_PER_MS));
	player_set_clock(engine->player, (int64_t)(wall / 1000));
	player_paint(engine->player, &engine->frame);
	engine->frame.fresh = false;
	return engine->frame.planes[0].surface.pixels;
}
