#include "render/aurora.h"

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
	/* Stamps overhang into a spare line between rows. */
	int lines = divide_up(stage->view.width, LINE_PIXELS);
	struct row_copy *copy = &aurora->copy;
	*copy = (struct row_copy){ .top = all.y,
				   .rows = all.height,
				   .stride = (lines + 1) * LINE_PIXELS };
	aurora->bytes = ((size_t)copy->stride * copy->rows + LINE_PIXELS) * sizeof(uint32_t);
	aurora->changed = damage_create(stage->view);
	copy->pixels = pages_allocate(aurora->bytes, true);
	copy->pattern = calloc(lines, sizeof(*copy->pattern));
	for (int i = 0; copy->pattern && i < lines; i++)
		copy->pattern[i] = i + 1;
	return aurora->changed.words && copy->pixels && copy->pattern;
}

void aurora_finish(struct aurora *aurora)
{
	glows_finish(&aurora->panes);
	pages_free(aurora->copy.pixels, aurora->bytes);
	free(aurora->copy.pattern);
	free(aurora->changed.words);
}

static void set_gains(struct glows *panes, uint64_t tick)
{
	const struct glow *all = stage_at(panes->stage, panes->stage->glows.at);
	for (uint32_t n = 0; n < panes->stage->glows.count; n++)
		if (panes->areas[n].width > 0)
			panes->gains[n] = glow_gain(&all[n], tick);
}

static bool has_any(struct damage damage, int y)
{
	uint64_t any = 0;
	for (int word = 0; word < damage.row_words; word++)
		any |= damage.words[y * damage.row_words + word];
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
	for (int first = top; first < imin(top + ROUND, end); first++) {
		unsigned ago = (unsigned)(tick + (uint64_t)first * SKIP) % ROUND;
		bool has_gains = false;
		for (int y = first; y < end; y += ROUND) {
			if (ago >= passed && !has_any(changed, y))
				continue;
			if (!has_gains)
				set_gains(panes, tick + ROUND - ago);
			has_gains = true;
			KERNEL_PICK(aurora_paint_row)(aurora, backdrop, y);
			for (int at = y * changed.row_words; at < (y + 1) * changed.row_words; at++)
				changed.words[at] |= panes->lines.words[at];
		}
	}
	for (int i = 0; i < stale_count; i++)
		damage_merge(stale[i], changed, panes->stage->view);
	damage_clear(changed, panes->stage->view);
}
