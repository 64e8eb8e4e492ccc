/*
 * A sample of the flakes falls through the real wind in long strides, to learn where snow arrives.
 * Each of them then stands for as many as the head start's length asks: on hard surfaces in a
 * forecast, and in soft zones by being caught again and again nearby, until there is no room.
 */
#include "sim/head_start.h"

#include <stdlib.h>

#include "sim/flakes.h"
#include "sim/flight.h"
#include "sim/forecast.h"
#include "sim/settle.h"

enum {
	STRIDE = 5, /* cells */
	WARMING_STRIDES = 120,
	SAMPLE_STRIDES = 2400,
	ARRIVALS_PER_FLAKE = 32,
	MAX_SCATTER = 12, /* cells */
	REFUSALS = 3,
	SETTLING_TICKS = 24,
};

/* Over the head start, as far as its snow has neither melted nor is still on its way. */
static float mean_snowfall(const struct stage *stage)
{
	enum { MOMENTS = 512, ON_THEIR_WAY = 10 * TICKS_PER_SECOND };
	uint64_t ticks = imax((int)stage->head_start - ON_THEIR_WAY, 0);
	float sum = 0, weight = 0, kept = 1 / (1 + stage->melt * (float)ticks / MOMENTS);
	for (int i = 0; i < MOMENTS; i++) {
		sum = sum * kept + wind_at(stage, 0, ticks * i / MOMENTS, 0).snowfall;
		weight = weight * kept + 1;
	}
	return sum / weight;
}

/* Returns how many times in a tick each arrival happens. */
static float take_sample(struct world *world, struct flakes *sample, struct arrivals *arrivals)
{
	uint32_t seed = rng_next(&world->rngs[STREAM_HEAD_START]);
	float grains = 0, blown = 0, snowfall = mean_snowfall(world->stage);
	int strides = -WARMING_STRIDES;
	for (;
	     strides < SAMPLE_STRIDES && arrivals->count + 2 * sample->count <= arrivals->capacity;
	     strides++) {
		/* The winds are spread over the whole time, as far as a flake can follow them. */
		uint64_t tick =
			(uint64_t)(strides + WARMING_STRIDES) * (uint64_t)fmaxf(sample->haste, 12);
		world->wind = wind_at(world->stage, seed, tick, 0);
		world->wind.snowfall = snowfall;
		flakes_tick(sample, world);
		if (strides < 0)
			arrivals->count = 0;
		else
			blown += flight_powder_chance(world->wind) * sample->haste;
	}
	for (int i = 0; i < arrivals->count; i++)
		grains += (float)arrivals->list[i].grains * sample->stands_for;
	return sample->stands_for * fmaxf(1 - blown / (grains + 1), 0) /
	       ((float)strides * sample->haste);
}

/* Returns whether the zone had room for any of it. */
static bool catch_near(struct world *world, struct place place, int scatter, int grains)
{
	struct rng *rng = &world->rngs[STREAM_HEAD_START];
	const struct pile *pile = world->pile;
	int x = iclamp(place.x + rng_below(rng, 2 * scatter + 1) - scatter, 0, pile->columns - 1);
	int y = iclamp(place.y + rng_below(rng, scatter + 1) - scatter / 2, 0, pile->rows - 1);
	uint64_t before = pile->tally.lying;
	settle_catch(world, *pile_cell(pile, x, y) & CELL_SOFT ? (struct place){ x, y } : place,
		     grains);
	return pile->tally.lying > before;
}

static void catch_arrivals(struct world *world, const struct arrivals *arrivals, float rate)
{
	const struct stage *stage = world->stage;
	float times[CELL_FULL + 1];
	/* A flake that only makes good a melted grain loses the rest of its own. */
	for (int grains = 1; grains <= CELL_FULL; grains++)
		times[grains] =
			rate * (float)forecast_unmelted(stage->melt * (0.8F + 0.2F * grains),
							stage->head_start);
	for (int i = 0; i < arrivals->count; i++) {
		struct arrival arrival = arrivals->list[i];
		float own = arrival.caught ? times[imin(arrival.grains, CELL_FULL)] : 0;
		int scatter = imin(1 + (int)sqrtf(own), MAX_SCATTER),
		    left = (int)fminf(own + noise_at(3, i), 1e6F);
		for (int refused = 0; left > 0 && refused < REFUSALS; left--)
			refused = catch_near(world, arrival.place, scatter, arrival.grains)
					  ? 0
					  : refused + 1;
	}
}

bool head_start_snow(struct world *world)
{
	const struct stage *stage = world->stage;
	world->pile->age = stage->head_start;
	struct arrivals arrivals = { .capacity = ARRIVALS_PER_FLAKE * stage->columns };
	arrivals.list = calloc(arrivals.capacity, sizeof(*arrivals.list));
	struct flakes *sample = flakes_create_sample(world, stage->columns, STRIDE, &arrivals);
	struct forecast *forecast = forecast_create(world);
	bool made = arrivals.list && sample && forecast;
	if (made) {
		float rate = take_sample(world, sample, &arrivals);
		for (int i = 0; i < arrivals.count; i++)
			if (!arrivals.list[i].caught)
				forecast_add(forecast, arrivals.list[i].place,
					     arrivals.list[i].wind,
					     rate * (float)arrivals.list[i].grains);
		forecast_lay(forecast);
		catch_arrivals(world, &arrivals, rate);
		for (int tick = 0; tick < SETTLING_TICKS; tick++)
			settle_tick(world);
	}
	forecast_destroy(forecast);
	free(sample);
	free(arrivals.list);
	return made;
}
