/*
 * A window of the usual size gets a lamp, curtains and, if the photo shows none, glazing bars. What
 * is larger, or may be no window at all, is only lit: a shop's display keeps its goods, and a porch
 * that was taken for a window looks like a porch with its light on.
 */
#include "winter/room.h"

#include <math.h>

#include "base/random.h"
#include "winter/glass.h"
#include "winter/light.h"

struct room {
	struct lit_window window;
	struct glass glass;
	int reach;         /* pixels: more than half a bar's width */
	float busy;        /* the share of it that is bars, or goods */
	float lattice;     /* how far those are so many that the light shines round them */
	struct point lamp; /* its place in the glass */
	float drawn;       /* how far the curtains are open */
	float plain;       /* how far it is only lit */
	float low;         /* 1 if it reaches down to where people and cars stand before it */
};

/* How far a pixel is on something thin, that runs down or across. */
static float ridge_at(const struct easel *easel, const struct room *room, int x, int y, bool down)
{
	int dx = down ? room->reach : 0, dy = down ? 0 : room->reach;
	float own = easel_luma(easel, x, y), before = easel_luma(easel, x - dx, y - dy),
	      after = easel_luma(easel, x + dx, y + dy);
	return ramp(0, 0.65F,
		    lerp(fmost(own - fmost(before, after), 0),
			 fmost(fleast(before, after) - own, 0),
			 ramp(0.35F, 0.55F, room->glass.luma)) /
			    (room->glass.spread + 0.06F));
}

/* Bars are dark against the light, whatever their colour. What does not go on is a gleam. */
static float bar_at(const struct easel *easel, const struct room *room, int x, int y)
{
	float bar = 0, far = 1.6F * room->reach;
	for (int down = 0; down < 2; down++) {
		float own = ridge_at(easel, room, x, y, down);
		if (own <= bar)
			continue;
		int dx = (int)lroundf(far * (down ? room->glass.lean : 1));
		int dy = (int)lroundf(far * (down ? 1 : room->glass.slope));
		float further = fmost(ridge_at(easel, room, x - dx, y - dy, down),
				      ridge_at(easel, room, x + dx, y + dy, down));
		bar = fmost(bar, fleast(own, 2 * further));
	}
	return bar;
}

/* 1 if a car or somebody reaches up to its sill. */
static float crowd_before(const struct easel *easel, const struct glass *glass)
{
	float most = 0, y = glass->centre.y + 1.2F * glass->half.y;
	for (int i = -1; i <= 1; i++) {
		float x = glass->centre.x + i * glass->half.x;
		most = fmost(most, easel_at(easel, CAR, x, y) + easel_at(easel, STRAY, x, y));
	}
	return ramp(0, 0.4F, most);
}

static struct room measure(const struct easel *easel, struct lit_window window, struct rect area)
{
	struct glass glass = glass_find(easel, window.index);
	struct room room = { .window = window,
			     .glass = glass,
			     .lamp = { noise_at(114, window.index) - 0.5F,
				       0.8F * noise_at(116, window.index) - 0.4F },
			     .drawn = 0.12F + 0.3F * noise_at(117, window.index),
			     .reach = (int)fclamp(0.25F * fleast(glass.half.x, glass.half.y),
						  1 + 3 * easel->unit, 1 + 14 * easel->unit) };
	float total = 1;
	for (int y = area.y; y < area.y + area.height; y += 3)
		for (int x = area.x; x < area.x + area.width; x += 3) {
			struct point place = glass_place(&glass, x, y);
			if (fabsf(place.x) < 0.8F && fabsf(place.y) < 0.8F)
				room.busy += bar_at(easel, &room, x, y), total++;
		}
	room.lattice = ramp(0.15F, 0.35F, room.busy / total);
	room.busy = room.busy / total + ramp(0.9F, 0.8F, glass.filled);
	const struct photo_window *seen = &easel->map->windows[window.index];
	float size = sqrtf((float)seen->width * seen->height) / PHOTO_SIDE;
	float sill = glass.centre.y + glass.half.y,
	      drop = fleast(foot_of_wall(easel, glass.centre.x, glass.centre.y) - sill,
			    2 * (easel->horizon - sill));
	room.low = seen->confidence < 1 ? ramp(0.9F, 0.5F, drop / window.area.height) : 0;
	/* A cottage has small windows that low, with nobody before them. */
	float large = ramp(0.04F, 0.08F, size);
	room.low *= fmost(large, crowd_before(easel, &glass));
	room.plain = fmost(fmost(ramp(0.09F, 0.15F, size),
				 lerp(0.4F, 1, large) * ramp(0.5F, 0.35F, seen->confidence)),
			   fmost(room.low, easel_at(easel, SHOP, glass.centre.x, glass.centre.y)));
	/* A slot is too narrow for goods or bars to show. */
	if (seen->width <= PHOTO_SLOT)
		room.plain = room.low = 0, room.reach = 0;
	return room;
}

/* From the brown of a dim corner to the pale yellow of the lamp. */
static struct rgb lamplight(float level, float hue)
{
	struct rgb amber = { 0.9F, 0.56F + 0.08F * hue, 0.28F + 0.13F * hue };
	struct rgb colour =
		rgb_mix((struct rgb){ 0.13F, 0.05F, 0.04F }, amber, unit_clamp(level / 0.6F));
	return rgb_mix(colour, (struct rgb){ 1, 0.95F, 0.76F }, unit_clamp((level - 0.55F) / 0.5F));
}

/* How bright a furnished room is at a place. */
static float furnish(const struct room *room, float unit, struct point place)
{
	int index = room->window.index;
	struct point half = room->glass.half;
	float u = place.x, v = place.y, large = ramp(9, 18, half.x / unit);
	float aside = u - room->lamp.x, below = v - room->lamp.y;
	float level =
		lerp(0.62F, 0.44F, large) + 0.78F / (1 + 2.2F * (aside * aside + below * below));
	/* It is set back in its wall, under a lintel. */
	level *= 1 - 0.25F * ramp(0.6F, 1, fabsf(u)) -
		 0.3F * ramp(-0.6F, -1, v) * ramp(1.3F, 0.6F, fabsf(u));
	large *= 1 - room->plain;
	float drawn = room->drawn + 0.3F * ramp(-1, 0.5F, v);
	float curtain = large * unit_clamp((fabsf(u) - drawn) * half.x / (4 * unit));
	if (curtain > 0)
		level = lerp(
			level,
			0.75F * level +
				0.22F * (noise_2d(115, 40 + 6 * u / (1.3F - drawn), index) - 0.5F),
			curtain);
	float from_bar = fleast(fabsf(u) * half.x, fabsf(v + 0.2F) * half.y);
	float bar = unit_clamp((0.8F * unit + 0.04F * half.x - from_bar) / (3.5F * unit) + 0.5F);
	return level * (1 - 0.8F * bar * large * ramp(0.05F, 0.025F, room->busy));
}

/* The lamp multiplies what the photo shows there, so goods keep their shapes and colours. */
static struct rgb room_colour(const struct easel *easel, const struct room *room, int x, int y,
			      struct rgb own)
{
	const struct glass *glass = &room->glass;
	float luma = easel_luma(easel, x, y), usual = rgb_luma(own) + 0.08F;
	float lamp = room->window.strength * furnish(room, easel->unit, glass_place(glass, x, y));
	float floor = lerp(0.14F, 0.01F, room->plain);
	float gain =
		2 * (luma + floor) / (luma + fmost(glass->luma, 0.14F * room->plain) + 2 * floor);
	/* Glass that mirrors a pale sky has faint detail, which would be lost. */
	gain *= 1 + 0.3F * fclamp((luma - glass->luma) / glass->spread, -1, 0.6F);
	struct rgb colour = lamplight(lamp * gain * lerp(1, 0.85F, room->plain), room->window.hue);
	struct rgb tinted = { colour.r * (own.r + 0.08F), colour.g * (own.g + 0.08F),
			      colour.b * (own.b + 0.08F) };
	colour = rgb_mix(colour, rgb_scale(tinted, 1 / usual), lerp(0.15F, 0.5F, room->plain));
	/* Green shutters would shine like lime. */
	colour.g = fleast(colour.g, lerp(0.72F, 0.96F, ramp(0.8F, 1, colour.r)) * colour.r);
	colour.b = fleast(colour.b, 0.82F * colour.g);
	return colour;
}

/* How far a pixel of the glass is lit, and is not something that stands in front. */
static float pane_at(const struct easel *easel, const struct room *room, int x, int y,
		     struct rgb own)
{
	const struct glass *glass = &room->glass;
	struct point place = glass_place(glass, x, y);
	float redder = own.r - own.b - glass->red;
	float before =
		fmost(room->plain * ramp(0.22F, 0.45F, easel_luma(easel, x, y) - glass->luma),
		      ramp(0.06F, 0.16F, redder));
	/* Heads and the roofs of cars come up to about eye level. */
	float passing =
		room->low *
		ramp(-0.2F, 0.85F, fmost(place.y, (y - easel->horizon) / glass->half.y + 0.6F));
	/* What may be no window has no edge to its light. */
	float rim = room->plain *
		    (1 - ramp(1.1F, 0.5F, fabsf(place.x)) * ramp(1.1F, 0.5F, fabsf(place.y)));
	return ramp(0.7F, 0.3F, easel_at(easel, BANK, x, y)) * (1 - 0.85F * before) *
	       (1 - 0.75F * passing) * (1 - 0.85F * rim);
}

void paint_room(struct easel *easel, struct lit_window window, struct image flicker)
{
	struct rect area =
		rect_intersect(window.area, (struct rect){ 0, 0, easel->width, easel->height });
	struct room room = measure(easel, window, area);
	float strength = fleast(0.4F + easel->palette.lamps, 1);
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++) {
			float pane = strength * glass_share(easel, &room.glass, x, y);
			if (pane <= 0)
				continue;
			struct rgb own = easel_colour_at(easel, RED, x, y);
			pane *= pane_at(easel, &room, x, y, own);
			struct rgb light =
				rgb_mix(room_colour(easel, &room, x, y, own), lamplight(0.1F, 0),
					lerp(0.9F - 0.35F * room.lattice, 0.6F, room.plain) *
						bar_at(easel, &room, x, y));
			easel_glaze(easel, x, y, light, pane);
			/* It stays clear of the snow on the sill. */
			float flare = 0.45F * pane * unit_clamp(rgb_luma(light) - 0.1F) *
				      ramp(0.9F, 0.4F, glass_place(&room.glass, x, y).y);
			if (flicker.pixels)
				flicker.pixels[(y - area.y) * area.width + x - area.x] = tint_pixel(
					tint_scale((struct tint){ 1, 0.9F, 0.6F, 1 }, flare), 0.5F);
		}
}
