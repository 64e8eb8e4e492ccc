#include "render/glows.h"

#include "base/bounds.h"
#include "sim/glow.h"

bool glows_init(struct glows *glows, const struct stage *stage, bool aurora)
{
	const struct glow *all = stage_at(stage, stage->glows.at);
	size_t capacity = 0;
	for (uint32_t n = 0; n < stage->glows.count; n++)
		if (glows_is_pane(stage, &all[n]) == aurora)
			capacity += stamps_needed(stage->view, &all[n].sprite, 1);
	*glows = (struct glows){ .stage = stage, .tick = UINT64_MAX };
	glows->gains = calloc(stage->glows.count + 1, sizeof(*glows->gains));
	glows->areas = calloc(stage->glows.count + 1, sizeof(*glows->areas));
	glows->owners = calloc(capacity + 1, sizeof(*glows->owners));
	glows->lines = damage_create(stage->view);
	if (!glows->lines.tiles || !stamps_init(&glows->stamps, stage->view, capacity) ||
	    !glows->gains || !glows->areas || !glows->owners)
		return false;
	struct point corner = view_to_buffer(stage->view, (struct point){ 0, 0 });
	/* Until the first update, a stamp's gain says whose it is. */
	_Static_assert(MAX_GLOWS <= UINT16_MAX, "a glow's number must fit in a gain");
	for (uint32_t n = 0; n < stage->glows.count; n++) {
		if (glows_is_pane(stage, &all[n]) != aurora)
			continue;
		glows->areas[n] = stamps_add(&glows->stamps, all[n].sprite, (int)corner.x,
					     (int)corner.y, (int)n);
		damage_add(glows->lines, glows->areas[n]);
	}
	stamps_sort(&glows->stamps);
	for (int i = 0; i < glows->stamps.count; i++)
		glows->owners[i] = glows->stamps.sorted[i].gain;
	return true;
}

void glows_finish(struct glows *glows)
{
	stamps_finish(&glows->stamps);
	free(glows->lines.tiles);
	free(glows->gains);
	free(glows->areas);
	free(glows->owners);
}

void glows_update(struct glows *glows, uint64_t tick, const struct damage *stale, int stale_count)
{
	const struct glow *all = stage_at(glows->stage, glows->stage->glows.at);
	if (tick == glows->tick)
		return;
	glows->tick = tick;
	for (uint32_t n = 0; n < glows->stage->glows.count; n++) {
		int gain = glow_gain(&all[n], tick);
		if (gain == glows->gains[n] || glows->areas[n].width == 0)
			continue;
		glows->gains[n] = gain;
		for (int i = 0; i < stale_count; i++)
			damage_add(stale[i], glows->areas[n]);
	}
	for (int i = 0; i < glows->stamps.count; i++)
		glows->stamps.sorted[i].gain = glows->gains[glows->owners[i]];
}
