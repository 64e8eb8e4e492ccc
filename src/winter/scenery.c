#include "winter/scenery.h"

#include <math.h>
#include <string.h>

#include "winter/cores.h"
#include "winter/light.h"

struct wash scenery_shadow(const struct scenery *scenery)
{
	const struct easel *easel = scenery->easel;
	struct wash shadow = wash_new(easel->pool);
	for (int y = 0, at = 0; y < shadow.height; y++) {
		const uint32_t *row =
			scenery->pixels + (size_t)imax(y - 4, 0) * easel->step * easel->width;
		for (int x = 0; x < shadow.width; x++, at++)
			shadow.values[at] = (float)(row[x * easel->step] >> 24) * (1.0F / 255);
	}
	wash_blur(easel->pool, shadow, 5, 5);
	return shadow;
}

void hang_bulb(struct scenery *scenery, struct point at, float size)
{
	struct easel *easel = scenery->easel;
	float reach = 95 * easel->unit;
	struct hung_bulb bulb = { at, size };
	g_array_append_val(scenery->bulbs, bulb);
	add_warmth(easel, at, (struct point){ reach, reach }, 0.6F * easel->palette.lamps);
}

void scenery_put_bank(struct scenery *scenery)
{
	struct easel *easel = scenery->easel;
	struct wash shadow = scenery_shadow(scenery), bank = easel->washes[BANK];
	float shrink = 1.0F / easel->step;
	int first = 0;
	while (first < wash_count(bank) && bank.values[first] <= 0)
		first++;
	for (int y = first / bank.width * easel->step; y < easel->height; y++)
		for (int x = 0; x < easel->width; x++) {
			if (wash_at(bank, (int)(x * shrink), (int)(y * shrink)) <= 0 ||
			    scenery_hides(scenery, x, y))
				continue;
			struct rgb snow =
				rgb_of(easel->winter->snowy.pixels[(size_t)y * easel->width + x]);
			float near = wash_between(shadow, x * shrink, y * shrink);
			if (near > 0.01F)
				snow = rgb_mix(snow,
					       snow_colour(&easel->palette, 0.05F,
							   easel_at(easel, WARMTH, x, y)),
					       0.8F * near);
			scenery_put(scenery, x, y, snow,
				    ramp(0.55F, 0.85F, easel_at(easel, BANK, x, y)));
		}
	wash_drop(easel->pool, shadow);
}

/* How far a pixel is new sky, if nothing hides it. Beside a wing, the photo fades into that. */
static float sky_share(const struct easel *easel, int x, int y)
{
	struct point in = easel_inside(easel, x, y);
	if (easel->setting == SETTING_WINGS)
		return ramp(40 * easel->unit, 0, in.x);
	if (easel->setting == SETTING_CABIN)
		return in.x < 0 || in.y < 0;
	return easel->open_above || easel->frame.y <= 0
		       ? 0
		       : ramp(50 * easel->unit, 0, y - easel->frame.y);
}

/* In a cabin the photo has its light already, and lacks only what the user has marked. */
static bool is_relit(const struct easel *easel, int at)
{
	const struct wash *washes = easel->washes;
	if (easel->setting != SETTING_CABIN)
		return true;
	float marked = washes[LIE_BASE].values[at] + washes[FROST].values[at] +
		       washes[SKY_NEAR].values[at] + washes[SLUSH].values[at] +
		       washes[INTERIOR].values[at] + washes[WARMTH].values[at];
	return marked > 0.002F;
}

void plan_unhidden(struct easel *easel)
{
	struct wash seen = easel->washes[UNHIDDEN] = wash_new(easel->pool);
	for (int y = 0, at = 0; y < seen.height; y++)
		for (int x = 0; x < seen.width; x++, at++)
			seen.values[at] = (1 - sky_share(easel, x * easel->step, y * easel->step)) *
						  is_relit(easel, at) +
					  easel->washes[BANK].values[at];
	wash_blur(easel->pool, seen, 1, 1);
	const uint32_t *bare = easel->winter->bare.pixels;
	for (size_t i = 0; i < (size_t)easel->width * easel->height; i++)
		easel->winter->snowy.pixels[i] = bare[i] | 0xff000000;
}

/* The pixels `from` up to `to` are so close together that they have one sky. */
static void put_sky(struct scenery *scenery, int from, int to, int y, bool any)
{
	struct easel *easel = scenery->easel;
	uint32_t *pixels = scenery->pixels + (size_t)y * easel->width, all = ~0U, some = 0;
	uint8_t *matte = easel->winter->sky + (size_t)y * easel->width;
	for (int x = from; x < to; x++)
		all &= pixels[x], some |= pixels[x];
	if (!any && some == 0)
		return;
	if (all >> 24 == 255) {
		memset(matte + from, 0, to - from);
		return;
	}
	float first = sky_share(easel, from, y), last = sky_share(easel, to - 1, y);
	if (first + last == 0 && some == 0)
		return;
	struct rgb sky = easel_colour_at(easel, NEW_SKY, from, y);
	bool banked = wash_at(easel->washes[BANK], from / easel->step, y / easel->step + 2) > 0;
	for (int x = from; x < to; x++) {
		float open = 1 - (float)(int)(pixels[x] >> 24) * (1.0F / 255);
		float share = first == last ? first : sky_share(easel, x, y);
		float dither = easel->grain[y % GRAIN_SIDE][x % GRAIN_SIDE] * (1.0F / 255);
		share *= banked ? 1 - easel_at(easel, BANK, x, y) : 1;
		pixels[x] = scenery_backed(
			pixels[x], (struct rgb){ sky.r + dither, sky.g + dither, sky.b + dither },
			share);
		matte[x] = (uint8_t)(lerp(matte[x], 255, share) * open);
	}
}

static void lay_over(uint32_t *restrict pixels, const uint32_t *restrict over, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		uint32_t rest = 255 - (over[i] >> 24);
		rest += rest >> 7;
		pixels[i] = (pixels[i] & 0xff000000) + (over[i] & 0xffffff) +
			    ((pixels[i] & 0xff00ff) * rest >> 8 & 0xff00ff) +
			    ((pixels[i] & 0xff00) * rest >> 8 & 0xff00);
	}
}

static void finish_row(void *data, int y)
{
	struct scenery *scenery = data;
	struct winter *winter = scenery->easel->winter;
	size_t width = scenery->easel->width, start = y * width;
	const struct easel *easel = scenery->easel;
	/* It is greatest at the sides. */
	bool any = sky_share(easel, 0, y) + sky_share(easel, easel->width - 1, y) > 0;
	for (int x = 0; x < easel->width; x += easel->step)
		put_sky(scenery, x, imin(x + easel->step, easel->width), y, any);
	lay_over(winter->bare.pixels + start, scenery->pixels + start, width);
	lay_over(winter->snowy.pixels + start, scenery->pixels + start, width);
}

/* Over a pane that fills the screen. */
static void paint_lintel(struct scenery *scenery)
{
	const struct easel *easel = scenery->easel;
	paint_eave(scenery, (struct eave){ .middle = { easel->width / 2.0F, 22 * easel->unit },
					   .reach = 0.6F * easel->width,
					   .depth = 90 * easel->unit,
					   .icicles = 220 * easel->unit });
}

static void paint_outdoors(struct scenery *scenery)
{
	const struct easel *easel = scenery->easel;
	paint_lantern(scenery);
	paint_screens(scenery);
	if (easel->tree.height > 0)
		paint_christmas_tree(scenery, easel->tree);
	(easel->setting == SETTING_WINGS ? paint_wings : paint_foreground)(scenery);
	if (easel->frame.y > 0 && !easel->open_above)
		hang_boughs(scenery);
	else if (easel->frame.y == 0 && easel->wild < 0.5F)
		paint_festoon(scenery);
}

void paint_scenery(struct easel *easel)
{
	size_t count = (size_t)easel->width * easel->height;
	if (easel->setting == SETTING_NONE && !easel->behind_glass && !easel->dressed)
		return;
	struct scenery scenery = { easel, g_new0(uint32_t, count + MAX_LANES),
				   g_array_new(false, false, sizeof(struct hung_bulb)),
				   REFERENCE_SIDE * easel->unit };
	if (easel->setting == SETTING_CABIN)
		paint_cabin(&scenery);
	else if (easel->behind_glass)
		paint_lintel(&scenery);
	else
		paint_outdoors(&scenery);
	share_out(0, easel->height, finish_row, &scenery);
	KERNEL_PICK(paint_bulbs)(easel, scenery.bulbs);
	g_array_unref(scenery.bulbs);
	g_free(scenery.pixels);
}
