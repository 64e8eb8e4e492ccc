#include <string.h>

#include "daemon/ask.h"
#include "web/api.h"
#include "web/reading.h"

enum { TRIAL_SECONDS = 60 };

bool api_status(struct call *call)
{
	g_autofree char *text =
		site_ask(&(struct request){ .verb = VERB_STATUS }, NULL, &call->refusal);
	g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
	return valid && fputs(valid, stdout) >= 0 && call_send_file(call, "application/json", "");
}

static bool name_screen(struct call *call, const char *name, struct request *request)
{
	for (const char *at = name; *at; at++)
		if (!g_ascii_isgraph(*at) || at - name + 1 >= (int)sizeof(request->screen))
			return refuse(&call->refusal, 400, "`screen` is not the name of a screen");
	g_strlcpy(request->screen, name, sizeof(request->screen));
	return true;
}

/* In place, to the mean of each square. */
static void shrink(uint32_t *pixels, int width, int height, int factor)
{
	uint8_t *to = (uint8_t *)pixels;
	for (int y = 0; y + factor <= height; y += factor)
		for (int x = 0; x + factor <= width; x += factor) {
			uint32_t sums[4] = { 0 };
			for (int row = y; row < y + factor; row++) {
				const uint8_t *from =
					(const uint8_t *)(pixels + (size_t)row * width + x);
				for (int i = 0; i < 4 * factor; i++)
					sums[i % 4] += from[i];
			}
			for (int i = 0; i < 4; i++)
				*to++ = sums[i] / (factor * factor);
		}
}

bool api_screenshot(struct call *call)
{
	struct request request = { .verb = VERB_SCREENSHOT };
	const char *screen = call_query(call, "screen");
	int64_t least = MAX_SCREEN_SIDE;
	size_t size;
	int width, height;
	if (!call_number(call, "width", 16, MAX_SCREEN_SIDE, &least) ||
	    !name_screen(call, screen ? screen : "", &request))
		return false;
	g_autofree char *result = site_ask(&request, &size, &call->refusal);
	uint32_t *pixels =
		result ? screenshot_pixels(result, size, &width, &height, &call->refusal.problem)
		       : NULL;
	if (!pixels)
		return false;
	int factor = iclamp(width / (int)least, 1, height);
	if (factor > 1)
		shrink(pixels, width, height, factor);
	return call_send_png(call, pixels, width / factor, height / factor);
}

bool api_clear(struct call *call)
{
	return site_tell(&(struct request){ .verb = VERB_CLEAR }, &call->refusal);
}

bool api_try(struct call *call)
{
	const cJSON *rotate = json_get(call->body, "rotate"),
		    *margins = json_get(call->body, "margins");
	struct request request = { .verb = VERB_TURN,
				   .seconds = rotate || margins ? TRIAL_SECONDS : 0 };
	int *sides[] = { &request.margins.top, &request.margins.right, &request.margins.bottom,
			 &request.margins.left };
	if (rotate && (!json_is_whole(rotate, 0, 270) || rotate->valueint % 90))
		return refuse(&call->refusal, 400, "`rotate` must be 0, 90, 180 or 270");
	request.rotation = rotate ? rotate->valueint : ROTATION_IN_FORCE;
	for (int i = 0; margins && i < (int)LENGTH(sides); i++) {
		const cJSON *side = cJSON_GetArrayItem(margins, i);
		if (cJSON_GetArraySize(margins) != LENGTH(sides) ||
		    !json_is_whole(side, 0, MAX_REQUEST_MARGIN))
			return refuse(&call->refusal, 400,
				      "`margins` must be four numbers from 0 to %d",
				      MAX_REQUEST_MARGIN);
		*sides[i] = side->valueint;
	}
	return name_screen(call, json_text(call->body, "screen", ""), &request) &&
	       site_tell(&request, &call->refusal);
}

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
