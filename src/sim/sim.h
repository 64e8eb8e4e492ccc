/* The weather on one stage, tick by tick. It knows no clock, file or pixel. */
#pragma once

#include "sim/flakes.h"
#include "sim/shedding.h"
#include "sim/swarms.h"

enum { MAX_STROKES = 24, GLINTS = 3 };

struct stroke {
	struct point from, to;
	bool pressed;
};

struct glint {
	struct place at;
	int ticks_left;
};

struct sim {
	struct world world;
	struct flakes *flakes;
	struct swarms *swarms;
	struct shedding shedding;
	uint32_t seed;
	uint64_t tick;
	int64_t second; /* since 1970, for live texts; set from outside, and at first the stage's */
	bool as_staged; /* its snow is still just what the stage brought */
	struct glint glints[GLINTS];
	int stroke_count;
	struct stroke strokes[MAX_STROKES];
};

/* The stage must outlive it. It begins with the stage's head start lying. With `old`, it goes on
 * from that one's time and, if it is the same scene, keeps its air and snow. */
struct sim *sim_create(const struct stage *stage, uint64_t seed, const struct sim *old,
		       bool same_scene);
void sim_destroy(struct sim *sim);

void sim_tick(struct sim *sim);
/* For the next tick. Its points must be on the grid. */
void sim_stroke(struct sim *sim, struct stroke stroke);
void sim_clear(struct sim *sim);

/* The frame of the stage's glint sheet, or -1 while it is dark. */
int glint_frame(const struct glint *glint);
