/*
 * No picture is ever put together in memory. Each has its bin composed as usual, and a line of the
 * surface is the weighted sum of a line from each, be that in a backdrop or in a scratch area.
 */
#include "render/crossfade.h"

#include "render/lines.h"

/* One picture's part in a bin. */
struct faded_bin {
	struct bin bin;
	uint16_t gain;
};

/* In one sum, so that a pixel that all agree on stays exactly as it is. */
INLINE u32v weigh(const uint32_t *const *lines, const u16v *gains, int count, int x)
{
	u16v low = (u16v){ 0 } + 128, high = low;
#pragma GCC unroll 3
	for (int i = 0; i < count; i++) {
		u16v pairs = (u16v)U32V(lines[i][x]);
		low += (pairs & 255) * gains[i];
		high += (pairs >> 8) * gains[i];
	}
	return join_high_bytes(low, high);
}

/* The tile that is a bin further on, in this band or the next; or else that one itself. */
INLINE struct tile coming_tile(const struct bin *bin, size_t column)
{
	const struct base base = bin->base;
	bool last = !base.regular &&
		    line_number(base.stage->view, (column + BIN_TILES) * TILE_SIDE, bin->top) >=
			    (size_t)tile_count(base.stage->view) * TILE_SIDE;
	return base_tile(base, last ? column : column + BIN_TILES);
}

/* Waiting for memory would take most of the time, so each line asks for one of the next bin. */
INLINE void write_tiles(const struct faded_bin *sources, int count, size_t tiles,
			const struct surface *surface, enum outlet outlet)
{
	const struct bin *bin = &sources[0].bin;
	while (tiles) {
		size_t tile = take_bit(&tiles);
		struct tile from[MAX_FADED], coming[MAX_FADED];
		u16v gains[MAX_FADED];
#pragma GCC unroll 3
		for (int i = 0; i < count; i++) {
			struct tile base = base_tile(sources[i].bin.base, bin->column + tile);
			from[i] = sources[i].bin.mixed_tiles >> tile & 1
					  ? scratch_tile(sources[i].bin.scratch, tile)
					  : base;
			coming[i] = coming_tile(&sources[i].bin, bin->column + tile);
			gains[i] = (u16v){ 0 } + sources[i].gain;
		}
		char *to = surface_tile(surface, outlet_format(surface, outlet), bin, tile);
		for (int row = 0, rows = bin->rows; row < rows; row++, to += surface->pitch) {
			const uint32_t *lines[MAX_FADED];
			u32v vectors[LINE_PIXELS / LANES];
#pragma GCC unroll 3
			for (int i = 0; i < count; i++) {
				lines[i] = tile_line(from[i], row);
				__builtin_prefetch(tile_line(coming[i], row), 0, 2);
			}
#pragma GCC unroll 4
			for (int i = 0; i < LINE_PIXELS / LANES; i++)
				vectors[i] = weigh(lines, gains, count, i * LANES);
			write_vectors(to, vectors, surface, outlet, row);
		}
	}
}

PASS void write_bin(const struct faded_bin *sources, int count, const struct surface *shared)
{
	const struct surface surface = *shared;
	unsigned all = sources[0].bin.dirty_tiles, ragged = ragged_tiles(&surface, &sources[0].bin);
	write_tiles(sources, count, all & ragged, &surface, OUTLET_RAGGED);
	if (count == 2)
		FOR_OUTLET(&surface, write_tiles, sources, 2, all & ~ragged, &surface);
	else
		FOR_OUTLET(&surface, write_tiles, sources, MAX_FADED, all & ~ragged, &surface);
}

void KERNEL(crossfade)(const struct crossfade *mix, const struct surface *surface,
		       uint64_t *written)
{
	struct faded_bin sources[MAX_FADED];
	const int count = mix->count == 2 ? 2 : MAX_FADED;
	for (int top = 0; top < surface->height; top += BIN_ROWS) {
		for (int i = 0; i < count; i++)
			sources[i] =
				(struct faded_bin){ bin_first(&mix->jobs[i], top), mix->gains[i] };
		for (int left = 0; left < surface->width; left += BIN_WIDTH) {
			find_pages(surface, &sources[0].bin);
			for (int i = 0; i < count; i++) {
				bin_survey(&sources[i].bin);
				KERNEL(bin_mix)(&mix->jobs[i], &sources[i].bin);
			}
			write_bin(sources, count, surface);
			for (int i = 0; i < count; i++)
				bin_advance(&sources[i].bin);
		}
	}
	stream_end();
	*written += (uint64_t)surface->width * surface->height * pixel_size(surface->format);
}
