#include <string.h>

#include "fuzz.h"
#include "settings/settings.h"

/* Settings that are accepted always name a scene, and their next change lies ahead. */
static void check(const struct settings *settings, time_t now)
{
	const struct timetable *timetable = &settings->timetable;
	REQUIRE(settings->screen_count > 0);
	for (int i = 0; i < settings->screen_count; i++) {
		const struct schedule *schedule = &settings->screens[i].schedule;
		int scene = schedule_scene(timetable, schedule, now);
		REQUIRE(scene < settings->scene_count && settings_scene_name(settings, scene)[0]);
		REQUIRE(schedule_next_change(timetable, schedule, now, now + 7200) > now);
	}
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	/* The target for scenes covers these, and keeps them from real files. */
	if (memmem(data, size, "include", strlen("include")))
		return 0;
	struct problem problem = { .text = "" };
	struct settings *settings = calloc(1, sizeof(*settings));
	struct conf *conf = conf_parse("/nonexistent/a.conf", (const char *)data, size, &problem);
	if (conf && settings_parse(settings, conf_root(conf), &problem))
		check(settings, 1829606400 + (time_t)size * 3571);
	else
		REQUIRE(problem.text[0]);
	conf_destroy(conf);
	free(settings);
	return 0;
}
