/* What kind of picture it is. */
#include <stdlib.h>

#include "photo/survey.h"

#define OUTDOORS 0.95F /* the evidence that it takes */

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

/* About 2.5 where all is in focus, and 1 in a close-up, most of which is blurred. */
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

/* Specks in the upper half, each brighter than all that is round it. */
static int count_stars(const struct look *look)
{
	int stars = 0;
	for (int y = 2; y < look->height / 2; y++)
		for (int x = 2; x < look->width - 2; x++) {
			float least = 255, most = 0;
			for (int i = 0; i < 9; i++) {
				float light = look->light[(y + i / 3 * 2 - 2) * look->width + x +
							  i % 3 * 2 - 2];
				if (i != 4)
					least = fleast(least, light), most = fmost(most, light);
			}
			stars += most < 110 &&
				 look->light[y * look->width + x] > most + 8 + (most - least);
		}
	return stars;
}

/* The share of the photo's border that has the colour of its first corner. */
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

struct census {
	float shares[PHOTO_SURFACES]; /* of the photo */
	float clear, people, leaves;  /* likewise; the last is the foliage that is sure */
	struct blend sky, ground, bright;
	float rough, vivid; /* the shares of all but the sky that are so */
	float backdrop;     /* the share of the lowest quarter's border that is taken for sky */
	float lamps;        /* the share of the photo that is bright, and no sky */
	float overhead;     /* the share of the top row that is sky */
	float uprights;     /* the length of the upright lines, in photos' widths */
};

static struct census count_up(const struct survey *survey)
{
	const struct look *look = &survey->look;
	const struct photo_map *map = survey->map;
	struct census census = { 0 };
	for (int at = 0; at < look->count; at++) {
		census.shares[map->surface[at]]++;
		census.leaves += map->surface[at] == PHOTO_FOLIAGE && map->confidence[at] > 140 &&
				 look->rough[at] > 0.02F;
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
		if (look->light[at] >= 0.85F * look->white)
			blend_add(&census.bright, look_shade(look, at), 1);
	}
	census.rough /= look->count - census.shares[PHOTO_SKY] + 1;
	census.vivid /= look->count - census.shares[PHOTO_SKY] + 1;
	for (int surface = 0; surface < PHOTO_SURFACES; surface++)
		census.shares[surface] /= look->count;
	census.clear /= look->count;
	census.leaves /= look->count;
	for (int x = 0; x < look->width; x++)
		census.overhead +=
			(map->surface[look_index(look, x, 2)] == PHOTO_SKY) / (float)look->width;
	for (int y = look->height * 3 / 4; y < look->height; y++)
		for (int side = 0; side < 2; side++)
			census.backdrop +=
				2.0F / look->height *
				(map->surface[look_index(look, side ? look->width - 3 : 2, y)] ==
				 PHOTO_SKY);
	for (const struct line *line = survey->lines.all;
	     line < survey->lines.all + survey->lines.count; line++)
		census.uprights += line_is_upright(line) * line->length / PHOTO_SIDE;
	return census;
}

/* The network has seen no stars. Such a photo keeps its own sky. */
static bool take_starry_night(struct survey *survey)
{
	struct photo_map *map = survey->map;
	if (map->dark <= 0.5F || map->portrait || count_stars(&survey->look) <= 200)
		return false;
	map->outdoors = true;
	map->dark = 1;
	for (int at = 0; at < survey->look.count; at++)
		map->surface[at] = map->surface[at] == PHOTO_GROUND ? PHOTO_GROUND : PHOTO_BARE;
	return true;
}

static void settle_dark(struct survey *survey, const struct census *census, float wood)
{
	struct photo_map *map = survey->map;
	const float *shares = census->shares;
	struct shade sky = blend_mean(&census->sky);
	/* A wood is dark by day too. */
	map->dark *= 1 - wood;
	if (census->sky.weight)
		map->dark = fclamp(map->dark,
				   ramp(112, 88, fmost(shade_blue(sky), sky.light + sky.red)) *
					   ramp(0.02F, 0.06F, shares[PHOTO_SKY]),
				   ramp(170, 110, shade_blue(sky)));
	/* With no lamps in it, it is only dim. So is open country, whatever lights it. */
	map->dark *= ramp(0.0005F, 0.002F, census->lamps) *
		     (1 - survey->country * ramp(0.1F, 0.2F, shares[PHOTO_SKY]));
}

void survey_setting(struct survey *survey, float face)
{
	struct photo_map *map = survey->map;
	struct census census = count_up(survey);
	const float *shares = census.shares;
	struct shade sky = blend_mean(&census.sky), ground = blend_mean(&census.ground),
		     bright = blend_mean(&census.bright);
	float blue = ramp(-6, -25, sky.yellow), windows = 0;
	for (int i = 0; i < map->window_count; i++)
		windows += ramp(0.25F, 0.65F, map->windows[i].confidence);
	float sharpness = find_sharpness(&survey->look, map->surface);
	float median = light_under(&survey->look, 0, map->height, 0.5F);
	float glare = sky.light / (survey->look.white + 1);
	float forest = ramp(0.15F, 0.28F, census.leaves) * ramp(2.2F, 2.4F, sharpness);
	float wood = ramp(0.55F, 0.7F, shares[PHOTO_FOLIAGE] + shares[PHOTO_GROUND]) *
		     ramp(0.08F, 0.18F, shares[PHOTO_GROUND]) *
		     ramp(0.1F, 0.02F, survey->guess.indoors);
	float garden = ramp(0.1F, 0.25F, census.leaves) *
		       ramp(0.02F, 0.005F, survey->guess.indoors) *
		       ramp(0.8F, 0.4F, survey->country);
	float house = ramp(1, 3, windows) * ramp(0.03F, 0.015F, survey->guess.indoors) * !face;
	float street = house * ramp(4, 7, windows) * ramp(0.15F, 0.3F, shares[PHOTO_GROUND]) *
		       ramp(1.9F, 2.1F, sharpness) * ramp(50, 70, median);
	float night = 2.2F * house * ramp(5, 8, windows) *
		      ramp(0.08F, 0.14F, shares[PHOTO_GROUND]) *
		      ramp(0.02F, 0.005F, shares[PHOTO_SKY]) * ramp(60, 45, median);
	float terms[] = {
		lerp(0.6F * ramp(0.8F, 0.95F, glare), 1.2F, blue) * ramp(0.003F, 0.03F, shares[PHOTO_SKY]),
		/* A backdrop comes down on both sides of its subject. So does the sky round a tower. */
		-2 * ramp(0.1F + 0.5F * blue, 0.4F + 0.5F * blue, census.backdrop) * (1 - house),
		/* A catalogue's goes all the way round. So does the dark, by night. */
		-4 * ramp(0.72F, 0.85F, measure_surround(&survey->look)) * (1 - map->dark),
		/* A backdrop may be the table too. */
		-0.6F * (1 - blue) * survey->country * ramp(0.5F, 0.3F, shade_contrast(sky, ground)),
		(0.7F * ramp(0.005F, 0.1F, census.leaves) + 0.3F * ramp(0.1F, 0.25F, shares[PHOTO_FOLIAGE])) * lerp(0.65F, 1, ramp(0.08F, 0.18F, shares[PHOTO_GROUND] + 5 * shares[PHOTO_SKY])),
		0.3F * ramp(0.03F, 0.15F, shares[PHOTO_GROUND]) * ramp(0.2F, 0.08F, ground.red / (ground.light + 20)),
		0.65F * ramp(0, 3, windows),
		(0.1F + 0.2F * survey->vanishing.strength) * ramp(2, 8, census.uprights),
		/* A house seen from below has few plumb lines, and no ground. */
		0.45F * ramp(0.003F, 0.02F, shares[PHOTO_SKY]) * ramp(0.8F, 0.4F, survey->country) * ramp(1.8F, 2, sharpness) * !face,
		/* A name over a shop. */
		0.65F * !face * ramp(0.002F, 0.012F, census.clear) * ramp(0.5F, 3, census.uprights),
		/* Lamps are warmer than daylight. */
		-0.6F * ramp(0.03F, 0.18F, fleast(bright.yellow / (bright.light + 20), census.ground.weight ? ground.yellow / (ground.light + 20) : 1)) * !census.sky.weight * (1 - fmost(forest, ramp(0, 2, windows))),
		/* A flower or an insect is no landscape, and nor is fur or cloth. */
		-1.5F * survey->country * ramp(1.45F, 1.05F, sharpness) * ramp(0.3F, 0.15F, shares[PHOTO_SKY]),
		/* A design has neither the grain of land nor the plumb lines of a street. */
		-1.5F * ramp(0.14F, 0.08F, census.rough) * ramp(4, 2.5F, census.uprights) * fmost(ramp(0.1F, 0.25F, census.vivid), ramp(2.1F, 1.8F, sharpness)),
		-0.32F * !census.sky.weight * ramp(2, 1, census.uprights),
		-(2.5F - 1.8F * ramp(0.03F, 0.15F, shares[PHOTO_GROUND])) * ramp(15, 35, face),
		0.6F - 2 * ramp(0.02F, 0.5F, survey->guess.indoors),
		/* What the network does not understand is safer behind glass. */
		0.4F - 3.5F * ramp(0.8F, 0.7F, survey->guess.certainty + 0.17F * ramp(0.05F, 0.3F, census.overhead) * lerp(ramp(0.06F, 0.14F, shares[PHOTO_SKY]), 1, ramp(0.04F, 0.12F, shares[PHOTO_GROUND])) + 0.14F * fmost(fmost(wood, garden), street)),
		0.5F * wood,
		/* By night a street has no sky, and the network is less sure of it. */
		night,
		/* In a drawing, a mistake has no grain to hide in, and a dark sky is much like the land. */
		-1.5F * map->drawing * fmost(ramp(0.8F, 0.72F, survey->guess.certainty), 2 * ramp(130, 100, sky.light)),
		/* A painted landscape is softer than a photo of one, has outlines, and is a little like a room. */
		-2.5F * ramp(0.03F, 0.06F, survey->guess.indoors) * ramp(2.2F, 2, sharpness) * ramp(0.82F, 0.77F, survey->guess.certainty) * ramp(3, 1, windows) * (1 - survey->country) * ramp(0.15F, 0.3F, shares[PHOTO_FOLIAGE]),
		/* Among people who are near, a coat is taken for the ground. */
		-4 * ramp(0.07F, 0.11F, census.people) * ramp(0.77F, 0.72F, survey->guess.certainty),
		/* A sunset has a wide sky over sharp land, but neither blue nor green. */
		0.8F * ramp(0.9F, 0.97F, census.overhead) * ramp(0.2F, 0.35F, shares[PHOTO_SKY]) * ramp(0.08F, 0.16F, shares[PHOTO_GROUND]) * ramp(0.68F, 0.74F, survey->guess.certainty) * ramp(1.6F, 1.85F, sharpness) * !face,
		/* A white sky is the brightest thing in a photo, and a ceiling is not. */
		-2.2F * (1 - blue) * ramp(0.9F, 0.86F, glare) * ramp(0.03F, 0.06F, shares[PHOTO_SKY]) * ramp(0.2F, 0.14F, shares[PHOTO_SKY]) * ramp(0.76F, 0.73F, survey->guess.certainty) * ramp(5, 3, windows) * (1 - survey->country),
		/* Sky that is not overhead may be seen through a window. */
		-0.6F * ramp(0.02F, 0.06F, shares[PHOTO_SKY]) * ramp(0.35F, 0.15F, census.overhead) * ramp(0.1F, 0.04F, shares[PHOTO_GROUND] + shares[PHOTO_FOLIAGE]/ 2),
		/* There is nothing for snow to fall from, or to lie on. */
		-1.2F * ramp(0.06F, 0.02F, shares[PHOTO_SKY] + shares[PHOTO_GROUND] + shares[PHOTO_FOLIAGE]) * ramp(10, 6, windows),
	}, sum = 0;
	for (size_t i = 0; i < LENGTH(terms); i++)
		sum += terms[i];
	map->portrait = face > 0;
	map->outdoors = sum > OUTDOORS;
	if (!map->outdoors && take_starry_night(survey))
		return;
	settle_dark(survey, &census, wood);
	/* What is out of doors only as a street by night is dark, however bright its lamps. */
	if (map->outdoors && sum - night <= OUTDOORS)
		map->dark = 1;
}
