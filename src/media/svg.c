#include "media/svg.h"

#include <errno.h>
#include <librsvg/rsvg.h>
#include <stdlib.h>

#include "conf/file.h"
#include "media/svg_links.h"
#include "media/svg_tree.h"

enum { CSS_DPI = 96 };

struct svg {
	const char *path;
	bool huge;
	xmlDoc *tree;
	RsvgHandle *handle;
	RsvgRectangle page;
};

static bool refuse(GError *error, struct problem *problem)
{
	problem_set(problem, "cannot be drawn (%s); save it again as plain SVG",
		    error ? error->message : "no cause given");
	g_clear_error(&error);
	return false;
}

/* Given the file's place, librsvg reads nothing but what lies in its folder or below. */
static RsvgHandle *parse(const struct svg *svg, const void *bytes, size_t size,
			 struct problem *problem)
{
	GInputStream *stream = g_memory_input_stream_new_from_data(bytes, size, NULL);
	GFile *file = g_vfs_get_file_for_path(g_vfs_get_local(), svg->path);
	GError *error = NULL;
	RsvgHandle *handle = rsvg_handle_new_from_stream_sync(
		stream, file, svg->huge ? RSVG_HANDLE_FLAG_UNLIMITED : RSVG_HANDLE_FLAGS_NONE, NULL,
		&error);
	g_object_unref(file);
	g_object_unref(stream);
	if (handle)
		rsvg_handle_set_dpi(handle, CSS_DPI);
	else
		refuse(error, problem);
	return handle;
}

static bool measure(struct svg *svg, struct problem *problem)
{
	RsvgRectangle *page = &svg->page, view;
	if (!rsvg_handle_get_intrinsic_size_in_pixels(svg->handle, &page->width, &page->height)) {
		gboolean has_view = FALSE;
		rsvg_handle_get_intrinsic_dimensions(svg->handle, NULL, NULL, NULL, NULL, &has_view,
						     &view);
		*page = (RsvgRectangle){ 0, 0, has_view ? view.width : 0,
					 has_view ? view.height : 0 };
	}
	return (MIN(page->width, page->height) >= 0.01 && MAX(page->width, page->height) <= 1e6) ||
	       problem_set(problem,
			   "has no sensible size; give it a viewBox, or a width and height");
}

struct svg *svg_open(const char *path, struct problem *problem)
{
	size_t size;
	char *bytes = file_read(path, MAX_PICTURE_BYTES, &size, problem);
	if (!bytes)
		return NULL;
	struct svg *svg = g_new0(struct svg, 1);
	svg->path = path;
	svg->huge = size > SVG_HUGE_BYTES;
	svg->tree = svg_tree_parse(bytes, size, problem);
	svg->handle = svg->tree ? parse(svg, bytes, size, problem) : NULL;
	free(bytes);
	if (svg->handle && measure(svg, problem))
		return svg;
	svg_destroy(svg);
	return NULL;
}

void svg_destroy(struct svg *svg)
{
	if (!svg)
		return;
	g_clear_object(&svg->handle);
	xmlFreeDoc(svg->tree);
	g_free(svg);
}

void svg_size(const struct svg *svg, double *width, double *height)
{
	*width = svg->page.width;
	*height = svg->page.height;
}

/* `id` is NULL for the whole. */
static bool render(const struct svg *svg, RsvgHandle *handle, cairo_t *cr, struct box box,
		   const char *id, struct problem *problem)
{
	char *fragment = id ? g_strconcat("#", id, NULL) : NULL;
	GError *error = NULL;
	cairo_save(cr);
	cairo_new_path(cr);
	cairo_rectangle(cr, box.x, box.y, box.width, box.height);
	cairo_clip(cr);
	cairo_translate(cr, box.x, box.y);
	cairo_scale(cr, box.width / svg->page.width, box.height / svg->page.height);
	/* It goes on without a picture for which there is no memory. */
	errno = 0;
	bool drawn = rsvg_handle_render_layer(handle, cr, fragment, &svg->page, &error) &&
		     errno != ENOMEM;
	cairo_restore(cr);
	g_free(fragment);
	return drawn || refuse(error, problem);
}

bool svg_draw(struct svg *svg, cairo_t *cr, struct box box, const char *element,
	      struct problem *problem)
{
	xmlNode *node = element ? svg_tree_find(svg->tree, element, problem)
				: xmlDocGetRootElement(svg->tree);
	if (!node || !svg_links_check(node, svg->path, problem))
		return false;
	const char *id = element ? svg_tree_id(node) : NULL;
	if (!element || (id && !svg_tree_may_be_hidden(node)))
		return render(svg, svg->handle, cr, box, id, problem);

	int size = 0;
	id = id ? id : "snowpane-element";
	xmlChar *text = svg_tree_reveal(node, id, &size);
	RsvgHandle *handle = parse(svg, text, size, problem);
	xmlFree(text);
	bool drawn = handle && render(svg, handle, cr, box, id, problem);
	g_clear_object(&handle);
	return drawn;
}
