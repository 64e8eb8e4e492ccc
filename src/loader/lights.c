/* A string of coloured bulbs. */
#include "base/random.h"
#include "loader/objects.h"
#include "loader/zones.h"

enum { SPAN_STEPS = 24 };

struct bulb {
	struct point at, down; /* its centre, and the way that it points */
	float radius;
	struct tint colour;
	struct point hook; /* on the wire */
	struct rect area;
};

static struct tint bulb_light(const void *data, int x, int y, bool varying)
{
	const struct bulb *bulb = data;
	float dx = (x + 0.5F - bulb->at.x) / bulb->radius,
	      dy = (y + 0.5F - bulb->at.y) / bulb->radius;
	if (varying && dx * dx + dy * dy > 9)
		return (struct tint){ 0 };
	float along = dx * bulb->down.x + dy * bulb->down.y;
	float across =
		(dx * bulb->down.y - dy * bulb->down.x) * (1.22F + 0.2F * fclamp(along, -1, 1));
	float inner = sqrtf(across * across + along * along * 0.85F),
	      distance = sqrtf(dx * dx + dy * dy);
	float glass = fclamp((1 - inner) * bulb->radius + 0.5F, 0, 1);
	struct tint hot = tint_mix(bulb->colour, tint_of(0xfffffbf0),
				   smoothstep(0.95F, 0.1F, inner) * (varying ? 0.95F : 0.35F));
	float near = smoothstep(3, 0, distance);
	if (varying)
		return tint_over(tint_scale(hot, 0.9F * glass),
				 tint_scale(bulb->colour, 0.7F * near * sqrtf(near)));
	float halo = 0.36F * expf(-0.5F * distance) * smoothstep(5.5F, 2.5F, distance);
	return tint_over(tint_scale(tint_mix(hot, tint_of(0xff000000), 0.24F), glass),
			 tint_scale(bulb->colour, halo));
}

static GArray *trace_wire(const struct builder *builder, const struct object *object)
{
	GArray *wire = g_array_new(false, false, sizeof(struct point));
	int steps = object->lights.sag > 0 ? SPAN_STEPS : 1;
	for (int i = 0; i + 1 < object->point_count; i++) {
		struct point from = builder_point(builder, object->points[i]);
		struct point to = builder_point(builder, object->points[i + 1]);
		for (int step = i > 0; step <= steps; step++) {
			float share = (float)step / steps;
			float sag = 4 * share * (1 - share) *
				    builder_pixels(builder, object->lights.sag);
			struct point at = { lerp(from.x, to.x, share),
					    lerp(from.y, to.y, share) + sag };
			g_array_append_val(wire, at);
		}
	}
	return wire;
}

static struct bulb bulb_at(const struct builder *builder, const struct object *object,
			   struct point hook, int number)
{
	const struct colours *colours = &object->lights.colours;
	float radius = builder_pixels(builder, object->lights.size) / 2;
	float angle = (noise_at(9, number) - 0.5F) * 0.9F;
	struct point down = { sinf(angle), cosf(angle) };
	struct point at = { hook.x + 1.75F * radius * down.x, hook.y + 1.75F * radius * down.y };
	return (struct bulb){ at,     down,
			      radius, tint_of(colours->values[number % colours->count]),
			      hook,   builder_around(builder, at, 5.5F * radius) };
}

/* Those that can be seen. */
static GArray *find_bulbs(struct builder *builder, const struct object *object, const GArray *wire)
{
	GArray *bulbs = g_array_new(false, false, sizeof(struct bulb));
	const struct point *points = (const struct point *)wire->data;
	float spacing = builder_pixels(builder, object->lights.spacing), next = spacing / 2;
	int number = 0;
	for (guint i = 0; i + 1 < wire->len; i++) {
		struct point from = points[i], to = points[i + 1];
		float length = hypotf(to.x - from.x, to.y - from.y);
		while (next < length && bulbs->len <= MAX_GLOWS) {
			float share = next / length;
			struct point hook = { lerp(from.x, to.x, share),
					      lerp(from.y, to.y, share) };
			struct bulb bulb = bulb_at(builder, object, hook, number++);
			if (bulb.area.width > 0) {
				builder_afford_light(builder, bulb.area);
				g_array_append_val(bulbs, bulb);
			}
			next += spacing;
		}
		next -= length;
	}
	return bulbs;
}

static void hang_bulb(struct builder *builder, cairo_t *cr, const struct bulb *bulb)
{
	cairo_set_line_width(cr, 0.8 * bulb->radius);
	cairo_move_to(cr, bulb->hook.x, bulb->hook.y);
	cairo_rel_line_to(cr, bulb->down.x * bulb->radius, bulb->down.y * bulb->radius);
	cairo_stroke(cr);
	builder_add_light(builder, GLOW_BULB, bulb->area, bulb_light, bulb);
	if (builder->zones)
		zones_keep_clear(builder->zones, bulb->at, bulb->radius);
}

bool add_lights(struct builder *builder, const struct object *object)
{
	g_autoptr(GArray) wire = trace_wire(builder, object);
	g_autoptr(GArray) bulbs = find_bulbs(builder, object, wire);
	const struct point *points = (const struct point *)wire->data;
	cairo_t *cr = image_cairo(builder->backdrop);
	cairo_set_source_rgb(cr, 0.05, 0.1, 0.09);
	cairo_set_line_width(cr, builder_pixels(builder, object->lights.size) * 0.15);
	for (guint i = 0; i < wire->len; i++)
		cairo_line_to(cr, points[i].x, points[i].y);
	cairo_stroke(cr);
	for (guint i = 0; i < bulbs->len && !builder->pack.failed; i++)
		hang_bulb(builder, cr, &g_array_index(bulbs, struct bulb, i));
	cairo_destroy(cr);
	return true;
}
