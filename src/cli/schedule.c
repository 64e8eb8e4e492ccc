#include <stdio.h>
#include <stdlib.h>

#include "base/log.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "settings/settings.h"

enum { CHANGES_LISTED = 6, DAYS_AHEAD = 400 };

static void print_schedule(const struct settings *settings, const struct screen_settings *screen,
			   time_t when)
{
	const struct schedule *schedule = &screen->schedule;
	const struct timetable *timetable = &settings->timetable;
	const struct seasons *seasons = &timetable->seasons;
	time_t limit = when + (time_t)DAYS_AHEAD * SECONDS_PER_DAY;
	for (int i = 0; i <= CHANGES_LISTED && when < limit; i++) {
		char time[64];
		struct tm local = { 0 };
		localtime_r(&when, &local);
		strftime(time, sizeof(time), "%a %Y-%m-%d %H:%M:%S %Z", &local);
		bool lit = timetable_is_lit(timetable, when);
		int scene = schedule_scene(timetable, schedule, when);
		printf("%s  %s%s", time,
		       lit ? settings_scene_name(settings, scene) : "(screen off)",
		       lit && !timetable_is_open(timetable, when) ? " (closed)" : "");
		if (lit && seasons->count > 0 && scene >= seasons->first)
			printf(" (seasons, %s)",
			       hemisphere_is_south(seasons->hemisphere) ? "south" : "north");
		if (lit && screen_dimness(screen, when) > 0)
			printf(" (brightness %g)", screen->dim.brightness);
		putchar('\n');
		time_t dimming = lit ? period_next_change(&screen->dim.period, when, limit) : limit;
		when = schedule_next_change(timetable, schedule, when, dimming);
	}
}

static void print_screens(const struct settings *settings, time_t when)
{
	settings_warn(settings);
	for (int i = 0; i < settings->screen_count; i++) {
		const struct screen_settings *screen = &settings->screens[i];
		if (settings->screen_count > 1)
			printf("%s%s:\n", i ? "\n" : "",
			       screen->connector[0] ? screen->connector : "Other screens");
		print_schedule(settings, screen, when);
	}
}

/* The words of a time need no quotes round them. */
static time_t read_time(char **words)
{
	char text[256] = "";
	size_t used = 0;
	for (; *words && used < sizeof(text); words++)
		used += snprintf(text + used, sizeof(text) - used, "%s%s", used ? " " : "", *words);
	return used > 0 ? option_moment(text) : time(NULL);
}

int command_schedule(int argc, char **argv)
{
	static const struct option options[] = { { "config", required_argument, NULL, 'c' },
						 { 0 } };
	static const struct syntax syntax = {
		.help = "Usage: snowpane schedule [OPTION]... [TIME]\n"
			"Says what the settings show now, or at a local time such as 18:30,\n"
			"\"24 December 6pm\" or \"2027-12-24 18:30\", and the changes that "
			"follow.\n"
			"A date alone means its noon.\n\n"
			"  --config FILE  the settings to use\n",
		.long_options = options,
		.most_operands = 12,
	};
	const char *path = NULL;
	while (option_next(argc, argv, &syntax) != -1)
		path = optarg;
	time_t when = read_time(argv + optind);

	struct problem problem = { .text = "out of memory" };
	struct settings *settings = calloc(1, sizeof(*settings));
	bool valid = settings && settings_read(settings, path, &problem);
	if (valid)
		print_screens(settings, when);
	else
		log_error("%s", problem.text);
	free(settings);
	return valid ? EXIT_SUCCESS : EXIT_FAILURE;
}
