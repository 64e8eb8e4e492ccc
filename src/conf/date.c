#include "conf/date.h"

#include <stdlib.h>
#include <string.h>

#include "conf/words.h"

enum { FIRST_YEAR = 1970, LAST_YEAR = 2999 };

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

static bool is_leap(int year)
{
	return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
}

/* Year 0, which stands for every year, has a 29 February. */
static int days_in_month(int year, int month)
{
	static const int days[] = { 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31 };
	return days[month - 1] + (month == 2 && is_leap(year));
}

static int day_number(struct date date)
{
	int years = date.year - 1;
	int days = years * 365 + years / 4 - years / 100 + years / 400 + date.day;
	for (int month = 1; month < date.month; month++)
		days += days_in_month(date.year, month);
	return days;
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
	for (size_t i = 0; i < LENGTH(months); i++) {
		if (length >= 3 && !parts->month && word_begins(text, length, months[i])) {
			parts->month = i + 1;
			return true;
		}
	}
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

bool date_parse(const char *text, struct date *date, struct problem *problem)
{
	struct parts parts = { 0 };
	int shown = excerpt_length(text);
	if (!split(text, &parts) || parts.number_count != (parts.month ? 1 : 2))
		return problem_set(
			problem,
			"\"%.*s\" is not a clear date; write it like \"25 December\" for "
			"every year, or \"2027-12-25\"",
			shown, text);

	int first = parts.numbers[0], second = parts.numbers[1];
	struct date found = { parts.year, parts.month, first };
	if (!parts.month) {
		if (!parts.year_first && first != second && is_month(first) && is_month(second))
			return problem_set(
				problem, "\"%.*s\" is ambiguous; write \"%d %s\" or \"%d %s\"",
				shown, text, first, months[second - 1], second, months[first - 1]);
		bool month_first = parts.year_first || is_month(first);
		found.month = month_first ? first : second;
		found.day = month_first ? second : first;
	}
	if (found.year && (found.year < FIRST_YEAR || found.year > LAST_YEAR))
		return problem_set(problem, "the year of \"%.*s\" must be from %d to %d", shown,
				   text, FIRST_YEAR, LAST_YEAR);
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

struct date date_at(time_t when)
{
	struct tm local = { .tm_year = FIRST_YEAR - 1900, .tm_mday = 1 };
	localtime_r(&when, &local);
	return (struct date){ local.tm_year + 1900, local.tm_mon + 1, local.tm_mday };
}

/* By halving, since where daylight saving changes at midnight, 00:00 is missing or comes twice. */
time_t date_next_midnight(time_t when)
{
	int today = day_number(date_at(when));
	int before = 0, after = 2 * 86400;
	while (after - before > 1) {
		int middle = (before + after) / 2;
		if (day_number(date_at(when + middle)) > today)
			after = middle;
		else
			before = middle;
	}
	return when + after;
}

int date_days_until(struct date from, struct date to)
{
	if (!to.year) {
		to.year = from.year;
		while (to.day > days_in_month(to.year, to.month) ||
		       day_number(to) < day_number(from))
			to.year++;
	}
	return day_number(to) - day_number(from);
}
