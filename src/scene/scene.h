/*
 * A scene file, read and checked, with every default filled in. Nothing here depends on the
 * screen but the choice of the `portrait` keys. docs/snowpane-scene.5.scd describes each key.
 *
 * Coordinates are in the canvas's units, or fractions of the screen when there is no canvas.
 * Every other length is in "reference pixels": those of a screen whose short side is 1080.
 * Colours are 0xAARRGGBB, not premultiplied. Strings are valid UTF-8. Paths are ready to open.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/bounds.h"
#include "base/problem.h"
#include "base/view.h"
#include "conf/date.h"

enum fit { FIT_CONTAIN, FIT_COVER, FIT_STRETCH };
enum zone_kind { ZONE_HARD, ZONE_SOFT, ZONE_NONE };
enum align { ALIGN_CENTRE, ALIGN_LEFT, ALIGN_RIGHT };

/* Named after the key that makes it. */
enum object_kind {
	OBJECT_LINE,
	OBJECT_POLYGON,
	OBJECT_RECT,
	OBJECT_TEXT,
	OBJECT_PICTURE,
	OBJECT_MASK,
	OBJECT_STARS,
	OBJECT_MOON,
	OBJECT_LIGHTS,
	OBJECT_SMOKE,
	OBJECT_CROSSING,
};

struct box {
	float x, y, width, height;
};

struct colours {
	int count;
	uint32_t values[MAX_COLOURS];
};

struct scene_file {
	char *path; /* NULL if none */
	struct origin origin;
};

/* `countdown = { to = "25 December"; one = "..."; today = "..."; after = "..."; }` */
struct countdown {
	bool set;
	struct date to;
	char *one, *today, *after; /* each replaces the text on its days; NULL if not given */
};

struct object {
	enum object_kind kind;
	struct origin origin;

	/* line, polygon, lights: the points. moon (its centre), smoke (its source): one. */
	struct point *points;
	int point_count;
	/* rect; else `box`. Where that is optional, the whole canvas (crossing: near the top). */
	struct box box;
	bool has_box;

	/* The six shapes, line to mask. */
	struct colours fill; /* top to bottom; none leaves it invisible, or a picture as it is */
	enum zone_kind snow;
	float chance; /* soft: above 0, at most 1; default 0.05 */
	float depth;  /* 0 to 500, soft to 80; negative if not given, for the stage to suit to the
			 shape */
	float cover;  /* soft: the share of it that snow may cover, 0 to 1; default 0.45 */
	uint32_t shadow; /* a soft drop shadow; 0 for none */
	uint32_t glow;   /* the shape flickers with firelight of this colour; 0 for none */
	float halo;      /* how far that light reaches, 0 to 300; default 40 */
	float radius;    /* rect: of its corners; default 0 */

	/* text */
	char *text;
	char *font; /* a pango description without a size; NULL for the default */
	enum align align;
	struct countdown countdown;

	/* picture, mask, crossing */
	struct scene_file file;
	char *element;  /* id or Inkscape label in an SVG; NULL for the whole picture */
	enum fit fit;   /* into the box; default contain, or the scene's `fit` without a box */
	uint32_t paint; /* mask: the colour that marks the zone; 0 if not given */

	uint32_t transparent; /* picture: the colour to take out of it; 0 if not given */

	/* stars (how many) */
	int count;
	/* moon (diameter, default 120), lights (a bulb, 14), smoke (width at the source, 24),
	 * stars (the brightest, 5); 1 to 1000 */
	float size;
	/* `colours` for lights (default: warm red, gold, green, blue); `fill`, one colour, for
	 * moon, stars and smoke. Never empty. */
	struct colours colours;
	float phase;   /* moon: 1 full (default), 0.5 half, towards 0 a thin crescent */
	float spacing; /* lights: from bulb to bulb, 10 to 1000; default 60 */
	float sag;     /* lights: how far the wire hangs between points, 0 to 500; default 0 */
	double every; /* crossing: seconds from one start to the next, 5 s to 24 h; default 3 min */
	float speed;  /* crossing: 10 to 2000 a second, negative to go left; default 160 */
};

/* For a shape: whether it is painted, and not only traced. */
static inline bool object_is_visible(const struct object *object)
{
	return object->fill.count > 0 || object->kind == OBJECT_PICTURE;
}

/* Words and logos are flat things that hang before the rest. */
static inline bool object_is_hard_cut_out(const struct object *object)
{
	return object->snow == ZONE_HARD &&
	       (object->kind == OBJECT_TEXT || object->kind == OBJECT_PICTURE);
}

struct scene_snow {
	int flakes;     /* default 2000 */
	float size[2];  /* 1 to 200; default (2.5, 34) */
	float speed[2]; /* 1 to 2000; default (45, 220) */
	float wind;     /* -1000 to 1000; default 24 */
	bool settle, ground;
	float depth; /* on the bottom edge, 0 to 500; default 44 */
	float melt;  /* share of the lying snow in an hour, 0 to 60; default 0.5 */
	/* Share of flakes that fall some way in front of things before they can land, 0 to 1;
	 * default 0.5 with hard text or pictures, else 0. */
	float passing;
	double head_start;      /* seconds, at most 24 h */
	struct colours colours; /* none means snow white, or the pictures' own */
	struct scene_file pictures[MAX_FLAKE_PICTURES];
	int picture_count;
};

struct scene {
	float canvas_width, canvas_height; /* 0 without a canvas */
	enum fit fit; /* of canvas and background; default cover with a background, else contain */
	struct colours sky; /* never empty; default ("#0b1633", "#28456e") */
	struct scene_file background;
	struct scene_snow snow;
	struct object *objects; /* without those that say `show = false` */
	int object_count;

	struct conf *conf; /* owns the file names in the origins */
};

/* With `portrait`, the keys of each `portrait` group replace those of the group that holds it.
 * The file is checked in both orientations either way. */
struct scene *scene_read(const char *path, bool portrait, struct problem *problem);
/* Likewise. Takes `conf` even on failure, and passes on a NULL one with its problem. */
struct scene *scene_from_conf(struct conf *conf, bool portrait, struct problem *problem);
void scene_destroy(struct scene *scene);

/* What a file that sets nothing would give. It owns no memory. */
void scene_defaults(struct scene *scene);
