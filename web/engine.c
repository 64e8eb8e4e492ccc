/* The player, as src/engine.ts calls it. The server has checked each stage. */
#include <stdlib.h>

#include "player/player.h"
#include "render/damage.h"

#define EXPORT(name) __attribute__((export_name(#name))) name

struct engine {
	struct player *player;
	struct frame frame;
	uint32_t *videos; /* two frames, which take turns */
	int turn;
	bool has_video_frame;
};

static uint32_t *video_frame(const struct engine *engine, int turn)
{
	struct view view = player_view(engine->player);
	return engine->videos + turn * whole_lines_stride(view) * view.height;
}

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
	engine->has_video_frame = false;
	if (engine->player && view.width == surface->width && view.height == surface->height)
		return player_set_stage(engine->player, stage, 0);

	player_destroy(engine->player);
	free(surface->pixels);
	free(engine->videos);
	engine->videos = NULL;
	size_t pitch = view.width * sizeof(uint32_t);
	*surface = (struct surface){ malloc(pitch * view.height), pitch, view.width, view.height,
				     .format = PIXEL_ABGR8888 };
	engine->frame.plane_count = 1;
	engine->frame.fresh = true;
	engine->player = NULL;
	if (surface->pixels)
		engine->player = player_create(stage, 1);
	else
		stage_destroy(stage);
	return engine->player != NULL;
}

/* Where the whole of the video lies, in pixels; NULL if the stage has none. */
const struct rect *EXPORT(engine_video_place)(const struct engine *engine)
{
	const struct stage *stage = engine->player ? player_stage(engine->player) : NULL;
	return stage && stage_video_path(stage) ? &stage->video.look.place : NULL;
}

size_t EXPORT(engine_video_width)(const struct engine *engine)
{
	return whole_lines_stride(player_view(engine->player));
}

/* Memory for the page to copy the video's next frame into, as RGBA of that width. */
uint32_t *EXPORT(engine_video_begin)(struct engine *engine)
{
	size_t size = engine_video_width(engine) * player_view(engine->player).height * 4;
	if (!engine->videos)
		engine->videos = aligned_alloc(LINE_PIXELS * sizeof(uint32_t), 2 * size);
	return engine->videos ? video_frame(engine, !engine->turn) : NULL;
}

void EXPORT(engine_video_end)(struct engine *engine)
{
	const struct video_look look = player_stage(engine->player)->video.look;
	size_t count = engine_video_width(engine) * player_view(engine->player).height;
	engine->turn = !engine->turn;
	engine->has_video_frame = true;
	uint32_t *pixels = video_frame(engine, engine->turn);
	for (size_t i = 0; i < count; i++) {
		uint32_t argb = pixels[i] >> 31 ? __builtin_bswap32(pixels[i]) >> 8 : look.behind;
		pixels[i] = 0xff000000 | ((argb & 0xff00ff) * look.gain / FULL_GAIN & 0xff00ff) |
			    ((argb & 0xff00) * look.gain / FULL_GAIN & 0xff00);
	}
}

static const uint32_t *feed(void *data, const struct stage *stage)
{
	const struct engine *engine = data;
	bool is_ours = engine->has_video_frame && stage == player_stage(engine->player);
	return is_ours ? video_frame(engine, engine->turn) : NULL;
}

/* Both times are in milliseconds: one monotonic, the other since 1970. Returns RGBA pixels. */
void *EXPORT(engine_paint)(struct engine *engine, double now, double wall)
{
	if (!engine->player)
		return NULL;
	player_advance(engine->player, (int64_t)(now * NS_PER_MS));
	player_set_clock(engine->player, (int64_t)(wall / 1000));
	player_feed(engine->player, feed, engine);
	player_paint(engine->player, &engine->frame);
	engine->frame.fresh = false;
	return engine->frame.planes[0].surface.pixels;
}
