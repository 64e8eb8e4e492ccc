#include "render/footage.h"

bool footage_init(struct footage *footage, const struct stage *stage)
{
	struct view view = stage->view;
	footage->area = rect_intersect(view_rect_to_buffer(view, stage->video.look.place),
				       (struct rect){ 0, 0, view.width, view.height });
	footage->lines = damage_create(view);
	footage->places = calloc((size_t)tile_count(view) * TILE_SIDE, sizeof(*footage->places));
	footage->frame = row_copy_of(view, (struct rect){ .height = view.height });
	if (!footage->lines.tiles || !footage->places)
		return false;
	const struct shaded_line *line = stage_at(stage, stage->video.foreground.at);
	for (uint32_t i = 0; i < stage->video.foreground.count; i++, line++) {
		damage_add(footage->lines,
			   (struct rect){ line->column * LINE_PIXELS, line->y, 1, 1 });
		footage->places[line_number(view, line->column * LINE_PIXELS, line->y)] = i;
	}
	return true;
}

void footage_finish(struct footage *footage)
{
	free(footage->lines.tiles);
	free(footage->places);
}

void footage_show(struct footage *footage, struct view view, const uint32_t *frame,
		  const struct damage *stale, int stale_count)
{
	struct rect changed = frame && footage->frame.pixels
				      ? footage->area
				      : (struct rect){ 0, 0, view.width, view.height };
	for (int i = 0; frame != footage->frame.pixels && i < stale_count; i++)
		damage_add(stale[i], changed);
	footage->frame.pixels = (uint32_t *)frame;
}
