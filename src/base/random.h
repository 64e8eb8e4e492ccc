/*
 * Seeded randomness: a stream of numbers, and noise that is a pure function of its position.
 * Draw at most once in an expression or initialiser: C leaves their order to the compiler.
 */
#pragma once

#include <math.h>
#include <stdint.h>

#include "base/view.h"

struct rng {
	uint64_t state; /* any value is a good seed */
};

static inline uint32_t hash64(uint64_t value)
{
	value = (value ^ value >> 32) * UINT64_C(0xd6e8feb86659fd93);
	value = (value ^ value >> 32) * UINT64_C(0xd6e8feb86659fd93);
	return (uint32_t)(value >> 32);
}

/* One of many unrelated streams that a seed gives. */
static inline struct rng rng_stream(uint64_t seed, uint64_t stream)
{
	return (struct rng){ seed + ((uint64_t)hash64(stream + 1) << 32) };
}

static inline uint32_t rng_next(struct rng *rng)
{
	rng->state += UINT64_C(0x9e3779b97f4a7c15);
	return hash64(rng->state);
}

/* At least 0 and below 1. */
static inline float unit_of(uint32_t bits)
{
	return (float)(bits >> 8) * 0x1p-24F;
}

static inline float rng_range(struct rng *rng, float least, float most)
{
	return lerp(least, most, unit_of(rng_next(rng)));
}

static inline struct point rng_point(struct rng *rng, struct point least, struct point most)
{
	float x = rng_range(rng, least.x, most.x);
	return (struct point){ x, rng_range(rng, least.y, most.y) };
}

static inline int rng_below(struct rng *rng, int count)
{
	return (int)((uint64_t)rng_next(rng) * (uint32_t)count >> 32);
}

/* A number from 0 to 1 that belongs to `place`; each `stream` has other ones. */
static inline float noise_at(uint32_t stream, uint64_t place)
{
	return unit_of(
		hash64((place + 1) * UINT64_C(0x9e3779b97f4a7c15) + ((uint64_t)stream << 32)));
}

/* Wanders smoothly between 0 and 1, to a new value every `period`. Whole ticks keep it as smooth
 * after years as at first; `part` is a fraction of the next one. */
static inline float noise_in_time(uint32_t stream, uint64_t tick, float part, uint32_t period)
{
	uint64_t step = tick / period;
	float share = smoothstep(0, (float)period, (float)(tick - step * period) + part);
	return lerp(noise_at(stream, step), noise_at(stream, step + 1), share);
}

/* Smooth hills between 0 and 1, about one unit wide. They repeat every `repeat` units, which is a
 * power of two. */
static inline float noise_tiled(uint32_t stream, float x, float y, uint32_t repeat)
{
	float left = floorf(x), top = floorf(y);
	float across = smoothstep(0, 1, x - left), down = smoothstep(0, 1, y - top);
	uint64_t x0 = (uint32_t)(int)left & (repeat - 1), x1 = (x0 + 1) & (repeat - 1);
	uint64_t y0 = (uint32_t)(int)top & (repeat - 1), y1 = (y0 + 1) & (repeat - 1);
	return lerp(lerp(noise_at(stream, y0 << 16 | x0), noise_at(stream, y0 << 16 | x1), across),
		    lerp(noise_at(stream, y1 << 16 | x0), noise_at(stream, y1 << 16 | x1), across),
		    down);
}

static inline float noise_2d(uint32_t stream, float x, float y)
{
	return noise_tiled(stream, x, y, 1 << 16);
}
