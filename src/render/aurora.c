#include "render/aurora.h"

#include "base/bounds.h"
#include "base/pages.h"
#include "sim/glow.h"

/* Each row has its turn once in ROUND ticks, and the next row SKIP ticks later. */
enum { ROUND = 32, SKIP = 13 };

static bool has_aurora(const struct stage *stage)
{
	const struct glow *glows = stage_at(stage, stage->glows.at);
	for (uint32_t i = 0; i < stage->glows.count; i++)
		if (glows_is_pane(stage, &glows[i]))
			return true;
	return false;
}

bool aurora_init(struct aurora *aurora, const struct stage *stage)
{
	*aurora = (struct aurora){ 0 };
	if (!has_aurora(stage))
		return true;
	if (!glows_init(&aurora->panes, stage, true))
		return false;
	struct rect all = { 0 };
	for (uint32_t i = 0; i < stage->glows.count; i++)
		all = rect_union(all, aurora->panes.areas[i]);
	struct row_copy *copy = &aurora->copy;
	*copy = row_copy_of(stage->view, all);
	aurora->bytes = (size_t)copy->stride * copy->rows * sizeof(uint32_t);
	aurora->changed = damage_create(stage->view);
	copy->pixels = pages_allocate(aurora->bytes, true);
	return aurora->changed.tiles && copy->pixels;
}

void aurora_finish(struct aurora *aurora)
{
	glows_finish(&aurora->panes);
	pages_free(aurora->copy.pixels, aurora->bytes);
	free(aurora->changed.tiles);
}

static void set_gains(struct glows *panes, uint64_t tick)
{
	const struct glow *all = stage_at(panes->stage, panes->stage->glows.at);
	for (uint32_t n = 0; n < panes->stage->glows.count; n++)
		if (panes->areas[n].width > 0)
			panes->gains[n] = glow_gain(&all[n], tick);
}

/* Those of a band that have any damage. */
static uint16_t damaged_rows(struct damage damage, int y)
{
	uint16_t any = 0;
	for (int column = 0; column < damage.columns; column++)
		any |= damage_at(damage, 0, y)[column];
	return any;
}

void aurora_update(struct aurora *aurora, const uint32_t *backdrop, uint64_t tick,
		   const struct damage *stale, int stale_count)
{
	struct glows *panes = &aurora->panes;
	struct damage changed = aurora->changed;
	int top = aurora->copy.top, end = top + aurora->copy.rows;
	uint64_t passed = panes->tick <= tick ? tick - panes->tick : ROUND;
	panes->tick = tick;
	uint16_t due[MAX_SCREEN_SIDE / BIN_ROWS];
	for (int band = top / BIN_ROWS; band * BIN_ROWS < end; band++)
		due[band] = damaged_rows(changed, band * BIN_ROWS);
	for (int first = top; first < imin(top + ROUND, end); first++) {
		unsigned ago = (unsigned)(tick + (uint64_t)first * SKIP) % ROUND;
		bool has_gains = false;
		for (int y = first; y < end; y += ROUND) {
			uint16_t row = damage_rows(y % BIN_ROWS, 1);
			if (ago >= passed && !(due[y / BIN_ROWS] & row))
				continue;
			if (!has_gains)
				set_gains(panes, tick + ROUND - ago);
			has_gains = true;
			KERNEL_PICK(aurora_paint_row)(aurora, backdrop, y);
			for (int column = 0; column < changed.columns; column++)
				damage_at(changed, 0, y)[column] |=
					damage_at(panes->lines, 0, y)[column] & row;
		}
	}
	for (int i = 0; i < stale_count; i++)
		damage_merge(stale[i], changed, panes->stage->view);
	damage_clear(changed, panes->stage->view);
}
