/* From picture files to the map of src/photo. */
#pragma once

#include "loader_client/load.h"
#include "media/picture.h"
#include "photo/photo.h"

/* The map that was made last, since the views of a load mostly share their photo. Starts zeroed. */
struct sight {
	struct photo_map *map;
	const char *photo, *fixes; /* paths; the scenes' */
	bool hedged;
};

void sight_finish(struct sight *sight);

/* With the user's corrections, unless `fixes` has no path; `hedged` is as for remembered_map(). It
 * is the sight's until the next call. NULL on failure. */
const struct photo_map *see_photo(struct sight *sight, struct pictures *pictures,
				  const struct scene_file *photo, const struct scene_file *fixes,
				  bool hedged, struct problem *problem);

/* The map of a photo in its colours, for g_free(). NULL on failure. */
struct load_map *see_and_paint(const char *path, struct problem *problem);
