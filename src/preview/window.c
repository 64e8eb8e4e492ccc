#include "preview/window.h"

#include <SDL.h>
#include <stdlib.h>

#include "preview/caption.h"

enum {
	LEAST_SIDE = 160,
	TEXT_SIZE = 14, /* in the desktop's units, which may be several pixels each */
	ERROR_PAPER = 0x9b1c24,
	WARNING_PAPER = 0x7a5200,
	HINT_PAPER = 0x10141f,
};

struct window {
	SDL_Window *sdl;
	SDL_Renderer *renderer;
	/* A locked texture does not keep its pixels, and the player paints only what has changed.
	 */
	struct frame frame;
	SDL_Texture *picture;
	struct caption notice, hint;
};

static void fit_desktop(int display, int *width, int *height)
{
	SDL_Rect room;
	if (SDL_GetDisplayUsableBounds(display, &room) != 0)
		return;
	const double share = 0.92; /* leaves room for a title bar */
	double scale = share * SDL_min((double)room.w / *width, (double)room.h / *height);
	if (scale < 1) {
		*width = (int)(*width * scale);
		*height = (int)(*height * scale);
	}
}

static bool open_window(struct window *window, const char *title, int width, int height)
{
	/* Left to choose, SDL would settle for a window that nobody can see. */
	SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland");
	SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
	SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
	/* The user comes from a text editor to click on a point. */
	SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
	if (SDL_Init(SDL_INIT_VIDEO) != 0)
		return false;
	fit_desktop(0, &width, &height);
	window->sdl =
		SDL_CreateWindow(title, SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, width,
				 height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
	if (!window->sdl)
		return false;
	SDL_SetWindowMinimumSize(window->sdl, LEAST_SIDE, LEAST_SIDE);
	window->renderer = SDL_CreateRenderer(window->sdl, -1, SDL_RENDERER_PRESENTVSYNC);
	return window->renderer;
}

struct window *window_create(const char *title, int width, int height, struct problem *problem)
{
	struct window *window = calloc(1, sizeof(*window));
	if (window && open_window(window, title, width, height))
		return window;
	problem_set(problem,
		    "cannot open a window (%s); without a desktop, \"snowpane render\" draws a "
		    "scene to a picture",
		    window ? SDL_GetError() : "out of memory");
	window_destroy(window);
	return NULL;
}

void window_forget(struct window *window)
{
	if (window->picture)
		SDL_DestroyTexture(window->picture);
	free(window->frame.planes[0].surface.pixels);
	window->picture = NULL;
	window->frame = (struct frame){ 0 };
}

void window_destroy(struct window *window)
{
	if (!window)
		return;
	window_forget(window);
	caption_finish(&window->notice);
	caption_finish(&window->hint);
	if (window->renderer)
		SDL_DestroyRenderer(window->renderer);
	if (window->sdl)
		SDL_DestroyWindow(window->sdl);
	SDL_Quit();
	free(window);
}

struct view window_view(const struct window *window)
{
	struct view view = { 0 };
	SDL_GetRendererOutputSize(window->renderer, &view.width, &view.height);
	return view;
}

void window_turn(struct window *window)
{
	int width, height;
	SDL_GetWindowSize(window->sdl, &height, &width);
	fit_desktop(SDL_GetWindowDisplayIndex(window->sdl), &width, &height);
	SDL_RestoreWindow(window->sdl);
	SDL_SetWindowSize(window->sdl, width, height);
}

struct point window_to_view(const struct window *window, struct view view, int x, int y)
{
	int width, height;
	SDL_GetWindowSize(window->sdl, &width, &height);
	return (struct point){ (float)x * view.width / width, (float)y * view.height / height };
}

static bool make_picture(struct window *window, struct view view)
{
	struct surface surface = {
		.pixels = calloc((size_t)view.width * view.height, sizeof(uint32_t)),
		.pitch = view.width * sizeof(uint32_t),
		.width = view.width,
		.height = view.height,
		.format = PIXEL_ARGB8888,
	};
	window->frame = (struct frame){ .fresh = true, .plane_count = 1 };
	window->frame.planes[0].surface = surface;
	window->picture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_XRGB8888,
					    SDL_TEXTUREACCESS_STREAMING, view.width, view.height);
	return surface.pixels && window->picture;
}

static void draw_words(struct window *window, const struct window_words *words)
{
	struct view view = window_view(window);
	struct caption_style style = {
		.width = view.width,
		.most_height = view.height / 2,
		.text_size = (int)window_to_view(window, view, TEXT_SIZE, 0).x,
		.paper = words->is_error ? ERROR_PAPER : WARNING_PAPER,
	};
	caption_set(&window->notice, window->renderer, words->notice, &style);
	caption_draw(&window->notice, window->renderer, 0);
	style.paper = HINT_PAPER;
	caption_set(&window->hint, window->renderer, words->hint, &style);
	caption_draw(&window->hint, window->renderer, view.height - window->hint.height);
}

bool window_draw(struct window *window, struct player *player, const struct window_words *words,
		 struct problem *problem)
{
	if (!window->picture && !make_picture(window, player_view(player)))
		return problem_set(problem, "no memory for a window of this size");
	const struct surface *surface = &window->frame.planes[0].surface;
	player_paint(player, &window->frame);
	window->frame.fresh = false;
	SDL_UpdateTexture(window->picture, NULL, surface->pixels, (int)surface->pitch);
	SDL_RenderCopy(window->renderer, window->picture, NULL, NULL);
	draw_words(window, words);
	SDL_RenderPresent(window->renderer);
	return true;
}
