/* From picture files to the map of src/photo. */
#pragma once

#include "loader_client/load.h"
#include "media/picture.h"
#include "photo/photo.h"

/* With the user's corrections, unless `fixes` has no path. NULL on failure. */
struct photo_map *see_photo(struct pictures *pictures, const struct scene_file *photo,
			    const struct scene_file *fixes, struct problem *problem);

/* The map of a photo in its colours, for g_free(). NULL on failure. */
struct load_map *see_and_paint(const char *path, struct problem *problem);
