/* Whatever is accepted keeps the promises of scene.h, and whatever is refused is given a line. */
#include <math.h>
#include <string.h>

#include "conf/conf.h"
#include "conf/words.h"
#include "fuzz.h"
#include "scene/scene.h"

#define PATH "/nonexistent/scene.cfg"

static bool is_utf8(const char *text)
{
	while (text && *text && utf8_length(text))
		text += utf8_length(text);
	return !text || !*text;
}

static void check_object(const struct object *object)
{
	struct box box = object->box;
	REQUIRE(isfinite(box.x + box.y + box.width + box.height) && box.width > 0 &&
		box.height > 0);
	for (int i = 0; i < object->point_count; i++)
		REQUIRE(isfinite(object->points[i].x + object->points[i].y));
	REQUIRE(object->kind != OBJECT_POLYGON || object->point_count >= 3);
	REQUIRE(object->kind != OBJECT_TEXT ||
		(object->text.words && object->shape.fill.count > 0));
	REQUIRE(object->kind != OBJECT_PICTURE || object->file.path);
	REQUIRE(object->kind != OBJECT_TEXT ||
		(is_utf8(object->text.words) && is_utf8(object->lettering.font) &&
		 is_utf8(object->text.countdown.one)));
	REQUIRE(!object_is_sign(object) || object->shape.snow != ZONE_SOFT);
	REQUIRE(!object_is_shape(object) || object_is_sign(object) ||
		(object->shape.chance > 0 && object->shape.chance <= 1));
	REQUIRE(object->kind != OBJECT_CROSSING || fabsf(object->crossing.speed) >= 10);
	REQUIRE(object->origin.line > 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	/* An include is the one way to a real file: keep them all inside the missing folder. */
	if (memchr(data, '@', size) &&
	    (memmem(data, size, "\"/", 2) || memmem(data, size, "..", 2)))
		return 0;
	struct problem problem = { .text = "" };
	struct conf *conf = conf_parse(PATH, (const char *)data, size, &problem);
	struct scene *scene = scene_from_conf(conf, size % 2, &problem);
	if (!scene) {
		REQUIRE(strncmp(problem.text, PATH ":", strlen(PATH ":")) == 0);
		REQUIRE(strchr("123456789", problem.text[strlen(PATH ":")]));
		REQUIRE(is_utf8(problem.text) && !strchr(problem.text, '\n'));
		return 0;
	}
	REQUIRE(scene->sky.count > 0 && scene->snow.size[0] <= scene->snow.size[1]);
	for (int i = 0; i < scene->object_count; i++)
		check_object(&scene->objects[i]);
	scene_destroy(scene);
	return 0;
}
