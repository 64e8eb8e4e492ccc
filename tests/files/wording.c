/* What texts say: countdowns, clocks, plurals and values. */
#include "media/wording.h"

#include <stdlib.h>

#include "conf/conf.h"
#include "media/values.h"
#include "test.h"

struct saying_case {
	const char *text, *keys, *when, *wanted;
	int later; /* seconds after `when` */
};

static struct values shop_values(void)
{
	struct values values = { 0 };
	values_add(&values, "branch", "A&B {time} <b>%s");
	values_add(&values, "town", "Tver; 5/6");
	values_add(&values, "site", "https://example.org/a");
	return values;
}

/* Or why it is refused. For g_free(). */
static char *say(struct saying_case c)
{
	struct problem problem;
	struct values values = shop_values();
	g_autofree char *file = g_strdup_printf(
		"objects = ({ text = \"%s\"; box = (0, 0, 1, 1); %s });", c.text, c.keys);
	struct scene *scene = scene_from_conf(conf_parse("s.cfg", file, strlen(file), &problem),
					      SCREEN_LANDSCAPE, &problem);
	struct wording *wording = scene ? wording_create(scene->objects, &values, &problem) : NULL;
	time_t when;
	char *said = g_strdup(wording && moment_parse(c.when, 0, &when, &problem)
				      ? wording_say(wording, when + c.later)->text->str
				      : problem.text);
	wording_destroy(wording);
	scene_destroy(scene);
	return said;
}

static void check(const struct saying_case *cases, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		g_autofree char *said = say(cases[i]);
		if (strcmp(said, cases[i].wanted) != 0)
			fail_msg("%s at %s: \"%s\", not \"%s\"", cases[i].text, cases[i].when, said,
				 cases[i].wanted);
	}
}

#define TO(date) "countdown = \"" date "\";"
#define IN(language) "language = \"" language "\";"
#define XMAS TO("25 December")
#define WORDED(date)                 \
	"countdown = { to = \"" date \
	"\"; one = \"one\"; today = \"today\"; after = \"{days} days ago\"; };"

static void test_days(UNUSED void **state)
{
	static const struct saying_case cases[] = {
		{ "{days} days to go", XMAS, "2027-12-13", "12 days to go", 0 },
		{ "あと{days}日 %s", XMAS, "2027-12-24", "あと1日 %s", 0 },
		{ "{days} days", XMAS, "2027-12-25", "0 days", 0 },
		{ "{days} days", XMAS, "2027-12-26", "365 days", 0 },
		{ "{days} days", TO("2027-12-25"), "2027-12-26", "", 0 },
		{ "{days}", WORDED("25 December"), "2027-12-24", "one", 0 },
		{ "{days}", WORDED("25 December"), "2027-12-25", "today", 0 },
		{ "{days}", WORDED("25 December"), "2027-12-26", "1 day ago", 0 },
		{ "{days}", WORDED("25 December"), "2028-01-24", "30 days ago", 0 },
		{ "{days}", WORDED("25 December"), "2028-01-25", "335", 0 },
		{ "{days}", WORDED("2027-12-25"), "2028-01-25", "31 days ago", 0 },
		{ "{days}", TO("Easter Sunday"), "2027-03-01", "27", 0 },
		{ "{days}", TO("Easter Sunday"), "2027-03-29", "384", 0 },
		{ "{days}", WORDED("Good Friday"), "2027-03-28", "2 days ago", 0 },
		{ "{days}", TO("4th Thursday of November"), "2027-11-01", "24", 0 },
	};
	check(cases, LENGTH(cases));
}

static void test_times(UNUSED void **state)
{
#define HMS "{hours}:{minutes}:{seconds}"
#define NEW_YEAR "countdown = { to = \"midnight on 31 December\"; today = \"Cheers\"; };"
	static const struct saying_case cases[] = {
		{ HMS, TO("18:00"), "2027-12-13 16:54:51", "1:05:09", 0 },
		{ HMS, TO("6pm"), "2027-12-13 18:00", "24:00:00", 0 },
		{ HMS, TO("midnight"), "2027-12-13 23:00", "1:00:00", 0 },
		{ "{minutes} minutes", TO("18:00"), "2027-12-13 17:59:59", "1\u00a0minute", 0 },
		{ "{minutes} minutes", TO("18:00"), "2027-12-13 16:00", "120\u00a0minutes", 0 },
		{ "{days} days {hours} hours", XMAS, "2027-12-23 23:00", "1\u00a0day 1\u00a0hour",
		  0 },
		{ "{hours}", WORDED("18:00"), "2027-12-13 18:00", "today", 0 },
		{ HMS, NEW_YEAR, "2027-12-31 23:59:59", "0:00:01", 0 },
		{ HMS, NEW_YEAR, "2028-01-01 0:00", "Cheers", 0 },
		{ HMS, NEW_YEAR, "2028-12-30 23:00", "25:00:00", 0 },
		{ HMS, TO("31 December 24:00"), "2028-01-01 0:00", "", 0 },
		{ HMS, TO("Easter Sunday 10:00"), "2028-04-16 9:00", "1:00:00", 0 },
		{ "{seconds}", NEW_YEAR, "2027-12-31 23:58:59", "", 0 },
		{ "{seconds}", NEW_YEAR, "2027-12-31 23:59", "60", 0 },
		/* The nights when the clocks go forward and back. */
		{ HMS, TO("9:00"), "2027-03-28 0:00", "8:00:00", 0 },
		{ HMS, TO("9:00"), "2027-10-31 0:00", "10:00:00", 0 },
		{ HMS, TO("2:30"), "2027-03-28 1:00", "1:00:00", 0 },
		{ HMS, TO("2:30"), "2027-10-31 1:00", "1:30:00", 0 },
		{ "{time}", IN("de"), "2027-03-28 1:59:59", "03:00", 1 },
		{ "{time}", IN("de"), "2027-10-31 1:59:59", "02:00", 3601 },
		{ "{time}", IN("en-US"), "2027-12-24 18:05", "6:05\u00a0PM", 0 },
		{ "{time:seconds}", IN("en-GB"), "2027-12-24 18:05:09", "18:05:09", 0 },
		{ "{date}", IN("ru"), "2027-12-24", "24 декабря", 0 },
		{ "{date:full}", IN("de"), "2027-12-24", "Freitag, 24. Dezember 2027", 0 },
		{ "{date:weekday} {date:short}", IN("fr"), "2027-12-24", "vendredi 24/12/2027", 0 },
		{ "今天{date}", IN("zh-TW"), "2027-12-24", "今天12月24日", 0 },
	};
	check(cases, LENGTH(cases));
}

static void test_plurals(UNUSED void **state)
{
	static const struct saying_case cases[] = {
		{ "{days} дней", XMAS, "2027-12-04", "21 день", 0 },
		{ "{days} дней", XMAS, "2027-12-03", "22 дня", 0 },
		{ "{days} дней", XMAS, "2027-11-30", "25 дней", 0 },
		{ "{days} дней", XMAS, "2027-09-05", "111 дней", 0 },
		{ "{Остался|Осталось|Осталось} {days} {день|дня|дней}", XMAS, "2027-12-04",
		  "Остался 21 день", 0 },
		{ "{hours} godzin", XMAS IN("pl"), "2027-12-24 2:00", "22\u00a0godziny", 0 },
		{ "{days} days of days", XMAS, "2027-12-24", "1 day of days", 0 },
		{ "{days} SHOPPING DAYS!", XMAS, "2027-12-24", "1 SHOPPING DAY!", 0 },
		{ "{days} until Christmas Day", XMAS, "2027-12-20", "5 until Christmas Day", 0 },
		{ "{days} {a|b|c}", XMAS, "2027-12-20",
		  "s.cfg:1: {a|b|c} needs a form for each of {1|2} in the language \"en\"; give "
		  "those, or set `language`",
		  0 },
	};
	check(cases, LENGTH(cases));
	/* All that version 1.0.0 made singular. */
	static const char *const words[][2] = {
		{ "sleeps", "sleep" },  { "Nights", "Night" }, { "jours", "jour" },
		{ "dodos", "dodo" },    { "Tage", "Tag" },     { "Tagen", "Tag" },
		{ "DÍAS", "DÍA" },      { "dias", "dia" },     { "dagen", "dag" },
		{ "giorni", "giorno" }, { "dagar", "dag" },    { "dage", "dag" },
		{ "dager", "dag" },
	};
	for (size_t i = 0; i < 2 * LENGTH(words); i++) {
		g_autofree char *text = g_strconcat("{days} ", words[i / 2][0], NULL);
		g_autofree char *wanted =
			g_strconcat(i % 2 ? "1 " : "2 ", words[i / 2][i % 2], NULL);
		check(&(struct saying_case){ text, XMAS, i % 2 ? "2027-12-24" : "2027-12-23",
					     wanted, 0 },
		      1);
	}
}

static void test_values(UNUSED void **state)
{
	static const struct saying_case cases[] = {
		{ "At {Branch}!", "", "noon", "At A&B {time} <b>%s!", 0 },
		{ "{huors} {hours} { x } {a|b} {{town}} {", "", "noon",
		  "{huors} {hours} { x } {a|b} {Tver; 5/6} {", 0 },
	};
	check(cases, LENGTH(cases));
	static const char *const codes[][2] = {
		{ "{site}/{town}?at={town}",
		  "https://example.org/a/Tver%3B%205/6?at=Tver%3B%205%2F6" },
		{ "WIFI:S:{town};;", "WIFI:S:Tver\\; 5/6;;" },
		{ "tel:{town}", "tel:Tver; 5/6" },
	};
	struct values values = shop_values();
	for (size_t i = 0; i < LENGTH(codes); i++) {
		g_autofree char *code =
			values_fill_code(&values, codes[i][0], (struct origin){ 0 });
		assert_string_equal(code, codes[i][1]);
	}
}

int main(void)
{
	setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", true);
	setenv("LANGUAGE", "en", true);
	tzset();
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_days),
		cmocka_unit_test(test_times),
		cmocka_unit_test(test_plurals),
		cmocka_unit_test(test_values),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
