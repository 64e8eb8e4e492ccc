#include "settings/settings_schedule.h"

#include <stdio.h>
#include <string.h>

enum { USUAL_TURN = 10 * 60, SHORTEST_TURN = 2 };

#define DAY_NAMES "sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"

static int add_text(struct settings *settings, const char *text)
{
	int start = settings->text_used;
	size_t length = strnlen(text, PATH_MAX - 1);
	memcpy(settings->text + start, text, length);
	settings->text_used += (int)length + 1;
	return start;
}

static const char *scene_file(const struct settings *settings, int scene)
{
	return settings->text + settings->scenes[scene].file;
}

static void add_scene(struct settings *settings, const char *name, struct origin origin)
{
	int last = settings->scene_count - 1;
	bool same_file = last >= 0 && strcmp(scene_file(settings, last), origin.file) == 0;
	int file = same_file ? settings->scenes[last].file : add_text(settings, origin.file);
	settings->scenes[settings->scene_count++] =
		(struct scene_name){ add_text(settings, name), file, origin.line };
}

/* parse_scene() leaves room for this. */
void settings_fix_scene(struct settings *settings, const char *scene, struct schedule *schedule)
{
	*schedule = (struct schedule){ .playlist = { settings->scene_count, 1, USUAL_TURN } };
	add_scene(settings, scene, (struct origin){ .file = "" });
}

const char *settings_scene_name(const struct settings *settings, int scene)
{
	return settings->text + settings->scenes[scene].name;
}

struct origin settings_scene_origin(const struct settings *settings, int scene)
{
	const char *file = scene_file(settings, scene);
	return (struct origin){ file[0] ? file : NULL, settings->scenes[scene].line, "scene" };
}

static bool parse_scene(struct settings *settings, const struct conf_value *value,
			struct problem *problem)
{
	const char *name = "";
	if (!conf_string(value, &name, problem))
		return false;
	if (!name[0] || strlen(name) >= PATH_MAX)
		return conf_wants(value, "a scene's name or path", problem);
	if (settings->scene_count >= MAX_SCENE_NAMES - 1 ||
	    settings->text_used > MAX_NAME_BYTES - 4 * PATH_MAX)
		return conf_fail(value, problem, "these settings name too many scenes; name fewer");
	add_scene(settings, name, conf_origin(value));
	return true;
}

static bool parse_playlist(struct settings *settings, const struct conf_value *group,
			   struct playlist *playlist, struct problem *problem)
{
	const struct conf_value *scene = conf_get(group, "scene");
	const struct conf_value *list = conf_get(group, "playlist");
	const struct conf_value *turn = conf_get(group, "turn");
	if (scene && list)
		return conf_fail(list, problem, "there is both `scene` and `playlist`; remove one");
	if (conf_type(scene) == CONF_LIST)
		return conf_fail(scene, problem,
				 "`scene` takes one scene; for several, write "
				 "`playlist = (\"village\", \"greeting\");`");
	if (turn && !list)
		return conf_fail(turn, problem, "`turn` needs a `playlist` beside it");
	if (list && conf_count(list) == 0)
		return conf_fail(list, problem, "`playlist` is empty; name a scene in it");
	double seconds = playlist->turn;
	if (!conf_duration(turn, SHORTEST_TURN, 31 * SECONDS_PER_DAY, &seconds, problem))
		return false;
	const struct conf_value *names = scene ? scene : list;
	if (names)
		*playlist = (struct playlist){ settings->scene_count, conf_count(names),
					       (int)(seconds + 0.5) };
	for (int i = 0; i < conf_count(names); i++)
		if (!parse_scene(settings, conf_at(names, i), problem))
			return false;
	return true;
}

/* Gives the days in the bit mask `days` their hours. */
static bool parse_hours(const struct conf_value *value, unsigned days, struct hours *week,
			struct problem *problem)
{
	const char *text = NULL;
	struct hours hours;
	if (!value)
		return true;
	if (conf_type(value) != CONF_STRING || !conf_string(value, &text, problem))
		return conf_wants(value, "hours in quotes, such as \"9:00-17:30\" or \"closed\"",
				  problem);
	if (!hours_parse(text, &hours, problem))
		return conf_fail(value, problem, "%s", problem->text);
	for (int day = 0; day < DAYS_PER_WEEK; day++)
		if (days & 1U << day)
			week[day] = hours;
	return true;
}

/* With `whole`, a day that is left out is refused: some would mean it closed and some open. */
static bool parse_week(const struct conf_value *value, bool whole, struct hours *week,
		       struct problem *problem)
{
	enum { DAILY = 0x7f, WEEKEND = 0x41 };
	static const char *const keys[] = { DAY_NAMES, "daily", "weekdays", "weekend", NULL };
	if (conf_type(value) != CONF_GROUP)
		return parse_hours(value, DAILY, week, problem);
	if (!conf_group(value, keys, problem) ||
	    !parse_hours(conf_get(value, "daily"), DAILY, week, problem) ||
	    !parse_hours(conf_get(value, "weekdays"), DAILY & ~WEEKEND, week, problem) ||
	    !parse_hours(conf_get(value, "weekend"), WEEKEND, week, problem))
		return false;
	for (int day = 0; day < DAYS_PER_WEEK; day++) {
		if (!parse_hours(conf_get(value, keys[day]), 1U << day, week, problem))
			return false;
		if (whole && !week[day].given)
			return conf_fail(value, problem,
					 "`hours` says nothing of %s; add `%s = \"closed\";`, or "
					 "give `daily` hours for all days that are not named",
					 keys[day], keys[day]);
	}
	return true;
}

static bool parse_dates(const struct conf_value *group, struct calendar_entry *entry,
			struct problem *problem)
{
	const struct conf_value *on = conf_get(group, "on");
	const struct conf_value *from = conf_get(group, "from"), *to = conf_get(group, "to");
	if (on ? from || to : !from || !to)
		return conf_fail(group, problem,
				 "a calendar entry needs either `on`, or both `from` and `to`");
	if (!conf_date(on ? on : from, &entry->from, problem) ||
	    !conf_date(on ? on : to, &entry->to, problem))
		return false;
	if (!entry->from.year != !entry->to.year)
		return conf_fail(to, problem,
				 "only one of `from` and `to` has a year; give it for both, or for "
				 "neither to mean every year");
	if (entry->from.year && date_days_until(entry->from, entry->to) < 0)
		return conf_fail(to, problem, "`to` is before `from`; look at their years");
	return true;
}

static bool parse_entry(struct settings *settings, const struct conf_value *group, bool is_root,
			int turn, struct problem *problem)
{
	static const char *const keys[] = { "on", "from", "to", "hours", PLAYLIST_KEYS, NULL };
	struct timetable *timetable = &settings->timetable;
	if (timetable->entry_count == MAX_CALENDAR_ENTRIES)
		return conf_fail(group, problem, "there can be at most %d calendar entries",
				 MAX_CALENDAR_ENTRIES);
	struct calendar_entry *entry = &timetable->entries[timetable->entry_count++];
	const struct conf_value *hours = conf_get(group, "hours");
	entry->playlist.turn = turn;
	if (!conf_group(group, keys, problem) || !parse_dates(group, entry, problem) ||
	    !parse_playlist(settings, group, &entry->playlist, problem))
		return false;
	if (!hours && entry->playlist.count == 0)
		return conf_fail(group, problem,
				 "this calendar entry changes nothing; give it a `scene`, a "
				 "`playlist` or `hours`");
	if (hours && !is_root)
		return conf_fail(hours, problem,
				 "all screens share their hours; move these to the `calendar` "
				 "outside `screens`");
	return parse_week(hours, false, entry->week, problem);
}

bool settings_parse_schedule(struct settings *settings, const struct conf_value *group,
			     bool is_root, struct schedule *schedule, struct problem *problem)
{
	struct timetable *timetable = &settings->timetable;
	const struct conf_value *calendar = conf_get(group, "calendar");
	int inherited = schedule->playlist.first;
	if (!parse_playlist(settings, group, &schedule->playlist, problem))
		return false;
	if (calendar || schedule->playlist.first != inherited)
		schedule->calendar =
			(struct calendar){ timetable->entry_count, conf_count(calendar) };
	for (int i = 0; i < conf_count(calendar); i++)
		if (!parse_entry(settings, conf_at(calendar, i), is_root, schedule->playlist.turn,
				 problem))
			return false;
	if (!is_root)
		return true;
	timetable->exceptions = schedule->calendar;
	return parse_week(conf_get(group, "hours"), true, timetable->week, problem);
}
