/* Stars and the moon. */
#include "base/random.h"
#include "loader/objects.h"

enum { HALO_RADII = 5, HALO_STEPS = 256 };

struct star {
	struct point at;
	float radius, brightness;
	bool rays;
	struct tint tint;
	struct rect area;
};

static struct tint star_light(const void *data, int x, int y, bool varying)
{
	const struct star *star = data;
	float dx = fabsf(x + 0.5F - star->at.x) / star->radius;
	float dy = fabsf(y + 0.5F - star->at.y) / star->radius;
	float light = expf(-1.3F * (dx * dx + dy * dy));
	if (star->rays)
		light +=
			0.55F * (expf(-7 * dx * dx - 0.75F * dy) + expf(-7 * dy * dy - 0.75F * dx));
	return tint_scale(star->tint, fminf(light, 1) * star->brightness * (varying ? 0.9F : 0.4F));
}

static bool behind_a_moon(const struct builder *builder, struct point at)
{
	for (int i = 0; i < builder->scene->object_count; i++) {
		const struct object *moon = &builder->scene->objects[i];
		if (moon->kind != OBJECT_MOON)
			continue;
		struct point centre = builder_point(builder, moon->points[0]);
		if (hypotf(at.x - centre.x, at.y - centre.y) <
		    builder_pixels(builder, moon->moon.size))
			return true;
	}
	return false;
}

bool add_stars(struct builder *builder, const struct object *object)
{
	struct rect screen = builder->backdrop.area;
	struct box box = object->has_box ? builder_box(builder, object->box)
					 : (struct box){ 0, 0, screen.width, screen.height };
	struct rng rng = { builder_seed(builder,
					(struct point){ box.x - builder_canvas(builder).x,
							box.y - builder_canvas(builder).y }) };
	g_autoptr(GArray) stars = g_array_new(false, false, sizeof(struct star));
	for (int i = 0; i < object->stars.count; i++) {
		/* They thin out and pale towards the horizon. */
		float low = 1 - sqrtf(rng_range(&rng, 0.03F, 1));
		float rank = powf(rng_range(&rng, 0, 1), 4), warmth = rng_range(&rng, -1, 1);
		float radius =
			builder_pixels(builder, object->stars.size) * lerp(0.17F, 0.42F, rank);
		struct star star = {
			.at = { box.x + rng_range(&rng, 0, box.width),
				box.y + low * 1.2F * box.height },
			.radius = fmaxf(radius, 0.7F),
			.brightness =
				lerp(0.55F, 1, rank) * (1 - 0.6F * low) * fminf(radius / 0.7F, 1),
			.rays = rank > 0.6F,
			.tint = tint_mix(tint_of(object->stars.colour),
					 tint_of(warmth > 0 ? 0xffffdcaa : 0xffb4ccff),
					 fabsf(warmth) / 2),
		};
		star.area = builder_around(builder, star.at, star.radius * (star.rays ? 6 : 2.2F));
		if (!behind_a_moon(builder, star.at) && builder_afford_light(builder, star.area))
			g_array_append_val(stars, star);
	}
	for (guint i = 0; i < stars->len && !builder->pack.failed; i++) {
		const struct star *star = &g_array_index(stars, struct star, i);
		builder_add_light(builder, GLOW_STAR, star->area, star_light, star);
	}
	return true;
}

/* How bright its face is at a point of the unit disc. */
static float moon_face(float x, float y)
{
	float z = sqrtf(fmaxf(1 - x * x - y * y, 0));
	/* As on a ball, the markings crowd together towards the rim. */
	float u = 20 + x * 2.6F / (1 + z), v = 31 + y * 2.6F / (1 + z);
	float seas = 0.58F * noise_2d(21, 1.3F * u, 1.3F * v) + 0.27F * noise_2d(22, 3 * u, 3 * v) +
		     0.15F * noise_2d(23, 7 * u, 7 * v);
	float rubble = noise_2d(24, 15 * u, 15 * v);
	return 1 -
	       (0.12F * smoothstep(0.34F, 0.76F, seas) + 0.015F * rubble) * smoothstep(0, 0.55F, z);
}

/* `distance` is in radii. */
static struct tint moon_halo(struct tint colour, float distance, float phase)
{
	float beyond = fmaxf(distance - 1, 0);
	float halo = 0.3F * expf(-5 * beyond) + 0.24F * expf(-1.0F * beyond);
	halo *= smoothstep(HALO_RADII, HALO_RADII / 3.0F, distance) * phase;
	return tint_scale(tint_mix(colour, tint_of(0xff9dbcf5), smoothstep(-1, 1.6F, beyond)),
			  halo);
}

/* At a point of the unit disc. */
static struct tint moon_disc(struct tint colour, struct tint halo, float x, float y, float phase)
{
	/* The sun is to the lower right. */
	float z = sqrtf(fmaxf(1 - x * x - y * y, 0)), cosine = 2 * phase - 1;
	float sunward = (0.92F * x + 0.39F * y) * sqrtf(1 - cosine * cosine) + z * cosine;
	float lit = phase >= 1 ? 1 : lerp(0.05F, 1, smoothstep(-0.04F, 0.14F, sunward));
	struct tint face = tint_mix(tint_of(0xff565a9c), colour, moon_face(x, y));
	return tint_over(tint_scale(face, lit), tint_scale(halo, 0.45F));
}

bool add_moon(struct builder *builder, const struct object *object)
{
	struct point centre = builder_point(builder, object->points[0]);
	float radius = builder_pixels(builder, object->moon.size) / 2;
	struct tint colour = tint_of(object->moon.colour), halo[HALO_RADII * HALO_STEPS];
	for (size_t i = 0; i < LENGTH(halo); i++)
		halo[i] = moon_halo(colour, (i + 0.5F) / HALO_STEPS, object->moon.phase);
	struct rect area = builder_around(builder, centre, HALO_RADII * radius);
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++) {
			float dx = (x + 0.5F - centre.x) / radius,
			      dy = (y + 0.5F - centre.y) / radius;
			float distance = sqrtf(dx * dx + dy * dy),
			      disc = (1 - distance) * radius + 0.5F;
			if (distance >= HALO_RADII)
				continue;
			struct tint tint = halo[(int)(distance * HALO_STEPS)];
			if (disc > 0)
				tint = tint_mix(tint,
						moon_disc(colour, tint, dx, dy, object->moon.phase),
						fminf(disc, 1));
			builder_blend(builder, x, y, tint_scale(tint, builder_sky(builder, x, y)));
		}
	return true;
}
