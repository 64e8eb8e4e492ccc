/* A room, a face or a cake is seen over a bank of snow, through the frost on a window pane:
 * a bloom along the edges, and ferns of ice that grow in from the corners. */
#include <glib.h>
#include <math.h>

#include "base/random.h"
#include "winter/cores.h"
#include "winter/easel.h"

enum { FERNS = 300 };

struct lit_pane {
	const struct easel *easel;
	uint8_t *ice; /* by pixel */
	struct rng rng;
};

/* 1 in the corners, falling to 0 well before the middle. */
static float coldness(const struct easel *easel, float x, float y)
{
	float side = fleast(easel->frame.width, easel->frame.height) *
		     (easel->setting == SETTING_CABIN ? 0.6F : 1);
	struct point in = easel_inside(easel, x, y);
	float across = unit_clamp(1 - in.x / (0.62F * side));
	float down = unit_clamp(1 - in.y / (0.5F * side));
	across *= across;
	down *= down;
	return 0.4F * (across * across + down * down) + 0.4F * across * down;
}

static void add_ice(struct lit_pane *pane, struct point at, float amount)
{
	int left = (int)floorf(at.x), top = (int)floorf(at.y);
	for (int y = imax(top, 0); y <= imin(top + 1, pane->easel->height - 1); y++)
		for (int x = imax(left, 0); x <= imin(left + 1, pane->easel->width - 1); x++) {
			uint8_t *ice = &pane->ice[(size_t)y * pane->easel->width + x];
			*ice += (uint8_t)((255 - *ice) * amount * (1 - fabsf(x - at.x)) *
					  (1 - fabsf(y - at.y)));
		}
}

/* A curved spine with barbs to both sides, which have barbs of their own. */
static void grow(struct lit_pane *pane, struct point at, float angle, float length, int generations)
{
	float curl = rng_range(&pane->rng, -0.8F, 0.8F) / length, unit = pane->easel->unit,
	      next = 0;
	for (int step = 0, side = 1; step < length; step++) {
		float left = 1 - step / length;
		angle += curl;
		at = (struct point){ at.x + cosf(angle), at.y + sinf(angle) };
		add_ice(pane, at,
			fleast((0.2F + 0.15F * generations) * (0.4F + 0.6F * left) * unit, 1));
		if (generations == 0 || step < next)
			continue;
		next = step + unit * (generations + 0.5F) * rng_range(&pane->rng, 1, 2.2F);
		side = -side;
		grow(pane, at, angle + side * 0.75F,
		     1 + length * left * rng_range(&pane->rng, 0.14F, 0.3F), generations - 1);
	}
}

static void grow_ferns(struct lit_pane *pane)
{
	const struct easel *easel = pane->easel;
	struct box frame = easel->frame;
	for (int i = 0; i < FERNS; i++) {
		/* They crowd towards the corners. */
		float along = smoothstep(0, 1, rng_range(&pane->rng, 0, 1));
		float edge = (float)(i / 2 % 2);
		struct point at = { frame.x + (i % 2 ? along : edge) * frame.width,
				    frame.y + (i % 2 ? edge : along) * frame.height };
		float inward =
			atan2f(frame.y + frame.height / 2 - at.y, frame.x + frame.width / 2 - at.x);
		float length = (easel->setting == SETTING_CABIN ? 170 : 300) * easel->unit *
			       coldness(easel, at.x, at.y) * rng_range(&pane->rng, 0.35F, 1);
		inward += rng_range(&pane->rng, -0.9F, 0.9F);
		/* The top is for icicles. */
		if (at.y > frame.y + 0.12F * frame.height)
			grow(pane, at, inward, length + 1, 2);
	}
}

static void frost_row(void *data, int y)
{
	const struct lit_pane *pane = data;
	const struct easel *easel = pane->easel;
	struct rgb mist = snow_colour(&easel->palette, 0.7F, 0),
		   white = snow_colour(&easel->palette, 1.35F, 0);
	struct box frame = easel->frame;
	float cold = 0, patchy = 0, allowed = 0;
	for (int x = (int)frame.x, known = 0; x < (int)(frame.x + frame.width); x++) {
		if (x >= known) {
			known = x + easel->step;
			cold = coldness(easel, x, y);
			patchy = easel_at(easel, PATCHY, x, y);
			allowed = ramp(0.9F, 0.2F, easel_at(easel, CLEAR, x, y)) *
				  ramp(0.7F, 0.3F, easel_at(easel, BANK, x, y));
		}
		size_t at = (size_t)y * easel->width + x;
		float ice = pane->ice[at] * (0.9F / 255);
		if (cold < 0.02F && ice == 0)
			continue;
		float grain = easel->grain[y % GRAIN_SIDE][x % GRAIN_SIDE];
		float bloom = ramp(0.04F, 1, cold * (1 + 0.25F * patchy + 0.3F * grain));
		uint32_t *snowy = easel->winter->snowy.pixels + at,
			 *bare = easel->winter->bare.pixels + at;
		/* Ice only shows against something darker. */
		struct rgb colour = rgb_mix(rgb_of(*snowy), easel->palette.zenith,
					    (easel->setting == SETTING_CABIN ? 0.2F : 0.5F) *
						    allowed * ramp(0.08F, 0.6F, cold));
		colour =
			rgb_mix(colour, mist,
				0.5F * bloom * ramp(0, 0.3F * frame.height, y - frame.y) * allowed);
		*snowy = rgb_pixel(rgb_mix(colour, white, ice * allowed), 0.5F) | 0xff000000;
		*bare = (*bare & 0xffffff) | onset_bits(0.9F - cold - ice * 0.3F);
	}
}

void paint_pane(struct easel *easel)
{
	struct lit_pane pane = { easel, g_malloc0((size_t)easel->width * easel->height), { 1 } };
	grow_ferns(&pane);
	/* Or a face would be cut out of the frost. */
	wash_blur(easel->pool, easel->washes[CLEAR], 16, 16);
	share_out((int)easel->frame.y, (int)(easel->frame.y + easel->frame.height), frost_row,
		  &pane);
	g_free(pane.ice);
}
