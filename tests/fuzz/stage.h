/* The fuzz target for stages, for tests/engine/validate.c too. */
#pragma once

#include <stddef.h>

#include "stage/stage.h"

enum {
	EDIT_STEPS = 4,
	STAGE_FIELD_WORDS = (offsetof(struct stage, warnings) - sizeof(struct stage_header)) / 4 -
			    MAX_CHANCES + 1,
};

struct edit {
	uint8_t photo,
		reload; /* of the first: which stage, and whether snow is carried in and out */
	uint8_t depth, how;
	uint16_t
		steps[EDIT_STEPS]; /* words into the stage, and then past each offset that is met */
	uint32_t value;
};

/* The two that are edited. */
const struct stage *stage_original(size_t which);
/* Returns whether the edited stage passed as sound, and so was run. */
bool stage_survives(const struct edit *edits, size_t count);
