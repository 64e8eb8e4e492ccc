#include "photo/outline.h"

#define PROBES 5

/* Of the lines through two of a few points, takes the one that most points lie on, and refits it.
 */
static struct side fit_side(const int16_t *reach, int from, int to, float slack)
{
	int margin = (to - from) / 8;
	from += margin, to -= margin;
	struct side best = { reach[from], 0, 0 };
	for (int i = 0; i < PROBES; i++) {
		for (int j = i + 2; j < PROBES; j++) {
			int a = from + (to - 1 - from) * i / (PROBES - 1),
			    b = from + (to - 1 - from) * j / (PROBES - 1);
			float slope = (float)(reach[b] - reach[a]) / imax(b - a, 1);
			int on = 0;
			for (int k = from; k < to; k++)
				on += fabsf(reach[a] + slope * (k - a) - reach[k]) <= slack;
			if (on > best.straight)
				best = (struct side){ reach[a] - slope * (a + 0.5F), slope, on };
		}
	}
	float n = 0, x = 0, y = 0, xx = 0, xy = 0, middle = (from + to) / 2.0F;
	for (int k = from; k < to; k++) {
		float along = k + 0.5F - middle, off = reach[k] - side_at(&best, k + 0.5F);
		if (fabsf(off) <= slack + 0.01F)
			n++, x += along, y += off, xx += along * along, xy += along * off;
	}
	float turn = (xy - x * y / n) / (xx - x * x / n + 1);
	return (struct side){ best.offset + (y - turn * x) / n - turn * middle, best.slope + turn,
			      n / (to - from) };
}

void outline_init(struct outline *outline, const struct region *region, const struct look *look)
{
	outline->left = region->left, outline->right = region->right;
	outline->top = region->top, outline->bottom = region->bottom;
	for (int x = region->left; x < region->right; x++)
		outline->reach[SIDE_TOP][x] = PHOTO_SIDE;
	int row = -1;
	for (const struct run *run = region->runs; run; run = run->next) {
		int from = run->from - run->y * look->width, to = run->to - run->y * look->width;
		if (run->y != row)
			outline->reach[SIDE_LEFT][row = run->y] = from;
		outline->reach[SIDE_RIGHT][row] = to;
		for (int x = from; x < to; x++) {
			outline->reach[SIDE_TOP][x] = imin(outline->reach[SIDE_TOP][x], row);
			outline->reach[SIDE_BOTTOM][x] = row + 1;
		}
	}
	float wide = 0.8F + 0.025F * (region->right - region->left),
	      tall = 0.8F + 0.025F * (region->bottom - region->top);
	for (int side = 0; side < SIDES; side++)
		outline->sides[side] =
			side < SIDE_TOP
				? fit_side(outline->reach[side], region->top, region->bottom, wide)
				: fit_side(outline->reach[side], region->left, region->right, tall);
}
