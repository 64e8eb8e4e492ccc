/* The part of a frame that is being composed, and what the passes over it share. */
#pragma once

#include "render/composition.h"

/* Where the lines of a band, which is a row of bins, come from if nothing is blended over them. */
struct base {
	const struct stage *stage;
	const uint32_t *lines;
	const struct backdrop_tile *tiles;
	/* In place of those: all tiles have one pattern, and lie `step` pixels apart in `lines`. */
	bool regular;
	const int32_t *pattern;
	size_t step;
};

INLINE struct base backdrop_base(const struct stage *stage, const uint32_t *lines, int top)
{
	const struct backdrop_tile *tiles = stage_at(stage, stage->backdrop_tiles.at);
	return (struct base){ stage, lines,
			      .tiles = tiles + line_number(stage->view, 0, top) / TILE_SIDE };
}

INLINE struct base base_of(const struct composition *job, int top)
{
	static const uint32_t transparent[LINE_PIXELS];
	static const int32_t all_alike[TILE_SIDE];
	if (!(job->layers & LAYER_BACKDROP))
		return (struct base){ .lines = transparent, .regular = true, .pattern = all_alike };
	if (top < job->copy.top || top >= job->copy.top + job->copy.rows)
		return backdrop_base(job->stage, job->backdrop, top);
	return (struct base){ .lines = row_copy_at(&job->copy, top),
			      .regular = true,
			      .step = TILE_SIDE,
			      .pattern = job->copy.pattern };
}

struct bin {
	int number, top, rows;
	size_t column; /* of its first tile */
	struct base base;
	uint32_t *scratch; /* rows are SCRATCH_STRIDE apart */
	const uint16_t *dirty, *mixed;
	unsigned dirty_tiles, mixed_tiles; /* a bit for each; all that are mixed are dirty too */
};

/* A bit for each of a bin's tiles in which both have the same line. */
INLINE unsigned shared_tiles(const uint16_t *one, const uint16_t *other)
{
	unsigned empty = 0;
#pragma GCC unroll 4
	for (int i = 0; i < BIN_TILES; i += LANES)
		empty |= lane_bits((widen_shorts(one + i) & widen_shorts(other + i)) == 0) << i;
	return empty ^ ((1U << BIN_TILES) - 1);
}

INLINE void bin_survey(struct bin *bin)
{
	bin->dirty_tiles = shared_tiles(bin->dirty, bin->dirty);
	bin->mixed_tiles = shared_tiles(bin->dirty, bin->mixed);
}

/* The first of a band. Each is to be surveyed before it is used. */
INLINE struct bin bin_first(const struct composition *job, int top)
{
	return (struct bin){
		.number = stamps_bin(job->air, 0, top),
		.top = top,
		.rows = imin(job->stage->view.height - top, BIN_ROWS),
		.base = base_of(job, top),
		.scratch = job->scratch->pixels + LINE_PIXELS,
		.dirty = damage_at(job->dirty, 0, top),
		.mixed = damage_at(job->mixed, 0, top),
	};
}

INLINE void bin_advance(struct bin *bin)
{
	bin->number++;
	bin->column += BIN_TILES;
	bin->dirty += BIN_TILES;
	bin->mixed += BIN_TILES;
}

/* Takes the lowest bit out of a set that has one, and returns its number. */
INLINE size_t take_bit(size_t *bits)
{
	size_t number = (unsigned)__builtin_ctzl(*bits);
	*bits &= *bits - 1;
	return number;
}

/* By `gain` / 256. */
INLINE u32v fade(u32v pixels, u16v gain, uint16_t rounding)
{
	u16v pairs = (u16v)pixels;
	return join_high_bytes((pairs & 255) * gain + rounding, (pairs >> 8) * gain + rounding);
}

/* Of so many pixels. All is loaded before any is stored, so that a processor that works in order
 * can overlap the work on several vectors. */
INLINE void load_vectors(u32v *vectors, const uint32_t *from, int pixels)
{
#pragma GCC unroll 4
	for (int i = 0; i < pixels / LANES; i++)
		vectors[i] = U32V(from[i * LANES]);
}

/* It goes on to a multiple of SPRITE_ALIGN. */
INLINE void blend_row(uint32_t *to, const uint32_t *from, int width, int gain)
{
	int x = 0;
	do {
		u32v tops[SPRITE_ALIGN / LANES], bottoms[SPRITE_ALIGN / LANES];
		load_vectors(tops, from + x, SPRITE_ALIGN);
		load_vectors(bottoms, to + x, SPRITE_ALIGN);
#pragma GCC unroll 2
		for (int i = 0; i < SPRITE_ALIGN / LANES; i++, x += LANES) {
			u32v top = gain == FULL_GAIN
					   ? tops[i]
					   : fade(tops[i], (u16v){ 0 } + (uint16_t)gain, 128);
			U32V(to[x]) = top + fade(bottoms[i], FULL_GAIN - spread_top_byte(top), 0);
		}
	} while (x < width);
}

/* For fade(): from the pixels' alpha, so that 255 keeps everything. */
INLINE u16v gain_of_alpha(u32v pixels)
{
	u32v gain = (pixels >> 24) + (pixels >> 31);
	return (u16v)(gain | gain << 16);
}

/* Leaves the dirty lines of the mixed tiles in the scratch area, with all their layers. */
KERNEL_DECLARE(bin_mix, const struct composition *job, const struct bin *bin);
KERNEL_DECLARE(bin_blend_standing, const struct stage *stage, struct stamp_run stamps,
	       const struct bin *bin);
/* These go before and after the air is blended, and take it off the clearings again. */
KERNEL_DECLARE(bin_save_clearings, const struct composition *job, const struct bin *bin);
KERNEL_DECLARE(bin_restore_clearings, const struct composition *job, const struct bin *bin);
