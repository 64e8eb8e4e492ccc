/*
 * A face seen from the front is a patch of skin in which the eyes are darker than the forehead,
 * the cheeks and the bridge of the nose, and the mouth is darker or redder than the cheeks. Brick
 * with two windows and a door has all that too, but it has straight edges.
 */
#include "photo/survey.h"

#define SMALLEST 14.0F /* pixels between the eyes */

/* Summed-area tables, one wider and taller than the photo. */
struct sums {
	const struct look *look;
	double *skin, *green, *built, *edge;
};

/* Where a face may be: the point between its eyes, and the distance between them. */
struct spot {
	float x, y, size, roll;
};

static double *sum_up(const struct look *look, const float *plane)
{
	int stride = look->width + 1;
	double *table = SCRATCH(double, (size_t)stride *(look->height + 1));
	for (int y = 0; y < look->height; y++) {
		double row = 0;
		for (int x = 0; x < look->width; x++)
			table[(y + 1) * stride + x + 1] =
				table[y * stride + x + 1] + (row += *plane++);
	}
	return table;
}

/* Over a box of that middle and size, in units of the spot's. */
static float mean(const struct sums *sums, const double *table, struct spot spot, float x, float y,
		  float wide, float tall)
{
	const struct look *look = sums->look;
	x -= spot.roll * y, y += spot.roll * x;
	int left = iclamp((int)(spot.x + (x - wide / 2) * spot.size + 0.5F), 0, look->width - 1);
	int top = iclamp((int)(spot.y + (y - tall / 2) * spot.size + 0.5F), 0, look->height - 1);
	int right =
		iclamp((int)(spot.x + (x + wide / 2) * spot.size + 0.5F), left + 1, look->width);
	int bottom =
		iclamp((int)(spot.y + (y + tall / 2) * spot.size + 0.5F), top + 1, look->height);
	const double *upper = table + top * (look->width + 1),
		     *lower = table + bottom * (look->width + 1);
	return (float)(lower[right] - lower[left] - upper[right] + upper[left]) /
	       ((right - left) * (bottom - top));
}

/* Skin of every shade is redder than it is yellow, or about as much, and never vivid. */
static float skin_colour(struct shade shade)
{
	float red = shade.red / (shade.light + 20), yellow = shade.yellow / (shade.light + 20);
	return ramp(0.04F, 0.1F, red) * ramp(0.75F, 0.55F, red) * ramp(-0.04F, 0.04F, yellow) *
	       ramp(0.14F, 0.04F, yellow - 1.3F * red);
}

#define GRID 10

/* A sketch of a face: dark hollows for the eyes, under the nose and at the mouth. */
static float sketch(float x, float y)
{
	static const struct {
		float x, y, wide, tall, depth;
	} hollows[] = {
		{ 0.52F, -0.06F, 0.42F, 0.33F, 1 },
		{ 0, 0.72F, 0.35F, 0.16F, 0.35F },
		{ 0, 1.08F, 0.55F, 0.2F, 0.6F },
	};
	float light = -0.5F * x * x;
	for (size_t i = 0; i < LENGTH(hollows); i++)
		light -= hollows[i].depth *
			 fmost(0, 1 - square((fabsf(x) - hollows[i].x) / hollows[i].wide) -
					  square((y - hollows[i].y) / hollows[i].tall));
	return light;
}

/* Its correlation with the sketch, once light from one side or from above is taken out. */
static float resemblance(const struct sums *sums, struct spot spot)
{
	float seen[GRID * GRID], drawn[GRID * GRID], *both[] = { seen, drawn };
	for (int i = 0; i < GRID * GRID; i++) {
		int row = i / GRID;
		float x = 0.17F * (i % GRID - 4.5F), y = 0.2F * row - 0.6F;
		seen[i] = mean(sums, sums->green, spot, x, y, 0.17F, 0.2F);
		drawn[i] = sketch(x, y);
	}
	for (int which = 0; which < 2; which++) {
		for (int trend = 0; trend < 3; trend++) {
			float basis[GRID * GRID], dot = 0, norm = 0;
			for (int i = 0; i < GRID * GRID; i++) {
				int place = trend == 1 ? i % GRID : i / GRID;
				basis[i] = trend ? place - 4.5F : 1;
				dot += basis[i] * both[which][i], norm += square(basis[i]);
			}
			for (int i = 0; i < GRID * GRID; i++)
				both[which][i] -= basis[i] * dot / norm;
		}
	}
	float dot = 0, seen_norm = 1, drawn_norm = 0;
	for (int i = 0; i < GRID * GRID; i++)
		dot += seen[i] * drawn[i], seen_norm += square(seen[i]),
			drawn_norm += square(drawn[i]);
	return dot / sqrtf(seen_norm * drawn_norm);
}

static float judge(const struct sums *sums, struct spot spot)
{
	const double *green = sums->green;
	float bridge = mean(sums, green, spot, 0, 0.05F, 0.22F, 0.3F), score = 1, cheeks[2] = { 0 };
	for (int side = 0; side < 2 && score > 0; side++) {
		float x = side - 0.5F, eye = mean(sums, green, spot, x, 0, 0.42F, 0.22F) + 5;
		cheeks[side] = mean(sums, green, spot, x, 0.45F, 0.4F, 0.3F);
		score *= ramp(1.08F, 1.35F, cheeks[side] / eye) * ramp(1, 1.25F, bridge / eye);
		if (score > 0)
			score *=
				ramp(1, 1.25F,
				     mean(sums, green, spot, 0.6F * x, -0.55F, 0.5F, 0.25F) / eye) *
				ramp(0.85F, 0.5F,
				     mean(sums, sums->edge, spot, x, 0.48F, 0.35F, 0.2F) /
					     (mean(sums, sums->edge, spot, x, 0, 0.5F, 0.3F) +
					      0.1F));
	}
	if (score <= 0)
		return 0;
	float cheek = (cheeks[0] + cheeks[1]) / 2, mouth = 255;
	for (int i = 0; i < 4; i++)
		mouth = fleast(mouth, mean(sums, green, spot, 0, 0.92F + 0.11F * i, 0.6F, 0.12F));
	float around = (mean(sums, sums->skin, spot, -1.7F, 0.4F, 0.6F, 1.6F) +
			mean(sums, sums->skin, spot, 1.7F, 0.4F, 0.6F, 1.6F)) /
		       2;
	float beside = fmost(mean(sums, green, spot, -1.35F, -0.2F, 0.3F, 0.9F),
			     mean(sums, green, spot, 1.35F, -0.2F, 0.3F, 0.9F));
	/* Even light leaves few hollows, but so large a stretch of skin is evidence in itself. */
	float plain = ramp(13, 19, spot.size) *
		      ramp(0.85F, 0.97F, mean(sums, sums->skin, spot, 0, 0.5F, 1.5F, 1.6F));
	score = sqrtf(score) * ramp(0.45F, 0.75F, resemblance(sums, spot) + 0.45F * plain);
	return score * ramp(1.02F, 1.2F, cheek / (mouth + 1)) *
	       ramp(0.7F, 0.4F, fabsf(cheeks[0] - cheeks[1]) / cheek) *
	       fmost(ramp(0.75F, 0.4F, around), ramp(0.65F, 0.4F, beside / cheek)) *
	       ramp(0.3F, 0.15F,
		    mean(sums, sums->edge, spot, 0, 0.45F, 1.4F, 0.25F) * sqrtf(spot.size) / cheek /
			    2);
}

/* The head, and the shoulders and body under it. */
static void keep_clear(struct survey *survey, struct spot spot)
{
	const struct look *look = &survey->look;
	for (int row = 0, at = 0; row < look->height; row++) {
		float y = (row - spot.y) / spot.size;
		for (int column = 0; column < look->width && y > -2.2F && y < 8; column++) {
			float x = (column - spot.x) / spot.size;
			if (square(x / 1.6F) + square((y - 0.1F) / 2.2F) < 1 ||
			    (spot.size > 18 && y > 1.6F &&
			     survey->guess.kinds[GUESS_GROUND][at + column] < 0.7F &&
			     fabsf(x) < fleast(2 * y - 2, 2.8F)))
				survey->map->clear[at + column] = 255;
		}
		at += look->width;
	}
}

float survey_faces(struct survey *survey)
{
	const struct look *look = &survey->look;
	g_autofree float *plane = plane_create(look);
	for (int at = 0; at < look->count; at++)
		plane[at] = skin_colour(look_shade(look, at));
	g_autofree double *skin = sum_up(look, plane);
	for (int at = 0; at < look->count; at++)
		plane[at] = fmost(look->light[at] - 0.5F * look->red[at], 0);
	g_autofree double *green = sum_up(look, plane), *edge = sum_up(look, look->edge);
	for (int at = 0; at < look->count; at++)
		plane[at] = survey->lines.length_at[at] > (look->upright[at] > 0.03F ? 0 : 55);
	g_autofree double *built = sum_up(look, plane);
	/* Two windows in a tower make a face too. From close by, the network knows nothing. */
	float *const *kinds = survey->guess.kinds;
	for (int at = 0; at < look->count; at++)
		plane[at] = (6 * kinds[GUESS_WINDOW][at] + kinds[GUESS_ROOF][at] +
			     kinds[GUESS_GROUND][at] + kinds[GUESS_CAR][at]) *
			    (survey->guess.indoors < 0.04F);
	g_autofree double *scenery = sum_up(look, plane);
	const struct sums sums = { look, skin, green, built, edge };
	float largest = 0, size = SMALLEST;
	while (size * 3 < imin(look->width, look->height)) {
		int step = imax(1, (int)(size / 6));
		for (int y = size; y < look->height - size; y += step) {
			for (int x = size; x < look->width - size; x += step) {
				struct spot spot = { x, y, size, 0 };
				if (survey->map->clear[y * look->width + x] &&
				    size < 1.5F * largest)
					continue;
				if (mean(&sums, skin, spot, 0, 0.45F, 1.4F, 0.5F) < 0.7F ||
				    mean(&sums, built, spot, 0, 0.2F, 1.4F, 1.6F) > 0.025F ||
				    mean(&sums, scenery, spot, 0, 0.3F, 1.8F, 1.8F) >
					    (size < 32 ? 0.4F : 0.8F))
					continue;
				for (int turn = 0; turn < 3; turn++) {
					spot.roll = 0.2F * zigzag(turn);
					float score = judge(&sums, spot);
					if (score > 0.15F + 3 / size + 50 / square(size)) {
						keep_clear(survey, spot);
						largest = size;
						break;
					}
				}
			}
		}
		size *= 1.18F;
	}
	return largest;
}
