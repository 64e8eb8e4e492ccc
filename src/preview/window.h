/* The desktop window: a player, with a band of text above it and another below. */
#pragma once

#include "base/problem.h"
#include "player/player.h"

struct window;

struct window_words {
	const char *notice; /* at the top; empty for none */
	bool is_error;
	const char *hint; /* at the bottom; empty for none */
};

/* A size that the desktop has no room for is reduced, and keeps its shape. */
struct window *window_create(const char *title, int width, int height, struct problem *problem);
void window_destroy(struct window *window);

/* Its present size in pixels. */
struct view window_view(const struct window *window);
/* From landscape to portrait, or back. */
void window_turn(struct window *window);
/* The pixel of `view`, stretched over the window, at a mouse event's position. */
struct point window_to_view(const struct window *window, struct view view, int x, int y);
/* Stretches a player that has another size than the window. */
bool window_draw(struct window *window, struct player *player, const struct window_words *words,
		 struct problem *problem);
/* Call this when the player has a new stage, or is a new one. */
void window_forget(struct window *window);
