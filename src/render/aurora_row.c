#include "render/aurora.h"
#include "render/lines.h"

/* Calls `visit` for each pane's part of a row. */
INLINE void visit_panes(const struct glows *panes, int y, uint32_t *to,
			void (*visit)(uint32_t *to, const uint32_t *from, int width, int gain))
{
	const struct stamps *stamps = &panes->stamps;
	for (int i = stamps->starts[y / BAND_ROWS]; i < stamps->starts[y / BAND_ROWS + 1]; i++) {
		struct stamp stamp = stamps->sorted[i];
		unsigned row = y % BAND_ROWS - stamp.row;
		const uint32_t *from = stage_at(panes->stage, stamp.pixels);
		if (row < stamp.rows)
			visit(to + stamp.x, from + row * stamp.stride, stamp.width,
			      panes->gains[panes->owners[i]]);
	}
}

INLINE void fetch(UNUSED uint32_t *to, const uint32_t *from, int width, UNUSED int gain)
{
	for (int x = 0; x < width; x += LINE_PIXELS)
		__builtin_prefetch(from + x, 0, 2);
}

void KERNEL(aurora_paint_row)(const struct aurora *aurora, const uint32_t *backdrop, int y)
{
	struct base base = backdrop_row(aurora->panes.stage, backdrop, y);
	uint32_t *to = row_copy_at(aurora->copy, y) + LINE_PIXELS;
	/* The processor cannot foresee so many short runs. */
	visit_panes(&aurora->panes, y, to, fetch);
	for (int line = 0; line < aurora->copy.stride / LINE_PIXELS - 1; line++)
		for (int x = 0; x < LINE_PIXELS; x += LANES)
			U32V(to[line * LINE_PIXELS + x]) = U32V(base_line(base, line)[x]);
	visit_panes(&aurora->panes, y, to, blend_row);
}
