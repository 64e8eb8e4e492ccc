/* Rain and what rises or falls meet things; and snow has lulls, sheds, and suits a bar. */
#include <string.h>

#include "engine/screen.h"
#include "sim/effects.h"
#include "sim/rain.h"

/* The shelf is cells 288 to 672 across, and 216 to 270 down. */
#define SHELF "{ rect = (0.3, 0.4, 0.4, 0.1); fill = \"red\"; }"
#define TINY ((struct view){ 320, 180, 0 })

static struct sim *dry_sim(int wind, const char *object)
{
	return sim_of(stage_of_text(TINY,
				    "snow = { flakes = 0; ground = false; wind = %d; }; "
				    "objects = (" SHELF ", %s);",
				    wind, object),
		      1);
}

static const struct effect *effect_of(const struct sim *sim)
{
	return stage_at(sim->world.stage, sim->world.stage->effects.at);
}

static struct pose pose_of(const struct sim *sim, int n)
{
	struct instant now = {
		.stage = sim->world.stage, .tick = sim->tick, .part = 1, .motes = sim->swarms->of[0]
	};
	return effect_types[effect_of(sim)->kind].animate(effect_of(sim), n, now);
}

static void rain_splashes_on_top_and_drips_from_beneath(UNUSED void **state)
{
	struct sim *sim = dry_sim(0, "{ rain = 100; }");
	int splashes = 0, beads = 0, drips = 0, passed = 0;
	for (int tick = 0; tick < 600; tick++) {
		sim_tick(sim);
		for (int n = 0; n < 100; n++) {
			struct pose pose = pose_of(sim, n);
			bool within = pose.at.x >= 287 && pose.at.x <= 673;
			if (pose.frame < FIRST_SPLASH) {
				passed += within && pose.at.y > 300;
				continue;
			}
			assert_true(within);
			if (pose.frame == FALLING_BEAD)
				assert_true(pose.at.y >= 269);
			else
				assert_float_equal(pose.at.y, pose.frame < FIRST_BEAD ? 216 : 270,
						   1.5);
			splashes += pose.frame < FIRST_RIPPLE;
			beads += pose.frame >= FIRST_BEAD && pose.frame < FALLING_BEAD;
			drips += pose.frame == FALLING_BEAD;
		}
	}
	assert_true(splashes > 1000 && beads > 1000 && drips > 500 && passed > 1000);
	sim_release(sim);
}

static void streaks_lie_along_the_wind(UNUSED void **state)
{
	for (int wind = -300; wind <= 300; wind += 600) {
		struct sim *sim = dry_sim(wind, "{ rain = 100; }");
		run_ticks(sim, 100);
		int slanted = 0;
		for (int n = 0; n < 100; n++) {
			const struct mote *drop = &sim->swarms->of[0][n];
			unsigned frame = pose_of(sim, n).frame;
			if (frame >= FIRST_SPLASH)
				continue;
			assert_float_equal(drop->speed.x / drop->speed.y,
					   rain_slope(frame % RAIN_SLANTS), 1e-4);
			slanted += drop->speed.x * wind > 0;
		}
		assert_true(slanted > 60);
		sim_release(sim);
	}
}

static void drifters_rest_against_what_they_meet(UNUSED void **state)
{
	static const struct {
		const char *object;
		int way, row;
	} trials[] = {
		{ "{ rising = 40; }", -1, 270 },
		{ "{ rising = 40; shape = \"hearts\"; }", -1, 270 },
		{ "{ rising = 40; shape = \"embers\"; }", -1, 270 },
		{ "{ falling = 40; }", 1, 216 },
		{ "{ falling = 40; shape = \"petals\"; }", 1, 216 },
	};
	for (size_t i = 0; i < LENGTH(trials); i++) {
		struct sim *sim = dry_sim(24, trials[i].object);
		int resting = 0, moving = 0;
		for (int tick = 0; tick < MINUTE; tick++) {
			sim_tick(sim);
			for (const struct mote *mote = sim->swarms->of[0];
			     mote < sim->swarms->of[0] + 40; mote++) {
				moving += (mote->at.y - mote->last.y) * trials[i].way > 0;
				resting += mote->state > 0;
				if (mote->state > 0)
					assert_float_equal(mote->at.y, trials[i].row, 1.5);
			}
		}
		assert_in_range(resting, 100, moving / 3);
		sim_release(sim);
	}
}

/* A tall bar, in a picture that is square. */
static void upright_pictures_stay_upright(UNUSED void **state)
{
	for (int upright = 0; upright < 2; upright++) {
		struct stage *stage = stage_of_text(SMALL,
						    "snow = { pictures = \"" SOURCE_ROOT
						    "/tests/engine/post.svg\"; flakes = 20; "
						    "size = 60; upright = %s; };",
						    upright ? "true" : "false");
		struct sheet sheet =
			((const struct flake_kind *)stage_at(stage, stage->flake_kinds.at))->sheet;
		const struct sprite *sprites = stage_at(stage, sheet.sprites);
		bool tall = true;
		for (int i = 0; i < sheet.frames << 2 * sheet.shift; i++)
			tall &= sprites[i].height > 2 * sprites[i].width;
		assert_int_equal(tall, upright);
		stage_destroy(stage);
	}
}

static void a_reload_leaves_them_where_they_are(UNUSED void **state)
{
	struct sim *sim = dry_sim(24, "{ rising = 40; }"), *same = dry_sim(24, "{ rising = 40; }");
	run_ticks(sim, 100);
	run_ticks(same, 100);
	sim = sim_reload(sim, stage_of_text(TINY, "sky = \"red\"; objects = ({ rising = 40; });"));
	assert_memory_equal(sim->swarms->of[0], same->swarms->of[0], 40 * sizeof(struct mote));
	sim_release(sim);
	sim_release(same);
}

static void lulls_come_and_go_over_minutes(UNUSED void **state)
{
	struct sim *sim =
		sim_of(stage_of_text(TINY, "snow = { flakes = 1000; settle = false; };"), 1);
	int least = 1000, most = 0, before = 1000;
	for (int second = 0; second < 20 * 60; second += 5) {
		run_ticks(sim, 5 * TICKS_PER_SECOND);
		int seen = 0;
		for (int i = 0; i < 1000; i++)
			seen += sim->flakes->y[i] > 0;
		assert_in_range(seen, before - 200, before + 200);
		least = imin(least, before = seen);
		most = seen > most && least < 600 ? seen : most;
	}
	assert_in_range(least, 330, 550);
	assert_in_range(most, 950, 1000);
	sim_release(sim);
}

static int count_slides(const char *object, const char *shedding)
{
	struct sim *sim = sim_of(stage_of_text(TINY,
					       "snow = { head_start = \"1h\"; ground = false; "
					       "shedding = %s; }; objects = (%s);",
					       shedding, object),
				 1);
	int slides = 0;
	for (int second = 0; second < 8 * 60; second++) {
		int64_t before = (int64_t)sim->world.pile->tally.lying;
		run_ticks(sim, TICKS_PER_SECOND);
		slides += before - (int64_t)sim->world.pile->tally.lying > 150;
	}
	assert_sound(sim);
	sim_release(sim);
	return slides;
}

static void what_is_laden_sheds_now_and_then(UNUSED void **state)
{
	assert_in_range(count_slides("{ text = \"Winter\"; box = (0.1, 0.2, 0.8, 0.3); }", "true"),
			2, 14);
	assert_in_range(count_slides("{ rect = (0.1, 0.2, 0.8, 0.3); snow = \"soft\"; }", "true"),
			2, 14);
	assert_int_equal(
		count_slides("{ text = \"Winter\"; box = (0.1, 0.2, 0.8, 0.3); }", "false"), 0);
	assert_int_equal(count_slides("{ rect = (0, 0.9, 1, 0.1); }", "true"), 0);
}

static void flakes_on_a_bar_are_no_dust(UNUSED void **state)
{
	struct stage *bar = stage_of_text((struct view){ 1920, 360, 0 }, "sky = \"black\";");
	struct stage *usual = stage_of_text(FULL_HD, "sky = \"black\";");
	const struct flake_kind *on_bar = stage_at(bar, bar->flake_kinds.at),
				*on_usual = stage_at(usual, usual->flake_kinds.at);
	assert_float_equal(on_bar->radius * bar->cell / (on_usual->radius * usual->cell), 0.8, 0.1);
	assert_float_equal((double)on_bar->count / on_usual->count, 0.55, 0.1);
	stage_destroy(bar);
	stage_destroy(usual);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(rain_splashes_on_top_and_drips_from_beneath),
		cmocka_unit_test(streaks_lie_along_the_wind),
		cmocka_unit_test(drifters_rest_against_what_they_meet),
		cmocka_unit_test(upright_pictures_stay_upright),
		cmocka_unit_test(a_reload_leaves_them_where_they_are),
		cmocka_unit_test(lulls_come_and_go_over_minutes),
		cmocka_unit_test(what_is_laden_sheds_now_and_then),
		cmocka_unit_test(flakes_on_a_bar_are_no_dust),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
