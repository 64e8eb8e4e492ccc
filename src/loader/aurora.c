/*
 * An aurora is too large to move. Its curtains are cut into upright panes that overlap by half, and
 * each pane is a glow. Neighbours have different rays and hems, so as waves of light pass from pane
 * to pane the curtains seem to ripple.
 */
#include "base/random.h"
#include "loader/objects.h"
#include "loader/veil.h"

enum { CURTAINS = 2, PROFILE_STEPS = 512 };

static const float PANE_SPACING = 0.2F; /* of its height */
static const float FRINGE = 0.16F;      /* of a ray's length: how far it glows beneath the hem */

struct curtain {
	struct box box;
	uint32_t seed;
	struct tint profile[PROFILE_STEPS]; /* along a ray, from its fringe up */
};

struct ray {
	float hem, length, light;
};

/* `along` is in heights of the box. `version` is 0 or 1. */
static struct ray ray_at(const struct curtain *aurora, int curtain, int version, float along)
{
	uint32_t seed = aurora->seed + 16 * curtain, own = seed + 4 * version;
	float x = along * (curtain ? 1.35F : 1), phase = 6 * noise_at(seed, 0);
	float wave = 0.62F * sinf(1.45F * x + phase) + 0.26F * sinf(3.7F * x + 2 * phase) +
		     0.07F * sinf(9 * x + 3 * phase + version);
	float rays = 0.5F * noise_2d(own + 1, 11 * x, 0) + 0.32F * noise_2d(own + 2, 31 * x, 0) +
		     0.18F * noise_2d(own + 3, 74 * x, 0);
	float swell = noise_2d(seed + 15, 1.3F * x, 0);
	float hem = curtain ? 0.86F + 0.08F * wave : 0.68F + 0.16F * wave;
	return (struct ray){
		.hem = aurora->box.y + aurora->box.height * hem,
		.length =
			aurora->box.height * hem * (curtain ? 0.45F : 1) * lerp(0.55F, 1.05F, rays),
		.light = (curtain ? 0.5F : 1) * lerp(0.6F, 1, swell) *
			 lerp(0.42F, 1.05F, smoothstep(0.15F, 0.85F, rays)),
	};
}

static void paint_pane(const struct builder *builder, const struct curtain *aurora,
		       struct image image, int pane)
{
	struct box box = aurora->box;
	struct rect area = image.area;
	for (int x = area.x; x < area.x + area.width; x++) {
		float along = (x - box.x) / box.height,
		      end = fminf(x - box.x, box.x + box.width - x);
		float share = 1.2F * smoothstep(1, 0, fabsf(along / PANE_SPACING - pane));
		share *= smoothstep(0, fminf(0.6F * box.height, box.width / 2), end);
		struct ray rays[CURTAINS];
		for (int i = 0; i < CURTAINS; i++)
			rays[i] = ray_at(aurora, i, pane % 2, along);
		for (int y = area.y; y < area.y + area.height; y++) {
			struct tint tint = { 0 };
			for (int i = 0; i < CURTAINS; i++) {
				float up = ((rays[i].hem - y) / rays[i].length + FRINGE) /
					   (1 + FRINGE);
				if (up > 0 && up < 1)
					tint = tint_over(
						tint,
						tint_scale(
							aurora->profile[(int)(up * PROFILE_STEPS)],
							fminf(rays[i].light * share, 1)));
			}
			if (tint.alpha > 0)
				image_blend(image, x, y,
					    tint_scale(tint, veil_sky_at(builder, x, y)));
		}
	}
}

/* One that reaches a side of the screen goes on beyond it, and does not fade there. */
static struct box place_of(const struct builder *builder, const struct object *object)
{
	struct rect screen = builder->backdrop.area;
	struct box box = object->has_box
				 ? builder_box(builder, object->box)
				 : (struct box){ 0, 0, screen.width,
						 fminf(0.5F * screen.height, 0.7F * screen.width) };
	box.height = fmaxf(box.height, builder_pixels(builder, 100));
	float left = box.x > 1 ? 0 : box.height,
	      right = box.x + box.width < screen.width - 1 ? 0 : box.height;
	return (struct box){ box.x - left, box.y, box.width + left + right, box.height };
}

bool add_aurora(struct builder *builder, const struct object *object)
{
	struct curtain aurora = { .box = place_of(builder, object), .seed = 70 };
	struct box box = aurora.box;
	for (int i = 0; i < PROFILE_STEPS; i++) {
		float up = lerp(-FRINGE, 1, (i + 0.5F) / PROFILE_STEPS);
		float hem =
			0.85F * smoothstep(-0.045F, 0.06F, up) + 0.15F * smoothstep(-FRINGE, 0, up);
		float fade = smoothstep(1, 0.45F, up) *
			     (0.3F + 0.7F * expf(-4.5F * fmaxf(up - 0.06F, 0)));
		aurora.profile[i] = tint_scale(
			tint_along(&object->sky.colours, smoothstep(0.75F, 0.05F, up)), hem * fade);
	}
	float spacing = PANE_SPACING * box.height;
	for (int i = 0; i * spacing < box.width + spacing; i++) {
		struct rect area =
			builder_area(builder, (struct box){ box.x + (i - 1) * spacing, box.y,
							    2 * spacing, box.height });
		if (area.width == 0)
			continue;
		if (!builder_afford_light(builder, area))
			return true;
		struct glow_image pane = { GLOW_AURORA, image_new(area), .pane = i };
		paint_pane(builder, &aurora, pane.image, i);
		g_array_append_val(builder->glows, pane);
	}
	return true;
}
