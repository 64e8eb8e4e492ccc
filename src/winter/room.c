/*
 * A window of the usual size gets a lamp, curtains and, if the photo shows none, glazing bars. What
 * is larger, or may be no window at all, is only lit: a shop's display keeps its goods, and a porch
 * that was taken for a window looks like a porch with its light on.
 */
#include "winter/room.h"

#include <math.h>

#include "base/random.h"
#include "winter/light.h"

struct room {
	struct lit_window window;
	float glass, spread; /* the usual luma, and how much that varies */
	float red;           /* how much redder than blue it is */
	float busy;          /* the share of it that is bars, or goods */
	struct point centre, half;
	float slope; /* of its sill */
	float plain; /* how far it is only lit */
	float low;   /* 1 if it reaches down to where people and cars stand before it */
};

static float is_window(const struct photo_map *map, int index, int x, int y)
{
	return map->window_at[iclamp(y, 0, map->height - 1) * map->width +
			      iclamp(x, 0, map->width - 1)] == index + 1;
}

static float share_at(const struct easel *easel, int index, int x, int y)
{
	float u = (x + 0.5F - easel->origin.x) / easel->scale.x + 0.5F;
	float v = (y + 0.5F - easel->origin.y) / easel->scale.y + 0.5F;
	int right = (int)u, lower = (int)v;
	const struct photo_map *map = easel->map;
	return lerp(lerp(is_window(map, index, right - 1, lower - 1),
			 is_window(map, index, right, lower - 1), u - right),
		    lerp(is_window(map, index, right - 1, lower),
			 is_window(map, index, right, lower), u - right),
		    v - lower);
}

static float luma_at(const struct easel *easel, int x, int y)
{
	return easel->luma[(size_t)y * easel->width + x] * (1.0F / 255);
}

static struct room measure(const struct easel *easel, struct lit_window window, struct rect area)
{
	int counts[256] = { 0 }, total = 1, levels[3] = { 0 }, busy = 0;
	struct rect box = window.area;
	struct point centre = { box.x + box.width / 2.0F, box.y + box.height / 2.0F };
	float across = 1, skew = 0, red = 0;
	for (int y = area.y; y < area.y + area.height; y += 2)
		for (int x = area.x; x < area.x + area.width; x += 2) {
			if (share_at(easel, window.index, x, y) < 0.95F)
				continue;
			counts[easel->luma[(size_t)y * easel->width + x]]++;
			total++;
			red += easel_at(easel, RED, x, y) - easel_at(easel, BLUE, x, y);
			busy += luma_at(easel, x, y) - easel_at(easel, NEARBY, x, y) > 0.035F;
			across += (x - centre.x) * (x - centre.x);
			skew += (x - centre.x) * (y - centre.y);
		}
	for (int level = 0, below = 0; level < 256; below += counts[level++])
		for (int i = 0; i < 3; i++)
			levels[i] = 10 * below <= (int[]){ 1, 4, 9 }[i] * total ? level : levels[i];
	const struct photo_window *seen = &easel->map->windows[window.index];
	float size = sqrtf((float)seen->width * seen->height) / PHOTO_SIDE;
	float sill = (float)(box.y + box.height),
	      drop = fminf(foot_of_wall(easel, centre.x, centre.y) - sill,
			   2 * (easel->horizon - sill));
	float low = seen->confidence < 1 ? ramp(0.9F, 0.5F, drop / box.height) : 0;
	return (struct room){
		.window = window,
		.glass = levels[1] / 255.0F,
		.spread = fmaxf((levels[2] - levels[0]) / 255.0F, 0.09F),
		.red = fmaxf(red / total, 0),
		.busy = (float)busy / total +
			ramp(0.62F, 0.5F, 4.0F * total / (area.width * area.height)),
		.centre = centre,
		.half = { box.width / 2.0F, box.height / 2.0F },
		.slope = fclamp(skew / across, -0.5F, 0.5F),
		.plain = fmaxf(fmaxf(ramp(0.07F, 0.14F, size), ramp(0.5F, 0.25F, seen->confidence)),
			       low),
		.low = low,
	};
}

/* From the brown of a dim corner to the pale yellow of the lamp. */
static struct rgb lamplight(float level, float hue)
{
	struct rgb amber = { 0.9F, 0.57F + 0.1F * hue, 0.27F + 0.14F * hue };
	struct rgb colour =
		rgb_mix((struct rgb){ 0.17F, 0.08F, 0.05F }, amber, unit_clamp(level / 0.6F));
	return rgb_mix(colour, (struct rgb){ 1, 0.94F, 0.72F }, unit_clamp((level - 0.55F) / 0.5F));
}

/* How bright a furnished room is at a pixel. */
static float furnish(const struct room *room, float unit, int x, int y)
{
	int index = room->window.index;
	float dx = x + 0.5F - room->centre.x, dy = y + 0.5F - room->centre.y - room->slope * dx;
	float u = dx / room->half.x, v = dy / room->half.y;
	float aside = u - (noise_at(114, index) - 0.5F), below = v - 0.5F * noise_at(116, index);
	float level = 0.52F + 0.68F / (1 + 2.2F * (aside * aside + below * below));
	/* It is set back in its wall, under a lintel. */
	level *= 1 - 0.3F * ramp(0.6F, 1, fabsf(u)) -
		 0.35F * ramp(-0.5F, -1, v) * ramp(1.3F, 0.6F, fabsf(u));
	float large = ramp(9, 18, room->half.x / unit) * (1 - room->plain);
	float drawn = 0.12F + 0.3F * noise_at(117, index) + 0.3F * ramp(-1, 0.5F, v);
	float curtain = large * unit_clamp((fabsf(u) - drawn) * room->half.x / (4 * unit));
	level = lerp(level,
		     0.8F * level +
			     0.22F * (noise_2d(115, 40 + 6 * u / (1.3F - drawn), index) - 0.5F),
		     curtain);
	float from_bar = fminf(fabsf(dx), fabsf(dy + 0.2F * room->half.y));
	float bar =
		unit_clamp((0.8F * unit + 0.03F * room->half.x - from_bar) / (2.5F * unit) + 0.5F);
	return level * (1 - 0.75F * bar * large * ramp(0.16F, 0.08F, room->busy));
}

/* The photo itself in lamplight, with its own colours, and its shadows still dark. */
static struct rgb lit_goods(const struct easel *easel, const struct room *room, int x, int y,
			    float lamp)
{
	float luma = luma_at(easel, x, y), usual = easel_at(easel, LUMA, x, y) + 0.08F;
	float level = (luma + 0.01F) / (luma + 0.08F + 0.9F * room->glass);
	/* Glass that mirrors a pale sky has faint detail, which would be lost. */
	float off = (luma - room->glass) / room->spread;
	level = (level + 0.16F * fclamp(off, -1, 0.5F)) * (0.05F + 1.45F * lamp);
	struct rgb colour = lamplight(level, room->window.hue);
	float *channels[] = { &colour.r, &colour.g, &colour.b };
	for (int c = 0; c < 3; c++)
		*channels[c] *= lerp(1, (easel_at(easel, RED + c, x, y) + 0.08F) / usual, 0.55F);
	return colour;
}

static struct rgb room_colour(const struct easel *easel, const struct room *room, int x, int y)
{
	float luma = luma_at(easel, x, y), off = (luma - room->glass) / room->spread;
	float fine = (luma - easel_at(easel, NEARBY, x, y)) / room->spread;
	float lamp = room->window.strength * furnish(room, easel->unit, x, y);
	/* Bars are dark against the light, whatever their colour. Before pale glass they are
	 * already. */
	float bar = ramp(0.05F, 0.6F, lerp(fine, -fine, ramp(0.3F, 0.5F, room->glass)));
	struct rgb furnished = lamplight((lamp + 0.24F * fclamp(off, -1, 0.6F)) * (1 - 0.75F * bar),
					 room->window.hue);
	if (room->plain <= 0)
		return furnished;
	return rgb_mix(furnished,
		       lit_goods(easel, room, x, y, lamp * (1 - 0.75F * bar * (1 - room->low))),
		       room->plain);
}

/* How much of a pixel is glass, and not the frame or something that stands in front. */
static float glass_at(const struct easel *easel, const struct room *room, int x, int y)
{
	float share = share_at(easel, room->window.index, x, y);
	if (share <= 0.2F)
		return 0;
	float brighter = luma_at(easel, x, y) - room->glass;
	/* At its rim, what is brighter than the glass is the frame. */
	float dx = x + 0.5F - room->centre.x,
	      v = (y + 0.5F - room->centre.y - room->slope * dx) / room->half.y;
	float rim = fmaxf(ramp(1, 0.7F, share), fmaxf(ramp(0.5F, 0.68F, fabsf(dx) / room->half.x),
						      ramp(0.72F, 0.85F, fabsf(v))));
	float frame =
		rim * ramp(0.25F, 0.7F, brighter / room->spread) * ramp(0.05F, 0.15F, brighter);
	float redder = easel_at(easel, RED, x, y) - easel_at(easel, BLUE, x, y) - room->red;
	float before = fmaxf(ramp(0.22F, 0.45F, brighter), ramp(0.06F, 0.16F, redder));
	/* Heads and the roofs of cars come up to about eye level. */
	float passing = room->low *
			ramp(-0.2F, 0.85F, fmaxf(v, (y - easel->horizon) / room->half.y + 0.6F));
	return ramp(0.7F, 0.3F, easel_at(easel, BANK, x, y)) * ramp(0.2F, 0.9F, share) *
	       (1 - 0.85F * frame) * (1 - lerp(0.6F, 0.85F, room->plain) * before) *
	       (1 - 0.75F * passing);
}

void paint_room(struct easel *easel, struct lit_window window, struct image flicker)
{
	struct rect area =
		rect_intersect(window.area, (struct rect){ 0, 0, easel->width, easel->height });
	struct room room = measure(easel, window, area);
	float strength = fminf(0.4F + easel->palette.lamps, 1) * window.sure;
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++) {
			float pane = strength * glass_at(easel, &room, x, y);
			if (pane <= 0)
				continue;
			struct rgb light = room_colour(easel, &room, x, y);
			size_t at = (size_t)y * easel->width + x;
			uint32_t *pair[] = { easel->winter->bare.pixels + at,
					     easel->winter->snowy.pixels + at };
			for (int i = 0; i < 2; i++)
				*pair[i] = (*pair[i] & 0xff000000) |
					   rgb_pixel(rgb_mix(rgb_of(*pair[i]), light, pane), 0.5F);
			/* It stays clear of the snow on the sill. */
			float flare = 0.45F * pane * unit_clamp(rgb_luma(light) - 0.1F) *
				      ramp(0.9F, 0.4F, (y - room.centre.y) / room.half.y);
			if (flicker.pixels)
				flicker.pixels[(y - area.y) * area.width + x - area.x] = tint_pixel(
					tint_scale((struct tint){ 1, 0.9F, 0.6F, 1 }, flare), 0.5F);
		}
}
