/* Shares the screen between a photo of another shape and the scenery round it. */
#include <math.h>

#include "base/util.h"
#include "winter/focus.h"
#include "winter/winter.h"

#define LEAST_BAND 0.02F /* of sky or snow, as a share of the screen */

/* Within a crop of that width and middle. */
static float share_of(const struct photo_map *map, enum photo_surface surface, float shown,
		      float middle, int rows)
{
	int width = imax((int)(shown * map->width), 1), count = 0;
	int left = iclamp((int)((middle - shown / 2) * map->width), 0, map->width - width);
	for (int y = 0; y < rows; y++)
		for (int x = left; x < left + width; x++)
			count += map->surface[y * map->width + x] == surface;
	return (float)count / (width * rows);
}

/* How much of the photo's width to show. Only open sky can go on upwards, and it takes a name to be
 * worth many boughs in its place. */
static float choose_width(const struct photo_map *map, float shown)
{
	float most = smoothstep(0.8F, 0.6F, shown), needed = focus_width(map);
	float wide = fleast(lerp(shown, fclamp(needed, shown / 0.66F, shown / 0.54F), most), 1);
	float snug = fleast(lerp(shown, shown / 0.77F, most), 1), middle = focus_across(map, wide);
	float named = fleast(wide, shown / 0.61F);
	if (focus_names(map, named, focus_across(map, named)) >
	    focus_names(map, snug, focus_across(map, snug)) + 0.3F)
		snug = named;
	/* A name may go right across the photo. */
	float whole = fleast(lerp(shown, shown / 0.42F, most), 1);
	if (focus_names(map, whole, focus_across(map, whole)) >
		    focus_names(map, wide, middle) + 0.08F &&
	    share_of(map, PHOTO_SKY, 1, 0.5F, imin(3, map->height)) > 0.97F)
		return whole;
	/* Boughs come from the sides, so what is cut off in the middle needs the most. */
	int top = imin(3, map->height);
	float open = fleast(share_of(map, PHOTO_SKY, wide, middle, top),
			    share_of(map, PHOTO_SKY, 0.4F * wide, middle, top));
	return lerp(snug, wide, smoothstep(0.75F, 1, open));
}

/* Whether the photo's foot cuts through somebody, who would stand in a hole if snow came below. */
static bool cuts_somebody(const struct photo_map *map, float shown, float middle)
{
	int count = 0, row = imax(map->height - 3, 0) * map->width;
	for (int x = 0; x < map->width; x++)
		count += fabsf((float)x / map->width - middle) < shown / 2 &&
			 map->shows[row + x] == GUESS_PERSON && map->clutter[row + x] < 128;
	return count > 0.06F * shown * map->width;
}

/* New sky convinces more than new ground does. */
static struct winter_crop crop_for_tall_screen(const struct photo_map *map, float shown)
{
	float wider = choose_width(map, shown);
	float middle = focus_across(map, wider), spare = 1 - shown / wider;
	bool cut = cuts_somebody(map, wider, middle);
	if (spare < (cut ? 0.1F : 2 * LEAST_BAND))
		return (struct winter_crop){ .focus = { focus_across(map, shown), 0.5F } };
	float ground = share_of(map, PHOTO_GROUND, wider, middle, map->height);
	float sky = share_of(map, PHOTO_SKY, wider, middle, map->height);
	float below = fleast(fclamp(0.15F - 0.3F * ground + 0.15F * sky, 0.08F, 0.2F), spare);
	/* A strip of boughs would be too thin to hide anything. */
	below = cut ? 0 : spare - below < 0.06F ? spare : below;
	return (struct winter_crop){ { middle, 0.5F }, .above = spare - below, .below = below };
}

static struct winter_crop crop_for_wide_screen(const struct photo_map *map, float shown)
{
	float taller = fleast(fmost(focus_height(map), 0.8F * smoothstep(0.68F, 0.55F, shown)),
			      fleast(shown / 0.48F, 1));
	/* A little is not worth a wing of firs. */
	if (taller < shown / 0.87F)
		taller = shown;
	float middle = focus_down(map, taller);
	return (struct winter_crop){ .focus = { 0.5F, middle }, .aside = (1 - shown / taller) / 2 };
}

/* The window has nearly the photo's shape. Sizes are in the screen's shorter sides. */
static struct winter_crop crop_for_cabin(const struct photo_map *map, struct point shown)
{
	float own = (float)map->width / map->height, shape = own * shown.x / shown.y;
	struct point screen = { fmost(shape, 1), fmost(1 / shape, 1) };
	float tall = smoothstep(1, 1.7F, screen.y);
	struct point room = { screen.x - lerp(0.3F, 0.13F, tall),
			      screen.y - lerp(0.2F, 0.55F, tall) };
	/* A wide view would be a mere strip on a tall screen, and can spare its ends. */
	float least = map->view ? tall * fleast(0.75F, 1.3F / own) : 0;
	struct point glass = { fleast(room.x, 1.02F * own * room.y),
			       fleast(room.y, fmost(1.04F / own, least) * room.x) };
	shown = (struct point){ fleast(glass.x / glass.y / own, 1),
				fleast(own * glass.y / glass.x, 1) };
	float spare = 1 - glass.y / screen.y, above = lerp(0.48F, 0.6F, tall);
	return (struct winter_crop){
		{ focus_across(map, shown.x), focus_down(map, shown.y) },
		.above = above * spare,
		.below = (1 - above) * spare,
		.aside = (1 - glass.x / screen.x) / 2,
	};
}

struct winter_crop winter_bare_crop_of(const struct photo_map *map, struct point shown)
{
	return (struct winter_crop){ .focus = { focus_across(map, shown.x),
						focus_down(map, shown.y) } };
}

struct winter_crop winter_crop_of(const struct photo_map *map, struct point shown)
{
	struct winter_crop crop = !map->outdoors      ? crop_for_cabin(map, shown)
				  : shown.x < shown.y ? crop_for_tall_screen(map, shown.x)
						      : crop_for_wide_screen(map, shown.y);
	crop.dressed = true;
	return crop;
}
