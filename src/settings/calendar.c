/* The values of the keys that say what is shown when. */
#include <string.h>

#include "settings/reader.h"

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
	int first = 0;
	while (first <= last && (strcmp(settings_scene_name(settings, first), name) != 0 ||
				 strcmp(scene_file(settings, first), origin.file) != 0))
		first++;
	settings->scenes[settings->scene_count++] =
		(struct scene_name){ add_text(settings, name), file, origin.line, first };
}

/* read_scenes() leaves room for this. */
void settings_fix_scene(struct settings *settings, const char *scene, struct schedule *schedule)
{
	*schedule = (struct schedule){ .playlist = { .first = settings->scene_count, .count = 1 } };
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

static void mark_playlist(const struct settings *settings, struct playlist playlist, bool *used)
{
	for (int i = 0; i < playlist.count; i++)
		used[settings->scenes[playlist.first + i].first] = true;
}

void settings_mark_used(const struct settings *settings, const struct schedule *schedule,
			time_t when, bool used[MAX_SCENE_NAMES])
{
	const struct calendar_entry *entries =
		settings->timetable.entries + schedule->calendar.first;
	struct date today = date_at(when);
	mark_playlist(settings, schedule->playlist, used);
	for (int i = 0; i < schedule->calendar.count; i++)
		if (date_days_until(today, entries[i].to) >= 0)
			mark_playlist(settings, entries[i].playlist, used);
}

static bool read_scenes(const struct key_input *in)
{
	struct settings *settings = settings_of(in);
	struct playlist *playlist = in->owner;
	playlist->first = settings->scene_count;
	playlist->count = conf_count(in->value);
	if (playlist->count == 0)
		return conf_fail(in->value, in->problem, "`playlist` is empty; name a scene in it");
	for (int i = 0; i < playlist->count; i++) {
		const struct conf_value *value = conf_at(in->value, i);
		const char *name = "";
		if (!conf_string(value, &name, in->problem))
			return false;
		if (!name[0] || strlen(name) >= PATH_MAX)
			return conf_wants(value, "a scene's name or path", in->problem);
		if (settings->scene_count >= MAX_SCENE_NAMES - 1 ||
		    settings->text_used > MAX_NAME_BYTES - 4 * PATH_MAX)
			return conf_fail(value, in->problem,
					 "these settings name too many scenes; name fewer");
		add_scene(settings, name, conf_origin(value));
	}
	return true;
}

static bool read_turn(const struct key_input *in)
{
	double seconds = 0;
	bool read = conf_duration(in->value, in->key->least, in->key->most, &seconds, in->problem);
	*(int *)in->field = (int)(seconds + 0.5);
	return read;
}

bool read_playlist(struct key_reader *reader, const struct key_group *group,
		   struct playlist *playlist)
{
	const struct conf_value *scene = key_group_get(group, "scene");
	const struct conf_value *list = key_group_get(group, "playlist");
	const struct conf_value *turn = key_group_get(group, "turn");
	if (scene && list)
		return conf_fail(list, reader->problem,
				 "there is both `scene` and `playlist`; remove one");
	if (conf_type(scene) == CONF_LIST)
		return conf_fail(scene, reader->problem,
				 "`scene` takes one scene; for several, write "
				 "`playlist = (\"village\", \"greeting\");`");
	if (turn && !list)
		return conf_fail(turn, reader->problem, "`turn` needs a `playlist` beside it");
	return keys_read(reader, group, IN_PLAYLIST, playlist);
}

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
	key_scene = { read_scenes, KEY_STRING("scene") },
	key_playlist = { read_scenes, KEY_EITHER(KEY_STRING("scene"), KEY_LIST(KEY_STRING("scene"))) },
	key_turn = { read_turn, KEY_DURATION_SCHEMA },
	key_day_hours = { read_day_hours, KEY_STRING("hours") },
	key_week = { read_week, KEY_EITHER(KEY_STRING("hours"), KEY_GROUP_SCHEMA) };
/* clang-format on */

static bool finish_dates(const struct conf_value *group, struct calendar_entry *entry,
			 struct problem *problem)
{
	const struct conf_value *on = conf_get(group, "on");
	const struct conf_value *from = conf_get(group, "from"), *to = conf_get(group, "to");
	if (on ? from || to : !from || !to)
		return conf_fail(group, problem,
				 "a calendar entry needs either `on`, or both `from` and `to`");
	if (on)
		entry->to = entry->from;
	if (!entry->from.year != !entry->to.year)
		return conf_fail(to, problem,
				 "only one of `from` and `to` has a year; give it for both, or for "
				 "neither to mean every year");
	if (entry->from.year && date_days_until(entry->from, entry->to) < 0)
		return conf_fail(to, problem, "`to` is before `from`; look at their years");
	return true;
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
	if (hours && !(own_places & IN_TOP_ENTRY))
		return conf_fail(hours, in->problem,
				 "all screens share their hours; move these to the `calendar` "
				 "outside `screens`");
	return key_group_add(in->reader, &group, value, in->key->inner) &&
	       keys_set_defaults(in->reader, own_places, entry) &&
	       keys_read(in->reader, &group, own_places, entry) &&
	       finish_dates(value, entry, in->problem) &&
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
