/* What is not out of doors is a warm room, seen from the cold: it keeps its colours in lamplight,
 * and dusk falls round the edges. */
#include <glib.h>
#include <math.h>

#include "winter/light.h"

/* A lamp's colour, and as bright as a dim photo needs. It is the more golden, the greyer the photo.
 */
static struct rgb choose_lamp(const struct easel *easel)
{
	const struct wash *washes = easel->washes;
	float light = 0, warmth = 0, share = 1.0F / wash_count(washes[LUMA]);
	for (int i = 0; i < wash_count(washes[LUMA]); i++) {
		light += share * washes[LUMA].values[i];
		warmth += share * (washes[RED].values[i] - washes[BLUE].values[i]);
	}
	float gold = ramp(0.22F, 0, warmth / (light + 0.1F)) * fminf(easel->palette.lamps, 1) *
		     (easel->map->portrait ? 0.5F : 0.75F);
	return rgb_scale(
		rgb_mix((struct rgb){ 1, 0.99F, 0.96F }, (struct rgb){ 1.05F, 0.95F, 0.82F }, gold),
		lerp(1.3F, 1.04F, ramp(0.2F, 0.6F, light)));
}

/* 1 in the middle, and on faces and lettering. */
static struct wash plan_pool(struct easel *easel)
{
	struct wash pool = wash_blurred(easel->pool, easel->washes[CLEAR], 24, 24);
	struct box frame = easel->frame;
	float reach = 0.33F * REFERENCE_SIDE * easel->unit;
	/* A window has a frame to part it from the dusk. */
	float most = frame.x > 0 ? 0.25F : 1;
	for (int y = 0, i = 0; y < pool.height; y++)
		for (int x = 0; x < pool.width; x++, i++) {
			struct point in = easel_inside(easel, x * easel->step, y * easel->step);
			float across = ramp(reach, -0.5F * reach, in.x),
			      down = ramp(reach, -0.5F * reach, in.y);
			pool.values[i] = 1 - most * (across + down - across * down) *
						     ramp(0.8F, 0, pool.values[i]);
		}
	return pool;
}

void light_still_life(struct easel *easel)
{
	const struct palette *palette = &easel->palette;
	struct wash pool = plan_pool(easel);
	float depth = fminf(palette->lamps + 0.3F, 1) * (1 - 0.6F * easel->map->dark);
	struct rgb shadow = rgb_scale(palette->zenith, 0.25F), lamp = choose_lamp(easel);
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
			float dusk = depth * 0.95F * (1 - lit);
			struct rgb cold = rgb_mix(shadow, palette->shaded, 0.95F * luma);
			/* Highlights are not burnt out. */
			float ease = 1 / lerp(1, fmaxf(lamp.r, 1), luma * luma);
			struct rgb warm = rgb_scale(
				(struct rgb){ own.r * lamp.r, own.g * lamp.g, own.b * lamp.b },
				ease);
			*pixel = rgb_pixel(
				rgb_mix(warm, cold, dusk),
				0.5F + 0.9F * easel->grain[y % GRAIN_SIDE][x % GRAIN_SIDE]);
		}
	}
	struct box frame = easel->frame;
	struct point middle = { frame.x + frame.width / 2, frame.y + frame.height / 2 };
	float side = REFERENCE_SIDE * easel->unit;
	/* Its light falls out on the snow. */
	if (frame.x > 0)
		add_warmth(easel,
			   (struct point){ middle.x,
					   lerp(frame.y + frame.height, easel->height, 0.55F) },
			   (struct point){ 0.9F * frame.width, 0.35F * side },
			   0.9F * palette->lamps);
	g_free(row);
	wash_drop(easel->pool, pool);
}
