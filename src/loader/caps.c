/*
 * Follows each surface from left to right, and draws on it the cap that it would carry after long
 * snow: thinner where it is steep, uneven, no taller than it is wide, rounded where it ends in the
 * open, and well clear of whatever is above it.
 */
#include "loader/caps.h"

#include <glib.h>
#include <math.h>

#include "base/random.h"

enum { MAX_STEP = 3, SLOPE_SPAN = 3 }; /* cells */

struct surface {
	int left, width;
	int *rows;
	float *level; /* of the true surface, in cells from the top */
	float *crest; /* of the cap */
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

static void follow(struct zones *zones, struct surface *surface, int x, int y)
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

static float thickness_at(const struct zones *zones, const struct surface *surface, int i,
			  float depth)
{
	int before = imax(i - SLOPE_SPAN, 0), after = imin(i + SLOPE_SPAN, surface->width - 1);
	float slope =
		(surface->level[after] - surface->level[before]) / (float)imax(after - before, 1);
	float x = (float)(surface->left + i), y = (float)surface->rows[0];
	float size = 4 + 2.2F * depth;
	float uneven = 0.55F * noise_2d(5, x / (2.6F * size), y) +
		       0.45F * noise_2d(6, x / (0.8F * size), y);
	float thickness = depth * (0.62F + 0.38F * smoothstep(0.15F, 0.8F, uneven));
	thickness *= smoothstep(3.2F, 0.9F, fabsf(slope)) / (1 + 0.3F * slope * slope);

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

static void shape_cap(struct zones *zones, struct surface *surface)
{
	uint16_t *room = zones->room + surface->left * zones->stride;
	float *crest = surface->crest;
	for (int i = 0; i < surface->width; i++) {
		float depth = room[i * zones->stride + surface->rows[i]] / (float)CELL_FULL;
		float thickness = thickness_at(zones, surface, i, depth);
		crest[i] = surface->level[i] -
			   headroom(zones, surface->left + i, surface->rows[i], thickness);
	}
	for (int pass = 0; pass < 5; pass++) {
		float before = crest[0];
		for (int i = 1; i + 1 < surface->width; i++) {
			float own = crest[i];
			crest[i] = (before + own + crest[i + 1]) / 3;
			before = own;
		}
	}
	for (int i = 0; i < surface->width; i++) {
		uint16_t *own = &room[i * zones->stride + surface->rows[i]];
		float thickness = fclamp(surface->level[i] - crest[i], 0, *own / (float)CELL_FULL);
		*own = (uint16_t)(headroom(zones, surface->left + i, surface->rows[i], thickness) *
				  CELL_FULL);
	}
}

void shape_caps(struct zones *zones)
{
	int *rows = g_new(int, zones->columns);
	float *levels = g_new(float, 2 * (size_t)zones->columns);
	struct surface surface = { .rows = rows,
				   .level = levels,
				   .crest = levels + zones->columns };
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
