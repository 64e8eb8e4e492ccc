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

/* How much ground there is along the bottom of a crop, for a bank to join. */
static float footing_of(const struct photo_map *map, float shown, float middle)
{
	int rows = imax(map->height * 19 / 20, 1);
	return (share_of(map, PHOTO_GROUND, shown, middle, map->height) * map->height -
		share_of(map, PHOTO_GROUND, shown, middle, rows) * rows) /
	       imax(map->height - rows, 1);
}

/* New sky convinces more than new ground does, but only open sky can go on upwards. */
static struct winter_crop crop_for_tall_screen(const struct photo_map *map, float shown)
{
	float needed = focus_width(map), built = smoothstep(0.2F, 0.5F, needed);
	float wider = fclamp(needed, shown / 0.82F, shown / 0.55F);
	wider = fminf(lerp(shown, wider, smoothstep(0.8F, 0.6F, shown)), 1);
	if (wider < shown / (1 - 2 * LEAST_BAND))
		return (struct winter_crop){ .focus = { focus_across(map, shown), 0.5F } };
	float middle = focus_across(map, wider), spare = 1 - shown / wider;
	float ground = share_of(map, PHOTO_GROUND, wider, middle, map->height);
	float sky = share_of(map, PHOTO_SKY, wider, middle, map->height);
	float most = built * lerp(0.07F, fclamp(0.3F - 0.8F * ground, 0.04F, 0.2F),
				  smoothstep(0.6F, 0.95F, footing_of(map, wider, middle)));
	/* Nor is a picture that is mostly sky worth much. */
	most = fmaxf(most, built * fminf(lerp(sky, 1, spare) - 0.45F, 0.15F));
	/* A valley needs both its sides. */
	most = fmaxf(most, 0.16F * (1 - built) * smoothstep(0.35F, 0.2F, sky));
	most *= most > LEAST_BAND;
	float below =
		fminf(fclamp(0.33F * spare + 0.15F * sky, LEAST_BAND, spare - LEAST_BAND), most);
	struct winter_crop open = { { middle, 0.5F }, spare - below, below, 0 };
	if (share_of(map, PHOTO_SKY, wider, middle, imin(3, map->height)) == 1)
		return open;
	below = fminf(spare, most);
	float snug = shown / (1 - below), other = focus_across(map, snug);
	/* It takes a name to be worth a new roof, and a wall to bear it. */
	int top = map->height / 10 + 1;
	if (share_of(map, PHOTO_SKY, wider, middle, top) +
			    share_of(map, PHOTO_FOLIAGE, wider, middle, top) <
		    0.1F &&
	    focus_names(map, wider, middle) > focus_names(map, snug, other) + 0.4F)
		return open;
	return (struct winter_crop){ { other, 0.5F }, 0, below, 0 };
}

static struct winter_crop crop_for_wide_screen(const struct photo_map *map, float shown)
{
	float taller = fminf(fmaxf(focus_height(map), 0.8F * smoothstep(0.68F, 0.55F, shown)),
			     fminf(shown / 0.48F, 1));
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
	struct point screen = { fmaxf(shape, 1), fmaxf(1 / shape, 1) };
	float tall = smoothstep(1, 1.7F, screen.y);
	struct point room = { screen.x - lerp(0.3F, 0.13F, tall),
			      screen.y - lerp(0.2F, 0.55F, tall) };
	struct point glass = { fminf(room.x, 1.02F * own * room.y),
			       fminf(room.y, 1.04F * room.x / own) };
	shown = (struct point){ fminf(glass.x / glass.y / own, 1),
				fminf(own * glass.y / glass.x, 1) };
	float spare = 1 - glass.y / screen.y, above = lerp(0.48F, 0.6F, tall);
	return (struct winter_crop){
		{ focus_across(map, shown.x), focus_down(map, shown.y) },
		above * spare,
		(1 - above) * spare,
		(1 - glass.x / screen.x) / 2,
	};
}

struct winter_crop winter_crop_of(const struct photo_map *map, struct point shown)
{
	if (!map->outdoors)
		return crop_for_cabin(map, shown);
	return shown.x < shown.y ? crop_for_tall_screen(map, shown.x)
				 : crop_for_wide_screen(map, shown.y);
}
