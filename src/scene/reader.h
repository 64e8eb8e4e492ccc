/* What the parts of the scene reader share. As in conf.h, a NULL value leaves the default. */
#pragma once

#include "conf/conf.h"
#include "scene/scene.h"

/* One pass over the file, for one orientation. */
struct reader {
	struct scene *scene;
	bool portrait;
	int points, stars, chimneys, crossings; /* so far */
	struct problem *problem;
};

/* A group as it reads in this orientation: a later layer's keys replace an earlier one's. */
struct group {
	const struct conf_value *layers[4];
	int count;
};

/* Adds `value` and, if that applies, its `portrait` group, checking both against `keys`. */
bool group_add(struct reader *reader, struct group *group, const struct conf_value *value,
	       const char *const *keys);
const struct conf_value *group_get(const struct group *group, const char *key);

bool read_float(struct reader *reader, const struct group *group, const char *key, double least,
		double most, float *number);
bool read_fit(struct reader *reader, const struct group *group, enum fit *fit);
/* One colour or a list. */
bool read_colours(struct reader *reader, const struct conf_value *value, struct colours *colours);
/* The scene owns the results of these two. */
bool read_string(struct reader *reader, const struct conf_value *value, char **text);
bool read_file(struct reader *reader, const struct conf_value *value, struct scene_file *file);
/* Adds to one of the reader's counts, unless that passes `most` of `things`. */
bool reader_count(struct reader *reader, const struct conf_value *value, int *count, int more,
		  int most, const char *things);

/* geometry.c. The canvas must have been read. */
bool read_points(struct reader *reader, const struct conf_value *list, int least,
		 struct object *object);
bool read_point(struct reader *reader, const struct conf_value *value, struct object *object);
bool read_box(struct reader *reader, const struct conf_value *value, struct object *object);
/* A box given as shares of the canvas, in the scene's coordinates. */
struct box box_of_canvas(const struct scene *scene, struct box shares);

/* keys.c: finds the object's kind, and checks that each of its keys suits that. */
bool object_open(struct reader *reader, const struct conf_value *value, struct group *group,
		 enum object_kind *kind);
const char *object_kind_name(enum object_kind kind);

/* object.c. Call object_finish() also after a failure. */
bool object_read(struct reader *reader, const struct conf_value *value, struct object *object,
		 bool *shown);
void object_finish(struct object *object);
