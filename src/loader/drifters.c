/* Things that rise or fall besides the snow. */
#include "sim/drifters.h"
#include "loader/objects.h"
#include "loader/picture_flakes.h"
#include "loader/pieces.h"
#include "stage/budget.h"

enum { FEWEST_LOOKS = 6, FEWEST_FRAMES = 12, BUDGET_BYTES = 4 << 20 };

static const struct manner {
	enum effect_kind kind;
	float sway, rest; /* seconds */
	int frames;       /* the most that it needs */
} manners[] = {
	/* Pictures have no other shape. */
	[SHAPE_ROUND] = { EFFECT_DRIFTERS, 4.5F, 3, 48 },
	[SHAPE_CONFETTI] = { EFFECT_DRIFTERS, 2, 5, 60 },
	[SHAPE_PETALS] = { EFFECT_DRIFTERS, 3.2F, 6, 48 },
	[SHAPE_HEARTS] = { EFFECT_DRIFTERS, 4, 2.5F, 40 },
	[SHAPE_BUBBLES] = { EFFECT_BUBBLES, 3.6F, 0.7F, 24 },
	[SHAPE_EMBERS] = { EFFECT_EMBERS, 2.2F, 0.2F, 12 },
};

struct drifters {
	struct picture_flakes flakes;
	int looks, frames, popping; /* of each look's frames, so many are its end */
	float lead; /* from a centre down to where it touches things, in diameters */
};

/* Most are small. */
static float diameter_of(const struct drifters *drifters, int look)
{
	const float *size = drifters->flakes.snow->size;
	return drifters->flakes.unit * size[0] *
	       powf(size[1] / size[0], powf((float)look / (drifters->looks - 1), 1.3F));
}

static void draw_frame(const void *data, struct image image, struct point centre, int frame)
{
	const struct drifters *drifters = data;
	const struct scene_snow *swarm = drifters->flakes.snow;
	int number = frame / drifters->frames, whole = drifters->frames - drifters->popping;
	struct flake_look look = { .diameter = diameter_of(drifters, number),
				   .opacity = 1,
				   .variant = number % picture_flakes_variants(swarm) };
	frame %= drifters->frames;
	cairo_t *cr = image_cairo(image);
	cairo_translate(cr, centre.x, centre.y - drifters->lead * look.diameter);
	if (frame < whole) {
		picture_flakes_draw(&drifters->flakes, cr, look, (float)frame / whole);
	} else {
		cairo_scale(cr, look.diameter, look.diameter);
		piece_pop(cr, (struct scrap){ swarm->shape, swarm->colours.values[look.variant],
					      (frame - whole + 0.5F) / POP_FRAMES, 0 });
	}
	cairo_destroy(cr);
}

static struct sheet pack_drifters(struct builder *builder, struct drifters *drifters, int most)
{
	float bytes = 0, largest = diameter_of(drifters, drifters->looks - 1);
	for (int look = 0; look < drifters->looks; look++)
		bytes += 4 * powf(diameter_of(drifters, look) + 4, 2);
	/* They are slow, and would be seen to step from pixel to pixel. */
	int shift = BUDGET_BYTES / bytes >= 4 * FEWEST_FRAMES;
	most = imin(most, (MAX_SHEET_SPRITES >> 2 * shift) / drifters->looks - drifters->popping);
	drifters->frames =
		(int)fclamp(BUDGET_BYTES / bytes / (1 << 2 * shift), FEWEST_FRAMES, most);
	drifters->frames += drifters->popping;
	struct point reach = { 0.71F * largest, (0.71F + fabsf(drifters->lead)) * largest };
	return pack_sheet(&builder->pack,
			  &(struct sheet_plan){ reach, drifters->looks * drifters->frames, shift,
						draw_frame, drifters });
}

struct effect swarm_effect(const struct builder *builder, const struct object *object,
			   struct flake_scale scale)
{
	const struct scene_snow *swarm = &object->swarm;
	const struct stage *stage = &builder->pack.stage;
	float pace = cells_of(scale.speed) / TICKS_PER_SECOND;
	struct effect effect = {
		.capacity = flake_scale_count(scale, swarm->flakes),
		.clear = object->clear,
		.size = cells_of(swarm->size[1] * scale.size),
		.speed = { swarm->speed[0] * pace, swarm->speed[1] * pace },
	};
	/* At an edge of the screen they come and go out of sight. */
	struct box box = builder_box(builder, object->box);
	float beyond = 1.5F * effect.size + DRIFTER_FADE;
	float top = box.y / stage->cell, bottom = (box.y + box.height) / stage->cell;
	top = object->has_box && top > 1 ? top : -beyond;
	bottom = object->has_box && bottom < stage->rows - 1 ? bottom : stage->rows + beyond;
	bool rises = object->kind == OBJECT_RISING;
	effect.from =
		(struct point){ object->has_box ? box.x / stage->cell : 0, rises ? bottom : top };
	effect.to = (struct point){ object->has_box ? (box.x + box.width) / stage->cell
						    : stage->columns,
				    rises ? top : bottom };
	return effect;
}

bool add_drifters(struct builder *builder, const struct object *object)
{
	const struct scene_snow *swarm = &object->swarm;
	struct manner manner = manners[swarm->shape];
	int variants = picture_flakes_variants(swarm);
	struct drifters drifters = {
		.looks = variants * imax(divide_up(FEWEST_LOOKS, variants), 2),
		.popping = manner.kind == EFFECT_BUBBLES ? POP_FRAMES : 0,
		.lead = (object->kind == OBJECT_RISING ? -1 : 1) *
			(swarm->shape == SHAPE_CONFETTI || swarm->shape == SHAPE_PETALS ? 0.1F
											: 0.4F),
	};
	bool loaded = picture_flakes_init(&drifters.flakes, builder, swarm);
	if (loaded) {
		struct effect effect = swarm_effect(
			builder, object, flake_scale_for(builder->pack.stage.view, swarm));
		effect.looks = drifters.looks;
		effect.period = (uint32_t)(manner.sway * TICKS_PER_SECOND);
		effect.ticks = (uint32_t)(manner.rest * TICKS_PER_SECOND);
		effect.sheet = pack_drifters(builder, &drifters, manner.frames);
		builder_add_effect(builder, manner.kind, effect);
	}
	picture_flakes_finish(&drifters.flakes);
	return loaded;
}
