/* Chooses the windows to light, and lets their light fall on the wall and the snow. */
#include <glib.h>
#include <math.h>

#include "base/random.h"
#include "winter/light.h"
#include "winter/room.h"

enum { MOST_LIT = 40 };

struct lit_windows {
	int count;
	struct lit_window all[MOST_LIT];
};

static struct rect area_of(const struct easel *easel, const struct photo_window *window)
{
	struct point corner = easel_from_map(easel, window->x - 0.5F, window->y - 0.5F);
	return (struct rect){ (int)corner.x, (int)corner.y,
			      (int)((window->width + 1) * easel->scale.x) + 1,
			      (int)((window->height + 1) * easel->scale.y) + 1 };
}

static void spill_light(struct easel *easel, struct lit_window window)
{
	struct rect area = window.area;
	struct point centre = { area.x + area.width / 2.0F, area.y + area.height * 0.6F };
	float size = fminf(sqrtf((float)area.width * area.height), 110 * easel->unit),
	      strength = window.strength * easel->palette.lamps;
	add_warmth(
		easel, centre,
		(struct point){ area.width * 0.7F + 1.3F * size, area.height * 0.7F + 1.3F * size },
		0.55F * strength);
	float foot = foot_of_wall(easel, centre.x, centre.y), drop = foot - (area.y + area.height);
	if (foot < easel->height)
		add_warmth(easel, (struct point){ centre.x, foot + 0.3F * size },
			   (struct point){ area.width + 1.8F * size, 0.9F * size },
			   0.8F * strength * ramp(2.5F, 0.5F, drop / size));
}

static float rank_of(const struct photo_map *map, int index)
{
	float confidence = map->windows[index].confidence;
	return confidence >= 1 ? 2 : confidence + 0.45F * noise_at(111, index);
}

static int by_rank(const void *a, const void *b, void *map)
{
	float first = rank_of(map, *(const int *)a), second = rank_of(map, *(const int *)b);
	return (first < second) - (first > second);
}

struct lit_windows *choose_windows(struct easel *easel)
{
	const struct photo_map *map = easel->map;
	struct lit_windows *lit = g_new0(struct lit_windows, 1);
	struct rect whole = { 0, 0, easel->width, easel->height };
	int *order = g_new(int, map->window_count + 1), seen = 0;
	for (int i = 0; i < map->window_count; i++)
		if (rect_intersect(area_of(easel, &map->windows[i]), whole).width > 0)
			order[seen++] = i;
	qsort_r(order, seen, sizeof(*order), by_rank, (void *)map);
	for (int i = 0; i < imin(seen, MOST_LIT); i++) {
		if (i >= 4 + seen / 2 && map->windows[order[i]].confidence < 1)
			break;
		lit->all[lit->count] =
			(struct lit_window){ order[i], area_of(easel, &map->windows[order[i]]),
					     0.62F + 0.38F * noise_at(112, order[i]),
					     noise_at(113, order[i]) };
		spill_light(easel, lit->all[lit->count++]);
	}
	g_free(order);
	return lit;
}

void paint_windows(struct easel *easel, struct lit_windows *windows)
{
	struct winter *winter = easel->winter;
	/* A flicker is repainted all the time, so they may only be so large together. */
	float allowance = 9000 * easel->unit * easel->unit;
	for (int i = 0; i < windows->count; i++) {
		struct rect area = rect_intersect(
			windows->all[i].area, (struct rect){ 0, 0, easel->width, easel->height });
		struct image flicker = { area, NULL };
		int count = area.width * area.height;
		if (winter->flicker_count < WINTER_FLICKERS && count <= allowance) {
			allowance -= count;
			flicker.area.x += winter->bare.area.x;
			flicker.area.y += winter->bare.area.y;
			flicker.pixels = g_new0(uint32_t, count + 1);
			winter->flickers[winter->flicker_count++] = flicker;
		}
		paint_room(easel, windows->all[i], flicker);
	}
	g_free(windows);
}
