#include "media/raster.h"

#include <math.h>

void raster_finish(struct raster *raster)
{
	g_clear_pointer(&raster->uses, g_array_unref);
	g_clear_pointer(&raster->frames, g_array_unref);
	g_clear_pointer(&raster->icc, g_bytes_unref);
	cairo_surface_destroy(raster->image);
}

void raster_expect(struct raster *raster, struct raster_use use)
{
	raster->uses = raster->uses ? raster->uses : g_array_new(false, false, sizeof(use));
	g_array_append_val(raster->uses, use);
}

struct box box_fit(struct box box, enum fit fit, double width, double height)
{
	if (fit == FIT_STRETCH)
		return box;
	double scale = (fit == FIT_COVER ? fmax : fmin)(box.width / width, box.height / height);
	return (struct box){ box.x + (box.width - width * scale) / 2,
			     box.y + (box.height - height * scale) / 2, width * scale,
			     height * scale };
}

static int snap(float place)
{
	const float far = 1 << 22; /* cairo's coordinates end at twice this */
	return (int)floorf(fclamp(place, -far, far) + 0.5F);
}

struct rect box_snap(struct box box)
{
	int x = snap(box.x), y = snap(box.y);
	return (struct rect){ x, y, imax(snap(box.x + box.width) - x, 1),
			      imax(snap(box.y + box.height) - y, 1) };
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

static struct size stored_size(const struct raster *raster, struct size upright)
{
	struct size size = turn_size(raster, upright);
	return (struct size){ imin(size.width, raster->size.width),
			      imin(size.height, raster->size.height) };
}

struct size raster_wanted_size(const struct raster *raster)
{
	struct size whole = raster_upright_size(raster), most = { 1, 1 };
	for (guint i = 0; raster->uses && i < raster->uses->len; i++) {
		struct raster_use use = g_array_index(raster->uses, struct raster_use, i);
		struct rect place = box_snap(box_fit(use.box, use.fit, whole.width, whole.height));
		most = (struct size){ imax(most.width, place.width),
				      imax(most.height, place.height) };
	}
	return stored_size(raster, most);
}

cairo_surface_t *raster_image(const struct raster *raster, struct size upright)
{
	struct size size = stored_size(raster, upright);
	return holds(image_size(raster->image), size) ? shrink(raster->image, size) : NULL;
}
