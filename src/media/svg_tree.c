#include "media/svg_tree.h"

#include <glib.h>
#include <libxml/parser.h>
#include <string.h>

#include "conf/words.h"

enum { NAMES_LISTED = 24 };

bool svg_tree_is(const xmlNode *node, const char *name)
{
	return strcmp((const char *)node->name, name) == 0;
}

const char *svg_tree_attribute(const xmlNode *node, const char *name)
{
	for (const xmlAttr *at = node->properties; at; at = at->next)
		if (strcmp((const char *)at->name, name) == 0 && at->children)
			return (const char *)at->children->content;
	return NULL;
}

xmlNode *svg_tree_skip(xmlNode *node, const xmlNode *top)
{
	for (; node != top; node = node->parent)
		if (xmlNextElementSibling(node))
			return xmlNextElementSibling(node);
	return NULL;
}

xmlNode *svg_tree_next(xmlNode *node, const xmlNode *top)
{
	xmlNode *child = xmlFirstElementChild(node);
	return child ? child : svg_tree_skip(node, top);
}

bool svg_tree_has(xmlDoc *tree, const char *name)
{
	xmlNode *root = xmlDocGetRootElement(tree), *node = root;
	while (node && !svg_tree_is(node, name))
		node = svg_tree_next(node, root);
	return node;
}

xmlDoc *svg_tree_parse(const char *bytes, size_t size, struct problem *problem)
{
	int options =
		XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING | XML_PARSE_BIG_LINES;
	xmlDoc *tree = xmlReadMemory(bytes, size, NULL, NULL,
				     options | (size > SVG_HUGE_BYTES ? XML_PARSE_HUGE : 0));
	if (tree && svg_tree_is(xmlDocGetRootElement(tree), "svg"))
		return tree;
	const xmlError *error = xmlGetLastError();
	if (tree || !error || !error->message)
		problem_set(problem, "is a web page or other XML, not a picture; save the picture "
				     "itself");
	else
		problem_set(problem, "is damaged or cut short at its line %d (%.*s); save it again",
			    error->line, (int)strcspn(error->message, "\n"), error->message);
	xmlResetLastError();
	xmlFreeDoc(tree);
	return NULL;
}

const char *svg_tree_id(const xmlNode *node)
{
	return svg_tree_attribute(node, "id");
}

/* Labels come first, and last the ids that an editor numbers by itself, such as "path1234". */
static int rank_of(const xmlNode *node)
{
	const char *id = svg_tree_id(node);
	if (svg_tree_attribute(node, "label"))
		return 0;
	return id && *id ? 1 + g_ascii_isdigit(id[strlen(id) - 1]) : -1;
}

static void refuse_name(xmlNode *root, const char *name, struct problem *problem)
{
	GPtrArray *found = g_ptr_array_new();
	for (int rank = 0; rank < 3; rank++)
		for (xmlNode *node = svg_tree_next(root, root); node;
		     node = svg_tree_is(node, "defs") ? svg_tree_skip(node, root)
						      : svg_tree_next(node, root))
			if (rank_of(node) == rank && !svg_tree_is(node, "defs") &&
			    !svg_tree_is(node, "namedview"))
				g_ptr_array_add(found, (void *)svg_tree_attribute(
							       node, rank ? "id" : "label"));
	bool more = found->len > NAMES_LISTED;
	g_ptr_array_add(found, NULL);
	const char **names = (const char **)found->pdata;
	const char *nearest = words_nearest(names, name);
	if (more)
		names[NAMES_LISTED] = NULL;
	char list[1024];
	words_join(list, sizeof(list), names, "\"");
	if (!names[0])
		problem_set(problem, "has no element \"%s\", nor any with an id or label; name one",
			    name);
	else
		problem_set(problem, "has no element \"%s\"; %s%s%suse %s%s", name,
			    nearest ? "did you mean \"" : "", nearest ? nearest : "",
			    nearest ? "\"? You can " : "", list, more ? ", among others" : "");
	g_ptr_array_free(found, TRUE);
}

xmlNode *svg_tree_find(xmlDoc *tree, const char *name, struct problem *problem)
{
	xmlNode *root = xmlDocGetRootElement(tree), *labelled = NULL;
	int labels = 0;
	for (xmlNode *node = root; node; node = svg_tree_next(node, root)) {
		if (g_strcmp0(svg_tree_id(node), name) == 0)
			return node;
		if (g_strcmp0(svg_tree_attribute(node, "label"), name) == 0) {
			labelled = node;
			labels++;
		}
	}
	if (labels == 1)
		return labelled;
	if (labels)
		problem_set(problem, "has %d elements labelled \"%s\"; group them, or rename some",
			    labels, name);
	else
		refuse_name(root, name, problem);
	return NULL;
}

static bool has_style(const xmlNode *node, const char *property, const char *value)
{
	const char *style = svg_tree_attribute(node, "style");
	const char *at = style ? strstr(style, property) : NULL;
	if (!at)
		return g_strcmp0(svg_tree_attribute(node, property), value) == 0;
	at += strlen(property);
	return g_str_has_prefix(at + strspn(at, ": "), value);
}

bool svg_tree_is_hidden(const xmlNode *node)
{
	return has_style(node, "display", "none") || has_style(node, "visibility", "hidden");
}

bool svg_tree_may_be_hidden(const xmlNode *node)
{
	for (; node->type == XML_ELEMENT_NODE; node = node->parent)
		if (svg_tree_is_hidden(node) || svg_tree_attribute(node, "class"))
			return true;
	return false;
}

/* The node of `copy` that lies where `node` does in its own tree. */
static xmlNode *counterpart(xmlNode *node, xmlDoc *copy)
{
	xmlNode *root = xmlDocGetRootElement(node->doc), *copied_root = xmlDocGetRootElement(copy);
	xmlNode *twin = copied_root;
	for (xmlNode *at = root; at != node; at = svg_tree_next(at, root))
		twin = svg_tree_next(twin, copied_root);
	return twin;
}

const char *svg_tree_shown_id(const xmlNode *node)
{
	return node && !svg_tree_id(node) ? "snowpane-element" : node ? svg_tree_id(node) : NULL;
}

static void set_attribute(xmlNode *node, const char *name, const char *value)
{
	xmlSetProp(node, (const xmlChar *)name, (const xmlChar *)value);
}

static void add_style(xmlNode *node, const char *first)
{
	const char *own = svg_tree_attribute(node, "style");
	g_autofree char *style = g_strconcat(first, ";", own, NULL);
	set_attribute(node, "style", style);
}

static void make_block(xmlNode *node, const char *style)
{
	static const char *const sides[] = { "width", "height" };
	for (size_t i = 0; i < LENGTH(sides); i++)
		if (!svg_tree_attribute(node, sides[i]))
			set_attribute(node, sides[i], "100%");
	xmlNodeSetName(node, (const xmlChar *)"rect");
	add_style(node, style);
}

xmlChar *svg_tree_write(xmlDoc *tree, struct svg_changes changes, int *size)
{
	xmlDoc *copy = xmlCopyDoc(tree, 1);
	if (!copy)
		g_error("not enough memory for a copy of a drawing");
	xmlNode *twin = changes.shown ? counterpart(changes.shown, copy) : NULL;
	if (twin)
		set_attribute(twin, "id", svg_tree_shown_id(changes.shown));
	for (; twin && twin->type == XML_ELEMENT_NODE; twin = twin->parent)
		add_style(twin, "display:inline!important;visibility:visible!important");
	for (int i = 0; i < changes.block_count; i++)
		make_block(counterpart(changes.blocks[i], copy), changes.block_style);
	xmlChar *text = NULL;
	xmlDocDumpMemory(copy, &text, size);
	xmlFreeDoc(copy);
	return text;
}
