#include "conf/date.h"

static bool is_leap(int year)
{
	return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
}

int days_in_month(int year, int month)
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

int date_weekday(struct date date)
{
	return day_number(date) % DAYS_PER_WEEK;
}

static struct date add_days(struct date date, int days)
{
	for (date.day += days; date.day < 1; date.day += days_in_month(date.year, date.month)) {
		date.year -= date.month == 1;
		date.month = (date.month + 10) % 12 + 1;
	}
	while (date.day > days_in_month(date.year, date.month)) {
		date.day -= days_in_month(date.year, date.month);
		date.year += date.month == 12;
		date.month = date.month % 12 + 1;
	}
	return date;
}

/* Easter is the Sunday after this, the church's full moon of spring. The Orthodox churches reckon
 * it in the Julian calendar. */
static struct date paschal_moon(int year, bool julian)
{
	int golden = year % 19, century = year / 100, lag = century - century / 4 - 2;
	int days = (19 * golden + 15 + (julian ? 0 : lag + 2 - (8 * century + 13) / 25)) % 30;
	if (!julian && (days == 29 || (days == 28 && golden > 10)))
		days--;
	return add_days(date_of(year, 3, 21), days + (julian ? lag : 0));
}

struct date date_in_year(struct date date, int year)
{
	struct date start = date_of(date.year ? date.year : year, date.month, date.day);
	if (!date_moves(date))
		return start;
	if (date.rule == DATE_EASTER || date.rule == DATE_ORTHODOX_EASTER)
		start = add_days(paschal_moon(year, date.rule == DATE_ORTHODOX_EASTER), 1);
	int wait = (date.weekday - date_weekday(start) + DAYS_PER_WEEK) % DAYS_PER_WEEK;
	return add_days(start, date.shift + (date.rule == DATE_FIXED ? 0 : wait));
}

bool date_equals(struct date a, struct date b)
{
	return a.year == b.year && a.month == b.month && a.day == b.day && a.rule == b.rule &&
	       a.weekday == b.weekday && a.shift == b.shift;
}

struct date date_at(time_t when)
{
	struct tm local = { .tm_year = FIRST_YEAR - 1900, .tm_mday = 1 };
	localtime_r(&when, &local);
	return date_of(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday);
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
	struct date turn = to;
	for (int year = from.year - 2; !to.year; year++) {
		turn = date_in_year(to, year);
		if (turn.day <= days_in_month(turn.year, turn.month) &&
		    day_number(turn) >= day_number(from))
			break;
	}
	return day_number(turn) - day_number(from);
}
