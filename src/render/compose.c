/*
 * Drawing is bound by memory, and scan-out memory may be uncached. So a frame is made band by band
 * in a scratch area that stays in the cache: the dirty lines are filled from the backdrop, sprites
 * are blended over them, and the lines go out whole and in order. A sprite is blended without
 * regard to which lines are dirty; what falls on the others is simply never written out.
 */
#include "render/compose.h"

#include <string.h>

enum { LINE_VECTORS = LINE_PIXELS / LANES };

struct band {
	int number, top, rows;
	uint32_t *scratch;
	int stride, row_words;
	const uint64_t *dirty;
};

/* value * factor / 255, rounded as display hardware does when it blends planes. */
INLINE u16v scale(u16v value, u16v factor)
{
	u16v product = value * factor + 128;
	return (product + (product >> 8)) >> 8;
}

INLINE u32v over(u32v top, u32v bottom)
{
	u32v rest = ~top >> 24;
	u16v factor = (u16v)(rest | rest << 16), pairs = (u16v)bottom;
	return top + (u32v)(scale(pairs & 255, factor) | scale(pairs >> 8, factor) << 8);
}

INLINE u32v fade(u32v pixels, uint16_t gain)
{
	u16v pairs = (u16v)pixels;
	return (u32v)(((pairs & 255) * gain + 128) >> 8 | (((pairs >> 8) * gain + 128) & 0xff00));
}

INLINE void blend_row(uint32_t *to, const uint32_t *from, int width, int gain)
{
	int x = 0;
	do {
		u32v top = U32V(from[x]);
		U32V(to[x]) = over(gain == FULL_GAIN ? top : fade(top, gain), U32V(to[x]));
		x += LANES;
	} while (x < width);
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

INLINE void blend_air(const struct composition *job, struct band band)
{
	const struct stamp *next = job->air->sorted + job->air->starts[band.number];
	const struct stamp *end = job->air->sorted + job->air->starts[band.number + 1];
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

/* Glows stand still, so most of their rows are not dirty. */
INLINE void blend_glows(const struct composition *job, struct band band)
{
	for (int i = job->glows->starts[band.number]; i < job->glows->starts[band.number + 1];
	     i++) {
		struct stamp stamp = job->glows->sorted[i];
		const uint32_t *from = stage_at(job->stage, stamp.pixels);
		int left = imax(stamp.x, 0), right = stamp.x + stamp.width - 1;
		int first = left / WORD_PIXELS, last = right / WORD_PIXELS;
		uint64_t head = lines_mask(first, left, right),
			 tail = lines_mask(last, left, right);
		for (int row = stamp.row; row < stamp.row + stamp.rows;
		     row++, from += stamp.stride) {
			const uint64_t *dirty = band.dirty + row * band.row_words;
			if (dirty[first] & head || dirty[last] & tail || last > first + 1)
				blend_row(band.scratch + row * band.stride + stamp.x, from,
					  stamp.width, stamp.gain);
		}
	}
}

INLINE void blend_fallen(const struct composition *job, struct band band)
{
	size_t stride = (size_t)divide_up(job->stage->view.width, LINE_PIXELS) * LINE_PIXELS;
	const uint64_t *present = job->fallen_lines.words + band.top * band.row_words;
	for (int row = 0, at = 0; row < band.rows; row++)
		for (int word = 0; word < band.row_words; word++, at++)
			for (uint64_t bits = band.dirty[at] & present[at]; bits; bits &= bits - 1) {
				int x = word * WORD_PIXELS + __builtin_ctzll(bits) * LINE_PIXELS;
				blend_row(band.scratch + row * band.stride + x,
					  job->fallen + (band.top + row) * stride + x, LINE_PIXELS,
					  FULL_GAIN);
			}
}

INLINE void copy_line(uint32_t *to, const uint32_t *from)
{
	for (int i = 0; i < LINE_VECTORS; i++)
		U32V(to[i * LANES]) = U32V(from[i * LANES]);
}

/* Lists the dirty lines and gives them their base. Returns how many there are. */
INLINE int fill(const struct composition *job, struct band band, const struct surface *surface,
		bool with_backdrop)
{
	static const uint32_t transparent[LINE_PIXELS];
	const struct stage *stage = job->stage;
	const struct backdrop_row *rows = stage_at(stage, stage->backdrop_rows.at);
	const uint32_t *lines = stage_at(stage, stage->backdrop_lines.at);
	const char *out = (const char *)surface->pixels + band.top * surface->pitch;
	const uint32_t pitch = surface->pitch;
	const uint32_t line_bytes = LINE_PIXELS * (surface->format == PIXEL_RGB565 ? 2 : 4);
	struct band_line *list = job->list, *next = list;
	for (int row = 0; row < band.rows; row++) {
		struct backdrop_row source = rows[band.top + row];
		const int32_t *pattern = stage_at(stage, source.pattern);
		const uint32_t *first = lines + (ptrdiff_t)source.first * LINE_PIXELS;
		for (int word = 0; word < band.row_words; word++)
			for (uint64_t bits = *band.dirty++; bits; bits &= bits - 1) {
				uint32_t line = word * WORD_LINES + __builtin_ctzll(bits);
				struct band_line place = { row * band.stride + line * LINE_PIXELS,
							   row * pitch + line * line_bytes };
				__builtin_prefetch(out + place.surface, 1);
				copy_line(band.scratch + place.scratch,
					  with_backdrop
						  ? first + (ptrdiff_t)pattern[line] * LINE_PIXELS
						  : transparent);
				*next++ = place;
			}
	}
	return (int)(next - list);
}

/* An ordered dither, by row, of 0 to 7: what five bits lose of eight. */
static const uint32_t dither_565[4][LINE_PIXELS] = {
	{ 0, 4, 1, 5, 0, 4, 1, 5, 0, 4, 1, 5, 0, 4, 1, 5 },
	{ 6, 2, 7, 3, 6, 2, 7, 3, 6, 2, 7, 3, 6, 2, 7, 3 },
	{ 1, 5, 0, 4, 1, 5, 0, 4, 1, 5, 0, 4, 1, 5, 0, 4 },
	{ 7, 3, 6, 2, 7, 3, 6, 2, 7, 3, 6, 2, 7, 3, 6, 2 },
};

typedef uint16_t short_pixels __attribute__((vector_size(LANES * 2), aligned(2), may_alias));

INLINE void write_line(void *to, const uint32_t *from, enum pixel_format format, int row)
{
	for (int x = 0; x < LINE_PIXELS; x += LANES) {
		u32v pixels = U32V(from[x]);
		if (format == PIXEL_RGB565) {
			u32v dither = U32V(dither_565[row % 4][x]);
			/* Shrunk by as much as the dither can add, so that none overflows. */
			u32v ends = pixels & 0xff00ff, green = pixels >> 8 & 255;
			ends += (dither | dither << 16) - (ends >> 5 & 0x70007);
			green += (dither >> 1) - (green >> 6);
			pixels = (ends >> 8 & 0xf800) | (green << 3 & 0x7e0) | (ends >> 3 & 0x1f);
			*(short_pixels *)((uint16_t *)to + x) =
				__builtin_convertvector(pixels, short_pixels);
			continue;
		}
		if (format == PIXEL_ABGR8888)
			pixels =
				(pixels & 0xff00ff00) | (pixels >> 16 & 255) | (pixels & 255) << 16;
		U32V(((uint32_t *)to)[x]) = pixels;
	}
}

INLINE void write_lines(const struct band_line *list, int count, struct band band,
			const struct surface *surface, enum pixel_format format)
{
	char *out = (char *)surface->pixels + band.top * surface->pitch;
	const size_t pixel_bytes = format == PIXEL_RGB565 ? 2 : 4;
	const int ragged = surface->width % LINE_PIXELS;
	const uint32_t whole = surface->width - ragged;
	if (format != PIXEL_RGB565 && !ragged) {
		for (int i = 0; i < count; i++)
			write_line(out + list[i].surface, band.scratch + list[i].scratch, format,
				   0);
		return;
	}
	uint32_t row = 0, row_start = 0, last[LINE_PIXELS];
	for (int i = 0; i < count; i++) {
		for (; list[i].scratch >= row_start + band.stride; row++)
			row_start += band.stride;
		bool cut = list[i].scratch - row_start == whole;
		write_line(cut ? (void *)last : out + list[i].surface,
			   band.scratch + list[i].scratch, format, (int)row);
		if (cut)
			memcpy(out + list[i].surface, last, ragged * pixel_bytes);
	}
}

void KERNEL(compose)(const struct composition *job, const struct surface *surface,
		     uint64_t *written)
{
	struct band band = {
		.scratch = job->scratch + LINE_PIXELS,
		.stride = compose_scratch_stride(job->stage->view),
		.row_words = job->dirty.row_words,
	};
	for (; band.top < surface->height; band.top += BAND_ROWS, band.number++) {
		band.rows = imin(surface->height - band.top, BAND_ROWS);
		band.dirty = job->dirty.words + band.top * band.row_words;
		uint64_t any = 0;
		for (int i = 0; i < band.rows * band.row_words; i++)
			any |= band.dirty[i];
		if (!any)
			continue;
		int count = job->layers & LAYER_BACKDROP ? fill(job, band, surface, true)
							 : fill(job, band, surface, false);
		if (job->layers & LAYER_BACKDROP)
			blend_glows(job, band);
		if (job->layers & LAYER_AIR)
			blend_air(job, band);
		if (job->layers & LAYER_FALLEN)
			blend_fallen(job, band);

		if (surface->format == PIXEL_ARGB8888)
			write_lines(job->list, count, band, surface, PIXEL_ARGB8888);
		else if (surface->format == PIXEL_ABGR8888)
			write_lines(job->list, count, band, surface, PIXEL_ABGR8888);
		else
			write_lines(job->list, count, band, surface, PIXEL_RGB565);
		*written +=
			(uint64_t)count * LINE_PIXELS * (surface->format == PIXEL_RGB565 ? 2 : 4);
	}
}
