/*
 * A scene laid out for one screen: one block of memory without pointers, so that it can be made
 * in one process and used in another. Nothing uses it before validate.c has checked it, and
 * nothing changes it after loading, but that the player drops its tail.
 *
 * Pixels are premultiplied ARGB and already rotated into the buffer's orientation, the litter
 * aside. The weather happens upright on a grid that has 540 cells on its short side whatever the
 * resolution: its lengths are in cells and its times in ticks.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/view.h"

enum {
	TICKS_PER_SECOND = 45,
	REFERENCE_SIDE = 1080, /* the short side of the screen whose pixels scene files count in */
	GRID_SIDE = 540,
	LINE_PIXELS = 16,        /* a cache line: the unit of damage */
	TILE_SIDE = LINE_PIXELS, /* a tile is a square of the buffer, a line wide */
	SPRITE_ALIGN = 8,        /* rows of sprites are padded with zeros to a multiple of this */
	MAX_CHANCES = 256,

	DEBRIS_SIZES = 4,
	GLINT_FRAMES = 6,
	FULL_GAIN = 256,
	LITTER_OVERLAP = 8,
	SNOWLINE_OVERLAP = 16,
	VEIL_OVERRUN = 16,
	HIDEOUT_SIDE = 8, /* pixels */
	FRONT_TILE = 32,  /* pixels */
};

/* A cell of the grid is a byte. The stage sets the zones; the pile adds the rest. */
enum {
	CELL_FULL = 8, /* grains */
	/* The grains in it. In a hard cell at a surface: how many would fit above that surface. */
	CELL_GRAINS = 0x0f,
	CELL_LYING = 0x10, /* part of a column that stands on a hard cell; else grains are caught */
	CELL_SOFT = 0x20,
	CELL_HARD = 0x40,
	CELL_QUEUED = 0x80,
	CELL_SOLID = CELL_HARD | CELL_LYING,
};

/* A soft cell's perch tells how readily snow lodges there. It holds one grain for each
 * PERCH_PER_GRAIN above PERCH_BARE, and below that only shows the way to a better place. */
enum { PERCH_BARE = 128, PERCH_PER_GRAIN = 8 };

/* An array within the stage. */
struct span {
	uint32_t at; /* bytes from the stage's start */
	uint32_t count;
};

struct sprite {
	uint32_t pixels; /* bytes from the stage's start */
	int16_t x, y;    /* of its corner, from the pixel that it is drawn at */
	uint16_t width, height;
};

/* Sprites of one thing: frames, each at 2^shift x 2^shift positions within a pixel. */
struct sheet {
	uint32_t sprites; /* bytes from the stage's start; by frame, then row, then column */
	uint16_t frames;
	uint16_t shift;
};

/* Flakes that look alike. Kinds are ordered from far to near. */
struct flake_kind {
	int count;
	float radius;
	float speed[2];
	int grains; /* that one adds when it lands; 0 if it is too near the viewer to land */
	struct sheet sheet;
};

enum glow_kind { GLOW_STAR, GLOW_BULB, GLOW_FIRE, GLOW_FRAME, GLOW_AURORA };

/* When a frame of an animation shows, in milliseconds of its period. */
struct glow_turn {
	uint32_t begins, ends, period;
};

/* The varying part of a light, drawn at upright (0, 0). Its steady part is in the backdrop. */
struct glow {
	enum glow_kind kind;
	uint32_t seed;
	struct sprite sprite;
	struct glow_turn turn;
};

/* Something that moves in the air. Its kind, in sim/effects.h, gives the rest a meaning. */
struct effect {
	uint32_t kind, seed;
	int capacity;   /* the sprites that are drawn at once */
	uint32_t clear; /* unless 0, it is in front of the flakes */
	struct sheet sheet;
	struct point from, to;
	float size;
	uint32_t ticks, period; /* the period is at least 1 */
	uint32_t looks;         /* from 1 to the frames of its sheet */
	float speed[2];
	uint32_t veil; /* 0, or its place in the stage's `veils` plus 1 */
};

/* Equal lines of the backdrop are stored once, so that a sky fits in the processor's cache. The
 * nth line of a tile is line number `first`, and then `pattern[n]` pixels on. */
struct backdrop_tile {
	int32_t first;
	uint32_t pattern; /* bytes from the stage's start, to int32_t[TILE_SIDE] */
};

/* A tile where the backdrop is painted with a blanket of snow. Its lines follow
 * one another in the backdrop, and are used nowhere else. */
struct blanket_tile {
	uint16_t column, row;
	uint32_t line;
};

/* A pixel's blanket begins to show at its onset, and is whole at a fixed depth beyond that. */
enum { BLANKET_LAST_ONSET = 160, BLANKET_FULL = 255 };

/* What fallen snow, or fallen leaves, are made of. */
struct litter {
	/* An upright, repeating square, each row followed by LITTER_OVERLAP pixels of its start.
	 * Not premultiplied: alpha above or below 128 pushes the outline out or in. */
	uint32_t pixels;
	int side;                /* a power of two */
	float shadow[3];         /* the colour of its shadow, 0 to 255 */
	bool ragged;             /* of pieces large enough to shape the outline */
	float lit[3], shaded[3]; /* multiply its red, green and blue */
};

/* How far each pixel of an upright square hides fallen snow. */
struct front_tile {
	uint8_t alpha[FRONT_TILE][FRONT_TILE];
};

/* A line of the buffer, in one of its layers. */
struct shaded_line {
	uint16_t column, y;
	uint32_t pixels[LINE_PIXELS];
};

/* How a video's frames are to be shown. */
struct video_look {
	uint64_t edition;  /* changes with the file */
	struct rect place; /* upright: where all of it lies */
	uint32_t gain;     /* up to FULL_GAIN */
	uint32_t behind;   /* the colour that shows where it is transparent */
};

/* The backdrop has its first frame. Any other shows with the foreground over it. */
struct stage_video {
	struct span path; /* with its NUL; none if there is no video */
	struct video_look look;
	struct span foreground; /* struct shaded_line, row by row */
};

/* Snow that the head start has left: on a hard cell, or in a soft one. */
struct lying {
	uint16_t x, y, grains;
};

/* Begins each thing that a loader sends: a stage, the name of a file that it reads, or the struct
 * problem of a failure. */
struct stage_header {
	uint32_t magic;
	uint32_t size; /* bytes, this header included */
};

struct stage {
	struct stage_header header;
	struct view view;
	float cell;                             /* pixels */
	struct point scene_origin, scene_scale; /* upright pixel = origin + scene units * scale */
	struct rect photo; /* upright: where all of a winter photo lies; else zeroed */
	bool has_canvas;
	int64_t expiry;
	/* If it has live texts: the moment that it was made for, and the local time then;
	 * and the end of that day. */
	int64_t made, made_local, midnight;

	/* The bytes at its end that only making a simulation and its renderer needs. `cells`,
	 * `room`, `lying` and `shaded_lines` may be there, and nothing else. */
	uint64_t tail;
	uint64_t cells_digest, room_digest; /* by which stages are compared without their tails */

	/* Grids are stored column by column. Each column has a cell more, for the bottom edge. */
	int columns, rows;
	struct span cells; /* uint8_t; none if snow does not settle */
	/* uint16_t. At a hard surface: the most grains that may lie on it, those within the cell
	 * included. In a soft cell: perch, plus 256 times an index into `chances`. */
	struct span room;
	float chances[MAX_CHANCES];
	/* float, from column -1 to SNOWLINE_OVERLAP beyond the last: the row where ground that is
	 * painted as snow begins. None if there is no such ground. */
	struct span snowline;
	/* uint32_t, for each upright square, row by row: 0, or its place in `front_tiles` plus 1.
	 * None if nothing is painted in front of snow. */
	struct span front, front_tiles;

	float wind, melt, passing; /* melt: share per tick */
	float lulls;               /* the share of flakes that the deepest lull takes away */
	bool sheds;                /* laden letters and branches let their snow go */
	bool falls_on; /* a flake leaves its snow on what it meets, and goes on in front of it */
	uint32_t head_start;
	struct span lying, shaded_lines;
	struct span flake_kinds, glows, effects;
	/* struct sprite, drawn at (0, 0) of the buffer and within it. Alpha is how far the air is
	 * kept off a pixel. */
	struct span clearings;
	/* uint8_t, for each square of the buffer, row by row: how many squares away, straight or
	 * aslant, is the nearest that a clearing lets any air into. None without clearings. */
	struct span hideouts;
	struct span live_texts; /* see stage/words.h */

	struct span backdrop_tiles, backdrop_lines; /* the tiles row by row */
	/* A tile has a square of uint32_t. Red, green and blue are int8_t: half of what taking the
	 * blanket off adds to the pixel. Alpha is its onset. */
	struct span blanket_tiles, blanket_changes;
	/* Each has a uint8_t for every pixel of the buffer: how much shows there of the effects
	 * that pass behind things. VEIL_OVERRUN bytes follow the last. */
	struct span veils;
	struct sheet debris[DEBRIS_SIZES], powder;
	struct sheet glint; /* fading in */
	struct litter litter;
	struct stage_video video;

	char warnings[2048];
};

#define STAGE_MAGIC (UINT32_C(0x534e0000) + (uint32_t)sizeof(struct stage))
#define STAGE_FILE UINT32_C(0x46494c45)
#define STAGE_MAP UINT32_C(0x4d415031)
#define STAGE_FAILURE UINT32_C(0x4641494c)

static inline const void *stage_at(const struct stage *stage, uint32_t offset)
{
	return (const char *)stage + offset;
}

static inline bool stage_settles(const struct stage *stage)
{
	return stage->cells.count > 0;
}

static inline const char *stage_video_path(const struct stage *stage)
{
	return stage->video.path.count ? stage_at(stage, stage->video.path.at) : NULL;
}

static inline int tiles_across(struct view view)
{
	return divide_up(view.width, TILE_SIDE);
}

static inline int tile_count(struct view view)
{
	return tiles_across(view) * divide_up(view.height, TILE_SIDE);
}

static inline struct rect blanket_tile_area(struct view view, struct blanket_tile tile)
{
	return rect_intersect((struct rect){ tile.column * TILE_SIDE, tile.row * TILE_SIDE,
					     TILE_SIDE, TILE_SIDE },
			      (struct rect){ 0, 0, view.width, view.height });
}

static inline int sprite_stride(int width)
{
	return (width + SPRITE_ALIGN - 1) & -SPRITE_ALIGN;
}

static inline struct rect sprite_area(struct sprite sprite)
{
	return (struct rect){ sprite.x, sprite.y, sprite.width, sprite.height };
}

/* The side of a cell, in pixels. */
static inline float grid_cell(struct view view)
{
	return (float)imin(view.width, view.height) / GRID_SIDE;
}

/* The cells that cover so many pixels. */
static inline int grid_length(struct view view, int pixels)
{
	return divide_up(pixels * GRID_SIDE, imin(view.width, view.height));
}

static inline int hideout_columns(struct view view)
{
	return divide_up(view.width, HIDEOUT_SIDE);
}

static inline int hideout_count(struct view view)
{
	return hideout_columns(view) * divide_up(view.height, HIDEOUT_SIDE);
}

static inline int front_tiles_across(struct view view)
{
	return divide_up(view_upright_width(view), FRONT_TILE);
}

static inline int front_tile_count(struct view view)
{
	return front_tiles_across(view) * divide_up(view_upright_height(view), FRONT_TILE);
}

static inline float cells_of(float reference_pixels)
{
	return reference_pixels * GRID_SIDE / REFERENCE_SIDE;
}

static inline float stage_pixels(const struct stage *stage, float reference_pixels)
{
	return cells_of(reference_pixels) * stage->cell;
}

/* Memory for a stage of `size` bytes, for stage_destroy() to free. Only its header is set. */
struct stage *stage_allocate(uint32_t size);
/* Moves what pack_finish() gave into such memory, and frees it. NULL if either is lacking. */
struct stage *stage_adopt(struct stage *packed);
struct point stage_from_scene(const struct stage *stage, struct point scene);

/* Frees it. The spans that led there keep their counts, and are not to be followed. */
void stage_drop_tail(struct stage *stage);
void stage_destroy(struct stage *stage);
/* Whether they differ in nothing but when they were made and expire. Neither may have its tail. */
bool stage_looks_alike(const struct stage *a, const struct stage *b);
/* Lines for the log, such as a missing font; empty if there are none. */
const char *stage_warnings(const struct stage *stage);
/* When a countdown in it goes out of date, so that it should be loaded again; 0 for never.
 * It is also out of date if the clock is set back to another day. */
time_t stage_expiry(const struct stage *stage);
/* The scene's coordinates of an upright pixel: fractions of the screen, unless it has a canvas. */
struct point stage_to_scene(const struct stage *stage, struct point upright);
bool stage_has_canvas(const struct stage *stage);
