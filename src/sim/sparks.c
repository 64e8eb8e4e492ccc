#include "sim/sparks.h"

#include "base/random.h"
#include "sim/turns.h"

enum { CLIMB_TICKS = 52, BLOOM_TICKS = 40, SHOOTING_TICKS = 50 };
enum { FAINTEST = 20 }; /* the gain at which a trail ends */
enum shell_kind { PEONY, TWO_COLOURS, WILLOW, RING };

/* The air slows a spark to a quarter of its speed in so many ticks. */
static const float SLOWING = 15;

struct shell {
	float age; /* ticks since it burst; negative while it climbs */
	uint32_t seed;
	struct point centre;
	float radius;
	enum shell_kind kind;
	unsigned colour;
};

static unsigned streak_along(struct point way)
{
	float across = (way.y < 0 ? -way.x : way.x) / (fabsf(way.x) + fabsf(way.y) + 1e-6F);
	return (unsigned)(fclamp(1 - across, 0, 2) * STREAK_WAYS / 2 + 0.5F) % STREAK_WAYS;
}

/* The shell that began so many periods ago. False if it is not in the air. Bursts are at least a
 * second apart. */
static bool find_shell(const struct effect *effect, unsigned ago, struct instant now,
		       struct shell *shell)
{
	static const enum shell_kind kinds[] = { PEONY, TWO_COLOURS, WILLOW,      PEONY,
						 RING,  PEONY,       TWO_COLOURS, PEONY };
	uint64_t number = now.tick / effect->period - ago;
	uint32_t seed = hash64(number * 0x9e3779b1 + effect->seed + ((uint64_t)now.seed << 32));
	float period = (float)effect->period;
	float wait = fclamp(period - TICKS_PER_SECOND, 0, period / 2) * (float)(seed & 255) / 256;
	float ticks = (float)(now.tick % effect->period) + now.part + period * (float)ago - wait;
	if (ticks < 0 || ticks >= SHELL_TICKS || ago > now.tick / effect->period)
		return false;
	/* Steps of the golden ratio keep each away from the last few. */
	float across = unit_of((uint32_t)number * 0x9e3779b9 + (seed >> 3));
	*shell = (struct shell){
		.age = ticks - CLIMB_TICKS,
		.seed = seed,
		.centre = { lerp(effect->from.x, effect->to.x, across),
			    lerp(effect->from.y, effect->to.y, (float)(seed >> 8 & 255) / 255) },
		.radius = effect->size * lerp(0.7F, 1, (float)(seed >> 16 & 15) / 15),
		.kind = kinds[(number + effect->seed) % LENGTH(kinds)],
		.colour = (unsigned)(number % effect->looks),
	};
	return true;
}

/* From the bottom edge, ever more slowly. */
static int trace_rocket(const struct effect *effect, struct shell shell, int piece, float ground,
			struct pose trail[TRAIL])
{
	float left = -shell.age / CLIMB_TICKS, height = fmaxf(ground - shell.centre.y, 1);
	float lean = ((float)(shell.seed >> 20 & 63) / 63 - 0.5F) * 0.25F;
	float spacing = effect->size / STREAKS_IN_A_RADIUS,
	      head = height * left * (0.25F + 0.75F * left);
	int length = 4 + (int)(left * (2 * TRAIL - 4)), count = 0;
	for (int i = piece * TRAIL; i < length && count < TRAIL; i++) {
		float below = head + spacing * i, fade = 1 - (float)i / length;
		trail[count++] = (struct pose){
			{ shell.centre.x + lean * below, shell.centre.y + below },
			i ? streak_along((struct point){ lean, 1 }) : SPARK_HEAD,
			(int)(FULL_GAIN * 0.8F * fade * fade * smoothstep(-0.05F, 0.2F, left)),
		};
	}
	return count;
}

/* Where the nth spark is thrown, in radii: evenly over a ball, or round a tilted ring. */
static struct point throw_of(struct shell shell, int n, uint32_t own)
{
	float tilt = unit_of(shell.seed * 0x85ebca6b);
	if (shell.kind == RING && n % 3) {
		int place = n - n / 3;
		struct point round = way_of(place * 1.5F / SHELL_SPARKS);
		struct point turn = way_of(0.3F * (tilt - 0.5F));
		return (struct point){ round.x * turn.x - 0.5F * round.y * turn.y,
				       round.x * turn.y + 0.5F * round.y * turn.x };
	}
	float depth = (n + 0.5F) / SHELL_SPARKS;
	float reach = sqrtf(1 - depth * depth) * lerp(0.9F, 1.04F, (float)(own & 255) / 255);
	reach *= shell.kind == RING ? 0.4F : 1;
	struct point way = way_of(n * 0.381966F + tilt + (float)(own >> 8 & 255) / 12000);
	return (struct point){ way.x * reach, way.y * reach };
}

static unsigned colour_of(const struct effect *effect, struct shell shell, int n)
{
	bool inner = shell.kind == RING ? n % 3 == 0
					: shell.kind == TWO_COLOURS && n > SHELL_SPARKS * 3 / 4;
	return shell.kind == WILLOW ? 0 : 1 + (shell.colour + (inner ? 2 : 0)) % effect->looks;
}

static int trace_spark(const struct effect *effect, struct shell shell, int n,
		       struct pose trail[TRAIL])
{
	uint32_t own = hash64((uint64_t)shell.seed << 8 | (unsigned)n);
	bool willow = shell.kind == WILLOW;
	float life = (SHELL_TICKS - CLIMB_TICKS) * (willow ? 1 : 0.8F) *
		     lerp(0.7F, 1, (float)(own >> 16 & 255) / 255);
	if (shell.age >= life)
		return 0;
	struct point throw = throw_of(shell, n, own);
	throw = (struct point){ throw.x * 1.15F * shell.radius, throw.y * 1.15F * shell.radius };
	float weight = shell.radius * (willow ? 2.4e-5F : 1.3e-5F), glowing = willow ? 90 : 60;
	float light = FULL_GAIN * smoothstep(life, 0.55F * life, shell.age);
	float spacing = effect->size / STREAKS_IN_A_RADIUS, ticks = shell.age;
	unsigned first = colour_of(effect, shell, n) * SPARK_FRAMES;
	int count = 0;
	while (count < TRAIL && ticks > 1 && shell.age - ticks < glowing) {
		float slow = 1 / (ticks + SLOWING), out = ticks * slow,
		      pace = SLOWING * slow * slow;
		struct point speed = { throw.x * pace, throw.y * pace + 2 * weight * ticks };
		float fade = (1 - (shell.age - ticks) / glowing) * (1 - (count - 1.0F) / TRAIL);
		trail[count] = (struct pose){
			{ shell.centre.x + throw.x * out,
			  shell.centre.y + throw.y * out + weight * ticks * ticks },
			first + (count ? streak_along(speed) : SPARK_HEAD),
			(int)(light * (count ? fade : smoothstep(0, 8, ticks))),
		};
		if (count > 0 && trail[count].gain < FAINTEST)
			break;
		float back = (count++ ? spacing : 0.7F * spacing) /
			     (sqrtf(speed.x * speed.x + speed.y * speed.y) + 1e-3F);
		/* It was faster before. */
		ticks -= back / (1 + 0.7F * back * slow);
	}
	return count;
}

int trace_firework(const struct effect *effect, int n, struct instant now, struct pose trail[TRAIL])
{
	struct shell shell;
	int spark = n % SHELL_SPARKS;
	if (!find_shell(effect, n / SHELL_SPARKS, now, &shell))
		return 0;
	return shell.age < 0 ? trace_rocket(effect, shell, spark, now.stage->rows, trail)
			     : trace_spark(effect, shell, spark, trail);
}

struct pose animate_bloom(const struct effect *effect, int n, struct instant now)
{
	struct shell shell;
	if (!find_shell(effect, n, now, &shell))
		return (struct pose){ 0 };
	float left = fclamp(1 - shell.age / BLOOM_TICKS, 0, 1);
	return (struct pose){ shell.centre, colour_of(effect, shell, 1),
			      (int)(FULL_GAIN * smoothstep(-2, 5, shell.age) * left * left) };
}

struct pose animate_shooting_star(const struct effect *effect, int n, struct instant now)
{
	uint64_t number = now.tick / effect->period;
	uint32_t stream = effect->seed ^ now.seed;
	float wait = noise_at(stream, number) * fmaxf((float)effect->period - SHOOTING_TICKS, 0);
	float age = ((float)(now.tick % effect->period) + now.part - wait) / SHOOTING_TICKS;
	if (age <= 0 || age >= 1)
		return (struct pose){ 0 };
	/* It heads for the far side of its box, and the middle of its way is within that. */
	float across = noise_at(stream + 1, number);
	int slope = 3 + (int)(4 * noise_at(stream + 2, number));
	int frame = across < 0.5F ? slope : STREAK_WAYS - slope;
	struct point way = streak_way(frame);
	float unit = effect->size / sqrtf(way.x * way.x + way.y * way.y);
	float tail = (float)n / SHOOTING_STAR_SPRITES,
	      flown = 2.2F * age * (1.25F - 0.25F * age) - tail;
	float light =
		smoothstep(0, 0.7F, flown) * smoothstep(1, 0.6F, age) * (1 - tail) * (1 - tail);
	return (struct pose){
		{ lerp(effect->from.x, effect->to.x, across) + way.x * unit * (flown - 1.1F),
		  lerp(effect->from.y, effect->to.y,
		       lerp(0.25F, 0.75F, noise_at(stream + 3, number))) +
			  way.y * unit * (flown - 1.1F) },
		n ? frame : SPARK_HEAD,
		(int)(FULL_GAIN * light),
	};
}
