/* A photo that shows no ground, or ends above the screen's edge, is looked at over a bank of snow.
 * Sizes are in places of a wash, of which REFERENCE_SIDE reference pixels have `side`. */
#include <glib.h>
#include <math.h>

#include "base/random.h"
#include "winter/easel.h"

/* The greatest height at which a bank in that column stays under names and faces nearby. */
static float headroom(const struct easel *easel, const int *clearance, int x, float side)
{
	int width = easel->washes[CLEAR].width;
	float room = side;
	for (int other = 0; other < width; other++) {
		float aside = (other - x) / side;
		room = fleast(room, clearance[other] - 3 + 2 * side * aside * aside);
	}
	return fmost(room, 0.02F * side);
}

/* The light and shade of long drifts, which widen as they come nearer. Each has a soft, bright back
 * and a shaded face. */
static float dune_at(float along, float down)
{
	float far = 3.2F * logf(fmost(down, 0) + 0.07F), across = 2.2F * along;
	float wave = far + 20 + 1.5F * noise_2d(96, across, far + 20) +
		     0.25F * noise_2d(97, 3.7F * across, far + 20);
	float phase = wave - floorf(wave);
	return ramp(0, 0.05F, down) * noise_2d(98, 0.8F * across + 9, floorf(wave)) * 0.42F *
	       (ramp(0, 0.1F, phase) * ramp(0.95F, 0.1F, phase) -
		0.45F * ramp(0, 0.1F, phase) * ramp(1, 0.97F, phase));
}

static bool lacks_ground(const struct easel *easel, float side)
{
	struct wash ground = easel->washes[GROUND];
	float sum = 0;
	for (int i = 0; i < wash_count(ground); i++)
		sum += ground.values[i];
	return (easel->map->outdoors || easel->behind_glass) && easel->wild <= 0.5F &&
	       sum <= 0.035F * ground.width * side;
}

/* It rises towards the sides. */
static float swell_at(const struct easel *easel, int x, float side)
{
	float along = x / side, aside = 2.0F * x / easel->washes[BANK].width - 1;
	return side *
	       (0.008F + 0.045F * aside * aside +
		0.075F * ramp(0.1F, 0.9F, noise_2d(93, 3.4F * along, easel->map->ledge_count)) +
		0.016F * noise_2d(94, 9 * along, 0) + 0.005F * noise_2d(95, 35 * along, 0));
}

/* Nothing of the photo shows through it. */
static void heap_column(struct easel *easel, int x, float height, float side)
{
	struct wash *washes = easel->washes, bank = washes[BANK];
	float slope =
		1 / (0.12F * side +
		     2 * (bank.height - (easel->frame.y + easel->frame.height) / easel->step));
	for (int y = (int)fmost(bank.height - height - 4, 0); y < bank.height; y++) {
		float within = y - (bank.height - height);
		int at = y * bank.width + x;
		bank.values[at] = unit_clamp(0.5F + within / 4);
		for (int name = ROOF; name < WASHES; name++)
			if (is_mapped(name))
				washes[name].values[at] *= 1 - bank.values[at];
		washes[FROST].values[at] *= 1 - bank.values[at];
		float tone = 0.98F - 0.4F * sqrtf(unit_clamp(within * slope)) +
			     dune_at(x / side, within / side);
		washes[RELIEF].values[at] =
			lerp(washes[RELIEF].values[at], tone, unit_clamp(1 + within / 2));
	}
}

/* The share of the photo's foot that has leaves where snow should be, and more land behind. */
static float measure_undergrowth(const struct easel *easel)
{
	struct wash leaves = easel->washes[FOLIAGE];
	int row = (int)((easel->frame.y + 0.9F * easel->frame.height) / easel->step);
	float sum = 0;
	for (int x = 0; x < leaves.width; x++)
		sum += wash_at(leaves, x, row) * (1 - wash_at(easel->washes[SKY], x, 3 * row / 4));
	return sum / leaves.width;
}

void plan_bank(struct easel *easel)
{
	struct wash *washes = easel->washes, bank = washes[BANK] = wash_new(easel->pool);
	float side = REFERENCE_SIDE * easel->unit / easel->step;
	float below = (easel->height - easel->frame.y - easel->frame.height) / easel->step;
	/* A cabin has some wall under its window. */
	if (easel->setting == SETTING_CABIN)
		below = fmost(0.6F * below - 0.06F * side, 1);
	bool whole = below >= 1 || lacks_ground(easel, side) ||
		     (easel->dressed && easel->map->outdoors &&
		      fmost(easel->wild, easel->map->dark) > 0.5F);
	if (!whole && easel->setting != SETTING_WINGS)
		return;
	/* Below eye level there are people and cars, which it must not bury. */
	float scale =
		below >= 1 || (easel->map->outdoors && easel->horizon < easel->height) ? 0.72F : 1;
	/* By night little else has snow on it. */
	scale += easel->map->outdoors * 0.35F * easel->map->dark;
	float deep = easel->dressed * 0.09F * side * easel->wild *
		     ramp(0.4F, 0.8F, measure_undergrowth(easel));
	int *clearance = g_new0(int, (unsigned)bank.width);
	for (int x = 0; x < bank.width; x++)
		while (clearance[x] < bank.height &&
		       wash_at(washes[CLEAR], x, bank.height - 1 - clearance[x]) < 0.5F)
			clearance[x]++;
	for (int x = 0; x < bank.width; x++) {
		float height = below + fleast(scale * swell_at(easel, x, side) + deep,
					      fmost(headroom(easel, clearance, x, side) - below,
						    0.01F * side));
		float within = easel_inside(easel, x * easel->step, 0).x / (easel->step * side);
		/* Firs stand in a bank of their own. */
		if (easel->setting == SETTING_WINGS)
			height = lerp(whole ? height : -4, 0.06F * side + 0.7F * height,
				      ramp(0.3F, -0.1F, within));
		heap_column(easel, x, height, side);
	}
	g_free(clearance);
}
