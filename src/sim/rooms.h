/* The stage's `room`, without its long runs of zeros, which are most of it. */
#pragma once

#include "stage/stage.h"

enum { ROOM_RUN = 32 /* cells */ };

struct rooms {
	uint32_t *starts; /* of each run, in `values`; all the empty ones share the first */
	uint16_t *values;
};

/* False when memory has run out. It is to be finished even then. */
bool rooms_init(struct rooms *rooms, const struct stage *stage);
void rooms_finish(struct rooms *rooms);

/* By a cell's place in the grid. */
static inline int rooms_at(const struct rooms *rooms, size_t at)
{
	return rooms->values[rooms->starts[at / ROOM_RUN] + at % ROOM_RUN];
}
