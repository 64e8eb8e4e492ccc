#include "media/raster.h"

#include "media/decoder.h"

bool raster_init(struct raster *raster, const char *path, enum format format,
		 struct problem *problem)
{
	*raster = (struct raster){ .path = path, .format = format, .orientation = 1 };
	return format == FORMAT_JPEG ? jpeg_open(raster, problem) : pixbuf_open(raster, problem);
}

void raster_finish(struct raster *raster)
{
	g_clear_object(&raster->pixbuf);
	cairo_surface_destroy(raster->image);
}

static struct size turn_size(const struct raster *raster, struct size size)
{
	return raster->orientation >= 5 ? (struct size){ size.height, size.width } : size;
}

struct size raster_upright_size(const struct raster *raster)
{
	return turn_size(raster, raster->size);
}

cairo_matrix_t raster_turn(const struct raster *raster)
{
	static const cairo_matrix_t turns[] = {
		{ 1, 0, 0, 1, 0, 0 },   { -1, 0, 0, 1, 1, 0 }, { -1, 0, 0, -1, 1, 1 },
		{ 1, 0, 0, -1, 0, 1 },  { 0, 1, 1, 0, 0, 0 },  { 0, 1, -1, 0, 1, 0 },
		{ 0, -1, -1, 0, 1, 1 }, { 0, -1, 1, 0, 0, 1 },
	};
	return turns[raster->orientation - 1];
}

static bool holds(struct size outer, struct size inner)
{
	return outer.width >= inner.width && outer.height >= inner.height;
}

static cairo_surface_t *shrink(cairo_surface_t *image, struct size size)
{
	if (holds(size, image_size(image)))
		return cairo_surface_reference(image);
	struct scaler *scaler = scaler_create(image_size(image), size);
	for (int y = 0; y < image_size(image).height; y++)
		scaler_add_row(scaler, image_row(image, y));
	cairo_surface_t *result = scaler_result(scaler);
	scaler_destroy(scaler);
	return result;
}

cairo_surface_t *raster_image(struct raster *raster, struct size upright, struct problem *problem)
{
	struct size size = turn_size(raster, upright);
	size.width = imin(size.width, raster->size.width);
	size.height = imin(size.height, raster->size.height);
	if (!raster->image || !holds(image_size(raster->image), size)) {
		cairo_surface_destroy(raster->image);
		raster->image = raster->format == FORMAT_JPEG
					? jpeg_decode(raster, size, problem)
					: pixbuf_decode(raster, size, problem);
	}
	return raster->image ? shrink(raster->image, size) : NULL;
}
