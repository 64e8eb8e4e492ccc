/* Offers in a CSV file, as a spreadsheet saves them. */
#pragma once

#include "scene/scene.h"

/* A scene whose only object has them, for scene_destroy(). Problems name the file's own lines. */
struct scene *offers_file_read(const struct scene_file *file, const char *language,
			       struct problem *problem);
