/* A user's picture file, drawn through cairo at whatever size it is needed. */
#pragma once

#include <cairo.h>

#include "scene/scene.h"

/* The files of one scene, so that one used by several objects is read once. */
struct pictures;
struct picture;

struct pictures *pictures_create(void);
void pictures_destroy(struct pictures *pictures);

/* Has the file noted (conf/file.h), with all that it links to. */
void pictures_note(struct pictures *pictures, const char *path);
/* Tells of a box of pixels that the file, if any, will be fitted to. A photo is decoded once, when
 * it is opened, for all that is expected by then; and again only if it is later drawn larger. */
void pictures_expect(struct pictures *pictures, const struct scene_file *file, struct box box,
		     enum fit fit);

/* The result belongs to `pictures`. */
struct picture *picture_open(struct pictures *pictures, const struct scene_file *file,
			     struct problem *problem);
/* Whether it is a drawing of shapes alone. Those can be drawn on several threads at once, each with
 * its own `pictures`. */
bool picture_is_plain(struct pictures *pictures, const struct scene_file *file);
/* For one that will not be drawn. */
bool picture_check(struct pictures *pictures, const struct scene_file *file,
		   struct problem *problem);
bool picture_is_svg(const struct picture *picture);
bool picture_is_video(const struct picture *picture);
const char *picture_path(const struct picture *picture);
/* Whether it has frames. If those cannot be played here, it says so in the log, and has none. */
bool picture_plays(const struct picture *picture, struct origin origin);
/* For one that plays, once it has been drawn at its size. How many there are; 0 after a failure. */
int picture_read_frames(struct picture *picture, struct origin origin, struct problem *problem);
/* Has that frame drawn from now on. Returns how many milliseconds it lasts. */
int picture_choose_frame(struct picture *picture, int number);
/* Upright, in pixels. */
void picture_size(const struct picture *picture, double *width, double *height);
/* Where it goes to fit a box. */
struct box fit_picture(const struct picture *picture, struct box box, enum fit fit);

/*
 * Draws the whole picture stretched over `box`, in the user space of `cr`, which is only scaled
 * and moved. With `element`, draws just that part of an SVG, where it lies in the whole, even if
 * it or its layer is hidden. Problems are reported at `origin`.
 */
bool picture_draw(struct picture *picture, cairo_t *cr, struct box box, const char *element,
		  struct origin origin, struct problem *problem);

/*
 * Likewise, but draws only alpha: the zone that the picture marks. That is the pixels near the
 * colour `paint` if it is not 0 (or, failing those, near its namesake); else the opaque ones, if
 * the picture has transparency; else the white ones. A mask that marks nothing is a problem.
 */
bool picture_draw_mask(struct picture *picture, cairo_t *cr, struct box box, const char *element,
		       uint32_t paint, struct origin origin, struct problem *problem);
