/* Each pixel is taken for a mixture of the old sky there and of what stands before it there, which
 * gives its share of sky. The loop is written to be vectorised. */
#include "winter/runs.h"

static void matte_run(struct easel *easel, const struct row_run *restrict run)
{
	size_t start = (size_t)run->y * easel->width + run->x;
	const uint32_t *restrict pixels = easel->winter->bare.pixels + start;
	uint8_t *restrict matte = easel->winter->sky + start, *restrict luma = easel->luma + start;
	for (int i = 0, count = run->count; i < count; i++) {
		struct rgb own = rgb_of(pixels[i]), sky = run_colour(run, OLD_SKY, i);
		struct rgb front = run_colour(run, FRONT, i);
		float mapped = run->washes[SKY][i], contrast = rgb_distance(sky, front);
		float darker = rgb_luma(sky) - rgb_luma(own);
		/* A camera sharpens, which leaves a rim that is brighter than the sky itself. */
		float rim = ramp(0, -0.03F, darker) *
			    ramp(0.05F, 0.2F, rgb_luma(sky) - rgb_luma(front));
		float apart = rgb_distance(own, sky) * (1 - rim * ramp(0, 0.3F, mapped));
		float share = 1 - unit_clamp((apart - 0.035F) / (0.8F * contrast + 0.01F));
		float stained = ramp(0, 0.3F, share) * run->washes[SKY_REACH][i] *
				ramp(0.04F, 0.12F, contrast);
		/* Leaves are too fine for the camera: any that is paler than its fellows has sky in
		 * it. */
		float paler = ramp(0, 0.08F, own.b - front.b) * ramp(-0.06F, 0.02F, own.b - own.g);
		stained = fclamp(stained, paler * run->washes[FOLIAGE][i], 1);
		/* Off the map's sky, only what is much like it counts. */
		share *= lerp(ramp(0.1F, 0.6F, share), 1, mapped);
		share = lerp(ramp(0.35F, 0.65F, mapped), share, ramp(0.04F, 0.12F, contrast));
		share = lerp(share, ramp(0.5F, 0.05F, darker - 0.12F * easel->wild),
			     run->washes[SKY_CORE][i]);
		share *= run->washes[SKY_REACH][i];
		matte[i] = (uint8_t)(int)(unit_clamp(share) * 255 + 0.5F);
		stained = fclamp(ramp(0, 0.45F, share), stained * run->washes[SKY_EDGE][i], 1);
		luma[i] = (uint8_t)(int)(255 *
					 unit_clamp(lerp(rgb_luma(own), rgb_luma(front), stained)));
	}
}

void KERNEL(unmix_sky)(struct easel *easel)
{
	KERNEL(runs_visit)(easel, FOLIAGE, SKY_CORE, SKY_REACH, matte_run);
}
