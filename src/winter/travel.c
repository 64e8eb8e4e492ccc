#include "winter/travel.h"

#include <math.h>

float rgb_contrast(struct rgb a, struct rgb b)
{
	float light = rgb_luma(a) - rgb_luma(b);
	float red = a.r - b.r - light, blue = a.b - b.b - light;
	return sqrtf(light * light + 3 * (red * red + blue * blue)) /
	       (0.5F * (rgb_luma(a) + rgb_luma(b)) + 0.13F);
}

struct wash travel_edges(struct easel *easel, int stride)
{
	struct wash edges = wash_new(easel->pool);
	float haze = 0.3F;
	for (int at = 0; at < wash_count(edges); at++)
		haze = fclamp(easel->washes[LUMA].values[at], 0, haze);
	float gain = 1 + 4 * fmaxf(haze - 0.05F, 0);
	for (int at = stride; at < wash_count(edges); at++)
		edges.values[at] = gain * rgb_contrast(easel_colour(easel, RED, at),
						       easel_colour(easel, RED, at - stride));
	return edges;
}

void travel_discount(struct easel *easel, struct wash edges)
{
	struct wash usual = wash_blurred(easel->pool, edges, 5, 5);
	for (int i = 0; i < wash_count(edges); i++)
		edges.values[i] = fclamp(
			edges.values[i] - fclamp(0.6F * usual.values[i], 0.015F, 0.04F), 0, 1);
	wash_drop(easel->pool, usual);
}

void travel(struct wash cost, struct wash across, struct wash down, struct steps steps)
{
	for (int pass = 0; pass < 4; pass++)
		for (int n = 1, way = pass % 2 ? -1 : 1; n < cost.height; n++) {
			int y = way > 0 ? n : cost.height - 1 - n, width = cost.width;
			float *row = cost.values + y * width,
			      step = way > 0 ? steps.down : steps.up;
			const float *over = down.values + (y + (way < 0)) * width;
			const float *beside = across.values + y * width;
			for (int x = 0; x < width; x++)
				row[x] = fclamp(row[x - way * width] + over[x] + step, 0, row[x]);
			for (int x = 1; x < width; x++)
				row[x] = fclamp(row[x - 1] + beside[x] + steps.aside, 0, row[x]);
			for (int x = width - 1; x > 0; x--)
				row[x - 1] =
					fclamp(row[x] + beside[x] + steps.aside, 0, row[x - 1]);
		}
}
