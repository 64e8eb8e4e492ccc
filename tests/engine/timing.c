/* The clock: 45 ticks a second and even motion, at any refresh rate and after any uptime. */
#include <stdlib.h>

#include "engine/fixture.h"
#include "player/player.h"
#include "sim/glow.h"
#include "sim/smoke.h"

#define DAY (INT64_C(86400) * NS_PER_S)
#define ONE_FLAKE \
	"snow = { flakes = 1; size = (9, 9); speed = (60, 60); wind = 0; settle = false; };"

static const int64_t uptimes[] = { 0,
				   (INT64_C(1) << 32) * NS_PER_US - NS_PER_S,
				   (INT64_C(1) << 31) * NS_PER_MS - NS_PER_S,
				   (INT64_C(1) << 32) * NS_PER_MS - NS_PER_S,
				   60 * DAY,
				   36500 * DAY };

/* Just before a float, an int and an unsigned would run out of ticks; and 60 days. */
static const uint64_t tick_counts[] = { 0, (1 << 24) - 500, INT32_MAX - 500, UINT32_MAX - 500,
					UINT64_C(60) * 24 * 60 * MINUTE };

static void it_ticks_45_times_a_second_at_any_rate(UNUSED void **state)
{
	static const int64_t millihertz[] = { 10000, 23976, 30000, 50000, 59940, 60000, 144000 };
	for (size_t i = 0; i < LENGTH(millihertz); i++) {
		struct player *player = player_create(stage_of_text(SMALL, ONE_FLAKE), 0);
		int64_t start = uptimes[i % LENGTH(uptimes)];
		for (int64_t frame = 0; frame <= millihertz[i]; frame++)
			player_advance(player, start + frame * 1000 * NS_PER_S / millihertz[i]);
		assert_int_equal(player_ticks(player), 45000);
		player_destroy(player);
	}
}

static void a_stall_drops_the_backlog(UNUSED void **state)
{
	struct player *player = player_create(stage_of_text(SMALL, ONE_FLAKE), 0);
	player_advance(player, DAY);
	player_advance(player, DAY + 200 * NS_PER_MS);
	assert_int_equal(player_ticks(player), 9);
	player_advance(player, DAY + 60 * NS_PER_S);
	assert_int_equal(player_ticks(player), 18);
	/* However slow the frames, the snow does not stand still. */
	player_advance(player, DAY + 61 * NS_PER_S);
	assert_int_equal(player_ticks(player), 27);
	player_destroy(player);
}

static double height_of_flake(struct player *player)
{
	uint32_t *pixels = player_snapshot(player, LAYER_AIR);
	double weight = 0, moment = 0;
	for (int y = 0; y < 540; y++)
		for (int x = 0; x < 540; x++) {
			weight += pixels[y * 540 + x] >> 24;
			moment += (double)(pixels[y * 540 + x] >> 24) * y;
		}
	free(pixels);
	assert_true(weight > 0);
	return moment / weight;
}

/* Half a pixel a frame. Without interpolation every fourth step would be 0. */
static void motion_is_even_at_60_frames_a_second(UNUSED void **state)
{
	for (size_t i = 0; i < LENGTH(uptimes); i++) {
		struct player *player =
			player_create(stage_of_text((struct view){ 540, 540, 0 }, ONE_FLAKE), 2);
		player_skip(player, 1);
		player_advance(player, uptimes[i]);
		double start = height_of_flake(player);
		for (int frame = 1; frame <= 80; frame++) {
			player_advance(player, uptimes[i] + frame * NS_PER_S / 60);
			assert_float_equal(height_of_flake(player) - start, frame * 0.5, 0.27);
		}
		player_destroy(player);
	}
}

static void assert_smoke_moves_on(const struct stage *stage, uint64_t tick)
{
	struct pose before[PUFFS], after[PUFFS];
	const struct effect *smoke = stage_at(stage, stage->effects.at);
	for (int i = 0; i < PUFFS; i++) {
		before[i] =
			animate_smoke(smoke, i, (struct instant){ stage, 1, tick, .part = 0.999F });
		after[i] =
			animate_smoke(smoke, i, (struct instant){ stage, 1, tick + 1, .part = 0 });
	}
	/* When a puff is born, the others move down the list. */
	int shift = after[PUFFS - 1].at.y > before[PUFFS - 1].at.y + 0.5F;
	for (int i = 0; i + 1 < PUFFS; i++) {
		assert_float_equal(after[i].at.x, before[i + shift].at.x, 0.1);
		assert_float_equal(after[i].at.y, before[i + shift].at.y, 0.1);
	}
	/* It rises, widens, thins out and leans with the wind. */
	struct pose old = after[2], young = after[PUFFS - 3];
	assert_true(old.at.y < young.at.y - 50 && old.at.x > young.at.x);
	assert_true(old.frame % PUFF_SIZES > young.frame % PUFF_SIZES);
	assert_true(puff_density((float)(old.frame % PUFF_SIZES) / PUFF_SIZES) < 0.2F);
}

static void wind_fire_and_smoke_are_smooth_at_any_age(UNUSED void **state)
{
	struct stage *stage =
		stage_of_text(SMALL, "snow = { wind = 60; }; objects = ({ smoke = (0.5, 0.8); });");
	for (size_t i = 0; i < LENGTH(tick_counts); i++) {
		int dimmest = FULL_GAIN, brightest = 0, unlike = 0;
		for (uint64_t tick = tick_counts[i]; tick < tick_counts[i] + 1000; tick++) {
			struct wind now = wind_at(stage, 1, tick, 0),
				    next = wind_at(stage, 1, tick + 1, 0);
			assert_float_equal(now.speed, next.speed, 0.05);
			assert_true(next.eddy_phase[0] - now.eddy_phase[0] < UINT32_MAX / 100);
			int gain = glow_gain(&(struct glow){ GLOW_FIRE, .seed = 0 }, tick);
			assert_true(abs(gain - glow_gain(&(struct glow){ GLOW_FIRE, .seed = 0 },
							 tick + 1)) <= FULL_GAIN / 4);
			dimmest = imin(dimmest, gain);
			brightest = imax(brightest, gain);
			unlike += gain != glow_gain(&(struct glow){ GLOW_FIRE, .seed = 1 }, tick);
			assert_smoke_moves_on(stage, tick);
		}
		assert_true(brightest - dimmest > FULL_GAIN / 2 && unlike > 800);
	}
	stage_destroy(stage);
}

static void the_pile_goes_on_past_every_wrap(UNUSED void **state)
{
	for (size_t i = 0; i < LENGTH(tick_counts); i++) {
		struct sim *sim = sim_of(
			stage_of_text(SMALL, "snow = { lulls = 0; shedding = false; };"
					     "objects = ({ rect = (0.2, 0.5, 0.3, 0.1); });"),
			1);
		struct pile *pile = sim->world.pile;
		sim->tick = pile->age = tick_counts[i];
		pile->tally.landed = pile->tally.melted = UINT32_MAX - 500;
		pile->crest_count = UINT32_MAX - 500;
		run_ticks(sim, 1000);
		assert_sound(sim);
		assert_in_range(pile->tally.lying, 3000, 6000);
		sim_release(sim);
	}
}

#define ORNAMENTS "{ stars = 40; }, { lights = ((0.1, 0.5), (0.9, 0.5)); }, { smoke = (0.5, 0.8); }"

static void an_object_is_not_changed_by_those_before_it(UNUSED void **state)
{
	static const char *const scenes[] = {
		ORNAMENTS,
		"{ rect = (0, 0.95, 0.01, 0.01); glow = true; halo = 0; snow = \"none\"; }, { "
		"smoke = (-0.9, 0.9); }," ORNAMENTS,
	};
	uint32_t *pixels[2];
	for (int i = 0; i < 2; i++) {
		struct player *player =
			player_create(stage_of_text(SMALL, "objects = (%s);", scenes[i]), 1);
		player_skip(player, 100);
		pixels[i] = player_snapshot(player, LAYER_ALL);
		player_destroy(player);
	}
	assert_memory_equal(pixels[0], pixels[1], sizeof(uint32_t) * 960 * 500);
	free(pixels[0]);
	free(pixels[1]);
}

/* As `run` goes by frames, and `render` by ticks. */
static void frames_and_ticks_give_the_same_snow(UNUSED void **state)
{
	uint32_t *pixels[2];
	for (int i = 0; i < 2; i++) {
		struct player *player = player_create(
			stage_of_file(SOURCE_ROOT "/tests/engine/effects.cfg", SMALL), 3);
		for (int frame = 0; i == 0 && frame <= 1200; frame++)
			player_advance(player, DAY + frame * NS_PER_S / 60);
		player_skip(player, (uint64_t)i * 20 * TICKS_PER_SECOND);
		pixels[i] = player_snapshot(player, LAYER_ALL);
		player_destroy(player);
	}
	assert_memory_equal(pixels[0], pixels[1], sizeof(uint32_t) * 960 * 540);
	free(pixels[0]);
	free(pixels[1]);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(it_ticks_45_times_a_second_at_any_rate),
		cmocka_unit_test(a_stall_drops_the_backlog),
		cmocka_unit_test(motion_is_even_at_60_frames_a_second),
		cmocka_unit_test(wind_fire_and_smoke_are_smooth_at_any_age),
		cmocka_unit_test(an_object_is_not_changed_by_those_before_it),
		cmocka_unit_test(frames_and_ticks_give_the_same_snow),
		cmocka_unit_test(the_pile_goes_on_past_every_wrap),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
