/* What a small network makes of each pixel. It was taught with invented places: see tools/teach. */
#pragma once

#include <stdbool.h>

/* In the order of its outputs. */
enum guess_kind {
	GUESS_WALL,
	GUESS_SKY,
	GUESS_PLANT, /* or hills and rocks */
	GUESS_GROUND,
	GUESS_ROOF, /* or an awning */
	GUESS_WINDOW,
	GUESS_SHOP, /* its window */
	GUESS_CAR,
	GUESS_PERSON,
	GUESS_THING,
	GUESS_INDOORS, /* all of a room, a portrait or a still life */
	GUESS_KINDS,
};

static inline bool guess_is_before_walls(enum guess_kind kind)
{
	return kind == GUESS_CAR || kind == GUESS_PERSON || kind == GUESS_THING;
}

struct look;

/* Planes of the look, from 0 to 1. */
struct guess {
	float *kinds[GUESS_INDOORS]; /* if it is out of doors; they add up to 1 */
	float *faces_up;
	float *capped; /* the snow on something would be seen there */
	float indoors; /* for the whole photo */
};

void guess_init(struct guess *guess, const struct look *look);
void guess_finish(struct guess *guess);
