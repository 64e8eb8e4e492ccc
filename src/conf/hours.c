#include "conf/hours.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "conf/words.h"

enum {
	LAST_ORDERS = 3 * 60,
	FIRST_OPENING = 5 * 60,
	DAWN = 7 * 60,
	NOON = 12 * 60,
	LONGEST_DAY = 18 * 60,
};

/* The start and the end of each span. */
struct readings {
	int count;
	struct reading times[2 * MAX_SPANS + 2];
};

/* `words` end with NULL. */
static bool take_any(const char **at, const char *const *words)
{
	while (*words && !word_take(at, *words))
		words++;
	return *words;
}
#define TAKE(at, ...) take_any(at, (const char *const[]){ __VA_ARGS__, NULL })

/* Returns how many digits it took, at most two. */
static int take_digits(const char **at, int *number)
{
	int count = 0;
	for (*number = 0; count < 2 && isdigit((unsigned char)**at); count++)
		*number = *number * 10 + *(*at)++ - '0';
	return count;
}

bool time_take(const char **at, struct reading *reading)
{
	int hour, minute = 0;
	bool noon = TAKE(at, "noon", "midday", "12 noon");
	*reading = (struct reading){ .minute = noon ? NOON : 0, .has_half = true };
	if (noon || TAKE(at, "midnight", "12 midnight"))
		return true;
	word_take(at, "");
	bool whole_day = **at == '0'; /* on the 24-hour clock */
	if (take_digits(at, &hour) == 0)
		return false;
	bool french = word_take(at, "h");
	bool has_minutes = french ? isdigit((unsigned char)**at) : TAKE(at, ":", ".");
	if (has_minutes && take_digits(at, &minute) != 2)
		return false;
	whole_day |= french || TAKE(at, "h", "Uhr") || hour > 12;
	bool pm = TAKE(at, "pm", "p.m.", "p. m.", "p.m", "p");
	bool has_half = pm || TAKE(at, "am", "a.m.", "a. m.", "a.m", "a");
	if (minute > 59 || (has_half && (hour < 1 || hour > 12)))
		return false;
	if (has_half)
		hour = hour % 12 + (pm ? 12 : 0);
	*reading = (struct reading){ hour * 60 + minute, has_half, has_minutes,
				     !has_half && !whole_day };
	word_take(at, "");
	return reading->minute <= MINUTES_PER_DAY;
}

static int end_of_span(struct reading from, struct reading to)
{
	return to.minute > from.minute ? to.minute : to.minute + MINUTES_PER_DAY;
}

/* "9:00-5:30", "2:00-5:00", "8-10" and "2-5pm" are all valid on a 24-hour clock, and hardly ever
 * meant so. */
static bool is_ambiguous(struct reading from, struct reading to)
{
	bool odd_end = to.minute <= from.minute || (from.either_half && to.minute < DAWN) ||
		       (!to.has_minutes && to.minute < NOON);
	if (to.either_half && odd_end && to.minute + NOON > from.minute)
		return true;
	return from.either_half && to.has_half && from.minute + NOON < end_of_span(from, to);
}

/* Takes one span more than there may be. */
static bool take_spans(const char *at, struct readings *readings)
{
	word_take(&at, "from");
	do {
		struct reading *span = readings->times + readings->count;
		readings->count += 2;
		if (!time_take(&at, &span[0]) || !TAKE(&at, "--", "-", "to", "until", "till") ||
		    !time_take(&at, &span[1]) || span[0].minute == MINUTES_PER_DAY)
			return false;
	} while (*at && readings->count <= 2 * MAX_SPANS &&
		 (TAKE(&at, ", and", ",", "and", ";", "&", "/") || isdigit((unsigned char)*at)));
	return !*at || readings->count > 2 * MAX_SPANS;
}

/* Moves the times that have a bit in `flipped` to the other half of the day. Returns whether the
 * spans are then in order. */
static bool lay_out(const struct readings *readings, unsigned flipped, struct hours *hours)
{
	bool ordered = true;
	hours->count = readings->count / 2;
	for (int i = 0; i < hours->count; i++) {
		struct reading ends[2];
		for (int end = 0; end < 2; end++) {
			ends[end] = readings->times[2 * i + end];
			if (flipped >> (2 * i + end) & 1)
				ends[end].minute = (ends[end].minute + NOON) % MINUTES_PER_DAY;
		}
		hours->spans[i] = (struct opening){ ends[0].minute, end_of_span(ends[0], ends[1]) };
		ordered &= i == 0 || hours->spans[i].from >= hours->spans[i - 1].to;
	}
	return ordered;
}

/* Nobody who opens at 2 in the night, or stays open from 9am until 5 the next morning, leaves out
 * the "am". A map site leaves it out only where both ends of a span share it. */
static bool is_likely(const struct reading ends[2], struct opening span, bool from_map)
{
	int length = span.to - span.from;
	if (ends[0].either_half && span.from < FIRST_OPENING)
		return false;
	if (ends[0].either_half && length > (from_map && ends[1].has_half ? NOON : LONGEST_DAY))
		return false;
	return !ends[1].either_half || length <= NOON ||
	       (span.from < NOON && span.to <= MINUTES_PER_DAY + LAST_ORDERS);
}

/* Tries each way to add am and pm, for hours that are written with the 12-hour clock. */
static bool find_only_reading(const struct readings *readings, bool from_map, struct hours *hours)
{
	unsigned open = 0, found = 0;
	for (int i = 0; i < readings->count; i++) {
		if (!readings->times[i].either_half && !readings->times[i].has_half)
			return false;
		open |= (unsigned)readings->times[i].either_half << i;
	}
	if (readings->count == 2 && open == 3)
		return false;
	for (unsigned flipped = 0; flipped <= open; flipped++) {
		struct hours tried = { .given = true };
		bool likely = !(flipped & ~open) && lay_out(readings, flipped, &tried);
		for (int i = 0; likely && i < readings->count; i += 2)
			likely = is_likely(readings->times + i, tried.spans[i / 2], from_map);
		if (likely && found++ == 0)
			*hours = tried;
	}
	return found == 1;
}

bool hours_parse(const char *text, struct hours *hours, struct problem *problem)
{
	char plain[MAX_PLAIN_BYTES];
	const char *at = text_plain(plain, text) ? plain : "";
	struct readings readings = { 0 };
	*hours = (struct hours){ .given = true };
	bool open = TAKE(&at, "open 24 hours", "open", "24 hours", "24/7", "all day");
	if ((open || word_take(&at, "closed")) && !*at) {
		hours->count = open;
		hours->spans[0].to = open ? MINUTES_PER_DAY : 0;
		return true;
	}
	if (!*at || !take_spans(open ? at : plain, &readings))
		return problem_set(problem,
				   "cannot read the hours \"%s\"; write them like \"9:00-17:30\", "
				   "\"9am-1pm, 2pm-6pm\", \"open\" or \"closed\"",
				   text);
	if (readings.count > 2 * MAX_SPANS)
		return problem_set(problem, "a day can have at most %d spans of hours", MAX_SPANS);
	bool ambiguous = false;
	for (int i = 0; i < readings.count; i += 2)
		ambiguous |= is_ambiguous(readings.times[i], readings.times[i + 1]);
	/* The narrow space before PM is put there by programs, and not by people. */
	if ((!ambiguous && lay_out(&readings, 0, hours)) ||
	    find_only_reading(&readings, strstr(text, "\u202f"), hours))
		return true;
	if (ambiguous)
		return problem_set(problem,
				   "the hours \"%s\" could be morning or afternoon; add am and pm, "
				   "or use the 24-hour clock like \"09:00-17:00\"",
				   text);
	return problem_set(problem,
			   "the hours \"%s\" overlap or are out of order; list them from morning "
			   "to night, with am and pm or on the 24-hour clock",
			   text);
}

const struct opening *hours_span_at(const struct hours *hours, int minute)
{
	for (int i = 0; i < hours->count; i++)
		if (minute >= hours->spans[i].from && minute < hours->spans[i].to)
			return &hours->spans[i];
	return NULL;
}

bool hours_equal(const struct hours *a, const struct hours *b)
{
	return a->count == b->count &&
	       memcmp(a->spans, b->spans, a->count * sizeof(*a->spans)) == 0;
}

int hours_next_edge(const struct hours *hours, int minute)
{
	for (int i = 0; i < hours->count; i++) {
		if (hours->spans[i].from > minute)
			return hours->spans[i].from;
		if (hours->spans[i].to > minute)
			return hours->spans[i].to;
	}
	return INT_MAX;
}
