#include "media/plural.h"

#include <pango/pango.h>
#include <unicode/unumberformatter.h>
#include <unicode/upluralrules.h>
#include <unicode/ureldatefmt.h>
#include <unicode/ustring.h>

#include "base/util.h"

/* No language's rules for whole numbers below a million look beyond this. */
enum { CYCLE = 100, MOST_UNITS = 96 };
/* A unit by itself, "3 Tage", and in a sentence, "in 3 Tagen". */
enum usage { USAGE_ALONE, USAGE_FUTURE, USAGES };

struct plural {
	char *language;
	int count, examples[MAX_PLURAL_FORMS];
	uint8_t forms[2 * CYCLE];
	char **nouns[FIELD_TIME][USAGES]; /* found when first needed */
};

static int category_of(const UPluralRules *rules, int number)
{
	static const UChar *const names[] = { u"zero", u"one", u"two", u"few", u"many" };
	UErrorCode error = U_ZERO_ERROR;
	UChar name[8] = { 0 };
	uplrules_select(rules, number, name, LENGTH(name) - 1, &error);
	size_t category = 0;
	while (category < LENGTH(names) && u_strcmp(name, names[category]) != 0)
		category++;
	return (int)category;
}

struct plural *plural_create(const char *language)
{
	struct plural *plural = g_new0(struct plural, 1);
	UErrorCode error = U_ZERO_ERROR;
	UPluralRules *rules = uplrules_open(language, &error);
	unsigned used = 0;
	for (int number = 0; number < 2 * CYCLE; number++) {
		plural->forms[number] = rules ? category_of(rules, number) : 0;
		used |= 1U << plural->forms[number];
	}
	for (int number = 2 * CYCLE - 1; number >= 0; number--) {
		int form = __builtin_popcount(used & ((1U << plural->forms[number]) - 1));
		plural->forms[number] = form;
		plural->examples[form] = number ? number : plural->examples[form];
	}
	uplrules_close(rules);
	plural->count = __builtin_popcount(used);
	plural->language = g_strdup(language);
	return plural;
}

void plural_destroy(struct plural *plural)
{
	if (!plural)
		return;
	for (int unit = 0; unit < FIELD_TIME; unit++)
		for (int usage = 0; usage < USAGES; usage++)
			g_strfreev(plural->nouns[unit][usage]);
	g_free(plural->language);
	g_free(plural);
}

int plural_count(const struct plural *plural)
{
	return plural->count;
}

int plural_form(const struct plural *plural, int64_t number)
{
	return plural->forms[number < CYCLE ? number : CYCLE + number % CYCLE];
}

int plural_example(const struct plural *plural, int form)
{
	return plural->examples[form];
}

/* Failures of ICU leave `out` empty. */
static void format_unit(UChar out[MOST_UNITS], const char *language, enum field_kind unit,
			enum usage usage, int number)
{
	static const UChar *const skeletons[] = {
		u"unit/day unit-width-full-name",
		u"unit/hour unit-width-full-name",
		u"unit/minute unit-width-full-name",
		u"unit/second unit-width-full-name",
	};
	static const URelativeDateTimeUnit units[] = { UDAT_REL_UNIT_DAY, UDAT_REL_UNIT_HOUR,
						       UDAT_REL_UNIT_MINUTE, UDAT_REL_UNIT_SECOND };
	UErrorCode error = U_ZERO_ERROR;
	if (usage == USAGE_FUTURE) {
		URelativeDateTimeFormatter *format = ureldatefmt_open(
			language, NULL, UDAT_STYLE_LONG, UDISPCTX_CAPITALIZATION_NONE, &error);
		ureldatefmt_formatNumeric(format, number, units[unit], out, MOST_UNITS - 1, &error);
		ureldatefmt_close(format);
		return;
	}
	UNumberFormatter *format =
		unumf_openForSkeletonAndLocale(skeletons[unit], -1, language, &error);
	UFormattedNumber *result = unumf_openResult(&error);
	unumf_formatInt(format, number, result, &error);
	unumf_resultToString(result, out, MOST_UNITS - 1, &error);
	unumf_closeResult(result);
	unumf_close(format);
}

/* The last word of what the language makes of the number and the unit. */
static char *find_noun(const char *language, enum field_kind unit, enum usage usage, int number)
{
	UChar units[MOST_UNITS] = { 0 };
	format_unit(units, language, unit, usage, number);
	g_autofree char *phrase = g_utf16_to_utf8(units, -1, NULL, NULL, NULL);
	const char *noun = phrase ? phrase : "";
	for (const char *at = noun; *at; at = g_utf8_next_char(at))
		if (g_unichar_isspace(g_utf8_get_char(at)) ||
		    g_unichar_isdigit(g_utf8_get_char(at)))
			noun = g_utf8_next_char(at);
	return g_utf8_strdown(noun, -1);
}

static char **nouns_of(struct plural *plural, enum field_kind unit, enum usage usage)
{
	char ***nouns = &plural->nouns[unit][usage];
	if (*nouns)
		return *nouns;
	*nouns = g_new0(char *, plural->count + 1);
	for (int form = 0; form < plural->count; form++)
		(*nouns)[form] = find_noun(plural->language, unit, usage, plural->examples[form]);
	return *nouns;
}

static char *copy_capitals(const char *noun, const char *model)
{
	GString *out = g_string_new(NULL);
	bool capital = false;
	for (; *noun; noun = g_utf8_next_char(noun)) {
		if (*model) {
			capital = g_unichar_isupper(g_utf8_get_char(model));
			model = g_utf8_next_char(model);
		}
		gunichar letter = g_utf8_get_char(noun);
		g_string_append_unichar(out, capital ? g_unichar_toupper(letter) : letter);
	}
	return g_string_free(out, false);
}

static char **forms_like(const char *const *nouns, int count, const char *word)
{
	char **forms = g_new0(char *, count + 1);
	for (int form = 0; form < count; form++)
		forms[form] = copy_capitals(nouns[form], word);
	return forms;
}

char **plural_of_unit(struct plural *plural, enum field_kind unit, const char *word)
{
	/* What people count days in, besides the word that the system has. */
	static const char *const others[][3] = {
		{ "sleep", "sleeps", "en" },
		{ "night", "nights", "en" },
		{ "dodo", "dodos", "fr" },
		{ "dag", "dager", "nb;no" },
	};
	g_autofree char *lower = g_utf8_strdown(word, -1);
	for (size_t i = 0; unit == FIELD_DAYS && i < LENGTH(others); i++)
		if (g_str_equal(lower, others[i][1]) && plural->count == 2 &&
		    pango_language_matches(pango_language_from_string(plural->language),
					   others[i][2]))
			return forms_like(others[i], 2, word);
	/* A singular is left alone, as in "{days} until Christmas Day". */
	for (int usage = 0; usage < USAGES; usage++) {
		const char *const *nouns = (const char *const *)nouns_of(plural, unit, usage);
		if (g_strv_contains(nouns, lower) && !g_strv_contains(nouns, "") &&
		    !g_str_equal(nouns[plural_form(plural, 1)], lower))
			return forms_like(nouns, plural->count, word);
	}
	return NULL;
}
