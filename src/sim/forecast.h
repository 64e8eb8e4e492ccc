/* Where snow will lie on the hard surfaces after a long time, from how fast it arrives on each. */
#pragma once

#include "sim/world.h"

struct forecast;

/* For a pile that has no snow yet, and the age to forecast. */
struct forecast *forecast_create(const struct world *world);
void forecast_destroy(struct forecast *forecast);

/* In each tick, so many grains come to rest at a cell, in a wind of that speed. */
void forecast_add(struct forecast *forecast, struct place place, float wind, float grains);
/* Puts the snow on the pile. */
void forecast_lay(struct forecast *forecast);

/* The ticks of snowfall that are left of so many, if that share melts in each. */
double forecast_unmelted(float melt, double ticks);
