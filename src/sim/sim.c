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

/* Tops the pile up to the stage's head start. */
static void lay_head_start(struct pile *pile, const struct stage *stage)
{
	const struct lying *lying = stage_at(stage, stage->lying.at);
	uint64_t before = pile->tally.lying + pile->tally.melted;
	for (uint32_t i = 0; i < stage->lying.count; i++) {
		int x = lying[i].x, y = lying[i].y, grains = lying[i].grains;
		uint8_t cell = *pile_cell(pile, x, y);
		struct column column;
		if (cell & CELL_HARD && y > 0 && pile_find_column(pile, x, y - 1, 0, &column))
			pile_grow(pile, &column,
				  imin(grains, pile_room(pile, column)) - column.grains);
		else if ((cell & ~CELL_GRAINS) == CELL_SOFT && grains > cell_grains(cell))
			pile_set_caught(pile, x, y, imin(grains, CELL_FULL));
	}
	pile->tally.landed += pile->tally.lying + pile->tally.melted - before;
	pile->age = pile->age > stage->head_start ? pile->age : stage->head_start;
}

static bool create_pile(struct world *world, const struct world *old)
{
	world->pile = pile_create(world->stage);
	if (!world->pile)
		return false;
	world->clearance = clearance_create(world->pile);
	world->debris = debris_create(&world->pile->tally, world->rngs[STREAM_DEBRIS]);
	if (!world->clearance || !world->debris)
		return false;
	if (world->stage->blanket_tiles.count) {
		world->blanket = blanket_create(world->stage, world->rngs[STREAM_BLANKET],
						old ? old->blanket : NULL);
		if (!world->blanket)
			return false;
	}
	if (old)
		carry_snow(world, old);
	/* A scene that is only loaded again keeps its snow as it is, brushed or cleared. */
	if (!old || world->stage->cells_digest != old->stage->cells_digest ||
	    world->stage->head_start > old->stage->head_start)
		lay_head_start(world->pile, world->stage);
	pile_publish(world->pile, PUBLISH_ALL);
	return true;
}

struct sim *sim_create(const struct stage *stage, uint64_t seed, const struct sim *old,
		       bool same_scene)
{
	struct sim *sim = calloc(1, sizeof(*sim));
	if (!sim)
		return NULL;
	sim->seed = hash64(seed + 1);
	sim->tick = old ? old->tick : 0;
	sim->second = stage->made;
	sim->world.stage = stage;
	sim->world.wind = wind_at(stage, sim->seed, sim->tick, 0);
	/* The flakes' stream begins alike, so that they keep their speeds over a reload. */
	for (int i = 0; i < STREAM_COUNT; i++)
		sim->world.rngs[i] =
			rng_stream(seed, i == STREAM_FLAKES ? STREAM_FLAKES : (sim->tick << 8) + i);
	old = same_scene ? old : NULL;
	struct point scale = { 1, 1 };
	if (old)
		scale = (struct point){ (float)stage->columns / old->world.stage->columns,
					(float)stage->rows / old->world.stage->rows };
	bool keeps_snow = old && old->world.pile;
	sim->as_staged = !keeps_snow;
	if (!stage_settles(stage) || create_pile(&sim->world, keeps_snow ? &old->world : NULL))
		sim->flakes = flakes_create(&sim->world, old ? old->flakes : NULL, scale);
	if (sim->flakes)
		sim->swarms = swarms_create(&sim->world, seed, old ? old->swarms : NULL,
					    old ? old->world.stage : NULL);
	if (!sim->swarms) {
		sim_destroy(sim);
		return NULL;
	}
	sim->flakes->rng = rng_stream(sim->flakes->rng.state, sim->tick);
	return sim;
}

void sim_destroy(struct sim *sim)
{
	if (!sim)
		return;
	free(sim->swarms);
	free(sim->flakes);
	free(sim->world.blanket);
	free(sim->world.debris);
	free(sim->world.clearance);
	pile_destroy(sim->world.pile);
	free(sim);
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
	sim->as_staged = false;
	world->wind = wind_at(world->stage, sim->seed, ++sim->tick, 0);
	if (world->pile)
		flight_prepare(world);
	flakes_tick(sim->flakes, world);
	swarms_tick(sim->swarms, world);
	if (!world->pile)
		return;
	flight_tick(world);
	settle_tick(world);
	if (world->stage->sheds)
		shedding_tick(&sim->shedding, world);
	if (world->blanket)
		blanket_tick(world->blanket);
	for (int i = 0; i < GLINTS; i++)
		twinkle(&sim->glints[i], world);
	pile_publish(world->pile, PUBLISH_DUE);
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
	sim->as_staged = false;
	debris_clear(sim->world.debris);
	pile_clear(sim->world.pile);
	if (sim->world.blanket)
		blanket_clear(sim->world.blanket);
	memset(sim->glints, 0, sizeof(sim->glints));
}
