#include "media/decode.h"

#include "media/decoder.h"

bool raster_decode(struct raster *raster, const char *bytes, size_t size, struct problem *problem)
{
	g_clear_pointer(&raster->image, cairo_surface_destroy);
	raster->orientation = 1;
	const uint8_t *data = (const uint8_t *)bytes;
	switch (format_of(bytes, size)) {
	case FORMAT_JPEG:
		return jpeg_decode(raster, data, size, problem);
	case FORMAT_HEIC:
		return heic_decode(raster, data, size, problem);
	case FORMAT_TIFF:
		return tiff_decode(raster, data, size, problem);
	case FORMAT_PDF:
		return pdf_decode(raster, data, size, problem);
	default:
		return pixbuf_decode(raster, data, size, problem);
	}
}
