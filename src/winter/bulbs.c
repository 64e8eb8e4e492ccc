/* Fairy lights in the scenery. */
#include <math.h>

#include "base/random.h"
#include "winter/light.h"
#include "winter/scenery.h"

void hang_bulb(struct scenery *scenery, struct point at)
{
	struct easel *easel = scenery->easel;
	float reach = 95 * easel->unit;
	g_array_append_val(scenery->bulbs, at);
	add_warmth(easel, at, (struct point){ reach, reach }, 0.6F * easel->palette.lamps);
}

static void paint_bulb(struct scenery *scenery, struct point at, float strength)
{
	struct easel *easel = scenery->easel;
	float reach = 34 * easel->unit;
	struct rect area =
		scenery_area(scenery, at.x - reach, at.y - reach, at.x + reach, at.y + reach);
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++) {
			float dx = x - at.x, dy = y - at.y, far = sqrtf(dx * dx + dy * dy) / reach;
			float halo = 0.85F * strength * ramp(1, 0, far) / (1 + 30 * far * far);
			float core = ramp(0.15F, 0.06F, far / strength);
			size_t index = (size_t)y * easel->width + x;
			uint32_t *pair[] = { easel->winter->bare.pixels + index,
					     easel->winter->snowy.pixels + index };
			for (int i = 0; i < 2; i++) {
				struct rgb lit = rgb_mix(rgb_of(*pair[i]),
							 (struct rgb){ 1.15F, 0.78F, 0.36F }, halo);
				*pair[i] = (*pair[i] & 0xff000000) |
					   rgb_pixel(rgb_mix(lit, (struct rgb){ 1, 0.98F, 0.85F },
							     core),
						     0.5F);
			}
		}
}

void paint_bulbs(struct scenery *scenery)
{
	for (guint i = 0; i < scenery->bulbs->len; i++)
		paint_bulb(scenery, g_array_index(scenery->bulbs, struct point, i),
			   0.65F + 0.45F * noise_at(150, i));
}
