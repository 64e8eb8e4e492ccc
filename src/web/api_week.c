/* The coming week, as the draft of the settings would make it. */
#include "web/api.h"
#include "web/reading.h"

static time_t midnight(time_t when, int days_on)
{
	struct tm local;
	localtime_r(&when, &local);
	return mktime(&(struct tm){ .tm_year = local.tm_year,
				    .tm_mon = local.tm_mon,
				    .tm_mday = local.tm_mday + days_on,
				    .tm_isdst = -1 });
}

static void set_time(cJSON *span, const char *key, time_t when, bool day)
{
	char text[32];
	struct tm local;
	strftime(text, sizeof(text), day ? "%Y-%m-%d" : "%H:%M", localtime_r(&when, &local));
	json_set_text(span, key, text);
}

static cJSON *state_at(const struct settings *settings, const struct schedule *schedule,
		       time_t when)
{
	const struct playlist *playlist = schedule_playlist(&settings->timetable, schedule, when);
	cJSON *state = cJSON_CreateObject(), *names = cJSON_AddArrayToObject(state, "scene");
	for (int i = 0; i < playlist->count; i++)
		cJSON_AddItemToArray(names, cJSON_CreateString(settings_scene_name(
						    settings, playlist->first + i)));
	cJSON_AddBoolToObject(state, "open", timetable_is_open(&settings->timetable, when));
	cJSON_AddBoolToObject(state, "lit", timetable_is_lit(&settings->timetable, when));
	return state;
}

/* Hours and calendars go by whole minutes. */
static void add_day(cJSON *spans, const struct settings *settings, const struct schedule *schedule,
		    time_t start, time_t end)
{
	const struct timetable *timetable = &settings->timetable;
	for (time_t from = start, to; from < end; from = to) {
		const struct playlist *playlist = schedule_playlist(timetable, schedule, from);
		bool open = timetable_is_open(timetable, from);
		for (to = from + 60; to < end && timetable_is_open(timetable, to) == open &&
				     schedule_playlist(timetable, schedule, to) == playlist;)
			to += 60;
		cJSON *span = state_at(settings, schedule, from);
		json_set_number(span, "from", (double)from);
		json_set_number(span, "to", (double)to);
		set_time(span, "day", from, true);
		set_time(span, "start", from, false);
		set_time(span, "end", to, false);
		if (to >= end)
			json_set_text(span, "end", "24:00");
		cJSON_AddItemToArray(spans, span);
	}
}

bool api_week(struct call *call)
{
	g_autoptr(open_draft) draft = draft_open(SETTINGS_ID, &call->refusal);
	g_autofree struct settings *settings =
		draft ? reading_settings(draft, draft->text, &call->refusal) : NULL;
	int64_t screen = 0;
	site_unlock();
	if (!settings || !call_number(call, "screen", 0, settings->screen_count - 1, &screen))
		return false;
	time_t now = time(NULL);
	call->answer = cJSON_CreateObject();
	json_set_number(call->answer, "now", (double)now);
	cJSON *spans = cJSON_AddArrayToObject(call->answer, "spans");
	for (int day = 0; day < DAYS_PER_WEEK; day++)
		add_day(spans, settings, &settings->screens[screen].schedule, midnight(now, day),
			midnight(now, day + 1));
	return true;
}
