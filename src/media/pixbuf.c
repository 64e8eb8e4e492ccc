/* PNG, WebP and whatever else a drawing holds, through gdk-pixbuf, which decodes them whole. */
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
	enum format format = format_of(bytes, size);
	g_autoptr(GError) error = NULL;
	g_autoptr(GdkPixbufLoader) loader =
		format == FORMAT_UNKNOWN ? gdk_pixbuf_loader_new()
					 : gdk_pixbuf_loader_new_with_type(
						   format == FORMAT_PNG ? "png" : "webp", &error);
	if (!loader) {
		/* The first is how dlopen() tells of it, without setting errno. */
		if (error && strstr(error->message, "failed to map"))
			problem_set(problem, NO_MEMORY);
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
	if (!sizing.refused)
		problem_set(problem, DAMAGED, error ? error->message : "it holds no picture");
	return NULL;
}

bool pixbuf_decode(struct raster *raster, const uint8_t *bytes, size_t size,
		   struct problem *problem)
{
	struct container container = container_read(bytes, size);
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
	g_autofree guchar *icc = encoded ? g_base64_decode(encoded, &container.icc_size) : NULL;
	decoder_set_pixels(raster, gdk_pixbuf_read_pixels(pixbuf), gdk_pixbuf_get_rowstride(pixbuf),
			   gdk_pixbuf_get_has_alpha(pixbuf) ? LAYOUT_RGBA : LAYOUT_RGB,
			   icc ? icc : container.icc, container.icc_size);
	return true;
}
