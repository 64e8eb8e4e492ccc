#include "media/svg.h"

#include <errno.h>
#include <librsvg/rsvg.h>
#include <stdlib.h>

#include "conf/file.h"
#include "media/memo.h"
#include "media/scaler.h"
#include "media/svg_fonts.h"
#include "media/svg_links.h"
#include "media/svg_tree.h"

enum { CSS_DPI = 96, PROBE_SIDE = 512 };

struct svg {
	const char *path;
	bool huge;
	xmlDoc *tree;
	RsvgHandle *handle;
	RsvgRectangle page;
	GPtrArray *missing_fonts;
	guint fonts_told;
	bool self_contained;
	struct memo bytes; /* for what depends on them */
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

/* When in doubt, it is not. */
static bool is_self_contained(const char *bytes, size_t size)
{
	static const char *const links[] = { "href", "url(", "@import" };
	for (size_t i = 0; i < LENGTH(links); i++)
		for (const char *at = bytes; (at = strcasestr(at, links[i]));) {
			at += strlen(links[i]);
			at += strspn(at, "= \"'");
			if (*at != '#' && !g_str_has_prefix(at, "data:"))
				return false;
		}
	return strlen(bytes) == size;
}

struct svg *svg_open(const char *path, struct problem *problem)
{
	size_t size;
	char *bytes = file_read(path, MAX_PICTURE_BYTES, &size, problem);
	if (!bytes)
		return NULL;
	struct svg *svg = g_new0(struct svg, 1);
	svg->path = path;
	svg->missing_fonts = g_ptr_array_new_with_free_func(g_free);
	svg->huge = size > SVG_HUGE_BYTES;
	svg->self_contained = is_self_contained(bytes, size);
	svg->bytes = memo_begin("drawing");
	memo_depend(&svg->bytes, bytes, size);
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
	g_ptr_array_unref(svg->missing_fonts);
	g_free(svg);
}

void svg_size(const struct svg *svg, double *width, double *height)
{
	*width = svg->page.width;
	*height = svg->page.height;
}

const char *svg_next_missing_font(struct svg *svg)
{
	return svg->fonts_told < svg->missing_fonts->len
		       ? svg->missing_fonts->pdata[svg->fonts_told++]
		       : NULL;
}

/* Onto the clear group of `cr`. What has text or links is drawn anew each time. */
static bool render_layer(const struct svg *svg, RsvgHandle *handle, cairo_t *cr,
			 const char *fragment, GError **error)
{
	cairo_surface_t *layer = cairo_get_group_target(cr);
	bool watched = svg_fonts_watch(svg->tree, svg->missing_fonts);
	struct memo memo = svg->bytes;
	struct {
		cairo_matrix_t matrix;
		double clip[4], offset[2], scale[2];
		struct size size;
		cairo_format_t format;
		cairo_antialias_t antialias;
	} how = { .size = image_size(layer),
		  .format = cairo_image_surface_get_format(layer),
		  .antialias = cairo_get_antialias(cr) };
	cairo_get_matrix(cr, &how.matrix);
	cairo_clip_extents(cr, how.clip, how.clip + 1, how.clip + 2, how.clip + 3);
	cairo_surface_get_device_offset(layer, how.offset, how.offset + 1);
	cairo_surface_get_device_scale(layer, how.scale, how.scale + 1);
	memo_depend(&memo, &how, sizeof(how));
	memo_depend(&memo, fragment, fragment ? strlen(fragment) : 0);
	bool found = svg->self_contained && !watched && handle == svg->handle && memo_find(&memo);
	/* It goes on without a picture for which there is no memory. */
	errno = 0;
	bool drawn = found || (rsvg_handle_render_layer(handle, cr, fragment, &svg->page, error) &&
			       errno != ENOMEM);
	if (watched)
		svg_fonts_unwatch();
	memo_pass_pixels(&memo, layer);
	memo_end(&memo, drawn);
	return drawn;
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
	/* Its layers blend with each other, and not with what lies behind it. */
	cairo_push_group(cr);
	cairo_translate(cr, box.x, box.y);
	cairo_scale(cr, box.width / svg->page.width, box.height / svg->page.height);
	bool drawn = render_layer(svg, handle, cr, fragment, &error);
	cairo_pop_group_to_source(cr);
	cairo_paint(cr);
	drawn &= cairo_status(cr) != CAIRO_STATUS_NO_MEMORY;
	cairo_restore(cr);
	g_free(fragment);
	return drawn || refuse(error, problem);
}

/* Draws an altered copy of the drawing. */
static bool render_copy(const struct svg *svg, struct svg_changes changes, cairo_t *cr,
			struct box box, struct problem *problem)
{
	int size = 0;
	xmlChar *text = svg_tree_write(svg->tree, changes, &size);
	RsvgHandle *handle = parse(svg, text, size, problem);
	xmlFree(text);
	bool drawn =
		handle && render(svg, handle, cr, box, svg_tree_shown_id(changes.shown), problem);
	g_clear_object(&handle);
	return drawn;
}

/* An element may lie off the page, be covered, clipped or hidden by a style, or never be used. So
 * librsvg is asked: does it make a difference to put blocks of colour in their places? */
static bool would_show(const struct svg *svg, struct svg_changes changes)
{
	struct problem ignored;
	cairo_surface_t *images[2];
	bool drawn = true;
	for (int i = 0; i < 2; i++) {
		images[i] =
			image_create(CAIRO_FORMAT_ARGB32, (struct size){ PROBE_SIDE, PROBE_SIDE });
		cairo_t *cr = cairo_create(images[i]);
		changes.block_style = i ? "fill:#e31bd7!important;fill-opacity:1!important"
					: "display:none!important";
		drawn &= render_copy(svg, changes, cr, (struct box){ 0, 0, PROBE_SIDE, PROBE_SIDE },
				     &ignored);
		cairo_destroy(cr);
		cairo_surface_flush(images[i]);
	}
	bool differ = memcmp(image_row(images[0], 0), image_row(images[1], 0),
			     sizeof(uint32_t) * PROBE_SIDE * PROBE_SIDE) != 0;
	cairo_surface_destroy(images[0]);
	cairo_surface_destroy(images[1]);
	return differ || !drawn;
}

/* `shown` is NULL for the whole. */
static bool check_links(const struct svg *svg, xmlNode *shown, struct problem *problem)
{
	g_autoptr(GPtrArray) broken =
		svg_links_broken(shown ? shown : xmlDocGetRootElement(svg->tree), svg->path);
	xmlNode **nodes = (xmlNode **)broken->pdata;
	/* A filter's picture has no place of its own. */
	for (guint i = 0; i < broken->len; i++)
		if (svg_tree_is(nodes[i], "feImage"))
			return svg_links_explain(nodes[i], svg->path, problem);
	int count = (int)broken->len;
	if (!count || !would_show(svg, (struct svg_changes){ shown, nodes, .block_count = count }))
		return true;
	while (count > 1) {
		int half = count / 2;
		bool first =
			would_show(svg, (struct svg_changes){ shown, nodes, .block_count = half });
		nodes += first ? 0 : half;
		count = first ? half : count - half;
	}
	return svg_links_explain(nodes[0], svg->path, problem);
}

bool svg_draw(struct svg *svg, cairo_t *cr, struct box box, const char *element,
	      struct problem *problem)
{
	xmlNode *node = element ? svg_tree_find(svg->tree, element, problem) : NULL;
	if ((element && !node) || !check_links(svg, node, problem))
		return false;
	const char *id = node ? svg_tree_id(node) : NULL;
	if (!node || (id && !svg_tree_may_be_hidden(node)))
		return render(svg, svg->handle, cr, box, id, problem);
	return render_copy(svg, (struct svg_changes){ .shown = node }, cr, box, problem);
}
