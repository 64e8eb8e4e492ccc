/*
 * A cut through the middle of something even shows as a slab or a stair. So where the sky ends at
 * no edge of the photo, it fades out as mist would. Scraps of old sky that the map has missed fade
 * into the new one likewise.
 */
#include <math.h>

#include "winter/runs.h"
#include "winter/travel.h"

/* The cost starts low at sky, and at what has the colour of the sky beside it if little else has.
 */
static void sow(struct easel *easel, struct wash cost)
{
	struct wash *washes = easel->washes, core = washes[SKY_CORE];
	for (int y = 0; y < cost.height; y++) {
		int from = y * cost.width, to = from + cost.width;
		struct rgb sky = { 0 };
		float open = 0;
		for (int at = from; at < to; at++)
			if (core.values[at] > 0.9F)
				sky = rgb_mix(sky, easel_colour(easel, RED, at), 1 / ++open);
		float trust = ramp(2, 12, open) *
			      fmaxf(easel->wild, 0.8F * ramp(0.12F, 0.25F, sky.b - sky.r));
		for (int at = from; at < to; at++) {
			float alike = ramp(0.09F + 0.04F * easel->wild, 0.04F,
					   rgb_distance(easel_colour(easel, RED, at), sky));
			cost.values[at] = 1 - fclamp(trust * alike * (1 - washes[CLEAR].values[at]),
						     core.values[at], 1);
		}
	}
}

static void veil_run(struct easel *easel, const struct row_run *run)
{
	size_t start = (size_t)run->y * easel->width + run->x;
	const uint32_t *restrict pixels = easel->winter->bare.pixels + start;
	uint8_t *restrict matte = easel->winter->sky + start;
	for (int i = 0, count = run->count; i < count; i++) {
		/* A stalk or a wire stands before it. */
		float apart = rgb_distance(rgb_of(pixels[i]), run_colour(run, RED, i));
		matte[i] = (uint8_t)(int)(255 * run->washes[VEIL][i] * ramp(0.1F, 0.03F, apart));
	}
}

void veil_sky(struct easel *easel)
{
	struct wash *washes = easel->washes, veil = washes[VEIL];
	struct wash across = travel_edges(easel, 1), down = travel_edges(easel, veil.width);
	for (int i = 0; i < wash_count(veil); i++) {
		across.values[i] = 6 * fclamp(across.values[i] - 0.012F, 0, 1);
		down.values[i] = 6 * fclamp(down.values[i] - 0.012F, 0, 1);
	}
	sow(easel, veil);
	float step = lerp(0.12F, 0.035F, easel->wild);
	travel(veil, across, down, (struct steps){ step * (1 - 0.7F * easel->wild), step, step });
	for (int i = 0; i < wash_count(veil); i++) {
		/* At an edge, the matte is sharper. */
		float edge = across.values[i] + down.values[i] +
			     across.values[imin(i + 1, wash_count(veil) - 1)] +
			     down.values[imin(i + veil.width, wash_count(veil) - 1)];
		veil.values[i] = ramp(1, 0, veil.values[i]) * ramp(1.2F, 0.5F, edge);
	}
	/* Far hills are so faint that noise would fray their outline. */
	if (easel->wild > 0.5F)
		wash_blur(easel->pool, veil, 3, 1);
	wash_drop(easel->pool, across);
	wash_drop(easel->pool, down);
	KERNEL_PICK(runs_visit)(easel, RED, VEIL, VEIL, veil_run);
}
