/* Where the lines of a band come from, and how they go out to a surface. */
#pragma once

#include <string.h>

#include "base/bounds.h"
#include "render/band.h"

enum { PAGE_BYTES = 4096 };

/* Kept apart, so that each has all the registers and a profile tells them apart. */
#define PASS static __attribute__((noinline))

/* Where a row's lines begin if nothing is blended over them. */
struct base {
	const uint32_t *first;
	const int32_t *pattern;
};

INLINE struct base backdrop_row(const struct stage *stage, const uint32_t *lines, int y)
{
	struct backdrop_row row =
		((const struct backdrop_row *)stage_at(stage, stage->backdrop_rows.at))[y];
	return (struct base){ lines + (ptrdiff_t)row.first * LINE_PIXELS,
			      stage_at(stage, row.pattern) };
}

INLINE struct base base_of(const struct composition *job, int y)
{
	static const uint32_t transparent[LINE_PIXELS];
	static const int32_t all_alike[MAX_SCREEN_SIDE / LINE_PIXELS];
	if (!(job->layers & LAYER_BACKDROP))
		return (struct base){ transparent, all_alike };
	if (row_copy_has(job->copy, y))
		return (struct base){ row_copy_at(job->copy, y), job->copy.pattern };
	return backdrop_row(job->stage, job->backdrop, y);
}

INLINE const uint32_t *base_line(struct base base, size_t line)
{
	return base.first + (ptrdiff_t)base.pattern[line] * LINE_PIXELS;
}

/* From the row of `scratch` if it is `mixed`. No branch could predict that. */
INLINE const uint32_t *choose_line(struct base base, const uint32_t *scratch, size_t line,
				   uintptr_t mixed)
{
	uintptr_t plain = (uintptr_t)base_line(base, line),
		  other = (uintptr_t)(scratch + line * LINE_PIXELS);
	return (const uint32_t *)(plain ^ ((plain ^ other) & -mixed));
}

INLINE bool can_stream(const struct surface *surface)
{
	return STREAMS && surface->format == PIXEL_ARGB8888 &&
	       ((uintptr_t)surface->pixels | surface->pitch) % (LINE_PIXELS * sizeof(uint32_t)) ==
		       0;
}

/* Finding a page takes far longer than writing its few lines, unless many are found at once. */
INLINE void find_pages(const struct surface *surface, struct band band)
{
	const char *start = (const char *)surface->pixels + band.top * surface->pitch;
	for (size_t at = 0; at < band.rows * surface->pitch; at += PAGE_BYTES)
		__builtin_prefetch(start + at, 1, 1);
}

/* An ordered dither, by row, of 0 to 7: what five bits lose of eight. */
static const uint32_t dither_565[4][LINE_PIXELS] = {
	{ 0, 4, 1, 5, 0, 4, 1, 5, 0, 4, 1, 5, 0, 4, 1, 5 },
	{ 6, 2, 7, 3, 6, 2, 7, 3, 6, 2, 7, 3, 6, 2, 7, 3 },
	{ 1, 5, 0, 4, 1, 5, 0, 4, 1, 5, 0, 4, 1, 5, 0, 4 },
	{ 7, 3, 6, 2, 7, 3, 6, 2, 7, 3, 6, 2, 7, 3, 6, 2 },
};

typedef uint16_t short_pixels __attribute__((vector_size(LANES * 2), aligned(2), may_alias));

/* Those from `x` of the line that begins at `to`. */
INLINE void write_pixels(void *to, int x, u32v pixels, enum pixel_format format, int row,
			 bool aligned)
{
	if (format == PIXEL_RGB565) {
		u32v dither = U32V(dither_565[row % 4][x]);
		/* Shrunk by as much as the dither can add, so that none overflows. */
		u32v ends = pixels & 0xff00ff, green = pixels >> 8 & 255;
		ends += (dither | dither << 16) - (ends >> 5 & 0x70007);
		green += (dither >> 1) - (green >> 6);
		pixels = (ends >> 8 & 0xf800) | (green << 3 & 0x7e0) | (ends >> 3 & 0x1f);
		*(short_pixels *)((uint16_t *)to + x) =
			__builtin_convertvector(pixels, short_pixels);
		return;
	}
	if (format == PIXEL_ABGR8888)
		pixels = (pixels & 0xff00ff00) | (pixels >> 16 & 255) | (pixels & 255) << 16;
	if (aligned)
		stream((uint32_t *)to + x, pixels);
	else
		U32V(((uint32_t *)to)[x]) = pixels;
}

INLINE void write_line(void *to, const uint32_t *from, enum pixel_format format, int row,
		       bool aligned)
{
	for (int x = 0; x < LINE_PIXELS; x += LANES)
		write_pixels(to, x, U32V(from[x]), format, row, aligned);
}

/* The part of a line with which a row ends. */
INLINE void write_last_line(void *to, const uint32_t *from, const struct surface *surface, int row)
{
	uint32_t last[LINE_PIXELS];
	write_line(last, from, surface->format, row, false);
	memcpy(to, last, surface->width % LINE_PIXELS * pixel_size(surface->format));
}
