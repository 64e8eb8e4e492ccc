/*
 * The white inside an "o" is paper, but the white word on a red badge is print. Both are holes in
 * a patch of ink, so their shapes must tell them apart. A letter's holes are compact, and about as
 * wide as its strokes; a frame's are wider. A badge has holes that are themselves made of strokes,
 * or lie deep within it. So the picture is split into patches of ink and of paper, each is
 * measured, and the paper goes outwards from those patches that are truly paper. It fades for as
 * long as the colour keeps darkening, which takes in soft edges and shadows but no pale print.
 */
#include "loader/paper.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

/* Distances from the paper's colour, in the channel that differs most. */
enum { SURELY_PAPER = 10, LIKE_PAPER = 40, SURELY_INK = 130 };
enum {
	SLACK = 3, /* pixels that fading goes on for, once the colour has stopped darkening */
	DEEP = 5,  /* a hole that the ink is so many times as thick as */
	LIKE_STROKES =
		42 /* outline squared over area: 20 for a dot, and over 60 for most letters */
};

struct blot {
	bool paper, outside, stays;
	int around; /* the patch that it lies in; an earlier one */
	int radius; /* the furthest that it gets from another patch */
	int palest;
	int64_t area, outline, distances;
	int64_t holes, narrow_holes, lettering; /* areas, within ink */
};

struct page {
	int width, height;
	uint8_t *distance;
	int *label;      /* from 1 */
	GArray *patches; /* by label */
};

static struct blot *patch_of(const struct page *sheet, int label)
{
	return &g_array_index(sheet->patches, struct blot, label);
}

/* The first four share a side with it. -1 is off the sheet. */
static int neighbour(const struct page *sheet, int at, int which)
{
	static const int across[] = { -1, 0, 1, 0, -1, 1, -1, 1 };
	static const int down[] = { 0, -1, 0, 1, -1, -1, 1, 1 };
	int x = at % sheet->width + across[which], y = at / sheet->width + down[which];
	return x < 0 || y < 0 || x >= sheet->width || y >= sheet->height ? -1
									 : y * sheet->width + x;
}

static void add_patch(struct page *sheet, int first, int *stack)
{
	int label = (int)sheet->patches->len, count = 0;
	struct blot patch = {
		.paper = sheet->distance[first] < LIKE_PAPER,
		.around = first < sheet->width ? 0 : sheet->label[first - sheet->width],
		.palest = UINT8_MAX,
	};
	sheet->label[stack[count++] = first] = label;
	while (count > 0) {
		int at = stack[--count];
		patch.area++;
		patch.distances += sheet->distance[at];
		patch.palest = imin(patch.palest, sheet->distance[at]);
		for (int i = 0; i < (patch.paper ? 4 : 8); i++) {
			int next = neighbour(sheet, at, i);
			if (next < 0)
				patch.outside = true;
			else if ((sheet->distance[next] < LIKE_PAPER) != patch.paper)
				patch.outline++;
			else if (!sheet->label[next])
				sheet->label[stack[count++] = next] = label;
		}
	}
	g_array_append_val(sheet->patches, patch);
}

/* Forwards and then backwards, each pixel is one further in than the neighbours before it. */
static void measure_radii(const struct page *sheet, int *depth)
{
	int count = sheet->width * sheet->height;
	for (int back = 0; back < 2; back++) {
		for (int step = 0; step < count; step++) {
			int at = back ? count - 1 - step : step, least = back ? depth[at] : INT_MAX;
			for (int i = 2 * back; i < 2 * back + 2; i++) {
				int next = neighbour(sheet, at, i);
				bool same = next >= 0 && sheet->label[next] == sheet->label[at];
				least = imin(least, same ? depth[next] + 1 : 1);
			}
			depth[at] = least;
			struct blot *patch = patch_of(sheet, sheet->label[at]);
			patch->radius = imax(patch->radius, back * least);
		}
	}
}

static bool is_badge(const struct blot *ink)
{
	return ink->lettering * 2 >= ink->narrow_holes && ink->lettering * 50 >= ink->area &&
	       ink->holes < 2 * ink->area;
}

static void choose_what_stays(const struct page *sheet)
{
	int64_t area = 0, distances = 0;
	for (int label = 1; label < (int)sheet->patches->len; label++) {
		const struct blot *patch = patch_of(sheet, label);
		struct blot *ink = patch_of(sheet, patch->around);
		if (patch->paper && patch->outside) {
			area += patch->area;
			distances += patch->distances;
		} else if (patch->paper) {
			bool narrow = patch->radius < ink->radius;
			bool strokes = patch->outline * patch->outline > LIKE_STROKES * patch->area;
			ink->holes += patch->area;
			ink->narrow_holes += narrow ? patch->area : 0;
			ink->lettering += narrow && strokes ? patch->area : 0;
		}
	}
	int tint = area ? (int)(distances / area) + SURELY_PAPER : LIKE_PAPER;
	for (int label = 1; label < (int)sheet->patches->len; label++) {
		struct blot *patch = patch_of(sheet, label);
		const struct blot *around = patch_of(sheet, patch->around);
		if (patch->outside)
			continue;
		/* A hole of a few pixels is darkened by its rim. */
		bool tinted = patch->palest > tint && patch->radius > SLACK;
		patch->stays = around->stays ||
			       (patch->paper && (tinted || is_badge(around) ||
						 around->radius > DEEP * patch->radius + SLACK));
	}
}

/* Gives each pixel that is to fade some slack. */
static void spread(const struct page *sheet, uint8_t *slack, int *queue)
{
	int count = sheet->width * sheet->height, end = 0;
	uint8_t *darkest = g_malloc0(count);
	for (int at = 0; at < count; at++) {
		const struct blot *patch = patch_of(sheet, sheet->label[at]);
		if (patch->paper && !patch->stays) {
			slack[queue[end++] = at] = SLACK;
			darkest[at] = LIKE_PAPER - 1;
		}
	}
	for (int i = 0; i < end; i++) {
		for (int at = queue[i], side = 0; slack[at] > 1 && side < 4; side++) {
			int next = neighbour(sheet, at, side);
			if (next < 0 || slack[next] || patch_of(sheet, sheet->label[next])->paper)
				continue;
			darkest[next] = imax(darkest[at], imin(sheet->distance[next], SURELY_INK));
			slack[next] = darkest[next] > darkest[at] ? SLACK : slack[at] - 1;
			queue[end++] = next;
		}
	}
	g_free(darkest);
}

static void find_paper(struct page *sheet, uint8_t *slack)
{
	int count = sheet->width * sheet->height;
	if (count <= 0)
		return;
	int *work = g_new(int, count);
	sheet->label = g_new0(int, count);
	sheet->patches = g_array_new(false, true, sizeof(struct blot));
	g_array_set_size(sheet->patches, 1);
	for (int at = 0; at < count; at++)
		if (!sheet->label[at])
			add_patch(sheet, at, work);
	measure_radii(sheet, work);
	choose_what_stays(sheet);
	spread(sheet, slack, work);
	g_array_unref(sheet->patches);
	g_free(sheet->label);
	g_free(work);
}

/* A pixel on an edge is a mix of paper and the ink beside it, however dark that is. Other paper
 * than a `strong` colour has been found already. */
static float share_of_ink(const struct page *sheet, int at, bool strong)
{
	int own = sheet->distance[at], palest = own, darkest = own;
	if (own <= SURELY_PAPER)
		return 0;
	for (int i = 0; i < 8; i++) {
		int next = neighbour(sheet, at, i);
		palest = next < 0 ? palest : imin(palest, sheet->distance[next]);
		darkest = next < 0 ? darkest : imax(darkest, sheet->distance[next]);
	}
	float share = smoothstep(SURELY_PAPER, SURELY_INK, (float)own);
	if (strong && palest >= LIKE_PAPER)
		return share;
	return fminf(share, (float)(own + SURELY_PAPER) / (float)darkest);
}

void paper_remove(struct image image, uint32_t colour)
{
	const uint8_t *key = (const uint8_t *)&colour;
	int count = image.area.width * image.area.height;
	uint8_t *distance = g_malloc0(count + 1), *slack = g_malloc0(count + 1);
	for (int at = 0; at < count; at++) {
		const uint8_t *pixel = (uint8_t *)&image.pixels[at];
		for (int c = 0; c < 3; c++)
			distance[at] = imax(distance[at], abs(pixel[c] - key[c] * pixel[3] / 255));
	}
	/* A strong colour, such as a green screen's, was chosen for being in nothing else. */
	bool strong = imax(imax(key[0], key[1]), key[2]) - imin(imin(key[0], key[1]), key[2]) > 80;
	struct page sheet = { image.area.width, image.area.height, .distance = distance };
	if (!strong)
		find_paper(&sheet, slack);
	for (int at = 0; at < count; at++) {
		uint8_t *pixel = (uint8_t *)&image.pixels[at];
		if (!strong && !slack[at])
			continue;
		/* As if the picture had been drawn over the colour. */
		int alpha = pixel[3];
		pixel[3] = (uint8_t)(alpha * share_of_ink(&sheet, at, strong));
		for (int c = 0; c < 3; c++)
			pixel[c] =
				iclamp(pixel[c] - key[c] * (alpha - pixel[3]) / 255, 0, pixel[3]);
	}
	g_free(slack);
	g_free(distance);
}
