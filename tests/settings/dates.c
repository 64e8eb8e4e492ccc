#include <string.h>

#include "conf/date.h"
#include "test.h"

static void dates_fall_on_their_days(UNUSED void **state)
{
	/* The text, and its first turn from New Year of the year that is expected. */
	static const char *const cases[][2] = {
		{ "Easter Sunday", "2027-03-28" },
		{ "easter", "2028-04-16" },
		{ "Easter", "2038-04-25" },
		{ "Easter", "2049-04-18" },
		{ "Easter", "2076-04-19" },
		{ "Easter", "2285-03-22" },
		{ "Orthodox Easter", "2027-05-02" },
		{ "Orthodox Easter", "2025-04-20" },
		{ "Good Friday 2027", "2027-03-26" },
		{ "Ash Wednesday", "2028-03-01" },
		{ "Pentecost", "2027-05-16" },
		{ "3 days before Easter", "2027-03-25" },
		{ "2 weeks after Easter Monday", "2027-04-12" },
		{ "the Saturday before Easter", "2027-03-27" },
		{ "Sunday after Easter", "2027-04-04" },
		{ "Advent", "2027-11-28" },
		{ "First Sunday of Advent", "2028-12-03" },
		{ "4th Advent", "2028-12-24" },
		{ "4th Thursday of November", "2027-11-25" },
		{ "day after the fourth Thu in Nov", "2029-11-23" },
		{ "Black Friday", "2030-11-29" },
		{ "last Monday of May", "2027-05-31" },
		{ "last Tuesday of February", "2028-02-29" },
		{ "last Friday of December", "2027-12-31" },
		{ "Sunday before 25 December", "2022-12-18" },
		{ "Sunday after 25 December", "2027-12-26" },
		{ "10 days after 25 December", "2028-01-04" },
		{ "New Year\u2019s Eve", "2027-12-31" },
		{ "Friday, 24\u00a0December\u202f2027", "2027-12-24" },
		{ "\u200e2027\u201112\u201324", "2027-12-24" },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		struct date date, expected;
		struct problem problem;
		if (!date_parse(cases[i][0], &date, &problem) ||
		    !date_parse(cases[i][1], &expected, &problem))
			fail_msg("%s", problem.text);
		struct date start = date_of(expected.year, 1, 1);
		if (date_days_until(start, date) != date_days_until(start, expected))
			fail_msg("%s is not %s", cases[i][0], cases[i][1]);
	}
}

static void doubtful_dates_are_refused(UNUSED void **state)
{
	static const char *const cases[][2] = {
		{ "5th Monday of May", "not a clear date" },
		{ "Easter Tuesday", "not a clear date" },
		{ "3 days before", "not a clear date" },
		{ "400 days after Easter", "not a clear date" },
		{ "Monday 24 December 2027", "not that weekday" },
		{ "Friday 24 December", "add the year" },
		{ "Easter 1066", "must be from" },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		struct problem problem = { .text = "accepted" };
		date_parse(cases[i][0], &(struct date){ 0 }, &problem);
		if (!strstr(problem.text, cases[i][1]))
			fail_msg("%s: %s", cases[i][0], problem.text);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(dates_fall_on_their_days),
		cmocka_unit_test(doubtful_dates_are_refused),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
