/* Points and boxes, and whether they are in the units that the scene has chosen. */
#include <math.h>
#include <stdlib.h>

#include "scene/reader.h"

/* How far, in canvases, a coordinate may lie beyond each edge. */
#define MARGIN 1.0f
/* The least width or height of a box, as a share of the canvas. */
#define THINNEST 1e-5f
#define LARGEST_NUMBER 1e7

struct box box_of_canvas(const struct scene *scene, struct box shares)
{
	float width = scene->canvas_width > 0 ? scene->canvas_width : 1;
	float height = scene->canvas_height > 0 ? scene->canvas_height : 1;
	return (struct box){ shares.x * width, shares.y * height, shares.width * width,
			     shares.height * height };
}

static bool check_near(struct reader *reader, const struct conf_value *value, float x, float y)
{
	const struct scene *scene = reader->scene;
	struct box near = box_of_canvas(
		scene, (struct box){ -MARGIN, -MARGIN, 1 + 2 * MARGIN, 1 + 2 * MARGIN });
	if (x >= near.x && x <= near.x + near.width && y >= near.y && y <= near.y + near.height)
		return true;
	if (scene->canvas_width > 0)
		return conf_fail(value, reader->problem,
				 "`%s` reaches (%g, %g), far outside the canvas of (%g, %g); "
				 "correct it, or enlarge `canvas`",
				 conf_key(value), x, y, scene->canvas_width, scene->canvas_height);
	return conf_fail(value, reader->problem,
			 "`%s` reaches (%g, %g), but coordinates are fractions of the screen, from "
			 "0 to 1; for pixels, add a line such as `canvas = (1920, 1080);`",
			 conf_key(value), x, y);
}

/* Fractions in a scene of pixels would make a speck in the corner. */
static bool check_not_fractions(struct reader *reader, const struct conf_value *value,
				float largest)
{
	const struct scene *scene = reader->scene;
	if (largest == 0 || largest > 1.5f ||
	    fminf(scene->canvas_width, scene->canvas_height) < 100)
		return true;
	return conf_fail(value, reader->problem,
			 "`%s` looks like fractions of the screen, but this scene has a canvas of "
			 "(%g, %g); use the canvas's units, or remove `canvas`",
			 conf_key(value), scene->canvas_width, scene->canvas_height);
}

/* From the elements of `value` if it is `listed`, else from itself. */
static bool fill_points(struct reader *reader, const struct conf_value *value, bool listed,
			struct object *object)
{
	int count = listed ? conf_count(value) : 1;
	if (!reader_count(reader, value, &reader->points, count, MAX_POINTS, "points"))
		return false;
	object->points = calloc(count, sizeof(*object->points));
	if (!object->points)
		return conf_fail(value, reader->problem, "out of memory");
	object->point_count = count;
	float largest = 0;
	for (int i = 0; i < count; i++) {
		const struct conf_value *point = listed ? conf_at(value, i) : value;
		float xy[2];
		if (!conf_floats(point, "a point, (x, y)", 2, -LARGEST_NUMBER, LARGEST_NUMBER, xy,
				 reader->problem) ||
		    !check_near(reader, point, xy[0], xy[1]))
			return false;
		object->points[i] = (struct point){ xy[0], xy[1] };
		largest = fmaxf(largest, fmaxf(fabsf(xy[0]), fabsf(xy[1])));
	}
	return check_not_fractions(reader, value, largest);
}

bool read_points(struct reader *reader, const struct conf_value *list, int least,
		 struct object *object)
{
	if (conf_count(list) < least || conf_type(conf_at(list, 0)) != CONF_LIST)
		return conf_fail(list, reader->problem,
				 "`%s` needs at least %d points, each in brackets of its own: "
				 "((x, y), (x, y), ...)",
				 conf_key(list), least);
	return fill_points(reader, list, true, object);
}

bool read_point(struct reader *reader, const struct conf_value *value, struct object *object)
{
	return fill_points(reader, value, false, object);
}

bool read_box(struct reader *reader, const struct conf_value *value, struct object *object)
{
	if (!value)
		return true;
	float numbers[4];
	if (!conf_floats(value, "(x, y, width, height)", 4, -LARGEST_NUMBER, LARGEST_NUMBER,
			 numbers, reader->problem))
		return false;
	struct box box = { numbers[0], numbers[1], numbers[2], numbers[3] };
	struct box least = box_of_canvas(reader->scene, (struct box){ 0, 0, THINNEST, THINNEST });
	if (box.width < least.width || box.height < least.height)
		return conf_fail(value, reader->problem,
				 "`%s` is (x, y, width, height); make its width and height clearly "
				 "more than 0",
				 conf_key(value));
	object->box = box;
	object->has_box = true;
	float largest = fmaxf(fmaxf(fabsf(box.x), fabsf(box.y)), fmaxf(box.width, box.height));
	return check_near(reader, value, box.x, box.y) &&
	       check_near(reader, value, box.x + box.width, box.y + box.height) &&
	       check_not_fractions(reader, value, largest);
}
