/* What one load reads, once for all its views: the scene, for each shape, and its pictures. */
#pragma once

#include "loader_client/load.h"
#include "media/picture.h"

struct sources {
	struct scene *scenes[SCREEN_SHAPES]; /* NULL for a shape that no view has */
	struct pictures *pictures;
	struct pictures *pictures_ahead; /* for the thread of loader/ahead.h */
	struct sight *sight;
};

/* The request's scene must be the path of a file. Decodes nothing yet, but has every file noted
 * (conf/file.h). sources_finish() is due even after a failure. */
bool sources_init(struct sources *sources, const struct load_request *request,
		  struct problem *problem);
void sources_finish(struct sources *sources);
const struct scene *sources_scene(const struct sources *sources, struct view view);
