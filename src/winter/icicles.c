/* Snow hangs over the top of the pane, with icicles under it. They are longest in the corners. */
#include <math.h>

#include "base/random.h"
#include "winter/easel.h"

struct icicle {
	float x, top, length, radius;
	uint32_t stream;
};

static void put_ice(struct easel *easel, int x, int y, struct rgb colour, float cover)
{
	size_t at = (size_t)y * easel->width + x;
	uint32_t *snowy = easel->winter->snowy.pixels + at, *bare = easel->winter->bare.pixels + at;
	*snowy = rgb_pixel(rgb_mix(rgb_of(*snowy), colour, cover), 0.5F) | 0xff000000;
	*bare = (*bare & 0xffffff) | onset_bits(y / (300 * easel->unit));
}

/* The row at which the snow ends. */
static float lip_at(const struct easel *easel, float x)
{
	float along = x / easel->unit, aside = 2 * x / easel->width - 1;
	return easel->unit * (2 + 20 * aside * aside + 22 * noise_2d(131, along / 170, 0) +
			      9 * noise_2d(132, along / 41, 0) + 3 * noise_2d(133, along / 11, 0));
}

/* Ice is bright along one side, and dark along the other. Ripples go round it. */
static void paint_icicle(struct easel *easel, struct icicle icicle)
{
	for (int y = 0; y < fminf(icicle.top + icicle.length, easel->height); y++) {
		float down = unit_clamp((y - icicle.top) / icicle.length), along = y / easel->unit;
		float ripple = noise_2d(icicle.stream, along / 7, 0) - 0.5F;
		float radius = icicle.radius * (powf(1 - down, 0.8F) * (1 + 0.22F * ripple) +
						0.9F * powf(1 - down, 12));
		float middle = icicle.x + 0.5F * icicle.radius *
						  (noise_2d(icicle.stream, along / 40, 9) - 0.5F);
		for (int x = imax((int)(middle - radius - 1), 0);
		     x < fminf(middle + radius + 1, easel->width); x++) {
			float u = (x + 0.5F - middle) / (radius + 0.5F);
			float gleam = ramp(0.4F, 0.05F, fabsf(u + 0.35F + 0.5F * ripple)) *
				      (0.8F + ripple);
			float tone = 0.45F - 0.35F * u + 0.85F * gleam + 0.7F * ramp(0.55F, 1, u) +
				     0.3F * ramp(0.2F, 0, down);
			float body = unit_clamp(0.5F + 0.3F * u * u + 0.5F * gleam +
						0.4F * ramp(0.25F, 0, down));
			put_ice(easel, x, y, snow_colour(&easel->palette, tone, 0.1F * gleam),
				body * unit_clamp(radius + 0.5F - fabsf(x + 0.5F - middle)) *
					unit_clamp(2 * radius));
		}
	}
}

/* How far an icicle may reach before it would hang over a face or a name. */
static float room_under(const struct easel *easel, float x)
{
	float y = 0;
	while (y < 480 * easel->unit && easel_at(easel, CLEAR, x, y) < 0.3F)
		y += easel->step;
	return y;
}

void paint_icicles(struct easel *easel)
{
	float unit = easel->unit;
	for (int i = 0; i * 17 * unit < easel->width; i++) {
		float x = (i + 0.8F * noise_at(134, i)) * 17 * unit,
		      aside = 2 * x / easel->width - 1;
		float chance = noise_at(135, i), top = lip_at(easel, x) - 6 * unit;
		float length =
			(unit * (70 + 190 * aside * aside) + 0.35F * fmaxf(easel->origin.y, 0)) *
			(0.14F + chance * chance * chance) * (0.4F + noise_2d(136, i / 5.0F, 0));
		length = fminf(length, room_under(easel, x) - top);
		if (length > 9 * unit)
			paint_icicle(easel,
				     (struct icicle){ x, top, length, 0.75F * sqrtf(length * unit),
						      140 + i });
	}
	for (int x = 0; x < easel->width; x++) {
		float lip = lip_at(easel, x);
		for (int y = 0; y < fminf(lip + 3 * unit, easel->height); y++) {
			float grain = easel->grain[y % GRAIN_SIDE][x % GRAIN_SIDE],
			      within = (lip - y) / unit;
			put_ice(easel, x, y,
				snow_colour(&easel->palette,
					    0.65F + 0.55F * ramp(-4, 22, within) + 0.1F * grain, 0),
				unit_clamp(0.5F + within / 3 + 0.4F * grain));
		}
	}
}
