#include "media/countdown.h"

#include <glib.h>
#include <string.h>

#define PLACEHOLDER "{days}"

/* How long a yearly countdown says `after` before it begins again. */
enum { DAYS_AFTER = 30 };

/* For the last day of a countdown that has no `one`. */
static const struct {
	const char *many, *one;
} nouns[] = {
	{ "days", "day" },   { "sleeps", "sleep" }, { "nights", "night" },  { "jours", "jour" },
	{ "dodos", "dodo" }, { "tage", "tag" },     { "tagen", "tag" },     { "días", "día" },
	{ "dias", "dia" },   { "dagen", "dag" },    { "giorni", "giorno" }, { "dagar", "dag" },
	{ "dage", "dag" },   { "dager", "dag" },
};

static size_t word_length(const char *text)
{
	const char *end = text;
	while (g_unichar_isalpha(g_utf8_get_char(end)))
		end = g_utf8_next_char(end);
	return end - text;
}

/* Appends the singular, if it is known, in the case of `word`. */
static bool append_singular(GString *out, const char *word, size_t length)
{
	g_autofree char *lower = g_utf8_strdown(word, length);
	for (size_t i = 0; i < LENGTH(nouns); i++) {
		if (strcmp(lower, nouns[i].many) != 0)
			continue;
		for (const char *at = nouns[i].one; *at; at = g_utf8_next_char(at)) {
			gunichar letter = g_utf8_get_char(at);
			bool capital = g_unichar_isupper(g_utf8_get_char(word));
			g_string_append_unichar(out, capital ? g_unichar_toupper(letter) : letter);
			word = g_utf8_next_char(word);
		}
		return true;
	}
	return false;
}

char *countdown_fill(const char *pattern, int days)
{
	GString *out = g_string_new(NULL);
	bool wants_singular = false;
	while (*pattern) {
		size_t length = MAX(word_length(pattern), 1);
		if (g_str_has_prefix(pattern, PLACEHOLDER)) {
			g_string_append_printf(out, "%d", days);
			length = strlen(PLACEHOLDER);
			wants_singular = days == 1;
		} else if (wants_singular && append_singular(out, pattern, length)) {
			wants_singular = false;
		} else {
			length = MAX(length, (size_t)(g_utf8_next_char(pattern) - pattern));
			g_string_append_len(out, pattern, length);
		}
		pattern += length;
	}
	return g_string_free(out, FALSE);
}

/* Negative for the days since it ended. */
static int days_left(const struct countdown *countdown, struct date today)
{
	if (!countdown->to.year && countdown->after) {
		for (int year = today.year - 1; year <= today.year; year++) {
			int days = date_days_until(today, date_in_year(countdown->to, year));
			if (days < 0 && days >= -DAYS_AFTER)
				return days;
		}
	}
	return date_days_until(today, countdown->to);
}

char *countdown_words(const struct object *object, struct date today)
{
	const struct countdown *countdown = &object->text.countdown;
	if (!countdown->set)
		return g_strdup(object->text.words);
	int days = days_left(countdown, today);
	if (days < 0)
		return countdown_fill(countdown->after ? countdown->after : "", -days);
	const char *own = days == 0 ? countdown->today : days == 1 ? countdown->one : NULL;
	return countdown_fill(own ? own : object->text.words, days);
}
