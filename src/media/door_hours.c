#include "media/door_hours.h"

#include <glib.h>
#include <pango/pango.h>
#include <string.h>

#include "media/local_time.h"

enum { SUNDAY, MONDAY, SATURDAY = 6 };

struct clock {
	struct local_time *day, *hour, *minute;
};

/* `minute` counts from the beginning of a Sunday. */
static void append(GString *text, const struct local_time *format, int minute)
{
	enum { FIRST_SUNDAY = 3 * MINUTES_PER_DAY };
	local_time_append(format, text, (FIRST_SUNDAY + minute) * 60);
}

static void append_time(GString *text, const struct clock *clock, int minute)
{
	if (!local_time_has_24_hours(clock->minute))
		append(text, minute % 60 ? clock->minute : clock->hour, minute);
	else
		g_string_append_printf(text, "%d:%02d",
				       minute == MINUTES_PER_DAY ? 24 : minute / 60 % 24,
				       minute % 60);
}

static void append_spans(GString *text, const struct clock *clock, const struct hours *hours)
{
	if (hours->count == 1 && hours->spans[0].from == 0 &&
	    hours->spans[0].to == MINUTES_PER_DAY) {
		g_string_append(text, "0:00–24:00");
		return;
	}
	for (int i = 0; i < hours->count; i++) {
		g_string_append(text, i ? ", " : "");
		append_time(text, clock, hours->spans[i].from);
		g_string_append(text, "–");
		append_time(text, clock, hours->spans[i].to);
	}
}

static bool are_same(const struct hours *a, const struct hours *b)
{
	return a->count == b->count &&
	       memcmp(a->spans, b->spans, a->count * sizeof(*a->spans)) == 0;
}

/* As it stands on a shop's door. The system has no such word. */
static const char *closed_in(const char *language)
{
	static const char *const words[][2] = {
		{ "en", "Closed" },     { "de", "Geschlossen" },  { "fr", "Fermé" },
		{ "es;gl", "Cerrado" }, { "ca", "Tancat" },       { "pt", "Fechado" },
		{ "it", "Chiuso" },     { "nl", "Gesloten" },     { "sv", "Stängt" },
		{ "da", "Lukket" },     { "nb;nn;no", "Stengt" }, { "fi", "Suljettu" },
		{ "pl", "Nieczynne" },  { "cs", "Zavřeno" },      { "sk", "Zatvorené" },
		{ "hu", "Zárva" },      { "ro", "Închis" },       { "el", "Κλειστά" },
		{ "tr", "Kapalı" },     { "ru", "Выходной" },     { "uk", "Вихідний" },
		{ "he", "סגור" },       { "ar", "مغلق" },         { "ja", "休業" },
		{ "zh", "休息" },       { "ko", "휴무" },
	};
	for (size_t i = 0; i < LENGTH(words); i++)
		if (pango_language_matches(pango_language_from_string(language), words[i][0]))
			return words[i][1];
	return "—";
}

void door_hours_write(struct door_hours *door, const struct hours week[DAYS_PER_WEEK],
		      const char *language, const char *closed)
{
	struct clock clock = { local_time_create(language, u"ccc"),
			       local_time_create(language, u"j"),
			       local_time_create(language, u"jmm") };
	bool english = strcspn(language, "-") == 2 && g_str_has_prefix(language, "en");
	closed = closed ? closed : closed_in(language);
	/* Sunday comes first only where it begins the working week. */
	bool early =
		are_same(&week[SUNDAY], &week[MONDAY]) && !are_same(&week[SUNDAY], &week[SATURDAY]);
	int start = early ? SUNDAY : MONDAY;
	door->count = 0;
	for (int first = start, last; first < start + DAYS_PER_WEEK; first = last + 1) {
		const struct hours *hours = &week[first % DAYS_PER_WEEK];
		for (last = first; last + 1 < start + DAYS_PER_WEEK &&
				   are_same(hours, &week[(last + 1) % DAYS_PER_WEEK]);)
			last++;
		g_autoptr(GString) days = g_string_new(NULL);
		g_autoptr(GString) times = g_string_new(hours->count ? "" : closed);
		append(days, clock.day, first * MINUTES_PER_DAY);
		if (last > first)
			append(g_string_append(days, "–"), clock.day, last * MINUTES_PER_DAY);
		append_spans(times, &clock, hours);
		if (english && hours->count)
			g_string_ascii_down(times);
		g_strlcpy(door->rows[door->count].days, days->str, sizeof(door->rows->days));
		g_strlcpy(door->rows[door->count++].times, times->str, sizeof(door->rows->times));
	}
	local_time_destroy(clock.minute);
	local_time_destroy(clock.hour);
	local_time_destroy(clock.day);
}
