#include "photo/brush.h"
#include "photo/path.h"

#define REACH 9 /* rows by which a stroke may miss its ledge, beyond its own width */
#define BAND (2 * REACH + 1 + 16)
#define STEEPEST 3

/*
 * The best way through the band round the stroke: along strong edges, near the stroke, and without
 * needless turns. With no edge to find, that is the stroke itself.
 */
static void snap(const struct look *look, struct path *path, float thickness)
{
	float best[BAND] = { 0 }, reach = fleast(REACH + thickness / 2, BAND / 2.0F);
	uint8_t came[PHOTO_SIDE][BAND];
	int length = path->to - path->from;
	float slope = (path->y[path->to - 1] - path->y[path->from]) / length;
	for (int x = path->from; x < path->to; x++) {
		int top = (int)path->y[x] - BAND / 2,
		    shift = (int)path->y[x] - (int)path->y[imax(x - 1, path->from)];
		float next[BAND];
		for (int row = 0; row < BAND; row++) {
			next[row] = -INFINITY;
			came[x][row] = row;
			for (int step = -STEEPEST; step <= STEEPEST; step++) {
				int before = iclamp(row + shift - step, 0, BAND - 1);
				float total = best[before] - 0.15F * square(step - slope);
				if (total > next[row])
					next[row] = total, came[x][row] = before;
			}
			int at = look_index(look, x, top + row);
			float level = fabsf(look->dy[at]) /
				      (fabsf(look->dy[at]) + 0.5F * fabsf(look->dx[at]) + 0.5F);
			float strength = look->edge[at] * level,
			      off = (top + row + 0.5F - path->y[x]) / reach;
			next[row] += strength / (strength + 12) * fmost(1 - 0.6F * off * off, 0) -
				     0.1F * off * off;
		}
		for (int row = 0; row < BAND; row++)
			best[row] = next[row];
	}
	int row = 0;
	for (int other = 1; other < BAND; other++)
		if (best[other] > best[row])
			row = other;
	for (int x = path->to - 1; x >= path->from; x--) {
		int y = (int)path->y[x] - BAND / 2 + row;
		path->y[x] = fclamp(y + 0.5F, 0, look->height);
		row = came[x][row];
	}
}

/* Follows the middle of the paint to the right, using it up. Returns its mean thickness. */
static float follow(const struct look *look, uint8_t *mask, int x, int y, struct path *path)
{
	int top = y, bottom = y + 1, area = 0, width = look->width;
	for (path->from = x; x < width; x++) {
		for (y = imax(top - 1, 0); y <= bottom && y < look->height && !mask[y * width + x];)
			y++;
		if (y > bottom || y == look->height)
			break;
		for (top = y; top > 0 && mask[(top - 1) * width + x];)
			top--;
		for (bottom = top; bottom < look->height && mask[bottom * width + x]; bottom++)
			mask[bottom * width + x] = 0;
		path->y[x] = (top + bottom) / 2.0F;
		area += bottom - top;
	}
	path->to = x;
	return (float)area / (path->to - path->from);
}

GArray *strokes_snap(const struct look *look, const uint8_t *mask)
{
	GArray *paths = g_array_new(false, false, sizeof(struct path));
	g_autofree uint8_t *left = g_memdup2(mask, look->count);
	struct path path = { 0 };
	for (int x = 0; x < look->width; x++) {
		for (int y = 0; y < look->height; y++) {
			if (!left[y * look->width + x])
				continue;
			float thickness = follow(look, left, x, y, &path);
			if (path.to - path.from < 6)
				continue;
			snap(look, &path, thickness);
			g_array_append_val(paths, path);
		}
	}
	return paths;
}
