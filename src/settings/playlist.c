/* The scenes that the settings name, and the keys that name them. */
#include <string.h>

#include "base/paths.h"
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

int settings_add_file(struct settings *settings, const char *file)
{
	if (!settings->text_used || strcmp(settings->text + settings->last_file, file) != 0)
		settings->last_file = add_text(settings, file);
	return settings->last_file;
}

bool settings_have_room(const struct settings *settings, const struct conf_value *value,
			struct problem *problem)
{
	return (settings->scene_count < MAX_SCENE_NAMES - MAX_SEASONS - 1 &&
		settings->text_used <= MAX_NAME_BYTES - 4 * PATH_MAX) ||
	       conf_fail(value, problem, "these settings name too many scenes; name fewer");
}

static void add_name(struct settings *settings, const char *name, int file, int line)
{
	int first = 0;
	while (first < settings->scene_count &&
	       (strcmp(settings_scene_name(settings, first), name) != 0 ||
		strcmp(scene_file(settings, first), settings->text + file) != 0))
		first++;
	settings->scenes[settings->scene_count++] =
		(struct scene_name){ add_text(settings, name), file, line, first };
}

static void add_scene(struct settings *settings, const char *name, struct origin origin)
{
	settings->timetable.seasons.named[settings->scene_count] = strcasecmp(name, SEASONS) == 0;
	add_name(settings, name, settings_add_file(settings, origin.file), origin.line);
}

void settings_add_seasons(struct settings *settings)
{
	struct seasons *seasons = &settings->timetable.seasons;
	for (int i = 0; i < settings->scene_count && seasons->count == 0; i++) {
		if (!seasons->named[i])
			continue;
		seasons->first = settings->scene_count;
		for (const char *name; (name = season_scene(seasons->count)); seasons->count++)
			add_name(settings, name, settings->scenes[i].file,
				 settings->scenes[i].line);
	}
}

/* settings_have_room() leaves room for this. */
void settings_fix_scene(struct settings *settings, const char *scene, struct schedule *schedule)
{
	int turn = settings->screens[0].schedule.playlist.turn;
	*schedule = (struct schedule){ .playlist = { settings->scene_count, 1, turn } };
	add_scene(settings, scene, (struct origin){ .file = "" });
	settings_add_seasons(settings);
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
	const struct seasons *seasons = &settings->timetable.seasons;
	for (int scene = playlist.first; scene < playlist.first + playlist.count; scene++) {
		used[settings->scenes[scene].first] = !seasons->named[scene];
		for (int i = 0; seasons->named[scene] && i < seasons->count; i++)
			used[settings->scenes[seasons->first + i].first] = true;
	}
}

void settings_mark_used(const struct settings *settings, const struct schedule *schedule,
			time_t when, bool used[MAX_SCENE_NAMES])
{
	const struct calendar_entry *entries =
		settings->timetable.entries + schedule->calendar.first;
	mark_playlist(settings, schedule->closed, used);
	mark_playlist(settings, schedule->playlist, used);
	for (int i = 0; i < schedule->calendar.count; i++)
		if (!period_is_over(&entries[i].period, when))
			mark_playlist(settings, entries[i].playlist, used);
}

/* A name, or a group with one and its own turn. */
static bool read_item(const struct key_input *in, const struct conf_value *value)
{
	struct settings *settings = settings_of(in);
	struct key_group group = { 0 };
	struct playlist item = { 0 };
	const char *name = "";
	if (conf_type(value) == CONF_GROUP && in->key->inner) {
		if (!key_group_add(in->reader, &group, value, IN_ITEM))
			return false;
		const struct conf_value *scene = conf_get(value, "scene");
		if (conf_type(scene) != CONF_STRING)
			return conf_fail(scene ? scene : value, in->problem,
					 "this item needs one scene: { scene = \"village\"; "
					 "turn = \"30s\"; }");
		if (!keys_read(in->reader, &group, IN_ITEM, &item))
			return false;
		settings->timetable.turns[item.first] = item.turn;
		return true;
	}
	if (!conf_string(value, &name, in->problem))
		return false;
	if (!name[0] || strlen(name) >= PATH_MAX)
		return conf_wants(value, "a scene's name or path", in->problem);
	if (!settings_have_room(settings, value, in->problem))
		return false;
	add_scene(settings, name, conf_origin(value));
	return true;
}

static bool read_list(const struct key_input *in, struct playlist *playlist)
{
	playlist->first = settings_of(in)->scene_count;
	playlist->count = conf_count(in->value);
	if (playlist->count == 0)
		return conf_fail(in->value, in->problem, "`playlist` is empty; name a scene in it");
	for (int i = 0; i < playlist->count; i++)
		if (!read_item(in, conf_at(in->value, i)))
			return false;
	return true;
}

static bool read_scenes(const struct key_input *in)
{
	return read_list(in, in->owner);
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
	const char *name = ".cfg";
	if (turn && scene && !conf_string(scene, &name, reader->problem))
		return false;
	/* Anything but a scene file may be a folder of pictures, which take turns. */
	if (turn && !list && path_ends(name, ".cfg"))
		return conf_fail(turn, reader->problem, "`turn` needs a `playlist` beside it");
	return keys_read(reader, group, IN_PLAYLIST, playlist);
}

/* `closed` at the top level keeps every screen on, since they go dark together. */
bool read_closed(const struct key_input *in)
{
	struct settings_reader *state = in->reader->data;
	struct screen_settings *screen = in->owner;
	struct timetable *timetable = &state->settings->timetable;
	if (screen != &state->common && !timetable->always_lit)
		return conf_fail(in->value, in->problem,
				 "all screens go dark together; add a `closed` outside `screens` "
				 "too, for the others");
	if (conf_type(in->value) != CONF_STRING)
		return conf_wants(in->value, "a scene's name or path", in->problem);
	timetable->always_lit = true;
	screen->schedule.closed.turn = screen->schedule.playlist.turn;
	return read_list(in, &screen->schedule.closed);
}

/* clang-format off */
const struct key_type
	key_scene = { read_scenes, KEY_STRING("scene") },
	key_playlist = { read_scenes, KEY_EITHER(KEY_STRING("scene"), KEY_GROUP_SCHEMA ","
		KEY_LIST(KEY_EITHER(KEY_STRING("scene"), KEY_GROUP_SCHEMA))) },
	key_turn = { read_turn, KEY_DURATION_SCHEMA };
/* clang-format on */
