/*
 * Files that a released version shipped or documented are read whole. Beside each folder of them,
 * a text file holds the values that the reader of that version gave. Neither may be edited.
 */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "test.h"

#include "conf/file.h"
#include "scene/scene.h"
#include "settings/settings.h"

static FILE *out;
#define SAY(...) fprintf(out, __VA_ARGS__)
#define OR_NONE(text) ((text) ? (text) : "-")

static const char *const fits[] = {
	[FIT_CONTAIN] = "contain", [FIT_COVER] = "cover", [FIT_STRETCH] = "stretch"
};

static void say_colours(const struct colours *colours)
{
	for (int i = 0; i < colours->count; i++)
		SAY(" #%08x", colours->values[i]);
}

static void say_shape(const struct object *o)
{
	static const char *const zones[] = {
		[ZONE_HARD] = "hard", [ZONE_SOFT] = "soft", [ZONE_NONE] = "none"
	};
	static const char *const aligns[] = {
		[ALIGN_CENTRE] = "centre", [ALIGN_LEFT] = "left", [ALIGN_RIGHT] = "right"
	};
	SAY(" %s %g %g %g shadow %x glow %x %g", zones[o->shape.snow], o->shape.chance,
	    o->shape.cover, o->shape.depth, o->shape.shadow, o->shape.glow, o->shape.halo);
	say_colours(&o->shape.fill);
	if (o->kind == OBJECT_RECT)
		SAY(" radius %g", o->rect.radius);
	if (o->kind == OBJECT_PICTURE || o->kind == OBJECT_MASK)
		SAY(" %s %s %s %x %x", o->file.path, OR_NONE(o->picture.element),
		    fits[o->picture.fit], o->picture.paint, o->picture.transparent);
	if (o->kind != OBJECT_TEXT)
		return;
	const struct countdown *countdown = &o->text.countdown;
	SAY(" %s|%s|%s", o->text.words, o->lettering.font, aligns[o->text.align]);
	if (countdown->set)
		SAY("|%d-%d-%d|%s|%s|%s", countdown->to.date.year, countdown->to.date.month,
		    countdown->to.date.day, OR_NONE(countdown->one), OR_NONE(countdown->today),
		    OR_NONE(countdown->after));
}

static void say_object(const struct object *o)
{
	SAY("%s [%g %g %g %g]", o->origin.key, o->box.x, o->box.y, o->box.width, o->box.height);
	for (int i = 0; i < o->point_count; i++)
		SAY(" %g,%g", o->points[i].x, o->points[i].y);
	if (object_is_shape(o))
		say_shape(o);
	if (o->kind == OBJECT_STARS)
		SAY(" %d size %g #%08x", o->stars.count, o->stars.size, o->stars.colour);
	if (o->kind == OBJECT_MOON)
		SAY(" size %g phase %g #%08x", o->moon.size, o->moon.phase, o->moon.colour);
	if (o->kind == OBJECT_SMOKE)
		SAY(" size %g #%08x", o->smoke.size, o->smoke.colour);
	if (o->kind == OBJECT_CROSSING)
		SAY(" %s every %g speed %g", o->file.path, o->crossing.every, o->crossing.speed);
	if (o->kind == OBJECT_LIGHTS) {
		SAY(" size %g spacing %g sag %g", o->lights.size, o->lights.spacing, o->lights.sag);
		say_colours(&o->lights.colours);
	}
	SAY("\n");
}

static void say_scene(const char *path, bool portrait)
{
	struct problem problem;
	struct scene *scene = scene_read(path, portrait, &problem);
	if (!scene) {
		SAY("%s\n", problem.text);
		return;
	}
	const struct scene_snow *snow = &scene->snow;
	SAY("%s %gx%g %s %s", portrait ? "portrait" : "landscape", scene->canvas_width,
	    scene->canvas_height, fits[scene->fit], OR_NONE(scene->background.path));
	say_colours(&scene->sky);
	SAY("\nsnow %d size %g %g speed %g %g wind %g settle %d %d depth %g melt %g start %g",
	    snow->flakes, snow->size[0], snow->size[1], snow->speed[0], snow->speed[1], snow->wind,
	    snow->settle, snow->ground, snow->depth, snow->melt, snow->head_start);
	if (conf_get(conf_get(conf_root(scene->conf), "snow"), "passing")) /* else it is chosen */
		SAY(" passing %g", snow->passing);
	say_colours(&snow->colours);
	for (int i = 0; i < snow->picture_count; i++)
		SAY(" %s", snow->pictures[i].path);
	SAY("\n");
	for (int i = 0; i < scene->object_count; i++)
		say_object(&scene->objects[i]);
	scene_destroy(scene);
}

static void say_playlist(const struct settings *settings, struct playlist playlist)
{
	for (int i = 0; i < playlist.count; i++)
		SAY(" %s", settings_scene_name(settings, playlist.first + i));
	if (playlist.count > 1)
		SAY(" turn %d", playlist.turn);
}

static void say_week(const struct hours *week)
{
	for (int day = 0; day < DAYS_PER_WEEK; day++) {
		if (week[day].given)
			SAY(" day%d", day);
		for (int i = 0; i < week[day].count; i++)
			SAY(":%d-%d", week[day].spans[i].from, week[day].spans[i].to);
	}
	SAY("\n");
}

static void say_calendar(const struct settings *settings, struct calendar calendar)
{
	for (int i = 0; i < calendar.count; i++) {
		const struct calendar_entry *entry =
			&settings->timetable.entries[calendar.first + i];
		SAY("  %d-%d-%d to %d-%d-%d", entry->period.from.year, entry->period.from.month,
		    entry->period.from.day, entry->period.to.year, entry->period.to.month,
		    entry->period.to.day);
		say_playlist(settings, entry->playlist);
		say_week(entry->week);
	}
}

static void say_settings(const char *path)
{
	struct problem problem;
	struct settings *settings = calloc(1, sizeof(*settings));
	if (!settings_read(settings, path, &problem))
		SAY("%s\n", problem.text);
	SAY("drm %d rate %d switching %d hours", settings->backend.kind == BACKEND_DRM,
	    settings->backend.max_frame_rate, settings->backend.console_switching);
	say_week(settings->timetable.week);
	say_calendar(settings, settings->timetable.exceptions);
	for (int i = 0; i < settings->screen_count; i++) {
		const struct screen_settings *s = &settings->screens[i];
		struct margins margins = s->config.margins;
		SAY("screen \"%s\" %dx%d@%d planes %d bits %d margins %d %d %d %d rotate %d touch "
		    "%d",
		    s->connector, s->config.width, s->config.height, s->config.refresh_hz,
		    s->config.planes, s->config.bits, margins.top, margins.right, margins.bottom,
		    margins.left, s->rotation, s->touch);
		say_playlist(settings, s->schedule.playlist);
		SAY("\n");
		say_calendar(settings, s->schedule.calendar);
	}
	free(settings);
}

static void files_of_1_0_0_give_the_same_values(UNUSED void **state)
{
	struct problem problem;
	glob_t found;
	char *text;
	size_t size;
	assert_int_equal(chdir(SOURCE_ROOT "/tests/released/1.0.0"), 0);
	assert_int_equal(glob("*", 0, NULL, &found), 0);
	out = open_memstream(&text, &size);
	for (size_t i = 0; i < found.gl_pathc; i++) {
		const char *path = found.gl_pathv[i];
		SAY("== %s\n", path);
		if (strstr(path, ".conf")) {
			say_settings(path);
		} else {
			say_scene(path, false);
			say_scene(path, true);
		}
	}
	fclose(out);
	globfree(&found);
	char *wanted = file_read("../1.0.0.txt", MAX_FILE_BYTES, &size, &problem);
	assert_non_null(wanted);
	for (char *ours = text, *theirs = wanted; ours || theirs;) {
		const char *line = strsep(&ours, "\n"), *wanted_line = strsep(&theirs, "\n");
		assert_string_equal(OR_NONE(line), OR_NONE(wanted_line));
	}
	free(wanted);
	free(text);
}

int main(void)
{
	const struct CMUnitTest tests[] = { cmocka_unit_test(files_of_1_0_0_give_the_same_values) };
	return cmocka_run_group_tests(tests, NULL, NULL);
}
