/*
 * Drawing is bound by memory, and scan-out memory may be uncached. So a frame is made band by band
 * in a scratch area that stays in the cache: the dirty lines that have more than the backdrop are
 * filled from it, sprites are blended over them, and all dirty lines go out whole and in order. A
 * sprite is blended without regard to which lines are dirty; what falls on the others is simply
 * never written out.
 */
#include "render/compose.h"

#include "render/lines.h"

enum { CACHED_LINES = 8192 };

/* value * factor / 255, rounded as display hardware does when it blends planes. */
INLINE u16v scale(u16v value, u16v factor)
{
	u16v product = value * factor + 128;
	return (product + (product >> 8)) >> 8;
}

/* Fallen snow must come out the same on a plane of its own and without one. */
INLINE u32v over_exactly(u32v top, u32v bottom)
{
	u32v rest = ~top >> 24;
	u16v factor = (u16v)(rest | rest << 16), pairs = (u16v)bottom;
	return top + (u32v)(scale(pairs & 255, factor) | scale(pairs >> 8, factor) << 8);
}

INLINE void blend_rows(uint32_t *to, int stride, const uint32_t *from, struct stamp stamp,
		       int width, int gain)
{
	int rows = stamp.rows;
	do {
		blend_row(to, from, width, gain);
		to += stride;
		from += stamp.stride;
	} while (--rows);
}

/* For what passes behind things. Where the stamp overhangs, it may meet any part of the veil. */
PASS void blend_veiled(const struct composition *job, struct band band, struct stamp stamp)
{
	struct view view = job->stage->view;
	const uint8_t *veil =
		(const uint8_t *)stage_at(job->stage, job->stage->veils.at) + stamp.x +
		((size_t)(stamp.gain / VEILED - 1) * view.height + band.top + stamp.row) *
			view.width;
	const uint32_t *from = stage_at(job->stage, stamp.pixels);
	uint32_t *to = band.scratch + stamp.row * band.stride + stamp.x;
	const uint16_t half = stamp.gain % VEILED / 2;
	for (int row = 0; row < stamp.rows;
	     row++, from += stamp.stride, to += band.stride, veil += view.width)
		for (int x = 0; x < stamp.width; x += LANES) {
			uint64_t bytes;
			memcpy(&bytes, veil + x, sizeof(bytes));
			if (bytes == UINT64_MAX) {
				blend_row(to + x, from + x, LANES, 2 * half);
				continue;
			}
			uint32_t shown[LANES];
			U32V(shown[0]) =
				fade(U32V(from[x]),
				     gain_of_alpha(widen_bytes(veil + x) << 24) * half >> 7, 128);
			blend_row(to + x, shown, LANES, FULL_GAIN);
		}
}

struct stamp_run {
	const struct stamp *first, *end;
};

INLINE struct stamp_run stamps_in(const struct stamps *stamps, struct band band)
{
	return (struct stamp_run){ stamps->sorted + stamps->starts[band.number],
				   stamps->sorted + stamps->starts[band.number + 1] };
}

PASS void blend_air(const struct composition *job, struct stamp_run air, struct band band)
{
	const struct stamp *next = air.first, *end = air.end;
	/* These come first, and a call in the loop below would slow every flake. */
	for (; next < end && next->gain >= VEILED; next++)
		blend_veiled(job, band, *next);
	for (; next < end; next++) {
		struct stamp stamp = *next;
		uint32_t *to = band.scratch + stamp.row * band.stride + stamp.x;
		const uint32_t *from = stage_at(job->stage, stamp.pixels);
		/* The same call each time, but with constants that take its loops and tests out. */
		if (stamp.gain != FULL_GAIN)
			blend_rows(to, band.stride, from, stamp, stamp.width, stamp.gain);
		else if (stamp.width <= LANES)
			blend_rows(to, band.stride, from, stamp, LANES, FULL_GAIN);
		else
			blend_rows(to, band.stride, from, stamp, stamp.width, FULL_GAIN);
	}
}

INLINE void blend_air_behind_clearings(const struct composition *job, struct stamp_run air,
				       struct band band)
{
	if (job->spare)
		KERNEL(band_save_clearings)(job, band);
	blend_air(job, air, band);
	if (job->spare)
		KERNEL(band_restore_clearings)(job, band);
}

/* Glows and most words stand still, so little of them is dirty. */
PASS void blend_standing(const struct composition *job, const struct stamps *stamps,
			 struct band band)
{
	for (int i = stamps->starts[band.number]; i < stamps->starts[band.number + 1]; i++) {
		struct stamp stamp = stamps->sorted[i];
		int left = imax(stamp.x, 0), right = stamp.x + stamp.width - 1;
		int first = left / WORD_PIXELS, last = right / WORD_PIXELS;
		uint64_t mask = damage_mask(first, left, right);
		for (int row = 0; stamp.gain > 0 && row < stamp.rows; row++) {
			uint64_t dirty =
				band.dirty[(stamp.row + row) * band.row_words + first] & mask;
			if (!dirty && first == last)
				continue;
			int start = 0, end = stamp.width, origin = first * WORD_PIXELS - stamp.x;
			if (first == last) {
				start = imax(origin + __builtin_ctzll(dirty) * LINE_PIXELS, 0) &
					-SPRITE_ALIGN;
				end = imin(origin + (WORD_LINES - __builtin_clzll(dirty)) *
							    LINE_PIXELS,
					   end);
			}
			const uint32_t *from = stage_at(job->stage, stamp.pixels);
			blend_row(band.scratch + (stamp.row + row) * band.stride + stamp.x + start,
				  from + row * stamp.stride + start, end - start, stamp.gain);
		}
	}
}

PASS void blend_fallen(const struct composition *job, struct band band)
{
	struct view view = job->stage->view;
	const uint64_t *present = job->fallen_lines.words + band.top * band.row_words;
	for (int row = 0, at = 0; row < band.rows; row++)
		for (int word = 0; word < band.row_words; word++, at++)
			for (uint64_t bits = band.dirty[at] & present[at]; bits; bits &= bits - 1) {
				int x = word * WORD_PIXELS + __builtin_ctzll(bits) * LINE_PIXELS;
				uint32_t *to = band.scratch + row * band.stride + x;
				const uint32_t *from =
					job->fallen + fallen_line_at(view, x, band.top + row);
				for (int i = 0; i < LINE_PIXELS; i += LANES)
					U32V(to[i]) = over_exactly(U32V(from[i]), U32V(to[i]));
			}
}

PASS void blend_foreground(const struct composition *job, struct band band)
{
	const struct shaded_line *lines = stage_at(job->stage, job->stage->video.foreground.at);
	const uint32_t *starts = job->foreground_starts + band.top;
	for (int row = 0; row < band.rows; row++)
		for (uint32_t i = starts[row]; i < starts[row + 1]; i++) {
			int column = lines[i].column;
			uint64_t dirty = band.dirty[row * band.row_words + column / WORD_LINES];
			if (dirty >> column % WORD_LINES & 1)
				blend_row(band.scratch + row * band.stride + column * LINE_PIXELS,
					  lines[i].pixels, LINE_PIXELS, FULL_GAIN);
		}
}

PASS void fill(const struct composition *job, struct band band)
{
	for (int row = 0, at = 0; row < band.rows; row++) {
		struct base base = base_of(job, band.top + row);
		uint32_t *scratch = band.scratch + row * band.stride;
		for (size_t word = 0; word < (size_t)band.row_words; word++, at++)
			for (uint64_t bits = band.dirty[at] & band.mixed[at]; bits;
			     bits &= bits - 1) {
				size_t line = word * WORD_LINES + __builtin_ctzll(bits);
				const uint32_t *from = base_line(base, line);
				for (int x = 0; x < LINE_PIXELS; x += LANES)
					U32V(scratch[line * LINE_PIXELS + x]) = U32V(from[x]);
			}
	}
}

/* Lines that cannot be streamed are asked for early. That is only a hint, which uncached memory
 * ignores. */
INLINE void fetch_lines(const struct surface *surface, struct band band)
{
	const size_t line_bytes = LINE_PIXELS * pixel_size(surface->format);
	for (int row = 0; row < band.rows; row++) {
		const char *out = (const char *)surface->pixels + (band.top + row) * surface->pitch;
		for (size_t word = 0; word < (size_t)band.row_words; word++)
			for (uint64_t bits = *band.dirty++; bits; bits &= bits - 1)
				__builtin_prefetch(
					out + (word * WORD_LINES + __builtin_ctzll(bits)) *
							line_bytes,
					1);
	}
}

/* A picture is too large to stay in the cache: its lines are asked for a band ahead. */
INLINE void fetch_base(const struct composition *job, int y)
{
	struct base base = base_of(job, y);
	const uint64_t *dirty = job->dirty.words + y * job->dirty.row_words;
	for (size_t word = 0; word < (size_t)job->dirty.row_words; word++)
		for (uint64_t bits = dirty[word]; bits; bits &= bits - 1)
			__builtin_prefetch(
				base_line(base, word * WORD_LINES + __builtin_ctzll(bits)), 0, 2);
}

/* Returns how many lines it wrote. */
INLINE int write_band(const struct composition *job, struct band band,
		      const struct surface *surface, enum pixel_format format, bool aligned)
{
	const size_t pixel_bytes = pixel_size(format), whole = surface->width / LINE_PIXELS;
	int count = 0;
	for (int row = 0, at = 0; row < band.rows; row++) {
		struct base base = base_of(job, band.top + row);
		const uint32_t *scratch = band.scratch + row * band.stride;
		int ahead = band.top + row + BAND_ROWS;
		if (ahead < surface->height && (job->stage->backdrop_lines.count > CACHED_LINES ||
						row_copy_has(job->copy, ahead)))
			fetch_base(job, ahead);
		char *out = (char *)surface->pixels + (band.top + row) * surface->pitch;
		for (size_t word = 0; word < (size_t)band.row_words; word++, at++) {
			const uint64_t mixed = band.mixed[at];
			for (uint64_t bits = band.dirty[at]; bits; bits &= bits - 1, count++) {
				size_t bit = __builtin_ctzll(bits), line = word * WORD_LINES + bit;
				const uint32_t *from =
					choose_line(base, scratch, line, mixed >> bit & 1);
				char *to = out + line * LINE_PIXELS * pixel_bytes;
				if (__builtin_expect(line < whole, 1))
					write_line(to, from, format, row, aligned);
				else
					write_last_line(to, from, surface, row);
			}
		}
	}
	return count;
}

PASS int write_out(const struct composition *job, struct band band, const struct surface *shared)
{
	const struct surface surface = *shared;
	if (surface.format == PIXEL_RGB565)
		return write_band(job, band, &surface, PIXEL_RGB565, false);
	if (surface.format == PIXEL_ABGR8888)
		return write_band(job, band, &surface, PIXEL_ABGR8888, false);
	if (!can_stream(&surface))
		return write_band(job, band, &surface, PIXEL_ARGB8888, false);
	return write_band(job, band, &surface, PIXEL_ARGB8888, true);
}

void KERNEL(band_mix)(const struct composition *job, struct band band)
{
	fill(job, band);
	if (job->foreground_starts)
		blend_foreground(job, band);
	if (job->layers & LAYER_BACKDROP)
		blend_standing(job, job->glows, band);
	struct stamp_run air = stamps_in(job->air, band), words = stamps_in(job->words, band);
	if (job->layers & LAYER_BACKDROP && words.first < words.end) {
		/* No veil knows the shapes of words that change, so what is veiled goes first. */
		struct stamp_run far = { air.first, air.first };
		while (far.end < air.end && far.end->gain >= VEILED)
			far.end++;
		if (job->layers & LAYER_AIR && far.first < far.end)
			blend_air_behind_clearings(job, far, band);
		air.first = far.end;
		blend_standing(job, job->words, band);
	}
	if (job->layers & LAYER_AIR)
		blend_air_behind_clearings(job, air, band);
	if (job->layers & LAYER_AIR && job->foremost->count > 0)
		blend_air(job, stamps_in(job->foremost, band), band);
	if (job->layers & LAYER_FALLEN)
		blend_fallen(job, band);
}

void KERNEL(compose)(const struct composition *job, const struct surface *surface,
		     uint64_t *written)
{
	for (int top = 0; top < surface->height; top += BAND_ROWS) {
		struct band band = band_at(job, top);
		uint64_t any = 0;
		for (int i = 0; i < band.rows * band.row_words; i++)
			any |= band.dirty[i];
		if (!any)
			continue;
		find_pages(surface, band);
		if (!can_stream(surface))
			fetch_lines(surface, band);

		KERNEL(band_mix)(job, band);
		*written += (uint64_t)write_out(job, band, surface) * LINE_PIXELS *
			    pixel_size(surface->format);
	}
	stream_end();
}
