/* A photo gets a Christmas tree if it has few lights of its own, or much empty snow before it. */
#include <math.h>

#include "winter/fir.h"
#include "winter/light.h"

/* It stands clear of all that is behind it. */
static struct stand stand_at(const struct easel *easel, float x)
{
	float side = REFERENCE_SIDE * easel->unit;
	float tall = easel_tallness(easel);
	/* A tall screen has room for it in the foreground. */
	float foot = easel->height - lerp(0.2F - 0.15F * easel->wild, 0.13F, tall) * side;
	for (int i = -3; i <= 3; i++) {
		float at = x + 0.05F * side * i, y = easel->height;
		while (y > easel->horizon && easel_snow_at(easel, at, y) > 0.6F)
			y -= easel->step;
		foot = fmost(foot, y + 0.11F * side);
	}
	float height = fclamp(0.45F * side + 0.7F * (foot - easel->horizon), 0.62F * side,
			      lerp(0.72F, 0.64F, tall) * side);
	return (struct stand){ x, fleast(foot, easel->height + 0.05F * side), height };
}

/* In a landscape, all but sky and level snow is worth seeing. In a town, a blank wall is not. */
static float wall_at(const struct easel *easel, float x, float y)
{
	return unit_clamp(
		lerp(easel_at(easel, SOLID, x, y) *
			     lerp(0.25F, 1, ramp(0.02F, 0.06F, easel_at(easel, DEVIATION, x, y))),
		     1 - easel_at(easel, SKY, x, y), easel->wild) -
		easel_at(easel, GROUND, x, y) - easel_at(easel, BANK, x, y) -
		easel_at(easel, CAR, x, y) - easel_at(easel, STRAY, x, y));
}

/* The share of the photo's walls and roofs that a tree would hide. */
static float share_built(const struct easel *easel, struct stand tree)
{
	const struct wash *washes = easel->washes;
	float all = 0.01F * wash_count(washes[BUILT]) / 4, hidden = 0;
	for (int y = 0; y < washes[BUILT].height; y += 2)
		for (int x = 0; x < washes[BUILT].width; x += 2) {
			float built = wash_at(washes[BUILT], x, y) + wash_at(washes[ROOF], x, y);
			float plain = ramp(0.04F, 0.015F,
					   wash_at(washes[DEVIATION], x, y) /
						   (wash_at(washes[MEAN], x, y) + 0.4F));
			float down = 1 - (tree.foot - y * easel->step) / tree.height;
			all += built;
			hidden += built * (1 - plain) *
				  (down > -0.1F &&
				   fabsf(x * easel->step - tree.x) <
					   (0.35F + 0.65F * down) * STAND_SPREAD * tree.height);
		}
	return hidden / all;
}

/* Cars are better hidden, and people are not. It may cover no part of a name, nor much of a house
 * or of anybody.
 */
static float loss_behind(const struct easel *easel, struct wash losses, struct stand tree)
{
	enum { ROWS = 48, COLUMNS = 9, PROBES = ROWS * COLUMNS };
	float loss = 0, worst = 0, wall = 0;
	for (int row = 0; row < ROWS; row++)
		for (int column = 0; column < COLUMNS; column++) {
			float down = (row + 0.5F) / ROWS, aside = 2.0F * column / (COLUMNS - 1) - 1;
			float x = tree.x + aside * (0.15F + down) * STAND_SPREAD * tree.height,
			      y = tree.foot - (1 - down) * tree.height;
			float own = wash_between(losses, x / easel->step, y / easel->step);
			worst = fmost(worst, own);
			wall += 2 * down *
				(wall_at(easel, x, y) +
				 2 * easel_at(easel, STRAY, x, y) *
					 (1 - easel_at(easel, CLUTTER, x, y)));
			loss += own + 6 * easel_at(easel, GLASS, x, y) -
				0.6F * ramp(0.2F, 0.08F, easel_at(easel, MEAN, x, y)) -
				(easel->width >= easel->height ? 1.7F : 0.7F) *
					easel_at(easel, CAR, x, y) +
				0.3F * easel_at(easel, FROST, x, y);
		}
	if (worst > 0.8F * LOSS_OF_A_NAME || wall > lerp(0.33F, 0.2F, easel->wild) * PROBES)
		return INFINITY;
	float built = share_built(easel, tree);
	/* It must not grow out of a car. */
	return loss / PROBES + 3 * ramp(0.14F, 0.34F, built) +
	       2 * easel_at(easel, CAR, tree.x, fleast(tree.foot, easel->height - 1));
}

/* Beside one that fills the middle of the photo, a tree would be a toy. */
static bool is_of_a_car(const struct easel *easel)
{
	enum { PROBES = 8 };
	struct box frame = easel->frame;
	float car = 0;
	for (int row = 0; row < PROBES; row++)
		for (int column = 0; column < PROBES; column++)
			car += easel_at(
				easel, CAR,
				frame.x + frame.width * (0.3F + 0.4F * column / (PROBES - 1)),
				frame.y + frame.height * (0.35F + 0.5F * row / (PROBES - 1)));
	return car > 0.7F * PROBES * PROBES;
}

void plan_street_tree(struct easel *easel, struct wash losses)
{
	if (easel->setting == SETTING_WINGS || screen_is_decked(easel) || is_of_a_car(easel))
		return;
	struct box frame = easel->frame;
	float side = REFERENCE_SIDE * easel->unit;
	float least =
		fmost(1.6F * ramp(0.085F, 0.02F, lit_area(easel) / (frame.width * frame.height)),
		      easel->height > 1.5F * side);
	for (int i = 0; least > 0 && i <= 24; i++) {
		float along = 0.2F + 0.6F * i / 24;
		/* What the photo is of is likely in its middle. */
		if (fabsf(along - 0.5F) < 0.11F)
			continue;
		struct stand tree = stand_at(easel, frame.x + along * frame.width);
		if (easel->lantern.half > 0 && fabsf(tree.x - easel->lantern.x) < 0.36F * side)
			continue;
		if (screened(easel, tree.x, tree.foot - 0.1F * side) > 0)
			continue;
		float loss = 0.3F + loss_behind(easel, losses, tree) +
			     0.7F * ramp(0.2F, 0.05F, fabsf(along - 0.5F));
		if (loss < least)
			least = loss, easel->tree = tree;
	}
	struct stand tree = easel->tree;
	if (tree.height == 0)
		return;
	add_warmth(easel, (struct point){ tree.x, tree.foot - 0.3F * tree.height },
		   (struct point){ 0.8F * tree.height, 0.7F * tree.height },
		   0.7F * easel->palette.lamps);
	add_warmth(easel, (struct point){ tree.x, tree.foot },
		   (struct point){ 0.9F * tree.height, 0.3F * tree.height },
		   1.2F * easel->palette.lamps);
}

static void paint_star(struct scenery *scenery, struct point middle, float radius)
{
	struct rect area = easel_area(scenery->easel, middle.x - radius, middle.y - radius,
				      middle.x + radius, middle.y + radius);
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++) {
			float dx = x + 0.5F - middle.x, dy = y + 0.5F - middle.y,
			      far = hypotf(dx, dy);
			float turn = remainderf(atan2f(dx, -dy), 0.4F * (float)M_PI);
			float within = 0.37F * radius - far * sinf(fabsf(turn) + 0.38F);
			scenery_put(scenery, x, y,
				    (struct rgb){ 1, turn < 0 ? 0.9F : 0.76F,
						  turn < 0 ? 0.55F : 0.32F },
				    unit_clamp(within + 0.5F));
		}
	hang_bulb(scenery, middle, radius / (11 * scenery->easel->unit));
}

/* Its lowest boughs shade the snow, or it would seem to hover. */
static void paint_shade(struct scenery *scenery, struct stand tree)
{
	tree.foot -= 0.04F * tree.height;
	struct point half = { 1.2F * STAND_SPREAD * tree.height, 0.085F * tree.height };
	struct rect area = easel_area(scenery->easel, tree.x - half.x, tree.foot - half.y,
				      tree.x + half.x, tree.foot + half.y);
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++)
			scenery_put(scenery, x, y, rgb_scale(scenery->easel->palette.shaded, 0.45F),
				    0.75F * ramp(1, 0.2F,
						 hypotf((x - tree.x) / half.x,
							(y - tree.foot) / half.y)));
}

void paint_christmas_tree(struct scenery *scenery, struct stand tree)
{
	float top = tree.foot - tree.height;
	paint_star(scenery, (struct point){ tree.x, top + 0.01F * tree.height },
		   0.042F * tree.height);
	paint_fir(scenery, (struct fir){ tree.x, top, tree.foot - 0.02F * tree.height,
					 STAND_SPREAD * tree.height, 0, FIR_DECKED });
	paint_shade(scenery, tree);
}
