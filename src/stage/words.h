/*
 * Words that change or scroll. The loader has worked out all that they say in two days: each
 * different wording is a row of glyphs, in which some stand for whichever digit is due. So the
 * display needs no font, calendar or time zone, but only the second.
 */
#pragma once

#include "stage/stage.h"

enum {
	MAX_LIVE_TEXTS = 64,
	MAX_LIVE_GLYPHS = 1 << 17, /* in the longest rows of all texts together */
	MAX_LIVE_ROWS = 2048,      /* of one text */
	MAX_LIVE_SPRITES = 1 << 16,
	MAX_GLYPH_X = 1 << 28,
	GLYPH_PHASES = 4,
	BEATS = 60,
	FAST_DIGITS = 6,
	SLOW_DIGITS = 14,
};

/* Its sprite is drawn at the top of the upright screen, in the pixel that `x` falls in. */
struct glyph {
	int32_t x; /* in pixels times GLYPH_PHASES, as are all lengths here */
	/* If the words scroll, it has one for each phase. If it is a digit, that ten times over. */
	uint32_t sprite;
	uint32_t digit; /* 0, or 1 + an index into the beat's digits and then the spell's */
};

/* A second of a minute. */
struct beat {
	uint16_t row;
	uint8_t digits[FAST_DIGITS];
};

/* It lasts until the next one begins. The last only marks the end. */
struct spell {
	int32_t begins;  /* seconds after the stage's `midnight` */
	uint16_t minute; /* which BEATS of the beats it has */
	uint8_t digits[SLOW_DIGITS];
};

struct live_text {
	struct span spells, beats, sprites;
	struct span rows; /* struct span, of glyphs from back to front */
	/* Unless `lap` is 0, the rows go round in a loop of that length. A glyph shows between
	 * `left` and `right`, and fades within `fade` of either. */
	int32_t lap, left, right, fade;
	float speed; /* to the right, in a tick */
};

static inline uint32_t glyph_sprite_count(const struct live_text *text, struct glyph glyph)
{
	return (text->lap ? GLYPH_PHASES : 1) * (glyph.digit ? 10 : 1);
}
