/* Words that change or scroll. Like glows, they are blended only where something is redrawn. */
#pragma once

#include "render/stamps.h"
#include "sim/sim.h"

struct words {
	struct stamps stamps;
	struct shown_text *shown; /* for each live text */
	int count;
};

bool words_init(struct words *words, const struct stage *stage);
void words_finish(struct words *words);
/* Brings the stamps to the simulation's time, and adds what has changed to each of `stale`. */
void words_update(struct words *words, const struct sim *sim, float part,
		  const struct damage *stale, int stale_count);
/* Adds at least the lines that the stamps cover. */
void words_mark(const struct words *words, struct damage lines);
