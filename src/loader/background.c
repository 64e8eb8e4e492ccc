#include "loader/background.h"

#include <math.h>

#include "loader/blanket.h"
#include "loader/remembered.h"
#include "loader/seeing.h"
#include "loader/video.h"

struct box place_on_canvas(const struct builder *builder, const struct picture *picture,
			   enum fit fit)
{
	struct box canvas = winter_frame(builder->crop, builder_canvas(builder));
	struct box box = fit_picture(picture, canvas, fit);
	box.x = canvas.x + crop_start(box.width, canvas.width, builder->crop.focus.x);
	box.y = canvas.y + crop_start(box.height, canvas.height, builder->crop.focus.y);
	return box;
}

/* What is placed on a canvas is placed for its middle. */
static bool crops_itself(const struct scene *scene)
{
	return !scene->has_focus && scene->canvas_width == 0 && scene->fit == FIT_COVER;
}

static const struct photo_map *see_background(struct builder *builder)
{
	const struct scene *scene = builder->scene;
	return see_photo(builder->sight, builder->pictures, &scene->background, &scene->winter.map,
			 scene->winter.set && scene->winter.scenery && crops_itself(scene),
			 builder->problem);
}

bool background_is_photo(struct builder *builder)
{
	const struct scene_file *file = &builder->scene->background;
	if (!builder->map && file->path && !builder->still.pixels &&
	    !picture_is_svg(picture_open(builder->pictures, file, builder->problem)))
		builder->map = see_background(builder);
	return builder->map && !builder->map->drawing;
}

static void make_winter(struct builder *builder, struct box place)
{
	struct box whole = { roundf(place.x), roundf(place.y), roundf(place.width),
			     roundf(place.height) };
	struct rect area = winter_has_scenery(builder->crop) ? builder->backdrop.area
							     : builder_area(builder, whole);
	builder->pack.stage.photo =
		(struct rect){ (int)whole.x, (int)whole.y, (int)whole.width, (int)whole.height };
	if (area.width == 0)
		return;
	struct winter winter;
	remembered_winter(&winter,
			  (struct winter_photo){ image_copy(builder->backdrop, area), builder->map,
						 place, builder_pixels(builder, 1), builder->crop },
			  builder->scene->winter.light);
	blanket_lay_winter(builder, &winter);
	builder->light = winter.light;
	builder->sky = (struct mask){ area, g_steal_pointer(&winter.sky) };
	for (int i = 0; i < winter.flicker_count; i++) {
		struct glow_image glow = { .kind = GLOW_FIRE, .image = winter.flickers[i] };
		builder_afford_light(builder, glow.image.area);
		g_array_append_val(builder->glows, glow);
	}
	winter.flicker_count = 0;
	winter_finish(&winter);
}

static bool draw_background(struct builder *builder, struct picture *picture, struct box place,
			    struct image onto)
{
	cairo_t *cr = image_cairo(onto);
	bool drawn = picture_draw(picture, cr, place, NULL, builder->scene->background.origin,
				  builder->problem);
	cairo_destroy(cr);
	return drawn;
}

bool paint_background(struct builder *builder)
{
	const struct scene *scene = builder->scene;
	image_fill_sky(builder->backdrop, &scene->sky);
	builder->crop.focus = scene_focus(scene);
	if (!scene->background.path)
		return true;
	if (scene->winter.set) {
		builder->map = see_background(builder);
		if (!builder->map)
			return false;
	}
	struct picture *picture =
		picture_open(builder->pictures, &scene->background, builder->problem);
	if (!picture)
		return false;
	struct box place = place_on_canvas(builder, picture, scene->fit);
	if (scene->winter.set && picture_is_video(picture))
		return problem_at(builder->problem, scene->background.origin,
				  "`winter` needs a photo, and this is a video; remove `winter`");
	if (builder->map && crops_itself(scene)) {
		struct rect screen = builder->backdrop.area;
		struct point shown = { fminf(screen.width / place.width, 1),
				       fminf(screen.height / place.height, 1) };
		builder->crop = (scene->winter.scenery ? winter_crop_of
						       : winter_bare_crop_of)(builder->map, shown);
		place = place_on_canvas(builder, picture, scene->fit);
	}
	bool drawn = draw_background(builder, picture, place, builder->backdrop);
	if (drawn && builder->map)
		make_winter(builder, place);
	else if (drawn && !builder->zone_view && picture_plays(picture, scene->background.origin))
		video_begin(builder, picture, place);
	return drawn;
}
