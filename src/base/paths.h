/* Where the program's own files are, whether it is installed or run from its build folder. */
#pragma once

#include <limits.h>
#include <stdbool.h>

#include "base/problem.h"

/* Whether it has one of the endings, in any case. They are written like ".jpg.png". */
bool path_ends(const char *path, const char *endings);
bool path_is_picture(const char *path);
/* The path of a helper program such as "snowpane-load". It need not exist. */
void path_of_helper(char path[PATH_MAX], const char *name);

/* The file for a SCENE argument: a file, a shipped scene's name, or a folder that holds
 * scene.cfg. A relative path counts from the folder of the file that it is `named` in, or from
 * the working folder if that has no file. */
bool path_of_scene(char path[PATH_MAX], const char *scene, struct origin named,
		   struct problem *problem);
