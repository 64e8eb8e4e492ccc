#include "sim/glow.h"

#include "base/random.h"
#include "sim/turns.h"

/* Two waves of light pass along the panes, and the even and odd ones take turns. */
static int aurora_gain(uint32_t pane, uint64_t tick)
{
	float place = (float)(pane % 4096);
	float level = 0.6F + 0.17F * sine_of(turns_at(tick, 0, 1010) - place / 9) +
		      0.07F * sine_of(turns_at(tick, 0, 1670) + place / 14) +
		      0.155F * sine_of(turns_at(tick, 0, 790) + place * 0.46F);
	return (int)(level * FULL_GAIN);
}

static int frame_gain(struct glow_turn turn, uint64_t tick)
{
	uint64_t time = turn.period ? tick * 1000 / TICKS_PER_SECOND % turn.period : 0;
	return time >= turn.begins && time < turn.ends ? FULL_GAIN : 0;
}

int glow_gain(const struct glow *glow, uint64_t tick)
{
	const enum glow_kind kind = glow->kind;
	const uint32_t n = glow->seed;
	if (kind == GLOW_FRAME)
		return frame_gain(glow->turn, tick);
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
