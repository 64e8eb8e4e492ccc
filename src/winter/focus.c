#include "winter/focus.h"

#include <glib.h>
#include <math.h>
#include <string.h>

#include "base/util.h"

/* Or a face. A number plate on a car that got in the way is none. */
static bool is_name(const struct photo_map *map, int at)
{
	return map->clear[at] && !map->clutter[at];
}

/* Whether sky ends on something built in that column. */
static bool has_roofline(const struct photo_map *map, int x)
{
	int y = map->skyline[x], under = imin(y + 4, map->height - 1) * map->width + x;
	return y > 0 && map->shows[under] != GUESS_PLANT && map->surface[under] != PHOTO_GROUND;
}

/* How much of the roofline, with a little sky, lies in a band of rows. What the photo itself cuts
 * off cannot be kept. Behind a house, trees count for less. */
static float roofline_kept(const struct photo_map *map, float top, float rows)
{
	float kept = 0, all = 0.15F * map->width;
	for (int x = 0; x < map->width; x++) {
		float low = (map->skyline[x] - top) / rows;
		kept += map->skyline[x] > 0
				? (has_roofline(map, x) || map->window_count < 3 ? 1 : 0.4F) *
					  smoothstep(0, 0.09F, low) * smoothstep(1.1F, 0.7F, low)
				: 0;
		all += map->skyline[x] > 0;
	}
	return kept / all;
}

/* The top row of the highest tower or gable, or the map's height. The side of what the photo cuts
 * off is none. */
static int find_peak(const struct photo_map *map)
{
	int peak = map->height;
	for (int edge = imax(map->width / 10, 12), x = edge; x < map->width - edge; x++) {
		int y = map->skyline[x];
		if (y > 0 && y + 2 < imin(map->skyline[x - 12], map->skyline[x + 12]) &&
		    has_roofline(map, x))
			peak = imin(peak, y);
	}
	return peak;
}

/* The row under which the sky ends in a third of the columns. */
static int usual_skyline(const struct photo_map *map)
{
	int counts[PHOTO_SIDE + 1] = { 0 }, y = map->height;
	for (int x = 0; x < map->width; x++)
		counts[map->skyline[x]]++;
	for (int lower = 0; y > 0 && (lower += counts[y]) < map->width / 3;)
		y--;
	return y;
}

/* How much of something, counted by row, lies well within a band of rows. */
static float share_kept(const float *counts, int height, int top, int rows)
{
	float kept = 0, all = 600;
	for (int y = 0; y < height; y++) {
		float low = (float)(y - top) / rows;
		kept += counts[y] * smoothstep(0, 0.04F, low) * smoothstep(1, 0.8F, low);
		all += counts[y];
	}
	return kept / all;
}

/* 1 if the subject is in the middle of a crop, falling to 0 at its edge. */
static float subject_kept(const struct photo_map *map, float shown, float middle, bool across)
{
	const struct photo_subject *subject = &map->subject;
	float at = across ? subject->x / map->width : subject->y / map->height;
	return subject->confidence * smoothstep(0.5F, 0.1F, fabsf(at - middle) / shown);
}

/* How much of the street's far side, where people and cars stand, lies in a band of rows. */
static float footing_kept(const int *feet, int width, int top, int rows)
{
	float kept = 0, all = 0.1F * width;
	for (int x = 0; x < width; x++) {
		kept += feet[x] ? smoothstep(1, 0.9F, (float)(feet[x] - top) / rows) : 0;
		all += feet[x] > 0;
	}
	return fleast(kept / (0.6F * all), 1);
}

/* The roofs and a shop's name come first, and then some ground for the snow to lie on. Eye level
 * belongs low in the crop. */
static float choose_height(const struct photo_map *map, float shown)
{
	float *ground_above = g_new0(float, map->height + 1), best = 0.5F, most = -1;
	float names[PHOTO_SIDE] = { 0 }, windows[PHOTO_SIDE] = { 0 };
	int feet[PHOTO_SIDE] = { 0 };
	for (int y = 0; y < map->height; y++) {
		ground_above[y + 1] = ground_above[y];
		for (int at = y * map->width; at < (y + 1) * map->width; at++) {
			ground_above[y + 1] += map->surface[at] == PHOTO_GROUND;
			if (map->surface[at] == PHOTO_GROUND && !feet[at % map->width])
				feet[at % map->width] = y;
			names[y] += is_name(map, at);
			windows[y] += map->surface[at] == PHOTO_WINDOW;
		}
	}
	float street = ground_above[map->height] / (map->width * map->height);
	/* A mere strip of ground may be none. */
	float footing = 0.9F * smoothstep(0.04F, 0.12F, street);
	/* With no street to stand on, its windows tell where a house is. */
	float groundless = 0.8F * smoothstep(0.09F, 0.04F, street);
	int rows = iclamp((int)(shown * map->height), 1, map->height), peak = find_peak(map);
	float tower = peak < map->height
			      ? lerp(0.55F, 2,
				     smoothstep(0.15F, 0.3F,
						(float)(usual_skyline(map) - peak) / map->height))
			      : 0;
	for (int top = 0; top + rows <= map->height; top++) {
		float ground = (ground_above[top + rows] - ground_above[top]) / (rows * map->width);
		float middle = (top + rows / 2.0F) / map->height;
		float worth = roofline_kept(map, top, rows) +
			      tower * smoothstep(0, 0.05F, (float)(peak - top) / rows) +
			      share_kept(names, map->height, top, rows) +
			      footing * footing_kept(feet, map->width, top, rows) -
			      0.7F * smoothstep(0.6F, 0.15F, (map->horizon - top) / rows) +
			      groundless * share_kept(windows, map->height, top, rows) +
			      0.3F * subject_kept(map, shown, middle, false) +
			      0.55F * sqrtf(fleast(ground / 0.16F, 1)) -
			      0.2F * fabsf(middle - 0.5F);
		if (worth > most) {
			most = worth;
			best = middle;
		}
	}
	g_free(ground_above);
	return best;
}

/* How much a pixel is worth keeping. */
static float worth_at(const struct photo_map *map, int at)
{
	static const float worths[PHOTO_SURFACES] = { [PHOTO_SKY] = 0.1F,
						      [PHOTO_FOLIAGE] = 0.3F,
						      [PHOTO_GROUND] = 0.15F,
						      [PHOTO_ROOF] = 2,
						      [PHOTO_WINDOW] = 2 };
	/* The more that stands in a column, the likelier it is the subject. */
	/* With no window under it, a roof may well be a cliff. A car has one too. */
	bool other = map->surface[at] == PHOTO_ROOF &&
		     (map->window_count == 0 || map->shows[at] == GUESS_CAR);
	return worths[other ? PHOTO_FOLIAGE : map->surface[at]] +
	       0.55F * (map->surface[at] == PHOTO_BARE && map->outdoors) +
	       /* A passer-by is no subject. */
	       (map->portrait ? 2.0F : -0.3F) * (map->shows[at] == GUESS_PERSON) -
	       map->clutter[at] * (3.0F / 255) - 0.5F * (map->shows[at] == GUESS_CAR) +
	       1.5F * (map->shows[at] == GUESS_SHOP) +
	       map->clear[at] * ((map->portrait ? 20.0F : 4.0F) / 255);
}

/* How far a column stands above that, as a share of the photo's height. A tree counts little, and a
 * slope that runs out of the photo not at all. */
static float towering(const struct photo_map *map, int x, int usual)
{
	int y = map->skyline[x], sides[2] = { 0 };
	for (int other = 0; other < map->width; other++)
		sides[other > x] = imax(sides[other > x], map->skyline[other]);
	return (float)imax(imin(usual, imin(sides[0], sides[1])) - y, 0) / map->height * (y > 0) *
	       (has_roofline(map, x) ? 1 : 0.25F);
}

/* A name is worth keeping only whole. `counts` is of lettering, by column or row. */
static float name_kept(const float *counts, int length, float shown, float middle)
{
	float worth = 0, all = 300;
	for (int from = 0, to; from < length; from = to + 1) {
		float area = 0, kept = 0;
		for (to = from; to < length && counts[to] > 0; to++) {
			area += counts[to];
			/* Its first and last letters may have been missed. */
			float aside = fabsf((to + 0.5F) / length - middle) / shown;
			kept += counts[to] * (shown > 0.99F ? 1 : smoothstep(0.49F, 0.43F, aside));
		}
		/* What is very small is a house number or a road sign. */
		float weight = area * smoothstep(100, 400, area);
		worth += weight * smoothstep(0.85F, 1, kept / fmost(area, 1));
		all += weight;
	}
	return worth / all;
}

/* The photographer put the subject in the middle, so it takes a good reason to leave that. */
static float choose_along(const struct photo_map *map, float shown, bool across)
{
	int length = across ? map->width : map->height, breadth = across ? map->height : map->width;
	float usual = across ? 0.5F : 0.5F - 0.3F * (1 - shown); /* heads are near the top */
	float pull = map->portrait || map->outdoors ? 0.8F : 4;
	float worths[PHOTO_SIDE] = { 0 }, names[PHOTO_SIDE] = { 0 }, best = 0.5F, most = 0;
	for (int y = 0; y < map->height; y++)
		for (int x = 0; x < map->width; x++) {
			worths[across ? x : y] += worth_at(map, y * map->width + x) / breadth;
			names[across ? x : y] += !map->portrait && is_name(map, y * map->width + x);
		}
	/* A small lit window draws the eye as a large one does. */
	for (int i = 0; across && i < map->window_count; i++) {
		const struct photo_window *window = &map->windows[i];
		for (int x = window->x; x < window->x + window->width; x++)
			worths[x] += 900 * smoothstep(0.25F, 0.5F, window->confidence) /
				     (window->width * breadth);
	}
	int low = usual_skyline(map);
	for (int x = 0; across && map->outdoors && x < map->width; x++)
		worths[x] += 4 * towering(map, x, low) + 0.35F * has_roofline(map, x);
	/* Between two rows of houses, the subject is the street. */
	float hemmed =
		1 - 2.0F * imax(map->skyline[map->width / 20], map->skyline[map->width * 19 / 20]) /
			    map->height;
	for (int step = 0; step <= 32; step++) {
		float middle = 0.5F + (1 - shown) * zigzag(step) / 32, sum = 0;
		for (int i = 0; i < length; i++)
			sum += (worths[i] + (map->outdoors ? 0.02F : 0.2F)) *
			       smoothstep(0.55F * shown, 0.2F * shown,
					  fabsf((i + 0.5F) / length - middle));
		sum *= (1 - (map->outdoors ? lerp(0.8F, 2, smoothstep(0.5F, 0.9F, hemmed)) : 1.2F) *
				    fabsf(middle - usual)) *
		       (1 + 3 * name_kept(names, length, shown, middle)) *
		       (1 + pull * subject_kept(map, shown, middle, across));
		if (sum > 1.01F * most) {
			most = sum;
			best = middle;
		}
	}
	return best;
}

/* Moves a crop up until the top of the highest head is in it. */
static float keep_heads(const struct photo_map *map, float shown, float middle)
{
	const uint8_t *first = memchr(map->clear, 255, (size_t)map->width * map->height);
	if (!first || !map->portrait)
		return middle;
	float top = (float)(first - map->clear) / map->width / map->height;
	return fleast(middle, top + 0.44F * shown);
}

float focus_across(const struct photo_map *map, float shown)
{
	return choose_along(map, shown, true);
}

float focus_down(const struct photo_map *map, float shown)
{
	return keep_heads(map, shown,
			  map->outdoors ? choose_height(map, shown)
					: choose_along(map, shown, false));
}

float focus_width(const struct photo_map *map)
{
	float built[PHOTO_SIDE] = { 0 }, all = 0;
	int usual = usual_skyline(map), first = 0, last = map->width - 1;
	for (int x = 0; x < map->width; x++) {
		for (int at = x; at < map->width * map->height; at += map->width)
			built[x] += fmost(worth_at(map, at) - 0.3F, 0) / map->height;
		all += built[x] += 3 * towering(map, x, usual);
	}
	for (float lost = 0; first < last && lost < 0.06F * all;)
		lost += built[first] < built[last] ? built[first++] : built[last--];
	return (1.1F * (last - first) / map->width + 0.05F) *
	       smoothstep(0.01F, 0.04F, all / map->width);
}

float focus_height(const struct photo_map *map)
{
	int top = find_peak(map), feet[PHOTO_SIDE + 1] = { 0 }, standing = 0, foot = 0;
	if (top == map->height)
		return 0;
	for (int x = 0; x < map->width; x++) {
		int y = map->skyline[x];
		while (y < map->height && map->surface[y * map->width + x] != PHOTO_GROUND)
			y++;
		feet[y]++;
	}
	while ((standing += feet[foot]) < map->width / 2)
		foot++;
	return (float)(foot - top) / map->height + 0.1F;
}

float focus_names(const struct photo_map *map, float shown, float middle)
{
	float names[PHOTO_SIDE] = { 0 };
	for (int at = 0; at < map->width * map->height; at++)
		names[at % map->width] += is_name(map, at);
	return name_kept(names, map->width, shown, middle);
}
