#include "photo/census.h"

#include <stdlib.h>

/* The light that so large a share of the rows `from` up to `to` stays under. */
static int light_under(const struct look *look, int from, int to, float share)
{
	int levels[257] = { 0 }, level = 0;
	for (int at = from * look->width; at < to * look->width; at++)
		levels[(int)look->light[at]]++;
	for (int seen = levels[0]; seen < share * (to - from) * look->width;)
		seen += levels[++level];
	return level;
}

/* Even a plain wall has grain in a photo. Only the lower part counts, since a sky may have none. */
static bool is_drawing(const struct look *look)
{
	int even = 0, counted = 0;
	for (int at = look->count / 2 + 1; at < look->count - 1; at++) {
		if (look->light[at] < 6 || look->light[at] > 250)
			continue;
		counted++;
		even += look->edge[at] < 0.6F && fabsf(look->light[at - 1] + look->light[at + 1] -
						       2 * look->light[at]) < 0.05F;
	}
	return even * 2 > counted;
}

static float measure_uprights(const struct look *look)
{
	enum { LONG = 13 };
	int total = 0;
	for (int x = 0; x < look->width; x++)
		for (int at = x, run = 0; at < look->count; at += look->width) {
			float step = look->dx[at];
			int way = fabsf(step) < 5 + 2 * fabsf(look->dy[at]) ? 0 : step > 0 ? 1 : -1;
			run = run * way > 0 ? run + way : way;
			total += abs(run) == LONG ? LONG : abs(run) > LONG;
		}
	return total / sqrtf((float)look->count);
}

void survey_light(struct survey *survey)
{
	const struct look *look = &survey->look;
	/* Buildings have both kinds of line. A forest has only the one, and a lake only the other.
	 */
	float lengths[2] = { 0 };
	for (const struct line *line = survey->lines.all;
	     line < survey->lines.all + survey->lines.count; line++)
		if (line_is_upright(line) || fabsf(line->ux) > 0.85F)
			lengths[line_is_upright(line)] +=
				line->length *
				ramp(8, 20, line->length - 8 * !line_is_upright(line)) *
				ramp(0.5F, 0.3F, look->tangle[look_index(look, line->x, line->y)]);
	survey->country = fmost(ramp(300, 120, lengths[1]), ramp(850, 550, lengths[0]));
	survey->map->uprights = measure_uprights(look);
	survey->map->drawing = is_drawing(look);
	survey->map->dark = ramp(135, 85, light_under(look, 0, look->height / 3 + 1, 0.96F)) *
			    ramp(90, 55, light_under(look, 0, look->height, 0.5F));
}

static float find_sharpness(const struct look *look, const uint8_t *surface)
{
	float bends = 2.5F, slopes = 1;
	for (int at = 1; at < look->count - 1; at++) {
		if (surface[at] == PHOTO_SKY)
			continue;
		bends += fabsf(look->light[at - 1] + look->light[at + 1] - 2 * look->light[at]);
		slopes += fabsf(look->dx[at]);
	}
	return bends / slopes;
}

static float measure_surround(const struct look *look)
{
	struct shade corner = look_shade(look, look_index(look, 3, 3));
	float alike = 0;
	for (int i = 0; i < 200; i++) {
		float along = (i - i % 4 + 2) / 200.0F, edge = i % 2 ? 0.99F : 0.01F;
		int at = i % 4 < 2 ? look_index(look, along * look->width, edge * look->height)
				   : look_index(look, edge * look->width, along * look->height);
		alike += shade_distance(look_shade(look, at), corner) < 8;
	}
	return alike / 200;
}

static float measure_sunken_sky(const struct photo_map *map)
{
	int sunken = 0, above[PHOTO_SIDE] = { 0 };
	for (int y = 0, at = 0; y < map->height; y++)
		for (int x = 0; x < map->width; x++, at++)
			if (map->surface[at] != PHOTO_SKY)
				above[x]++;
			else
				sunken += 2 * y > map->height && 8 * above[x] > map->height;
	return (float)sunken / (map->width * map->height);
}

struct census census_of(const struct survey *survey)
{
	const struct look *look = &survey->look;
	const struct photo_map *map = survey->map;
	struct census census = { 0 };
	for (int at = 0; at < look->count; at++) {
		census.shares[map->surface[at]]++;
		census.clear += map->clear[at] > 0;
		census.people += (map->shows[at] == GUESS_PERSON) / (float)look->count;
		if (map->surface[at] != PHOTO_SKY) {
			census.lamps += (look->light[at] > 170) / (float)look->count;
			census.rough += look->rough[at] > 0.012F;
			census.vivid +=
				square(look->red[at]) + square(look->yellow[at]) > square(55);
		}
		if (map->surface[at] == PHOTO_SKY)
			blend_add(&census.sky, look_shade(look, at), 1);
		else if (map->surface[at] == PHOTO_GROUND)
			blend_add(&census.ground, look_shade(look, at), 1);
	}
	census.rough /= look->count - census.shares[PHOTO_SKY] + 1;
	census.vivid /= look->count - census.shares[PHOTO_SKY] + 1;
	for (int surface = 0; surface < PHOTO_SURFACES; surface++)
		census.shares[surface] /= look->count;
	census.clear /= look->count;
	for (int y = look->height * 3 / 4; y < look->height; y++)
		for (int side = 0; side < 2; side++)
			census.backdrop +=
				2.0F / look->height *
				(map->surface[look_index(look, side ? look->width - 3 : 2, y)] ==
				 PHOTO_SKY);
	for (const struct line *line = survey->lines.all;
	     line < survey->lines.all + survey->lines.count; line++)
		census.uprights += line_is_upright(line) * line->length / PHOTO_SIDE;
	for (int i = 0; i < map->window_count; i++)
		census.windows += ramp(0.25F, 0.65F, map->windows[i].confidence);
	census.median = (float)light_under(look, 0, map->height, 0.5F);
	census.sharpness = find_sharpness(look, map->surface);
	census.surround = measure_surround(look);
	census.sunken = measure_sunken_sky(map);
	for (int at = map->width; at < look->count; at++)
		census.crossings += (float)((map->surface[at] == PHOTO_SKY) !=
					    (map->surface[at - map->width] == PHOTO_SKY)) /
				    map->width;
	return census;
}
