#include "sim/wind.h"

#include "base/random.h"

enum { BREEZE_TICKS = 11 * TICKS_PER_SECOND, GUST_TICKS = 4 * TICKS_PER_SECOND };

/* The same for every seed, so that a head start agrees with what it stands for. It begins with a
 * flurry. */
static float lull_of(uint64_t spell)
{
	return spell < 2 ? 0 : smoothstep(0.3F, 0.9F, noise_at(5, spell));
}

static float lull_at(uint64_t tick)
{
	enum { SPELL_TICKS = 70 * TICKS_PER_SECOND };
	return lerp(lull_of(tick / SPELL_TICKS), lull_of(tick / SPELL_TICKS + 1),
		    smoothstep(0, SPELL_TICKS, (float)(tick % SPELL_TICKS)));
}

struct wind wind_at(const struct stage *stage, uint32_t seed, uint64_t tick, float offset)
{
	/* The mean of the fourth power of noise_in_time(). */
	const float mean_gust = 0.1617F;
	float lull = lull_at(tick);
	tick += (uint64_t)(floorf(offset) + MAX_WIND_HISTORY);
	float part = offset - floorf(offset);
	float breeze = 0.5F + noise_in_time(seed, tick, part, BREEZE_TICKS);
	float gust = noise_in_time(seed + 1, tick, part, GUST_TICKS);
	gust *= gust * gust * gust;
	float strength = fabsf(stage->wind);
	return (struct wind){
		.speed = stage->wind * (0.55F * breeze + 0.45F * gust / mean_gust),
		.gust = gust * fminf(strength * 4, 1.5F),
		.eddy = fminf(strength, 0.5F) * (0.5F + 1.5F * gust),
		.snowfall = 1 - stage->lulls * lull,
		.eddy_phase = { (uint32_t)tick * (UINT32_MAX / 431),
				(uint32_t)tick * (UINT32_MAX / 607) },
	};
}
