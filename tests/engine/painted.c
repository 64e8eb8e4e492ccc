#include "painted.h"

#include "base/random.h"

uint32_t photo_at(int x, int y)
{
	int twig = y > 100 ? abs(x - 300) : SIDE;
	float sky = fminf(fclamp((ROOF + 0.3F * x - 80 - y) / 3, 0, 1), fclamp(twig / 3.0F, 0, 1));
	float grey = y < GROUND ? lerp(50, 245, sky) : abs(y - KERB) < 2 ? 40 : 130;
	return 0xff000000 | 0x010101 * (uint32_t)(grey + 4 * noise_at(1, y * SIDE + x));
}

struct photo_map *map_create(bool outdoors)
{
	struct photo_map *map = g_new0(struct photo_map, 1);
	*map = (struct photo_map){ .width = MAP,
				   .height = MAP,
				   .horizon = 0.6F * MAP,
				   .outdoors = outdoors,
				   .portrait = !outdoors,
				   .surface = g_malloc0(MAP * MAP),
				   .confidence = g_malloc(MAP * MAP),
				   .clear = g_malloc0(MAP * MAP),
				   .level = g_malloc0(MAP * MAP),
				   .crest = g_malloc0(MAP * MAP),
				   .clutter = g_malloc0(MAP * MAP),
				   .shows = g_malloc0(MAP * MAP),
				   .skyline = g_new0(int, MAP),
				   .ledges = g_new(struct photo_ledge, 2) };
	memset(map->confidence, 240, MAP * MAP);
	for (int y = 0; outdoors && y < MAP; y++)
		for (int x = 0; x < MAP; x++) {
			/* Its sky stops short of the roof, and knows nothing of the twig. */
			map->surface[y * MAP + x] = 2 * y < ROOF + 0.6F * x - 86 ? PHOTO_SKY
						    : 2 * y >= GROUND            ? PHOTO_GROUND
										 : PHOTO_BARE;
			map->clear[y * MAP + x] = x > 200 && y > 150 && y < 190 ? 255 : 0;
		}
	map->ledges[0] = (struct photo_ledge){ 10, 160, 260, 160, 0, 1 };
	map->ledges[1] = (struct photo_ledge){ 10, 180, 260, 180, 1, 1 };
	map->ledge_count = outdoors ? 2 : 0;
	return map;
}

struct winter winter_in(enum winter_light light, struct photo_map *map,
			uint32_t (*colour_at)(int x, int y))
{
	struct image image = { { 0, 0, SIDE, SIDE }, g_new(uint32_t, SIDE *SIDE) };
	for (int i = 0; i < SIDE * SIDE; i++)
		image.pixels[i] = 0xff000000 | colour_at(i % SIDE, i / SIDE);
	struct winter winter;
	winter_init(
		&winter,
		(struct winter_photo){
			.image = image, .map = map, .place = { 0, 0, SIDE, SIDE }, .unit = 0.5F },
		light);
	photo_map_destroy(map);
	return winter;
}

struct winter winter_over(struct photo_map *map, uint32_t (*colour_at)(int x, int y))
{
	return winter_in(WINTER_DUSK, map, colour_at);
}

struct winter winter_of(bool outdoors, float dark)
{
	struct photo_map *map = map_create(outdoors);
	map->dark = dark;
	return winter_in(WINTER_NIGHT, map, photo_at);
}

int snow_in(const struct winter *winter, struct rect area)
{
	int count = 0;
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++)
			count += image_brightness(winter->snowy, x, y) >
				 image_brightness(winter->bare, x, y) + 15;
	return count;
}

struct photo_map *blank_map(bool outdoors)
{
	struct photo_map *map = map_create(outdoors);
	memset(map->surface, PHOTO_BARE, MAP * MAP);
	memset(map->clear, 0, MAP * MAP);
	map->ledge_count = 0;
	map->portrait = false;
	return map;
}

int channel(const struct winter *winter, int x, int y, int shift)
{
	return (int)(*image_at(winter->snowy, x, y) >> shift & 255);
}

int difference(const struct winter *winter, int x, int y, int other_x, int other_y)
{
	int most = 0;
	for (int shift = 0; shift <= 16; shift += 8)
		most = imax(most, abs(channel(winter, x, y, shift) -
				      channel(winter, other_x, other_y, shift)));
	return most;
}

struct photo_map *map_with_sky(int right, int bottom)
{
	struct photo_map *map = map_create(true);
	for (int i = 0; i < MAP * GROUND / 2; i++)
		map->surface[i] =
			2 * (i % MAP) < right && 2 * (i / MAP) < bottom ? PHOTO_SKY : PHOTO_BARE;
	map->ledge_count = 0;
	return map;
}

struct photo_map *map_of_town(void)
{
	struct photo_map *map = map_with_sky(0, 0);
	map->uprights = 4;
	return map;
}

struct photo_map *map_of_country(int sky)
{
	struct photo_map *map = map_with_sky(SIDE, sky);
	memset(map->clear, 0, MAP * MAP);
	return map;
}

uint32_t with_shops(int x, int y)
{
	return y >= GROUND ? photo_at(x, y) : x % 30 < 6 ? 0x909090 : 0x303030;
}

uint32_t in_the_dark(UNUSED int x, UNUSED int y)
{
	return 0x202020;
}
