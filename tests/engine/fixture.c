#include "engine/fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "loader/build.h"
#include "stage/validate.h"

struct stage *stage_of_file(const char *path, struct view view)
{
	struct problem problem;
	struct load_request request = { .scene = path, .views = { view } };
	struct sources sources;
	struct stage *built = sources_init(&sources, &request, &problem)
				      ? build_stage(&request, &sources, view, &problem)
				      : NULL;
	sources_finish(&sources);
	if (!built || !stage_validate(built, view, &problem)) {
		fail_msg("%s", problem.text);
		abort();
	}
	return stage_adopt(built);
}

struct stage *stage_of_text(struct view view, const char *format, ...)
{
	char path[] = "/tmp/snowpane-test-XXXXXX";
	int fd = mkstemp(path);
	assert_true(fd >= 0);
	va_list arguments;
	va_start(arguments, format);
	vdprintf(fd, format, arguments);
	va_end(arguments);
	close(fd);
	struct stage *stage = stage_of_file(path, view);
	unlink(path);
	return stage;
}

struct sim *sim_of(struct stage *stage, uint64_t seed)
{
	struct sim *sim = sim_create(stage, seed, NULL, true);
	assert_non_null(sim);
	return sim;
}

struct sim *sim_reload(struct sim *old, struct stage *stage)
{
	struct sim *sim = sim_create(stage, 0, old, true);
	assert_non_null(sim);
	sim_release(old);
	return sim;
}

void sim_release(struct sim *sim)
{
	struct stage *stage = (struct stage *)sim->world.stage;
	sim_destroy(sim);
	stage_destroy(stage);
}

void run_ticks(struct sim *sim, int ticks)
{
	for (; ticks > 0; ticks--)
		sim_tick(sim);
}

int grains_in(const struct pile *pile, struct rect cells)
{
	int grains = 0;
	cells = rect_intersect(cells, (struct rect){ 0, 0, pile->columns, pile->stride });
	for (int x = cells.x; x < cells.x + cells.width; x++)
		for (int y = cells.y; y < cells.y + cells.height; y++)
			grains += cell_grains(*pile_cell(pile, x, y));
	return grains;
}

static bool cell_is_sound(const uint8_t *cell, uint8_t zone)
{
	if (zone & CELL_HARD)
		return (*cell & ~CELL_QUEUED) == zone;
	int grains = *cell & CELL_GRAINS;
	if ((*cell & ~(CELL_GRAINS | CELL_LYING)) != zone || grains > CELL_FULL)
		return false;
	if (!(*cell & CELL_LYING))
		return grains == 0 || zone & CELL_SOFT;
	return grains > 0 && (cell[1] & CELL_HARD ||
			      (cell[1] & CELL_LYING && (cell[1] & CELL_GRAINS) == CELL_FULL));
}

static uint64_t grains_falling(const struct debris *debris)
{
	uint64_t grains = 0;
	for (int i = 0; debris && i < debris->count; i++)
		grains += debris->specks[i].grains;
	return grains;
}

void assert_sound(const struct sim *sim)
{
	const struct pile *pile = sim->world.pile;
	if (!pile)
		return;
	const uint8_t *zones = stage_at(sim->world.stage, sim->world.stage->cells.at);
	struct tally tally = pile->tally;
	uint64_t lying = 0;
	for (int at = 0; at < pile->columns * pile->stride; at++) {
		if (pile->cells[at] == zones[at])
			continue;
		if (!cell_is_sound(&pile->cells[at], zones[at]))
			fail_msg("cell (%d, %d) is %#x", at / pile->stride, at % pile->stride,
				 pile->cells[at]);
		lying += cell_grains(pile->cells[at]);
	}
	assert_int_equal(tally.lying, lying);
	assert_int_equal(tally.falling, grains_falling(sim->world.debris));
	assert_int_equal(tally.landed,
			 tally.lying + tally.falling + tally.melted + tally.spilled + tally.blown);
}
