/* What is not out of doors keeps its colours in a pool of lamplight, and dusk falls round that. */
#include <glib.h>
#include <math.h>

#include "winter/easel.h"

/* 1 where it is blank and grey, which lamplight would leave dreary. */
static struct wash find_backdrop(struct easel *easel)
{
	struct wash backdrop = wash_new(easel->pool);
	for (int i = 0; i < wash_count(backdrop); i++) {
		float luma = easel->washes[LUMA].values[i];
		backdrop.values[i] = ramp(0.05F, 0.015F, easel->washes[DEVIATION].values[i]) *
				     ramp(0.07F, 0.02F,
					  rgb_distance(easel_colour(easel, RED, i),
						       (struct rgb){ luma, luma, luma }));
	}
	wash_blur(easel->pool, backdrop, 30, 30);
	return backdrop;
}

/* 1 on the subject, on faces and on lettering. */
static struct wash plan_pool(struct easel *easel)
{
	const struct photo_subject *subject = &easel->map->subject;
	struct wash pool = wash_blurred(easel->pool, easel->washes[CLEAR], 24, 24);
	struct wash backdrop = find_backdrop(easel);
	struct point at = easel_from_map(easel, subject->x, subject->y);
	float sure = easel->map->portrait ? 0 : subject->confidence,
	      least = 0.25F * REFERENCE_SIDE * easel->unit;
	struct point centre = { lerp(easel->width / 2.0F, at.x, sure),
				lerp(easel->height / 2.0F, at.y, sure) };
	struct point reach = {
		lerp(0.55F * easel->width, least + 0.6F * subject->width * easel->scale.x, sure),
		lerp(0.6F * easel->height, least + 0.6F * subject->height * easel->scale.y, sure)
	};
	for (int y = 0, i = 0; y < pool.height; y++)
		for (int x = 0; x < pool.width; x++, i++) {
			float dx = (x * easel->step - centre.x) / reach.x,
			      dy = (y * easel->step - centre.y) / reach.y;
			float dark = ramp(0.3F, 1.15F, sqrtf(dx * dx + dy * dy));
			dark = lerp(dark, 1, easel->map->portrait ? 0 : 0.6F * backdrop.values[i]);
			pool.values[i] = 1 - dark * ramp(0.6F, 0, pool.values[i]);
		}
	wash_drop(easel->pool, backdrop);
	return pool;
}

void light_still_life(struct easel *easel)
{
	const struct palette *palette = &easel->palette;
	struct wash pool = plan_pool(easel);
	float depth = fminf(palette->lamps + 0.3F, 1) * (easel->map->portrait ? 0.6F : 1) *
		      (1 - 0.6F * easel->map->dark);
	struct rgb shadow = rgb_scale(palette->zenith, 0.35F), lamp = { 1, 0.98F, 0.93F };
	float *row = g_new(float, pool.width + 1), stride = 1.0F / easel->step;
	uint32_t *pixel = easel->winter->bare.pixels;
	for (int y = 0; y < easel->height; y++) {
		for (int x = 0; x < pool.width; x++)
			row[x] = wash_between(pool, x, (float)y / easel->step);
		row[pool.width] = row[pool.width - 1];
		for (int x = 0; x < easel->width; x++, pixel++) {
			struct rgb own = rgb_of(*pixel);
			float luma = rgb_luma(own), along = x * stride;
			float lit = lerp(row[(int)along], row[(int)along + 1], along - (int)along);
			/* Summer's green turns to dusk even close to the subject. */
			float green = ramp(0, 0.3F, (own.g - own.b) / (own.g + 0.1F)) *
				      ramp(-0.12F, 0.2F, (own.g - own.r) / (own.g + 0.1F));
			float dusk = depth * fmaxf(0.88F * (1 - lit),
						   0.75F * green * ramp(1.6F, 0.8F, lit));
			struct rgb cold = luma < 0.5F ? rgb_mix(shadow, palette->shaded, 2 * luma)
						      : rgb_mix(palette->shaded, palette->lit,
								1.6F * luma - 0.8F);
			struct rgb warm = { own.r * lamp.r, own.g * lamp.g, own.b * lamp.b };
			*pixel = rgb_pixel(
				rgb_mix(warm, cold, dusk),
				0.5F + 0.9F * easel->grain[y % GRAIN_SIDE][x % GRAIN_SIDE]);
		}
	}
	g_free(row);
	wash_drop(easel->pool, pool);
}
