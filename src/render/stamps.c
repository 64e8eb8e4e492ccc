#include "render/stamps.h"

#include <string.h>

bool stamps_init(struct stamps *stamps, struct view view, size_t capacity)
{
	*stamps = (struct stamps){ .view = view, .bins_across = divide_up(view.width, BIN_WIDTH) };
	stamps->bins = stamps->bins_across * divide_up(view.height, BIN_ROWS);
	stamps->added = calloc(capacity + 1, sizeof(struct stamp));
	stamps->sorted = calloc(capacity + STAMPS_AHEAD, sizeof(struct stamp));
	stamps->starts = calloc(stamps->bins + 2, sizeof(int));
	return stamps->added && stamps->sorted && stamps->starts;
}

void stamps_finish(struct stamps *stamps)
{
	free(stamps->added);
	free(stamps->sorted);
	free(stamps->starts);
}

void stamps_clear(struct stamps *stamps)
{
	if (stamps->count > 0)
		memset(stamps->starts, 0, (stamps->bins + 2) * sizeof(int));
	stamps->count = 0;
}

size_t stamps_needed(struct view view, const struct sprite *sprites, size_t count)
{
	int most = 0;
	for (size_t i = 0; i < count; i++)
		most = imax(most, (imin(sprites[i].height, view.height) / BIN_ROWS + 2) *
					  (imin(sprites[i].width, view.width) / BIN_WIDTH + 2));
	return most;
}

struct rect stamps_add(struct stamps *stamps, struct sprite sprite, int x, int y, int gain)
{
	struct rect whole = { x + sprite.x, y + sprite.y, sprite.width, sprite.height };
	struct rect seen = rect_intersect(
		whole, (struct rect){ 0, 0, stamps->view.width, stamps->view.height });
	const int stride = sprite_stride(sprite.width);
	for (int left = seen.x, right; left < seen.x + seen.width; left = right) {
		int side = left & -BIN_WIDTH, skipped = (left - whole.x) & -SPRITE_ALIGN;
		right = imin(side + BIN_WIDTH, seen.x + seen.width);
		for (int top = seen.y, bottom; top < seen.y + seen.height; top = bottom) {
			bottom = imin((top & -BIN_ROWS) + BIN_ROWS, seen.y + seen.height);
			struct stamp stamp = {
				.pixels = sprite.pixels + ((top - whole.y) * stride + skipped) * 4,
				.stride = stride,
				.x = whole.x + skipped - side,
				.width = right - whole.x - skipped,
				.row = top & (BIN_ROWS - 1),
				.rows = bottom - top,
				.gain = gain,
				.bin = stamps_bin(stamps, left, top),
			};
			stamps->added[stamps->count++] = stamp;
			stamps_counts(stamps)[stamp.bin]++;
		}
	}
	return seen;
}

void stamps_sort(struct stamps *stamps)
{
	/* Counts were kept two places on: summed, they are each bin's start one place on, and
	 * filling the bins moves those to where they belong. */
	int *starts = stamps->starts;
	for (int bin = 2; stamps->count > 0 && bin < stamps->bins + 2; bin++)
		starts[bin] += starts[bin - 1];
	const struct stamp *added = stamps->added;
	struct stamp *sorted = stamps->sorted;
	for (int i = 0, count = stamps->count; i < count; i++)
		sorted[starts[added[i].bin + 1]++] = added[i];
}
