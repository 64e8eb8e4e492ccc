/* Reads dates. */
#include <stdlib.h>
#include <string.h>

#include "conf/date_rules.h"
#include "conf/words.h"

static const char *const months[] = {
	"January", "February", "March",     "April",   "May",      "June",
	"July",    "August",   "September", "October", "November", "December",
};

/* The parts of a written date, before it is known which number is which. */
struct parts {
	int year;  /* a number of four digits, or 0 */
	int month; /* by name, or 0 */
	bool year_first;
	int numbers[3];
	int number_count;
};

/* The index of the name that a word of three letters or more begins, or -1. */
static int take_name(const char **at, const char *const *names, int count)
{
	size_t length = strspn(*at, LETTERS);
	for (int i = 0; length >= 3 && i < count; i++) {
		if (word_begins(*at, length, names[i])) {
			*at += length;
			*at += strspn(*at, ". ");
			return i;
		}
	}
	return -1;
}

int weekday_take(const char **at)
{
	static const char *const days[] = { "Sundays",   "Mondays", "Tuesdays", "Wednesdays",
					    "Thursdays", "Fridays", "Saturdays" };
	return take_name(at, days, LENGTH(days));
}

int month_take(const char **at)
{
	return take_name(at, months, LENGTH(months)) + 1;
}

static bool add_number(struct parts *parts, const char *text, size_t digits)
{
	if (digits > 4 || digits == 3)
		return false;
	int number = strtol(text, NULL, 10);
	if (digits == 4 && !parts->year && number > 0) {
		parts->year = number;
		parts->year_first = !parts->number_count && !parts->month;
		return true;
	}
	if (digits == 4 || parts->number_count == LENGTH(parts->numbers))
		return false;
	parts->numbers[parts->number_count++] = number;
	return true;
}

static bool add_word(struct parts *parts, const char *text, size_t length)
{
	static const char *const fillers[] = { "st", "nd", "rd", "th", "of", "the", NULL };
	if (!parts->month && (parts->month = month_take(&text)))
		return true;
	return words_find(fillers, text, length) >= 0;
}

static bool split(const char *text, struct parts *parts)
{
	while (*(text += strspn(text, " -/.,"))) {
		size_t digits = strspn(text, DIGITS), letters = strspn(text, LETTERS);
		if (!(digits ? add_number(parts, text, digits) : add_word(parts, text, letters)))
			return false;
		text += digits + letters;
	}
	return true;
}

static bool is_month(int number)
{
	return number >= 1 && number <= 12;
}

static bool refuse_form(const char *text, struct problem *problem)
{
	return problem_set(problem,
			   "\"%.*s\" is not a clear date; write it like \"25 December\" for every "
			   "year, or \"2027-12-25\", \"Easter Sunday\" or \"last Monday of May\"",
			   excerpt_length(text), text);
}

/* `at` is what is left of `text`, which is only quoted. */
static bool parse_fixed(const char *text, const char *at, struct date *date,
			struct problem *problem)
{
	struct parts parts = { 0 };
	int shown = excerpt_length(text);
	if (!split(at, &parts) || parts.number_count != (parts.month ? 1 : 2))
		return refuse_form(text, problem);

	int first = parts.numbers[0], second = parts.numbers[1];
	struct date found = date_of(parts.year, parts.month, first);
	if (!parts.month) {
		if (!parts.year_first && first != second && is_month(first) && is_month(second))
			return problem_set(
				problem, "\"%.*s\" is ambiguous; write \"%d %s\" or \"%d %s\"",
				shown, text, first, months[second - 1], second, months[first - 1]);
		bool month_first = parts.year_first || is_month(first);
		found.month = month_first ? first : second;
		found.day = month_first ? second : first;
	}
	if (!is_month(found.month))
		return problem_set(problem, "\"%.*s\" has no month %d; write the month's name",
				   shown, text, found.month);
	int days = days_in_month(found.year, found.month);
	if (found.day < 1 || found.day > days)
		return problem_set(problem, "there is no \"%.*s\"; %s has %d days", shown, text,
				   months[found.month - 1], days);
	*date = found;
	return true;
}

static bool parse_base(const char *text, const char *at, struct date *date, struct problem *problem)
{
	word_take(&at, "the");
	if (date_take_named(&at, date)) {
		word_take(&at, ",");
		size_t digits = strspn(at, DIGITS);
		date->year = digits == 4 ? (int)strtol(at, NULL, 10) : 0;
		return !at[date->year ? digits : 0] || refuse_form(text, problem);
	}
	int weekday = weekday_take(&at);
	if (!parse_fixed(text, at, date, problem))
		return false;
	if (weekday >= 0 && !date->year)
		return problem_set(problem,
				   "\"%.*s\" is not that weekday in every year; add the year, or "
				   "leave the weekday out",
				   excerpt_length(text), text);
	return weekday < 0 || weekday == date_weekday(*date) ||
	       problem_set(problem, "\"%.*s\" is not that weekday; look at the day and the year",
			   excerpt_length(text), text);
}

bool date_parse(const char *text, struct date *date, struct problem *problem)
{
	char plain[MAX_PLAIN_BYTES];
	const char *at = plain;
	struct date found = { 0 };
	struct date_step step;
	if (!text_plain(plain, text))
		return refuse_form(text, problem);
	word_take(&at, "the");
	bool stepped = date_take_step(&at, &step);
	if (!parse_base(text, at, &found, problem))
		return false;
	int year = found.year;
	if (year && (year < FIRST_YEAR || year > LAST_YEAR))
		return problem_set(problem, "the year of \"%.*s\" must be from %d to %d",
				   excerpt_length(text), text, FIRST_YEAR, LAST_YEAR);
	found.year = 0;
	found = stepped ? date_apply_step(found, step) : found;
	*date = year ? date_in_year(found, year) : found;
	return true;
}
