/* Words in every language and font, in columns, and as opening hours. */
#include <stdlib.h>
#include <string.h>

#include "media/door_hours.h"
#include "media/language.h"
#include "media/layout.h"
#include "test.h"

static const struct origin origin = { "s.cfg", 7, "text" };

static PangoLayout *set(const char *words, struct lettering lettering)
{
	struct problem problem;
	lettering.font = lettering.font ? lettering.font : DEFAULT_FONT_FAMILY " Bold";
	PangoLayout *layout = layout_create(&lettering, words, origin, &problem);
	if (!layout || !layout_set_words(layout, words, origin, &problem))
		fail_msg("%s", problem.text);
	return layout;
}

static GSList *runs_of(PangoLayout *layout)
{
	return pango_layout_get_line_readonly(layout, 0)->runs;
}

static PangoFont *font_of(GSList *run)
{
	return ((PangoGlyphItem *)run->data)->item->analysis.font;
}

static int x_of(PangoLayout *layout, const char *part)
{
	const char *text = pango_layout_get_text(layout);
	int line, x;
	pango_layout_index_to_line_x(layout, (int)(strstr(text, part) - text), false, &line, &x);
	return x;
}

static void test_language_is_inferred(UNUSED void **state)
{
	static const char *const cases[][4] = {
		{ "C", NULL, "Sale", "en" },
		{ "C", NULL, "{days} дня", "ru" },
		{ "de_DE.UTF-8", NULL, "Angebot", "de-de" },
		{ "de_DE.UTF-8", "fr", "Angebot", "fr" },
		{ "ja_JP.UTF-8", NULL, "Sale", "en" },
		{ "uk_UA.UTF-8", NULL, "{days} дні", "uk-ua" },
		{ "C", NULL, "ACME מבצע 50% היום!", "he" },
		{ "C", NULL, "Happy חנוכה to you all", "en" },
		{ "C", NULL, "圣诞快乐 门店直销", "zh-cn" },
		{ "C", NULL, "聖誕快樂", "zh-tw" },
		{ "C", NULL, "直売所", "ja" },
		{ "C", NULL, "雪のセール", "ja" },
		{ "ja_JP.UTF-8", NULL, "本日", "ja-jp" },
		{ "C", "zh", "直", "zh-cn" },
		{ "C", "zh-Hant", "直", "zh-tw" },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		setenv("LANGUAGE", cases[i][0], true);
		assert_string_equal(language_choose(cases[i][1], cases[i][2]), cases[i][3]);
	}
	setenv("LANGUAGE", "C", true);
}

static void test_chinese_has_one_typeface_of_its_own(UNUSED void **state)
{
	g_autoptr(PangoLayout) chinese = set("圣诞快乐门店直销", (struct lettering){ 0 });
	g_autoptr(PangoLayout) japanese = set("直", (struct lettering){ .language = "ja" });
	assert_int_equal(g_slist_length(runs_of(chinese)), 1);
	g_autoptr(PangoLayout) same = set("直", (struct lettering){ .language = "zh" });
	assert_ptr_equal(font_of(runs_of(chinese)), font_of(runs_of(same)));
	assert_ptr_not_equal(font_of(runs_of(chinese)), font_of(runs_of(japanese)));
}

static void test_direction_follows_the_language(UNUSED void **state)
{
	const char *words = "ACME מבצע 50% היום!";
	g_autoptr(PangoLayout) hebrew = set(words, (struct lettering){ .language = "he" });
	assert_true(x_of(hebrew, "ACME") > x_of(hebrew, "50") &&
		    x_of(hebrew, "50") > x_of(hebrew, "!"));
	g_autoptr(PangoLayout) english = set(words, (struct lettering){ .language = "en" });
	assert_int_equal(x_of(english, "ACME"), 0);
	g_autoptr(PangoLayout) foreign = set("Sale!", (struct lettering){ .language = "he" });
	assert_true(x_of(foreign, "Sale") < x_of(foreign, "!"));
}

static void test_lines_never_touch(UNUSED void **state)
{
	static const char *const cases[][2] = {
		{ "عيد ميلاد مجيد وربيعٍ", "أهلاً وكل عام وأنتم" },
		{ "gỵp", "ẲǺẴ" },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		g_autofree char *words = g_strjoin("\n", cases[i][0], cases[i][1], NULL);
		g_autoptr(PangoLayout) both = set(words, (struct lettering){ 0 });
		g_autoptr(PangoLayout) upper = set(cases[i][0], (struct lettering){ 0 });
		g_autoptr(PangoLayout) lower = set(cases[i][1], (struct lettering){ 0 });
		assert_true(layout_measure(both).height >
			    layout_measure(upper).height + layout_measure(lower).height + 2);
	}
}

static void test_family_may_end_in_a_style(UNUSED void **state)
{
	g_autoptr(PangoLayout) layout =
		set("Hello", (struct lettering){ .font = "Roboto Condensed Bold" });
	PangoFontDescription *used = pango_font_describe(font_of(runs_of(layout)));
	assert_string_equal(pango_font_description_get_family(used), "Roboto Condensed");
	assert_int_equal(pango_font_description_get_weight(used), PANGO_WEIGHT_BOLD);
	pango_font_description_free(used);
}

static void test_columns_line_up(UNUSED void **state)
{
	g_autoptr(PangoLayout) layout =
		set("Tea\t\tgreen\t1.50|\nHot cocoa\twith cream\t12.95!", (struct lettering){ 0 });
	assert_true(abs(x_of(layout, "green") - x_of(layout, "with")) < PANGO_SCALE / 4);
	assert_true(x_of(layout, "with") > x_of(layout, "\twith"));
	g_autoptr(PangoLayout) prices = set("Tea\t1.50\nHot cocoa\t12.95", (struct lettering){ 0 });
	assert_true(abs(x_of(prices, ".50") - x_of(prices, ".95")) < PANGO_SCALE / 4);
}

static void test_hours_in_words(UNUSED void **state)
{
	static const struct {
		const char *language, *closed, *sunday, *weekdays, *friday, *saturday, *wanted;
	} cases[] = {
		{ "en-gb", NULL, "closed", "7:00-18:00", "7:00-18:00", "7:30-13:00",
		  "Mon–Fri 7:00–18:00;Sat 7:30–13:00;Sun Closed;" },
		{ "en", NULL, "9:30-24:00", "9:30-24:00", "9:30-24:00", "9:30-24:00",
		  "Mon–Sun 9:30 am–12 am;" },
		{ "de", NULL, "closed", "9:00-12:30, 14:00-18:00", "18:00-02:00", "open",
		  "Mo–Do 9:00–12:30, 14:00–18:00;Fr 18:00–2:00;Sa 0:00–24:00;So Geschlossen;" },
		{ "de", "Ruhetag", "closed", "8:00-24:00", "8:00-24:00", "closed",
		  "Mo–Fr 8:00–24:00;Sa–So Ruhetag;" },
		{ "en-gb", NULL, "8:00-17:00", "8:00-17:00", "8:00-13:00", "closed",
		  "Sun–Thu 8:00–17:00;Fri 8:00–13:00;Sat Closed;" },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		struct hours week[DAYS_PER_WEEK];
		struct problem problem;
		for (int day = 0; day < DAYS_PER_WEEK; day++)
			assert_true(hours_parse(day == 0   ? cases[i].sunday
						: day == 5 ? cases[i].friday
						: day == 6 ? cases[i].saturday
							   : cases[i].weekdays,
						&week[day], &problem));
		struct door_hours door;
		door_hours_write(&door, week, cases[i].language, cases[i].closed);
		g_autoptr(GString) said = g_string_new(NULL);
		for (int row = 0; row < door.count; row++)
			g_string_append_printf(said, "%s %s;", door.rows[row].days,
					       door.rows[row].times);
		g_string_replace(said, "\u00a0", " ", 0);
		assert_string_equal(said->str, cases[i].wanted);
	}
}

int main(void)
{
	setenv("LANGUAGE", "C", true);
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_language_is_inferred),
		cmocka_unit_test(test_chinese_has_one_typeface_of_its_own),
		cmocka_unit_test(test_direction_follows_the_language),
		cmocka_unit_test(test_lines_never_touch),
		cmocka_unit_test(test_family_may_end_in_a_style),
		cmocka_unit_test(test_columns_line_up),
		cmocka_unit_test(test_hours_in_words),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
