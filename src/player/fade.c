#include "player/fade.h"

#include <math.h>

static float coming_share(const struct fade *fade)
{
	return fade->count ? smoothstep(0, 1, (float)fade->elapsed / (float)fade->length) : 1;
}

/* When there are too many to draw, the faintest goes, and the others make up for it. */
void fade_begin(struct fade *fade, struct act old, int64_t length)
{
	struct act acts[MAX_FADED] = { old };
	float shares[MAX_FADED] = { coming_share(fade) }, total = 0;
	int count = 1, faintest = 0;
	for (; count <= fade->count; count++) {
		acts[count] = fade->leaving[count - 1];
		shares[count] = fade->shares[count - 1] * (1 - shares[0]);
		faintest = shares[count] < shares[faintest] ? count : faintest;
	}
	*fade = (struct fade){ .length = length, .plane_count = fade->plane_count };
	for (int i = 0; i < count; i++) {
		if (shares[i] * FULL_GAIN < 1 || (count == MAX_FADED && i == faintest)) {
			act_finish(&acts[i]);
			continue;
		}
		fade->leaving[fade->count] = acts[i];
		total += fade->shares[fade->count++] = shares[i];
	}
	for (int i = 0; i < fade->count; i++)
		fade->shares[i] /= total;
}

void fade_end(struct fade *fade)
{
	for (int i = 0; i < fade->count; i++)
		act_finish(&fade->leaving[i]);
	*fade = (struct fade){ 0 };
}

void fade_advance(struct fade *fade, int64_t passed)
{
	if (fade->count && (fade->elapsed += passed) >= fade->length)
		fade_end(fade);
}

void fade_paint_whole(const struct fade *fade, struct renderer *coming, float part, unsigned layers,
		      const struct surface *surface, uint64_t *written)
{
	struct crossfade mix = { .count = fade->count + 1,
				 .jobs = { renderer_plan_whole(coming, part, layers) },
				 .gains = { (int)lroundf(coming_share(fade) * FULL_GAIN) } };
	int rest = FULL_GAIN - mix.gains[0], left = rest;
	for (int i = 0; i < fade->count; i++) {
		int gain =
			i == fade->count - 1 ? left : (int)lroundf(fade->shares[i] * (float)rest);
		mix.jobs[i + 1] = renderer_plan_whole(fade->leaving[i].renderer, part, layers);
		left -= mix.gains[i + 1] = gain;
	}
	KERNEL_PICK(crossfade)(&mix, surface, written);
}

static void mark_painted(struct plane_frame *plane)
{
	plane->painted = true;
	plane->clip_count = 1;
	plane->clips[0] = surface_area(&plane->surface);
}

/* The lowest plane is written whole in any case, so it takes the fallen snow too. */
void fade_paint(struct fade *fade, struct renderer *coming, float part, struct frame *frame,
		uint64_t *written)
{
	struct plane_frame *upper = &frame->planes[1];
	fade_paint_whole(fade, coming, part, LAYER_ALL, &frame->planes[0].surface, written);
	mark_painted(&frame->planes[0]);
	upper->painted = false;
	if (frame->plane_count > 1 && (frame->fresh || frame->plane_count != fade->plane_count)) {
		surface_clear(&upper->surface);
		mark_painted(upper);
		*written +=
			(uint64_t)upper->surface.width * upper->surface.height * sizeof(uint32_t);
	}
	fade->plane_count = frame->plane_count;
}
