/* The pictures and files that a drawing brings in. `path` is the drawing's. */
#pragma once

#include <glib.h>
#include <libxml/tree.h>

#include "base/problem.h"

/* librsvg leaves out a picture that it cannot or may not read, and draws half of one that is cut
 * short, all in silence. This lists the elements with such a link that `node` holds or uses. Each
 * sound one is looked at once in the life of the tree. */
GPtrArray *svg_links_broken(xmlNode *node, const char *path);
/* Says what is wrong with one of them, to complete a sentence that begins with the drawing's name.
 */
bool svg_links_explain(const xmlNode *node, const char *path, struct problem *problem);
/* Whether the text of a drawing surely names no other file. */
bool svg_links_are_inward(const char *bytes, size_t size);
/* If the file is a drawing, calls file_note() for all that it names, shown or not. */
void svg_links_note(const char *path);
