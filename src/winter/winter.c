#include "winter/winter.h"

#include <glib.h>
#include <math.h>

#include "winter/easel.h"

enum { MOST_PLACES = 400000, MOST_IN_A_BANNER = 160000 }; /* in a wash */

static const struct palette palettes[] = {
	[WINTER_DAY] = {
		.ambient = { 0.98F, 1.02F, 1.1F }, .gloom = { 0.02F, 0.03F, 0.045F },
		.lit = { 0.93F, 0.95F, 0.98F }, .shaded = { 0.6F, 0.66F, 0.77F },
		.zenith = { 0.5F, 0.57F, 0.69F }, .middle = { 0.62F, 0.68F, 0.77F },
		.horizon = { 0.78F, 0.8F, 0.85F }, .cloud = { 0.8F, 0.82F, 0.87F },
		.afterglow = { 0.92F, 0.9F, 0.88F }, .lamps = 0.3F,
	},
	[WINTER_DUSK] = {
		.ambient = { 0.55F, 0.7F, 0.96F }, .gloom = { 0.025F, 0.05F, 0.125F },
		.lit = { 0.77F, 0.86F, 0.99F }, .shaded = { 0.25F, 0.38F, 0.65F },
		.zenith = { 0.11F, 0.23F, 0.5F }, .middle = { 0.23F, 0.39F, 0.68F },
		.horizon = { 0.46F, 0.58F, 0.82F }, .cloud = { 0.56F, 0.6F, 0.8F },
		.afterglow = { 0.98F, 0.76F, 0.7F }, .lamps = 1,
	},
	[WINTER_NIGHT] = {
		.ambient = { 0.32F, 0.41F, 0.68F }, .gloom = { 0.005F, 0.015F, 0.05F },
		.lit = { 0.55F, 0.65F, 0.88F }, .shaded = { 0.16F, 0.23F, 0.47F },
		.zenith = { 0.035F, 0.075F, 0.22F }, .middle = { 0.07F, 0.145F, 0.36F },
		.horizon = { 0.15F, 0.24F, 0.5F }, .cloud = { 0.17F, 0.22F, 0.42F },
		.afterglow = { 0.5F, 0.58F, 0.8F }, .lamps = 1.1F,
	},
};

/* Brings the sky and the snow nearer to the night's. */
static void deepen(struct palette *palette, float share)
{
	const struct palette *night = &palettes[WINTER_NIGHT];
	palette->lit = rgb_mix(palette->lit, night->lit, share);
	palette->shaded = rgb_mix(palette->shaded, night->shaded, share);
	palette->zenith = rgb_mix(palette->zenith, night->zenith, share);
	palette->middle = rgb_mix(palette->middle, night->middle, share);
	palette->horizon = rgb_mix(palette->horizon, night->horizon, share);
	palette->cloud = rgb_mix(palette->cloud, night->cloud, share);
	palette->afterglow = rgb_mix(palette->afterglow, night->afterglow, share);
}

/* A face or a cake must keep its colours, and a photo taken at night has its own light. */
static void choose_light(struct easel *easel, enum winter_light light)
{
	const struct photo_map *map = easel->map;
	struct palette *palette = &easel->palette;
	*palette = palettes[light];
	if (light == WINTER_DUSK && map->outdoors)
		deepen(palette, 0.7F * map->dark);
	easel->evening = map->outdoors ? 1 - 0.75F * map->dark : 0;
	easel->behind_glass = !map->outdoors;
	palette->ambient = rgb_mix((struct rgb){ 1, 1, 1 }, palette->ambient, easel->evening);
	palette->gloom = rgb_scale(palette->gloom, map->outdoors * (1 - 0.2F * map->dark));
	palette->lamps *= 1 - 0.6F * map->dark;
}

static int usual_step(struct winter_photo photo)
{
	return imax((int)lroundf(4 * photo.unit), 1);
}

static enum setting setting_of(struct winter_photo photo)
{
	if (!winter_has_scenery(photo.crop))
		return SETTING_NONE;
	if (!photo.map->outdoors)
		return SETTING_CABIN;
	return photo.crop.aside > 0 ? SETTING_WINGS : SETTING_BANDS;
}

static struct easel *easel_create(struct winter *winter, struct winter_photo photo, int step)
{
	struct rect area = photo.image.area;
	size_t count = (size_t)area.width * area.height;
	*winter = (struct winter){ .bare = photo.image,
				   .snowy = { area, g_new(uint32_t, count) },
				   .sky = g_malloc0(count) };
	struct easel *easel = g_new0(struct easel, 1);
	easel->winter = winter;
	easel->map = photo.map;
	easel->width = area.width;
	easel->height = area.height;
	easel->unit = photo.unit;
	easel->origin = (struct point){ photo.place.x - area.x, photo.place.y - area.y };
	easel->scale = (struct point){ photo.place.width / photo.map->width,
				       photo.place.height / photo.map->height };
	easel->horizon = easel_from_map(easel, 0, photo.map->horizon).y;
	easel->frame = winter_frame(photo.crop, (struct box){ 0, 0, area.width, area.height });
	easel->setting = setting_of(photo);
	easel->dressed = photo.crop.dressed;
	easel->frost = 0.45F;
	easel->step = step;
	easel->pool = washes_create(divide_up(area.width, easel->step),
				    divide_up(area.height, easel->step));
	easel->luma = g_malloc(count);
	easel->trim = g_array_new(false, false, sizeof(struct hung_bulb));
	return easel;
}

/* With no lamps, the last of the sun is all the warmth that there is. */
static void suit_landscape(struct easel *easel)
{
	struct palette *palette = &easel->palette;
	easel->wild = survey_wildness(easel) * (1 - easel->map->dark);
	palette->lit =
		rgb_mix(palette->lit, rgb_scale(palette->afterglow, 1.25F), 0.15F * easel->wild);
	easel->frost += 0.09F * easel->wild;
	/* What is as pale as the sky is snow on a peak, unless it has dark leaves round it or is as
	 * warm as a sunset. */
	struct wash *washes = easel->washes,
		    light = wash_blurred(easel->pool, washes[LUMA], 10, 10);
	for (int i = 0; i < wash_count(light); i++) {
		float land =
			ramp(0.02F, 0.12F, washes[FOLIAGE].values[i] + washes[GROUND].values[i]);
		washes[SOLID].values[i] = fmost(
			washes[SOLID].values[i],
			easel->wild * land * (1 - washes[SKY].values[i]) *
				ramp(0.3F, 0.45F, light.values[i]) *
				ramp(0.1F, 0.03F, washes[RED].values[i] - washes[BLUE].values[i]));
	}
	wash_drop(easel->pool, light);
	float deep = easel->wild * fleast(palette->lamps, 1);
	palette->shaded.r *= 1 - 0.55F * deep;
	palette->shaded.g *= 1 - 0.28F * deep;
	palette->shaded.b *= 1 - 0.12F * deep;
}

/* Destroys it. */
static void paint(struct easel *easel)
{
	lend_textures(easel);
	if (easel->map->view || (easel->map->outdoors && easel->map->dark >= 0.75F))
		KERNEL_PICK(light_view)(easel);
	survey_photo(easel);
	if (easel->map->outdoors)
		suit_landscape(easel);
	find_sky(easel);
	plan_sky(easel);
	plan_frost(easel);
	plan_blanket(easel);
	easel->washes[HEAP] = wash_new(easel->pool);
	if (easel->map->outdoors)
		plan_drifts(easel);
	plan_bank(easel);
	if (photo_takes_lamps(easel->map))
		thin_shelves(easel);
	plan_light(easel);
	struct lit_windows *windows = choose_windows(easel);
	plan_lamps(easel);
	plan_props(easel);
	plan_trim(easel);
	plan_floodlights(easel);
	if (easel->behind_glass && !easel->map->view)
		light_still_life(easel);
	settle_warmth(easel);
	light_under_lantern(easel);
	plan_unhidden(easel);
	KERNEL_PICK(paint_pixels)(easel);
	paint_windows(easel, windows);
	paint_caps(easel);
	paint_lamps(easel);
	KERNEL_PICK(paint_bulbs)(easel, easel->trim);
	if (easel->map->outdoors && easel->wild < 0.5F)
		paint_footprints(easel);
	if (easel->behind_glass)
		paint_pane(easel);
	paint_scenery(easel);

	easel->winter->light = (struct snow_light){ easel->palette.lit, easel->palette.shaded };
	washes_destroy(easel->pool);
	g_free(easel->luma);
	g_array_unref(easel->trim);
	g_free(easel);
}

void winter_init(struct winter *winter, struct winter_photo photo, enum winter_light light)
{
	/* On a long, low screen the washes would have a place for every pixel. */
	struct rect area = photo.image.area;
	int step = usual_step(photo),
	    most = area.width > 5 * area.height ? MOST_IN_A_BANNER : MOST_PLACES;
	while (area.width / step * (area.height / step) > most)
		step++;
	struct easel *easel = easel_create(winter, photo, step);
	choose_light(easel, light);
	paint(easel);
}

void winter_init_snow(struct winter *winter, struct winter_photo photo, struct snow_light light,
		      float frost)
{
	struct easel *easel = easel_create(winter, photo, usual_step(photo));
	easel->palette = (struct palette){ .ambient = { 1, 1, 1 },
					   .lit = light.lit,
					   .shaded = light.shaded };
	easel->frost = frost;
	paint(easel);
}

struct snow_light winter_light_of(struct image picture)
{
	struct rgb sum = { 0.01F, 0.01F, 0.01F };
	float weights = 0.02F;
	for (int y = 0; y < picture.area.height; y += 8)
		for (int x = 0; x < picture.area.width; x += 8) {
			struct rgb colour =
				rgb_of(picture.pixels[(size_t)y * picture.area.width + x]);
			float weight = rgb_luma(colour);
			sum = (struct rgb){ sum.r + weight * colour.r, sum.g + weight * colour.g,
					    sum.b + weight * colour.b };
			weights += weight;
		}
	float bright = fclamp(0.4F + 0.75F * rgb_luma(sum) / weights, 0.65F, 1);
	struct rgb tint = rgb_mix((struct rgb){ 0.95F, 0.98F, 1.04F },
				  rgb_scale(sum, 1 / rgb_luma(sum)), 0.15F);
	struct rgb lit = rgb_scale(tint, bright / fmost(tint.r, fmost(tint.g, tint.b)));
	return (struct snow_light){ lit, { 0.55F * lit.r, 0.62F * lit.g, 0.76F * lit.b } };
}

void winter_finish(struct winter *winter)
{
	for (int i = 0; i < winter->flicker_count; i++)
		g_free(winter->flickers[i].pixels);
	g_free(winter->snowy.pixels);
	g_free(winter->bare.pixels);
	g_free(winter->sky);
}
