#include "sim/smoke.h"
#include "loader/objects.h"

static const float GROWTH = 4.6F, WIDEST = 220; /* times the source's width; reference pixels */

struct smoke {
	float first_radius, last_radius;
	struct tint tint;
};

static float wisps_at(uint32_t shape, float cosine, float sine, float dx, float dy)
{
	float u = 9 + dx * cosine - dy * sine, v = 9 + dx * sine + dy * cosine;
	return 0.65F * noise_2d(30 + shape, 2.1F * u, 2.1F * v) +
	       0.35F * noise_2d(32 + shape, 4.7F * u, 4.7F * v);
}

static void draw_puff(const void *data, struct image image, struct point centre, int frame)
{
	const struct smoke *smoke = data;
	uint32_t shape = frame / PUFF_SIZES;
	float age = (frame % PUFF_SIZES + 0.5F) / PUFF_SIZES;
	float radius = lerp(smoke->first_radius, smoke->last_radius, age);
	/* It rolls as it rises. */
	float turn = (shape ? 0.9F : -0.9F) * age, cosine = cosf(turn), sine = sinf(turn);
	float opacity = lerp(0.48F, 0.35F, age) * puff_density(age - 0.5F / PUFF_SIZES);
	/* The wisps of a large puff are wide, and are found only at every few pixels. */
	int reach = (int)radius + 1, step = imin(1 + reach / 16, 5);
	for (int y = -reach; y < reach; y++) {
		float dy = (y + 0.5F - centre.y) / radius, before = 0, after = 0;
		int half = (int)(radius * sqrtf(fclamp(1 - dy * dy, 0, 1))) + 2;
		int first = -reach + (imax(reach - half, 0) / step - 1) * step;
		for (int x = first, part = 0; x < imin(half, reach);
		     x++, part = part + 1 < step ? part + 1 : 0) {
			float dx = (x + 0.5F - centre.x) / radius, body = 1 - (dx * dx + dy * dy);
			if (part == 0) {
				before = after;
				after = wisps_at(shape, cosine, sine,
						 (x + step + 0.5F - centre.x) / radius, dy);
			}
			if (body <= 0)
				continue;
			float wisps = lerp(before, after, (float)part / step);
			float density = smoothstep(0, 1, body * (0.25F + 1.15F * wisps)) * body;
			image_blend(image, x, y, tint_scale(smoke->tint, density * opacity));
		}
	}
}

bool add_smoke(struct builder *builder, const struct object *object)
{
	float cell = builder->pack.stage.cell, width = builder_pixels(builder, object->smoke.size);
	float widest = fmaxf(builder_pixels(builder, WIDEST), width);
	struct smoke smoke = { 0.62F * width, fminf(GROWTH * width, 1.3F * widest) / 2,
			       tint_of(object->smoke.colour) };
	struct point at = builder_point(builder, object->points[0]);
	struct sheet_plan plan = { { smoke.last_radius, smoke.last_radius },
				   PUFF_SIZES * PUFF_SHAPES,
				   0,
				   draw_puff,
				   &smoke };
	/* Chimneys come in rows, and share their sprites with the one before if they can. */
	const struct object *last = builder->last_smoke;
	if (!last || last->smoke.size != object->smoke.size ||
	    last->smoke.colour != object->smoke.colour)
		builder->last_puffs = pack_sheet(&builder->pack, &plan);
	builder->last_smoke = object;
	builder_add_effect(builder, EFFECT_SMOKE,
			   (struct effect){ .clear = object->clear,
					    .sheet = builder->last_puffs,
					    .from = { at.x / cell, at.y / cell },
					    .size = width / cell });
	return true;
}
