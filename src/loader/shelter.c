/*
 * A drawn shelf shelters what is beneath it. Words and logos only hang before the scene, and half
 * the flakes pass them. And a ledge that is marked on a picture, or that has other zones beneath
 * it, must neither leave those bare nor cut a dead column out of the snowfall.
 */
#include "loader/shelter.h"

/* Columns with a zone beneath a hard one. What stands on the bottom edge is only ground. */
static int count_sheltered(const struct zones *zones)
{
	int count = 0;
	for (int x = 0; x < zones->columns; x++) {
		const uint8_t *cells = zones->cells + x * zones->stride;
		int y = 0, end = zones->rows;
		while (end > 0 && cells[end - 1] & CELL_HARD)
			end--;
		while (y < end && !(cells[y] & CELL_HARD))
			y++;
		while (y < end && cells[y] & CELL_HARD)
			y++;
		while (y < end && !cells[y])
			y++;
		count += y < end;
	}
	return count;
}

void choose_passing(struct stage *stage, const struct scene *scene, const struct zones *zones)
{
	enum { WIDER_THAN_WIND = 40 }; /* columns */
	if (scene->snow.passing >= 0)
		return;
	bool cut_out = false, masked = false, traced = false, pictured = scene->background.path;
	for (int i = 0; i < scene->object_count; i++) {
		const struct object *object = &scene->objects[i];
		pictured |= object->kind == OBJECT_PICTURE;
		if (!object_is_shape(object) || object->shape.snow == ZONE_NONE)
			continue;
		cut_out |= object_is_hard_cut_out(object);
		masked |= object->kind == OBJECT_MASK;
		traced |= object->shape.snow == ZONE_HARD && !object_is_visible(object);
	}
	stage->falls_on = masked || (traced && pictured) ||
			  (!cut_out && count_sheltered(zones) > WIDER_THAN_WIND);
	stage->passing = cut_out && !stage->falls_on ? 0.5F : 0;
}
