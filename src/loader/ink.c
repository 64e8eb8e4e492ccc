#include "loader/ink.h"

#include <math.h>

#include "base/log.h"
#include "loader/background.h"
#include "loader/figure.h"
#include "loader/paper.h"
#include "loader/pen.h"
#include "media/text.h"

/* A skyline that reaches a side of the canvas goes on level to that side of the screen. */
static void trace_line_end(cairo_t *cr, const struct builder *builder, struct point end, bool first)
{
	struct rect screen = builder->backdrop.area;
	float canvas = builder->scene->canvas_width;
	struct point at = builder_point(builder, end);
	double x = at.x;
	if (canvas > 0 && end.x <= 0.005F * canvas)
		x = fmin(x, 0);
	else if (canvas > 0 && end.x >= 0.995F * canvas)
		x = fmax(x, screen.width);
	double bottom = fmax(screen.height, at.y);
	cairo_line_to(cr, x, first ? bottom : at.y);
	cairo_line_to(cr, x, first ? at.y : bottom);
}

static void trace(cairo_t *cr, const struct builder *builder, const struct object *object)
{
	if (object->kind == OBJECT_RECT) {
		struct box box = builder_box(builder, object->box);
		/* Cairo would round anything thinner to nothing. */
		box.width = fmaxf(box.width, 0.1F);
		box.height = fmaxf(box.height, 0.1F);
		pen_trace_box(cr, box, builder_pixels(builder, object->rect.radius));
		return;
	}
	if (object->kind == OBJECT_LINE)
		trace_line_end(cr, builder, object->points[0], true);
	for (int i = 0; i < object->point_count; i++) {
		struct point at = builder_point(builder, object->points[i]);
		cairo_line_to(cr, at.x, at.y);
	}
	if (object->kind == OBJECT_LINE)
		trace_line_end(cr, builder, object->points[object->point_count - 1], false);
}

static void draw_outline(struct ink *ink, const struct builder *builder,
			 const struct object *object)
{
	double left, top, right, bottom;
	cairo_t *cr = image_cairo(builder->backdrop);
	trace(cr, builder, object);
	cairo_path_extents(cr, &left, &top, &right, &bottom);
	cairo_destroy(cr);
	ink->image = image_new(
		builder_area(builder, (struct box){ left, top, right - left, bottom - top }));
	cr = image_cairo(ink->image);
	trace(cr, builder, object);
	cairo_fill(cr);
	cairo_destroy(cr);
}

/* For words that are more than their fill. */
static void paint_text(struct ink *ink, const struct text *text, const struct object *object)
{
	struct mask letters = mask_of_image(ink->image);
	ink->paint = image_new(ink->image.area);
	cairo_t *cr = image_cairo(ink->paint);
	pen_set_colour(cr, object->text.outline);
	text_draw_outline(text, cr);
	pen_set_colours(cr, &object->shape.fill, letters.area.y, letters.area.height);
	text_draw(text, cr);
	cairo_destroy(cr);
	g_free(letters.alpha);
}

static bool draw_text(struct ink *ink, const struct builder *builder, const struct object *object)
{
	struct box box = builder_box(builder, object->box);
	struct text *text = text_create(object, box, builder_pixels(builder, 1), builder->now,
					&builder->shop->values, builder->problem);
	if (!text)
		return false;
	ink->font_size = text_font_size(text);
	ink->image = image_new(builder_area(
		builder, (struct box){ box.x - 2, box.y - 2, box.width + 4, box.height + 4 }));
	cairo_t *cr = image_cairo(ink->image);
	text_draw(text, cr);
	if (object->text.outline || text_has_emoji(text))
		paint_text(ink, text, object);
	text_draw_outline(text, cr);
	cairo_destroy(cr);
	text_destroy(text);
	return true;
}

static double shape_of(const struct picture *picture)
{
	double width, height;
	picture_size(picture, &width, &height);
	return width / height;
}

static void check_mask_fits(struct builder *builder, const struct object *object,
			    const struct picture *mask)
{
	const struct scene_file *file = &builder->scene->background;
	if (object->kind != OBJECT_MASK || object->has_box || !file->path)
		return;
	const struct picture *background = picture_open(builder->pictures, file, builder->problem);
	if (background && fabs(shape_of(mask) / shape_of(background) - 1) > 0.02)
		log_warning("%s:%d: the mask has another shape than the background, so they will "
			    "not line up; save it at the background's size",
			    object->file.origin.file, object->file.origin.line);
}

static bool draw_picture(struct ink *ink, struct builder *builder, const struct object *object)
{
	struct box box = builder_box(builder, object->box);
	/* Art may reach beyond the canvas for the sake of other screens. */
	bool is_art = object->kind == OBJECT_PICTURE && !object->picture.element;
	if (is_art && builder_area(builder, box).width == 0)
		return picture_check(builder->pictures, &object->file, builder->problem);
	struct picture *picture = picture_open(builder->pictures, &object->file, builder->problem);
	if (!picture)
		return false;
	check_mask_fits(builder, object, picture);
	struct box fitted = object->has_box
				    ? fit_picture(picture, box, object->picture.fit)
				    : place_on_canvas(builder, picture, object->picture.fit);
	ink->image = image_new(
		rect_intersect(builder_area(builder, box), builder_area(builder, fitted)));
	if (is_art && ink->image.area.width == 0)
		return true;
	cairo_t *cr = image_cairo(ink->image);
	if (object->picture.radius > 0) {
		struct box shown = object->picture.fit == FIT_CONTAIN ? fitted : box;
		pen_trace_box(cr, shown, builder_pixels(builder, object->picture.radius));
		cairo_clip(cr);
	}
	bool drawn = object->kind == OBJECT_MASK
			     ? picture_draw_mask(picture, cr, fitted, object->picture.element,
						 object->picture.paint, object->file.origin,
						 builder->problem)
			     : picture_draw(picture, cr, fitted, object->picture.element,
					    object->file.origin, builder->problem);
	cairo_destroy(cr);
	if (object->picture.transparent)
		paper_remove(ink->image, object->picture.transparent);
	ink->may_play = !picture_is_svg(picture);
	return drawn;
}

/* All its frames side by side, about (0, 0). */
static bool draw_crossing(struct ink *ink, struct builder *builder, const struct object *object)
{
	struct rect screen = builder->backdrop.area;
	struct figure figure;
	bool drawn = figure_load(&figure, builder, &object->file,
				 imin(screen.width * object->crossing.frames, MAX_PICTURE_SIDE),
				 fminf(builder_box(builder, object->box).height, screen.height));
	ink->image = figure.image;
	return drawn;
}

static bool draw_sign(struct ink *ink, struct builder *builder, const struct object *object)
{
	struct rect area = builder_area(builder, builder_box(builder, object->box));
	ink->paint = image_new(area);
	ink->words = image_new(area);
	ink->plates = image_new(area);
	bool drawn = object->kind == OBJECT_OFFERS  ? ink_draw_offers(ink, builder, object)
		     : object->kind == OBJECT_HOURS ? ink_draw_hours(ink, builder, object)
						    : ink_draw_qr(ink, builder, object);
	ink->image = image_copy(ink->paint, area);
	return drawn;
}

bool ink_draw(struct ink *ink, struct builder *builder, const struct object *object)
{
	*ink = (struct ink){ 0 };
	if (object->kind == OBJECT_TEXT)
		return draw_text(ink, builder, object);
	if (object->kind == OBJECT_PICTURE || object->kind == OBJECT_MASK)
		return draw_picture(ink, builder, object);
	if (object->kind == OBJECT_CROSSING)
		return draw_crossing(ink, builder, object);
	if (object_is_sign(object))
		return draw_sign(ink, builder, object);
	draw_outline(ink, builder, object);
	return true;
}

void ink_finish(struct ink *ink)
{
	g_free(ink->image.pixels);
	g_free(ink->paint.pixels);
	g_free(ink->words.pixels);
	g_free(ink->plates.pixels);
}
