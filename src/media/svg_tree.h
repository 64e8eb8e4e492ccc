/* What librsvg does not tell of a drawing: its elements' names, and the files that it links to.
 * Problems complete a sentence that begins with the file's name. */
#pragma once

#include <libxml/tree.h>

#include "base/problem.h"

/* With `huge`, without the parser's own limits. */
xmlDoc *svg_tree_parse(const char *bytes, size_t size, bool huge, struct problem *problem);
/* By id, or else by Inkscape label. */
xmlNode *svg_tree_find(xmlDoc *tree, const char *name, struct problem *problem);
/* NULL if it has none. */
const char *svg_tree_id(const xmlNode *node);
/* Whether it or a group round it is hidden, or could be by a style sheet. */
bool svg_tree_may_be_hidden(const xmlNode *node);
/* The text of a drawing in which `node` is shown and has the id `id`. Free it with xmlFree(). */
xmlChar *svg_tree_reveal(xmlNode *node, const char *id, int *size);
/* librsvg leaves out, in silence, a linked file that it cannot or may not read. This reports one
 * within `node`. `path` is the drawing's. */
bool svg_tree_check_links(xmlNode *node, const char *path, struct problem *problem);
