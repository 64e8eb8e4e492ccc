/* Damage: a set of a buffer's lines, a bit to each. A row of pixels has whole words. */
#pragma once

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "stage/stage.h"

enum { WORD_LINES = 64, WORD_PIXELS = WORD_LINES * LINE_PIXELS };

struct damage {
	int row_words;
	uint64_t *words; /* for free() */
};

static inline size_t damage_word_count(struct view view)
{
	return (size_t)divide_up(view.width, WORD_PIXELS) * view.height;
}

/* Pixels in a row of whole lines. */
static inline size_t whole_lines_stride(struct view view)
{
	return (size_t)divide_up(view.width, LINE_PIXELS) * LINE_PIXELS;
}

/* Empty. `words` is NULL when memory has run out. */
static inline struct damage damage_create(struct view view)
{
	return (struct damage){ divide_up(view.width, WORD_PIXELS),
				calloc(damage_word_count(view), sizeof(uint64_t)) };
}

static inline void damage_clear(struct damage damage, struct view view)
{
	memset(damage.words, 0, damage_word_count(view) * sizeof(uint64_t));
}

static inline void damage_merge(struct damage damage, struct damage more, struct view view)
{
	for (size_t i = 0, count = damage_word_count(view); i < count; i++)
		damage.words[i] |= more.words[i];
}

/* The bits of a row's word that stand for the pixels from `left` to `right`, both included. At
 * least one of those must be in it. */
static inline uint64_t damage_mask(int word, int left, int right)
{
	int first = imax(left / LINE_PIXELS - word * WORD_LINES, 0);
	int last = imin(right / LINE_PIXELS - word * WORD_LINES, WORD_LINES - 1);
	return (UINT64_C(2) << last) - (UINT64_C(1) << first);
}

/* `rect` must be within the buffer, and not empty. */
static inline void damage_add(struct damage damage, struct rect rect)
{
	int right = rect.x + rect.width - 1;
	for (int word = rect.x / WORD_PIXELS; word <= right / WORD_PIXELS; word++) {
		uint64_t mask = damage_mask(word, rect.x, right);
		uint64_t *at = damage.words + rect.y * damage.row_words + word;
		for (int row = 0; row < rect.height; row++, at += damage.row_words)
			*at |= mask;
	}
}
