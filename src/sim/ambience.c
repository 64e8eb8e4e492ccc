#include "sim/ambience.h"

#include "base/random.h"
#include "sim/wind.h"

enum {
	PUFF_TICKS = 15, /* from one to the next */
	PUFF_LIFE = PUFFS * PUFF_TICKS,
	FIRST_CROSSING = 8 * TICKS_PER_SECOND,
};

int glow_gain(enum glow_kind kind, uint32_t n, uint64_t tick)
{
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

void chimney_puffs(const struct stage *stage, uint32_t n, uint32_t seed, uint64_t tick, float part,
		   struct puff puffs[PUFFS])
{
	const struct chimney *chimney =
		(const struct chimney *)stage_at(stage, stage->chimneys.at) + n;
	for (int i = 0; i < PUFFS; i++) {
		uint64_t number = tick / PUFF_TICKS + i + 1;
		float ticks =
			(float)((PUFFS - 1 - i) * PUFF_TICKS + (int)(tick % PUFF_TICKS)) + part;
		float age = ticks / PUFF_LIFE, own = noise_at(n + 11, number) - 0.5F;
		/* The wind of the middle of its life stands for all that it has met. */
		float wind = wind_at(stage, seed, tick, part - ticks / 2).speed;
		float lean = lerp(stage->wind, wind, 0.45F) * ticks * (0.2F + 0.6F * age);
		float curl = noise_in_time(n + 23, number, 0, 4) - 0.5F;
		int size = imin((int)(age * PUFF_SIZES), PUFF_SIZES - 1);
		float left = puff_density(age) / puff_density((float)size / PUFF_SIZES);
		puffs[i] = (struct puff){
			.at = { chimney->at.x + lean +
					chimney->width * age * (3 * curl + 1.4F * own),
				chimney->at.y - chimney->width * age * (13 - 3.5F * age + own) },
			.frame = (int)(number % PUFF_SHAPES) * PUFF_SIZES + size,
			.gain = (int)(FULL_GAIN * smoothstep(0, 0.035F, age) * fclamp(left, 0, 1) *
				      (0.9F + 0.2F * own)),
		};
	}
}

bool crossing_place(const struct crossing *crossing, uint64_t tick, float part, struct point *at)
{
	if (tick < FIRST_CROSSING)
		return false;
	float ticks = (float)((tick - FIRST_CROSSING) % crossing->period) + part;
	at->x = lerp(crossing->from, crossing->to, ticks / crossing->ticks);
	at->y = crossing->y + crossing->bob * sinf(ticks * 0.035F);
	return ticks < crossing->ticks;
}
