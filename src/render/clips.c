#include "render/clips.h"

/* Of the lines that are in either. */
static struct rect band_extent(struct damage one, struct damage other, int top)
{
	const uint16_t *a = damage_at(one, 0, top), *b = damage_at(other, 0, top);
	uint16_t rows = 0;
	for (int column = 0; column < one.columns; column++)
		rows |= a[column] | b[column];
	if (!rows)
		return (struct rect){ 0 };
	int left = 0, right = one.columns - 1, first = __builtin_ctz(rows);
	while (!(a[left] | b[left]))
		left++;
	while (!(a[right] | b[right]))
		right--;
	return (struct rect){ left * TILE_SIDE, top + first, (right - left + 1) * TILE_SIDE,
			      32 - __builtin_clz(rows) - first };
}

/* One for each band or two. Scattered snow has nothing finer that a driver would gain by. */
void clips_find(struct plane_frame *frame, struct view view, struct damage one, struct damage other)
{
	const int step = divide_up(view.height, MAX_CLIPS * BIN_ROWS) * BIN_ROWS;
	frame->clip_count = 0;
	for (int first = 0; first < view.height; first += step) {
		struct rect clip = { 0 };
		for (int top = first; top < imin(first + step, view.height); top += BIN_ROWS)
			clip = rect_union(clip, band_extent(one, other, top));
		clip = rect_intersect(clip, (struct rect){ 0, 0, view.width, view.height });
		if (clip.width > 0)
			frame->clips[frame->clip_count++] = clip;
	}
}
