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
	case FORMAT_SVG:
		return problem_set(problem, CHANGED);
	default:
		return pixbuf_decode(raster, data, size, problem);
	}
}

/* What does not depend on its uses. */
static void pass_header(struct memo *memo, struct raster *raster)
{
	size_t size = raster->icc ? g_bytes_get_size(raster->icc) : 0;
	memo_pass(memo, &raster->size, sizeof(raster->size));
	memo_pass(memo, &raster->orientation, sizeof(raster->orientation));
	memo_pass(memo, &raster->moves, sizeof(raster->moves));
	memo_pass(memo, &size, sizeof(size));
	if (size && !raster->icc)
		raster->icc = g_bytes_new_take(g_malloc(size), size);
	if (size)
		memo_pass(memo, (void *)g_bytes_get_data(raster->icc, NULL), size);
}

/* Many places and boxes come to one size, so a picture that is only moved is found again. */
static struct memo memo_of_image(struct memo file, const struct raster *raster)
{
	struct size size = raster_wanted_size(raster);
	memo_depend(&file, &size, sizeof(size));
	return file;
}

bool raster_decode(struct raster *raster, const char *bytes, size_t size, struct problem *problem)
{
	g_clear_pointer(&raster->image, cairo_surface_destroy);
	struct memo file = memo_begin("raster");
	memo_depend(&file, bytes, size);
	memo_depend(&file, &raster->page, sizeof(raster->page));
	struct memo header = file;
	bool known = memo_find(&header), decoded = known || decode(raster, bytes, size, problem);
	if (decoded)
		pass_header(&header, raster);
	memo_end(&header, decoded);
	if (!decoded)
		return false;

	struct memo image = memo_of_image(file, raster);
	if (memo_find(&image) && known)
		raster->image = image_create(CAIRO_FORMAT_ARGB32, raster_wanted_size(raster));
	decoded = raster->image || decode(raster, bytes, size, problem);
	if (decoded)
		memo_pass_pixels(&image, raster->image);
	memo_end(&image, decoded);
	return decoded;
}
