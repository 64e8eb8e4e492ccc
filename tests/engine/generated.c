/*
 * Random scenes, sizes, rotations, touches and reloads keep the pile sound and the picture right.
 * Usage: engine-generated [FIRST_SEED COUNT]
 */
#include <stdio.h>
#include <string.h>

#include "engine/screen.h"

/* One end of the range as often as anything between. */
static float pick(struct rng *rng, float least, float usual, float most)
{
	int choice = rng_below(rng, 8);
	return choice == 0 ? least : choice == 1 ? most : rng_range(rng, least, usual);
}

static void write_points(FILE *to, struct rng *rng, const char *key, int least)
{
	fprintf(to, "%s = (", key);
	for (int i = 0, count = least + rng_below(rng, 9); i < count; i++) {
		float x = strcmp(key, "line") ? rng_range(rng, -10, 110) : 100.0F * i / (count - 1);
		fprintf(to, "%s(%f, %f)", i ? ", " : "", x, rng_range(rng, -10, 110));
	}
	fputs("); ", to);
}

static void write_zone(FILE *to, struct rng *rng)
{
	fprintf(to, "fill = \"#%06x\"; ", rng_next(rng) >> 8);
	if (rng_below(rng, 6) == 0)
		fprintf(to, "glow = \"orange\"; halo = %f; shadow = \"black\"; ",
			pick(rng, 0, 60, 300));
	bool hard = rng_below(rng, 3);
	fprintf(to, "depth = %f; ", pick(rng, 0, 60, hard ? 500 : 80));
	if (hard)
		return;
	fprintf(to, "snow = \"soft\"; chance = %f; ", pick(rng, 0.001F, 0.2F, 1));
	fprintf(to, "cover = %f; ", pick(rng, 0, 1, 1));
}

static void write_object(FILE *to, struct rng *rng)
{
	float x = rng_range(rng, -5, 95), y = rng_range(rng, -5, 95);
	/* So near the corner it would be refused as a fraction. */
	x += fabsf(x) < 2 ? 4 : 0;
	float width = pick(rng, 0.01F, 40, 100), height = pick(rng, 0.01F, 20, 100);
	float size = pick(rng, 1, 40, 1000);
	int kind = rng_below(rng, 11);
	if (kind < 3)
		fprintf(to, "rect = (%f, %f, %f, %f); ", x, y, width, height);
	else if (kind < 6)
		write_points(to, rng, kind == 5 ? "line" : "polygon", 3);
	else if (kind == 6)
		fprintf(to, "smoke = (%f, %f); size = %f; ", x, y, size);
	else if (kind == 7)
		fprintf(to, "stars = 20; size = %f; ", size);
	else if (kind == 8)
		fprintf(to, "moon = (%f, %f); size = %f; ", x, y, size);
	else if (kind == 9)
		write_points(to, rng, "lights", 2);
	else
		fprintf(to,
			"crossing = \"" SOURCE_ROOT
			"/scenes/village/sleigh.svg\"; speed = 2000; box = (%f, %f, %f, %f); ",
			x, y, width, height);
	if (kind < 6)
		write_zone(to, rng);
}

static void write_snow(FILE *to, struct rng *rng)
{
	float size = pick(rng, 1, 8, 40), speed = pick(rng, 1, 300, 1000);
	fprintf(to, "snow = { size = (%f, %f); ", size, size * pick(rng, 1, 5, 5));
	fprintf(to, "speed = (%f, %f); ", speed, speed * rng_range(rng, 1, 2));
	fprintf(to, "flakes = %d; ", (int)pick(rng, 0, 3000, 6000));
	fprintf(to, "wind = %f; ", pick(rng, -1000, 1000, 0));
	fprintf(to, "melt = %f; ", pick(rng, 0, 3, 60));
	fprintf(to, "ground = %s; ", rng_below(rng, 3) ? "true" : "false");
	fprintf(to, "settle = %s; ", rng_below(rng, 8) ? "true" : "false");
	if (rng_below(rng, 6) == 0)
		fputs("colours = (\"red\", \"#00ff0080\"); ", to);
	if (rng_below(rng, 8) == 0)
		fputs("pictures = (\"" SOURCE_ROOT "/scenes/autumn/leaf-oak.svg\"); ", to);
	fputs("head_start = \"10s\"; };\n", to);
}

static struct stage *random_stage(struct rng *rng, struct view view)
{
	static const char *const fits[] = { "cover", "contain", "stretch" };
	char text[1 << 14];
	FILE *to = fmemopen(text, sizeof(text), "w");
	fprintf(to, "canvas = (100, 100); fit = \"%s\";\n", fits[rng_below(rng, 3)]);
	write_snow(to, rng);
	fputs("objects = (", to);
	for (int i = 0, count = rng_below(rng, 8); i < count; i++) {
		fputs(i ? ",\n{ " : "{ ", to);
		write_object(to, rng);
		fputs("}", to);
	}
	fputs(");\n", to);
	fclose(to);
	return stage_of_text(view, "%s", text);
}

static struct screen *random_screen(struct rng *rng)
{
	struct view view;
	view.width = (int)pick(rng, 90, 400, 700);
	view.height = (int)pick(rng, 90, 400, 600);
	view.rotation = 90 * rng_below(rng, 4);
	struct layout layout;
	layout.planes = 1 + rng_below(rng, 2);
	layout.buffers = 1 + rng_below(rng, 2);
	layout.format = rng_below(rng, 3);
	return screen_create(view, layout);
}

static void touch_at_random(struct sim *sim, struct rng *rng)
{
	struct point ends[2];
	for (int i = 0; i < 2; i++) {
		ends[i].x = pick(rng, 0, sim->world.stage->columns, sim->world.stage->columns);
		ends[i].y = pick(rng, 0, sim->world.stage->rows, sim->world.stage->rows);
	}
	sim_stroke(sim, (struct stroke){ ends[0], ends[1], rng_below(rng, 2) });
}

static void run_for_a_while(struct sim *sim, struct renderer *renderer, struct screen *screen,
			    struct rng *rng)
{
	const struct rect extent = renderer_fallen_extent(renderer);
	float part = 0;
	for (int frame = 0; frame < 24; frame++) {
		for (int touches = rng_below(rng, 6) - 3; touches > 0; touches--)
			touch_at_random(sim, rng);
		run_ticks(sim, rng_below(rng, 3) ? rng_below(rng, 2) : 30);
		part = rng_range(rng, 0, 1);
		screen_paint(screen, renderer, part);
		assert_shows(screen, renderer, part);
	}
	assert_true(rect_equal(renderer_fallen_extent(renderer), extent));
	assert_shows_afresh(screen, sim, part);
	assert_sound(sim);
}

static void try_seed(uint64_t seed)
{
	struct rng rng = { seed };
	struct screen *screen = random_screen(&rng);
	struct sim *sim = sim_of(random_stage(&rng, screen->view), seed);
	struct renderer *renderer = renderer_create(sim, NULL);
	for (int round = 0; round < 2; round++) {
		run_for_a_while(sim, renderer, screen, &rng);
		if (rng_below(&rng, 3) == 0) {
			screen_destroy(screen);
			screen = random_screen(&rng);
		}
		struct sim *next = sim_create(random_stage(&rng, screen->view), seed, sim, true);
		struct renderer *heir = renderer_create(next, renderer);
		assert_sound(next);
		renderer_destroy(renderer);
		sim_release(sim);
		sim = next;
		renderer = heir;
	}
	run_for_a_while(sim, renderer, screen, &rng);
	renderer_destroy(renderer);
	sim_release(sim);
	screen_destroy(screen);
}

static void random_scenes_stay_sound(void **state)
{
	const long *seeds = *state;
	for (long seed = seeds[0]; seed < seeds[0] + seeds[1]; seed++) {
		print_message("seed %ld\n", seed);
		try_seed(seed);
	}
}

int main(int argc, char **argv)
{
	long seeds[] = { argc > 2 ? strtol(argv[1], NULL, 10) : 0,
			 argc > 2 ? strtol(argv[2], NULL, 10) : 14 };
	const struct CMUnitTest tests[] = { cmocka_unit_test_prestate(random_scenes_stay_sound,
								      seeds) };
	return cmocka_run_group_tests(tests, NULL, NULL);
}
