/*
 * Drawing is bound by memory, and scan-out memory may be uncached. So a frame is made bin by bin in
 * a scratch area that stays in the nearest cache: the dirty lines that have more than the backdrop
 * are filled from it, the layers are blended over them, and all dirty lines go out whole.
 */
#include "render/compose.h"

#include "render/lines.h"

enum { CACHED_LINES = 8192 };

/* Lines that cannot be streamed are asked for early. That is only a hint, which uncached memory
 * ignores. */
INLINE void fetch_lines(const struct surface *surface, const struct bin *bin)
{
	for (size_t tiles = bin->dirty_tiles; tiles;) {
		size_t tile = take_bit(&tiles);
		const char *first = surface_tile(surface, surface->format, bin, tile);
		for (size_t rows = bin->dirty[tile]; rows;)
			__builtin_prefetch(first + take_bit(&rows) * surface->pitch, 1);
	}
}

/* A picture is too large to stay in the cache. Its lines are asked for a band ahead, and the tiles
 * that lead to them two bands ahead. */
INLINE void fetch_base(const struct bin *bin)
{
	for (size_t tile = 0; tile < BIN_TILES; tile += BIN_TILES / 2)
		__builtin_prefetch(bin->base.tiles + tiles_across(bin->base.stage->view) +
				   bin->column + tile);
	for (size_t tiles = shared_tiles(bin->dirty, bin->dirty); tiles;) {
		size_t tile = take_bit(&tiles), rows = bin->dirty[tile];
		struct tile from = base_tile(bin->base, bin->column + tile);
		do
			__builtin_prefetch(tile_line(from, take_bit(&rows)), 0, 2);
		while (rows);
	}
}

/* Writes the dirty lines of some tiles. Returns how many those are. */
INLINE size_t write_tiles(const struct bin *bin, size_t tiles, bool mixed,
			  const struct surface *surface, enum outlet outlet)
{
	const enum pixel_format format = outlet_format(surface, outlet);
	const struct base base = bin->base;
	const size_t column = bin->column, pitch = surface->pitch;
	const uint16_t *dirty = bin->dirty;
	const uint32_t *scratch = bin->scratch;
	const ptrdiff_t corner = bin_offset(surface, format, bin);
	char *pixels = surface->pixels;
	size_t count = 0;
	while (tiles) {
		size_t tile = take_bit(&tiles), rows = dirty[tile];
		struct tile from =
			mixed ? scratch_tile(scratch, tile) : base_tile(base, column + tile);
		char *to = pixels + (corner + (ptrdiff_t)(tile * TILE_SIDE * pixel_size(format)));
		do {
			size_t row = take_bit(&rows);
			write_line(to + row * pitch, tile_line(from, row), surface, outlet,
				   (int)row);
			count++;
		} while (rows);
	}
	return count;
}

INLINE size_t write_bin(const struct bin *bin, size_t tiles, const struct surface *surface,
			enum outlet outlet)
{
	size_t count = write_tiles(bin, tiles & bin->mixed_tiles, true, surface, outlet);
	return count + write_tiles(bin, tiles & ~bin->mixed_tiles, false, surface, outlet);
}

PASS size_t write_ragged(const struct bin *bin, size_t tiles, const struct surface *surface)
{
	return write_bin(bin, tiles, surface, OUTLET_RAGGED);
}

/* Returns how many lines it wrote. */
INLINE size_t compose_band(const struct composition *job, int top, const struct surface *surface,
			   enum outlet outlet)
{
	struct bin bin = bin_first(job, top),
		   below = bin_first(job, top + bin.rows < job->stage->view.height ? top + BIN_ROWS
										   : top);
	const bool large = !below.base.regular && job->stage->backdrop_lines.count > CACHED_LINES;
	size_t count = 0;
	for (; bin.column * TILE_SIDE < (size_t)surface->x + surface->width;
	     bin_advance(&bin), bin_advance(&below)) {
		/* Fallen snow changes on few pages. */
		if (job->layers & LAYER_BACKDROP)
			find_pages(surface, &bin);
		if (large)
			fetch_base(&below);
		bin_survey(&bin);
		if (!bin.dirty_tiles)
			continue;
		if (outlet != OUTLET_STREAM)
			fetch_lines(surface, &bin);
		if (bin.mixed_tiles)
			KERNEL(bin_mix)(job, &bin);
		size_t ragged = bin.dirty_tiles & ragged_tiles(surface, &bin);
		count += write_bin(&bin, bin.dirty_tiles & ~ragged, surface, outlet);
		count += ragged ? write_ragged(&bin, ragged, surface) : 0;
	}
	return count;
}

void KERNEL(compose)(const struct composition *job, const struct surface *surface,
		     uint64_t *written)
{
	size_t count = 0;
	for (int top = surface->y & -BIN_ROWS; top < surface->y + surface->height; top += BIN_ROWS)
		count += FOR_OUTLET(surface, compose_band, job, top, surface);
	stream_end();
	*written += count * LINE_PIXELS * pixel_size(surface->format);
}
