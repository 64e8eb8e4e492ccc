/* A band of text across the preview window. */
#pragma once

#include <SDL.h>
#include <stdint.h>

/* Starts zeroed. */
struct caption {
	SDL_Texture *texture; /* NULL while there is no text */
	int width, height;
	char *text;
};

struct caption_style {
	int width, most_height, text_size; /* in pixels */
	uint32_t paper;                    /* 0xRRGGBB */
};

/* Lays the text out, unless it and the width are as they were. Any bytes will do. */
void caption_set(struct caption *caption, SDL_Renderer *renderer, const char *text,
		 const struct caption_style *style);
void caption_draw(const struct caption *caption, SDL_Renderer *renderer, int top);
void caption_finish(struct caption *caption);
