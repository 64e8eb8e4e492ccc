/*
 * Snow lodges along a zone's upper edges, on ledges that the picture beneath it shows, and, where
 * that is blank, in tufts that droop outwards like boughs. Each of these gives every cell a score:
 * roughly how many cells it is inside such a clump. The best-scoring share of the zone holds snow.
 */
#include "loader/perches.h"

#include <glib.h>
#include <math.h>

#include "base/random.h"
#include "loader/field.h"
#include "stage/stage.h"

enum { WORST = -12, BEST = 20, STEPS_PER_CELL = 16 };

static float brightness(struct image backdrop, float cell, int x, int y)
{
	return sqrtf(
		image_brightness(backdrop, (int)((x + 0.5F) * cell), (int)((y + 0.5F) * cell)) /
		255.0F);
}

/* A ledge is lit, and lies under the shadow of the one above. */
static struct field find_ledges(struct mask zone, struct image backdrop, float cell, float depth)
{
	struct rect area = zone.area;
	struct field ledges = field_new(area);
	int drop = (int)(depth / 4);
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++) {
			if (!mask_at(zone, x, y) || !mask_at(zone, x, y - drop - 2) ||
			    !mask_at(zone, x, y + 2))
				continue;
			float step = brightness(backdrop, cell, x, y - drop + 1) -
				     brightness(backdrop, cell, x, y - drop - 1);
			*field_at(ledges, x, y) = fclamp(step * 12, -0.5F, 1);
		}
	field_blur(ledges, imax((int)(depth / 3), 1), (int)(depth / 4));
	return ledges;
}

static void score_tuft(struct field scores, struct mask zone, struct point centre, float tilt,
		       float depth, struct rng *rng)
{
	float size = rng_range(rng, 0.55F, 1.25F),
	      half_width = depth * size * rng_range(rng, 2, 3.2F);
	float half_height = depth * size * 0.55F;
	struct rect near = { (int)(centre.x - 6 * depth), (int)(centre.y - 5 * depth),
			     (int)(12 * depth), (int)(10 * depth) };
	near = rect_intersect(near, scores.area);
	for (int x = near.x; x < near.x + near.width; x++) {
		float across = (x - centre.x) / half_width;
		float spine =
			centre.y + tilt * (x - centre.x) + MIN(across * across, 2) * half_height;
		/* Round above, and ragged beneath. */
		float ragged = 0.45F + 1.1F * noise_2d(8, x / (0.7F * depth), centre.y);
		for (int y = near.y; y < near.y + near.height; y++) {
			if (!*mask_row(zone, x, y))
				continue;
			float down = (y - spine) / (y > spine ? half_height * ragged : half_height);
			float *score = field_at(scores, x, y);
			*score = MAX(*score,
				     half_height * (1 - sqrtf(across * across + down * down)));
		}
	}
}

/* Towards the nearer side of the zone, and more steeply the nearer that is. */
static float droop_at(struct mask zone, int x, int y, float depth)
{
	int reach = (int)(14 * depth), left = 0, right = 0;
	while (left < reach && mask_at(zone, x - left, y))
		left++;
	while (right < reach && mask_at(zone, x + right, y))
		right++;
	return 0.62F * (float)(left - right) / (float)(left + right + 1);
}

/* So that a narrow tip is not missed. */
static int nearest_inside(struct mask zone, int x, int y, int reach)
{
	for (int i = 0; i <= 2 * reach; i++) {
		int beside = x + zigzag(i);
		if (mask_at(zone, beside, y))
			return beside;
	}
	return x;
}

static struct field score_tufts(struct mask zone, float depth)
{
	struct rect area = zone.area;
	struct field scores = field_new(area);
	for (int i = 0; i < area.width * area.height; i++)
		scores.values[i] = WORST;
	float across = 4.6F * depth, down = 2.3F * depth;
	for (int row = (int)(area.y / down) - 1; row * down < area.y + area.height; row++)
		for (int column = (int)(area.x / across) - 1; column * across < area.x + area.width;
		     column++) {
			struct rng rng = { (uint64_t)(row + 1) << 32 | (uint32_t)column };
			struct point centre;
			centre.x = (column + (row & 1) * 0.5F + rng_range(&rng, 0, 0.7F)) * across;
			centre.y = (row + rng_range(&rng, 0, 0.8F)) * down;
			int x = nearest_inside(zone, (int)centre.x, (int)centre.y,
					       (int)(across / 2)),
			    y = (int)centre.y;
			centre.x = x;
			float tilt = droop_at(zone, x, y, depth) + rng_range(&rng, -0.08F, 0.08F);
			if (mask_at(zone, x, y))
				score_tuft(scores, zone, centre, tilt, depth, &rng);
		}
	return scores;
}

static void score_edges_and_ledges(struct field scores, struct mask zone, struct field ledges,
				   float depth)
{
	struct rect area = zone.area;
	struct field detail = field_new(area);
	for (int i = 0; i < area.width * area.height; i++)
		detail.values[i] = fabsf(ledges.values[i]);
	field_blur(detail, (int)(1.5F * depth), (int)(1.5F * depth));
	int *depths = g_new0(int, area.width + 1); /* in the zone, of each column */
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++) {
			int inside = depths[x - area.x] =
				*mask_row(zone, x, y) ? depths[x - area.x] + 1 : 0;
			if (!inside)
				continue;
			float *score = field_at(scores, x, y), busy = *field_at(detail, x, y);
			float uneven = noise_2d(7, x / (1.6F * depth), y / (2.2F * depth));
			float ledge = *field_at(ledges, x, y) / (2.5F * busy + 0.03F) +
				      0.5F * uneven - 0.5F;
			*score = lerp(*score, ledge * depth * 0.5F,
				      smoothstep(0.008F, 0.035F, busy));
			/* Not on a flank, where it would only draw a line round the zone. */
			int top = y - inside + 3;
			bool level = mask_at(zone, x - 1, top) && mask_at(zone, x + 1, top);
			if (inside <= y && level)
				*score = MAX(*score,
					     0.7F * (depth * (0.35F + 1.2F * uneven) - inside));
		}
	g_free(depths);
	g_free(detail.values);
}

static int step_of(float score)
{
	return (int)((fclamp(score, WORST, BEST) - WORST) * STEPS_PER_CELL);
}

/* The score that the share `cover` of the zone exceeds. */
static float threshold_for(struct field scores, struct mask zone, float cover)
{
	int counts[(BEST - WORST) * STEPS_PER_CELL + 1] = { 0 }, total = 0;
	for (int i = 0; i < zone.area.width * zone.area.height; i++)
		if (zone.alpha[i]) {
			counts[step_of(scores.values[i])]++;
			total++;
		}
	int step = step_of(BEST);
	for (int above = 0; step > 0 && above + counts[step] <= cover * total; step--)
		above += counts[step];
	return cover > 0 ? WORST + (float)step / STEPS_PER_CELL - (step == 0) : BEST;
}

struct mask find_perches(struct mask zone, struct image backdrop, float cell, float depth,
			 float cover)
{
	size_t count = (size_t)zone.area.width * zone.area.height;
	struct mask perches = { zone.area, g_malloc0(count + 1) };
	if (depth <= 0)
		return perches;
	depth = fclamp(depth, 1.5F, 40);
	struct field scores = score_tufts(zone, depth);
	struct field ledges = find_ledges(zone, backdrop, cell, depth);
	score_edges_and_ledges(scores, zone, ledges, depth);
	float threshold = threshold_for(scores, zone, cover);
	for (size_t i = 0; i < count; i++) {
		if (!zone.alpha[i])
			continue;
		/* One cell inside a clump it is full; further in or out there is still a slope. */
		float inside = 1.3F * (fclamp(scores.values[i], WORST, BEST) - threshold);
		perches.alpha[i] = (uint8_t)(PERCH_BARE + 127 * inside / (1 + fabsf(inside)));
	}
	g_free(scores.values);
	g_free(ledges.values);
	return perches;
}
