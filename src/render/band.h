/* The rows of a frame that are being composed, and what the passes over them share. */
#pragma once

#include "render/composition.h"

struct band {
	int number, top, rows;
	uint32_t *scratch;
	int stride, row_words;
	const uint64_t *dirty, *mixed;
};

INLINE struct band band_at(const struct composition *job, int top)
{
	int row_words = job->dirty.row_words;
	return (struct band){
		.number = top / BAND_ROWS,
		.top = top,
		.rows = imin(job->stage->view.height - top, BAND_ROWS),
		.scratch = job->scratch + LINE_PIXELS,
		.stride = compose_scratch_stride(job->stage->view),
		.row_words = row_words,
		.dirty = job->dirty.words + top * row_words,
		.mixed = job->mixed.words + top * row_words,
	};
}

/* By `gain` / 256. */
INLINE u32v fade(u32v pixels, u16v gain, uint16_t rounding)
{
	u16v pairs = (u16v)pixels;
	return (u32v)(((pairs & 255) * gain + rounding) >> 8 |
		      (((pairs >> 8) * gain + rounding) & 0xff00));
}

INLINE void blend_row(uint32_t *to, const uint32_t *from, int width, int gain)
{
	int x = 0;
	do {
		u32v top = U32V(from[x]);
		top = gain == FULL_GAIN ? top : fade(top, (u16v){ 0 } + (uint16_t)gain, 128);
		u32v alpha = top >> 24;
		U32V(to[x]) = top + fade(U32V(to[x]), FULL_GAIN - (u16v)(alpha | alpha << 16), 0);
		x += LANES;
	} while (x < width);
}

/* For fade(): from the pixels' alpha, so that 255 keeps everything. */
INLINE u16v gain_of_alpha(u32v pixels)
{
	u32v gain = (pixels >> 24) + (pixels >> 31);
	return (u16v)(gain | gain << 16);
}

/* Leaves the lines that are both dirty and mixed in the scratch area, with all their layers. */
KERNEL_DECLARE(band_mix, const struct composition *job, struct band band);
/* These go before and after the air is blended, and take it off the stage's `clearings` again. */
KERNEL_DECLARE(band_save_clearings, const struct composition *job, struct band band);
KERNEL_DECLARE(band_restore_clearings, const struct composition *job, struct band band);
