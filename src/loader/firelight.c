#include <math.h>

#include "loader/objects.h"

struct fire {
	struct image backdrop;
	struct mask panes;
	struct field halo;
	float halo_peak;
	struct tint colour;
	float wash; /* how far the panes take that colour */
};

static struct tint fire_light(const void *data, int x, int y, bool varying)
{
	const struct fire *fire = data;
	float pane = mask_at(fire->panes, x, y) / 255.0F;
	float halo = fclamp(*field_at(fire->halo, x, y) / fire->halo_peak, 0, 1) * (1 - pane);
	struct tint around =
		tint_scale(fire->colour, varying ? 0.33F * halo * sqrtf(halo) : 0.24F * halo);
	if (pane == 0)
		return around;
	struct tint own = tint_over(tint_scale(fire->colour, fire->wash),
				    tint_of(*image_at(fire->backdrop, x, y)));
	if (!varying) {
		struct tint ember = { own.red * 0.92F, own.green * 0.76F, own.blue * 0.56F, 1 };
		return tint_over(tint_scale(ember, pane), around);
	}
	/* The fire is low in the room, and leaves the bars of a window dark. */
	float low = (y - fire->panes.area.y + 0.5F) / fire->panes.area.height;
	float lit = smoothstep(0.3F, 0.95F, fmaxf(own.red, fmaxf(own.green, own.blue)));
	struct tint hot = tint_mix(tint_over(fire->colour, own), tint_of(0xfffffbe0), 0.75F);
	struct tint flame = tint_mix(own, hot, lit * (0.15F + 0.45F * low));
	return tint_over(tint_scale(flame, pane), around);
}

/* A window that is painted lit keeps its own colours. */
static float wash_for(struct image backdrop, struct mask panes)
{
	double brightness = 0, weight = 0;
	for (int y = panes.area.y; y < panes.area.y + panes.area.height; y++)
		for (int x = panes.area.x; x < panes.area.x + panes.area.width; x++) {
			brightness += image_brightness(backdrop, x, y) * mask_at(panes, x, y);
			weight += mask_at(panes, x, y);
		}
	return lerp(0.88F, 0.12F, smoothstep(70, 150, (float)(brightness / weight)));
}

void add_firelight(struct builder *builder, const struct object *object, struct mask mask)
{
	int radius = (int)lroundf(builder_pixels(builder, object->shape.halo) / 2.4F);
	struct rect area = rect_intersect(rect_grow(mask.area, 3 * radius), builder->backdrop.area);
	if (!builder_afford_light(builder, area))
		return;
	struct fire fire = {
		.backdrop = builder->backdrop,
		.panes = mask,
		.halo = field_of_mask(mask, rect_grow(mask.area, 3 * radius)),
		.halo_peak = 0.2F,
		.colour = tint_of(object->shape.glow),
		.wash = wash_for(builder->backdrop, mask),
	};
	field_blur(fire.halo, radius, radius);
	for (int i = 0; i < fire.halo.area.width * fire.halo.area.height; i++)
		fire.halo_peak = MAX(fire.halo_peak, fire.halo.values[i]);
	builder_add_light(builder, GLOW_FIRE, area, fire_light, &fire);
	g_free(fire.halo.values);
}
