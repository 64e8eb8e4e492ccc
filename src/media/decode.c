#include "media/decode.h"

#include "media/decoder.h"
#include "media/memo.h"

static bool decode(struct raster *raster, const char *bytes, size_t size, struct problem *problem)
{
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
	case FORMAT_VIDEO:
		return problem_set(problem, NOT_SHOWN, "a video within a drawing");
	default:
		return pixbuf_decode(raster, data, size, problem);
	}
}

static void pass_raster(struct memo *memo, struct raster *raster)
{
	struct size size = raster->image ? image_size(raster->image) : (struct size){ 0 };
	cairo_format_t format = raster->image ? cairo_image_surface_get_format(raster->image)
					      : CAIRO_FORMAT_INVALID;
	memo_pass(memo, &raster->size, sizeof(raster->size));
	memo_pass(memo, &raster->orientation, sizeof(raster->orientation));
	memo_pass(memo, &size, sizeof(size));
	memo_pass(memo, &format, sizeof(format));
	raster->image = raster->image ? raster->image : image_create(format, size);
	memo_pass_pixels(memo, raster->image);
}

bool raster_decode(struct raster *raster, const char *bytes, size_t size, struct problem *problem)
{
	g_clear_pointer(&raster->image, cairo_surface_destroy);
	struct memo memo = memo_begin("raster");
	memo_depend(&memo, bytes, size);
	memo_depend(&memo, &raster->page, sizeof(raster->page));
	for (guint i = 0; raster->uses && i < raster->uses->len; i++)
		memo_depend(&memo, &g_array_index(raster->uses, struct raster_use, i),
			    sizeof(struct raster_use));
	bool decoded = memo_find(&memo) || decode(raster, bytes, size, problem);
	if (decoded)
		pass_raster(&memo, raster);
	memo_end(&memo, decoded);
	return decoded;
}
