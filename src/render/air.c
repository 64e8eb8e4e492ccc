#include "render/air.h"

#include "sim/effects.h"

enum {
	SUBPIXEL_BITS = 2,
	BIAS = 1 << 16, /* keeps positions positive, so that conversion rounds them down */
	BATCH = 256,
};

/* From the grid to the buffer, in fractions of a pixel: origin + x * across + y * down. */
struct placer {
	const struct stage *stage;
	struct point origin, across, down;
	struct stamps stamps;
	struct damage covered;
};

/* Whether a clearing hides all of a sprite at that pixel. Behind large signs, half the flakes are.
 */
INLINE bool is_hidden(const struct stage *stage, struct sprite sprite, int x, int y)
{
	if ((unsigned)x >= (unsigned)stage->view.width ||
	    (unsigned)y >= (unsigned)stage->view.height)
		return false;
	const uint8_t *depths = stage_at(stage, stage->hideouts.at);
	int depth = depths[y / HIDEOUT_SIDE * hideout_columns(stage->view) + x / HIDEOUT_SIDE];
	int reach = imax(imax(-sprite.x, sprite.x + sprite.width - 1),
			 imax(-sprite.y, sprite.y + sprite.height - 1));
	return (depth - 1) * HIDEOUT_SIDE >= reach;
}

INLINE void place_fine(struct placer *placer, struct sheet sheet, int frame, int x, int y, int gain,
		       bool may_hide)
{
	const struct sprite *sprites = stage_at(placer->stage, sheet.sprites);
	const int part = (1 << SUBPIXEL_BITS) - 1, unused = SUBPIXEL_BITS - sheet.shift;
	int index = ((frame << sheet.shift | (y & part) >> unused) << sheet.shift) |
		    (x & part) >> unused;
	x = (x - BIAS) >> SUBPIXEL_BITS;
	y = (y - BIAS) >> SUBPIXEL_BITS;
	if (may_hide && is_hidden(placer->stage, sprites[index], x, y))
		return;
	struct rect seen = stamps_add(&placer->stamps, sprites[index], x, y, gain);
	if (seen.width > 0)
		damage_add(placer->covered, seen);
}

static void place(struct placer *placer, struct sheet sheet, int frame, struct point at, int gain)
{
	float x = placer->origin.x + at.x * placer->across.x + at.y * placer->down.x;
	float y = placer->origin.y + at.x * placer->across.y + at.y * placer->down.y;
	if (gain > 0 && fabsf(x - BIAS) < BIAS && fabsf(y - BIAS) < BIAS)
		place_fine(placer, sheet, frame, (int)x, (int)y, gain, false);
}

static void place_flakes(struct placer *shared, const struct flakes *flakes, float behind)
{
	struct placer placer = *shared;
	const struct flake_kind *kinds = stage_at(placer.stage, placer.stage->flake_kinds.at);
	const bool may_hide = placer.stage->hideouts.count > 0;
	/* Flakes come in no order, and each would wait for its own line of this. */
	for (uint32_t at = 0; at < placer.stage->hideouts.count; at += LINE_PIXELS * 4)
		__builtin_prefetch(stage_at(placer.stage, placer.stage->hideouts.at + at), 0, 2);
	uint32_t xs[BATCH], ys[BATCH];
	for (int first = 0; first < flakes->count; first += BATCH) {
		int count = imin(flakes->count - first, BATCH);
		for (int i = 0; i < count; i += LANES) {
			f32v x = F32V(flakes->x[first + i]), y = F32V(flakes->y[first + i]);
			x += (F32V(flakes->last_x[first + i]) - x) * behind;
			y += (F32V(flakes->last_y[first + i]) - y) * behind;
			U32V(xs[i]) = (u32v)to_whole(placer.origin.x + x * placer.across.x +
						     y * placer.down.x);
			U32V(ys[i]) = (u32v)to_whole(placer.origin.y + x * placer.across.y +
						     y * placer.down.y);
		}
		for (int i = 0; i < count; i++) {
			struct sheet sheet = kinds[flakes->kind[first + i]].sheet;
			/* A picture turns in step with its sway. */
			uint32_t phase = flakes->phase[first + i];
			int frame = (int)((phase >> 16) * sheet.frames >> 16);
			place_fine(&placer, sheet, frame, (int)xs[i], (int)ys[i], FULL_GAIN,
				   may_hide);
		}
	}
	*shared = placer;
}

static void place_debris(struct placer *placer, const struct debris *debris, float behind)
{
	const struct stage *stage = placer->stage;
	for (int i = 0; i < debris->count; i++) {
		struct speck speck = debris->specks[i];
		struct point at = { speck.at.x - speck.speed.x * behind,
				    speck.at.y - speck.speed.y * behind };
		int size = (speck.grains > 2) + (speck.grains > 7) + (speck.grains > 17);
		struct sheet sheet = speck.grains ? stage->debris[size] : stage->powder;
		int gain = speck.grains
				   ? FULL_GAIN
				   : imin(speck.life * 2 * FULL_GAIN / POWDER_TICKS, FULL_GAIN);
		place(placer, sheet, speck.look % sheet.frames, at, gain);
	}
}

static void place_effect(struct placer *placer, const struct effect *effect, struct instant now)
{
	const struct effect_type *type = &effect_types[effect->kind];
	int things = type->trace ? effect->capacity / TRAIL : effect->capacity;
	for (int n = 0; n < things; n++) {
		struct pose poses[TRAIL];
		int count = type->trace ? type->trace(effect, n, now, poses) : 1;
		if (!type->trace)
			poses[0] =
				type->animate(effect, type->capacity ? n % type->capacity : n, now);
		while (count-- > 0)
			if (poses[count].gain > 0)
				place(placer, effect->sheet,
				      (int)(poses[count].frame % effect->sheet.frames),
				      poses[count].at,
				      imin(poses[count].gain, FULL_GAIN) +
					      VEILED * (int)effect->veil);
	}
}

/* The compositor wants those with a veil first. */
static void place_effects(struct placer *placer, const struct sim *sim, float part, bool clear)
{
	const struct stage *stage = placer->stage;
	const struct effect *effects = stage_at(stage, stage->effects.at);
	for (int plain = 0; plain < 2; plain++)
		for (uint32_t i = 0; i < stage->effects.count; i++)
			if (effects[i].kind < EFFECT_KINDS && !effects[i].clear == !clear &&
			    (effects[i].veil == 0) == plain)
				place_effect(placer, &effects[i],
					     (struct instant){ .stage = stage,
							       .seed = sim->seed,
							       .tick = sim->tick,
							       .part = part,
							       .motes = sim->swarms->of[i] });
}

void KERNEL(air_stamp)(const struct sim *sim, float part, struct stamps *stamps,
		       struct stamps *foremost, struct damage covered)
{
	const struct stage *stage = sim->world.stage;
	struct view turn = { .rotation = stage->view.rotation };
	struct point corner = view_to_buffer(stage->view, (struct point){ 0, 0 });
	float cell = stage->cell * (1 << SUBPIXEL_BITS);
	stamps_clear(stamps);
	struct placer placer = {
		.stage = stage,
		.origin = { corner.x * (1 << SUBPIXEL_BITS) + BIAS,
			    corner.y * (1 << SUBPIXEL_BITS) + BIAS },
		.across = view_to_buffer(turn, (struct point){ cell, 0 }),
		.down = view_to_buffer(turn, (struct point){ 0, cell }),
		.stamps = *stamps,
		.covered = covered,
	};
	place_effects(&placer, sim, part, false);
	if (sim->world.debris)
		place_debris(&placer, sim->world.debris, 1 - part);
	place_flakes(&placer, sim->flakes, 1 - part);
	*stamps = placer.stamps;
	stamps_sort(stamps);

	stamps_clear(foremost);
	placer.stamps = *foremost;
	place_effects(&placer, sim, part, true);
	*foremost = placer.stamps;
	stamps_sort(foremost);
}
