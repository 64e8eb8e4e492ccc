#include "sim/sim.h"

#include <stdlib.h>
#include <string.h>

#include "sim/brush.h"
#include "sim/carry.h"
#include "sim/flight.h"
#include "sim/settle.h"

enum {
	GLINT_FRAME_TICKS = 3,
	GLINT_TICKS = 2 * GLINT_FRAMES * GLINT_FRAME_TICKS,
	GLINT_REST = 110
};

static bool same_zones(const struct stage *a, const struct stage *b)
{
	return a->cells.count == b->cells.count &&
	       !memcmp(stage_at(a, a->cells.at), stage_at(b, b->cells.at), a->cells.count);
}

/* A scene that is only loaded again does not get its head start twice. */
static bool plan_head_start(struct sim *sim, const struct sim *old)
{
	const struct stage *stage = sim->world.stage;
	sim->head_start_left = stage->head_start;
	if (old && same_zones(stage, old->world.stage)) {
		uint32_t had = old->world.stage->head_start - old->head_start_left;
		sim->head_start_left -= had < stage->head_start ? had : stage->head_start;
	}
	if (sim->head_start_left == 0)
		return true;
	sim->early_world = sim->world;
	sim->early_world.rngs[STREAM_FLAKES] = sim->world.rngs[STREAM_HEAD_START];
	sim->early_world.debris =
		debris_create(&sim->world.pile->tally, sim->world.rngs[STREAM_DEBRIS]);
	sim->early_flakes = flakes_create(&sim->early_world, NULL, (struct point){ 1, 1 });
	return sim->early_world.debris && sim->early_flakes;
}

static bool create_pile(struct world *world, const struct sim *old)
{
	world->pile = pile_create(world->stage);
	if (!world->pile)
		return false;
	world->clearance = clearance_create(world->stage, world->pile);
	world->debris = debris_create(&world->pile->tally, world->rngs[STREAM_DEBRIS]);
	if (!world->clearance || !world->debris)
		return false;
	if (old && old->world.pile)
		carry_snow(world, &old->world);
	return true;
}

struct sim *sim_create(const struct stage *stage, uint64_t seed, const struct sim *old)
{
	struct sim *sim = calloc(1, sizeof(*sim));
	if (!sim)
		return NULL;
	sim->seed = hash64(seed + 1);
	sim->tick = old ? old->tick : 0;
	sim->world.stage = stage;
	/* The flakes' stream begins alike, so that they keep their speeds over a reload. */
	for (int i = 0; i < STREAM_COUNT; i++)
		sim->world.rngs[i] = rng_stream(
			seed, i == STREAM_FLAKES ? STREAM_FLAKES : sim->tick * STREAM_COUNT + i);
	struct point scale = { 1, 1 };
	if (old)
		scale = (struct point){ (float)stage->columns / old->world.stage->columns,
					(float)stage->rows / old->world.stage->rows };
	if (!stage_settles(stage) || create_pile(&sim->world, old))
		sim->flakes = flakes_create(&sim->world, old ? old->flakes : NULL, scale);
	if (!sim->flakes || !plan_head_start(sim, old)) {
		sim_destroy(sim);
		return NULL;
	}
	sim->flakes->rng = rng_stream(sim->flakes->rng.state, sim->tick);
	return sim;
}

static void end_head_start(struct sim *sim)
{
	free(sim->early_world.debris);
	free(sim->early_flakes);
	sim->early_world.debris = NULL;
	sim->early_flakes = NULL;
	sim->head_start_left = 0;
}

void sim_destroy(struct sim *sim)
{
	if (!sim)
		return;
	end_head_start(sim);
	free(sim->flakes);
	free(sim->world.debris);
	free(sim->world.clearance);
	pile_destroy(sim->world.pile);
	free(sim);
}

static void step(struct world *world, struct flakes *flakes, uint32_t seed, uint64_t tick)
{
	world->wind = wind_at(world->stage, seed, tick, 0);
	flakes_tick(flakes, world);
	if (!world->pile)
		return;
	flight_tick(world);
	settle_tick(world);
}

static void twinkle(struct glint *glint, struct world *world)
{
	const struct pile *pile = world->pile;
	struct rng *rng = &world->rngs[STREAM_GLINTS];
	if (glint->ticks_left == GLINT_TICKS + 1) {
		glint->at = pile->crests[rng_below(rng, CREST_COUNT)];
		glint->at.y = imin(glint->at.y + 1, pile->rows - 1);
	}
	bool on_snow = cell_grains(*pile_cell(pile, glint->at.x, glint->at.y)) > CELL_FULL / 2;
	if (--glint->ticks_left <= 0 || (glint->ticks_left <= GLINT_TICKS && !on_snow))
		glint->ticks_left = GLINT_TICKS + 1 + rng_below(rng, GLINT_REST);
}

int glint_frame(const struct glint *glint)
{
	if (glint->ticks_left <= 0 || glint->ticks_left > GLINT_TICKS)
		return -1;
	return imin(glint->ticks_left - 1, GLINT_TICKS - glint->ticks_left) / GLINT_FRAME_TICKS;
}

void sim_tick(struct sim *sim)
{
	struct world *world = &sim->world;
	for (int i = 0; i < sim->stroke_count; i++) {
		struct stroke stroke = sim->strokes[i];
		flakes_stir(
			sim->flakes, stroke.to,
			(struct point){ stroke.to.x - stroke.from.x, stroke.to.y - stroke.from.y });
		if (stroke.pressed && world->pile)
			brush_stroke(world, stroke.from, stroke.to);
	}
	sim->stroke_count = 0;
	step(world, sim->flakes, sim->seed, ++sim->tick);
	if (!world->pile)
		return;
	for (int i = 0; i < GLINTS; i++)
		twinkle(&sim->glints[i], world);
	pile_publish(world->pile, sim->head_start_left ? PUBLISH_SLOWLY : PUBLISH_DUE);
}

bool sim_catch_up(struct sim *sim, uint32_t ticks)
{
	if (sim->head_start_left == 0)
		return false;
	for (; ticks > 0 && sim->head_start_left > 0; ticks--, sim->head_start_left--)
		step(&sim->early_world, sim->early_flakes, ~sim->seed, sim->world.pile->age);
	if (sim->head_start_left > 0)
		return true;
	debris_clear(sim->early_world.debris);
	end_head_start(sim);
	pile_publish(sim->world.pile, PUBLISH_ALL);
	return false;
}

void sim_stroke(struct sim *sim, struct stroke stroke)
{
	/* A finger reports several times in a tick: its reports are joined while they are short. */
	for (int i = sim->stroke_count - 1; i >= 0; i--) {
		struct stroke *earlier = &sim->strokes[i];
		float length =
			fabsf(stroke.to.x - earlier->from.x) + fabsf(stroke.to.y - earlier->from.y);
		if (earlier->to.x == stroke.from.x && earlier->to.y == stroke.from.y &&
		    earlier->pressed == stroke.pressed && length < 40) {
			earlier->to = stroke.to;
			return;
		}
	}
	if (sim->stroke_count < MAX_STROKES)
		sim->strokes[sim->stroke_count++] = stroke;
}

void sim_clear(struct sim *sim)
{
	if (!sim->world.pile)
		return;
	if (sim->head_start_left > 0)
		debris_clear(sim->early_world.debris);
	end_head_start(sim);
	debris_clear(sim->world.debris);
	pile_clear(sim->world.pile);
	memset(sim->glints, 0, sizeof(sim->glints));
}
