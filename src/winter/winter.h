/* Turns a photo, as it lies on the screen, into a winter's day or evening. Memory is GLib's. */
#pragma once

#include "photo/photo.h"
#include "winter/picture.h"

/* A photo on the screen. */
struct winter_photo {
	struct image image; /* opaque; it is taken, and becomes `bare` */
	const struct photo_map *map;
	struct box place; /* of all that the map covers, in the image's pixels */
	float unit;       /* the size of a reference pixel */
};

void winter_init(struct winter *winter, struct winter_photo photo, enum winter_light light);
/* Only lays snow on the map's surfaces, and leaves the light as it is. `frost` is the share of
 * foliage to whiten. */
void winter_init_snow(struct winter *winter, struct winter_photo photo, struct snow_light light,
		      float frost);
void winter_finish(struct winter *winter);

/* What snow would look like in a picture, to judge by its brightest parts. */
struct snow_light winter_light_of(struct image picture);

/* The point of the photo, as shares of its sides, to put in the middle when only `shown` of those
 * sides fit on the screen. */
struct point winter_focus(const struct photo_map *map, struct point shown);
