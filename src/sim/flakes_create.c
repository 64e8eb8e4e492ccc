#include <stdlib.h>

#include "sim/flakes.h"

enum { PROPERTIES = 16 };

static struct flakes *allocate(int count)
{
	/* An odd number of cache lines each, so that the arrays do not compete for a cache set. */
	size_t each = (size_t)(divide_up(count + 32, LINE_PIXELS) | 1) * LINE_PIXELS;
	struct flakes *flakes = calloc(1, sizeof(*flakes) + (PROPERTIES * each + LINE_PIXELS) * 4);
	if (!flakes)
		return NULL;
	uint32_t *next = flakes->memory + -(uintptr_t)flakes->memory % 64 / 4;
	float **numbers[] = { &flakes->x,      &flakes->y,           &flakes->last_x,
			      &flakes->last_y, &flakes->fall,        &flakes->sway,
			      &flakes->slack,  &flakes->kick_x,      &flakes->kick_y,
			      &flakes->radius, &flakes->passes_until };
	uint32_t **words[] = { &flakes->phase, &flakes->phase_step, &flakes->grains, &flakes->due,
			       &flakes->lucky };
	_Static_assert(LENGTH(numbers) + LENGTH(words) == PROPERTIES, "an array is left out");
	for (size_t i = 0; i < LENGTH(numbers); i++, next += each)
		*numbers[i] = (float *)next;
	for (size_t i = 0; i < LENGTH(words); i++, next += each)
		*words[i] = next;
	flakes->count = count;
	return flakes;
}

static void give_properties(struct flakes *flakes, int i, const struct flake_kind *kind,
			    struct world *world)
{
	struct rng *rng = &flakes->rng;
	float fall = rng_range(rng, kind->speed[0], kind->speed[1]);
	/* Far flakes sway less, and near ones more slowly, or they would seem to buzz. */
	float amplitude = cells_of(rng_range(rng, 10, 30)) * fminf(0.3F + 0.45F * fall, 1);
	float turn = rng_range(rng, 0.01F, 0.03F) / cells_of(1) * fall / (1 + 0.3F * fall);
	turn = fminf(turn, 0.15F) * flakes->haste;

	flakes->fall[i] = fall * flakes->haste;
	flakes->sway[i] = amplitude * turn;
	flakes->phase[i] = rng_next(rng);
	flakes->phase_step[i] = (uint32_t)(turn * (0x1p31F / (float)M_PI));
	flakes->radius[i] = kind->radius;
	flakes->grains[i] = world->pile ? kind->grains : 0;
}

static void begin(struct flakes *flakes, const struct world *world, enum stream stream, float haste)
{
	flakes->rng = world->rngs[stream];
	flakes->haste = haste;
	flakes->stands_for = 1;
	for (int i = 0; world->pile && i < MAX_CHANCES; i++)
		flakes->most_chance =
			fmaxf(flakes->most_chance, flakes_chance(flakes, world->stage->chances[i]));
}

struct flakes *flakes_create(struct world *world, const struct flakes *old, struct point scale)
{
	const struct flake_kind *kinds = stage_at(world->stage, world->stage->flake_kinds.at);
	int count = 0;
	for (uint32_t k = 0; k < world->stage->flake_kinds.count; k++)
		count += kinds[k].count;
	struct flakes *flakes = allocate(count);
	if (!flakes)
		return NULL;

	begin(flakes, world, STREAM_FLAKES, 1);
	double total_fall = 0;
	for (int i = 0, k = 0, end = 0, last_heir = -1; i < count; i++) {
		if (i == end)
			end += kinds[k++].count;
		give_properties(flakes, i, &kinds[k - 1], world);
		total_fall += flakes->fall[i];
		int heir = old && old->count ? (int)((int64_t)i * old->count / count) : -1;
		if (heir == last_heir || !flake_inherit(flakes, i, world, old, heir, scale))
			flake_scatter(flakes, i, world);
		last_heir = heir;
	}
	flakes->mean_fall = count ? (float)(total_fall / count) : 1;
	return flakes;
}

struct flakes *flakes_create_sample(struct world *world, int count, float stride,
				    struct arrivals *arrivals)
{
	const struct flake_kind *kinds = stage_at(world->stage, world->stage->flake_kinds.at);
	float all = 0, all_fall = 0, landing = 0, landing_fall = 0;
	for (uint32_t k = 0; k < world->stage->flake_kinds.count; k++) {
		float fall = (float)kinds[k].count * (kinds[k].speed[0] + kinds[k].speed[1]) / 2;
		all += (float)kinds[k].count;
		all_fall += fall;
		landing += kinds[k].grains ? (float)kinds[k].count : 0;
		landing_fall += kinds[k].grains ? fall : 0;
	}
	struct flakes *flakes = allocate(landing > 0 ? count : 0);
	if (!flakes)
		return NULL;
	float speed =
		landing > 0 ? fmaxf(landing_fall / landing, fabsf(world->stage->wind) / 2) : 1;
	begin(flakes, world, STREAM_HEAD_START, fmaxf(stride / speed, 1));
	flakes->stands_for = landing / (float)count;
	flakes->arrivals = arrivals;
	flakes->mean_fall = all > 0 ? all_fall / all : 1;
	for (int i = 0, k = -1, end = 0; i < flakes->count; i++) {
		while ((float)end <= (i + 0.5F) * flakes->stands_for) {
			k++;
			end += kinds[k].grains ? kinds[k].count : 0;
		}
		give_properties(flakes, i, &kinds[k], world);
		flake_scatter(flakes, i, world);
	}
	return flakes;
}
