#include <math.h>

#include "loader/objects.h"

struct fire {
	struct mask panes;
	struct field halo;
	float halo_peak;
	struct tint colour, ember, flame;
};

static struct tint fire_light(const void *data, int x, int y, bool varying)
{
	const struct fire *fire = data;
	float pane = mask_at(fire->panes, x, y) / 255.0F;
	float halo = fmaxf(*field_at(fire->halo, x, y) / fire->halo_peak, 0) * (1 - 0.75F * pane);
	/* The fire is low in the room. */
	float low = (y - fire->panes.area.y + 0.5F) / fire->panes.area.height;
	if (!varying)
		return tint_over(tint_scale(fire->ember, 0.58F * pane),
				 tint_scale(fire->colour, 0.24F * halo));
	return tint_over(tint_scale(fire->flame, pane * (0.3F + 0.42F * low)),
			 tint_scale(fire->colour, 0.26F * halo * sqrtf(halo)));
}

void add_firelight(struct builder *builder, const struct object *object, struct mask mask)
{
	int radius = (int)lroundf(builder_pixels(builder, object->halo) / 2.4F);
	struct tint colour = tint_of(object->glow);
	struct fire fire = {
		.panes = mask,
		.halo = field_of_mask(mask, rect_grow(mask.area, 3 * radius)),
		.halo_peak = 0.2F,
		.colour = colour,
		.ember = { colour.red * 0.97F, colour.green * 0.74F, colour.blue * 0.45F,
			   colour.alpha },
		.flame = tint_mix(colour, tint_scale(tint_of(0xfffff3c4), colour.alpha), 0.55F),
	};
	field_blur(fire.halo, radius, radius);
	for (int i = 0; i < fire.halo.area.width * fire.halo.area.height; i++)
		fire.halo_peak = fmaxf(fire.halo_peak, fire.halo.values[i]);
	builder_add_light(builder, GLOW_FIRE,
			  rect_intersect(fire.halo.area, builder->backdrop.area), fire_light,
			  &fire);
	g_free(fire.halo.values);
}
