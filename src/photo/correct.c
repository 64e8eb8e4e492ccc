/*
 * A painting is read as patches of the map's colours. Where it repeats the map it says nothing, so
 * an edited map changes only what was edited. In a whole map the paint is taken as it lies; in a
 * painting with transparency, a stroke seeks its ledge and a dab fills its surface.
 */
#include "photo/brush.h"
#include "photo/panes.h"
#include "photo/path.h"
#include "photo/photo.h"
#include "photo/survey.h"

#define UNPAINTED MAP_COLOURS

/* Any red will do for red, and so on: the colour goes by its hue, unless it is nearly grey. */
static int name_colour(const float rgba[4])
{
	if (rgba[3] < 80)
		return UNPAINTED;
	float most = fmost(rgba[0], fmost(rgba[1], rgba[2])),
	      least = fleast(rgba[0], fleast(rgba[1], rgba[2]));
	if (most - least < 0.22F * rgba[3])
		return most > 0.55F * rgba[3] ? PHOTO_GROUND : PHOTO_BARE;
	float red = (rgba[0] - least) / (most - least), green = (rgba[1] - least) / (most - least),
	      blue = (rgba[2] - least) / (most - least);
	if (red > 0.8F && green < 0.6F)
		return MAP_LEDGE;
	if (red > 0.8F)
		return PHOTO_WINDOW;
	if (green > 0.8F)
		return blue > 0.7F ? PHOTO_ROOF : PHOTO_FOLIAGE;
	return PHOTO_SKY;
}

/* Where two colours meet, scaling and soft brushes make a thin line of a third. */
static void drop_seams(const struct look *look, uint8_t *paint)
{
	g_autofree uint8_t *before = g_memdup2(paint, look->count);
	for (int y = 0, at = 0; y < look->height; y++) {
		for (int x = 0; x < look->width; x++, at++) {
			if (before[at] == UNPAINTED || before[at] == MAP_LEDGE)
				continue;
			int counts[UNPAINTED + 1] = { 0 };
			for (int dy = -1; dy <= 1; dy++)
				for (int dx = -1; dx <= 1; dx++)
					counts[before[look_index(look, x + dx, y + dy)]]++;
			if (counts[before[at]] <= 3 && counts[before[at]] + counts[UNPAINTED] < 9)
				paint[at] = UNPAINTED;
		}
	}
}

/* Whether there is such a colour at or beside the pixel. */
static bool is_near(const struct look *look, const uint8_t *colours, int at, int colour)
{
	int x = at % look->width, y = at / look->width;
	for (int dy = -1; dy <= 1; dy++)
		for (int dx = -1; dx <= 1; dx++)
			if (colours[look_index(look, x + dx, y + dy)] == colour)
				return true;
	return false;
}

/* Keeps the parts of the ledges that are not under `wiped`. */
static void wipe_ledges(struct photo_map *map, const struct look *look, const uint8_t *wiped)
{
	g_autofree struct photo_ledge *old = g_steal_pointer(&map->ledges);
	int count = map->ledge_count;
	map->ledge_count = 0;
	for (int i = 0; i < count; i++) {
		const struct photo_ledge *ledge = &old[i];
		int first = (int)ledge->x0, end = (int)ledge->x1 + 1;
		for (int from = first, to; from < end; from = to + 1) {
			for (to = from;
			     to < end && !wiped[look_index(look, to, ledge_y(ledge, to + 0.5F))];)
				to++;
			if (to - from < imin(4, end - first))
				continue;
			struct photo_ledge part = *ledge;
			if (from > first)
				part.x0 = from + 0.5F, part.y0 = ledge_y(ledge, part.x0);
			if (to < end)
				part.x1 = to - 0.5F, part.y1 = ledge_y(ledge, part.x1);
			map_append_ledge(map, part);
		}
	}
}

/* Returns whether it is a whole map. */
static bool read_painting(const struct photo_map *map, const struct look *look,
			  const struct photo_pixels *painting, uint8_t *paint)
{
	int painted = 0;
	for (int y = 0, at = 0; y < look->height; y++) {
		for (int x = 0; x < look->width; x++, at++) {
			float rgba[4];
			pixels_sample(painting, look->width, look->height, x, y, rgba);
			paint[at] = name_colour(rgba);
			painted += paint[at] != UNPAINTED;
		}
	}
	drop_seams(look, paint);
	if (painted * 4 < look->count * 3)
		return false;
	g_autofree uint8_t *seen = SCRATCH(uint8_t, look->count),
			   *all = g_memdup2(paint, look->count);
	map_flatten(map, seen);
	for (int at = 0; at < look->count; at++) {
		if (paint[at] != UNPAINTED && is_near(look, all, at, seen[at]) &&
		    is_near(look, seen, at, paint[at]))
			paint[at] = UNPAINTED;
	}
	return true;
}

/* In a whole map: small, round and on its own, and so not a border that has been moved. */
static bool is_dab(const struct photo_map *map, const struct look *look, const struct region *patch,
		   int colour)
{
	int longer = imax(patch->right - patch->left, patch->bottom - patch->top);
	if (patch->area < 12 || longer > 36 || patch->area < 0.55F * longer * longer)
		return false;
	for (int y = patch->top - 3; y < patch->bottom + 3; y++)
		for (int x = patch->left - 3; x < patch->right + 3; x++)
			if (map->surface[look_index(look, x, y)] == colour)
				return false;
	return true;
}

static GArray *find_panes(const struct look *look)
{
	struct lines lines;
	lines_init(&lines, look);
	GArray *panes = panes_find(look, &lines);
	lines_finish(&lines);
	return panes;
}

static void apply_colour(struct photo_map *map, const struct look *look, const uint8_t *paint,
			 int colour, bool whole, uint8_t *changed)
{
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	for (int at = 0; at < look->count; at++)
		mask[at] = paint[at] == colour;
	struct regions patches;
	regions_init(&patches, look, mask);
	g_autofree uint8_t *barred = SCRATCH(uint8_t, look->count);
	for (int at = 0; at < look->count; at++)
		barred[at] = paint[at] != UNPAINTED && paint[at] != colour;
	g_autoptr(GArray) panes = NULL;
	int dabs = 0;
	for (const struct region *patch = patches.all; patch < patches.all + patches.count;
	     patch++) {
		if (whole && patch->area < 6)
			region_fill(patch, mask, 0);
		if (colour == PHOTO_BARE || (whole && !is_dab(map, look, patch, colour)) ||
		    dabs++ >= MOST_DABS)
			continue;
		if (colour == PHOTO_WINDOW && !panes)
			panes = find_panes(look);
		if (!panes || !dab_fill_pane(look, patch, panes, mask))
			dab_fill(look, patch, colour, barred, mask);
	}
	regions_finish(&patches);
	for (int at = 0; at < look->count; at++) {
		if (!mask[at] || barred[at])
			continue;
		map_mark(map, at, colour, 1);
		map->level[at] = map->crest[at] = map->clutter[at] = 0;
		map->clear[at] = colour == PHOTO_BARE ? 255 : 0;
		changed[at] = 1;
	}
}

static void apply_strokes(struct photo_map *map, const struct look *look, const uint8_t *paint)
{
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count),
			   *near = SCRATCH(uint8_t, look->count);
	for (int at = 0; at < look->count; at++)
		mask[at] = paint[at] == MAP_LEDGE;
	mask_grow(look, mask, 1);
	GArray *paths = strokes_snap(look, mask);
	for (guint i = 0; i < paths->len; i++) {
		const struct path *path = &g_array_index(paths, struct path, i);
		for (int x = path->from; x < path->to; x++) {
			for (int dy = -4; dy <= 4; dy++) {
				int at = look_index(look, x, path->y[x] + dy);
				near[at] = 1;
				map->clear[at] = 0;
			}
		}
	}
	wipe_ledges(map, look, near);
	for (guint i = 0; i < paths->len; i++) {
		const struct path *path = &g_array_index(paths, struct path, i);
		map_add_ledge(map, path, path->from, path->to, 3, 1);
	}
	g_array_unref(paths);
}

void photo_map_correct(struct photo_map *map, const struct photo_pixels *photo,
		       const struct photo_pixels *painting)
{
	struct look look;
	look_init(&look, photo);
	g_assert(look.width == map->width && look.height == map->height);
	g_autofree uint8_t *paint = SCRATCH(uint8_t, look.count),
			   *changed = SCRATCH(uint8_t, look.count);
	bool whole = read_painting(map, &look, painting, paint);
	for (int colour = PHOTO_SURFACES - 1; colour >= 0; colour--)
		apply_colour(map, &look, paint, colour, whole, changed);
	wipe_ledges(map, &look, changed);
	map_list_windows(map, &look);
	map_trace_skyline(map);
	apply_strokes(map, &look, paint);
	look_finish(&look);
}
