/* The shipped scenes that follow the year, which the name SEASONS stands for. */
#pragma once

#include "conf/date.h"

#define SEASONS "seasons"

enum { MAX_SEASONS = 16 };
enum hemisphere { HEMISPHERE_OF_ZONE, HEMISPHERE_NORTH, HEMISPHERE_SOUTH };

/* Counting from 0; NULL after the last. */
const char *season_scene(int season);
int season_on(struct date date, enum hemisphere hemisphere);
/* Reads the list of time zones, once for each zone that the machine is put in. */
bool hemisphere_is_south(enum hemisphere hemisphere);
