/* PNG, WebP, GIF, BMP and whatever else a drawing holds, which gdk-pixbuf decodes whole. */
#include <gdk-pixbuf/gdk-pixbuf.h>

#include "media/decoder.h"

struct sizing {
	struct raster *raster;
	struct problem *problem;
	bool refused;
};

static void on_size(GdkPixbufLoader *loader, int width, int height, void *data)
{
	struct sizing *sizing = data;
	sizing->refused =
		!decoder_set_size(sizing->raster, (struct size){ width, height }, sizing->problem);
	if (sizing->refused)
		gdk_pixbuf_loader_set_size(loader, 0, 0);
}

static GdkPixbuf *run_loader(struct raster *raster, const uint8_t *bytes, size_t size,
			     struct problem *problem)
{
	static const char *const types[] = { [FORMAT_PNG] = "png",
					     [FORMAT_WEBP] = "webp",
					     [FORMAT_GIF] = "gif",
					     [FORMAT_BMP] = "bmp" };
	enum format format = format_of(bytes, size);
	g_autoptr(GError) error = NULL;
	g_autoptr(GdkPixbufLoader) loader =
		format == FORMAT_UNKNOWN ? gdk_pixbuf_loader_new()
					 : gdk_pixbuf_loader_new_with_type(types[format], &error);
	if (!loader) {
		/* The first is how dlopen() tells of it, without setting errno. */
		if (error && strstr(error->message, "failed to map"))
			problem_set(problem, NO_MEMORY);
		else if (format != FORMAT_WEBP)
			problem_set(problem, OTHER_KIND, error ? error->message : types[format]);
		else
			problem_set(problem,
				    "is a WebP picture; to read those, install the package "
				    "webp-pixbuf-loader");
		return NULL;
	}
	struct sizing sizing = { raster, problem, false };
	g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size), &sizing);
	if (gdk_pixbuf_loader_write(loader, bytes, size, &error) &&
	    gdk_pixbuf_loader_close(loader, &error) && !sizing.refused &&
	    gdk_pixbuf_loader_get_pixbuf(loader))
		return g_object_ref(gdk_pixbuf_loader_get_pixbuf(loader));
	if (sizing.refused)
		return NULL;
	if (format == FORMAT_UNKNOWN)
		format_refuse(bytes, size, problem);
	else if (g_error_matches(error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNSUPPORTED_OPERATION))
		problem_set(problem, OTHER_KIND, error->message);
	else
		problem_set(problem, DAMAGED, error ? error->message : "it holds no picture");
	return NULL;
}

bool pixbuf_decode(struct raster *raster, const uint8_t *bytes, size_t size,
		   struct problem *problem)
{
	struct container container = container_read(bytes, size);
	g_autoptr(GBytes) icc = container.icc;
	if (!container.whole)
		return problem_set(problem, CUT_SHORT);
	g_autoptr(GdkPixbuf) pixbuf = run_loader(raster, bytes, size, problem);
	if (!pixbuf || !decoder_set_size(raster,
					 (struct size){ gdk_pixbuf_get_width(pixbuf),
							gdk_pixbuf_get_height(pixbuf) },
					 problem))
		return false;
	raster->orientation = container.orientation;
	const char *encoded = gdk_pixbuf_get_option(pixbuf, "icc-profile");
	if (encoded && !container.overrules) {
		gsize length = 0;
		guchar *profile = g_base64_decode(encoded, &length);
		g_bytes_unref(icc);
		icc = g_bytes_new_take(profile, length);
	}
	if (container.animated && !raster->moves) {
		raster->moves = true;
		raster->icc = icc ? g_bytes_ref(icc) : NULL;
	}
	enum layout layout = gdk_pixbuf_get_has_alpha(pixbuf) ? LAYOUT_RGBA : LAYOUT_RGB;
	decoder_set_pixels(raster,
			   (struct pixels){ gdk_pixbuf_read_pixels(pixbuf), raster->size,
					    gdk_pixbuf_get_rowstride(pixbuf), layout },
			   icc);
	return true;
}
