/* Reads the keys of a period. */
#include <string.h>

#include "conf/keys.h"
#include "conf/period.h"
#include "conf/words.h"

/* One day, a range such as "Mon-Fri", or a word for several. 0 if it is none of them. */
static unsigned take_days(const char **at)
{
	if (word_take(at, "weekdays") || word_take(at, "weekday"))
		return 0x3e;
	if (word_take(at, "weekends") || word_take(at, "weekend"))
		return 0x41;
	if (word_take(at, "daily") || word_take(at, "every day"))
		return 0x7f;
	int day = weekday_take(at), last = day;
	if (word_take(at, "-") || word_take(at, "to") || word_take(at, "through"))
		last = weekday_take(at);
	if (day < 0 || last < 0)
		return 0;
	unsigned days = 1U << last;
	for (; day != last; day = (day + 1) % DAYS_PER_WEEK)
		days |= 1U << day;
	return days;
}

static unsigned parse_days(const char *text)
{
	char plain[MAX_PLAIN_BYTES];
	const char *at = plain;
	unsigned days = 0, more = 0;
	if (!text_plain(plain, text))
		return 0;
	while (*at && (more = take_days(&at))) {
		days |= more;
		word_take(&at, ",");
		(void)(word_take(&at, "and") || word_take(&at, "&") || word_take(&at, "/"));
	}
	return more ? days : 0;
}

static bool read_days(const struct key_input *in)
{
	static const char wanted[] = "days of the week, such as (\"monday\", \"friday\") or "
				     "\"Mon-Fri\"";
	unsigned *days = in->field;
	*days = 0;
	for (int i = 0; i < conf_count(in->value); i++) {
		const struct conf_value *value = conf_at(in->value, i);
		const char *text = "";
		unsigned more = conf_string(value, &text, in->problem) ? parse_days(text) : 0;
		if (!more)
			return conf_wants(value, wanted, in->problem);
		*days |= more;
	}
	return *days || conf_wants(in->value, wanted, in->problem);
}

static bool read_time(const struct key_input *in)
{
	static const char wanted[] = "times of day in quotes, such as \"7:00-11:00\"";
	struct hours *hours = in->field;
	const char *text = "";
	if (!conf_string(in->value, &text, in->problem))
		return conf_wants(in->value, wanted, in->problem);
	if (!hours_parse(text, hours, in->problem))
		return conf_fail(in->value, in->problem, "%s", in->problem->text);
	return hours->count > 0 || conf_wants(in->value, wanted, in->problem);
}

/* clang-format off */
const struct key_type
	key_days = { read_days, KEY_EITHER(KEY_STRING("weekdays"),
		JSON({"type": "array", "minItems": 1, "items":) KEY_STRING("weekdays") "}") },
	key_time = { read_time, KEY_STRING("time-of-day") };
	/* clang-format on */

	bool period_finish(struct period * period, const struct key_group *group,
			   struct origin whole, struct problem *problem) {
		const struct conf_value *on = key_group_get(group, "on");
		const struct conf_value *from = key_group_get(group, "from");
		const struct conf_value *to = key_group_get(group, "to");
		period->dated = on || from || to;
		if (on ? from || to : !from != !to && !period->from.year && !period->to.year)
			return problem_at(
				problem, whole,
				"the dates need either `on`, or both `from` and `to`, or one of "
				"those with a year");
		if (on)
			period->to = period->from;
		else if (from && !to)
			period->to = date_of(LAST_YEAR, 12, 31);
		else if (to && !from)
			period->from = date_of(FIRST_YEAR, 1, 1);
		if (!period->from.year != !period->to.year)
			return conf_fail(
				to, problem,
				"only one of `from` and `to` has a year; give it for both, or for "
				"neither to mean every year");
		if (period->from.year && date_days_until(period->from, period->to) < 0)
			return conf_fail(to, problem, "`to` is before `from`; look at their years");
		return true;
	}
