#include "render/footage.h"

bool footage_init(struct footage *footage, const struct stage *stage)
{
	struct view view = stage->view;
	int columns = divide_up(view.width, LINE_PIXELS);
	footage->area = rect_intersect(view_rect_to_buffer(view, stage->video.look.place),
				       (struct rect){ 0, 0, view.width, view.height });
	footage->lines = damage_create(view);
	footage->starts = calloc(view.height + 1, sizeof(*footage->starts));
	footage->frame = (struct row_copy){ .rows = view.height,
					    .stride = columns * LINE_PIXELS,
					    .pattern = calloc(columns, sizeof(int32_t)) };
	if (!footage->lines.words || !footage->starts || !footage->frame.pattern)
		return false;
	for (int i = 0; i < columns; i++)
		footage->frame.pattern[i] = i;
	const struct shaded_line *line = stage_at(stage, stage->video.foreground.at);
	for (uint32_t i = 0; i < stage->video.foreground.count; i++, line++) {
		damage_add(footage->lines,
			   (struct rect){ line->column * LINE_PIXELS, line->y, 1, 1 });
		footage->starts[line->y + 1]++;
	}
	for (int y = 0; y < view.height; y++)
		footage->starts[y + 1] += footage->starts[y];
	return true;
}

void footage_finish(struct footage *footage)
{
	free(footage->lines.words);
	free(footage->starts);
	free(footage->frame.pattern);
}

void footage_show(struct footage *footage, struct view view, const uint32_t *frame,
		  const struct damage *stale, int stale_count)
{
	struct rect changed = frame && footage->frame.pixels
				      ? footage->area
				      : (struct rect){ 0, 0, view.width, view.height };
	for (int i = 0; frame != footage->frame.pixels && changed.width > 0 && i < stale_count; i++)
		damage_add(stale[i], changed);
	footage->frame.pixels = (uint32_t *)frame;
}
