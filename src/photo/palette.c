#include "photo/palette.h"

#define LIGHTS 12
#define HUES 20
#define BINS (LIGHTS * HUES * HUES)

/* Finest near grey, where walls and roads differ by little. */
static int hue_bin(float chroma, float light)
{
	return (int)(HUES / 2.0F * (1 + chroma / (fabsf(chroma) + 0.2F * (light + 40))));
}

static void soften(float *bins, int stride)
{
	float before[BINS];
	for (int bin = 0; bin < BINS; bin++)
		before[bin] = bins[bin];
	for (int bin = stride; bin < BINS; bin++) {
		bins[bin] += 0.4F * before[bin - stride];
		bins[bin - stride] += 0.4F * before[bin];
	}
}

void palette_judge(const struct look *look, const float *sure, float *liking)
{
	g_autofree int *bin = SCRATCH(int, look->count);
	float counts[2][BINS] = { 0 }, totals[2] = { 1, 1 };
	for (int at = 0; at < look->count; at++) {
		float light = look->light[at];
		bin[at] = ((int)(sqrtf(light) * (LIGHTS / 16.01F)) * HUES +
			   hue_bin(look->red[at], light)) *
				  HUES +
			  hue_bin(look->yellow[at], light);
	}
	for (int at = 0; at < look->count; at++)
		counts[sure[at] > 0][bin[at]] += fabsf(sure[at]);
	for (int side = 0; side < 2; side++) {
		soften(counts[side], 1);
		soften(counts[side], HUES);
		soften(counts[side], HUES * HUES);
		for (int i = 0; i < BINS; i++)
			totals[side] += counts[side][i];
	}
	for (int i = 0; i < BINS; i++) {
		float off = counts[0][i] / totals[0], on = counts[1][i] / totals[1];
		counts[0][i] = (on - off) / (on + off + 0.5F / BINS);
	}
	for (int at = 0; at < look->count; at++)
		liking[at] = counts[0][bin[at]];
}
