/* What kind of picture it is. */
#include <string.h>

#include "photo/census.h"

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

/* The network has seen no stars. Such a photo keeps its own sky. */
static bool take_starry_night(struct survey *survey)
{
	struct photo_map *map = survey->map;
	if (map->dark <= 0.5F || map->portrait || count_stars(&survey->look) <= 200)
		return false;
	map->outdoors = true;
	map->view = map->unsure = false;
	map->dark = 1;
	memset(map->surface, PHOTO_BARE, survey->look.count);
	memset(map->level, 0, survey->look.count);
	return true;
}

static void settle_dark(struct survey *survey, const struct census *census)
{
	struct photo_map *map = survey->map;
	const float *shares = census->shares;
	struct shade sky = blend_mean(&census->sky);
	/* A wood is dark by day too. */
	map->dark *= 1 - ramp(0.55F, 0.7F, shares[PHOTO_FOLIAGE] + shares[PHOTO_GROUND]) *
				 ramp(0.08F, 0.18F, shares[PHOTO_GROUND]) *
				 ramp(0.1F, 0.02F, survey->guess.indoors);
	if (census->sky.weight)
		map->dark = fclamp(map->dark,
				   ramp(112, 88, fmost(shade_blue(sky), sky.light + sky.red)) *
					   ramp(0.02F, 0.06F, shares[PHOTO_SKY]),
				   ramp(170, 110, shade_blue(sky)));
	/* With no lamps in it, it is only dim. So is open country, whatever lights it. */
	map->dark *= ramp(0.0005F, 0.002F, census->lamps) *
		     (1 - survey->country * ramp(0.1F, 0.2F, shares[PHOTO_SKY]));
}

/* The logarithm of the odds that it was taken out of doors, and is of no one person or thing. */
static float weigh_setting(const struct survey *survey, const struct census *census, float face)
{
	const struct photo_map *map = survey->map;
	const struct photo_guess *guess = &survey->guess;
	const float *shares = census->shares;
	struct shade sky = blend_mean(&census->sky), ground = blend_mean(&census->ground);
	float blue = ramp(-6, -25, sky.yellow), windows = census->windows;
	float sharpness = census->sharpness;
	float median = census->median;
	float house = ramp(1, 3, windows) * ramp(0.03F, 0.015F, guess->indoors) * !face;
	float land = shares[PHOTO_GROUND] + shares[PHOTO_FOLIAGE];
	float terms[] = {
		-5.45F - 1.05F * logf(guess->indoors + 0.002F),
		4.3F * ramp(0, 0.2F, shares[PHOTO_SKY]),
		1.7F * ramp(0, 0.4F, land),
		2 * ramp(0.3F, 0.8F, shares[PHOTO_FOLIAGE]) * ramp(2.1F, 2.4F, sharpness),
		/* A house seen from below has no ground. */
		2 * ramp(0.1F, 0.3F, shares[PHOTO_SKY]) * ramp(3, 6, census->uprights) * (1 - survey->country),
		/* A shop front may have no sky over it, but has windows or a name, and a street. */
		ramp(0.04F, 0.15F, shares[PHOTO_GROUND]) * 4 * ramp(0, 12, windows),
		2 * !face * ramp(0.002F, 0.012F, census->clear) * ramp(0.5F, 3, census->uprights),
		/* What the network does not understand is safer behind glass. By night it never does. */
		-2.8F * ramp(0.82F, 0.66F, guess->certainty),
		1.3F * ramp(80, 30, median) * ramp(0.15F, 0.3F, census->rough) * fclamp(20 * shares[PHOTO_SKY] + ramp(2, 5, windows) + ramp(0.55F, 0.7F, land), 0, 1),
		-1.2F * ramp(0.1F, 0.25F, guess->indoors) * survey->country,
		/* A dark place with nothing natural in it, and few windows, is a bar or a hall. */
		-2.5F * ramp(55, 40, median) * ramp(0.02F, 0, shares[PHOTO_SKY] + shares[PHOTO_FOLIAGE]) * ramp(7, 4, windows),
		/* Sky under land is a lake or a slope that it has misread. */
		-5 * ramp(0.04F, 0.12F, census->sunken),
		/* Most of a close-up is blurred, and it has neither sky nor rows of windows. */
		-2 * ramp(2.4F, 1.2F, sharpness),
		-2 * ramp(2.2F, 1.8F, sharpness) * ramp(0.01F, 0, shares[PHOTO_SKY]) * ramp(4, 2.5F, windows),
		/* A backdrop comes down on both sides of its subject. So does the sky round a tower. */
		-2.5F * ramp(0.1F + 0.5F * blue, 0.4F + 0.5F * blue, census->backdrop) * (1 - house),
		/* A catalogue's goes all the way round. So does the dark, by night. */
		-6 * ramp(0.72F, 0.85F, census->surround) * (1 - map->dark),
		/* A backdrop may be the table too. */
		-1.5F * (1 - blue) * survey->country * ramp(0.5F, 0.3F, shade_contrast(sky, ground)),
		/* A design has neither the grain of land nor the plumb lines of a street. */
		-3 * ramp(0.14F, 0.08F, census->rough) * ramp(4, 2.5F, census->uprights) * fmost(ramp(0.1F, 0.25F, census->vivid), ramp(2.1F, 1.8F, sharpness)),
		/* Stripes are plumb, but no street is so bright all over. */
		-8 * ramp(0.14F, 0.08F, census->rough) * ramp(0.5F, 0.8F, census->vivid),
		/* In a drawing, a mistake has no grain to hide in, and a dark sky is much like the land. */
		-3 * map->drawing * fmost(ramp(0.8F, 0.72F, guess->certainty), 2 * ramp(130, 100, sky.light)),
		-(5 - 3.5F * ramp(0.03F, 0.15F, shares[PHOTO_GROUND])) * ramp(15, 35, face),
		/* Among people who are near, a coat is taken for the ground. */
		-4 * ramp(0.07F, 0.11F, census->people) * ramp(0.77F, 0.72F, guess->certainty) * ramp(12, 6, windows) * ramp(0, 0.03F, shares[PHOTO_GROUND]),
	}, sum = 0;
	for (size_t i = 0; i < LENGTH(terms); i++)
		sum += terms[i];
	return sum;
}

/* The logarithm of the odds that what is not surely out of doors is a view all the same. A room is
 * smoother than land, and has more plumb lines. */
static float weigh_view(const struct survey *survey, const struct census *census, float outdoors)
{
	const struct photo_map *map = survey->map;
	const float *shares = census->shares;
	float open = shares[PHOTO_SKY] + shares[PHOTO_FOLIAGE] + shares[PHOTO_GROUND];
	float surround = census->surround;
	float pale = ramp(170, 190, census->median);
	float plain = ramp(0.1F, 0.2F, surround + census->backdrop),
	      roomy = ramp(0.45F, 0.7F, survey->guess.indoors);
	float land = 3 * ramp(0.38F, 0.55F, census->rough) +
		     3 * ramp(4.5F, 2, census->uprights) * ramp(0.3F, 0.5F, open);
	float street = 2 * ramp(0.2F, 0.35F, shares[PHOTO_GROUND]) *
			       ramp(0.1F, 0.01F, survey->guess.indoors) *
			       ramp(0.3F, 0.45F, census->rough) +
		       4 * ramp(0.36F, 0.46F, shares[PHOTO_GROUND]) +
		       1.5F * ramp(0.4F, 0.5F, shares[PHOTO_SKY]) * ramp(4, 6, census->uprights);
	/* A field of snow has neither colour nor a plumb line. */
	land += 7 * ramp(0.2F, 0.1F, census->uprights) * ramp(0.02F, 0.005F, census->vivid) * pale;
	/* Goods have a backdrop, mostly a pale one, and must keep their colours. */
	float goods = 4 * pale * fmost(plain * ramp(-2, -3, outdoors), roomy) + 6 * plain * roomy +
		      4 * ramp(0.7F, 0.9F, fmost(surround, census->backdrop));
	return 0.5F * outdoors - 0.7F + land + street - goods - 3 * map->drawing -
	       4 * (1 - ramp(0, 0.02F, shares[PHOTO_SKY] + shares[PHOTO_FOLIAGE])) *
		       ramp(55, 40, census->median) -
	       9 * map->portrait;
}

/* Below 0.82, most photos have a mistake that shows. Windows and a name make up for some, and
 * people in summer clothes look worst in deep snow. A ragged sky leaves scraps. */
static float weigh_trust(const struct survey *survey, const struct census *census, float outdoors)
{
	/* Under a white sky, a roof that has snow on it already has no outline. */
	struct shade sky = blend_mean(&census->sky), ground = blend_mean(&census->ground);
	float snowy = ramp(0.22F, 0.14F, shade_contrast(sky, ground)) *
		      ramp(170, 195, ground.light) * (1 - survey->country);
	/* Of a bare horizon, a new sky and deep snow would leave nothing. */
	float bare = survey->country *
		     ramp(0.85F, 0.95F, census->shares[PHOTO_SKY] + census->shares[PHOTO_GROUND]) *
		     ramp(0.35F, 0.2F, census->rough);
	return survey->guess.certainty - 0.1F * snowy - 0.3F * bare +
	       0.06F * ramp(0, 10, outdoors) + 0.02F * ramp(0, 10, census->windows) +
	       0.02F * ramp(0.002F, 0.012F, census->clear) -
	       0.05F * ramp(0.006F, 0.025F, census->people) -
	       0.08F * ramp(1.6F, 2.4F, census->crossings);
}

void survey_setting(struct survey *survey, float face)
{
	struct photo_map *map = survey->map;
	struct census census = census_of(survey);
	map->portrait = face > 0;
	float odds = weigh_setting(survey, &census, face);
	map->outdoors = odds > 0;
	map->view = !map->outdoors && weigh_view(survey, &census, odds) > 0;
	map->unsure = map->outdoors && !map->portrait && weigh_trust(survey, &census, odds) < 0.82F;
	bool understood = map->outdoors && census.shares[PHOTO_SKY] > 0.1F;
	if (understood || !take_starry_night(survey))
		settle_dark(survey, &census);
}
