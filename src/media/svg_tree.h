/* What librsvg does not tell of a drawing: its elements, and their names.
 * Problems complete a sentence that begins with the file's name. */
#pragma once

#include <libxml/tree.h>

#include "base/problem.h"

/* An embedded photo can pass libxml2's limit of 10 MB for one value. Smaller files keep its limits,
 * which also stop entities that expand without end. */
enum { SVG_HUGE_BYTES = 8 << 20 };

xmlDoc *svg_tree_parse(const char *bytes, size_t size, struct problem *problem);

/* The next element within `top`, or NULL; and the next after all that `node` holds. */
xmlNode *svg_tree_next(xmlNode *node, const xmlNode *top);
xmlNode *svg_tree_skip(xmlNode *node, const xmlNode *top);
bool svg_tree_is(const xmlNode *node, const char *name);
/* In any namespace; NULL if there is none. */
const char *svg_tree_attribute(const xmlNode *node, const char *name);
bool svg_tree_is_hidden(const xmlNode *node);

bool svg_tree_has(xmlDoc *tree, const char *name);
/* By id, or else by Inkscape label. */
xmlNode *svg_tree_find(xmlDoc *tree, const char *name, struct problem *problem);
/* NULL if it has none. */
const char *svg_tree_id(const xmlNode *node);
/* Whether it or a group round it is hidden, or could be by a style sheet. */
bool svg_tree_may_be_hidden(const xmlNode *node);

struct svg_changes {
	xmlNode *shown;   /* NULL, or an element to reveal and give svg_tree_shown_id() */
	xmlNode **blocks; /* elements that become rectangles, as large as they may be */
	int block_count;
	const char *block_style;
};

/* NULL for NULL. */
const char *svg_tree_shown_id(const xmlNode *node);
/* The text of the drawing with those changes. Free it with xmlFree(). */
xmlChar *svg_tree_write(xmlDoc *tree, struct svg_changes changes, int *size);
