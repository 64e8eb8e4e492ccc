/* What is painted in front of snow that belongs to something earlier, and so hides it. */
#pragma once

#include "loader/mask.h"
#include "pack/pack.h"

struct front;

struct front *front_create(const struct stage *stage);
void front_destroy(struct front *front);

/* Something is painted on these pixels, with an opacity of 0 to 255. */
void front_paint(struct front *front, struct mask pixels, int opacity);
/* No snow shows on these pixels, not even that of later objects or the ground. */
void front_keep_clear(struct front *front, struct mask pixels);
/* These cells get snow, in front of all so far: caps up to `depth` cells deep on their tops, */
void front_add_caps(struct front *front, struct mask cells, float depth);
/* or clumps within them. */
void front_add_clumps(struct front *front, struct mask cells);
/* The snow on the bottom edge is in front of everything. `room` is as in the stage. */
void front_pack(struct front *front, struct pack *pack, const uint16_t *room);
