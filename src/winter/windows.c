/* Chooses the windows to light, and lets their light fall on the wall and the snow. */
#include <glib.h>
#include <math.h>
#include <stdlib.h>

#include "base/random.h"
#include "winter/light.h"
#include "winter/room.h"

enum { MOST_LIT = 64, MULLION = 4 /* map pixels */ };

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
	float size = fleast(sqrtf((float)area.width * area.height), 110 * easel->unit),
	      strength = window.strength * easel->palette.lamps;
	add_warmth(
		easel, centre,
		(struct point){ area.width * 0.7F + 0.9F * size, area.height * 0.7F + 0.9F * size },
		0.55F * strength);
	float foot = foot_of_wall(easel, centre.x, centre.y), drop = foot - (area.y + area.height);
	if (foot < easel->height)
		add_warmth(easel, (struct point){ centre.x, foot + 0.3F * size },
			   (struct point){ area.width + 1.8F * size, 0.9F * size },
			   0.8F * strength * ramp(2.5F, 0.5F, drop / size));
}

/* A street has lamps. Their light gathers under its lit windows, or else comes in from the side,
 * and so it has a source. */
static void light_street(struct easel *easel, const struct lit_windows *lit)
{
	float side = REFERENCE_SIDE * easel->unit;
	/* They make up for windows that are not there. */
	float alone = ramp(8, 0, (float)lit->count);
	int lamps = imax((int)lroundf(easel->width / (0.55F * side)), 2);
	for (int i = 0; i < lamps; i++) {
		const struct rect *lowest = NULL;
		for (int k = 0; k < lit->count; k++) {
			const struct rect *area = &lit->all[k].area;
			if ((area->x + area->width / 2) * lamps / easel->width == i &&
			    (!lowest || area->y + area->height > lowest->y + lowest->height))
				lowest = area;
		}
		bool outer = i == 0 || i == lamps - 1;
		float x = lowest ? lowest->x + lowest->width / 2.0F
				 : easel->width * lerp(0.05F, 0.95F, i / (lamps - 1.0F));
		float foot = foot_of_wall(easel, x, easel->horizon - 0.05F * side);
		float size =
			side * fclamp(0.3F + 0.9F * (foot - easel->horizon) / side, 0.3F, 0.46F);
		size *= (1 + 0.4F * (foot >= easel->height)) * (lowest ? 1 : 1.4F);
		float strength = (lowest || outer ? 1 + 0.2F * alone : 0.8F) * (1 - easel->wild) *
				 easel->palette.lamps * (0.7F + 0.3F * noise_at(72, i));
		add_warmth(easel, (struct point){ x, foot - 0.4F * size },
			   (struct point){ 1.15F * size, lerp(0.75F, 1, alone) * size },
			   lerp(0.65F, 0.8F, alone) * strength);
		if (lowest || outer)
			add_warmth(easel, (struct point){ x, foot + 0.06F * size },
				   (struct point){ 1.2F * size, 0.3F * size }, 0.45F * strength);
	}
}

static bool are_within(const struct photo_window *a, const struct photo_window *b, int gap)
{
	return a->x <= b->x + b->width + gap && b->x <= a->x + a->width + gap &&
	       a->y <= b->y + b->height + gap && b->y <= a->y + a->height + gap;
}

/* Beside a window many times its size, it is one pane of another such, and must not shine alone. */
static bool is_sliver(const struct photo_map *map, const struct photo_window *own)
{
	bool dwarfed = false;
	for (int i = 0; i < map->window_count; i++) {
		const struct photo_window *other = &map->windows[i];
		if (other->width * other->height < 5 * own->width * own->height)
			continue;
		if (are_within(own, other, MULLION))
			return false;
		dwarfed |= are_within(own, other, other->height);
	}
	return dwarfed && own->confidence < 1 && own->width < 11 && own->width > PHOTO_SLOT;
}

/* A small window has others like it. What has none may be a sign, or a label on a coat. */
static bool is_alone(const struct photo_map *map, int index)
{
	const struct photo_window *own = &map->windows[index];
	for (int i = 0; i < map->window_count; i++) {
		const struct photo_window *other = &map->windows[i];
		if (i != index && other->confidence > 0.45F &&
		    are_within(own, other, 4 * own->height) &&
		    abs(own->height - other->height) < 0.35F * imax(own->height, other->height))
			return false;
	}
	return own->height < PHOTO_SIDE / 10;
}

/* The larger it is, the worse a mistake looks. */
static float least_confidence(const struct photo_window *window, int sure)
{
	/* A street with no light at all is dreary, so then more is risked. */
	float large = sure < 3 ? 2500 : 700;
	return lerp(sure < 3 ? 0.2F : 0.3F, sure < 8 ? 0.38F : 0.46F,
		    ramp(100, large, (float)window->width * window->height));
}

/* The first of the windows that touch this one, or one that does: they are all one room's. */
static int room_of(const struct photo_map *map, int index)
{
	for (int i = 0; i < index; i++)
		if (are_within(&map->windows[index], &map->windows[i], MULLION))
			return room_of(map, i);
	return index;
}

/* Sure ones come first, and narrow ones last. */
static float rank_of(const struct photo_map *map, int index)
{
	if (map->windows[index].confidence >= 1)
		return 2;
	int room = room_of(map, index);
	const struct photo_window *first = &map->windows[room];
	return first->confidence + 0.4F * noise_at(111, room) +
	       0.35F * ramp(5, 22, (float)imin(first->width, first->height));
}

static int by_rank(const void *a, const void *b, void *ranks)
{
	float first = ((float *)ranks)[*(const int *)a], second = ((float *)ranks)[*(const int *)b];
	return (first < second) - (first > second);
}

struct lit_windows *choose_windows(struct easel *easel)
{
	const struct photo_map *map = easel->map;
	struct lit_windows *lit = g_new0(struct lit_windows, 1);
	struct rect whole = { 0, 0, easel->width, easel->height };
	int *order = g_new(int, map->window_count + 1), seen = 0;
	float *ranks = g_new(float, map->window_count + 1);
	int sure = 0;
	for (int i = 0; i < map->window_count; i++)
		sure += map->windows[i].confidence > 0.45F;
	for (int i = 0; i < map->window_count; i++) {
		ranks[i] = rank_of(map, i);
		if (rect_intersect(area_of(easel, &map->windows[i]), whole).width > 0 &&
		    map->windows[i].confidence >
			    least_confidence(&map->windows[i], sure) + 0.17F * is_alone(map, i) &&
		    !is_sliver(map, &map->windows[i]))
			order[seen++] = i;
	}
	qsort_r(order, seen, sizeof(*order), by_rank, ranks);
	for (int i = 0; i < imin(seen, MOST_LIT); i++) {
		if (i >= imax(11, 4 * seen / 5) && ranks[order[i]] < fleast(ranks[order[i - 1]], 2))
			break;
		int room = room_of(map, order[i]);
		lit->all[lit->count] =
			(struct lit_window){ order[i], area_of(easel, &map->windows[order[i]]),
					     0.7F + 0.3F * noise_at(112, room),
					     noise_at(113, room) };
		struct rect shown = rect_intersect(lit->all[lit->count].area, whole);
		easel->lit_pixels += (float)shown.width * shown.height;
		spill_light(easel, lit->all[lit->count++]);
	}
	if (photo_takes_lamps(map))
		light_street(easel, lit);
	g_free(ranks);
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
