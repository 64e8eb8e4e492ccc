/* Glows, clearings and most words stand still, so little of them is dirty. These passes visit
 * little else. */
#include "render/bin.h"

/* Part of a stamp's row, from one of its vectors on. */
struct pixel_run {
	uint32_t *scratch;
	const uint32_t *pixels;
	int width, gain;
};

/* Calls `visit` for runs that hold all of the stamps' lines that are both dirty and mixed. A clean
 * tile parts those of one row, so no pixel is in two. */
INLINE void visit_runs(const struct stage *stage, struct stamp_run stamps, const struct bin *bin,
		       void (*visit)(struct pixel_run run))
{
	for (const struct stamp *next = stamps.first; next < stamps.end; next++) {
		const struct stamp stamp = *next;
		const uint32_t *pixels = stage_at(stage, stamp.pixels);
		const int right = stamp.x + stamp.width;
		size_t tiles = bin->mixed_tiles & ((2U << (right - 1) / TILE_SIDE) -
						   (1U << imax(stamp.x, 0) / TILE_SIDE));
		while (tiles && stamp.gain > 0) {
			int tile = __builtin_ctzl(tiles);
			int skipped = imax(tile * TILE_SIDE - stamp.x, 0) & -SPRITE_ALIGN;
			size_t rows = 0;
			for (; tiles >> tile & 1; tile++)
				rows |= bin->dirty[tile] & bin->mixed[tile];
			tiles &= SIZE_MAX << tile;
			int width = imin(tile * TILE_SIDE, right) - stamp.x - skipped;
			for (rows &= damage_rows(stamp.row, stamp.rows); rows;) {
				size_t row = take_bit(&rows);
				visit((struct pixel_run){
					bin->scratch + row * SCRATCH_STRIDE + stamp.x + skipped,
					pixels + (row - stamp.row) * stamp.stride + skipped, width,
					stamp.gain });
			}
		}
	}
}

INLINE void blend_run(struct pixel_run run)
{
	blend_row(run.scratch, run.pixels, run.width, run.gain);
}

void KERNEL(bin_blend_standing)(const struct stage *stage, struct stamp_run stamps,
				const struct bin *bin)
{
	visit_runs(stage, stamps, bin, blend_run);
}

INLINE void save_run(struct pixel_run run)
{
	for (int x = 0; x < run.width; x += LANES) {
		/* The shape is too large to stay in the cache, and arrives while the air is
		 * blended. */
		__builtin_prefetch(run.pixels + x);
		U32V(run.scratch[SCRATCH_PIXELS + x]) = U32V(run.scratch[x]);
	}
}

INLINE void restore_run(struct pixel_run run)
{
	for (int x = 0; x < run.width; x += LANES) {
		u16v share = gain_of_alpha(U32V(run.pixels[x])), rest = FULL_GAIN - share;
		u16v saved = (u16v)U32V(run.scratch[SCRATCH_PIXELS + x]),
		     snowy = (u16v)U32V(run.scratch[x]);
		/* In one sum, so that a pixel without a flake stays exactly as it is. */
		U32V(run.scratch[x]) = join_high_bytes((saved & 255) * share + (snowy & 255) * rest,
						       (saved >> 8) * share + (snowy >> 8) * rest);
	}
}

void KERNEL(bin_save_clearings)(const struct composition *job, const struct bin *bin)
{
	visit_runs(job->stage, stamps_in(job->clearings, bin->number), bin, save_run);
}

void KERNEL(bin_restore_clearings)(const struct composition *job, const struct bin *bin)
{
	visit_runs(job->stage, stamps_in(job->clearings, bin->number), bin, restore_run);
}
