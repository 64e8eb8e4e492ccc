#include "sim/glow.h"

#include "base/random.h"
#include "sim/turns.h"

/* Two waves of light pass along the panes, and the even and odd ones take turns. It changes by
 * steps too small to see, but seldom, since a pane is large. */
static int aurora_gain(uint32_t pane, uint64_t tick)
{
	enum { STEP_TICKS = 12 };
	tick -= (tick + pane * UINT64_C(5)) % STEP_TICKS;
	float place = (float)(pane % 4096);
	float level = 0.56F + 0.2F * sine_of(turns_at(tick, 0, 830) - place / 9) +
		      0.1F * sine_of(turns_at(tick, 0, 1370) + place / 14) +
		      0.14F * sine_of(turns_at(tick, 0, 610) + place * 0.46F);
	return (int)(level * 64) * (FULL_GAIN / 64);
}

int glow_gain(enum glow_kind kind, uint32_t n, uint64_t tick)
{
	if (kind == GLOW_AURORA)
		return aurora_gain(n, tick);
	/* Each is repainted when it changes, so each changes no more often than the eye needs, and
	 * not all in the same tick. */
	tick += hash64(n + 1) >> 12;
	float level;
	if (kind == GLOW_FIRE) {
		tick -= tick % 2;
		level = 0.42F * noise_in_time(n, tick, 0, 53) +
			0.36F * noise_in_time(~n, tick, 0, 17) +
			0.22F * noise_in_time(n + 7919, tick, 0, 7);
		level = smoothstep(0.05F, 0.95F, level);
	} else if (kind == GLOW_BULB) {
		level = smoothstep(0.25F, 0.6F, noise_in_time(n, tick - tick % 3, 0, 84));
	} else {
		level = noise_in_time(n, tick - tick % 4, 0, 44);
	}
	return (int)(level * 32 + 0.5F) * (FULL_GAIN / 32);
}
