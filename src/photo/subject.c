/* A photo's subject is in focus, and has colours that the rest of it lacks. */
#include "photo/survey.h"

enum { STEPS = 8, BINS = STEPS * STEPS * STEPS };

static int bin_of(struct shade shade)
{
	return (iclamp((int)(shade.light / 32), 0, STEPS - 1) * STEPS +
		iclamp((int)(shade.red / 40 + 3.5F), 0, STEPS - 1)) *
		       STEPS +
	       iclamp((int)(shade.yellow / 40 + 3.5F), 0, STEPS - 1);
}

/* For each bin, how little of the photo has a colour near it. */
static void find_rarities(const struct look *look, float rarities[BINS])
{
	struct blend bins[BINS] = { 0 };
	for (int at = 0; at < look->count; at++)
		blend_add(&bins[bin_of(look_shade(look, at))], look_shade(look, at), 1);
	for (int i = 0; i < BINS; i++) {
		float common = 0.02F;
		struct shade own = blend_mean(&bins[i]);
		for (int k = 0; bins[i].weight > 0 && k < BINS; k++) {
			if (bins[k].weight == 0)
				continue;
			struct shade other = blend_mean(&bins[k]);
			other.light = lerp(own.light, other.light, 0.5F);
			common += bins[k].weight / look->count *
				  ramp(70, 10, shade_distance(own, other));
		}
		rarities[i] = 1 / sqrtf(common);
	}
}

static float *find_interest(const struct look *look)
{
	float rarities[BINS], *interest = plane_create(look);
	find_rarities(look, rarities);
	for (int y = 1; y < look->height - 1; y++)
		for (int x = 1; x < look->width - 1; x++) {
			int at = y * look->width + x;
			const float *light = look->light + at;
			float bend = fabsf(light[-1] + light[1] + light[-look->width] +
					   light[look->width] - 4 * light[0]);
			float aside = square(2.0F * x / look->width - 1) +
				      square(2.0F * y / look->height - 1);
			interest[at] = sqrtf(bend * look->edge[at]) *
				       rarities[bin_of(look_shade(look, at))] * (1 - 0.45F * aside);
		}
	for (int round = 0; round < 2; round++)
		plane_blur(look, interest, interest, 12, 12);
	return interest;
}

void survey_subject(struct survey *survey)
{
	const struct look *look = &survey->look;
	g_autofree float *interest = find_interest(look);
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	float peak = 1, all = 1e-6F, most = 0;
	for (int at = 0; at < look->count; at++)
		peak = fmost(peak, interest[at]);
	for (int at = 0; at < look->count; at++) {
		mask[at] = interest[at] > 0.45F * peak;
		interest[at] = square(interest[at] / peak);
		all += interest[at];
	}
	struct regions regions;
	regions_init(&regions, look, mask);
	for (int i = 0; i < regions.count; i++) {
		const struct region *region = &regions.all[i];
		float sum = 0, x = 0, y = 0, keen = 0;
		REGION_FOR_EACH(at, region)
		{
			float weight = square(interest[at]);
			sum += interest[at], keen += weight;
			x += weight * (at - run->y * look->width), y += weight * run->y;
		}
		if (keen <= most)
			continue;
		most = keen;
		survey->map->subject =
			(struct photo_subject){ x / keen, y / keen, region->right - region->left,
						region->bottom - region->top,
						ramp(0.15F, 0.45F, sum / all) *
							ramp(0.45F, 0.2F,
							     (float)region->area / look->count) };
	}
	regions_finish(&regions);
}
