#include "media/picture.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/log.h"
#include "base/paths.h"
#include "conf/file.h"
#include "media/decode.h"
#include "media/decoder.h"
#include "media/film.h"
#include "media/mask.h"
#include "media/svg.h"
#include "media/svg_links.h"

/* A drawing is rasterised whole to make a mask, though most of it may be off the screen. */
enum { MAX_MASK_SIDE = 4096 };

struct pictures {
	GHashTable *by_path; /* with links resolved, and after the page */
};

struct picture {
	char *path;
	bool noted, is_video;
	struct svg *svg; /* NULL for a raster */
	struct raster raster;
};

static void picture_destroy(void *data)
{
	struct picture *picture = data;
	svg_destroy(picture->svg);
	raster_finish(&picture->raster);
	g_free(picture->path);
	g_free(picture);
}

struct pictures *pictures_create(void)
{
	struct pictures *pictures = g_new(struct pictures, 1);
	pictures->by_path = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, picture_destroy);
	return pictures;
}

void pictures_destroy(struct pictures *pictures)
{
	if (!pictures)
		return;
	g_hash_table_destroy(pictures->by_path);
	g_free(pictures);
}

static char *fold_name(const char *name)
{
	g_autofree char *valid = g_utf8_make_valid(name, -1);
	g_autofree char *folded = g_utf8_casefold(valid, -1);
	return g_utf8_normalize(folded, -1, G_NORMALIZE_NFD);
}

/* Windows and macOS ignore case, and macOS stores an accent apart from its letter. So a name that
 * is not there stands for the only one like it. */
static char *find_file(const char *path)
{
	g_autofree char *parent = g_path_get_dirname(path);
	if (access(path, F_OK) == 0 || strcmp(parent, path) == 0)
		return g_strdup(path);
	g_autofree char *folder = find_file(parent);
	g_autofree char *name = g_path_get_basename(path);
	g_autofree char *wanted = fold_name(name);
	g_autofree char *found = NULL;
	g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
	int matches = 0;
	for (const char *entry; listing && (entry = g_dir_read_name(listing));) {
		g_autofree char *folded = fold_name(entry);
		if (strcmp(folded, wanted) == 0 && matches++ == 0)
			found = g_build_filename(folder, entry, NULL);
	}
	return g_strdup(matches == 1 ? found : path);
}

static struct picture *find_picture(struct pictures *pictures, const char *name, int page)
{
	char *path = find_file(name), real[PATH_MAX];
	g_autofree char *key =
		g_strdup_printf("%d %s", imax(page, 1), realpath(path, real) ? real : path);
	struct picture *picture = g_hash_table_lookup(pictures->by_path, key);
	file_note(path);
	if (picture) {
		g_free(path);
		return picture;
	}
	picture = g_new0(struct picture, 1);
	picture->raster.path = picture->path = path;
	picture->raster.page = page;
	g_hash_table_insert(pictures->by_path, g_strdup(key), picture);
	return picture;
}

void pictures_note(struct pictures *pictures, const char *path)
{
	struct picture *picture = find_picture(pictures, path, 0);
	if (picture->noted)
		return;
	svg_links_note(picture->path);
	picture->noted = true;
}

void pictures_expect(struct pictures *pictures, const struct scene_file *file, struct box box,
		     enum fit fit)
{
	if (file->path)
		raster_expect(&find_picture(pictures, file->path, file->page)->raster,
			      (struct raster_use){ box, fit });
}

static bool decode(struct picture *picture, struct problem *problem)
{
	if (picture->is_video)
		return film_decode_first(&picture->raster, problem);
	size_t size;
	g_autofree char *bytes = file_read(picture->path, MAX_PICTURE_BYTES, &size, problem);
	return bytes && raster_decode(&picture->raster, bytes, size, problem);
}

/* Many of the libraries take a failed allocation for a fault of the file, and only errno knows. */
static bool blame(const struct picture *picture, struct origin origin, struct problem *problem)
{
	return problem_at(problem, origin, "the %s \"%s\" %s",
			  picture->is_video ? "file" : "picture", picture->path,
			  errno == ENOMEM ? NO_MEMORY : problem->text);
}

struct picture *picture_open(struct pictures *pictures, const struct scene_file *file,
			     struct problem *problem)
{
	struct picture *picture = find_picture(pictures, file->path, file->page);
	if (picture->svg || picture->raster.image)
		return picture;
	errno = 0;
	enum format format = format_of_file(picture->path, problem);
	if (format && format != FORMAT_PDF && format != FORMAT_TIFF && file->page > 1) {
		problem_set(problem, "is not a PDF or TIFF, so it has no pages; remove `page`");
		format = FORMAT_UNKNOWN;
	}
	picture->is_video = format == FORMAT_VIDEO;
	if (format == FORMAT_SVG)
		picture->svg = svg_open(picture->path, problem);
	if (picture->svg || (format && format != FORMAT_SVG && decode(picture, problem)))
		return picture;
	blame(picture, file->origin, problem);
	return NULL;
}

bool picture_is_plain(struct pictures *pictures, const struct scene_file *file)
{
	const struct picture *picture = find_picture(pictures, file->path, file->page);
	return format_of_file(picture->path, &(struct problem){ 0 }) == FORMAT_SVG &&
	       svg_is_plain(picture->path);
}

bool picture_check(struct pictures *pictures, const struct scene_file *file,
		   struct problem *problem)
{
	const struct picture *picture = find_picture(pictures, file->path, file->page);
	bool whole_drawing = !picture->svg && file->page <= 1 &&
			     format_of_file(picture->path, problem) == FORMAT_SVG &&
			     svg_check(picture->path, problem);
	return whole_drawing || picture_open(pictures, file, problem);
}

bool picture_is_svg(const struct picture *picture)
{
	return picture->svg;
}

bool picture_is_video(const struct picture *picture)
{
	return picture->is_video;
}

const char *picture_path(const struct picture *picture)
{
	return picture->path;
}

bool picture_plays(const struct picture *picture, struct origin origin)
{
	if (!picture->raster.moves || film_can_play())
		return picture->raster.moves;
	log_warning("%s:%d: the picture \"%s\" stands still; to play it, install the "
		    "package " VIDEO_HELPER,
		    origin.file, origin.line, picture->path);
	return false;
}

int picture_read_frames(struct picture *picture, struct origin origin, struct problem *problem)
{
	errno = 0;
	return film_decode_all(&picture->raster, problem) ? (int)picture->raster.frames->len
							  : blame(picture, origin, problem);
}

int picture_choose_frame(struct picture *picture, int number)
{
	struct raster_frame frame =
		g_array_index(picture->raster.frames, struct raster_frame, number);
	cairo_surface_destroy(picture->raster.image);
	picture->raster.image = cairo_surface_reference(frame.image);
	return frame.milliseconds;
}

void picture_size(const struct picture *picture, double *width, double *height)
{
	if (picture->svg) {
		svg_size(picture->svg, width, height);
		return;
	}
	*width = raster_upright_size(&picture->raster).width;
	*height = raster_upright_size(&picture->raster).height;
}

struct box fit_picture(const struct picture *picture, struct box box, enum fit fit)
{
	double width, height;
	picture_size(picture, &width, &height);
	return box_fit(box, fit, width, height);
}

/* In whole pixels of the device. */
static struct rect snap(cairo_t *cr, struct box box)
{
	double x = box.x, y = box.y, width = box.width, height = box.height;
	cairo_user_to_device(cr, &x, &y);
	cairo_user_to_device_distance(cr, &width, &height);
	return box_snap((struct box){ x, y, width, height });
}

static cairo_surface_t *shrink(struct picture *picture, struct size size, struct problem *problem)
{
	cairo_surface_t *image = raster_image(&picture->raster, size);
	if (image)
		return image;
	raster_expect(&picture->raster,
		      (struct raster_use){ { 0, 0, size.width, size.height }, FIT_STRETCH });
	return decode(picture, problem) ? raster_image(&picture->raster, size) : NULL;
}

static void warn_of_fonts(const struct picture *picture, struct origin origin)
{
	for (const char *font; picture->svg && (font = svg_next_missing_font(picture->svg));)
		log_warning(
			"%s:%d: the font \"%s\" of the picture \"%s\" is not installed, so another "
			"stands in; install it, or turn the text into paths",
			origin.file, origin.line, font, picture->path);
}

/* The whole picture as it is stored, at no more pixels than `place` has. */
static cairo_surface_t *rasterise(struct picture *picture, struct rect place, const char *element,
				  struct problem *problem)
{
	if (!picture->svg && element) {
		problem_set(problem, "is not an SVG, so it has no elements; remove `element`");
		return NULL;
	}
	if (!picture->svg)
		return shrink(picture, (struct size){ place.width, place.height }, problem);
	struct size size = { imin(place.width, MAX_MASK_SIDE), imin(place.height, MAX_MASK_SIDE) };
	cairo_surface_t *image = image_create(CAIRO_FORMAT_ARGB32, size);
	cairo_t *cr = cairo_create(image);
	bool drawn = svg_draw(picture->svg, cr, (struct box){ 0, 0, size.width, size.height },
			      element, problem);
	cairo_destroy(cr);
	cairo_surface_flush(image);
	if (drawn)
		return image;
	cairo_surface_destroy(image);
	return NULL;
}

/* Takes `image`. */
static void paint_image(const struct picture *picture, cairo_t *cr, cairo_surface_t *image,
			struct rect place)
{
	struct size size = image_size(image);
	cairo_save(cr);
	cairo_identity_matrix(cr);
	cairo_new_path(cr);
	cairo_rectangle(cr, place.x, place.y, place.width, place.height);
	cairo_translate(cr, place.x, place.y);
	cairo_scale(cr, place.width, place.height);
	if (!picture->svg) {
		cairo_matrix_t turn = raster_turn(&picture->raster);
		cairo_transform(cr, &turn);
	}
	cairo_scale(cr, 1.0 / size.width, 1.0 / size.height);
	cairo_set_source_surface(cr, image, 0, 0);
	cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
	cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
	cairo_fill(cr);
	cairo_restore(cr);
	cairo_surface_destroy(image);
}

bool picture_draw(struct picture *picture, cairo_t *cr, struct box box, const char *element,
		  struct origin origin, struct problem *problem)
{
	if (picture->svg) {
		if (!svg_draw(picture->svg, cr, box, element, problem))
			return blame(picture, origin, problem);
		warn_of_fonts(picture, origin);
		return true;
	}
	struct rect place = snap(cr, box);
	cairo_surface_t *image = rasterise(picture, place, element, problem);
	if (!image)
		return blame(picture, origin, problem);
	paint_image(picture, cr, image, place);
	return true;
}

bool picture_draw_mask(struct picture *picture, cairo_t *cr, struct box box, const char *element,
		       uint32_t paint, struct origin origin, struct problem *problem)
{
	struct rect place = snap(cr, box);
	cairo_surface_t *image = rasterise(picture, place, element, problem);
	cairo_surface_t *mask = image ? mask_create(image, paint, element, problem) : NULL;
	cairo_surface_destroy(image);
	if (!mask)
		return blame(picture, origin, problem);
	warn_of_fonts(picture, origin);
	paint_image(picture, cr, mask, place);
	return true;
}
