#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/remote.h"

static const char *text_of(const cJSON *object, const char *key)
{
	const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
	return text ? text : "";
}

static double number_of(const cJSON *object, const char *key)
{
	return cJSON_GetNumberValue(cJSON_GetObjectItem(object, key));
}

static const char *if_set(const cJSON *object, const char *key, const char *words)
{
	return cJSON_IsTrue(cJSON_GetObjectItem(object, key)) ? words : "";
}

static void print_output(const cJSON *output, const char *said)
{
	const char *problem = text_of(output, "problem"), *warnings = text_of(output, "warnings");
	printf("\n%s: %s, turned by %.0f degrees, %.0f plane%s\n", text_of(output, "name"),
	       text_of(output, "mode"), number_of(output, "rotation"), number_of(output, "planes"),
	       number_of(output, "planes") > 1 ? "s" : "");
	printf("  scene    %s%s\n", text_of(output, "scene"),
	       if_set(output, "fallback", " (built in, until a scene loads)"));
	printf("  rate     %.4g frames a second%s\n", number_of(output, "frame_rate"),
	       if_set(output, "slowed", " (slowed: this machine cannot keep up)"));
	printf("  frames   %.0f shown, %.0f missed\n", number_of(output, "frames"),
	       number_of(output, "missed_frames"));
	if (problem[0] && strcmp(problem, said) != 0)
		printf("  problem  %s\n", problem);
	if (warnings[0])
		printf("  warning  %s\n", warnings);
}

static void print_status(const cJSON *status)
{
	const char *state = text_of(status, "state"), *problem = text_of(status, "problem");
	const cJSON *outputs = cJSON_GetObjectItem(status, "outputs");
	if (strcmp(state, "closed") == 0)
		state = "asleep: the screens are off outside opening hours";
	else if (strcmp(state, "waiting") == 0)
		state = "waiting for a screen";
	printf("snowpane %s is %s\n", text_of(status, "version"), state);
	if (problem[0])
		printf("Problem: %s\n", problem);
	for (int i = 0; i < cJSON_GetArraySize(outputs); i++)
		print_output(cJSON_GetArrayItem(outputs, i), problem);
	const cJSON *tvs = cJSON_GetObjectItem(status, "tvs");
	for (int i = 0; i < cJSON_GetArraySize(tvs); i++) {
		const cJSON *tv = cJSON_GetArrayItem(tvs, i);
		const char *screen = text_of(tv, "screen");
		printf("TV on %s: %s\n", screen[0] ? screen : text_of(tv, "adapter"),
		       text_of(tv, "state"));
	}
}

int command_status(int argc, char **argv)
{
	static const struct option options[] = {
		{ "json", no_argument, NULL, 'j' },
		{ "socket", required_argument, NULL, 'k' },
		{ 0 },
	};
	static const struct syntax syntax = {
		.help = "Usage: snowpane status [OPTION]...\n"
			"Says what the daemon shows, and what is wrong if anything is.\n\n"
			"  --json             for programs to read\n" SOCKET_HELP,
		.long_options = options,
	};
	const char *socket_path = NULL;
	bool as_json = false;
	for (int option; (option = option_next(argc, argv, &syntax)) != -1;) {
		if (option == 'j')
			as_json = true;
		else
			socket_path = optarg;
	}

	size_t size;
	char *json = remote_call(socket_path, &(struct request){ .verb = VERB_STATUS }, &size);
	if (!json)
		return EXIT_FAILURE;
	cJSON *status = cJSON_Parse(json);
	bool whole = status != NULL;
	if (!whole)
		log_error("snowpane stopped before it had answered");
	else if (as_json)
		puts(json);
	else
		print_status(status);
	cJSON_Delete(status);
	free(json);
	return whole && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
