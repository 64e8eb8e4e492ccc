/* The scenes that follow the year. */
#include <stdio.h>
#include <unistd.h>

#include "test.h"

#include "parse.h"

static void use_zone(const char *zone)
{
	setenv("TZ", zone, true);
	tzset();
}

static time_t at(const char *text)
{
	struct tm parts = { .tm_isdst = -1 };
	strptime(text, "%F %R", &parts);
	return mktime(&parts);
}

static const char *shown(const struct settings *settings, time_t when)
{
	return settings_scene_name(settings, schedule_scene(&settings->timetable,
							    &settings->screens[0].schedule, when));
}

/* Each change of a leap year. */
static void assert_year(const char *text, const char *expected)
{
	struct settings *settings = must_parse(text);
	char year[1024] = "";
	size_t used = 0;
	for (time_t when = at("2028-01-01 00:00"), end = at("2029-01-01 00:00"); when < end;) {
		struct date date = date_at(when);
		assert_false(date_equals(date, date_at(when - 1)));
		used += snprintf(year + used, sizeof(year) - used, "%d/%d %s, ", date.day,
				 date.month, shown(settings, when));
		when = schedule_next_change(&settings->timetable, &settings->screens[0].schedule,
					    when, end);
	}
	assert_string_equal(year, expected);
	free(settings);
}

static void seasons_move_with_the_hemisphere_and_feasts_do_not(UNUSED void **state)
{
	static const char north[] = "1/1 new-year, 2/1 village, 7/2 valentine, 15/2 village, 1/3 "
				    "spring, 1/6 summer, 1/9 autumn, 24/10 halloween, 1/11 rain, "
				    "1/12 village, 18/12 greeting, 27/12 village, 31/12 new-year, ";
	static const char south[] =
		"1/1 new-year, 2/1 summer, 7/2 valentine, 15/2 summer, 1/3 autumn, 1/5 rain, 1/6 "
		"village, 1/9 spring, 24/10 halloween, 1/11 spring, 1/12 summer, 18/12 greeting, "
		"27/12 summer, 31/12 new-year, ";
	use_zone("Europe/Berlin");
	assert_year("scene = \"seasons\";", north);
	assert_year("scene = \"Seasons\"; hemisphere = \"south\";", south);
	use_zone("Australia/Sydney");
	assert_year("scene = \"seasons\";", south);
	assert_year("scene = \"seasons\"; hemisphere = \"north\";", north);
}

static void the_time_zone_tells_the_hemisphere(UNUSED void **state)
{
	static const struct {
		const char *zone;
		bool south;
	} cases[] = {
		{ "UTC", false },
		{ "Africa/Johannesburg", true },
		{ "Africa/Cairo", false },
		{ ":America/Argentina/Buenos_Aires", true },
		{ "Europe/Dublin", false },
		{ "/usr/share/zoneinfo/Australia/Brisbane", true },
		{ "Asia/Singapore", false },
		{ "NZST-12NZDT,M9.5.0,M4.1.0/3", true },
		{ "CET-1CEST,M3.5.0,M10.5.0/3", false },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		use_zone(cases[i].zone);
		if (hemisphere_is_south(HEMISPHERE_OF_ZONE) != cases[i].south)
			fail_msg("%s", cases[i].zone);
	}
}

static void they_take_turns_and_the_calendar_comes_first(UNUSED void **state)
{
	use_zone("UTC");
	struct settings *settings = must_parse(
		"playlist = (\"seasons\", \"offers\"); turn = \"1h\";"
		"calendar = ({ from = \"1 Dec\"; to = \"20 Dec\"; scene = \"sale\"; });");
	assert_string_equal(shown(settings, at("2027-09-10 12:00")), "autumn");
	assert_string_equal(shown(settings, at("2027-09-10 13:00")), "offers");
	assert_string_equal(shown(settings, at("2027-12-20 12:00")), "sale");
	assert_string_equal(shown(settings, at("2027-12-21 12:00")), "greeting");
	int scenes[MAX_SCENE_NAMES];
	assert_int_equal(schedule_choices(&settings->timetable, &settings->screens[0].schedule,
					  at("2027-12-20 12:00"), scenes),
			 3);
	assert_string_equal(settings_scene_name(settings, scenes[1]), "greeting");
	free(settings);
}

static void all_are_in_use_and_shipped(UNUSED void **state)
{
	struct settings *settings = must_parse("touch = true;");
	settings_override(settings, &(struct overrides){ .scene = SEASONS });
	bool used[MAX_SCENE_NAMES] = { 0 };
	settings_mark_used(settings, &settings->screens[0].schedule, 0, used);
	int count = 0;
	for (int scene = 0; scene < settings->scene_count; scene++) {
		char path[PATH_MAX];
		snprintf(path, sizeof(path), SOURCE_ROOT "/scenes/%s/scene.cfg",
			 settings_scene_name(settings, scene));
		if (used[scene] && access(path, R_OK) != 0)
			fail_msg("there is no %s", path);
		count += used[scene];
	}
	assert_true(season_scene(count - 1) && !season_scene(count));
	free(settings);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(seasons_move_with_the_hemisphere_and_feasts_do_not),
		cmocka_unit_test(the_time_zone_tells_the_hemisphere),
		cmocka_unit_test(they_take_turns_and_the_calendar_comes_first),
		cmocka_unit_test(all_are_in_use_and_shipped),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
