#include "media/svg_links.h"

#include <stdlib.h>

#include "conf/file.h"
#include "conf/words.h"
#include "media/decode.h"
#include "media/svg_tree.h"

enum { MAX_DEPTH = 8 }; /* of drawings within drawings */

/* The file that a link means, for g_free(); NULL if it means none. */
static char *link_target(const char *link, const char *path)
{
	g_autofree char *name = g_strndup(link, strcspn(link, "#"));
	g_autofree char *plain = g_uri_peek_scheme(name) ? g_filename_from_uri(name, NULL, NULL)
							 : g_uri_unescape_string(name, NULL);
	char target[PATH_MAX];
	return plain && *plain && file_beside(target, path, plain) ? g_strdup(target) : NULL;
}

/* Adds what each url() and @import of a style names to `links`. */
static void find_style_links(const char *style, GPtrArray *links)
{
	static GRegex *pattern;
	if (!style || (!strstr(style, "url(") && !strstr(style, "@import")))
		return;
	if (g_once_init_enter(&pattern))
		g_once_init_leave(&pattern,
				  g_regex_new("(?|(?:url\\(|@import)\\s*(?|\"([^\"]*)|'([^']*))|"
					      "url\\(\\s*([^\\s)]*))",
					      G_REGEX_RAW, 0, NULL));
	g_autoptr(GMatchInfo) match = NULL;
	for (g_regex_match(pattern, style, 0, &match); g_match_info_matches(match);
	     g_match_info_next(match, NULL))
		g_ptr_array_add(links, g_match_info_fetch(match, 1));
}

/* Adds what one element names, in any way. */
static void find_links(const xmlNode *node, GPtrArray *links)
{
	const char *href = svg_tree_attribute(node, "href");
	if (href && !g_str_has_prefix(href, "data:") && !svg_tree_is(node, "a"))
		g_ptr_array_add(links, g_strdup(href));
	for (const xmlAttr *at = node->properties; at; at = at->next)
		find_style_links(at->children ? (const char *)at->children->content : NULL, links);
	for (const xmlNode *text = node->children; text && svg_tree_is(node, "style");
	     text = text->next)
		find_style_links((const char *)text->content, links);
}

static bool ends_with(const char *start, const char *end, const char *word)
{
	while (end > start && g_ascii_isspace(end[-1]))
		end--;
	size_t length = strlen(word);
	return (size_t)(end - start) >= length &&
	       g_ascii_strncasecmp(end - length, word, length) == 0;
}

bool svg_links_are_inward(const char *bytes, size_t size)
{
	for (const char *at = bytes; (at = strpbrk(at, "=(@")); at++) {
		if (*at == '@' ? g_ascii_strncasecmp(at, "@import", strlen("@import")) != 0
			       : !ends_with(bytes, at, *at == '=' ? "href" : "url"))
			continue;
		const char *link = at + 1 + strspn(at + 1, " \"'");
		if (*link != '#' && strncmp(link, "data:", strlen("data:")) != 0)
			return false;
	}
	return strlen(bytes) == size;
}

static void find_links_of_file(const char *path, GPtrArray *links)
{
	struct problem ignored;
	size_t size = 0;
	bool style = g_str_has_suffix(path, ".css");
	g_autofree char *bytes = style || format_of_file(path, &ignored) == FORMAT_SVG
					 ? file_read(path, MAX_PICTURE_BYTES, &size, &ignored)
					 : NULL;
	find_style_links(style ? bytes : NULL, links);
	xmlDoc *tree = bytes && !style && !svg_links_are_inward(bytes, size)
			       ? svg_tree_parse(bytes, size, &ignored)
			       : NULL;
	for (const xmlNode *at = tree ? tree->children : NULL; at; at = at->next) {
		/* <?xml-stylesheet href="..."?> */
		const char *href = at->type == XML_PI_NODE && at->content
					   ? strstr((const char *)at->content, "href=")
					   : NULL;
		if (href && href[5])
			g_ptr_array_add(links, g_strndup(href + 6, strcspn(href + 6, "\"'")));
	}
	xmlNode *root = xmlDocGetRootElement(tree);
	for (xmlNode *node = root; node; node = svg_tree_next(node, root))
		find_links(node, links);
	xmlFreeDoc(tree);
}

static void note_file(const char *path, GHashTable *seen)
{
	file_note(path);
	char *real = realpath(path, NULL);
	if (!real || !g_hash_table_add(seen, real))
		return;
	g_autoptr(GPtrArray) links = g_ptr_array_new_with_free_func(g_free);
	find_links_of_file(path, links);
	for (guint i = 0; i < links->len; i++) {
		g_autofree char *target = link_target(links->pdata[i], path);
		if (target)
			note_file(target, seen);
	}
}

void svg_links_note(const char *path)
{
	g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
	note_file(path, seen);
}

struct check {
	const char *path;
	int depth;
	GHashTable *files; /* that are sound, or being looked at */
	GPtrArray *broken; /* gathers the elements at fault; NULL to stop at the first */
	struct problem *problem;
};

static bool check_within(xmlNode *node, struct check check);

static bool check_content(const char *bytes, size_t size, struct check check)
{
	if (size == 0)
		return problem_set(check.problem, "is empty; copy it again");
	if (format_of(bytes, size) != FORMAT_SVG) {
		struct raster raster = { 0 };
		bool whole = raster_decode(&raster, bytes, size, check.problem);
		raster_finish(&raster);
		return whole;
	}
	check.broken = NULL;
	if (++check.depth > MAX_DEPTH)
		return problem_set(check.problem, "lies more than %d drawings deep", MAX_DEPTH);
	xmlDoc *tree = svg_tree_parse(bytes, size, check.problem);
	bool whole = tree && check_within(xmlDocGetRootElement(tree), check);
	xmlFreeDoc(tree);
	return whole;
}

static bool check_embedded(const xmlNode *node, const char *link, struct check check)
{
	const char *comma = link + strcspn(link, ","), *data = comma + (*comma == ',');
	g_autofree char *bytes = g_uri_unescape_string(data, NULL);
	bytes = bytes ? bytes : g_strdup(data);
	gsize size = strlen(bytes);
	if (size > 1 && g_strstr_len(link, comma - link, ";base64"))
		g_base64_decode_inplace(bytes, &size);
	return check_content(bytes, size, check) ||
	       problem_set(check.problem, "has a picture embedded at its line %ld, which %s",
			   xmlGetLineNo(node), check.problem->text);
}

/* librsvg holds to the same rule, with symbolic links resolved. */
static bool is_outside(const char *target, const char *path)
{
	g_autofree char *folder = g_path_get_dirname(path);
	char real[PATH_MAX], home[PATH_MAX];
	if (!realpath(folder, home) || !realpath(target, real))
		return false;
	size_t length = strcmp(home, "/") == 0 ? 0 : strlen(home);
	return strncmp(real, home, length) != 0 || real[length] != '/';
}

static bool check_linked(const char *link, struct check check)
{
	g_autofree char *target = link_target(link, check.path);
	if (!target || is_outside(target, check.path))
		return problem_set(check.problem,
				   "links to \"%.*s\", outside its own folder; embed that file, or "
				   "put it beside the drawing",
				   excerpt_length(link), link);
	if (!g_hash_table_add(check.files, g_canonicalize_filename(target, "/")))
		return true;
	size_t size;
	g_autofree char *bytes = file_read(target, MAX_PICTURE_BYTES, &size, check.problem);
	check.path = target;
	if (bytes && check_content(bytes, size, check))
		return true;
	g_autofree char *name = g_canonicalize_filename(target, "/");
	g_hash_table_remove(check.files, name);
	return problem_set(check.problem, "links to \"%s\", which %s", target, check.problem->text);
}

static bool check_element(const xmlNode *node, struct check check)
{
	const char *link = svg_tree_attribute(node, "href");
	bool loads = svg_tree_is(node, "image") || svg_tree_is(node, "use") ||
		     svg_tree_is(node, "feImage");
	if (!loads || !link || !*link || *link == '#')
		return true;
	return g_str_has_prefix(link, "data:") ? check_embedded(node, link, check)
					       : check_linked(link, check);
}

/* Also follows the patterns, masks and clones that it takes from elsewhere in the drawing. */
static bool check_within(xmlNode *node, struct check check)
{
	g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
	xmlNode *root = xmlDocGetRootElement(node->doc);
	for (xmlNode *at = root; at; at = svg_tree_next(at, root))
		if (svg_tree_id(at))
			g_hash_table_insert(ids, (void *)svg_tree_id(at), at);

	g_autoptr(GPtrArray) links = g_ptr_array_new_with_free_func(g_free);
	for (guint next = 0; node;) {
		for (xmlNode *at = node; at;) {
			if (at->_private || (at != node && svg_tree_is_hidden(at))) {
				at = svg_tree_skip(at, node);
				continue;
			}
			if (!check_element(at, check)) {
				if (!check.broken)
					return false;
				g_ptr_array_add(check.broken, at);
			}
			at->_private = at;
			find_links(at, links);
			at = svg_tree_next(at, node);
		}
		for (node = NULL; !node && next < links->len; next++) {
			const char *link = links->pdata[next];
			node = link[0] == '#' ? g_hash_table_lookup(ids, link + 1) : NULL;
		}
	}
	return true;
}

static GHashTable *new_files(void)
{
	return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

GPtrArray *svg_links_broken(xmlNode *node, const char *path)
{
	struct problem ignored;
	g_autoptr(GHashTable) files = new_files();
	GPtrArray *broken = g_ptr_array_new();
	if (!node->_private)
		check_within(node, (struct check){ path, 0, files, broken, &ignored });
	/* Another part of the drawing may show them. */
	for (guint i = 0; i < broken->len; i++)
		for (xmlNode *at = broken->pdata[i]; at->type == XML_ELEMENT_NODE; at = at->parent)
			at->_private = NULL;
	return broken;
}

bool svg_links_explain(const xmlNode *node, const char *path, struct problem *problem)
{
	g_autoptr(GHashTable) files = new_files();
	return check_element(node, (struct check){ path, 0, files, NULL, problem });
}
