/*
 * Grain by grain, settle.c comes to this: along a surface, no column is fuller than the next by
 * more than a critical slope, and what is too much runs on, off an open end, or melts. Here that
 * state is found at once. With the slope from the surface's start added to each column's
 * fullness, the rule is that the sums never fall. So wherever one does, the two neighbours are
 * pooled at their mean, and pools are pooled in turn: one pass, however far the snow runs.
 *
 * Time goes by in a fixed number of rounds, in each of which snow falls, melts and runs both ways.
 */
#include "sim/forecast.h"

#include <stdlib.h>

#include "sim/settle.h"

enum { ROUNDS = 16, MAX_SMOOTHING = 200, NOWHERE = 0 };

/* As measured on settle.c: grains between neighbours, and the fullness at an open end. */
static const double CRITICAL_SLOPE = 1.7, EDGE_FULLNESS = 0.74;

static const float LUMP_SLANT = 0.22F; /* across, for each cell down and unit of wind */

struct site {
	struct column column;
	float room, most; /* ever, and at this age */
	float rate;
	float grains, earlier; /* now, and after the last round */
	double slope;          /* from the start of the pass */
};

/* Neighbouring sites, from left to right. */
struct surface_run {
	int first, count;
	int spills_to[2]; /* a site, from the left and the right end; -1 if that is not open */
};

struct pool {
	int start; /* in the order of the pass */
	double room, snow, limit;
};

struct forecast {
	const struct world *world;
	int *site_at; /* by cell */
	int site_count, run_count;
	struct site *sites; /* the first is NOWHERE, for snow that is lost */
	struct surface_run *runs;
	struct pool *pools;
};

double forecast_unmelted(float melt, double ticks)
{
	/* (1 - e^(-melt * ticks)) / melt, by doubling: exp() differs between systems. */
	enum { DOUBLINGS = 20 };
	double left = ticks / (1 << DOUBLINGS);
	for (int i = 0; i < DOUBLINGS; i++)
		left *= 2 - left * melt;
	return left;
}

static bool is_free_site(const struct forecast *forecast, int x, int y)
{
	const struct pile *pile = forecast->world->pile;
	return x < pile->columns && y > 0 && y <= pile->rows &&
	       *pile_cell(pile, x, y) & CELL_HARD &&
	       pile_room(pile, (struct column){ x, y, 0 }) > 0 &&
	       !forecast->site_at[x * pile->stride + y];
}

static void follow(struct forecast *forecast, int x, int y)
{
	const struct pile *pile = forecast->world->pile;
	struct surface_run *run = &forecast->runs[forecast->run_count++];
	run->first = forecast->site_count;
	for (int step = 0; step <= 2 * STEP_DOWN; step++) {
		if (!is_free_site(forecast, x, y + zigzag(step)))
			continue;
		y += zigzag(step);
		struct column column = { x, y, 0 };
		forecast->site_at[x++ * pile->stride + y] = forecast->site_count;
		forecast->sites[forecast->site_count++] = (struct site){
			.column = column,
			.room = (float)pile_room(pile, column),
			.most = (float)settle_room(pile, column),
		};
		run->count++;
		step = -1;
	}
}

/* Where snow at a cell ends up: on the surface there, or after falling as a lump in that wind. */
static int site_reached(const struct forecast *forecast, struct place place, float wind)
{
	const struct pile *pile = forecast->world->pile;
	struct column column;
	while (place.y >= 0 && place.y < pile->rows) {
		if (pile_find_column(pile, place.x, place.y, STEP_DOWN, &column))
			return forecast->site_at[column.x * pile->stride + column.base];
		struct point from = { place.x + 0.5F, place.y + 1.5F };
		float fall = (float)pile->stride - from.y, across = LUMP_SLANT * wind * fall;
		/* It is lost at the side of the grid. */
		float share =
			across ? fminf(((across > 0) * pile->columns - from.x) / across, 1) : 1;
		if (!settle_trace(pile, from,
				  (struct point){ from.x + across * share, from.y + fall * share },
				  &place))
			break;
	}
	return NOWHERE;
}

static int spill_site(const struct forecast *forecast, struct column end, int side)
{
	const struct world *world = forecast->world;
	struct place beside = { end.x + side, end.base - 1 };
	if (beside.x < 0 || beside.x >= world->pile->columns ||
	    *pile_cell(world->pile, beside.x, beside.y) & CELL_HARD)
		return -1;
	return site_reached(forecast, beside, world->stage->wind + 0.1F * side);
}

struct forecast *forecast_create(const struct world *world)
{
	const struct pile *pile = world->pile;
	struct forecast *forecast = calloc(1, sizeof(*forecast));
	if (!forecast)
		return NULL;
	size_t cells = (size_t)pile->columns * pile->stride, sites = 1;
	for (size_t at = 0; at < cells; at++)
		sites += (pile->cells[at] & CELL_HARD) != 0 && rooms_at(&pile->rooms, at) > 0;
	*forecast = (struct forecast){
		.world = world,
		.site_at = calloc(cells + 1, sizeof(*forecast->site_at)),
		.site_count = 1,
		.sites = calloc(sites, sizeof(*forecast->sites)),
		.runs = calloc(sites, sizeof(*forecast->runs)),
		.pools = calloc(pile->columns + 1, sizeof(*forecast->pools)),
	};
	if (!forecast->site_at || !forecast->sites || !forecast->runs || !forecast->pools) {
		forecast_destroy(forecast);
		return NULL;
	}
	for (int x = 0; x < pile->columns; x++)
		for (int y = 1; y <= pile->rows; y++)
			if (is_free_site(forecast, x, y))
				follow(forecast, x, y);
	for (int i = 0; i < forecast->run_count; i++) {
		struct surface_run *run = &forecast->runs[i];
		const struct site *sites_of_run = forecast->sites + run->first;
		run->spills_to[0] = spill_site(forecast, sites_of_run[0].column, -1);
		run->spills_to[1] = spill_site(forecast, sites_of_run[run->count - 1].column, 1);
	}
	return forecast;
}

void forecast_destroy(struct forecast *forecast)
{
	if (!forecast)
		return;
	free(forecast->site_at);
	free(forecast->sites);
	free(forecast->runs);
	free(forecast->pools);
	free(forecast);
}

void forecast_add(struct forecast *forecast, struct place place, float wind, float grains)
{
	forecast->sites[site_reached(forecast, place, wind)].rate += grains;
}

/* The rates come from a sample, whose noise would show the more, the deeper the snow. */
static void smooth_rates(struct site *sites, int count, float ticks)
{
	float grains = 0;
	for (int i = 0; i < count; i++)
		grains += fminf(sites[i].rate * ticks, sites[i].room);
	for (int pass = imin((int)(grains / count), MAX_SMOOTHING); pass >= 0; pass--)
		for (int i = pass % 2; i + 1 < count; i += 2)
			sites[i].rate = sites[i + 1].rate = (sites[i].rate + sites[i + 1].rate) / 2;
}

static double level_of(struct pool pool)
{
	return fmin(pool.snow / pool.room, pool.limit);
}

/* Returns the new number of pools. */
static int add_pool(struct pool *pools, int count, struct pool pool)
{
	while (count > 0 && level_of(pools[count - 1]) > level_of(pool)) {
		struct pool before = pools[--count];
		pool = (struct pool){ before.start, before.room + pool.room,
				      before.snow + pool.snow, fmin(before.limit, pool.limit) };
	}
	pools[count] = pool;
	return count + 1;
}

/* What there is no room for stays on the first site of its pool. */
static void run_towards(struct forecast *forecast, const struct surface_run *run, int way)
{
	const double abyss = 1e6; /* the room beyond an open end */
	struct site *sites = forecast->sites + run->first + (way < 0 ? run->count - 1 : 0);
	int count = 0, end = run->count, target = run->spills_to[way > 0];
	double slope = 0, spilled = 0;
	for (int i = 0; i < end; i++) {
		struct site *site = &sites[i * way];
		slope += i ? CRITICAL_SLOPE / fminf(site->room, site[-way].room) : 0;
		site->slope = slope;
		count = add_pool(forecast->pools, count,
				 (struct pool){ i, site->room, site->grains + site->room * slope,
						site->most / site->room + slope });
	}
	if (target >= 0) {
		double brink = EDGE_FULLNESS + slope;
		count = add_pool(forecast->pools, count,
				 (struct pool){ end, abyss, abyss * brink, INFINITY });
		spilled = (level_of(forecast->pools[count - 1]) - brink) * abyss;
	}
	while (count-- > 0) {
		struct pool pool = forecast->pools[count];
		double level = level_of(pool);
		for (int i = pool.start; i < end; i++)
			sites[i * way].grains =
				sites[i * way].room * (float)(level - sites[i * way].slope);
		if (pool.start < end)
			sites[pool.start * way].grains += (float)(pool.snow - level * pool.room);
		end = pool.start;
	}
	if (target >= 0)
		forecast->sites[target].grains += (float)fmax(spilled, 0);
}

void forecast_lay(struct forecast *forecast)
{
	const struct stage *stage = forecast->world->stage;
	struct pile *pile = forecast->world->pile;
	float ticks = (float)forecast_unmelted(stage->melt, (double)pile->age / ROUNDS);
	float kept = 1 - ticks * stage->melt;
	for (int round = 0; round < ROUNDS; round++)
		for (int r = 0; r < forecast->run_count; r++) {
			const struct surface_run *run = &forecast->runs[r];
			struct site *sites = forecast->sites + run->first;
			if (round == 0)
				smooth_rates(sites, run->count, ticks * ROUNDS);
			for (int i = 0; i < run->count; i++)
				sites[i].grains +=
					sites[i].rate * ticks + sites[i].earlier * (kept - 1);
			run_towards(forecast, run, round % 2 ? 1 : -1);
			run_towards(forecast, run, round % 2 ? -1 : 1);
			for (int i = 0; i < run->count; i++)
				sites[i].earlier = sites[i].grains =
					fclamp(sites[i].grains, 0, sites[i].most);
		}
	for (int i = 1; i < forecast->site_count; i++) {
		struct site *site = &forecast->sites[i];
		pile_grow(pile, &site->column, (int)(site->earlier + noise_at(2, i)));
		settle_disturb(pile, site->column.x, site->column.base - 1);
	}
}
