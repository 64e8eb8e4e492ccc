/* The sprites of rain. Each is drawn about the point where the drop touches things. */
#include "sim/rain.h"
#include "loader/objects.h"

struct rain {
	float unit; /* a reference pixel, as large as flakes have it */
	const float *lengths;
	struct tint tint;
};

static void set_water(cairo_t *cr, struct tint tint, float opacity)
{
	float alpha = fmaxf(tint.alpha, 1e-3F);
	cairo_set_source_rgba(cr, tint.red / alpha, tint.green / alpha, tint.blue / alpha,
			      alpha * opacity);
}

/* Brightest just behind its head, and thinning to nothing. */
static void draw_streak(const struct rain *rain, struct image image, struct point head, int frame)
{
	int rank = frame / RAIN_SLANTS;
	float nearness = (float)rank / (RAIN_SIZES - 1), slope = rain_slope(frame % RAIN_SLANTS);
	float height =
		rain->unit * lerp(rain->lengths[0], rain->lengths[1], nearness) / hypotf(1, slope);
	float half = rain->unit * lerp(0.75F, 1.45F, nearness), reach = fmaxf(half, 0.9F) + 0.3F;
	float opacity = lerp(0.5F, 0.85F, nearness) * fminf(half / 0.9F, 1);
	for (int y = imax(-(int)height - 2, image.area.y); y < 1; y++) {
		float back = (head.y - y - 0.5F) / height, middle = head.x - slope * back * height;
		float light = smoothstep(0, 0.1F, back) * smoothstep(1, 0.1F, back);
		for (int x = imax((int)floorf(middle - reach), image.area.x);
		     x < middle + reach && x < -image.area.x; x++) {
			float cover = smoothstep(reach, 0, fabsf(x + 0.5F - middle));
			*image_at(image, x, y) =
				tint_pixel(tint_scale(rain->tint, opacity * light * cover), 0.5F);
		}
	}
}

/* Droplets thrown up and outwards, each drawn as its last moment's way. */
static void draw_splash(const struct rain *rain, cairo_t *cr, int shape, float age)
{
	cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
	for (int i = 0; i < 5; i++) {
		double across = 8 * (i - 2 + 1.2F * (noise_at(60, shape * 8 + i) - 0.5F));
		double up = 36 + 44 * noise_at(61, shape * 8 + i) - fabs(across);
		for (int end = 0; end < 2; end++) {
			double t = fmax(age - 0.11 * end, 0);
			cairo_line_to(cr, across * t, -up * t + 0.85 * up * t * t);
		}
		cairo_set_line_width(cr, lerp(2.4F, 1.7F, age) * lerp(0.75F, 1.1F, i % 2));
		set_water(cr, rain->tint, smoothstep(1.05F, 0.4F, age));
		cairo_stroke(cr);
	}
}

static void draw_ring(const struct rain *rain, cairo_t *cr, float age)
{
	if (age <= 0)
		return;
	cairo_save(cr);
	cairo_scale(cr, 1, 0.24);
	cairo_arc(cr, 0, 0, 3 + 23 * age * (2 - age), 0, 2 * M_PI);
	cairo_restore(cr);
	cairo_set_line_width(cr, 1.3);
	set_water(cr, rain->tint, 0.7F * (1 - age));
	cairo_stroke(cr);
}

static void draw_ripple(const struct rain *rain, cairo_t *cr, int rank, float age)
{
	double scale = lerp(0.55F, 1.1F, (float)rank / (RIPPLE_SIZES - 1));
	cairo_scale(cr, scale, scale);
	draw_ring(rain, cr, age);
	draw_ring(rain, cr, 0.8F * age - 0.25F * (1 - age) - 0.2F * age * age * (1 - age));
	cairo_scale(cr, 0.55, 0.55);
	if (age < 0.45F)
		draw_splash(rain, cr, rank, age / 0.45F);
}

/* It swells, and then stretches from its neck. */
static void draw_bead(const struct rain *rain, cairo_t *cr, float swell, bool falling)
{
	double radius = falling ? 2.3 : lerp(1.4F, 3.7F, sqrtf(swell));
	double y = falling ? 4 : 6.5 * swell * swell * swell - 0.5;
	double neck = falling ? 0.1 : lerp(4.5F, 1.6F, swell), top = falling ? -16 : -2;
	cairo_move_to(cr, neck, top);
	cairo_curve_to(cr, neck * 0.6, lerp(top, y, 0.4F), radius, y - radius * 0.6, radius, y);
	cairo_arc(cr, 0, y, radius, 0, M_PI);
	cairo_curve_to(cr, -radius, y - radius * 0.6, -neck * 0.6, lerp(top, y, 0.4F), -neck, top);
	set_water(cr, rain->tint, falling ? 0.55F : 0.75F);
	cairo_fill(cr);
	cairo_arc(cr, -0.3 * radius, y + 0.1 * radius, 0.4 * radius, 0, 2 * M_PI);
	cairo_set_source_rgba(cr, 1, 1, 1, 0.9 * rain->tint.alpha);
	cairo_fill(cr);
}

static void draw_frame(const void *data, struct image image, struct point centre, int frame)
{
	const struct rain *rain = data;
	if (frame < FIRST_SPLASH) {
		draw_streak(rain, image, centre, frame);
		return;
	}
	cairo_t *cr = image_cairo(image);
	cairo_translate(cr, centre.x, centre.y);
	cairo_scale(cr, rain->unit, rain->unit);
	if (frame < FIRST_RIPPLE) {
		div_t splash = div(frame - FIRST_SPLASH, SPLASH_FRAMES);
		draw_splash(rain, cr, splash.quot, (splash.rem + 1.0F) / SPLASH_FRAMES);
	} else if (frame < FIRST_BEAD) {
		div_t ripple = div(frame - FIRST_RIPPLE, RIPPLE_FRAMES);
		draw_ripple(rain, cr, ripple.quot, (ripple.rem + 0.5F) / RIPPLE_FRAMES);
	} else {
		draw_bead(rain, cr, (frame - FIRST_BEAD + 1.0F) / BEAD_FRAMES,
			  frame == FALLING_BEAD);
	}
	cairo_destroy(cr);
}

bool add_rain(struct builder *builder, const struct object *object)
{
	const struct scene_snow *drops = &object->swarm;
	struct flake_scale scale = flake_scale_for(builder->pack.stage.view, drops);
	struct rain rain = { builder_pixels(builder, scale.size), drops->size,
			     tint_of(drops->colours.values[0]) };
	float reach = rain.unit * fmaxf(drops->size[1], 32);
	struct effect effect = swarm_effect(builder, object, scale);
	effect.sheet = pack_sheet(
		&builder->pack,
		&(struct sheet_plan){ { reach, reach }, RAIN_FRAMES, 0, draw_frame, &rain });
	builder_add_effect(builder, EFFECT_RAIN, effect);
	return true;
}
