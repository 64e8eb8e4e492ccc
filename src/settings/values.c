/* What the settings hand to scenes: named values, a logo, the hours, and how dim to be. */
#include <stdio.h>
#include <string.h>

#include "conf/words.h"
#include "settings/reader.h"

static bool add_value(struct values *values, const struct conf_value *member,
		      struct problem *problem)
{
	static const char *const taken[] = { "days", "hours", "minutes", "seconds",
					     "time", "date",  NULL };
	const char *name = conf_key(member), *text = "";
	if (words_find(taken, name, strlen(name)) >= 0)
		return conf_fail(member, problem,
				 "{%s} already has a meaning in a text; choose another name", name);
	if (strcasecmp(name, "logo") == 0)
		return conf_fail(member, problem,
				 "`logo` is a picture, not a text; move it out of `values`");
	if (values_find(values, name, strlen(name)))
		return conf_fail(member, problem, "there are two values called `%s`; remove one",
				 name);
	return conf_string(member, &text, problem) &&
	       (values_add(values, name, text) ||
		conf_fail(member, problem, "`values` pass the limit of %d bytes; shorten them",
			  MAX_VALUE_BYTES));
}

/* A screen keeps those of the top level that it does not name. */
static bool replace_values(const struct key_input *in, struct values *own)
{
	struct values *values = in->field;
	for (const char *name = NULL; (name = values_next(values, name));)
		if (!values_add(own, name, values_find(values, name, strlen(name))))
			return conf_fail(in->value, in->problem,
					 "with those of the top level, `values` pass the limit of "
					 "%d bytes; shorten them",
					 MAX_VALUE_BYTES);
	*values = *own;
	return true;
}

static bool read_values(const struct key_input *in)
{
	struct values own = { 0 };
	if (conf_type(in->value) != CONF_GROUP)
		return conf_wants(in->value, "a group, { branch = \"High Street\"; }", in->problem);
	for (int i = 0; conf_member(in->value, i); i++)
		if (!add_value(&own, conf_member(in->value, i), in->problem))
			return false;
	return replace_values(in, &own);
}

static bool read_name(const struct key_input *in)
{
	struct values own = { 0 };
	if (conf_get(key_group_get(in->group, "values"), "name"))
		return conf_fail(in->value, in->problem, "`values` has a `name` too; remove one");
	return add_value(&own, in->value, in->problem) && replace_values(in, &own);
}

/* An empty name lets a screen go without. */
static bool read_logo(const struct key_input *in)
{
	struct logo *logo = in->field;
	const char *name = "";
	*logo = (struct logo){ .line = conf_origin(in->value).line };
	snprintf(logo->file, sizeof(logo->file), "%s", conf_origin(in->value).file);
	return conf_string(in->value, &name, in->problem) &&
	       (!name[0] || conf_find_path(in->value, logo->path, in->problem));
}

static bool read_dim(const struct key_input *in)
{
	struct dimming *dim = in->field;
	struct key_input time = *in;
	time.field = &dim->period.time;
	dim->period = (struct period){ 0 };
	if (!keys_set_defaults(in->reader, IN_DIM, dim))
		return false;
	bool wanted = true;
	if (conf_type(in->value) == CONF_BOOL && conf_bool(in->value, &wanted, in->problem) &&
	    !wanted)
		return true;
	if (conf_type(in->value) != CONF_GROUP)
		return key_time.read(&time);
	return key_subgroup.read(in) &&
	       (dim->period.time.given ||
		conf_fail(in->value, in->problem,
			  "`dim` does not say when; add time = \"22:00-06:00\";"));
}

/* clang-format off */
const struct key_type key_dim = { read_dim, KEY_EITHER(KEY_STRING("time-of-day"),
	JSON({"const": false}) "," KEY_GROUP_SCHEMA) };
const struct key_type key_values = { read_values,
	JSON({"type": "object", "additionalProperties": {"type": "string"}}) };
const struct key_type key_name = { read_name, JSON({"type": "string"}) };
const struct key_type key_logo = { read_logo, JSON({"type": "string", "format": "file"}) };
/* clang-format on */

float screen_dimness(const struct screen_settings *screen, time_t when)
{
	const struct period *period = &screen->dim.period;
	return period->time.given && period_covers(period, when) ? 1 - screen->dim.brightness : 0;
}

void settings_shop(const struct settings *settings, const struct screen_settings *screen,
		   time_t when, struct shop *shop)
{
	memset(shop, 0, sizeof(*shop));
	memcpy(shop->week, settings->timetable.week, sizeof(shop->week));
	timetable_coming_hours(&settings->timetable, when, shop->coming);
	shop->values = screen->values;
	shop->logo = screen->logo;
	const struct schedule *schedule = &screen->schedule;
	shop->takes_turns = schedule->playlist.count > 1 || schedule->closed.count > 0 ||
			    settings->timetable.seasons.named[schedule->playlist.first];
	for (int i = 0; i < schedule->calendar.count; i++)
		shop->takes_turns |=
			settings->timetable.entries[schedule->calendar.first + i].playlist.count >
			0;
	shop->dimness = screen_dimness(screen, when);
}
