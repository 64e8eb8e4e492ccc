/* Finds where snow lies on cars. */
#include "photo/survey.h"

/* The odds at which one begins, and at which it goes on. It is less sure of the glass than of the
 * roof. */
#define CAR_TOP 0.36F
#define CAR_BODY 0.15F

/* Before a shop, the odds of a car fade out under its roof. That is the highest edge within them.
 */
static void raise_roofs(struct survey *survey, float *car)
{
	const struct look *look = &survey->look;
	int width = look->width;
	g_autofree float *edges = plane_create(look), *shops = plane_create(look);
	for (int at = 0; at < look->count; at++)
		edges[at] = fabsf(look->dy[at]);
	plane_blur(look, edges, edges, 3, 0);
	plane_blur(look, shops, survey->guess.kinds[GUESS_SHOP], 12, 8);
	for (int top = width; top < look->count; top++) {
		if (car[top] <= CAR_TOP || car[top - width] > CAR_TOP || shops[top] < 0.04F)
			continue;
		int roof = top;
		for (int at = top - width, foot = top + 2 * width;
		     at >= 0 && foot < look->count && car[at] > 0.1F && car[foot] > CAR_BODY;
		     at -= width, foot += 2 * width)
			if (edges[at] > 9 && edges[at] >= edges[at + width])
				roof = at;
		for (int at = roof; at < top; at += width) {
			car[at] = survey->guess.kinds[GUESS_CAR][at] = 0.6F;
			survey->map->shows[at] = GUESS_CAR;
		}
	}
}

/* Snow lies all along the top of a car. What is not joined to that is a gleam on its side. */
static void cap_cars(const struct look *look, const float *car, float *tops)
{
	g_autofree float *caps = plane_create(look);
	for (int x = 0; x < look->width; x++)
		for (int y = 0, end; y < look->height; y = end + 1) {
			for (end = y; end < look->height &&
				      car[end * look->width + x] > (end == y ? CAR_TOP : CAR_BODY);)
				end++;
			float depth = fclamp(0.15F * (end - y), 3, 9);
			for (int row = y; end - y > 8 && row < y + depth + 1; row++)
				caps[row * look->width + x] = ramp(depth + 1, depth - 1, row - y);
		}
	plane_blur(look, caps, caps, 2, 0);
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	for (int at = 0; at < look->count; at++) {
		tops[at] = fmost(tops[at], caps[at]);
		mask[at] = tops[at] > 0.4F;
	}
	struct regions patches;
	regions_init(&patches, look, mask);
	for (const struct region *patch = patches.all; patch < patches.all + patches.count;
	     patch++) {
		/* A scrap of car that has no more under it is a shirt or a step. */
		float body = 0;
		REGION_FOR_EACH(at, patch)
		body += car[imin(at + 6 * look->width, look->count - 1)] / patch->area;
		if (region_mean(patch, caps) > 0.02F && body > 0.42F)
			continue;
		REGION_FOR_EACH(at, patch)
		tops[at] = 0;
	}
	regions_finish(&patches);
}

/* A pale shirt passes for a car, but has legs under it. */
static void bare_shoulders(const struct look *look, const float *person, float *tops)
{
	g_autofree float *legs = plane_create(look);
	plane_blur(look, legs, person, 5, 5);
	for (int at = look->count - look->width - 1; at >= 0; at--) {
		legs[at] = fmost(legs[at], 0.975F * legs[at + look->width]);
		tops[at] *= ramp(0.2F, 0.08F, legs[at]);
	}
}

void survey_cars(struct survey *survey, float *odds, float *tops)
{
	raise_roofs(survey, odds);
	cap_cars(&survey->look, odds, tops);
	bare_shoulders(&survey->look, survey->guess.kinds[GUESS_PERSON], tops);
}
