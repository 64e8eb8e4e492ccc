/* The fuzz target for stages, for tests/engine/validate.c too. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { EDIT_STEPS = 4 };

struct edit {
	uint8_t depth, how;
	uint16_t
		steps[EDIT_STEPS]; /* words into the stage, and then past each offset that is met */
	uint32_t value;
};

/* Returns whether the edited stage passed as sound, and so was run. */
bool stage_survives(const struct edit *edits, size_t count);
