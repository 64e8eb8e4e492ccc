#include "base/view.h"

#include <stddef.h>
#include <stdlib.h>

#include "base/bounds.h"

bool view_check(struct view view, struct problem *problem)
{
	int least = imin(view.width, view.height), most = imax(view.width, view.height);
	if (least >= MIN_SCREEN_SIDE && most <= MAX_SCREEN_SIDE && most <= least * MAX_SCREEN_RATIO)
		return true;
	return problem_set(problem,
			   "cannot draw at %dx%d: each side must be %d to %d pixels, and at most "
			   "%d times the other",
			   view.width, view.height, MIN_SCREEN_SIDE, MAX_SCREEN_SIDE,
			   MAX_SCREEN_RATIO);
}

static struct view view_inverse(struct view view)
{
	return (struct view){ view_upright_width(view), view_upright_height(view),
			      (360 - view.rotation) % 360 };
}

struct point view_to_buffer(struct view view, struct point upright)
{
	switch (view.rotation) {
	case 90:
		return (struct point){ view.width - upright.y, upright.x };
	case 180:
		return (struct point){ view.width - upright.x, view.height - upright.y };
	case 270:
		return (struct point){ upright.y, view.height - upright.x };
	default:
		return upright;
	}
}

struct point view_to_upright(struct view view, struct point buffer)
{
	return view_to_buffer(view_inverse(view), buffer);
}

struct rect view_rect_to_buffer(struct view view, struct rect upright)
{
	struct point a = view_to_buffer(view, (struct point){ upright.x, upright.y });
	struct point b = view_to_buffer(
		view, (struct point){ upright.x + upright.width, upright.y + upright.height });
	return (struct rect){ imin(a.x, b.x), imin(a.y, b.y), abs((int)(a.x - b.x)),
			      abs((int)(a.y - b.y)) };
}

struct rect view_rect_to_upright(struct view view, struct rect buffer)
{
	return view_rect_to_buffer(view_inverse(view), buffer);
}

void rotate_pixels(uint32_t *to, int to_stride, const uint32_t *from, int from_stride, int width,
		   int height, int rotation)
{
	ptrdiff_t step_x = 1, step_y = to_stride;
	if (rotation == 90) {
		to += height - 1;
		step_x = to_stride;
		step_y = -1;
	} else if (rotation == 180) {
		to += (ptrdiff_t)(height - 1) * to_stride + width - 1;
		step_x = -1;
		step_y = -to_stride;
	} else if (rotation == 270) {
		to += (ptrdiff_t)(width - 1) * to_stride;
		step_x = -to_stride;
		step_y = 1;
	}
	for (int y = 0; y < height; y++)
		for (int x = 0; x < width; x++)
			to[y * step_y + x * step_x] = from[(ptrdiff_t)y * from_stride + x];
}
