/*
 * What a photo shows, as far as snow and light need to know. Where it is unsure, it says less.
 *
 * Positions are in the map's pixels, from the top left corner of the upright photo: the middle of
 * the first pixel is (0.5, 0.5). The map covers the whole photo. Memory comes from GLib.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/util.h"
#include "photo/kinds.h"

/* A map's longer side, whatever the photo's size. A photo need be decoded no larger. */
#define PHOTO_SIDE 512

/* Upright sRGB, as premultiplied 0xAARRGGBB: cairo's ARGB32. */
struct photo_pixels {
	const uint32_t *pixels;
	int width, height;
	int stride; /* in pixels */
};

enum photo_surface {
	PHOTO_BARE,
	PHOTO_SKY,
	PHOTO_FOLIAGE,
	PHOTO_GROUND,
	PHOTO_ROOF,
	PHOTO_WINDOW,
	PHOTO_SURFACES,
};

/* A straight piece of the line that snow stands on. The pieces of a bent ledge share their ends. */
struct photo_ledge {
	float x0, y0, x1, y1; /* x0 < x1 */
	float nearness;       /* 0 in the far distance, 1 a few steps away */
	float confidence;     /* 0 to 1 */
};

static inline float ledge_y(const struct photo_ledge *ledge, float x)
{
	return lerp(ledge->y0, ledge->y1, (x - ledge->x0) / (ledge->x1 - ledge->x0));
}

enum { PHOTO_SLOT = 6 }; /* a window that is no wider shows neither frame nor bars */

struct photo_window {
	int x, y, width, height; /* around its pixels in `window_at` */
	float confidence;        /* 0 to 1; 1 only if the user marked it */
};

/* The glass of a street lamp: its middle, and its size. */
struct photo_lamp {
	float x, y, width, height;
};

enum { PHOTO_LAMPS = 12 };

/* What the eye goes to first. */
struct photo_subject {
	float x, y, width, height; /* its middle, and its size */
	float confidence;          /* 0 if nothing stands out, to 1 */
};

struct photo_map {
	int width, height;

	/* For each pixel, row by row. */
	uint8_t *surface;    /* enum photo_surface */
	uint8_t *confidence; /* in that surface, to 255. Sky is below 128 where it is mixed with
				twigs. For what is bare, it is in that being no sky */
	uint8_t *clear;      /* 255 on faces, lettering and what the user wiped: no snow here */
	uint8_t *level;      /* the odds that it faces upwards, to 255 */
	uint8_t *crest;      /* the odds that it is the top edge of something, to 255 */
	uint8_t *clutter;    /* the odds that it is near, and only got in the way, to 255 */
	uint8_t *shows;      /* enum guess_kind: the likeliest, whatever the user has marked */
	uint16_t *window_at; /* 1 + the index in `windows`, or 0 */

	/* For each column, the first row under the lowest sky; 0 if it has no sky. */
	int *skyline;
	float horizon; /* the height at which level ground would vanish; may be outside the photo */

	struct photo_ledge *ledges;
	int ledge_count;
	struct photo_window *windows;
	int window_count;
	struct photo_lamp lamps[PHOTO_LAMPS];
	int lamp_count;

	struct photo_subject subject;
	float uprights; /* the length of its long, plumb edges, in sides of a square of its area */

	bool portrait; /* it has a face */
	bool outdoors; /* if not (a room, a portrait, a product), only the user marks surfaces */
	bool unsure;   /* it is outdoors, but much of the map may be wrong */
	bool view;     /* it is not surely outdoors, but is no room, person or product either */
	bool street;   /* it is a view of one, which keeps its ledges and lamps */
	bool drawing;  /* flat colours, not a camera's picture */
	float dark;    /* 0 by day, 1 if it was taken at night */
};

/* Whether its small edges may gather snow, and lamps may light it. */
static inline bool photo_takes_lamps(const struct photo_map *map)
{
	return map->outdoors || map->street;
}

/* As low as the top of a fence, which is often no lighter or darker than what is behind it. */
static inline bool photo_is_low(const struct photo_map *map, float y)
{
	return y > map->horizon - 40;
}
