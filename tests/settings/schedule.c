#include <stdio.h>

#include "test.h"

#include "parse.h"

#define BERLIN "CET-1CEST,M3.5.0,M10.5.0/3"
#define HAVANA "CST5CDT,M3.2.0/0,M11.1.0/1"              /* changes at midnight */
#define SANTIAGO "<-04>4<-03>,M9.1.6/24,M4.1.6/24"       /* goes back to the day before */
#define LORD_HOWE "<+1030>-10:30<+11>-11,M10.1.0,M4.1.0" /* by half an hour */

static const char shop[] =
	"scene = \"usual\";\n"
	"hours = { daily = \"9:00-18:00\"; friday = \"9:00-02:00\"; sunday = \"closed\"; };\n"
	"calendar = (\n"
	"  { on = \"24 Dec 2027\"; scene = \"that eve\"; },\n"
	"  { on = \"24 December\"; scene = \"eve\"; },\n"
	"  { from = \"1 December\"; to = \"6 January\"; scene = \"season\";\n"
	"    hours = { sunday = \"11:00-16:00\"; }; },\n"
	"  { on = \"25 December\"; hours = \"closed\"; },\n"
	"  { from = \"2028-01-04\"; to = \"2028-01-31\"; playlist = (\"a\", \"b\"); turn = \"1h\"; "
	"},\n"
	"  { on = \"29 February\"; scene = \"leap\"; }\n"
	");\n";

static void use_zone(const char *zone)
{
	setenv("TZ", zone, true);
	tzset();
}

/* "2027-12-24 18:30", in UTC if a Z follows. */
static time_t at(const char *text)
{
	struct tm parts = { .tm_isdst = -1 };
	const char *rest = strptime(text, "%F %R", &parts);
	return rest && *rest ? timegm(&parts) : mktime(&parts);
}

static const char *shown(const struct settings *settings, time_t when)
{
	const struct timetable *timetable = &settings->timetable;
	int scene = schedule_scene(timetable, &settings->screens[0].schedule, when);
	return timetable_is_lit(timetable, when) ? settings_scene_name(settings, scene) : "off";
}

static time_t next_change(const struct settings *settings, time_t when)
{
	return schedule_next_change(&settings->timetable, &settings->screens[0].schedule, when,
				    when + 30 * (time_t)SECONDS_PER_DAY);
}

static void a_shop_through_the_winter(UNUSED void **state)
{
	static const char *const cases[][2] = {
		{ "2027-11-25 08:59", "off" },      { "2027-11-25 09:00", "usual" },
		{ "2027-11-25 17:59", "usual" },    { "2027-11-25 18:00", "off" },
		{ "2027-11-27 01:59", "usual" },    { "2027-11-27 02:00", "off" },
		{ "2027-11-28 12:00", "off" },      { "2027-12-01 09:00", "season" },
		{ "2027-12-05 12:00", "season" },   { "2027-12-05 16:00", "off" },
		{ "2027-12-24 12:00", "that eve" }, { "2026-12-24 12:00", "eve" },
		{ "2027-12-25 01:00", "season" },   { "2027-12-25 12:00", "off" },
		{ "2028-01-01 12:00", "season" },   { "2027-01-06 17:00", "season" },
		{ "2027-01-07 09:00", "usual" },    { "2028-01-04 10:59", "a" },
		{ "2028-01-04 11:00", "b" },        { "2028-02-29 12:00", "leap" },
		{ "2027-03-01 12:00", "usual" },    { "1970-01-01 12:00", "season" },
	};
	use_zone(BERLIN);
	struct settings *settings = must_parse(shop);
	for (size_t i = 0; i < LENGTH(cases); i++)
		if (strcmp(shown(settings, at(cases[i][0])), cases[i][1]) != 0)
			fail_msg("%s: %s", cases[i][0], shown(settings, at(cases[i][0])));
	/* No turn of the playlist wakes it during the night. */
	assert_int_equal(next_change(settings, at("2028-01-10 18:00")), at("2028-01-11 09:00"));
	free(settings);
}

/* Pairs of a time and what is shown then, up to NULL. */
static void assert_shown(const char *text, const char *const *cases)
{
	struct settings *settings = must_parse(text);
	use_zone(BERLIN);
	for (; *cases; cases += 2)
		if (strcmp(shown(settings, at(cases[0])), cases[1]) != 0)
			fail_msg("%s: %s", cases[0], shown(settings, at(cases[0])));
	free(settings);
}
#define ASSERT_SHOWN(text, ...) assert_shown(text, (const char *const[]){ __VA_ARGS__, NULL })

static void scenes_by_weekday_and_time_of_day(UNUSED void **state)
{
	ASSERT_SHOWN("calendar = ({ time = \"12:00-13:00\"; scene = \"lunch\"; },"
		     "{ days = \"Mon\u2013Fri\"; time = \"7:00-15:00\"; scene = \"work\"; },"
		     "{ days = \"friday\"; time = \"22:00-02:00\"; scene = \"late\"; },"
		     "{ on = \"Easter Sunday\"; scene = \"easter\"; },"
		     "{ days = (\"saturday\", \"sunday\"); scene = \"weekend\"; },"
		     "{ from = \"20 March\"; to = \"Easter Monday\"; scene = \"spring\"; });",
		     "2027-01-04 06:59", "village", "2027-01-04 07:00", "work", "2027-01-04 12:30",
		     "lunch", "2027-01-04 13:00", "work", "2027-01-08 01:00", "village",
		     "2027-01-09 01:59", "late", "2027-01-09 02:00", "weekend", "2027-03-27 09:00",
		     "weekend", "2027-03-28 09:00", "easter", "2027-03-29 18:00", "spring",
		     "2027-03-30 18:00", "village");
}

static void ranges_with_an_end_that_moves(UNUSED void **state)
{
	ASSERT_SHOWN("calendar = ({ from = \"1 April\"; to = \"Easter\"; scene = \"eggs\"; },"
		     "{ from = \"Advent\"; to = \"6 January\"; scene = \"season\"; });",
		     "2027-06-01 12:00", "village", "2028-04-16 12:00", "eggs", "2027-11-27 12:00",
		     "village", "2027-11-28 12:00", "season", "2028-01-06 12:00", "season");
}

static void a_scene_for_closed_hours(UNUSED void **state)
{
	ASSERT_SHOWN("hours = \"9:00-18:00\"; closed = \"shut\";", "2027-01-04 08:59", "shut",
		     "2027-01-04 09:00", "village", "2027-01-04 18:00", "shut");
}

static void turns_of_their_own_and_of_weeks(UNUSED void **state)
{
	ASSERT_SHOWN("playlist = ({ scene = \"a\"; turn = \"50m\"; }, \"b\");", "2027-01-04 08:49",
		     "a", "2027-01-04 08:50", "b", "2027-01-04 09:00", "a");
	struct settings *settings = must_parse("playlist = (\"a\", \"b\"); turn = \"1w\";");
	assert_int_equal(next_change(settings, at("2027-01-01 12:00")), at("2027-01-04 00:00"));
	assert_int_equal(next_change(settings, at("2027-03-23 12:00")), at("2027-03-29 00:00"));
	free(settings);
}

static void each_screen_has_its_values(UNUSED void **state)
{
	struct settings *settings =
		must_parse("values = { branch = \"High Street\"; phone = \"555\"; };\n"
			   "hours = \"9:00-17:00\";\n"
			   "calendar = { on = \"6 January\"; hours = \"closed\"; };\n"
			   "screens = { values = { branch = \"Back door\"; }; };");
	struct shop given;
	settings_shop(settings, &settings->screens[0], at("2027-01-04 12:00"), &given);
	assert_string_equal(values_find(&given.values, "Branch}", 6), "Back door");
	assert_string_equal(values_find(&given.values, "phone", 5), "555");
	assert_null(values_find(&given.values, "555", 3));
	assert_int_equal(given.week[3].count, 1);
	assert_int_equal(given.coming[3].count, 0);
	free(settings);
}

static void daylight_saving_closes_the_shop_once(UNUSED void **state)
{
	use_zone(BERLIN);
	struct settings *settings = must_parse("hours = \"20:00-02:30\";");
	/* 02:30 is skipped in March, and comes twice in October. */
	assert_int_equal(next_change(settings, at("2027-03-27 21:00")), at("2027-03-28 01:00Z"));
	assert_int_equal(next_change(settings, at("2027-03-28 01:00Z")), at("2027-03-28 18:00Z"));
	assert_int_equal(next_change(settings, at("2027-10-30 21:00")), at("2027-10-31 00:30Z"));
	assert_int_equal(next_change(settings, at("2027-10-31 00:30Z")), at("2027-10-31 19:00Z"));
	free(settings);
}

static void compare_with_every_minute(const struct settings *settings, time_t when)
{
	time_t next = next_change(settings, when);
	for (int minute = 0; minute < 3 * MINUTES_PER_DAY; minute++, when += 60) {
		bool changes = strcmp(shown(settings, when), shown(settings, when + 60)) != 0;
		assert_int_equal(changes, when + 60 == next);
		if (changes)
			next = next_change(settings, next);
	}
}

static void no_change_is_missed_or_made_up(UNUSED void **state)
{
	static const char *const cases[][2] = {
		{ BERLIN, "2027-03-27 00:00" },    { BERLIN, "2027-10-30 00:00" },
		{ HAVANA, "2027-03-13 00:00" },    { HAVANA, "2027-11-06 00:00" },
		{ SANTIAGO, "2027-04-02 00:00" },  { SANTIAGO, "2027-09-03 00:00" },
		{ LORD_HOWE, "2027-04-03 00:00" }, { HAVANA, "1969-12-31 19:00" },
	};
	struct settings *settings =
		must_parse("playlist = (\"a\", \"b\", \"c\"); turn = \"7m\";\n"
			   "hours = { daily = \"6:07-11:01, 23:41-02:22\"; sunday = \"00:19-00:50, "
			   "02:40-23:59\"; };\n"
			   "calendar = ({ on = \"4 April\"; scene = \"d\"; },\n"
			   "  { days = \"Sat-Sun\"; time = \"23:50-02:11\"; scene = \"e\"; });\n");
	for (size_t i = 0; i < LENGTH(cases); i++) {
		use_zone(cases[i][0]);
		compare_with_every_minute(settings, at(cases[i][1]));
	}
	free(settings);
}

static void assert_choices(const struct settings *settings, const char *when, const char *expected)
{
	int scenes[MAX_SCENE_NAMES], used = 0;
	int count = schedule_choices(&settings->timetable, &settings->screens[0].schedule, at(when),
				     scenes);
	char names[200] = "";
	for (int i = 0; i < count; i++)
		used += sprintf(names + used, "%s;", settings_scene_name(settings, scenes[i]));
	assert_string_equal(names, expected);
}

static void what_may_stand_in_for_a_scene(UNUSED void **state)
{
	struct settings *settings = must_parse(shop);
	use_zone("UTC");
	assert_choices(settings, "2027-06-01 12:00", "usual;");
	assert_choices(settings, "2027-12-24 12:00", "that eve;eve;season;usual;");
	assert_choices(settings, "2028-01-05 12:00", "a;b;season;usual;");
	assert_choices(settings, "2028-01-07 13:00", "b;a;usual;");
	free(settings);

	settings = must_parse("calendar = ({ on = \"1 May\"; scene = \"a\"; }, { on = \"1 May\"; "
			      "scene = \"b\"; });");
	assert_choices(settings, "2027-05-01 12:00", "b;a;village;");
	free(settings);
}

static void only_some_hours_need_a_clock(UNUSED void **state)
{
	static const struct {
		const char *text;
		bool needed;
	} cases[] = {
		{ "playlist = (\"a\", \"b\");", false },
		{ "hours = \"closed\";", false },
		{ "hours = \"open\";", false },
		{ "hours = \"9:00-18:00\";", true },
		{ "hours = { daily = \"open\"; sunday = \"closed\"; };", true },
		{ "calendar = { on = \"1 May\"; scene = \"a\"; };", true },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		struct settings *settings = must_parse(cases[i].text);
		assert_int_equal(timetable_needs_clock(&settings->timetable), cases[i].needed);
		free(settings);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_shop_through_the_winter),
		cmocka_unit_test(scenes_by_weekday_and_time_of_day),
		cmocka_unit_test(ranges_with_an_end_that_moves),
		cmocka_unit_test(a_scene_for_closed_hours),
		cmocka_unit_test(turns_of_their_own_and_of_weeks),
		cmocka_unit_test(each_screen_has_its_values),
		cmocka_unit_test(daylight_saving_closes_the_shop_once),
		cmocka_unit_test(what_may_stand_in_for_a_scene),
		cmocka_unit_test(only_some_hours_need_a_clock),
		cmocka_unit_test(no_change_is_missed_or_made_up),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
