#include "engine/screen.h"

#include <string.h>

enum { RUBBISH = 0xa7, PADDING = 12 };

static size_t pitch_of(struct view view)
{
	return (size_t)view.width * 4 + PADDING;
}

static uint8_t *rubbish(struct view view)
{
	size_t size = pitch_of(view) * view.height;
	return memset(malloc(size), RUBBISH, size);
}

static struct surface surface_of(const struct screen *screen, int plane, uint8_t *pixels)
{
	return (struct surface){ pixels, pitch_of(screen->view), screen->view.width,
				 screen->view.height,
				 .format = plane ? PIXEL_ARGB8888 : screen->layout.format };
}

struct screen *screen_create(struct view view, struct layout layout)
{
	struct screen *screen = calloc(1, sizeof(*screen));
	screen->layout = layout;
	screen->view = view;
	screen->frame.fresh = true;
	screen->frame.plane_count = layout.planes;
	screen->expected = rubbish(view);
	for (int plane = 0; plane < MAX_PLANES; plane++) {
		screen->copies[plane] = rubbish(view);
		for (int buffer = 0; buffer < MAX_BUFFERS; buffer++)
			screen->buffers[plane][buffer] = rubbish(view);
	}
	return screen;
}

void screen_destroy(struct screen *screen)
{
	for (int plane = 0; plane < MAX_PLANES; plane++) {
		free(screen->copies[plane]);
		for (int buffer = 0; buffer < MAX_BUFFERS; buffer++)
			free(screen->buffers[plane][buffer]);
	}
	free(screen->expected);
	free(screen);
}

static void copy_clips(uint8_t *copy, const struct plane_frame *frame)
{
	size_t bytes = frame->surface.format == PIXEL_RGB565 ? 2 : 4;
	for (int i = 0; i < frame->clip_count; i++)
		for (int row = 0; row < frame->clips[i].height; row++) {
			size_t at = (frame->clips[i].y + row) * frame->surface.pitch +
				    frame->clips[i].x * bytes;
			memcpy(copy + at, (uint8_t *)frame->surface.pixels + at,
			       frame->clips[i].width * bytes);
		}
}

void screen_paint(struct screen *screen, struct renderer *renderer, float part)
{
	for (int i = 0; i < screen->layout.planes; i++) {
		struct plane_frame *plane = &screen->frame.planes[i];
		plane->buffer = (screen->front[i] + 1) % screen->layout.buffers;
		plane->surface = surface_of(screen, i, screen->buffers[i][plane->buffer]);
		plane->wants_clips = true;
	}
	renderer_paint(renderer, part, &screen->frame, &screen->written);
	screen->frame.fresh = false;
	assert_true(screen->frame.planes[0].painted);
	for (int i = 0; i < screen->layout.planes; i++) {
		if (!screen->frame.planes[i].painted)
			continue;
		screen->front[i] = screen->frame.planes[i].buffer;
		screen->flips[i]++;
		copy_clips(screen->copies[i], &screen->frame.planes[i]);
	}
}

static void assert_same(const struct screen *screen, const uint8_t *actual, const char *what)
{
	size_t pitch = pitch_of(screen->view), at = 0;
	if (memcmp(actual, screen->expected, pitch * screen->view.height) == 0)
		return;
	while (actual[at] == screen->expected[at])
		at++;
	fail_msg("%s differs at byte %zu of row %zu after %d frames", what, at % pitch, at / pitch,
		 screen->flips[0]);
}

void assert_shows(struct screen *screen, struct renderer *renderer, float part)
{
	for (int i = 0; i < screen->layout.planes; i++) {
		unsigned layers = screen->layout.planes == 1 ? LAYER_ALL
				  : i                        ? LAYER_FALLEN
							     : LAYER_ALL & ~LAYER_FALLEN;
		struct surface surface = surface_of(screen, i, screen->expected);
		memset(screen->expected, RUBBISH, surface.pitch * surface.height);
		renderer_paint_whole(renderer, part, layers, &surface);
		assert_same(screen, screen->buffers[i][screen->front[i]],
			    i ? "the fallen plane" : "the primary plane");
		assert_same(screen, screen->copies[i], "what the damage clips cover");
	}
}

void assert_shows_afresh(struct screen *screen, const struct sim *sim, float part)
{
	struct renderer *fresh = renderer_create(sim, NULL);
	assert_non_null(fresh);
	assert_shows(screen, fresh, part);
	renderer_destroy(fresh);
}

uint32_t *paint_afresh(const struct sim *sim, unsigned layers)
{
	struct view view = sim->world.stage->view;
	uint32_t *pixels = calloc((size_t)view.width * view.height, sizeof(*pixels));
	struct renderer *renderer = renderer_create(sim, NULL);
	renderer_paint_whole(renderer, 1, layers,
			     &(struct surface){ .pixels = pixels,
						.width = view.width,
						.height = view.height,
						.pitch = view.width * sizeof(*pixels),
						.format = PIXEL_ARGB8888 });
	renderer_destroy(renderer);
	return pixels;
}
