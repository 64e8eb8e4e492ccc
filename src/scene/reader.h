/* What the parts of the scene reader share. */
#pragma once

#include "conf/keys.h"
#include "scene/scene.h"

enum { USUAL_HEAD_START = 20 * 60 }; /* seconds, for a scene that should arrive snowy */

/* The places of keys.c. Each kind of object is one too. */
enum {
	IN_SCENE = 1 << 0,
	IN_SNOW = 1 << 1,
	IN_COUNTDOWN = 1 << 2,
	IN_WINTER = 1 << 3,
	IN_OFFER = 1 << 16
};
#define IN_KIND(kind) (UINT64_C(1) << 32 << (kind))
#define IN_OBJECTS (~UINT64_C(0) << 32)

/* The data of a key_reader: one pass over the file, for one orientation. */
struct scene_reader {
	struct scene *scene;
	int points, of_kind[32]; /* shown so far */
};

static inline struct scene *scene_of(const struct key_input *in)
{
	return ((struct scene_reader *)in->reader->data)->scene;
}

/* values.c */
extern const struct key_type key_colours, key_colour_or_switch, key_span, key_file, key_files;
/* Zeroed memory that the scene owns, or NULL with the problem set. */
void *scene_allocate(const struct key_input *in, size_t count, size_t size);
/* Refuses a `count` of `things` that passes `most`. */
bool scene_limit(const struct conf_value *value, int count, int most, const char *things,
		 struct problem *problem);

/* geometry.c. These fill the object's own points and box, once the canvas has been read. */
extern const struct key_type key_canvas, key_focus, key_point, key_points, key_box;
/* A box given as shares of the canvas, in the scene's coordinates. */
struct box box_of_canvas(const struct scene *scene, struct box shares);

/* The keys with a rule of their own: in rules.c, and read_objects in object.c. */
extern const struct key_type key_countdown, key_deadline, key_winter;
key_read read_objects, read_background, read_ground, read_head_start, read_soft_share, read_depth,
	read_halo, read_picture, read_paint, read_crossing_speed, read_scroll_speed, read_font,
	read_language;
bool check_text(const struct key_group *group, struct object *object, struct problem *problem);

/* swarm.c: for `snow`, and the objects that are described like it. */
key_read read_flake_count, read_flake_size, read_drifters, read_shape, read_flake_colours,
	read_flake_pictures;

/* signs.c */
extern const struct key_type key_offers, key_true;
key_read read_words;
