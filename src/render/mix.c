/* Blends the layers of a bin. A sprite is blended without regard to which lines are dirty; what
 * falls on the others is simply never written out. */
#include "render/lines.h"

/* In its high bytes: value * factor / 255, rounded as display hardware does when it blends planes.
 */
INLINE u16v scale(u16v value, u16v factor)
{
	u16v product = value * factor + 128;
	return product + (product >> 8);
}

/* Fallen snow must come out the same on a plane of its own and without one. */
INLINE u32v over_exactly(u32v top, u32v bottom)
{
	u16v factor = spread_top_byte(~top), pairs = (u16v)bottom;
	return top + join_high_bytes(scale(pairs & 255, factor), scale(pairs >> 8, factor));
}

INLINE void blend_rows(uint32_t *to, const uint32_t *from, struct stamp stamp, int width, int gain)
{
	int rows = stamp.rows;
	do {
		blend_row(to, from, width, gain);
		to += SCRATCH_STRIDE;
		from += stamp.stride;
	} while (--rows);
}

/* For what passes behind things. Where the stamp overhangs, it may meet any part of the veil. */
PASS void blend_veiled(const struct stage *stage, const struct bin *bin, struct stamp stamp)
{
	struct view view = stage->view;
	const uint8_t *veil =
		(const uint8_t *)stage_at(stage, stage->veils.at) + bin->column * TILE_SIDE +
		stamp.x +
		((size_t)(stamp.gain / VEILED - 1) * view.height + bin->top + stamp.row) *
			view.width;
	const uint32_t *from = stage_at(stage, stamp.pixels);
	uint32_t *to = bin->scratch + stamp.row * SCRATCH_STRIDE + stamp.x;
	const uint16_t half = stamp.gain % VEILED / 2;
	for (int row = 0; row < stamp.rows;
	     row++, from += stamp.stride, to += SCRATCH_STRIDE, veil += view.width)
		for (int x = 0; x < stamp.width; x += SPRITE_ALIGN) {
			uint64_t bytes;
			memcpy(&bytes, veil + x, sizeof(bytes));
			if (bytes == UINT64_MAX) {
				blend_row(to + x, from + x, SPRITE_ALIGN, 2 * half);
				continue;
			}
			uint32_t shown[SPRITE_ALIGN];
			for (int i = 0; i < SPRITE_ALIGN; i += LANES)
				U32V(shown[i]) = fade(
					U32V(from[x + i]),
					gain_of_alpha(widen_bytes(veil + x + i) << 24) * half >> 7,
					128);
			blend_row(to + x, shown, SPRITE_ALIGN, FULL_GAIN);
		}
}

PASS void blend_air(const struct stage *stage, struct stamp_run air, const struct bin *bin)
{
	const struct stamp *next = air.first, *end = air.end;
	/* These come first, and a call in the loop below would slow every flake. */
	for (; next < end && next->gain >= VEILED; next++)
		blend_veiled(stage, bin, *next);
	for (uint32_t *scratch = bin->scratch; next < end; next++) {
		struct stamp stamp = *next;
		fetch_bytes(stage_at(stage, next[STAMPS_AHEAD].pixels), 3 * CACHE_LINE);
		uint32_t *to = scratch + stamp.row * SCRATCH_STRIDE + stamp.x;
		const uint32_t *from = stage_at(stage, stamp.pixels);
		/* The same call each time, but with constants that take its loops and tests out. */
		if (stamp.gain != FULL_GAIN)
			blend_rows(to, from, stamp, stamp.width, stamp.gain);
		else if (stamp.width <= SPRITE_ALIGN)
			blend_rows(to, from, stamp, SPRITE_ALIGN, FULL_GAIN);
		else
			blend_rows(to, from, stamp, stamp.width, FULL_GAIN);
	}
}

INLINE void blend_air_behind_clearings(const struct composition *job, struct stamp_run air,
				       const struct bin *bin)
{
	bool clears = has_stamps(stamps_in(job->clearings, bin->number)) && has_stamps(air);
	if (clears)
		KERNEL(bin_save_clearings)(job, bin);
	blend_air(job->stage, air, bin);
	if (clears)
		KERNEL(bin_restore_clearings)(job, bin);
}

/* Calls `blend` for each dirty line of a layer, with its place in the order of the tiles. */
INLINE void visit_layer(const struct composition *job, const struct bin *bin, struct damage lines,
			void (*blend)(const struct composition *job, uint32_t *to, size_t line))
{
	const uint16_t *present = lines.tiles + bin->number * BIN_TILES;
	const size_t first = line_number(job->stage->view, bin->column * TILE_SIDE, bin->top);
	for (size_t tiles = shared_tiles(bin->dirty, present); tiles;) {
		size_t tile = take_bit(&tiles);
		for (size_t rows = bin->dirty[tile] & present[tile]; rows;) {
			size_t row = take_bit(&rows);
			blend(job, bin->scratch + row * SCRATCH_STRIDE + tile * TILE_SIDE,
			      first + tile * TILE_SIDE + row);
		}
	}
}

INLINE void fetch_fallen(const struct composition *job, UNUSED uint32_t *to, size_t line)
{
	fetch_bytes(job->fallen + line * LINE_PIXELS, CACHE_LINE);
}

INLINE void blend_fallen(const struct composition *job, uint32_t *to, size_t line)
{
	u32v tops[LINE_PIXELS / LANES], bottoms[LINE_PIXELS / LANES];
	/* For a fade, which blends them all in turn. */
	fetch_fallen(job, to, line + 3 * TILE_SIDE);
	load_vectors(tops, job->fallen + line * LINE_PIXELS, LINE_PIXELS);
	load_vectors(bottoms, to, LINE_PIXELS);
#pragma GCC unroll 4
	for (int i = 0; i < LINE_PIXELS / LANES; i++)
		U32V(to[i * LANES]) = over_exactly(tops[i], bottoms[i]);
}

INLINE void blend_foreground(const struct composition *job, uint32_t *to, size_t line)
{
	const struct shaded_line *lines = stage_at(job->stage, job->stage->video.foreground.at);
	blend_row(to, lines[job->foreground[line]].pixels, LINE_PIXELS, FULL_GAIN);
}

PASS void fill(const struct bin *bin)
{
	const struct base base = bin->base;
	const size_t column = bin->column;
	const uint16_t *dirty = bin->dirty;
	uint32_t *scratch = bin->scratch;
	for (size_t tiles = bin->mixed_tiles; tiles;) {
		size_t tile = take_bit(&tiles), rows = dirty[tile];
		struct tile from = base_tile(base, column + tile);
		uint32_t *to = scratch + tile * TILE_SIDE;
		do {
			size_t row = take_bit(&rows);
			copy_line(to + row * SCRATCH_STRIDE, tile_line(from, row));
		} while (rows);
	}
}

void KERNEL(bin_mix)(const struct composition *job, const struct bin *bin)
{
	const struct stage *stage = job->stage;
	struct stamp_run air = stamps_in(job->air, bin->number),
			 words = stamps_in(job->words, bin->number),
			 glows = stamps_in(job->glows, bin->number),
			 foremost = stamps_in(job->foremost, bin->number);
	if (job->layers & LAYER_FALLEN)
		visit_layer(job, bin, job->fallen_lines, fetch_fallen);
	fill(bin);
	if (job->foreground)
		visit_layer(job, bin, job->foreground_lines, blend_foreground);
	if (job->layers & LAYER_BACKDROP && has_stamps(glows))
		KERNEL(bin_blend_standing)(stage, glows, bin);
	if (job->layers & LAYER_BACKDROP && has_stamps(words)) {
		/* No veil knows the shapes of words that change, so what is veiled goes first. */
		struct stamp_run far = { air.first, air.first };
		while (far.end < air.end && far.end->gain >= VEILED)
			far.end++;
		if (job->layers & LAYER_AIR && has_stamps(far))
			blend_air_behind_clearings(job, far, bin);
		air.first = far.end;
		KERNEL(bin_blend_standing)(stage, words, bin);
	}
	if (job->layers & LAYER_AIR)
		blend_air_behind_clearings(job, air, bin);
	if (job->layers & LAYER_AIR && has_stamps(foremost))
		blend_air(stage, foremost, bin);
	if (job->layers & LAYER_FALLEN)
		visit_layer(job, bin, job->fallen_lines, blend_fallen);
}
