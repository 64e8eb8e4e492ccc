/* The values of one object. keys.c has already refused every key that its kind does not take. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "scene/reader.h"

#define FIRELIGHT 0xffffb04a
#define SHADE 0x80000000

static void set_defaults(const struct scene *scene, struct object *object)
{
	bool crossing = object->kind == OBJECT_CROSSING;
	object->box = box_of_canvas(scene, crossing ? (struct box){ 0, 0.1f, 1, 0.12f }
						    : (struct box){ 0, 0, 1, 1 });
	if (object_is_shape(object))
		object->shape = (struct shape){
			.snow = ZONE_HARD, .chance = 0.05f, .depth = -1, .cover = 0.45f, .halo = 40
		};
	if (object->kind == OBJECT_TEXT)
		object->shape.fill = (struct colours){ 1, { 0xfffff4dc } };
	if (object->kind == OBJECT_STARS)
		object->stars = (typeof(object->stars)){ 0, 5, 0xfff4f6ff };
	if (object->kind == OBJECT_MOON)
		object->moon = (typeof(object->moon)){ 120, 1, 0xfffff6dc };
	if (object->kind == OBJECT_LIGHTS)
		object->lights = (typeof(object->lights)){
			14, 60, 0, { 4, { 0xffff4a3a, 0xffffc547, 0xff4ade70, 0xff4f9dff } }
		};
	if (object->kind == OBJECT_SMOKE)
		object->smoke = (typeof(object->smoke)){ 24, 0xffc9cfdd };
	if (crossing)
		object->crossing = (typeof(object->crossing)){ 180, 160 };
}

/* Only in the top layer: `portrait` may turn a soft zone hard without unsaying its `chance`. */
static bool require(struct reader *reader, const struct group *group, const char *key, bool met,
		    const char *condition)
{
	const struct conf_value *value = conf_get(group->layers[group->count - 1], key);
	return met || !value ||
	       conf_fail(value, reader->problem,
			 "`%s` means nothing without %s; add that, or remove it", key, condition);
}

/* A colour, or true for the usual one. */
static bool read_effect(struct reader *reader, const struct conf_value *value, uint32_t usual,
			uint32_t *colour)
{
	bool on = false;
	if (conf_type(value) != CONF_BOOL)
		return conf_colour(value, colour, reader->problem);
	conf_bool(value, &on, reader->problem);
	*colour = on ? usual : 0;
	return true;
}

static bool read_shape(struct reader *reader, const struct group *group, struct object *object)
{
	static const char *const zones[] = { "hard", "soft", "none", NULL };
	int zone = object->shape.snow;
	if (!conf_choice(group_get(group, "snow"), zones, &zone, reader->problem))
		return false;
	object->shape.snow = zone;
	return read_colours(reader, group_get(group, "fill"), &object->shape.fill) &&
	       require(reader, group, "chance", zone == ZONE_SOFT, "snow = \"soft\"") &&
	       require(reader, group, "cover", zone == ZONE_SOFT, "snow = \"soft\"") &&
	       require(reader, group, "depth", zone != ZONE_NONE, "snow = \"hard\" or \"soft\"") &&
	       read_float(reader, group, "chance", 0.0001, 1, &object->shape.chance) &&
	       read_float(reader, group, "cover", 0, 1, &object->shape.cover) &&
	       read_float(reader, group, "depth", 0, zone == ZONE_SOFT ? 80 : 500,
			  &object->shape.depth) &&
	       read_effect(reader, group_get(group, "shadow"), SHADE, &object->shape.shadow) &&
	       read_effect(reader, group_get(group, "glow"), FIRELIGHT, &object->shape.glow) &&
	       require(reader, group, "halo", group_get(group, "glow"), "`glow`") &&
	       read_float(reader, group, "halo", 0, 300, &object->shape.halo) &&
	       read_float(reader, group, "radius", 0, 1000, &object->rect.radius);
}

static bool read_countdown(struct reader *reader, const struct conf_value *value,
			   struct countdown *countdown)
{
	static const char *const keys[] = { "to", "one", "today", "after", NULL };
	if (!value)
		return true;
	countdown->set = true;
	if (conf_type(value) != CONF_GROUP)
		return conf_date(value, &countdown->to, reader->problem);
	if (!conf_group(value, keys, reader->problem))
		return false;
	if (!conf_get(value, "to"))
		return conf_fail(value, reader->problem,
				 "`countdown` has no date; add to = \"25 December\";");
	return conf_date(conf_get(value, "to"), &countdown->to, reader->problem) &&
	       read_string(reader, conf_get(value, "one"), &countdown->one) &&
	       read_string(reader, conf_get(value, "today"), &countdown->today) &&
	       read_string(reader, conf_get(value, "after"), &countdown->after);
}

static bool read_text(struct reader *reader, const struct group *group, struct object *object)
{
	static const char *const aligns[] = { "centre", "left", "right", "center", NULL };
	const struct conf_value *text = group_get(group, "text");
	int align = ALIGN_CENTRE;
	if (!read_string(reader, text, &object->text.words) ||
	    !read_string(reader, group_get(group, "font"), &object->text.font) ||
	    !conf_choice(group_get(group, "align"), aligns, &align, reader->problem) ||
	    !read_countdown(reader, group_get(group, "countdown"), &object->text.countdown))
		return false;
	object->text.align = align > ALIGN_RIGHT ? ALIGN_CENTRE : align;

	if (!object->has_box)
		return conf_fail(text, reader->problem,
				 "`text` needs a place; add box = (x, y, width, height);");
	if (!object->text.words[strspn(object->text.words, " \t\r\n\f")])
		return conf_fail(text, reader->problem,
				 "`text` is empty; write the words, or remove the object");
	bool has_days = strstr(object->text.words, "{days}");
	if (has_days && !object->text.countdown.set)
		return conf_fail(text, reader->problem,
				 "{days} needs a date; add countdown = \"25 December\";");
	if (!has_days && object->text.countdown.set)
		return conf_fail(
			text, reader->problem,
			"the text of a countdown must hold {days}, as in \"{days} days to go\"");
	return true;
}

static bool read_picture(struct reader *reader, const struct group *group, struct object *object)
{
	const struct conf_value *paint = group_get(group, "paint");
	object->picture.fit = object->has_box ? FIT_CONTAIN : reader->scene->fit;
	return read_file(reader, group_get(group, object_kind_name(object->kind)), &object->file) &&
	       read_string(reader, group_get(group, "element"), &object->picture.element) &&
	       read_fit(reader, group, &object->picture.fit) &&
	       conf_colour(group_get(group, "transparent"), &object->picture.transparent,
			   reader->problem) &&
	       conf_colour(paint, &object->picture.paint, reader->problem) &&
	       (!paint || object->picture.paint >> 24 == 0xff ||
		conf_wants(paint, "an opaque colour", reader->problem));
}

static bool read_crossing(struct reader *reader, const struct group *group, struct object *object)
{
	return read_file(reader, group_get(group, "crossing"), &object->file) &&
	       conf_duration(group_get(group, "every"), 5, 24 * 3600, &object->crossing.every,
			     reader->problem) &&
	       read_float(reader, group, "speed", -2000, 2000, &object->crossing.speed) &&
	       (fabsf(object->crossing.speed) >= 10 ||
		conf_wants(group_get(group, "speed"), "at least 10, or -10 or less to go left",
			   reader->problem));
}

/* Stars, moon, lights and smoke. */
static bool read_ornament(struct reader *reader, const struct group *group, struct object *object)
{
	float *size = object->kind == OBJECT_STARS   ? &object->stars.size
		      : object->kind == OBJECT_MOON  ? &object->moon.size
		      : object->kind == OBJECT_SMOKE ? &object->smoke.size
						     : &object->lights.size;
	uint32_t *colour = object->kind == OBJECT_STARS  ? &object->stars.colour
			   : object->kind == OBJECT_MOON ? &object->moon.colour
							 : &object->smoke.colour;
	return conf_colour(group_get(group, "fill"), colour, reader->problem) &&
	       read_colours(reader, group_get(group, "colours"), &object->lights.colours) &&
	       read_float(reader, group, "size", 1, 1000, size) &&
	       read_float(reader, group, "phase", 0, 1, &object->moon.phase) &&
	       read_float(reader, group, "spacing", 10, 1000, &object->lights.spacing) &&
	       read_float(reader, group, "sag", 0, 500, &object->lights.sag);
}

static bool read_kind(struct reader *reader, const struct group *group, struct object *object)
{
	const struct conf_value *value = group_get(group, object_kind_name(object->kind));
	switch (object->kind) {
	case OBJECT_LINE:
		return read_points(reader, value, 2, object) && read_shape(reader, group, object);
	case OBJECT_POLYGON:
		return read_points(reader, value, 3, object) && read_shape(reader, group, object);
	case OBJECT_RECT:
		return read_box(reader, value, object) && read_shape(reader, group, object);
	case OBJECT_TEXT:
		return read_text(reader, group, object) && read_shape(reader, group, object);
	case OBJECT_PICTURE:
	case OBJECT_MASK:
		return read_picture(reader, group, object) && read_shape(reader, group, object);
	case OBJECT_STARS:
		return conf_integer(value, 1, MAX_STARS, &object->stars.count, reader->problem) &&
		       reader_count(reader, value, &reader->stars, object->stars.count, MAX_STARS,
				    "stars") &&
		       read_ornament(reader, group, object);
	case OBJECT_MOON:
		return read_point(reader, value, object) && read_ornament(reader, group, object);
	case OBJECT_LIGHTS:
		return read_points(reader, value, 2, object) &&
		       read_ornament(reader, group, object);
	case OBJECT_SMOKE:
		return reader_count(reader, value, &reader->chimneys, 1, MAX_CHIMNEYS,
				    "chimneys") &&
		       read_point(reader, value, object) && read_ornament(reader, group, object);
	case OBJECT_CROSSING:
		return reader_count(reader, value, &reader->crossings, 1, MAX_CROSSINGS,
				    "crossing pictures") &&
		       read_crossing(reader, group, object);
	}
	return false;
}

bool object_read(struct reader *reader, const struct conf_value *value, struct object *object,
		 bool *shown)
{
	struct group group = { 0 };
	*object = (struct object){ .origin = conf_origin(value) };
	if (!object_open(reader, value, &group, &object->kind))
		return false;
	object->origin.key = object_kind_name(object->kind);
	set_defaults(reader->scene, object);
	*shown = true;
	if (!conf_bool(group_get(&group, "show"), shown, reader->problem))
		return false;
	/* What is hidden is checked too, but counts towards no limit. */
	struct reader uncounted = { reader->scene, reader->portrait, .problem = reader->problem };
	return read_box(reader, group_get(&group, "box"), object) &&
	       read_kind(*shown ? reader : &uncounted, &group, object);
}

void object_finish(struct object *object)
{
	free(object->points);
	free(object->file.path);
	if (object->kind == OBJECT_PICTURE || object->kind == OBJECT_MASK)
		free(object->picture.element);
	if (object->kind != OBJECT_TEXT)
		return;
	free(object->text.words);
	free(object->text.font);
	free(object->text.countdown.one);
	free(object->text.countdown.today);
	free(object->text.countdown.after);
}
