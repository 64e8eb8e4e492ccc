#include "media/svg.h"

#include <errno.h>
#include <librsvg/rsvg.h>
#include <libxml/parser.h>
#include <math.h>
#include <stdlib.h>

#include "conf/file.h"
#include "media/memo.h"
#include "media/surface.h"
#include "media/svg_fonts.h"
#include "media/svg_links.h"
#include "media/svg_tree.h"

enum { CSS_DPI = 96, PROBE_SIDE = 512 };

struct svg {
	const char *path;
	char *text; /* until it is parsed, which memos may spare */
	size_t size;
	xmlDoc *tree;
	RsvgHandle *handle;
	RsvgRectangle page;
	GPtrArray *missing_fonts;
	guint fonts_told;
	bool repeatable;   /* it has no words or links, so its look depends on its bytes alone */
	struct memo bytes; /* for what does */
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
		stream, file,
		svg->size > SVG_HUGE_BYTES ? RSVG_HANDLE_FLAG_UNLIMITED : RSVG_HANDLE_FLAGS_NONE,
		NULL, &error);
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

static bool load(struct svg *svg, struct problem *problem)
{
	if (svg->handle)
		return true;
	svg->tree = svg->tree ? svg->tree : svg_tree_parse(svg->text, svg->size, problem);
	svg->handle = svg->tree ? parse(svg, svg->text, svg->size, problem) : NULL;
	if (!svg->handle)
		return false;
	svg->repeatable =
		svg_links_are_inward(svg->text, svg->size) && !svg_tree_has(svg->tree, "text");
	g_clear_pointer(&svg->text, free);
	return true;
}

struct svg *svg_open(const char *path, struct problem *problem)
{
	struct svg *svg = g_new0(struct svg, 1);
	svg->path = path;
	svg->missing_fonts = g_ptr_array_new_with_free_func(g_free);
	svg->text = file_read(path, MAX_PICTURE_BYTES, &svg->size, problem);
	if (!svg->text) {
		svg_destroy(svg);
		return NULL;
	}
	svg->bytes = memo_begin("drawing");
	memo_depend(&svg->bytes, svg->text, svg->size);
	struct memo memo = svg->bytes;
	svg->repeatable = memo_find(&memo);
	bool opened = svg->repeatable || (load(svg, problem) && measure(svg, problem));
	memo_pass(&memo, &svg->page, sizeof(svg->page));
	memo_end(&memo, opened && svg->repeatable);
	if (!opened)
		g_clear_pointer(&svg, svg_destroy);
	return svg;
}

bool svg_check(const char *path, struct problem *problem)
{
	size_t size;
	g_autofree char *text = file_read(path, MAX_PICTURE_BYTES, &size, problem);
	xmlDoc *tree = text ? svg_tree_parse(text, size, problem) : NULL;
	bool whole = tree;
	xmlFreeDoc(tree);
	return whole;
}

bool svg_is_plain(const char *path)
{
	enum { MOST_BYTES = 2 << 20 }; /* since each thread may parse it */
	/* libxml2 must be set up by one thread. */
	xmlInitParser();
	size_t size;
	g_autofree char *text = file_read(path, MOST_BYTES, &size, &(struct problem){ 0 });
	return text && svg_links_are_inward(text, size) && !strstr(text, "data:") &&
	       !strstr(text, "<text") && !strstr(text, ":text");
}

void svg_destroy(struct svg *svg)
{
	if (!svg)
		return;
	g_clear_object(&svg->handle);
	xmlFreeDoc(svg->tree);
	free(svg->text);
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

/* Onto what is clear. `id` is NULL for the whole. */
static bool render(const struct svg *svg, RsvgHandle *handle, cairo_t *cr, struct box box,
		   const char *id, struct problem *problem)
{
	g_autofree char *fragment = id ? g_strconcat("#", id, NULL) : NULL;
	GError *error = NULL;
	cairo_save(cr);
	cairo_translate(cr, box.x, box.y);
	cairo_scale(cr, box.width / svg->page.width, box.height / svg->page.height);
	bool watched = svg_fonts_watch(svg->tree, svg->missing_fonts);
	/* It goes on without a picture for which there is no memory. */
	errno = 0;
	bool drawn = rsvg_handle_render_layer(handle, cr, fragment, &svg->page, &error) &&
		     errno != ENOMEM;
	if (watched)
		svg_fonts_unwatch();
	cairo_restore(cr);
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

static bool draw_layer(struct svg *svg, cairo_t *cr, struct box box, const char *element,
		       struct problem *problem)
{
	if (!load(svg, problem))
		return false;
	xmlNode *node = element ? svg_tree_find(svg->tree, element, problem) : NULL;
	if ((element && !node) || !check_links(svg, node, problem))
		return false;
	const char *id = node ? svg_tree_id(node) : NULL;
	if (!node || (id && !svg_tree_may_be_hidden(node)))
		return render(svg, svg->handle, cr, box, id, problem);
	return render_copy(svg, (struct svg_changes){ .shown = node }, cr, box, problem);
}

static bool remember_layer(struct svg *svg, cairo_t *cr, struct box box, const char *element,
			   struct problem *problem)
{
	cairo_surface_t *layer = cairo_get_group_target(cr);
	struct {
		cairo_matrix_t matrix;
		double clip[4], offset[2], scale[2];
		struct box box;
		struct size size;
		cairo_format_t format;
		cairo_antialias_t antialias;
	} how = { .box = box,
		  .size = image_size(layer),
		  .format = cairo_image_surface_get_format(layer),
		  .antialias = cairo_get_antialias(cr) };
	cairo_get_matrix(cr, &how.matrix);
	cairo_clip_extents(cr, how.clip, how.clip + 1, how.clip + 2, how.clip + 3);
	cairo_surface_get_device_offset(layer, how.offset, how.offset + 1);
	cairo_surface_get_device_scale(layer, how.scale, how.scale + 1);
	struct memo memo = svg->bytes;
	memo_depend(&memo, &how, sizeof(how));
	memo_depend(&memo, element, element ? strlen(element) + 1 : 0);
	bool drawn =
		(svg->repeatable && memo_find(&memo)) || draw_layer(svg, cr, box, element, problem);
	memo_pass_pixels(&memo, layer);
	memo_end(&memo, drawn);
	return drawn;
}

/* Whether the clip is anything but one box of whole pixels. */
static bool is_shaped(cairo_t *cr)
{
	cairo_rectangle_list_t *parts = cairo_copy_clip_rectangle_list(cr);
	bool shaped = parts->status || parts->num_rectangles != 1;
	cairo_rectangle_list_destroy(parts);
	return shaped;
}

/* To all the pixels that the box touches, or two drawings side by side would show a seam. */
static void clip_to(cairo_t *cr, struct box box)
{
	const double slack = 0.01;
	double left = box.x, top = box.y, right = left + box.width, bottom = top + box.height;
	cairo_user_to_device(cr, &left, &top);
	cairo_user_to_device(cr, &right, &bottom);
	left = floor(left + slack);
	top = floor(top + slack);
	cairo_new_path(cr);
	cairo_save(cr);
	cairo_identity_matrix(cr);
	cairo_rectangle(cr, left, top, ceil(right - slack) - left, ceil(bottom - slack) - top);
	cairo_restore(cr);
	cairo_clip(cr);
}

bool svg_draw(struct svg *svg, cairo_t *cr, struct box box, const char *element,
	      struct problem *problem)
{
	/* Its layers blend with each other, and not with what lies behind it. And a clip's shape is
	 * no part of a memo, so it is left until the layer is painted. */
	bool apart = is_shaped(cr) || !image_is_clear(cairo_get_target(cr));
	cairo_save(cr);
	if (apart) {
		clip_to(cr, box);
		cairo_push_group(cr);
		cairo_reset_clip(cr);
	}
	clip_to(cr, box);
	bool drawn = remember_layer(svg, cr, box, element, problem);
	if (apart) {
		cairo_pop_group_to_source(cr);
		cairo_paint(cr);
	}
	drawn = drawn && (cairo_status(cr) != CAIRO_STATUS_NO_MEMORY || refuse(NULL, problem));
	cairo_restore(cr);
	return drawn;
}
