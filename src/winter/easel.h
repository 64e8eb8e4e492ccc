/*
 * A winter picture in the making. All that varies slowly is worked out first, as washes. The
 * pixels are then painted from those and from the photo's own detail.
 *
 * Colours are sRGB from 0 to 1, in which light multiplies nearly as it does in linear terms.
 * Pixels count from the corner of the photo's area.
 */
#pragma once

#include <glib.h>

#include "base/simd.h"
#include "photo/map.h"
#include "stage/stage.h"
#include "winter/picture.h"
#include "winter/wash.h"

/* The light of one time of day. */
struct palette {
	struct rgb ambient;     /* multiplies the photo */
	struct rgb gloom;       /* what black becomes */
	struct rgb lit, shaded; /* snow */
	struct rgb zenith, middle, horizon, cloud;
	struct rgb afterglow; /* low in the sky, and on the snow of a landscape */
	float lamps;          /* how strongly windows and lamps shine */
};

/* In such an order that each pass over the pixels needs a stretch of them. */
enum wash_name {
	UNHIDDEN, /* 0 where scenery will cover it, so that it need not be painted */
	RED,      /* of the photo */
	GREEN,
	BLUE,
	LUMA,
	FOLIAGE, /* its share, as for the other surfaces */
	GROUND,

	SKY,
	SKY_REACH, /* where it may be found */
	SKY_EDGE,  /* where it may have stained its neighbours */
	FRONT,     /* three, for the colour of what stands before the sky */

	OLD_SKY = FRONT + 3,
	SKY_CORE = OLD_SKY + 3, /* where it is certain */
	SKY_NEAR,               /* how far what has its colour is lit as it is */
	SKY_RANGE,              /* the furthest from its colour that this goes */
	SKY_OPEN,               /* where it can be nothing else, so that its clouds may go */
	NEW_SKY,
	ROOF = NEW_SKY + 3,
	CLEAR,
	SOLID, /* surely no sky */
	STRAY, /* people and things that stand in the street */
	CAR,
	CREST,     /* the top edge of something, roughly */
	DOUBT,     /* how far what lies under a blanket may be no ground, and so must show */
	SLUSH,     /* a broken cover on what may well face upwards */
	SUN_SLOPE, /* the old light at a pixel is its luma times the slope, plus the base */
	SUN_BASE,
	LIE_SLOPE, /* likewise, its share of blanket */
	LIE_BASE,
	BANK, /* 0.5 along the top of a bank of snow in the foreground, and more within it */
	HEAP, /* likewise, for snow that is deep enough to hide what it lies on */
	DAYLIGHT,
	DIMNESS, /* the share of that which walls lose */
	WARMTH,
	TOWNLIGHT, /* the least of that on frosted leaves */
	NAMED,     /* on the board round a name */
	INTERIOR,  /* lamplight within shops and doorways */
	HAZE,
	NEARBY,    /* the luma close by */
	MEAN,      /* the luma over a bough's width */
	DEVIATION, /* from that */
	RELIEF,    /* of the blanket: 0 in shade, 1 in the light */
	SMOTHER,   /* how far the blanket hides the fine detail under it */
	PATCHY,    /* noise, from -1 to 1 */
	FROST,
	BEHIND,  /* what is this pale is a wall behind the leaves */
	BACKLIT, /* how far leaves are only seen as shapes against the sky */
	FLOOR,   /* the luma without the bright, level bands */
	SHELF,   /* how far it is on such a band */
	RIME,    /* how far the photo's small edges gather snow */

	BUILT,   /* walls and their windows */
	NO_WALL, /* people, cars, things, glass and sure roofs */
	SHOP,
	GLASS,
	CLUTTER,
	WASHES,
};

/* Whether it holds what the map shows, other than sky, foliage and ground. */
static inline bool is_mapped(int name)
{
	return (name >= ROOF && name <= SLUSH) || name >= BUILT;
}

enum { GRAIN_SIDE = 256 };

/* What is round the photo. */
enum setting {
	SETTING_NONE,
	SETTING_WINGS, /* firs to both sides */
	SETTING_BANDS, /* sky above, or snow below, or both */
	SETTING_CABIN,
};

struct hung_bulb {
	struct point at;
	float size;
};

/* A street lamp, in pixels. */
struct lantern {
	float x, top, foot;
	float half; /* of its glass's width; 0 if there is none */
};

/* Where a fir stands, in pixels. */
struct stand {
	float x, foot;
	float height; /* 0 if there is none */
};

#define STAND_SPREAD 0.33F /* its reach, for its height */

enum { MOST_SCREENS = 2 };

struct easel {
	struct winter *winter;
	const struct photo_map *map;
	struct palette palette;
	int width, height;
	float unit;
	struct point origin, scale; /* pixel = origin + map pixel * scale */
	enum setting setting;
	struct box frame;      /* the photo is shown within it, and scenery round it */
	bool dressed;          /* as in its crop */
	bool open_above;       /* the photo has sky all along its top */
	float horizon;         /* a row of pixels */
	float black, exposure; /* the photo's darkest, and what its light is brought to */
	float frost;           /* the share of foliage to whiten */
	float wild;            /* 1 for a landscape with nothing built in it */
	bool behind_glass;     /* it is not outdoors, and so is shown as through a frosty pane */
	float evening;         /* how far it is relit: less if it is dark or indoors */
	float sunset;          /* how far the photo's own light is red */
	float lit_pixels;      /* in its lit windows */
	struct lantern lantern;
	struct stand tree;
	struct stand screens[MOST_SCREENS]; /* they hide clutter */
	int screen_count;
	GArray *trim; /* struct hung_bulb: the lights on the photo's own eaves and trees */

	int step; /* pixels from one place of a wash to the next */
	struct washes *pool;
	struct wash washes[WASHES];
	uint8_t *luma;               /* by pixel, with the sky taken out */
	float (*grain)[GRAIN_SIDE];  /* fine, repeating noise, from -1 to 1 */
	float (*drifts)[GRAIN_SIDE]; /* light and shade on level snow, seen from above */
};

/* The steps, in order. */
void lend_textures(struct easel *easel);
KERNEL_DECLARE(light_view, struct easel *easel);
void survey_photo(struct easel *easel);
float survey_wildness(const struct easel *easel);
struct wash survey_plumb_lines(struct easel *easel); /* a new one: 1 on them */
void find_sky(struct easel *easel);
KERNEL_DECLARE(unmix_sky, struct easel *easel); /* a part of that */
void plan_sky(struct easel *easel);
void plan_frost(struct easel *easel);
void thin_shelves(struct easel *easel);
void plan_blanket(struct easel *easel);
void plan_drifts(struct easel *easel);
void plan_bank(struct easel *easel);
void plan_light(struct easel *easel);
void plan_floodlights(struct easel *easel);
void settle_warmth(struct easel *easel);
struct lit_windows *choose_windows(struct easel *easel);
void plan_lamps(struct easel *easel);
void plan_props(struct easel *easel);
/* `losses` is what each would spoil by standing before a place. A shop's window counts 3. */
enum { LOSS_OF_A_NAME = 60 };
void plan_screens(struct easel *easel, struct wash losses);
/* How far those hide a pixel. */
float screened(const struct easel *easel, float x, float y);
/* Whether the first of them serves as the Christmas tree. */
bool screen_is_decked(const struct easel *easel);
void plan_lantern(struct easel *easel, struct wash losses);
void plan_street_tree(struct easel *easel, struct wash losses);
void plan_twinkles(struct easel *easel);
void plan_trim(struct easel *easel);
void light_still_life(struct easel *easel);
void light_under_lantern(struct easel *easel);
void plan_unhidden(struct easel *easel);
KERNEL_DECLARE(paint_pixels, struct easel *easel);
/* Frees them. */
void paint_windows(struct easel *easel, struct lit_windows *windows);
/* Whether another piece goes on from that end of a ledge. */
bool ledge_goes_on(const struct photo_map *map, int n, bool right);
void paint_caps(struct easel *easel);
void paint_lamps(struct easel *easel);
KERNEL_DECLARE(paint_bulbs, struct easel *easel, const GArray *bulbs);
void paint_footprints(struct easel *easel);
void paint_pane(struct easel *easel);
void paint_scenery(struct easel *easel);

static inline struct rgb rgb_of(uint32_t pixel)
{
	return (struct rgb){ (float)(int)(pixel >> 16 & 255) * (1.0F / 255),
			     (float)(int)(pixel >> 8 & 255) * (1.0F / 255),
			     (float)(int)(pixel & 255) * (1.0F / 255) };
}

/* With no alpha. `dither` is from 0 to 1. */
static inline uint32_t rgb_pixel(struct rgb colour, float dither)
{
	return (uint32_t)((int)fclamp(colour.r * 255 + dither, 0, 255) << 16 |
			  (int)fclamp(colour.g * 255 + dither, 0, 255) << 8 |
			  (int)fclamp(colour.b * 255 + dither, 0, 255));
}

static inline struct rgb rgb_mix(struct rgb from, struct rgb to, float share)
{
	return (struct rgb){ lerp(from.r, to.r, share), lerp(from.g, to.g, share),
			     lerp(from.b, to.b, share) };
}

static inline struct rgb rgb_scale(struct rgb colour, float by)
{
	return (struct rgb){ colour.r * by, colour.g * by, colour.b * by };
}

static inline float rgb_luma(struct rgb colour)
{
	return 0.3F * colour.r + 0.55F * colour.g + 0.15F * colour.b;
}

static inline float rgb_distance(struct rgb a, struct rgb b)
{
	float red = a.r - b.r, green = a.g - b.g, blue = a.b - b.b;
	return __builtin_sqrtf((red * red + green * green + blue * blue) * (1.0F / 3));
}

static inline float unit_clamp(float value)
{
	return fclamp(value, 0, 1);
}

/* Like smoothstep(), but cheap where `from` and `to` are constants. */
static inline float ramp(float from, float to, float value)
{
	float t = unit_clamp((value - from) * (1 / (to - from)));
	return t * t * (3 - 2 * t);
}

/* Snow with a `tone` from 0 in shade to 1 in the light, and lamplight on it. */
static inline struct rgb snow_colour(const struct palette *palette, float tone, float warmth)
{
	struct rgb cold = rgb_mix(palette->shaded, palette->lit, tone);
	struct rgb lamp = rgb_scale((struct rgb){ 1.13F, 0.92F, 0.6F }, 0.66F + 0.46F * tone);
	/* From blue to gold by way of rose, and not of grey. */
	float share = warmth * (warmth + 0.15F) / (0.5F + warmth * (warmth + 0.15F));
	return (struct rgb){ lerp(cold.r, lamp.r, share * (1.25F - 0.25F * share)),
			     lerp(cold.g, lamp.g, share),
			     lerp(cold.b, lamp.b, share * (0.68F + 0.32F * share)) };
}

/* The alpha of a bare pixel, from 0 for where snow shows first to 1 for where it shows last. */
static inline uint32_t onset_bits(float onset)
{
	return (uint32_t)(int)(unit_clamp(onset) * BLANKET_LAST_ONSET) << 24;
}

/* Three washes in a row, as a colour. */
static inline struct rgb easel_colour(const struct easel *easel, enum wash_name first, int at)
{
	const struct wash *washes = easel->washes + first;
	return (struct rgb){ washes[0].values[at], washes[1].values[at], washes[2].values[at] };
}

/* Off the easel, that of the nearest pixel. */
static inline float easel_luma(const struct easel *easel, int x, int y)
{
	return easel->luma[(size_t)iclamp(y, 0, easel->height - 1) * easel->width +
			   iclamp(x, 0, easel->width - 1)] *
	       (1.0F / 255);
}

/* The pixels of a box that are on the easel. */
static inline struct rect easel_area(const struct easel *easel, float left, float top, float right,
				     float bottom)
{
	int x = (int)fclamp(left, 0, easel->width), y = (int)fclamp(top, 0, easel->height);
	return (struct rect){ x, y, (int)fclamp(right + 1, x, easel->width) - x,
			      (int)fclamp(bottom + 1, y, easel->height) - y };
}

/* 1 on an upright stroke, such as letters and twigs have. */
static inline float easel_stroke(const struct easel *easel, float x, float y)
{
	return ramp(0.04F, 0.2F,
		    __builtin_fabsf(easel_luma(easel, (int)x + easel->step, (int)y) -
				    easel_luma(easel, (int)x - easel->step, (int)y)));
}

/* Paints over a pixel, with its snow and without. */
static inline void easel_glaze(struct easel *easel, int x, int y, struct rgb colour, float cover)
{
	size_t at = (size_t)y * easel->width + x;
	uint32_t *pair[] = { easel->winter->bare.pixels + at, easel->winter->snowy.pixels + at };
	for (int i = 0; i < 2; i++)
		*pair[i] = (*pair[i] & 0xff000000) |
			   rgb_pixel(rgb_mix(rgb_of(*pair[i]), colour, cover), 0.5F);
}

/* Where a pixel lies among the places of a wash, across or down. */
static inline float easel_place(const struct easel *easel, float pixel)
{
	return (pixel + 0.5F) / easel->step - 0.5F;
}

/* A wash at a pixel. */
static inline float easel_at(const struct easel *easel, enum wash_name name, float x, float y)
{
	return wash_between(easel->washes[name], easel_place(easel, x), easel_place(easel, y));
}

/* About 1 or more where there is level snow to stand on. */
static inline float easel_snow_at(const struct easel *easel, float x, float y)
{
	return easel_at(easel, GROUND, x, y) + easel_at(easel, BANK, x, y) +
	       easel_at(easel, HEAP, x, y);
}

static inline struct rgb easel_colour_at(const struct easel *easel, enum wash_name first, float x,
					 float y)
{
	float u = easel_place(easel, x), v = easel_place(easel, y);
	struct wash wash = easel->washes[first];
	float channels[3];
	/* They have one size, so the compiler works the place out once. */
	for (int c = 0; c < 3; c++) {
		wash.values = easel->washes[first + c].values;
		channels[c] = wash_between(wash, u, v);
	}
	return (struct rgb){ channels[0], channels[1], channels[2] };
}

/* How far a pixel is from the nearer side of the frame, and from its top or bottom. Less than 0 is
 * outside. */
static inline struct point easel_inside(const struct easel *easel, float x, float y)
{
	struct box frame = easel->frame;
	return (struct point){ frame.width / 2 - __builtin_fabsf(x - frame.x - frame.width / 2),
			       frame.height / 2 - __builtin_fabsf(y - frame.y - frame.height / 2) };
}

/* From 0 for a wide or square screen, to 1 for one on its end. */
static inline float easel_tallness(const struct easel *easel)
{
	return ramp(1, 1.7F, easel->height / (REFERENCE_SIDE * easel->unit));
}

static inline struct point easel_from_map(const struct easel *easel, float x, float y)
{
	return (struct point){ easel->origin.x + x * easel->scale.x,
			       easel->origin.y + y * easel->scale.y };
}
