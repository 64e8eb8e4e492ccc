/*
 * Follows each surface from left to right, and draws on it the cap that it would carry after long
 * snow: thinner where it is steep, uneven, no taller than it is wide, rounded where it ends in the
 * open, and well clear of whatever is above it. Where something holds it down, the snow on either
 * side slopes towards that place.
 */
#include "loader/caps.h"

#include <glib.h>
#include <math.h>

#include "base/random.h"

enum { MAX_STEP = 3, SLOPE_SPAN = 3 }; /* cells */

struct cap {
	int left, width;
	int *rows;
	float *level; /* of the true surface, in cells from the top */
	float *crest; /* of the cap */
	float *limit; /* on its depth */
};

static bool is_hard(const struct zones *zones, int x, int y)
{
	return zones->cells[x * zones->stride + y] & CELL_HARD;
}

static bool is_unvisited_top(const struct zones *zones, int x, int y)
{
	return y > 0 && y <= zones->rows && is_hard(zones, x, y) && !is_hard(zones, x, y - 1) &&
	       !(zones->cells[x * zones->stride + y] & CELL_QUEUED);
}

static void follow(struct zones *zones, struct cap *surface, int x, int y)
{
	surface->left = x;
	surface->width = 0;
	for (bool goes_on = true; goes_on;) {
		uint8_t *cell = &zones->cells[x * zones->stride + y];
		surface->rows[surface->width] = y;
		surface->level[surface->width++] = y + (*cell & CELL_GRAINS) / (float)CELL_FULL;
		*cell |= CELL_QUEUED;
		goes_on = false;
		x++;
		for (int i = 0; x < zones->columns && !goes_on && i <= 2 * MAX_STEP; i++) {
			int next = y + zigzag(i);
			goes_on = is_unvisited_top(zones, x, next);
			y = goes_on ? next : y;
		}
	}
}

static bool ends_in_the_open(const struct zones *zones, int beside, int y)
{
	return beside >= 0 && beside < zones->columns && !is_hard(zones, beside, y - 1);
}

static float depth_at(const struct zones *zones, const struct cap *surface, int i)
{
	return zones->room[(surface->left + i) * zones->stride + surface->rows[i]] /
	       (float)CELL_FULL;
}

/* The share of its depth that snow reaches on the slope there. */
static float hold_at(const struct cap *surface, int i)
{
	int before = imax(i - SLOPE_SPAN, 0), after = imin(i + SLOPE_SPAN, surface->width - 1);
	float slope =
		(surface->level[after] - surface->level[before]) / (float)imax(after - before, 1);
	return smoothstep(3.2F, 0.9F, fabsf(slope)) / (1 + 0.3F * slope * slope);
}

static float thickness_at(const struct zones *zones, const struct cap *surface, int i)
{
	float depth = depth_at(zones, surface, i);
	float x = (float)(surface->left + i), y = (float)surface->rows[0];
	float size = 4 + 2.2F * depth;
	float uneven = 0.55F * noise_2d(5, x / (2.6F * size), y) +
		       0.45F * noise_2d(6, x / (0.8F * size), y);
	float thickness = surface->limit[i] * (0.62F + 0.38F * smoothstep(0.15F, 0.8F, uneven));
	thickness *= hold_at(surface, i);

	int last = surface->width - 1;
	float from_end = INFINITY;
	if (ends_in_the_open(zones, surface->left - 1, surface->rows[0]))
		from_end = i + 0.8F;
	if (ends_in_the_open(zones, surface->left + last + 1, surface->rows[last]))
		from_end = fminf(from_end, last - i + 0.8F);
	float radius = fminf(1.1F * depth, surface->width / 2.0F + 0.3F);
	if (from_end == INFINITY || radius <= 0)
		return thickness;
	float inward = 1 - fminf(from_end / radius, 1);
	return fminf(thickness, 0.42F * surface->width + 0.6F) * sqrtf(1 - inward * inward);
}

static float headroom(const struct zones *zones, int x, int y, float wanted)
{
	int clear = 0;
	while (clear < y && clear < 3 * wanted + 3 && !is_hard(zones, x, y - 1 - clear))
		clear++;
	return clear == y ? fminf(wanted, y - 1) : fminf(wanted, fmaxf(0.4F * clear - 1, 0));
}

/* Snow lies no higher against a wall than a cap on that would. */
static void limit_at_wall(const struct zones *zones, struct cap *surface, int i, int side)
{
	enum { WALL_SPAN = 4, WALL_CAP = 6 };
	int x = surface->left + i + side, y = surface->rows[i], highest = 0;
	if (x < 0 || x >= zones->columns || ends_in_the_open(zones, x, y))
		return;
	for (int step = 0; step < WALL_SPAN; step++, x = iclamp(x + side, 0, zones->columns - 1)) {
		int height = 0;
		while (height < y && is_hard(zones, x, y - 1 - height))
			height++;
		highest = imax(highest, height);
	}
	surface->limit[i] = fminf(surface->limit[i], (float)(highest + WALL_CAP));
}

/* Lowers the limit until it has no step, spike or corner. Deep snow has the gentler slopes. */
static void ease_limit(struct cap *surface, float depth)
{
	float *limit = surface->limit, *low = surface->crest;
	float slope = fclamp(12 / (depth + 0.1F), 0.5F, 2.5F);
	int last = surface->width - 1, radius = iclamp((int)depth / 2 - 3, 0, 20);
	for (int i = 0; i <= last; i++) {
		low[i] = i > 0 ? low[i - 1] + slope : INFINITY;
		for (int near = imax(i - radius, 0); near <= imin(i + radius, last); near++)
			low[i] = fminf(low[i], limit[near]);
	}
	for (int i = last - 1; i >= 0; i--)
		low[i] = fminf(low[i], low[i + 1] + slope);
	for (int i = 0; i <= last; i++) {
		float sum = 0;
		for (int step = -radius; step <= radius; step++)
			sum += low[iclamp(i + step, 0, last)];
		limit[i] = sum / (float)(2 * radius + 1);
	}
}

static void find_limit(const struct zones *zones, struct cap *surface)
{
	/* Thinner snow than this may end abruptly where its surface turns steep. */
	const float thin = 22;
	float deepest = 0;
	for (int i = 0; i < surface->width; i++) {
		int x = surface->left + i, y = surface->rows[i];
		float depth = depth_at(zones, surface, i);
		float free = depth - zones->shortfall[x * zones->stride + y] / (float)CELL_FULL;
		surface->limit[i] =
			headroom(zones, x, y, fclamp(depth * hold_at(surface, i), thin, free));
		deepest = fmaxf(deepest, depth);
	}
	limit_at_wall(zones, surface, 0, -1);
	limit_at_wall(zones, surface, surface->width - 1, 1);
	ease_limit(surface, deepest);
}

static void shape_cap(struct zones *zones, struct cap *surface)
{
	uint16_t *room = zones->room + surface->left * zones->stride;
	float *crest = surface->crest;
	find_limit(zones, surface);
	for (int i = 0; i < surface->width; i++)
		crest[i] = surface->level[i] - thickness_at(zones, surface, i);
	for (int pass = 0; pass < 5; pass++) {
		float before = crest[0];
		for (int i = 1; i + 1 < surface->width; i++) {
			float own = crest[i];
			crest[i] = (before + own + crest[i + 1]) / 3;
			before = own;
		}
	}
	for (int i = 0; i < surface->width; i++)
		room[i * zones->stride + surface->rows[i]] =
			(uint16_t)(fclamp(surface->level[i] - crest[i], 0, surface->limit[i]) *
				   CELL_FULL);
}

void shape_caps(struct zones *zones)
{
	int *rows = g_new(int, zones->columns);
	float *levels = g_new(float, 3 * (size_t)zones->columns);
	struct cap surface = { .rows = rows,
			       .level = levels,
			       .crest = levels + zones->columns,
			       .limit = levels + 2 * zones->columns };
	for (int x = 0; x < zones->columns; x++)
		for (int y = 1; y <= zones->rows; y++)
			if (is_unvisited_top(zones, x, y)) {
				follow(zones, &surface, x, y);
				shape_cap(zones, &surface);
			}
	for (int at = 0; at < zones->columns * zones->stride; at++) {
		if (zones->cells[at] & CELL_QUEUED) {
			zones->cells[at] &= ~CELL_QUEUED;
		} else if (zones->cells[at] & CELL_HARD) {
			zones->cells[at] = CELL_HARD;
			zones->room[at] = 0;
		}
	}
	g_free(levels);
	g_free(rows);
}
