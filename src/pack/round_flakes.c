#include "base/random.h"
#include "pack/flake_kinds.h"

enum { FEWEST_SIZES = 8, MOST_SIZES = 28, LUMPY_FRAMES = 12, CRYSTAL_FRAMES = 16 };

struct disc {
	float radius, edge, rim;
	float lumpiness, angle;
	struct tint middle, side;
};

/* Each is given by its cosine and sine. */
static struct point add_angles(struct point a, struct point b)
{
	return (struct point){ a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x };
}

static void draw_disc(const void *data, struct image image, struct point centre, int frame)
{
	const struct disc *disc = data;
	struct rect area = image.area;
	float turn = disc->angle + 2 * (float)M_PI * frame / LUMPY_FRAMES;
	struct point spin = { cosf(turn), sinf(turn) },
		     offset = { cosf(disc->angle), sinf(disc->angle) };
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++) {
			float dx = x + 0.5F - centre.x, dy = y + 0.5F - centre.y;
			float distance = sqrtf(dx * dx + dy * dy);
			if (distance >= disc->radius)
				continue;
			if (disc->lumpiness > 0 && distance > 0) {
				struct point way = add_angles(
					(struct point){ dx / distance, dy / distance }, spin);
				struct point twice = add_angles(way, way);
				struct point thrice = add_angles(add_angles(twice, way), offset);
				distance *= 1 + disc->lumpiness *
							(1 + 0.6F * twice.y + 0.4F * thrice.y);
			}
			float cover = smoothstep(disc->radius, disc->radius - disc->edge, distance);
			float outward = smoothstep(0, disc->radius, distance);
			struct tint tint = tint_mix(disc->middle, disc->side, outward);
			*image_at(image, x, y) = tint_pixel(
				tint_scale(tint, cover * (1 - disc->rim * outward)), 0.5F);
		}
}

static struct sheet paint(struct pack *pack, struct flake_look look, struct tint middle,
			  struct tint side)
{
	/* Narrower than this, a flake would shimmer as it crosses pixels: it fades instead. */
	const float narrowest = 1.7F;
	float diameter = fmaxf(look.diameter, narrowest);
	float opacity = look.opacity * fminf(look.diameter / narrowest, 1);
	/* The largest in focus are clumps of crystals, which turn as they sway. */
	bool lumpy = look.blur == 0 && diameter > 7 && diameter < 30;
	struct disc disc = {
		.radius = diameter / 2 * (lumpy ? 1.15F : 1) + 0.45F,
		.edge = fmaxf(1.2F, diameter * lerp(0.44F, 0.3F, look.blur)),
		.rim = 0.15F * look.blur,
		.lumpiness = lumpy ? 0.15F : 0,
		.angle = 6 * noise_at(2, (uint64_t)(diameter * 64)),
		.middle = tint_scale(middle, opacity),
		.side = tint_scale(side, opacity),
	};
	struct sheet_plan plan = { { disc.radius, disc.radius },
				   lumpy ? LUMPY_FRAMES : 1,
				   diameter <= 7 ? 2 : diameter < 24,
				   draw_disc,
				   &disc };
	return pack_sheet(pack, &plan);
}

static float square(float value)
{
	return value * value;
}

/* How far a point of the unit disc is from the nearest spine or barb of a six-armed crystal. */
static float from_crystal(struct point at)
{
	static const float barbs[][2] = { { 0.34F, 0.3F }, { 0.62F, 0.23F } }; /* root, length */
	/* By its symmetries, only the arms at 0 and 60 degrees need be tried. */
	const float sine = 0.8660254F;
	float along = fabsf(at.x), across = fabsf(at.y), turned = 0.5F * along + sine * across;
	if (turned > along) {
		across = fabsf(0.5F * across - sine * along);
		along = turned;
	}
	float nearest = square(fclamp(along - 0.92F, 0, 1)) + square(across);
	for (size_t i = 0; i < LENGTH(barbs); i++) {
		float out = fclamp((along - barbs[i][0]) * 0.64F + across * 0.77F, 0, barbs[i][1]);
		nearest = fclamp(square(along - barbs[i][0] - out * 0.64F) +
					 square(across - out * 0.77F),
				 0, nearest);
	}
	return sqrtf(nearest);
}

static void draw_crystal(const void *data, struct image image, struct point centre, int frame)
{
	float radius = *(const float *)data, turn = (float)M_PI / 3 * frame / CRYSTAL_FRAMES;
	struct point spin = { cosf(turn), sinf(turn) };
	struct rect area = image.area;
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++) {
			float dx = (x + 0.5F - centre.x) / radius,
			      dy = (y + 0.5F - centre.y) / radius;
			if (dx * dx + dy * dy > 1.2F)
				continue;
			float cover = smoothstep(
				0.06F * radius + 0.9F, 0,
				from_crystal(add_angles((struct point){ dx, dy }, spin)) * radius);
			*image_at(image, x, y) =
				tint_pixel(tint_scale(tint_of(0xffeef4ff), 0.9F * cover), 0.5F);
		}
}

static struct sheet paint_white(UNUSED const void *data, struct pack *pack, struct flake_look look)
{
	/* One near size in three is close enough to show its crystal. */
	float radius = look.diameter / 2;
	if (look.blur > 0.55F && look.rank % 3 == 0 && radius > 7 && radius < 40)
		return pack_sheet(pack, &(struct sheet_plan){ { radius, radius },
							      CRYSTAL_FRAMES,
							      radius < 16,
							      draw_crystal,
							      &radius });
	struct tint white = tint_mix(tint_of(0xffc8dcff), tint_of(0xffffffff), look.opacity);
	return paint(pack, look, white, tint_mix(white, tint_of(0xffd4e4ff), 0.6F));
}

static struct sheet paint_shaded(UNUSED const void *data, struct pack *pack, struct flake_look look)
{
	return paint(pack, look, tint_of(0xffb9cbe9), tint_of(0xff9fb6dc));
}

static struct sheet paint_coloured(const void *data, struct pack *pack, struct flake_look look)
{
	struct tint colour = tint_of(((const struct colours *)data)->values[look.variant]);
	return paint(pack, look, colour, colour);
}

struct flake_painter round_flakes(const struct scene_snow *snow, bool pale)
{
	/* A tenth apart: the eye sees no steps, and fewer sprites stay in the cache. */
	int sizes =
		iclamp((int)(11 * logf(snow->size[1] / snow->size[0])), FEWEST_SIZES, MOST_SIZES);
	if (snow->colours.count > 0)
		return (struct flake_painter){ sizes, snow->colours.count, paint_coloured,
					       &snow->colours };
	return (struct flake_painter){ sizes, 1, pale ? paint_shaded : paint_white, NULL };
}
