/* The kinds of thing that the network tells apart. */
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
