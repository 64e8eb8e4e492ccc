/* Colours, durations and dates. */
#include <stdlib.h>
#include <string.h>

#include "conf/colour.h"
#include "conf/date.h"
#include "conf/duration.h"
#include "scratch.h"

static void test_colours(UNUSED void **state)
{
	static const struct {
		const char *text;
		uint32_t colour;
		const char *refusal;
	} cases[] = {
		{ "#FFF", 0xffffffff, NULL },
		{ "#1a28", 0x8811aa22, NULL },
		{ "#0b1633", 0xff0b1633, NULL },
		{ "#0B163380", 0x800b1633, NULL },
		{ "aliceblue", 0xfff0f8ff, NULL },
		{ " Dark Red ", 0xff8b0000, NULL },
		{ "GREY", 0xff808080, NULL },
		{ "yellowgreen", 0xff9acd32, NULL },
		{ "transparent", 0, NULL },
		{ "ffcc00", 0, "did you mean \"#ffcc00\"" },
		{ "whtie", 0, "did you mean \"white\"" },
		{ "#12345", 0, "#rrggbb" },
		{ "#-12345", 0, "#rrggbb" },
		{ "rgb(1, 2, 3)", 0, "#rrggbb" },
		{ "", 0, "not a colour" },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		struct problem problem = { .text = "" };
		uint32_t colour = 1;
		bool parsed = colour_parse(cases[i].text, &colour, &problem);
		if (cases[i].refusal)
			assert_refused(cases[i].text, !parsed, &problem, "", cases[i].refusal);
		else if (colour != cases[i].colour)
			fail_msg("%s: got %08x %s", cases[i].text, colour, problem.text);
	}
}

static void test_durations(UNUSED void **state)
{
	static const struct {
		const char *text;
		double seconds;
		const char *refusal;
	} cases[] = {
		{ "0", 0, NULL },
		{ "45s", 45, NULL },
		{ "30M", 1800, NULL },
		{ "1h30m", 5400, NULL },
		{ " 1.5 Hours ", 5400, NULL },
		{ "1 hour 5 min", 3900, NULL },
		{ ".5d", 43200, NULL },
		{ "366d", 366 * 86400, NULL },
		{ "30", 0, "needs a unit" },
		{ "1h30", 0, "needs a unit" },
		{ "1,5h", 0, "with a point" },
		{ "367d", 0, "too long" },
		{ "1:30", 0, "not a length of time" },
		{ "-5s", 0, "not a length of time" },
		{ "infs", 0, "not a length of time" },
		{ "1 month", 0, "not a length of time" },
		{ "", 0, "not a length of time" },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		struct problem problem = { .text = "" };
		double seconds = -1;
		bool parsed = duration_parse(cases[i].text, &seconds, &problem);
		if (cases[i].refusal)
			assert_refused(cases[i].text, !parsed, &problem, "", cases[i].refusal);
		else if (seconds != cases[i].seconds)
			fail_msg("%s: got %g %s", cases[i].text, seconds, problem.text);
	}
}

static void test_dates(UNUSED void **state)
{
	const struct {
		const char *text;
		struct date date;
		const char *refusal;
	} cases[] = {
		{ "2027-12-05", date_of(2027, 12, 5), NULL },
		{ "25 December", date_of(0, 12, 25), NULL },
		{ "DEC 25, 2027", date_of(2027, 12, 25), NULL },
		{ "the 1st of Sept.", date_of(0, 9, 1), NULL },
		{ "25/12/2027", date_of(2027, 12, 25), NULL },
		{ "12/25/2027", date_of(2027, 12, 25), NULL },
		{ "24.12.", date_of(0, 12, 24), NULL },
		{ "1/1", date_of(0, 1, 1), NULL },
		{ "29 Feb", date_of(0, 2, 29), NULL },
		{ "05/12/2027", { 0 }, "write \"5 December\" or \"12 May\"" },
		{ "01-06", { 0 }, "ambiguous" },
		{ "25/12/27", { 0 }, "not a clear date" },
		{ "25 Dec 27", { 0 }, "not a clear date" },
		{ "December 2027", { 0 }, "not a clear date" },
		{ "1 Ju", { 0 }, "not a clear date" },
		{ "2027-25-12", { 0 }, "no month 25" },
		{ "2027-02-29", { 0 }, "February has 28 days" },
		{ "31 April", { 0 }, "April has 30 days" },
		{ "0 May", { 0 }, "there is no" },
		{ "1 May 0207", { 0 }, "from 1970" },
		{ "", { 0 }, "not a clear date" },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		struct problem problem = { .text = "" };
		struct date date = { 0 };
		bool parsed = date_parse(cases[i].text, &date, &problem);
		if (cases[i].refusal)
			assert_refused(cases[i].text, !parsed, &problem, "", cases[i].refusal);
		else if (memcmp(&date, &cases[i].date, sizeof(date)) != 0)
			fail_msg("%s: got %d-%d-%d %s", cases[i].text, date.year, date.month,
				 date.day, problem.text);
	}
}

static void test_days_until(UNUSED void **state)
{
	const struct {
		struct date from, to;
		int days;
	} cases[] = {
		{ date_of(2027, 12, 13), date_of(0, 12, 25), 12 },
		{ date_of(2027, 12, 25), date_of(0, 12, 25), 0 },
		{ date_of(2027, 12, 26), date_of(0, 12, 25), 365 },
		{ date_of(2027, 12, 31), date_of(0, 1, 1), 1 },
		{ date_of(2027, 12, 26), date_of(2027, 12, 25), -1 },
		{ date_of(2027, 3, 1), date_of(0, 2, 29), 365 },
	};
	for (size_t i = 0; i < LENGTH(cases); i++)
		assert_int_equal(date_days_until(cases[i].from, cases[i].to), cases[i].days);
}

static void test_next_midnight(UNUSED void **state)
{
	/* Each starts at a local midnight. */
	static const struct {
		const char *zone;
		time_t start;
		int hours;
	} cases[] = {
		{ "UTC0", 1798761600, 24 },
		{ "GMT0BST,M3.5.0/1,M10.5.0", 1806192000, 23 },
		{ "GMT0BST,M3.5.0/1,M10.5.0", 1824937200, 25 },
		/* The next day has no 00:00. */
		{ "CST5CDT,M3.5.1/0,M11.1.0/1", 1806192000 + 5 * 3600, 24 },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		setenv("TZ", cases[i].zone, 1);
		tzset();
		time_t end = cases[i].start + cases[i].hours * 3600;
		assert_int_equal(date_next_midnight(cases[i].start), end);
		assert_int_equal(date_next_midnight(end - 1), end);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_colours),       cmocka_unit_test(test_durations),
		cmocka_unit_test(test_dates),         cmocka_unit_test(test_days_until),
		cmocka_unit_test(test_next_midnight),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
