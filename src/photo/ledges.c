/*
 * The network marks where a cap of snow would be seen. The crests of those marks are followed from
 * left to right, and each is set down on the photo's own edge beneath it. The best take their
 * places first, and keep others from crowding them.
 */
#include <stdlib.h>

#include "photo/path.h"
#include "photo/survey.h"

#define SHORTEST 8
#define SPACING 5 /* rows between one ledge and the next */
#define FAINTEST 0.22F
#define REACH 7 /* columns to each side that are judged together */

struct crest {
	struct path path;
	float contrast[PHOTO_SIDE]; /* of the edge under it, by column */
	float strength;             /* the mean of its marks */
	int order;
};

static bool may_hold(const struct survey *survey, int x, float y)
{
	const struct photo_map *map = survey->map;
	const struct look *look = &survey->look;
	const float *person = survey->guess.kinds[GUESS_PERSON];
	int on = look_index(look, x, y + 3), over = look_index(look, x, y - 2);
	return y > 1 && !map->clear[look_index(look, x, y + 2)] && !map->clear[over] &&
	       fmost(person[on], person[over]) < 0.1F && map->shows[on] != GUESS_PLANT &&
	       !guess_is_before_walls(map->shows[look_index(look, x, y - 7)]) &&
	       map->surface[on] != PHOTO_WINDOW && map->surface[on] != PHOTO_SKY &&
	       map->surface[on] != PHOTO_FOLIAGE &&
	       map->surface[look_index(look, x, y + 7)] != PHOTO_GROUND &&
	       map->shows[on] != GUESS_CAR && map->shows[look_index(look, x, y + 7)] != GUESS_CAR &&
	       imin(map->level[on], map->level[look_index(look, x, y - 6)]) < 130;
}

/* Follows the peaks to the right, using them up. */
static void trace(const struct look *look, const float *marks, uint8_t *peaks, int x, int y,
		  struct crest *crest)
{
	struct path *path = &crest->path;
	path->from = path->to = x;
	for (; x < look->width && x - path->to < 3; x++) {
		int step = 0;
		while (step < 3 && !peaks[look_index(look, x, y + zigzag(step))])
			step++;
		if (step == 3) {
			path->y[x] = path->y[x - 1];
			continue;
		}
		y += zigzag(step);
		int at = y * look->width + x;
		float above = marks[at - look->width], below = marks[at + look->width];
		path->y[x] = y + 0.5F + (below - above) / (2 * (2 * marks[at] - above - below));
		path->to = x + 1;
		crest->strength += marks[at];
		peaks[at] = 0;
	}
	crest->strength /= path->to - path->from;
}

static void smooth(struct path *path)
{
	struct path rough = *path;
	for (int x = path->from; x < path->to; x++) {
		int reach = imin(5, imin(x - path->from, path->to - 1 - x));
		path->y[x] = 0;
		for (int k = x - reach; k <= x + reach; k++)
			path->y[x] += rough.y[k] / (2 * reach + 1);
	}
}

/* Most ledges are straight. */
static void straighten(struct path *path)
{
	float count = path->to - path->from, middle = (path->from + path->to - 1) / 2.0F, mean = 0,
	      slope = 0, astray = 0;
	for (int x = path->from; x < path->to; x++) {
		mean += path->y[x] / count;
		slope += path->y[x] * (x - middle) * 12 / (count * (count * count - 1));
	}
	for (int x = path->from; x < path->to; x++)
		astray += square(mean + slope * (x - middle) - path->y[x]) / count;
	for (int x = path->from; x < path->to && astray < 0.8F; x++)
		path->y[x] = mean + slope * (x - middle);
}

/* That of an edge so far under the path. Letters, twigs and heads would be under its snow. */
static float contrast_at(const struct survey *survey, const struct path *path, int x, float edge,
			 float drop)
{
	const struct look *look = &survey->look;
	int from = imax(x - REACH, path->from), to = imin(x + REACH + 1, path->to);
	float strokes = 0;
	for (int k = from; k < to; k++)
		for (int up = 2; up <= 4; up++)
			strokes += fabsf(look->dx[look_index(look, k, path->y[k] + drop - up)]) /
				   (3 * (to - from));
	return (edge - 2.2F * fmost(strokes - 2.5F, 0)) /
	       (look->light[look_index(look, x, path->y[x])] + 60);
}

/* Moves each stretch down to the edge that runs along it. */
static void set_down(const struct survey *survey, struct crest *crest)
{
	const struct look *look = &survey->look;
	struct path *path = &crest->path;
	enum { STEPS = 9 };
	float drops[PHOTO_SIDE];
	for (int x = path->from; x < path->to; x++) {
		int from = imax(x - REACH, path->from), to = imin(x + REACH + 1, path->to);
		float sum = 0, weights = 1e-9F, most = 0;
		for (int step = 0; step < STEPS; step++) {
			float drop = 0.5F * step - 0.5F, edge = 0;
			for (int k = from; k < to; k++)
				edge += look->dy[look_index(look, k, path->y[k] + drop)] /
					(to - from);
			float weight = square(square(edge)) / (1 + square(drop - 1.3F));
			sum += weight * drop, weights += weight, most = fmost(most, fabsf(edge));
		}
		drops[x] = sum / weights;
		crest->contrast[x] = contrast_at(survey, path, x, most, drops[x]);
	}
	for (int x = path->from; x < path->to; x++)
		path->y[x] += drops[x];
}

/* The step in light across a few columns of a line. */
static float edge_near(const struct look *look, int x, int way, float y, float slope)
{
	float edge = 0;
	for (int k = 0; k < 5; k++)
		edge += look->dy[look_index(look, x + way * k, y + slope * way * k)] / 5;
	return edge;
}

/* The network loses sight of a straight ledge where the light changes, but its edge goes on. */
static void prolong(const struct survey *survey, struct crest *crest, int way)
{
	const struct look *look = &survey->look;
	struct path *path = &crest->path;
	int length = path->to - path->from, end = way > 0 ? path->to - 1 : path->from;
	int back = end - way * imin(length - 1, 24);
	float slope = (path->y[end] - path->y[back]) / (end - back), y = path->y[end], usual = 0;
	for (int x = back; x != end; x += way)
		usual += look->dy[look_index(look, x, path->y[x])] / abs(end - back);
	for (int x = end + way; length >= 14 && fabsf(usual) > 4 && x >= 0 && x < look->width &&
				abs(x - end) < 2 * length;
	     x += way) {
		y += way * slope;
		float here = edge_near(look, x, way, y, slope) / usual,
		      above = edge_near(look, x, way, y - 0.7F, slope) / usual,
		      below = edge_near(look, x, way, y + 0.7F, slope) / usual;
		if (fmost(here, fmost(above, below)) < 0.45F)
			break;
		y += fclamp(0.15F * (below - above), -0.1F, 0.1F);
		path->y[x] = y;
		path->from = imin(path->from, x), path->to = imax(path->to, x + 1);
		crest->contrast[x] = contrast_at(survey, path, x, fabsf(here * usual), 0);
		if (photo_is_low(survey->map, y) &&
		    survey->guess.capped[look_index(look, x, y - 1)] < 0.06F)
			break;
	}
}

/* A dark hairline with the same wall above it and below. */
static bool is_joint(const struct look *look, const struct path *path)
{
	enum { ROWS = 9 };
	float rows[ROWS] = { 0 }, darkest = 255, shade = 0;
	for (int row = 0; row < ROWS; row++) {
		for (int x = path->from; x < path->to; x++)
			rows[row] += look->light[look_index(look, x, path->y[x] + row - 3.5F)];
		darkest = fleast(darkest, rows[row] /= path->to - path->from);
	}
	for (int row = 0; row < ROWS; row++)
		shade += fabsf(rows[0] - rows[row]);
	return fabsf(rows[0] - rows[ROWS - 1]) < 3 && shade < 2.1F * (rows[0] - darkest);
}

/* What is bowed is more often the shadow in an arch than a ledge. */
static bool is_arch(const struct survey *survey, const struct crest *crest)
{
	const struct path *path = &crest->path;
	int middle = (path->from + path->to) / 2;
	float rise = (path->y[path->from] + path->y[path->to - 1]) / 2 - path->y[middle];
	int on = look_index(&survey->look, middle, path->y[middle] + 3),
	    over = look_index(&survey->look, middle, path->y[middle] - 5);
	return rise > 2 + 0.06F * (path->to - path->from) && survey->map->shows[on] == GUESS_WALL &&
	       survey->map->shows[over] == GUESS_WALL;
}

static int by_worth(const void *first, const void *second)
{
	const struct crest *a = first, *b = second;
	return a->strength != b->strength ? (a->strength < b->strength ? 1 : -1)
					  : a->order - b->order;
}

/* Takes over another that goes on from one of its ends, and leaves that empty. */
static bool absorb(struct crest *crest, struct crest *other, int way)
{
	enum { GAP = 12 };
	struct path *path = &crest->path, *next = &other->path;
	int end = way > 0 ? path->to - 1 : path->from, last = way > 0 ? next->to - 1 : next->from;
	int first = iclamp(end + way * 4, next->from, next->to - 1);
	if (next->from == next->to || (last - end) * way < 4 || abs(first - end) > GAP)
		return false;
	float slope = (path->y[end] - path->y[end - way * (SHORTEST - 1)]) / (SHORTEST - 1);
	if (fabsf(path->y[end] + slope * abs(first - end) - next->y[first]) > 1.8F)
		return false;
	for (int x = end + way; x != last + way; x += way) {
		float along = (float)(x - end) / (first - end);
		path->y[x] = along < 1 ? lerp(path->y[end], next->y[first], along) : next->y[x];
		crest->contrast[x] = other->contrast[along < 1 ? first : x];
	}
	path->from = imin(path->from, last), path->to = imax(path->to, last + 1);
	next->to = next->from;
	return true;
}

/* A post or a shadow parts a cornice, but not the snow on it. */
static void join_crests(struct crest *crests, guint count)
{
	for (guint i = 0; i < count; i++)
		for (guint k = i + 1; crests[i].path.from < crests[i].path.to && k < count; k++)
			if (absorb(&crests[i], &crests[k], -1) || absorb(&crests[i], &crests[k], 1))
				k = i;
}

static GArray *find_crests(const struct survey *survey)
{
	const struct look *look = &survey->look;
	g_autofree float *marks = plane_create(look);
	g_autofree uint8_t *peaks = SCRATCH(uint8_t, look->count);
	plane_blur(look, marks, survey->guess.capped, 1, 0);
	for (int at = look->width; at < look->count - look->width; at++)
		peaks[at] = marks[at] > FAINTEST && marks[at] >= marks[at - look->width] &&
			    marks[at] > marks[at + look->width];
	GArray *crests = g_array_new(false, false, sizeof(struct crest));
	for (int x = 0; x < look->width; x++)
		for (int y = 0; y < look->height; y++) {
			if (!peaks[y * look->width + x])
				continue;
			struct crest crest = { .order = crests->len };
			trace(look, marks, peaks, x, y, &crest);
			int length = crest.path.to - crest.path.from;
			crest.strength *= 0.6F + 0.5F * ramp(7, 40, length);
			if (length < SHORTEST ||
			    crest.strength < (photo_is_low(survey->map, y) ? 0.33F : 0.38F))
				continue;
			smooth(&crest.path);
			straighten(&crest.path);
			set_down(survey, &crest);
			smooth(&crest.path);
			straighten(&crest.path);
			if (is_joint(look, &crest.path) || is_arch(survey, &crest))
				continue;
			prolong(survey, &crest, -1);
			prolong(survey, &crest, 1);
			g_array_append_val(crests, crest);
		}
	g_array_sort(crests, by_worth);
	join_crests((struct crest *)(void *)crests->data, crests->len);
	return crests;
}

/* What is too short or too crooked for a ledge still gets a dusting. */
static void keep_marks(struct survey *survey)
{
	const struct look *look = &survey->look;
	const struct photo_guess *guess = &survey->guess;
	struct photo_map *map = survey->map;
	/* A broad, faint mark is only rough brickwork. */
	g_autofree float *around = plane_create(look);
	plane_blur(look, around, guess->capped, 3, 8);
	for (int y = 0, at = 0; y < look->height; y++)
		for (int x = 0; x < look->width; x++, at++)
			if (guess->capped[at] > 0.08F && may_hold(survey, x, y))
				map->crest[at] =
					(uint8_t)(255 * guess->capped[at] *
						  ramp(0, 0.14F, guess->capped[at] - around[at]) *
						  ramp(0.3F, 0.1F, guess->lettered[at]));
}

void survey_ledges(struct survey *survey)
{
	const struct look *look = &survey->look;
	g_autofree uint8_t *taken = SCRATCH(uint8_t, look->count);
	g_autoptr(GArray) crests = find_crests(survey);
	keep_marks(survey);
	for (guint i = 0; i < crests->len; i++) {
		const struct crest *crest = &g_array_index(crests, struct crest, i);
		const struct path *path = &crest->path;
		for (int from = path->from, to; from < path->to; from = to + 1) {
			for (to = from;
			     to < path->to &&
			     (crest->contrast[to] > 0.04F ||
			      (photo_is_low(survey->map, path->y[to]) &&
			       crest->contrast[to] > -0.08F)) &&
			     may_hold(survey, to, path->y[to]) &&
			     survey->guess.lettered[look_index(look, to, path->y[to] - 1.5F)] <
				     0.35F &&
			     !taken[look_index(look, to, path->y[to])];)
				to++;
			if (to - from < SHORTEST)
				continue;
			map_add_ledge(survey->map, path, from, to, 1.2F,
				      0.3F + 0.6F * ramp(0.25F, 0.6F, crest->strength));
			for (int x = from; x < to; x++)
				for (int dy = -SPACING; dy <= SPACING; dy++)
					taken[look_index(look, x, path->y[x] + dy)] = 1;
		}
	}
}
