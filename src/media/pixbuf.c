/* PNG, WebP and HEIC, through gdk-pixbuf, whose loaders decode them whole. */
#include <stdlib.h>

#include "base/bounds.h"
#include "conf/file.h"
#include "media/decoder.h"
#include "media/profile.h"

static const struct {
	const char *loader, *name, *package;
} formats[] = {
	[FORMAT_PNG] = { "png", "PNG", "libgdk-pixbuf-2.0-0" },
	[FORMAT_WEBP] = { "webp", "WebP", "webp-pixbuf-loader" },
	[FORMAT_HEIC] = { "heif/avif", "HEIC", "heif-gdk-pixbuf" },
};

struct sizing {
	struct problem *problem;
	bool refused;
};

static void on_size(GdkPixbufLoader *loader, int width, int height, void *data)
{
	struct sizing *sizing = data;
	sizing->refused = !decoder_check_size(width, height, sizing->problem);
	if (sizing->refused)
		gdk_pixbuf_loader_set_size(loader, 0, 0);
}

static GdkPixbuf *run_loader(enum format format, const uint8_t *bytes, size_t size,
			     struct problem *problem)
{
	g_autoptr(GdkPixbufLoader) loader =
		gdk_pixbuf_loader_new_with_type(formats[format].loader, NULL);
	if (!loader) {
		problem_set(problem, "is a %s picture; to read those, install the package %s",
			    formats[format].name, formats[format].package);
		return NULL;
	}
	struct sizing sizing = { problem, false };
	g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size), &sizing);
	g_autoptr(GError) error = NULL;
	if (gdk_pixbuf_loader_write(loader, bytes, size, &error) &&
	    gdk_pixbuf_loader_close(loader, &error) && !sizing.refused &&
	    gdk_pixbuf_loader_get_pixbuf(loader))
		return g_object_ref(gdk_pixbuf_loader_get_pixbuf(loader));
	if (!sizing.refused)
		problem_set(problem, DAMAGED, error ? error->message : "or cut short");
	return NULL;
}

static bool load(struct raster *raster, const uint8_t *bytes, size_t size, struct problem *problem)
{
	struct container container = container_read(raster->format, bytes, size);
	if (!container.whole)
		return problem_set(problem, CUT_SHORT);
	if (!decoder_check_size(container.width, container.height, problem))
		return false;
	g_autoptr(GdkPixbuf) pixbuf = run_loader(raster->format, bytes, size, problem);
	if (!pixbuf || !decoder_set_size(raster,
					 (struct size){ gdk_pixbuf_get_width(pixbuf),
							gdk_pixbuf_get_height(pixbuf) },
					 problem))
		return false;
	if (container.icc) {
		g_autofree char *encoded = g_base64_encode(container.icc, container.icc_size);
		gdk_pixbuf_set_option(pixbuf, "icc-profile", encoded);
	}
	raster->orientation = container.orientation;
	raster->pixbuf = g_steal_pointer(&pixbuf);
	return true;
}

bool pixbuf_open(struct raster *raster, struct problem *problem)
{
	size_t size;
	char *bytes = file_read(raster->path, MAX_PICTURE_BYTES, &size, problem);
	bool loaded = bytes && load(raster, (const uint8_t *)bytes, size, problem);
	free(bytes);
	return loaded;
}

cairo_surface_t *pixbuf_decode(struct raster *raster, struct size size, struct problem *problem)
{
	if (!raster->pixbuf && !pixbuf_open(raster, problem))
		return NULL;
	GdkPixbuf *pixbuf = g_steal_pointer(&raster->pixbuf);
	struct size full = raster->size;
	const char *encoded = gdk_pixbuf_get_option(pixbuf, "icc-profile");
	gsize icc_size = 0;
	guchar *icc = encoded ? g_base64_decode(encoded, &icc_size) : NULL;
	struct profile profile;
	profile_init(&profile, gdk_pixbuf_get_has_alpha(pixbuf) ? LAYOUT_RGBA : LAYOUT_RGB,
		     full.width, icc, icc_size);
	g_free(icc);

	struct scaler *scaler = scaler_create(full, size);
	const uint8_t *row = gdk_pixbuf_read_pixels(pixbuf);
	for (int y = 0; y < full.height; y++, row += gdk_pixbuf_get_rowstride(pixbuf))
		scaler_add_row(scaler, profile_convert(&profile, row));
	cairo_surface_t *image = scaler_result(scaler);
	scaler_destroy(scaler);
	profile_finish(&profile);
	g_object_unref(pixbuf);
	return image;
}
