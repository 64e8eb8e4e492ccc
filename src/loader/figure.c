#include "loader/figure.h"

#include <math.h>

#include "base/log.h"

void warn_if_unseen(struct image image, const struct scene_file *file)
{
	enum { FAINTEST = 3, SPECK = 4 /* pixels */ };
	if (imin(image.area.width, image.area.height) > SPECK &&
	    image_extent(image, FAINTEST).width == 0)
		log_warning(
			"%s:%d: the picture \"%s\" is wholly transparent where it is shown; export "
			"it again with its layers visible",
			file->origin.file, file->origin.line, file->path);
}

bool figure_load(struct figure *figure, struct builder *builder, const struct scene_file *file,
		 float width, float height)
{
	*figure = (struct figure){ 0 };
	struct picture *picture = picture_open(builder->pictures, file, builder->problem);
	if (!picture)
		return false;
	struct box box = fit_picture(
		picture, (struct box){ -width / 2, -height / 2, width, height }, FIT_CONTAIN);
	int across = (int)ceilf(box.width / 2), down = (int)ceilf(box.height / 2);
	figure->image = image_new((struct rect){ -across, -down, 2 * across, 2 * down });
	cairo_t *cr = image_cairo(figure->image);
	bool drawn = picture_draw(picture, cr, box, NULL, file->origin, builder->problem);
	cairo_destroy(cr);
	return drawn;
}

void figure_draw(const struct figure *figure, cairo_t *cr, uint32_t colour, float opacity)
{
	cairo_t *source = image_cairo(figure->image);
	cairo_pattern_t *pattern = cairo_pattern_create_for_surface(cairo_get_target(source));
	cairo_matrix_t matrix;
	cairo_matrix_init_translate(&matrix, -figure->image.area.x, -figure->image.area.y);
	cairo_pattern_set_matrix(pattern, &matrix);
	cairo_pattern_set_filter(pattern, CAIRO_FILTER_BILINEAR);
	if (colour) {
		struct tint tint = tint_of(colour | 0xff000000);
		cairo_set_source_rgba(cr, tint.red, tint.green, tint.blue,
				      tint_of(colour).alpha * opacity);
		cairo_mask(cr, pattern);
	} else {
		cairo_set_source(cr, pattern);
		cairo_paint_with_alpha(cr, opacity);
	}
	cairo_pattern_destroy(pattern);
	cairo_destroy(source);
}
