/* Points and boxes, and whether they are in the units that the scene has chosen. */
#include <math.h>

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

static bool check_near(const struct key_input *in, const struct conf_value *value, float x, float y)
{
	const struct scene *scene = scene_of(in);
	struct box near = box_of_canvas(
		scene, (struct box){ -MARGIN, -MARGIN, 1 + 2 * MARGIN, 1 + 2 * MARGIN });
	if (x >= near.x && x <= near.x + near.width && y >= near.y && y <= near.y + near.height)
		return true;
	if (scene->canvas_width > 0)
		return conf_fail(value, in->problem,
				 "`%s` reaches (%g, %g), far outside the canvas of (%g, %g); "
				 "correct it, or enlarge `canvas`",
				 in->key->name, x, y, scene->canvas_width, scene->canvas_height);
	return conf_fail(value, in->problem,
			 "`%s` reaches (%g, %g), but coordinates are fractions of the screen, from "
			 "0 to 1; for pixels, add a line such as `canvas = (1920, 1080);`",
			 in->key->name, x, y);
}

/* Fractions in a scene of pixels would make a speck in the corner. */
static bool check_not_fractions(const struct key_input *in, float largest)
{
	const struct scene *scene = scene_of(in);
	if (largest == 0 || largest > 1.5f ||
	    fminf(scene->canvas_width, scene->canvas_height) < 100)
		return true;
	return conf_fail(in->value, in->problem,
			 "`%s` looks like fractions of the screen, but this scene has a canvas of "
			 "(%g, %g); use the canvas's units, or remove `canvas`",
			 in->key->name, scene->canvas_width, scene->canvas_height);
}

static bool read_canvas(const struct key_input *in)
{
	float size[2];
	if (!conf_floats(in->value, "(width, height)", 2, in->key->least, in->key->most, size,
			 in->problem))
		return false;
	if (fmaxf(size[0], size[1]) > MAX_SCREEN_RATIO * fminf(size[0], size[1]))
		return conf_fail(in->value, in->problem,
				 "one side of `canvas` is more than %d times the other; "
				 "write it like (1920, 1080)",
				 MAX_SCREEN_RATIO);
	scene_of(in)->canvas_width = size[0];
	scene_of(in)->canvas_height = size[1];
	return true;
}

static bool read_focus(const struct key_input *in)
{
	struct scene *scene = in->owner;
	struct box whole = box_of_canvas(scene, (struct box){ 0, 0, 1, 1 });
	float xy[2];
	if (!conf_floats(in->value, "a point, (x, y)", 2, -LARGEST_NUMBER, LARGEST_NUMBER, xy,
			 in->problem))
		return false;
	if (xy[0] < 0 || xy[0] > whole.width || xy[1] < 0 || xy[1] > whole.height)
		return conf_fail(
			in->value, in->problem,
			"`focus` is outside the picture; give a point from (0, 0), its top "
			"left corner, to (%g, %g)",
			whole.width, whole.height);
	scene->focus = (struct point){ xy[0] / whole.width, xy[1] / whole.height };
	scene->has_focus = true;
	return check_not_fractions(in, fmaxf(xy[0], xy[1]));
}

/* From the elements of the value if it is `listed`, else from itself. */
static bool fill_points(const struct key_input *in, bool listed)
{
	struct object *object = in->owner;
	int count = listed ? conf_count(in->value) : 1;
	object->points = scene_allocate(in, count, sizeof(*object->points));
	if (!object->points)
		return false;
	object->point_count = count;
	float largest = 0;
	for (int i = 0; i < count; i++) {
		const struct conf_value *point = listed ? conf_at(in->value, i) : in->value;
		float xy[2];
		if (!conf_floats(point, "a point, (x, y)", 2, -LARGEST_NUMBER, LARGEST_NUMBER, xy,
				 in->problem) ||
		    !check_near(in, point, xy[0], xy[1]))
			return false;
		object->points[i] = (struct point){ xy[0], xy[1] };
		largest = fmaxf(largest, fmaxf(fabsf(xy[0]), fabsf(xy[1])));
	}
	return check_not_fractions(in, largest);
}

static bool read_points(const struct key_input *in)
{
	if (conf_count(in->value) < in->key->least || conf_type(conf_at(in->value, 0)) != CONF_LIST)
		return conf_fail(in->value, in->problem,
				 "`%s` needs at least %g points, each in brackets of its own: "
				 "((x, y), (x, y), ...)",
				 in->key->name, in->key->least);
	return fill_points(in, true);
}

static bool read_point(const struct key_input *in)
{
	return fill_points(in, false);
}

static bool read_box(const struct key_input *in)
{
	struct object *object = in->owner;
	float numbers[4];
	if (!conf_floats(in->value, "(x, y, width, height)", 4, -LARGEST_NUMBER, LARGEST_NUMBER,
			 numbers, in->problem))
		return false;
	struct box box = { numbers[0], numbers[1], numbers[2], numbers[3] };
	struct box least = box_of_canvas(scene_of(in), (struct box){ 0, 0, THINNEST, THINNEST });
	if (box.width < least.width || box.height < least.height)
		return conf_fail(in->value, in->problem,
				 "`%s` is (x, y, width, height); make its width and height clearly "
				 "more than 0",
				 in->key->name);
	object->box = box;
	object->has_box = true;
	float largest = fmaxf(fmaxf(fabsf(box.x), fabsf(box.y)), fmaxf(box.width, box.height));
	return check_near(in, in->value, box.x, box.y) &&
	       check_near(in, in->value, box.x + box.width, box.y + box.height) &&
	       check_not_fractions(in, largest);
}

#define POINT_SCHEMA KEY_NUMBERS("point", 2, JSON({"type": "number"}))

/* clang-format off */
const struct key_type
	key_canvas = { read_canvas, KEY_NUMBERS("size", 2, KEY_NUMBER_SCHEMA) },
	key_focus = { read_focus, POINT_SCHEMA },
	key_point = { read_point, POINT_SCHEMA },
	key_points = { read_points, KEY_LIST(POINT_SCHEMA) },
	key_box = { read_box, KEY_NUMBERS("box", 4, JSON({"type": "number"})) };
/* clang-format on */
