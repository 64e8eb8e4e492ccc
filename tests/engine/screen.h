/* A screen in memory, driven as an output drives one, that checks every frame it is given. */
#pragma once

#include "engine/fixture.h"
#include "render/renderer.h"

struct layout {
	int planes, buffers;
	enum pixel_format format; /* of the lowest plane */
};

struct screen {
	struct layout layout;
	struct view view;
	struct frame frame;
	uint8_t *buffers[MAX_PLANES][MAX_BUFFERS];
	int front[MAX_PLANES];
	uint8_t *copies[MAX_PLANES]; /* as a driver keeps them that copies only the damage clips */
	uint8_t *expected;
	uint64_t written;
	int flips[MAX_PLANES];
};

/* Its buffers start full of rubbish. */
struct screen *screen_create(struct view view, struct layout layout);
void screen_destroy(struct screen *screen);
void screen_paint(struct screen *screen, struct renderer *renderer, float part);
/* Each plane shows exactly what `renderer` draws when it draws everything. */
void assert_shows(struct screen *screen, struct renderer *renderer, float part);
/* Likewise, for a new renderer that has to shade all the snow itself. */
void assert_shows_afresh(struct screen *screen, const struct sim *sim, float part);
/* Those layers, as the buffer has them, for free(). */
uint32_t *paint_afresh(const struct sim *sim, unsigned layers);
