/* The text of a file that a spreadsheet has saved. */
#pragma once

#include <glib.h>

#include "scene/scene.h"

/* In UTF-8, with plain line ends; or NULL. `language` is the scene's, and may be NULL. */
GString *spreadsheet_text_read(const struct scene_file *file, const char *language,
			       struct problem *problem);
