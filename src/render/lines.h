/* Where the lines of a bin come from, and how they go out to a surface. */
#pragma once

#include <string.h>

#include "render/bin.h"

enum { PAGE_BYTES = 4096 };

/* Kept apart, so that each has all the registers and a profile tells them apart. */
#define PASS static __attribute__((noinline))

/* Its nth line is `pattern[n]` pixels from `first`. */
struct tile {
	const uint32_t *first;
	const int32_t *pattern;
};

INLINE struct tile base_tile(struct base base, size_t column)
{
	if (base.regular)
		return (struct tile){ base.lines + column * base.step, base.pattern };
	return (struct tile){ base.lines + (ptrdiff_t)base.tiles[column].first * LINE_PIXELS,
			      stage_at(base.stage, base.tiles[column].pattern) };
}

INLINE struct tile scratch_tile(const uint32_t *scratch, size_t tile)
{
	enum { STEP = SCRATCH_STRIDE };
	static const int32_t pattern[TILE_SIDE] = {
		0,         STEP,      2 * STEP,  3 * STEP,  4 * STEP,  5 * STEP,
		6 * STEP,  7 * STEP,  8 * STEP,  9 * STEP,  10 * STEP, 11 * STEP,
		12 * STEP, 13 * STEP, 14 * STEP, 15 * STEP,
	};
	return (struct tile){ scratch + tile * TILE_SIDE, pattern };
}

INLINE const uint32_t *tile_line(struct tile tile, size_t row)
{
	return tile.first + tile.pattern[row];
}

INLINE void copy_line(uint32_t *to, const uint32_t *from)
{
	u32v vectors[LINE_PIXELS / LANES];
	load_vectors(vectors, from, LINE_PIXELS);
#pragma GCC unroll 4
	for (int i = 0; i < LINE_PIXELS / LANES; i++)
		U32V(to[i * LANES]) = vectors[i];
}

INLINE bool can_stream(const struct surface *surface)
{
	return STREAMS && surface->format == PIXEL_ARGB8888 &&
	       ((uintptr_t)surface->pixels | surface->pitch) % (LINE_PIXELS * sizeof(uint32_t)) ==
		       0;
}

/* Finding a page takes far longer than writing its few lines. So each bin asks for its share of the
 * next band's pages, which are found while it is composed. This gains little unless unrolled. */
INLINE void find_pages(const struct surface *surface, const struct bin *bin)
{
	enum { PAGES = BIN_WIDTH * BIN_ROWS * sizeof(uint32_t) / PAGE_BYTES };
	const size_t share = BIN_WIDTH * BIN_ROWS * pixel_size(surface->format);
	const size_t start =
		(bin->top + BIN_ROWS) * surface->pitch + bin->column / BIN_TILES * share;
	if (start + share > surface->height * surface->pitch)
		return;
#pragma GCC unroll 4
	for (int i = 0; i < PAGES; i++)
		__builtin_prefetch((const char *)surface->pixels + start + i * share / PAGES, 1, 1);
}

/* How lines are written. The last is for those with which rows end short, in any format. */
enum outlet { OUTLET_STREAM, OUTLET_ARGB, OUTLET_ABGR, OUTLET_565, OUTLET_RAGGED };

/* Calls a function with one more argument, a constant that takes its tests out. */
#define FOR_OUTLET(surface, function, ...)                                            \
	(can_stream(surface)                   ? function(__VA_ARGS__, OUTLET_STREAM) \
	 : (surface)->format == PIXEL_ARGB8888 ? function(__VA_ARGS__, OUTLET_ARGB)   \
	 : (surface)->format == PIXEL_ABGR8888 ? function(__VA_ARGS__, OUTLET_ABGR)   \
					       : function(__VA_ARGS__, OUTLET_565))

INLINE enum pixel_format outlet_format(const struct surface *surface, enum outlet outlet)
{
	return outlet == OUTLET_RAGGED ? surface->format
	       : outlet == OUTLET_565  ? PIXEL_RGB565
	       : outlet == OUTLET_ABGR ? PIXEL_ABGR8888
				       : PIXEL_ARGB8888;
}

/* The bits of a bin's tiles that reach beyond the surface. */
INLINE unsigned ragged_tiles(const struct surface *surface, const struct bin *bin)
{
	unsigned right = surface->x + surface->width;
	return ~0U << imin((int)(right / TILE_SIDE - bin->column), BIN_TILES);
}

/* Bytes from the surface's start to the bin's corner, which may be outside it. */
INLINE ptrdiff_t bin_offset(const struct surface *surface, enum pixel_format format,
			    const struct bin *bin)
{
	return (bin->top - surface->y) * (ptrdiff_t)surface->pitch +
	       ((ptrdiff_t)bin->column * TILE_SIDE - surface->x) * (ptrdiff_t)pixel_size(format);
}

INLINE char *surface_tile(const struct surface *surface, enum pixel_format format,
			  const struct bin *bin, size_t tile)
{
	return (char *)surface->pixels + (bin_offset(surface, format, bin) +
					  (ptrdiff_t)(tile * TILE_SIDE * pixel_size(format)));
}

/* An ordered dither, by row, of 0 to 7: what five bits lose of eight. */
static const uint32_t dither_565[4][LINE_PIXELS] = {
	{ 0, 4, 1, 5, 0, 4, 1, 5, 0, 4, 1, 5, 0, 4, 1, 5 },
	{ 6, 2, 7, 3, 6, 2, 7, 3, 6, 2, 7, 3, 6, 2, 7, 3 },
	{ 1, 5, 0, 4, 1, 5, 0, 4, 1, 5, 0, 4, 1, 5, 0, 4 },
	{ 7, 3, 6, 2, 7, 3, 6, 2, 7, 3, 6, 2, 7, 3, 6, 2 },
};

/* Those from `x` of the line that begins at `to`. */
INLINE void write_pixels(void *to, int x, u32v pixels, enum pixel_format format, int row,
			 bool streams)
{
	if (format == PIXEL_RGB565) {
		u32v dither = U32V(dither_565[row % 4][x]);
		/* Shrunk by as much as the dither can add, so that none overflows. */
		u32v ends = pixels & 0xff00ff, green = pixels >> 8 & 255;
		ends += (dither | dither << 16) - (ends >> 5 & 0x70007);
		green += (dither >> 1) - (green >> 6);
		pixels = (ends >> 8 & 0xf800) | (green << 3 & 0x7e0) | (ends >> 3 & 0x1f);
		*(short_lanes *)((uint16_t *)to + x) = __builtin_convertvector(pixels, short_lanes);
		return;
	}
	if (format == PIXEL_ABGR8888)
		pixels = (pixels & 0xff00ff00) | (pixels >> 16 & 255) | (pixels & 255) << 16;
	if (streams)
		stream((uint32_t *)to + x, pixels);
	else
		U32V(((uint32_t *)to)[x]) = pixels;
}

INLINE void write_vectors(void *to, const u32v vectors[LINE_PIXELS / LANES],
			  const struct surface *surface, enum outlet outlet, int row)
{
	uint32_t last[LINE_PIXELS];
#pragma GCC unroll 4
	for (int i = 0; i < LINE_PIXELS / LANES; i++)
		write_pixels(outlet == OUTLET_RAGGED ? last : to, i * LANES, vectors[i],
			     outlet_format(surface, outlet), row, outlet == OUTLET_STREAM);
	if (outlet == OUTLET_RAGGED)
		memcpy(to, last, surface->width % LINE_PIXELS * pixel_size(surface->format));
}

INLINE void write_line(void *to, const uint32_t *from, const struct surface *surface,
		       enum outlet outlet, int row)
{
	u32v vectors[LINE_PIXELS / LANES];
	load_vectors(vectors, from, LINE_PIXELS);
	write_vectors(to, vectors, surface, outlet, row);
}
