/* Mends the odds of foliage, before it is marked. */
#include "photo/survey.h"

/* Hair is as tangled as a shrub, but is not green, and has somebody under it. */
static void leave_out_hair(const struct look *look, float *const *kinds)
{
	g_autofree float *near = plane_create(look);
	plane_blur(look, near, kinds[GUESS_PERSON], 25, 25);
	for (int at = 0; at < look->count; at++) {
		float hair = kinds[GUESS_PLANT][at] * ramp(0.02F, 0.06F, near[at]) *
			     ramp(0, 8, look->red[at]);
		kinds[GUESS_PLANT][at] -= hair;
		kinds[GUESS_PERSON][at] += hair;
	}
}

/* So is rough stone, which is brown too, and may as well be a wall. */
static void leave_out_stone(const struct look *look, float *const *kinds)
{
	g_autofree float *red = plane_create(look);
	plane_blur(look, red, look->red, 4, 4);
	for (int at = 0; at < look->count; at++) {
		float stone = 0.6F * kinds[GUESS_PLANT][at] * ramp(6, 14, red[at]) *
			      ramp(0.15F, 0.35F, kinds[GUESS_WALL][at]);
		kinds[GUESS_PLANT][at] -= stone;
		kinds[GUESS_WALL][at] += stone;
	}
}

/* The network takes brown leaves, and a thin crown before a house, for wall. But a wall has
 * straight lines in it, or else is greyer. */
static void take_in_crowns(const struct survey *survey)
{
	const struct look *look = &survey->look;
	float *const *kinds = survey->guess.kinds;
	g_autofree float *tangled = plane_create(look), *ruled = plane_create(look),
			 *near = plane_create(look), *leafy = plane_create(look);
	for (int at = 0; at < look->count; at++) {
		tangled[at] =
			ramp(0.3F, 0.6F, look->tangle[at]) * ramp(0.01F, 0.03F, look->rough[at]);
		leafy[at] = look->yellow[at] / (look->light[at] + 30);
		near[at] = ramp(0.5F, 0.75F, kinds[GUESS_PLANT][at]);
		ruled[at] = survey->lines.length_at[at] > 10;
	}
	plane_blur(look, tangled, tangled, 5, 5);
	plane_blur(look, leafy, leafy, 5, 5);
	plane_blur(look, ruled, ruled, 8, 8);
	plane_blur(look, near, near, 24, 24);
	for (int at = 0; at < look->count; at++) {
		float crown = 0.8F * ramp(0.1F, 0.18F, leafy[at]) *
			      ramp(10, -15, (float)at / look->width - survey->map->horizon) *
			      kinds[GUESS_WALL][at] * ramp(0.3F, 0.7F, tangled[at]) *
			      ramp(0.15F, 0, ruled[at]) * ramp(0.01F, 0.1F, near[at]);
		kinds[GUESS_PLANT][at] += crown;
		kinds[GUESS_WALL][at] -= crown;
	}
}

void survey_foliage(struct survey *survey)
{
	leave_out_hair(&survey->look, survey->guess.kinds);
	leave_out_stone(&survey->look, survey->guess.kinds);
	take_in_crowns(survey);
}
