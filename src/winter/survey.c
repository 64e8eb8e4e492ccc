/* The photo and its map, as washes. */
#include <string.h>

#include "winter/easel.h"

static void read_luma(struct easel *easel)
{
	const uint32_t *restrict pixels = easel->winter->bare.pixels;
	uint8_t *restrict luma = easel->luma;
	for (size_t i = 0, count = (size_t)easel->width * easel->height; i < count; i++)
		luma[i] = (uint8_t)(int)(rgb_luma(rgb_of(pixels[i])) * 255 + 0.5F);
}

static void shrink_photo(struct easel *easel)
{
	struct wash *washes = easel->washes;
	int step = easel->step;
	const uint32_t *pixels = easel->winter->bare.pixels;
	for (int y = 0, at = 0; y < washes[LUMA].height; y++)
		for (int x = 0; x < washes[LUMA].width; x++, at++) {
			int right = imin((x + 1) * step, easel->width), count = 0;
			uint64_t sum = 0;
			for (int row = y * step; row < imin((y + 1) * step, easel->height); row++)
				for (int column = x * step; column < right; column++, count++) {
					uint64_t pixel =
						pixels[(size_t)row * easel->width + column];
					sum += (pixel & 0xff0000) << 24 | (pixel & 0xff00) << 12 |
					       (pixel & 0xff);
				}
			float share = 1.0F / (255.0F * count);
			washes[RED].values[at] = (float)(int)(sum >> 40) * share;
			washes[GREEN].values[at] = (float)(int)(sum >> 20 & 0xfffff) * share;
			washes[BLUE].values[at] = (float)(int)(sum & 0xfffff) * share;
			washes[LUMA].values[at] = rgb_luma(easel_colour(easel, RED, at));
		}
}

static void add_surface(struct easel *easel, int at, int from, float share)
{
	const struct photo_map *map = easel->map;
	struct wash *washes = easel->washes;
	if (share == 0)
		return;
	float confidence = map->confidence[from] * (1.0F / 255);
	washes[CLEAR].values[at] += share * map->clear[from] * (1.0F / 255);
	washes[NO_WALL].values[at] +=
		share * (map->shows[from] >= GUESS_WINDOW ||
			 (map->surface[from] == PHOTO_ROOF && confidence > 0.85F));
	washes[STRAY].values[at] +=
		share * !map->portrait *
		(map->shows[from] == GUESS_PERSON ||
		 (map->shows[from] == GUESS_THING && from > map->horizon * map->width));
	washes[SHOP].values[at] += share * (map->shows[from] == GUESS_SHOP);
	washes[GLASS].values[at] += share * (map->shows[from] == GUESS_WINDOW);
	washes[CAR].values[at] += share * (map->shows[from] == GUESS_CAR);
	washes[CLUTTER].values[at] += share * map->clutter[from] * (1.0F / 255);
	washes[CREST].values[at] += share * map->crest[from] * (1.0F / 255);
	washes[SLUSH].values[at] += share * ramp(0.12F, 0.6F, map->level[from] * (1.0F / 255));
	float sure = share * ramp(0.05F, 0.55F, confidence);
	if (map->surface[from] == PHOTO_SKY) {
		washes[SKY].values[at] += share;
		washes[SKY_OPEN].values[at] += confidence > 0.96F ? share : 0;
		washes[SKY_CORE].values[at] += confidence >= 0.5F ? share : 0;
	} else if (map->surface[from] == PHOTO_FOLIAGE) {
		washes[FOLIAGE].values[at] += sure;
	} else if (map->surface[from] == PHOTO_GROUND) {
		washes[GROUND].values[at] += sure;
		washes[DOUBT].values[at] +=
			easel->map->outdoors ? share * ramp(0.88F, 0.62F, confidence) : 0;
	} else if (map->surface[from] == PHOTO_ROOF) {
		washes[ROOF].values[at] += sure;
	}
	if (map->surface[from] == PHOTO_BARE && map->shows[from] == GUESS_PLANT &&
	    !map->clear[from])
		washes[FOLIAGE].values[at] += 0.6F * share * (1 - map->dark);
	bool wall = map->shows[from] == GUESS_WALL || map->shows[from] == GUESS_ROOF ||
		    map->shows[from] == GUESS_WINDOW;
	washes[BUILT].values[at] += share * (wall && (map->surface[from] == PHOTO_BARE ||
						      map->surface[from] == PHOTO_WINDOW));
	if (map->surface[from] > PHOTO_FOLIAGE)
		washes[SOLID].values[at] += share;
	else if (map->surface[from] == PHOTO_BARE && map->shows[from] != GUESS_PLANT)
		washes[SOLID].values[at] += share * (wall ? ramp(0.7F, 0.9F, confidence)
							  : ramp(0.945F, 0.99F, confidence));
}

static void stretch_map(struct easel *easel)
{
	const struct photo_map *map = easel->map;
	struct wash any = easel->washes[LUMA];
	for (int y = 0, at = 0; y < any.height; y++) {
		float v = ((y + 0.5F) * easel->step - easel->origin.y) / easel->scale.y - 0.5F;
		v = fclamp(v, 0, map->height - 1);
		int upper = (int)v * map->width,
		    lower = imin((int)v + 1, map->height - 1) * map->width;
		float down = v - (int)v;
		for (int x = 0; x < any.width; x++, at++) {
			float u = ((x + 0.5F) * easel->step - easel->origin.x) / easel->scale.x;
			u = fclamp(u - 0.5F, 0, map->width - 1);
			int left = (int)u, right = imin(left + 1, map->width - 1);
			float across = u - left;
			add_surface(easel, at, upper + left, (1 - across) * (1 - down));
			add_surface(easel, at, upper + right, across * (1 - down));
			add_surface(easel, at, lower + left, (1 - across) * down);
			add_surface(easel, at, lower + right, across * down);
		}
	}
}

/* Fills the rows `from` up to `to` with a much blurred copy of another. So many rows after them
 * fade in. */
static void repeat_row(struct easel *easel, int row, int from, int to, int reach, int fading)
{
	int width = easel->width;
	uint32_t *pixels = easel->winter->bare.pixels, *first = pixels + (size_t)from * width;
	struct rgb sum = { 0 };
	for (int x = -2 * reach; x < width; x++) {
		struct rgb next =
			rgb_of(pixels[(size_t)row * width + iclamp(x + reach, 0, width - 1)]);
		struct rgb past = rgb_scale(
			rgb_of(pixels[(size_t)row * width + imax(x - reach - 1, 0)]), x > 0);
		sum = (struct rgb){ sum.r + next.r - past.r, sum.g + next.g - past.g,
				    sum.b + next.b - past.b };
		if (x >= 0)
			first[x] = rgb_pixel(rgb_scale(sum, 1.0F / (2 * reach + 1)), 0.5F) |
				   0xff000000;
	}
	for (int y = 1; y < to - from; y++)
		memcpy(first + (size_t)y * width, first, width * sizeof(*pixels));
	for (int y = to; y < imin(to + fading, easel->height); y++)
		for (int x = 0; x < width; x++) {
			uint32_t *pixel = pixels + (size_t)y * width + x;
			*pixel = rgb_pixel(rgb_mix(rgb_of(first[x]), rgb_of(*pixel),
						   ramp(0, fading, y - to)),
					   0.5F) |
				 0xff000000;
		}
}

/* Scenery will cover what is round the frame, but what is there now must not stain the photo. */
static void extend_photo(struct easel *easel)
{
	struct box frame = easel->frame;
	int left = (int)frame.x + 1, right = easel->width - 1 - left;
	for (int y = 0; frame.x > 0 && left <= right && y < easel->height; y++) {
		uint32_t *row = easel->winter->bare.pixels + (size_t)y * easel->width;
		for (int x = 0; x < left; x++) {
			row[x] = row[left];
			row[right + 1 + x] = row[right];
		}
	}
	int first = (int)frame.y + 2, last = (int)(frame.y + frame.height) - 2;
	if (first > 3 && first < easel->height)
		repeat_row(easel, first, 0, first, easel->width / 5,
			   easel->behind_glass ? 0 : (int)(12 * easel->unit));
	if (last < easel->height - 4 && last >= 0)
		repeat_row(easel, last, last + 1, easel->height, easel->width, 0);
}

/* Nothing that the map shows goes on beyond the frame but sky, and level ground below it. */
static void clear_margins(struct easel *easel)
{
	struct wash *washes = easel->washes, any = washes[LUMA];
	int first = iclamp((int)easel->frame.y / easel->step + 1, 0, any.height - 1), sky = 0;
	for (int x = 0; x < any.width; x++)
		sky += wash_at(washes[SKY], x, first) > 0.5F;
	easel->open_above = sky > 0.99F * any.width;
	for (int y = 0, at = 0; y < any.height; y++)
		for (int x = 0; x < any.width; x++, at++) {
			struct point in = easel_inside(easel, (x + 0.5F) * easel->step,
						       (y + 0.5F) * easel->step);
			if (in.x >= 0 && in.y >= 0)
				continue;
			for (int name = ROOF; name < WASHES; name++)
				if (is_mapped(name))
					washes[name].values[at] = 0;
			washes[FOLIAGE].values[at] = 0;
			if (in.y < 0 && y > first)
				washes[GROUND].values[at] = 1;
		}
}

void survey_photo(struct easel *easel)
{
	for (int name = RED; name < WASHES; name++)
		if (name <= SKY_OPEN || is_mapped(name))
			easel->washes[name] = wash_new(easel->pool);
	if (easel->setting != SETTING_NONE)
		extend_photo(easel);
	read_luma(easel);
	shrink_photo(easel);
	stretch_map(easel);
	if (easel->setting != SETTING_NONE)
		clear_margins(easel);
}

struct wash survey_plumb_lines(struct easel *easel)
{
	struct wash luma = easel->washes[LUMA], plumb = wash_new(easel->pool);
	for (int row = 0; row < wash_count(luma); row += luma.width)
		for (int i = row + 1; i < row + luma.width - 1; i++)
			plumb.values[i] =
				fclamp(luma.values[i + 1] - luma.values[i - 1], -0.15F, 0.15F);
	wash_blur(easel->pool, plumb, 0, 4);
	for (int i = 0; i < wash_count(luma); i++)
		plumb.values[i] = ramp(0.04F, 0.1F, fabsf(plumb.values[i]));
	return plumb;
}

float survey_wildness(const struct easel *easel)
{
	const struct photo_map *map = easel->map;
	float built = 0;
	for (int i = 0; i < map->window_count; i++)
		built += map->windows[i].confidence;
	for (int i = 0; i < map->ledge_count; i++)
		built += (map->ledges[i].x1 - map->ledges[i].x0) * map->ledges[i].confidence / 400;
	for (int i = 0; i < map->width * map->height; i++)
		built += map->clear[i] / (255 * 400.0F) +
			 (map->shows[i] == GUESS_CAR || map->shows[i] == GUESS_ROOF) / 10000.0F;
	return ramp(4, 2, built + map->uprights);
}
