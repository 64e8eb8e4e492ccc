/* How snow joins the pile, slides on it and melts from it. */
#pragma once

#include "sim/world.h"

enum { STEP_DOWN = 4 }; /* cells: a surface any farther below the next is beyond an edge */

/* Follows a step through every cell that it touches. If one is solid, returns true with the cell
 * where the moving thing comes to rest, which may be above the grid. */
bool settle_trace(const struct pile *pile, struct point from, struct point to, struct place *rest);
/* Grains come to rest at a cell. They join a column there, or fall on as debris. */
void settle_land(struct world *world, struct place place, int grains);
/* Grains stop in a soft cell, and lodge on a perch close by. */
void settle_catch(struct world *world, struct place place, int grains);
/* Has the columns beside a cell looked at in the next tick. */
void settle_disturb(struct pile *pile, int x, int y);
/* The grains that a column can hold at the pile's age. */
int settle_room(const struct pile *pile, struct column column);
void settle_tick(struct world *world);
