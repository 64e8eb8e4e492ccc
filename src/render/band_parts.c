/* Passes over a part of a band. They visit only the lines that will be written. */
#include "render/band.h"

/* Of a row, from `left` up to `right`. */
struct line_run {
	int row, left, right;
};

/* Calls `visit` for each run of `area` that is both dirty and mixed. */
INLINE void visit_runs(struct band band, struct rect area, const void *data,
		       void (*visit)(const void *data, struct band band, struct line_run run))
{
	int end = imin(area.y + area.height - band.top, band.rows), right = area.x + area.width;
	for (int word = area.x / WORD_PIXELS; area.width > 0 && word * WORD_PIXELS < right;
	     word++) {
		uint64_t mask = damage_mask(word, area.x, right - 1);
		for (int row = imax(area.y - band.top, 0); row < end; row++) {
			int at = row * band.row_words + word;
			for (uint64_t bits = band.dirty[at] & band.mixed[at] & mask; bits;) {
				uint64_t carried = bits + (bits & -bits);
				int first = word * WORD_LINES + __builtin_ctzll(bits);
				int after = word * WORD_LINES +
					    (carried ? __builtin_ctzll(carried) : WORD_LINES);
				visit(data, band,
				      (struct line_run){ row, imax(first * LINE_PIXELS, area.x),
							 imin(after * LINE_PIXELS, right) });
				bits &= carried;
			}
		}
	}
}

/* The vector at `x`, with zeros for what lies beyond the run. */
INLINE u32v load_within(const uint32_t *pixels, int x, struct line_run run)
{
	static const uint32_t kept[2 * MAX_LANES] = { ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U };
	return U32V(pixels[x - run.left]) & U32V(kept[MAX_LANES - imin(run.right - x, LANES)]);
}

/* The first pixel of a run, in a sprite that is drawn at (0, 0) of the buffer. */
INLINE const uint32_t *pixels_of(const struct stage *stage, struct sprite sprite, struct band band,
				 struct line_run run)
{
	return (const uint32_t *)stage_at(stage, sprite.pixels) +
	       (size_t)(band.top + run.row - sprite.y) * sprite_stride(sprite.width) +
	       (run.left - sprite.x);
}

struct clearing {
	const struct stage *stage;
	struct sprite sprite;
	uint32_t *saved;
};

INLINE void save_run(const void *data, struct band band, struct line_run run)
{
	const struct clearing *clearing = data;
	/* The shape is too large to stay in the cache, and arrives while the air is blended. */
	const uint32_t *shape = pixels_of(clearing->stage, clearing->sprite, band, run);
	for (int x = 0; x < run.right - run.left + LINE_PIXELS - 1; x += LINE_PIXELS)
		__builtin_prefetch(shape + imin(x, run.right - run.left - 1));
	for (int x = run.left, row = run.row * band.stride; x < run.right; x += LANES)
		U32V(clearing->saved[row + x]) = U32V(band.scratch[row + x]);
}

INLINE void restore_run(const void *data, struct band band, struct line_run run)
{
	const struct clearing *clearing = data;
	const uint32_t *shape = pixels_of(clearing->stage, clearing->sprite, band, run);
	for (int x = run.left, row = run.row * band.stride; x < run.right; x += LANES) {
		u16v share = gain_of_alpha(load_within(shape, x, run)), rest = FULL_GAIN - share;
		u16v saved = (u16v)U32V(clearing->saved[row + x]),
		     snowy = (u16v)U32V(band.scratch[row + x]);
		/* In one sum, so that a pixel without a flake stays exactly as it is. */
		U32V(band.scratch[row + x]) =
			(u32v)(((saved & 255) * share + (snowy & 255) * rest) >> 8 |
			       (((saved >> 8) * share + (snowy >> 8) * rest) & 0xff00));
	}
}

INLINE void visit_clearings(const struct composition *job, struct band band,
			    void (*visit)(const void *data, struct band band, struct line_run run))
{
	const struct sprite *sprite = stage_at(job->stage, job->stage->clearings.at);
	for (uint32_t i = 0; i < job->stage->clearings.count; i++, sprite++)
		visit_runs(band, sprite_area(*sprite),
			   &(struct clearing){ job->stage, *sprite, job->spare }, visit);
}

void KERNEL(band_save_clearings)(const struct composition *job, struct band band)
{
	visit_clearings(job, band, save_run);
}

void KERNEL(band_restore_clearings)(const struct composition *job, struct band band)
{
	visit_clearings(job, band, restore_run);
}
