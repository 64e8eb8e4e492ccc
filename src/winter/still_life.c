/* What is not out of doors is a warm room, seen from the cold: it keeps its colours in lamplight,
 * and dusk falls round the edges. */
#include <glib.h>
#include <math.h>

#include "winter/light.h"

struct lamp {
	struct rgb colour;
	float lift;       /* raises the middle tones */
	float saturation; /* 1 leaves it as it is */
	struct rgb black;
	float fog; /* the grey that a faded photo has for black */
};

/* As bright as a dim photo needs. It is the more golden the greyer the photo, unless that is
 * vivid. */
static struct lamp choose_lamp(const struct easel *easel)
{
	const struct wash *washes = easel->washes;
	float light = 0, warmth = 0, vivid = 0, count = 1e-3F;
	int levels[64] = { 0 }, white = 63, black = 0;
	for (int i = 0; i < wash_count(washes[LUMA]); i++) {
		int row = i / washes[LUMA].width, column = i % washes[LUMA].width;
		struct point in = easel_inside(easel, column * easel->step, row * easel->step);
		if (in.x < 0 || in.y < 0)
			continue;
		float luma = washes[LUMA].values[i];
		light += luma;
		warmth += washes[RED].values[i] - washes[BLUE].values[i];
		vivid +=
			rgb_distance(easel_colour(easel, RED, i), (struct rgb){ luma, luma, luma });
		levels[(int)(63 * unit_clamp(luma))]++;
		count++;
	}
	for (int brighter = 0; white > 40 && (brighter += levels[white]) < 0.02F * count;)
		white--;
	for (int darker = 0; black < 14 && (darker += levels[black]) < 0.01F * count;)
		black++;
	/* Goods on a white backdrop must keep their own colours. */
	float backdrop = levels[63] + levels[62] + levels[61] + levels[60];
	/* White flakes must show on a pale one. */
	float gain = fmost(59.0F / white, 1) * lerp(1, 0.9F, ramp(0.6F, 0.85F, light / count)),
	      dark = easel->map->dark * ramp(4, 1, black);
	light /= count;
	warmth /= count * (light + 0.1F);
	float gold = ramp(0.25F, 0.02F, warmth) * ramp(0.16F, 0.08F, vivid / count) *
		     fleast(easel->palette.lamps, 1) * (easel->map->portrait ? 0.5F : 0.9F) *
		     ramp(0.25F, 0.1F, backdrop / count) *
		     lerp(0.4F, 1, ramp(0.5F, 2.5F, easel->map->uprights));
	return (struct lamp){
		rgb_scale(
			rgb_mix((struct rgb){ 1, 1, 1 }, (struct rgb){ 1.11F, 0.96F, 0.85F }, gold),
			gain),
		0.9F * ramp(0.55F, 0.12F, light * gain) * lerp(0.5F, 1, ramp(10, 2, black)),
		lerp(1.35F, 1, ramp(0.01F, 0.06F, vivid / count)),
		rgb_scale(easel->palette.zenith, 0.3F * dark),
		0.75F / 63 * black * ramp(0.6F, 0.4F, light) * !easel->map->drawing,
	};
}

static float light_channel(float own, float colour, float lift, float black)
{
	own = unit_clamp(own * colour);
	return lerp(black, 1, own * (1 + lift) / (1 + lift * own));
}

static struct rgb under_lamp(const struct lamp *lamp, struct rgb own)
{
	own = rgb_scale((struct rgb){ own.r - lamp->fog, own.g - lamp->fog, own.b - lamp->fog },
			1 / (1 - lamp->fog));
	float luma = rgb_luma(own);
	own = rgb_mix((struct rgb){ luma, luma, luma }, own, lamp->saturation);
	return (struct rgb){ light_channel(own.r, lamp->colour.r, lamp->lift, lamp->black.r),
			     light_channel(own.g, lamp->colour.g, lamp->lift, lamp->black.g),
			     light_channel(own.b, lamp->colour.b, lamp->lift, lamp->black.b) };
}

/* 1 in the middle, and on faces and lettering. */
static struct wash plan_pool(struct easel *easel)
{
	struct wash pool = wash_blurred(easel->pool, easel->washes[CLEAR], 24, 24);
	float reach = 0.33F * REFERENCE_SIDE * easel->unit;
	float most = easel->setting == SETTING_CABIN ? 0.7F : 1;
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
	float depth = fleast(palette->lamps + 0.3F, 1) * (1 - 0.6F * easel->map->dark);
	struct rgb shadow = rgb_scale(palette->zenith, 0.25F), shaded = palette->shaded;
	/* Within a window, it is the lamplight that fades, to amber. */
	if (easel->setting == SETTING_CABIN) {
		shadow = (struct rgb){ 0.07F, 0.02F, 0.01F };
		shaded = (struct rgb){ 0.98F, 0.66F, 0.36F };
	}
	struct lamp lamp = choose_lamp(easel);
	float *row = g_new(float, 2 * (size_t)easel->width), *dither = row + easel->width;
	struct box frame = easel->frame;
	struct rect area =
		rect_intersect(rect_grow((struct rect){ (int)frame.x, (int)frame.y,
							(int)frame.width, (int)frame.height },
					 2),
			       (struct rect){ 0, 0, easel->width, easel->height });
	for (int y = area.y; y < area.y + area.height; y++) {
		float dusk = 0;
		for (int x = area.x; x < area.x + area.width; x++) {
			if ((x - area.x) % easel->step == 0)
				dusk = 0.95F * depth *
				       (1 - wash_between(pool, (float)x / easel->step,
							 (float)y / easel->step));
			row[x] = dusk;
			dither[x] = 0.5F + 0.9F * easel->grain[y % GRAIN_SIDE][x % GRAIN_SIDE];
		}
		uint32_t *restrict pixels = easel->winter->bare.pixels + (size_t)y * easel->width;
		for (int x = area.x; x < area.x + area.width; x++) {
			struct rgb own = rgb_of(pixels[x]),
				   cold = rgb_mix(shadow, shaded, 0.95F * rgb_luma(own));
			pixels[x] =
				rgb_pixel(rgb_mix(under_lamp(&lamp, own), cold, row[x]), dither[x]);
		}
	}
	struct point middle = { frame.x + frame.width / 2, frame.y + frame.height / 2 };
	float side = REFERENCE_SIDE * easel->unit;
	/* Its light falls out on the snow. */
	if (easel->setting == SETTING_CABIN)
		add_warmth(easel,
			   (struct point){ middle.x,
					   lerp(frame.y + frame.height, easel->height, 0.55F) },
			   (struct point){ 0.9F * frame.width, 0.35F * side },
			   0.9F * palette->lamps);
	g_free(row);
	wash_drop(easel->pool, pool);
}
