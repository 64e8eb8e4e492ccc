#include "render/aurora.h"
#include "render/lines.h"

/* Calls `visit` for each pane's part of a row of a bin. */
INLINE void visit_panes(const struct glows *panes, int left, int y, uint32_t *to,
			void (*visit)(uint32_t *to, const uint32_t *from, int width, int gain))
{
	struct stamp_run run = stamps_in(&panes->stamps, stamps_bin(&panes->stamps, left, y));
	for (const struct stamp *stamp = run.first; stamp < run.end; stamp++) {
		unsigned row = y % BIN_ROWS - stamp->row;
		const uint32_t *from = stage_at(panes->stage, stamp->pixels);
		if (row < stamp->rows)
			visit(to + stamp->x, from + row * stamp->stride, stamp->width,
			      panes->gains[panes->owners[stamp - panes->stamps.sorted]]);
	}
}

INLINE void fetch(UNUSED uint32_t *to, const uint32_t *from, int width, UNUSED int gain)
{
	for (int x = 0; x < width; x += LINE_PIXELS)
		__builtin_prefetch(from + x, 0, 2);
}

void KERNEL(aurora_paint_row)(const struct aurora *aurora, const uint32_t *backdrop, int y)
{
	uint32_t room[LINE_PIXELS + SCRATCH_STRIDE] = { 0 }, *scratch = room + LINE_PIXELS;
	struct base base = backdrop_base(aurora->panes.stage, backdrop, y);
	/* The processor cannot foresee so many short runs. */
	for (int left = 0; left < aurora->copy.stride; left += BIN_WIDTH)
		visit_panes(&aurora->panes, left, y, scratch, fetch);
	for (int left = 0; left < aurora->copy.stride; left += BIN_WIDTH) {
		int width = imin(aurora->copy.stride - left, BIN_WIDTH);
		for (int x = 0; x < width; x += LINE_PIXELS)
			copy_line(scratch + x,
				  tile_line(base_tile(base, (left + x) / TILE_SIDE), y % BIN_ROWS));
		visit_panes(&aurora->panes, left, y, scratch, blend_row);
		memcpy(row_copy_at(&aurora->copy, y) + left, scratch, width * sizeof(*scratch));
	}
}
