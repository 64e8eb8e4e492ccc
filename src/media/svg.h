/* A drawing. Problems complete a sentence that begins with the file's name. */
#pragma once

#include "scene/scene.h"

#include <cairo.h>

struct svg;

/* `path` must outlive it. */
struct svg *svg_open(const char *path, struct problem *problem);
/* Only whether it is a whole drawing, which takes a fraction of the time. */
bool svg_check(const char *path, struct problem *problem);
/* As picture_is_plain(). */
bool svg_is_plain(const char *path);
void svg_destroy(struct svg *svg);
void svg_size(const struct svg *svg, double *width, double *height);
/* The next font that it has been drawn without and not yet told of, or NULL. */
const char *svg_next_missing_font(struct svg *svg);
/* As picture_draw(). */
bool svg_draw(struct svg *svg, cairo_t *cr, struct box box, const char *element,
	      struct problem *problem);
