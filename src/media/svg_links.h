/* The pictures and files that a drawing brings in. `path` is the drawing's. */
#pragma once

#include <libxml/tree.h>

#include "base/problem.h"

/* librsvg leaves out a picture that it cannot or may not read, and draws half of one that is cut
 * short, all in silence. This reports any such that `node` shows, in words that complete a
 * sentence that begins with the drawing's name. Each is looked at once in the life of the tree. */
bool svg_links_check(xmlNode *node, const char *path, struct problem *problem);
/* If the file is a drawing, calls file_note() for all that it names, shown or not. */
void svg_links_note(const char *path);
