/*
 * An invented place, as triangles. Lengths are metres, y is up, and colours are linear.
 * Several numbers may be drawn in one expression, so a seed's picture depends on the compiler.
 */
#pragma once

#include <stdbool.h>

#include "base/random.h"
#include "base/util.h"
#include "photo/kinds.h"

#define PI 3.14159265F

typedef float vec __attribute__((vector_size(16)));
#define V(x, y, z) ((vec){ x, y, z, 0 })

enum pattern {
	PLAIN,
	BRICKS,
	BOARDS,
	STRIPES,
	STONES,
	POSTER,
	LETTERS,
	LEAVES,
	PATCHES,
	MOSS,
	SCRAWL,
	WAVES,
	TILES,
	TIMBERS,
	FURROWS,
	PLOTS
};

struct paint {
	enum guess_kind kind;
	enum pattern pattern;
	vec colour, other;
	float wide, tall; /* of the pattern */
	float grime;      /* 0 to 1 */
	float gloss;      /* the share of light that it mirrors, seen head on */
	float glow;
	float base; /* the height at which the pattern begins */
	bool lamp;  /* the glass of a street lamp */
};

struct facet {
	vec normals[3]; /* the first is 0 if it is flat */
	int paint;
};

/* Where shapes are put: x runs along a front, and z out of it. */
struct pen {
	vec origin;
	float turn;
};

struct camera {
	vec eye, ahead, right, up;
	float spread; /* half the picture's width, a metre ahead */
};

struct world {
	struct camera camera;
	struct pen pen;
	struct rng rng;
	vec *corners; /* three a facet */
	struct facet *facets;
	struct paint *paints;
	int facet_count, paint_count;
	float focus; /* how far off things are sharp; 0 if all are */
	bool indoors;
};

extern struct world world;

void world_begin(uint64_t seed);
int paint_add(struct paint paint);
int paint_plain(enum guess_kind kind, vec colour);

/* Moves the pen within its own frame, and returns the one to go back to. */
struct pen pen_move(vec to, float turn);
/* From the camera to a ball, or infinity if that is well out of view. */
float distance_seen(vec middle, float radius);

void triangle(int paint, vec a, vec b, vec c);
void quad(int paint, vec a, vec b, vec c, vec d);
void box(int paint, vec from, vec to);
/* Upright and facing along z, or level. */
void panel(int paint, float left, float bottom, float right, float top, float z);
void carpet(int paint, float left, float back, float right, float front, float y);
void tube(int paint, vec from, vec to, float first_radius, float last_radius);
void ball(int paint, vec middle, vec radii);
/* A smooth sheet through `rows` rows of `columns` points. `paints` has one for each point. */
void sheet(const vec *points, const int *paints, int rows, int columns);

void aim(vec eye, float turn, float tilt);
void invent_room(void);
void invent_close_up(void);
void invent_country(void);
void invent_landmark(void);
void invent_rooftops(void);
void invent_cottages(void);
void invent_yard(void);
void invent_shore(void);
/* Stands people so close to the camera that the picture is of them. */
void pose_people(void);
void invent_place(uint64_t seed);
/* Unless the camera would be in it. */
void put(void (*build)(void), float x, float z, float turn, float room);

/* These give new paints. */
int asphalt(void);
int paving(void);
int turf(void);
int field(void);
int sand(void);
int bare_rock(void);
int water(void);
int mountainside(void);
/* Returns a high place near the middle of the view. */
vec raise_hills(float nearest, float tall, int paint);
void build_crag(int paint, vec middle, float size);
/* Long grass or flowers, before a camera that looks along x. */
void grow_meadow(void);
/* The look that the buildings of one street share. */
struct district {
	float storeys, pitched, shops, wooden, pale;
	float white; /* smooth and blank, and so easily taken for sky */
	float towers, gaudy;
	float blank; /* the least share of bays that have no window */
};
struct district choose_district(void);
int masonry(const struct district *district);
void build_monument(const struct district *district, float width, float depth);
void build_house(const struct district *district, float width, float depth);
struct opening_style {
	float width, height, sill, recess, bar;
	int across, down; /* panes */
	int frame, trim, shutter, rail;
	bool arched, silled, headed, shuttered, balconied;
	vec glass;
	float gloss;
};
struct opening_style choose_openings(float storey, int trim);
void build_bay(const struct opening_style *style, int wall, float width, float height, bool fine);
void build_door(int wall, int trim, float width, float height);
void build_shop(int wall, float width, float height);
void build_railing(int paint, vec from, vec to, float height);
void build_fence(float length);
void build_car(void);
void build_person(void);
void build_table(void);
void build_thing(void);
void build_post(void);
void build_cycles(void);
void build_wall_lamp(void);
void clutter_wall(const struct paint *wall, float width, float height);
int metal(void);
/* A panel of so many lines of words, in a colour that stands out from `ground`. */
void inscribe(enum guess_kind kind, vec ground, int lines, vec from, vec to);
/* A board, with words within a margin on both its sides. */
void build_sign(enum guess_kind kind, vec from, vec to);
/* The share of ink round a place in a line of made-up words. Lengths are in its heights. */
float ink_at(uint32_t line, float along, float up, float blur);
void grow_tree(float height);
void grow_great_tree(void);
void grow_shrub(void);
void grow_bush(vec middle, vec radii);
void choose_season(void);

static inline float any(float least, float most)
{
	return rng_range(&world.rng, least, most);
}

/* Each doubling is as likely. */
static inline float any_size(float least, float most)
{
	return least * powf(most / least, any(0, 1));
}

static inline int any_of(int count)
{
	return rng_below(&world.rng, count);
}

static inline bool odds(float chance)
{
	return any(0, 1) < chance;
}

static inline vec any_way(void)
{
	return V(any(-1, 1), any(-1, 1), any(-1, 1));
}

static inline vec grey(float light)
{
	return V(light, light, light);
}

static inline vec mix(vec from, vec to, float share)
{
	return from + (to - from) * share;
}

static inline vec tinted(vec colour, float by)
{
	return colour * (1 + any_way() * by);
}

static inline float dot(vec a, vec b)
{
	vec product = a * b;
	return product[0] + product[1] + product[2];
}

static inline vec cross(vec a, vec b)
{
	return V(a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]);
}

static inline vec unit(vec way)
{
	return way * (1 / sqrtf(dot(way, way) + 1e-20F));
}

/* Of things that people paint: often black, white or grey, and else of any hue. */
vec any_colour(void);
