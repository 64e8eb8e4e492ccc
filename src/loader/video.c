#include "loader/video.h"

#include <math.h>
#include <sys/stat.h>

#include "base/random.h"
#include "media/raster.h"

void video_begin(struct builder *builder, const struct picture *picture, struct box place)
{
	const struct scene *scene = builder->scene;
	struct rect screen = builder->backdrop.area, whole = box_snap(place);
	builder->still = image_copy(builder->backdrop, screen);
	builder->through = mask_new(screen);
	struct rect shown = rect_intersect(whole, screen);
	for (int y = shown.y; y < shown.y + shown.height; y++)
		memset(mask_row(builder->through, shown.x, y), 255, shown.width);

	g_autofree char *path = g_canonicalize_filename(picture_path(picture), NULL);
	struct stat status = { 0 };
	stat(path, &status);
	struct pack *pack = &builder->pack;
	pack->stage.video.path = pack_array(pack, path, strlen(path) + 1, 1);
	pack->stage.video.look = (struct video_look){
		.edition = hash64(status.st_size) ^ status.st_mtime,
		.place = whole,
		.gain = (uint32_t)lroundf(FULL_GAIN * (1 - pack->dimness)),
		.behind = tint_pixel(tint_along(&scene->sky, 0.5F), 0.5F),
	};
}

/* What gives `painted` over `still`, if so much of that shows through. */
static uint32_t foreground_of(uint32_t painted, uint32_t still, int through, int gain)
{
	uint32_t pixel = 0;
	int alpha = 255 - through;
	for (int shift = 0; alpha && shift < 24; shift += 8) {
		int own = (int)(painted >> shift & 255) -
			  ((int)(still >> shift & 255) * through + 127) / 255;
		pixel |= (uint32_t)(iclamp(own, 0, alpha) * gain / FULL_GAIN) << shift;
	}
	return (uint32_t)alpha << 24 | pixel;
}

bool video_pack(struct builder *builder)
{
	struct image image = builder->still;
	if (!image.pixels)
		return true;
	if (builder->thaw.pixels)
		return problem_at(builder->problem, builder->scene->background.origin,
				  "a blanket of snow cannot lie on a video; make it \"hard\" or "
				  "\"soft\"");
	struct stage *stage = &builder->pack.stage;
	for (size_t i = 0; i < (size_t)image.area.width * image.area.height; i++)
		image.pixels[i] =
			foreground_of(builder->backdrop.pixels[i], image.pixels[i],
				      builder->through.alpha[i], (int)stage->video.look.gain);
	struct view view = stage->view;
	int columns = tiles_across(view);
	struct image turned = image_new((struct rect){ 0, 0, columns * LINE_PIXELS, view.height });
	rotate_pixels(turned.pixels, turned.area.width, image.pixels, image.area.width,
		      image.area.width, image.area.height, view.rotation);
	g_autoptr(GArray) lines = g_array_new(false, false, sizeof(struct shaded_line));
	/* In the order in which they are drawn. */
	for (int tile = 0; tile < tile_count(view); tile++)
		for (int y = tile / columns * TILE_SIDE, end = imin(y + TILE_SIDE, view.height);
		     y < end; y++) {
			static const uint32_t nothing[LINE_PIXELS];
			int column = tile % columns;
			struct shaded_line line = { .column = column, .y = y };
			memcpy(line.pixels, image_at(turned, column * LINE_PIXELS, y),
			       sizeof(line.pixels));
			if (memcmp(line.pixels, nothing, sizeof(nothing)) != 0)
				g_array_append_val(lines, line);
		}
	g_free(turned.pixels);
	stage->video.foreground =
		pack_array(&builder->pack, lines->data, lines->len, sizeof(struct shaded_line));
	return true;
}
