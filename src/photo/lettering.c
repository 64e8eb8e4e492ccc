/*
 * Letters are small shapes made of strokes, of one colour and height, that follow each other
 * closely on a plain ground. A row of windows or railings does that too, but its shapes are solid
 * and all alike.
 */
#include <stdlib.h>

#include "photo/survey.h"

#define MOST_GLYPHS 1500

struct letter {
	const struct region *region;
	float light;
	bool curly; /* it has more than one stroke in many rows or columns */
	bool boxy;  /* both its sides are plumb, and it is closed at the top */
	bool follows;
	struct letter *next;
};

static int height_of(const struct letter *glyph)
{
	return glyph->region->bottom - glyph->region->top;
}

static bool read_glyph(const struct survey *survey, const uint8_t *mask,
		       const struct region *region, struct letter *glyph)
{
	int wide = region->right - region->left, tall = region->bottom - region->top, runs = 0;
	if (tall < 5 || tall > 110 ||
	    (tall > 24 && region->area > 0.68F * wide * tall && wide * 2 > tall) ||
	    wide > 4 * tall || region->area < 8 || region->area * 5 < wide * tall ||
	    survey->map->surface[region->runs->from] == PHOTO_SKY)
		return false;
	for (const struct run *run = region->runs; run; run = run->next)
		runs++;
	int left = 0, right = 0, lid = 0;
	for (const struct run *run = region->runs; run; run = run->next) {
		int row = run->y * survey->look.width;
		left += run->from - row <= region->left + 1 + wide / 12;
		right += run->to - row >= region->right - 1 - wide / 12;
		if (run->y <= region->top + tall / 3)
			lid = imax(lid, run->to - run->from);
	}
	int tops = 0;
	REGION_FOR_EACH(at, region)
	tops += !run->y || !mask[at - survey->look.width];
	bool boxy = tall > 11 && imin(left, right) * 3 > tall * 2 && lid * 5 > wide * 4;
	if (runs > tall * (2 + 2.5F * wide / tall) ||
	    region_mean(region, survey->look.edge) < 9 - tall / 8.0F)
		return false;
	*glyph = (struct letter){ region,
				  region_mean(region, survey->look.light),
				  (runs * 5 >= tall * 6 || tops * 2 >= wide * 3) &&
					  region->area < 0.75F * wide * tall &&
					  region->area < (1.5F + 0.3F * tall) * imax(runs, tops),
				  boxy,
				  false,
				  NULL };
	return true;
}

static void link_glyphs(struct letter *glyphs, int count)
{
	for (struct letter *a = glyphs; a < glyphs + count; a++) {
		int tall = height_of(a), nearest = tall * 3 / 4 + 1;
		for (struct letter *b = glyphs;
		     b < glyphs + count && b->region->top < a->region->bottom; b++) {
			int gap = b->region->left - a->region->right,
			    lower = imin(tall, height_of(b));
			if (gap < -tall / 6 || gap >= nearest ||
			    b->region->left <= a->region->left ||
			    imax(tall, height_of(b)) * 3 > lower * 5)
				continue;
			int shift = imin(abs(a->region->bottom - b->region->bottom),
					 abs(a->region->top - b->region->top));
			if (shift <= 1 + lower / 6 && fabsf(a->light - b->light) < 22)
				nearest = gap, a->next = b;
		}
		if (a->next)
			a->next->follows = true;
	}
}

/* How little the light varies just above and below a word, against its contrast with the letters.
 */
static bool stands_out(const struct look *look, const struct letter *first, float level, float by)
{
	float n = 0, sum[2] = { 0 }, squares[2] = { 0 }, ink = 0;
	for (const struct letter *glyph = first; glyph; glyph = glyph->next) {
		const struct region *region = glyph->region;
		for (int x = region->left - 1; x <= region->right; x++, n++) {
			ink += glyph->light;
			for (int side = 0; side < 2; side++) {
				float light = look->light[look_index(
					look, x, side ? region->bottom + 1 : region->top - 2)];
				sum[side] += light, squares[side] += light * light;
			}
		}
	}
	float spread = sqrtf(fmost(
		(squares[0] + squares[1]) / (2 * n) - square((sum[0] + sum[1]) / (2 * n)), 0));
	float contrast = fabsf(ink - (sum[0] + sum[1]) / 2) / n;
	/* A cut at the very level of a wall frays whatever is on it. */
	return fabsf((sum[0] + sum[1]) / (2 * n) - level) > 7 && contrast > 28 &&
	       contrast > by * spread;
}

static bool is_twin(const struct region *a, const struct region *b)
{
	int wide = a->right - a->left, tall = a->bottom - a->top;
	return tall > 9 && abs(b->right - b->left - wide) <= 1 &&
	       abs(b->bottom - b->top - tall) <= 1 && abs(a->area - b->area) * 14 < a->area;
}

/* People in a row, or the wheels of cars, have the road at their feet but not over their heads. */
static bool stands_on_ground(const struct survey *survey, const struct letter *first)
{
	int votes = 0;
	for (const struct letter *glyph = first; glyph; glyph = glyph->next) {
		const struct region *region = glyph->region;
		float x = (region->left + region->right) / 2.0F;
		const uint8_t *surface = survey->map->surface;
		bool standing =
			glyph->light <
				survey->look
					.light[look_index(&survey->look, x, region->bottom + 2)] &&
			surface[look_index(&survey->look, x, region->bottom + 2)] == PHOTO_GROUND &&
			surface[look_index(&survey->look, x, region->top - 3)] != PHOTO_GROUND;
		/* Seen from above, they have it all round them. */
		standing |=
			survey->guess.kinds[GUESS_GROUND]
					   [look_index(&survey->look, x, region->top - 4)] > 0.4F &&
			survey->guess.kinds[GUESS_GROUND][look_index(&survey->look, x,
								     region->bottom + 3)] > 0.4F;
		votes += standing ? 1 : -1;
	}
	return votes >= 0;
}

/* A name may be written on glass, but then the glass goes on round its letters. */
static bool is_row_of_windows(const struct survey *survey, const struct letter *first)
{
	const float *odds = survey->guess.kinds[GUESS_WINDOW];
	float more = 0;
	for (const struct letter *glyph = first; glyph; glyph = glyph->next) {
		const struct region *region = glyph->region;
		int under = look_index(&survey->look, (region->left + region->right) / 2.0F,
				       region->bottom + 3);
		more += region_mean(region, odds) - odds[under] - 0.25F;
	}
	return more > 0;
}

static void mark_word(const struct survey *survey, const struct letter *first, float level)
{
	const struct look *look = &survey->look;
	int count = 0, curly = 0, boxy = 0, leaves = 0, length = 0, tall = 0;
	for (const struct letter *glyph = first; glyph; glyph = glyph->next) {
		const struct region *region = glyph->region;
		for (int side = -1; side <= 1; side += 2)
			leaves += survey->guess.kinds[GUESS_PLANT][look_index(
					  look, region->left,
					  (region->top + region->bottom) / 2.0F +
						  side * (height_of(glyph) + 8))] > 0.35F;
		/* Cypresses on a ridge are as dark and as tall as letters. */
		leaves += 2 * (region_mean(region, survey->guess.kinds[GUESS_PLANT]) > 0.25F &&
			       survey->guess.kinds[GUESS_SKY][look_index(look, region->left,
									 region->top - 6)] > 0.4F);
		count++, curly += glyph->curly,
			boxy +=
			glyph->boxy || (glyph->next && is_twin(glyph->region, glyph->next->region)),
			tall += height_of(glyph);
		length = glyph->region->right - first->region->left;
	}
	if (count < 3 || curly < 2 + (tall < 9 * count || tall > 20 * count) ||
	    curly * 5 < count * 2 || boxy * 2 >= count || leaves > count ||
	    length * count < 2 * tall || stands_on_ground(survey, first) ||
	    is_row_of_windows(survey, first) ||
	    !stands_out(look, first, level,
			(count >= 5 && !boxy ? 2.2F : 3.2F) + 1.5F * survey->country))
		return;
	int margin = 1 + tall / count / 7;
	for (const struct letter *glyph = first; glyph; glyph = glyph->next) {
		const struct region *a = glyph->region, *b = glyph->next ? glyph->next->region : a;
		for (int y = imin(a->top, b->top) - margin; y < imax(a->bottom, b->bottom) + margin;
		     y++)
			for (int x = a->left - 3 * margin; x < b->right + 3 * margin; x++)
				survey->map->clear[look_index(look, x, y)] |=
					255 * (survey->map->surface[look_index(look, x, y)] !=
					       PHOTO_GROUND);
	}
}

/* The network knows script and small print too, but not where they end. Wheels and flowers can
 * deceive it. */
static void mark_guessed_words(struct survey *survey)
{
	const struct look *look = &survey->look;
	float *const *kinds = survey->guess.kinds, *odds = survey->guess.lettered;
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	g_autofree float *strokes = plane_create(look);
	for (int at = 0; at < look->count; at++)
		strokes[at] = ramp(0.015F, 0.06F, fabsf(look->dx[at]) / (look->light[at] + 40));
	plane_blur(look, strokes, strokes, 8, 1);
	for (int at = 0; at < look->count; at++)
		mask[at] = odds[at] > 0.25F && strokes[at] > 0.2F;
	struct regions words;
	regions_init(&words, look, mask);
	for (const struct region *word = words.all; word < words.all + words.count; word++) {
		float doubt = region_mean(word, kinds[GUESS_CAR]) +
			      region_mean(word, kinds[GUESS_PLANT]) +
			      region_mean(word, kinds[GUESS_GROUND]) +
			      region_mean(word, kinds[GUESS_ROOF]) / 2 +
			      region_mean(word, kinds[GUESS_WINDOW]) / 2;
		if (word->area < 40 || region_mean(word, odds) < 0.45F + 0.5F * doubt)
			region_fill(word, mask, 0);
	}
	regions_finish(&words);
	mask_grow(look, mask, 1);
	for (int at = 0; at < look->count; at++)
		survey->map->clear[at] |=
			255 * (mask[at] && survey->map->surface[at] != PHOTO_GROUND);
}

void survey_lettering(struct survey *survey)
{
	static const float levels[] = { 45, 70, 100, 130, 165, 200 };
	const struct look *look = &survey->look;
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	g_autofree struct letter *glyphs = SCRATCH(struct letter, MOST_GLYPHS);
	for (size_t cut = 0; cut < 2 * LENGTH(levels); cut++) {
		const float *light = look->light, level = levels[cut / 2];
		for (int at = 0, count = look->count; at < count; at++)
			mask[at] = (light[at] < level) != cut % 2;
		struct regions regions;
		regions_init(&regions, look, mask);
		int count = 0;
		for (int i = 0; i < regions.count && count < MOST_GLYPHS; i++)
			count += read_glyph(survey, mask, &regions.all[i], &glyphs[count]);
		link_glyphs(glyphs, count);
		for (int i = 0; i < count; i++)
			if (!glyphs[i].follows)
				mark_word(survey, &glyphs[i], level);
		regions_finish(&regions);
	}
	mark_guessed_words(survey);
}
