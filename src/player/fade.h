/* The acts that are on their way out, still playing, while the next takes their place. */
#pragma once

#include "player/act.h"
#include "render/crossfade.h"

/* Zeroed, there is none. */
struct fade {
	int count;
	struct act leaving[MAX_FADED - 1];
	float shares[MAX_FADED - 1]; /* of the picture when it began */
	int64_t length, elapsed;     /* nanoseconds */
	int plane_count;             /* of the last frame; 0 before the first */
};

/* Takes the act that has been coming in, and begins again from the picture as it is now. */
void fade_begin(struct fade *fade, struct act old, int64_t length);
/* Frees the acts. */
void fade_end(struct fade *fade);
/* Ends it once its time is up. */
void fade_advance(struct fade *fade, int64_t passed);

/* These are for while there is one. See renderer.h. */
void fade_paint(struct fade *fade, struct renderer *coming, float part, struct frame *frame,
		uint64_t *written);
void fade_paint_whole(const struct fade *fade, struct renderer *coming, float part, unsigned layers,
		      const struct surface *surface, uint64_t *written);
