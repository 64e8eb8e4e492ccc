/* snowpane-preview PATH WIDTH HEIGHT SECONDS_AHEAD CONFIG SCREEN, which `snowpane preview` becomes.
 * The last two may be empty. */
#include <SDL.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/log.h"
#include "preview/rehearsal.h"
#include "preview/window.h"

#define FRAME_TIME (NS_PER_S / 60)

struct preview {
	struct window *window;
	struct rehearsal rehearsal;
	bool zones, fast, hint_hidden, quit;
	char clicked[64];
};

static void press_key(struct preview *preview, SDL_Keycode key)
{
	switch (key) {
	case SDLK_z:
		preview->zones = !preview->zones;
		break;
	case SDLK_f:
		preview->fast = !preview->fast;
		break;
	case SDLK_c:
		player_clear(preview->rehearsal.player);
		break;
	case SDLK_p:
		window_turn(preview->window);
		break;
	case SDLK_h:
		preview->hint_hidden = !preview->hint_hidden;
		break;
	case SDLK_q:
	case SDLK_ESCAPE:
		preview->quit = true;
		break;
	default:
		break;
	}
}

static struct point pixel_at(const struct preview *preview, int x, int y)
{
	return window_to_view(preview->window, player_view(preview->rehearsal.player), x, y);
}

/* In the form that a scene file takes, and as finely as a click can tell. */
static void print_point(struct preview *preview, struct point pixel)
{
	const struct stage *stage = player_stage(preview->rehearsal.player);
	struct point point = stage_to_scene(stage, pixel);
	float units_per_pixel = stage_to_scene(stage, (struct point){ pixel.x + 1, 0 }).x - point.x;
	int decimals = 3;
	if (stage_has_canvas(stage))
		decimals = iclamp((int)ceil(-log10(2 * units_per_pixel)), 0, 6);
	snprintf(preview->clicked, sizeof(preview->clicked), "(%.*f, %.*f)", decimals, point.x,
		 decimals, point.y);
	puts(preview->clicked);
	fflush(stdout);
}

static void brush(struct preview *preview, const SDL_MouseMotionEvent *motion)
{
	player_touch(preview->rehearsal.player,
		     pixel_at(preview, motion->x - motion->xrel, motion->y - motion->yrel),
		     pixel_at(preview, motion->x, motion->y), true);
}

static void handle_events(struct preview *preview)
{
	for (SDL_Event event; SDL_PollEvent(&event);) {
		if (event.type == SDL_QUIT)
			preview->quit = true;
		else if (event.type == SDL_KEYDOWN && !event.key.repeat)
			press_key(preview, event.key.keysym.sym);
		else if (event.type == SDL_MOUSEBUTTONDOWN &&
			 event.button.button == SDL_BUTTON_LEFT)
			print_point(preview, pixel_at(preview, event.button.x, event.button.y));
		else if (event.type == SDL_MOUSEMOTION && event.motion.state & SDL_BUTTON_RMASK)
			brush(preview, &event.motion);
	}
}

static bool draw(struct preview *preview, struct problem *problem)
{
	const struct rehearsal *rehearsal = &preview->rehearsal;
	long minutes = (long)(player_ticks(rehearsal->player) / TICKS_PER_SECOND / 60);
	char hint[256];
	/* The spaces within each part are no-break spaces. */
	snprintf(hint, sizeof(hint),
		 "Z\u00a0zones    F\u00a0%s    C\u00a0clear    P\u00a0portrait/landscape    "
		 "H\u00a0hide    Q\u00a0quit    Right\u2011drag\u00a0brushes    "
		 "%ld\u00a0h\u00a0%02ld\u00a0min    %s",
		 preview->fast ? "normal\u00a0speed" : "fast\u2011forward", minutes / 60,
		 minutes % 60,
		 *preview->clicked ? preview->clicked : "Click\u00a0for\u00a0a\u00a0point");
	struct window_words words = { rehearsal->notice.text, rehearsal->failed,
				      preview->hint_hidden ? "" : hint };
	return window_draw(preview->window, rehearsal->player, &words, problem);
}

static bool run(struct preview *preview, struct problem *problem)
{
	while (!preview->quit) {
		int64_t start = clock_ns(CLOCK_MONOTONIC);
		handle_events(preview);
		if (rehearsal_update(&preview->rehearsal, window_view(preview->window),
				     preview->zones))
			window_forget(preview->window);
		player_advance(preview->rehearsal.player, start);
		player_set_clock(preview->rehearsal.player,
				 clock_ns(CLOCK_REALTIME) / NS_PER_S + preview->rehearsal.ahead);
		videos_feed(&preview->rehearsal.videos, preview->rehearsal.player, start, 0);
		if (preview->fast) {
			int64_t until = clock_ns(CLOCK_MONOTONIC) + 2 * FRAME_TIME;
			while (clock_ns(CLOCK_MONOTONIC) < until)
				player_skip(preview->rehearsal.player, TICKS_PER_SECOND);
		}
		if (!draw(preview, problem))
			return false;
		/* For desktops that do not wait for the screen, and windows that are hidden. */
		int64_t spare = start + FRAME_TIME - clock_ns(CLOCK_MONOTONIC);
		if (spare > NS_PER_MS)
			SDL_Delay(spare / NS_PER_MS);
	}
	return true;
}

int main(int argc, char **argv)
{
	if (argc != 7) {
		log_error("This is a part of snowpane: run \"snowpane preview SCENE\".");
		return EXIT_FAILURE;
	}
	struct problem problem;
	struct preview preview = { 0 };
	struct proof_options source = { argv[1], *argv[5] ? argv[5] : NULL,
					*argv[6] ? argv[6] : NULL };
	char title[512];
	snprintf(title, sizeof(title), "%s - snowpane", argv[1]);
	preview.window = window_create(title, atoi(argv[2]), atoi(argv[3]), &problem);
	bool ok = preview.window &&
		  rehearsal_init(&preview.rehearsal, source, (time_t)strtoll(argv[4], NULL, 10),
				 window_view(preview.window), &problem) &&
		  run(&preview, &problem);
	if (!ok)
		log_error("snowpane: %s", problem.text);
	rehearsal_finish(&preview.rehearsal);
	window_destroy(preview.window);
	return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
