/* The keys for hours and the calendar. */
#include "base/log.h"
#include "settings/reader.h"

/* Gives the days in the bit mask `days` their hours. */
static bool read_hours(const struct key_input *in, unsigned days)
{
	const char *text = NULL;
	struct hours hours, *week = in->field;
	if (!conf_string(in->value, &text, in->problem))
		return conf_wants(in->value,
				  "hours in quotes, such as \"9:00-17:30\" or \"closed\"",
				  in->problem);
	if (!hours_parse(text, &hours, in->problem))
		return conf_fail(in->value, in->problem, "%s", in->problem->text);
	for (int day = 0; day < DAYS_PER_WEEK; day++)
		if (days & 1U << day)
			week[day] = hours;
	return true;
}

static bool read_day_hours(const struct key_input *in)
{
	return read_hours(in, in->key->argument);
}

static bool read_week(const struct key_input *in)
{
	return conf_type(in->value) == CONF_GROUP ? key_subgroup.read(in) : read_hours(in, ~0U);
}

/* A day that is left out is refused: some would mean it closed and some open. */
bool read_whole_week(const struct key_input *in)
{
	const struct hours *week = in->field;
	if (!read_week(in))
		return false;
	for (int day = 0; day < DAYS_PER_WEEK; day++)
		FOR_KEYS(key, in->reader->table, IN_WEEK)
			if (key->argument == 1U << day && !week[day].given)
				return conf_fail(
					in->value, in->problem,
					"`hours` says nothing of %s; add `%s = \"closed\";`, or "
					"give `daily` hours for all days that are not named",
					key->name, key->name);
	return true;
}

/* clang-format off */
const struct key_type
	key_day_hours = { read_day_hours, KEY_STRING("hours") },
	key_week = { read_week, KEY_EITHER(KEY_STRING("hours"), KEY_GROUP_SCHEMA) };
/* clang-format on */

static bool check_period(const struct conf_value *value, const struct period *period,
			 struct problem *problem)
{
	if (period_is_always(period))
		return conf_fail(value, problem,
				 "a calendar entry needs either `on`, or both `from` and `to`, or "
				 "`days` or `time`");
	return !period->time.given || !conf_get(value, "hours") ||
	       conf_fail(conf_get(value, "hours"), problem,
			 "`hours` say when the screens are on, for whole days; give them an entry "
			 "without `time`");
}

static bool read_entry(const struct key_input *in, const struct conf_value *value, int turn)
{
	struct timetable *timetable = &settings_of(in)->timetable;
	if (timetable->entry_count == MAX_CALENDAR_ENTRIES)
		return conf_fail(value, in->problem, "there can be at most %d calendar entries",
				 MAX_CALENDAR_ENTRIES);
	struct calendar_entry *entry = &timetable->entries[timetable->entry_count++];
	const struct conf_value *hours = conf_get(value, "hours");
	struct key_group group = { 0 };
	uint64_t own_places = in->key->inner & ~IN_PLAYLIST;
	entry->playlist.turn = turn;
	entry->line = conf_origin(value).line;
	if (!settings_have_room(settings_of(in), value, in->problem))
		return false;
	entry->file = settings_add_file(settings_of(in), conf_origin(value).file);
	if (hours && !(own_places & IN_TOP_ENTRY))
		return conf_fail(hours, in->problem,
				 "all screens share their hours; move these to the `calendar` "
				 "outside `screens`");
	return key_group_add(in->reader, &group, value, in->key->inner) &&
	       keys_set_defaults(in->reader, own_places, entry) &&
	       keys_read(in->reader, &group, own_places, entry) &&
	       period_finish(&entry->period, &group, conf_origin(value), in->problem) &&
	       check_period(value, &entry->period, in->problem) &&
	       read_playlist(in->reader, &group, &entry->playlist) &&
	       (hours || entry->playlist.count > 0 ||
		conf_fail(value, in->problem,
			  "this calendar entry changes nothing; give it a `scene`, a "
			  "`playlist` or `hours`"));
}

bool read_calendar(const struct key_input *in)
{
	struct settings_reader *state = in->reader->data;
	struct timetable *timetable = &state->settings->timetable;
	bool is_top = in->key->inner & IN_TOP_ENTRY;
	struct screen_settings *screen = is_top ? &state->common : in->owner;
	screen->schedule.calendar =
		(struct calendar){ timetable->entry_count, conf_count(in->value) };
	if (is_top)
		timetable->exceptions = screen->schedule.calendar;
	for (int i = 0; i < conf_count(in->value); i++)
		if (!read_entry(in, conf_at(in->value, i), screen->schedule.playlist.turn))
			return false;
	return true;
}

/* What `later` takes from `entry`, or NULL. */
static const char *shadow_of(const struct calendar_entry *entry, const struct calendar_entry *later)
{
	bool has_hours = false, keeps_hours = false;
	for (int day = 0; day < DAYS_PER_WEEK; day++) {
		has_hours |= entry->week[day].given;
		keeps_hours |= entry->week[day].given && !later->week[day].given;
	}
	bool has_scenes = entry->playlist.count,
	     keeps_scenes = has_scenes && !later->playlist.count;
	if (!period_equals(&entry->period, &later->period))
		return NULL;
	if (!keeps_hours && !keeps_scenes)
		return "this calendar entry never counts";
	if (has_scenes && !keeps_scenes)
		return "the scene of this calendar entry never counts";
	return has_hours && !keeps_hours ? "the hours of this calendar entry never count" : NULL;
}

static void warn_of(const struct settings *settings, struct calendar calendar)
{
	const struct calendar_entry *entries = settings->timetable.entries + calendar.first;
	for (int i = 0; i < calendar.count; i++) {
		for (int later = calendar.count - 1; later > i; later--) {
			const char *what = shadow_of(&entries[i], &entries[later]);
			if (!what)
				continue;
			log_warning("%s:%d: %s, since the one on line %d is for the same days and "
				    "times. For parts of a day, give each entry a `time` and no "
				    "`hours`: { time = \"7:00-11:00\"; scene = ...; }",
				    settings->text + entries[i].file, entries[i].line, what,
				    entries[later].line);
			break;
		}
	}
}

void settings_warn(const struct settings *settings)
{
	struct calendar top = settings->timetable.exceptions;
	warn_of(settings, top);
	for (int i = 0; i < settings->screen_count; i++) {
		struct calendar own = settings->screens[i].schedule.calendar;
		if (own.first != top.first || top.count == 0)
			warn_of(settings, own);
	}
}
