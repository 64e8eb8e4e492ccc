/* The textures of snow, which are the same for every picture. */
#include <glib.h>

#include "base/random.h"
#include "winter/easel.h"

static float grain[GRAIN_SIDE][GRAIN_SIDE], drifts[GRAIN_SIDE][GRAIN_SIDE];

static void make_grain(void)
{
	for (int y = 0; y < GRAIN_SIDE; y++)
		for (int x = 0; x < GRAIN_SIDE; x++)
			grain[y][x] = 0.9F * noise_tiled(51, x / 4.0F, y / 4.0F, GRAIN_SIDE / 4) +
				      0.8F * noise_tiled(52, x / 2.0F + 0.25F, y / 2.0F + 0.25F,
							 GRAIN_SIDE / 2) +
				      0.3F * noise_at(53, y * GRAIN_SIDE + x) - 1;
}

/* A repeating square of snow, with drifts, lumps and old footprints, lit from behind and above. */
static void make_drifts(void)
{
	enum { SIDE = GRAIN_SIDE };
	float(*heights)[SIDE] = g_malloc(sizeof(float[SIDE][SIDE]));
	for (int y = 0; y < SIDE; y++)
		for (int x = 0; x < SIDE; x++) {
			float swell = noise_tiled(81, x / 32.0F, y / 32.0F, SIDE / 32);
			float lumps = noise_tiled(82, (x + y) / 16.0F, (y - x) / 16.0F + swell,
						  SIDE / 16);
			float steps =
				noise_tiled(83, x / 4.0F + 2 * lumps, y / 4.0F + swell, SIDE / 4);
			float trodden =
				ramp(0.4F, 0.8F,
				     noise_tiled(84, x / 64.0F, y / 32.0F + swell, SIDE / 64));
			float crust = noise_tiled(85, (x - y) / 8.0F + lumps,
						  (x + y) / 8.0F + steps * 0.6F, SIDE / 8);
			heights[y][x] = 7 * swell + 2.6F * lumps +
					(0.5F + 1.2F * trodden) * fabsf(2 * crust - 1) * 0.55F +
					(0.15F + 0.5F * trodden) * steps + 0.2F * grain[y][x];
		}
	for (int y = 0; y < SIDE; y++)
		for (int x = 0; x < SIDE; x++)
			drifts[y][x] = heights[y][x] * -1.3F + heights[(y + 1) % SIDE][x] +
				       0.3F * heights[y][(x + 1) % SIDE];
	g_free(heights);
}

void lend_textures(struct easel *easel)
{
	static gsize made;
	if (g_once_init_enter(&made)) {
		make_grain();
		make_drifts();
		g_once_init_leave(&made, 1);
	}
	easel->grain = grain;
	easel->drifts = drifts;
}
