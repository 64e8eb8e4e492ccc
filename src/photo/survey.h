/* The steps that fill in a map, in the order in which they run. Each may read what came before. */
#pragma once

#include "photo/guess.h"
#include "photo/lines.h"
#include "photo/regions.h"

struct survey {
	struct photo_map *map;
	struct look look;
	struct lines lines;
	struct photo_guess guess;
	float *strokes; /* a plane: the share of the pixels nearby that are on hard, upright edges
			 */
	float country;  /* 0 in a town, 1 with no building in sight */
};

/* Whether it is dark, a drawing, or in the country. */
void survey_light(struct survey *survey);
void survey_surfaces(struct survey *survey);
void survey_foliage(struct survey *survey); /* a part of that */
void survey_ground(struct survey *survey);  /* likewise */
void survey_margins(struct survey *survey); /* a part of that in turn */
/* A part of the surfaces too. From the `odds` of a car, it mends those that snow lies on one. */
void survey_cars(struct survey *survey, float *odds, float *tops);
void survey_lettering(struct survey *survey);
/* Returns the distance between the eyes of the largest, or 0. */
float survey_faces(struct survey *survey);
void survey_windows(struct survey *survey);
void survey_pale_walls(struct survey *survey);
void survey_slots(struct survey *survey);
/* Whether it is out of doors. `face` is as survey_faces() returns it. */
void survey_setting(struct survey *survey, float face);
void survey_subject(struct survey *survey);
void survey_sky(struct survey *survey);
void survey_water(struct survey *survey);
void survey_gaps(struct survey *survey);
void survey_lamps(struct survey *survey);
void survey_ledges(struct survey *survey);
void survey_clutter(struct survey *survey);

/* For a view: frost on leaves, and a dusting on what is level. One that is `trusted` to be out of
 * doors also keeps its roofs, its shops and its surest windows. */
void map_keep_to_dusting(struct photo_map *map, const struct look *look, bool trusted);
void map_keep_nothing(struct photo_map *map, const struct look *look);

/* These follow from the map's surfaces, and are due again when those change. */
void map_list_windows(struct photo_map *map, const struct look *look);
void map_trace_skyline(struct photo_map *map);

/* A painted map has a colour for each surface, and one for ledges. */
enum { MAP_LEDGE = PHOTO_SURFACES, MAP_COLOURS };
extern const uint32_t map_colours[MAP_COLOURS];
/* The number of each pixel's colour. */
void map_flatten(const struct photo_map *map, uint8_t *colours);

/* `confidence` is 0 to 1. */
static inline void map_mark(struct photo_map *map, int at, enum photo_surface surface,
			    float confidence)
{
	map->surface[at] = surface;
	map->confidence[at] = (uint8_t)(255 * fclamp(confidence, 0, 1));
}
