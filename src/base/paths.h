/* What a path names, and where the program's own files are, installed or in its build folder. */
#pragma once

#include <limits.h>
#include <stdbool.h>

#include "base/problem.h"

/* Whether it has one of the endings, in any case. They are written like ".jpg.png". */
bool path_ends(const char *path, const char *endings);
#define LIST_ENDINGS ".csv.tsv.txt" /* of offers */
bool path_is_video(const char *path);
/* A video counts as one. */
bool path_is_picture(const char *path);

/* The helper that decodes what moves, and the optional package that has it. */
#define VIDEO_HELPER "snowpane-video"
/* The path of a helper program such as "snowpane-load". It need not exist. */
void path_of_helper(char path[PATH_MAX], const char *name);
/* The folders of the shipped scenes and of the editor's page, with a final slash. */
void path_of_shipped(char path[PATH_MAX]);
void path_of_page(char path[PATH_MAX]);

/* A scene reads only its own folder and the shipped art if a file of this name lies beside that
 * folder. So does any scene further down in it. */
#define CONFINED_MARK ".confined"
/* Whether, with all links followed, it is one of `places` or lies in one. They end with NULL. What
 * does not exist is judged by the folder that it would be in. */
bool path_is_within(const char *path, const char *const *places);

/* The file for a SCENE argument: a file, a shipped scene's name, or a folder that holds
 * scene.cfg. A relative path counts from the folder of the file that it is `named` in, or from
 * the working folder if that has no file. */
bool path_of_scene(char path[PATH_MAX], const char *scene, struct origin named,
		   struct problem *problem);
