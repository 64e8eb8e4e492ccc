#include "system/answer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "system/clock.h"
#include "system/radio.h"
#include "system/trial.h"
#include "system/zone.h"

/* For the answer to reach the phone before the old network is left. */
enum { PARTING_SECONDS = 1 };

/* Takes `text`, which may be NULL. */
static void add_words(cJSON *object, const char *key, char *text)
{
	cJSON_AddItemToObject(object, key, text ? cJSON_CreateString(text) : cJSON_CreateNull());
	free(text);
}

static void add_status(cJSON *answer)
{
	/* First, since a trial stores its result before it ends. */
	char *trying = trial_name();
	struct choices choices;
	store_read(&choices);
	cJSON_AddNumberToObject(answer, "time", (double)time(NULL));
	cJSON_AddBoolToObject(answer, "time_known", clock_is_known());
	cJSON_AddStringToObject(answer, "time_zone", choices.zone);
	cJSON_AddBoolToObject(answer, "usb", choices.usb);
	add_words(answer, "usb_result", store_noted("usb-result"));
	cJSON_AddNullToObject(answer, "unavailable");
	enum radio_state state = radio_state();
	cJSON *wifi = state == RADIO_ABSENT ? NULL : cJSON_CreateObject();
	cJSON_AddItemToObject(answer, "wifi", wifi ? wifi : cJSON_CreateNull());
	if (!wifi) {
		free(trying);
		return;
	}
	cJSON_AddStringToObject(wifi, "network", choices.network.name);
	cJSON_AddBoolToObject(wifi, "connected", state == RADIO_ADDRESSED && !trying);
	add_words(wifi, "trying", trying);
	add_words(wifi, "problem", trial_problem());
}

static bool set_zone(const char *typed, struct problem *problem)
{
	struct choices choices;
	if (!typed)
		return problem_set(problem, "\"time_zone\" must be a name such as Europe/Berlin");
	return store_lock(&choices, problem) && zone_find(choices.zone, typed, problem) &&
	       store_write(&choices, problem) && zone_apply(choices.zone, problem);
}

static bool set_usb(const cJSON *allow, struct problem *problem)
{
	struct choices choices;
	if (!cJSON_IsBool(allow))
		return problem_set(problem, "\"allow\" must be true or false");
	if (!store_lock(&choices, problem))
		return false;
	choices.usb = cJSON_IsTrue(allow);
	return store_write(&choices, problem);
}

static const char *text_of(const cJSON *request, const char *key)
{
	return cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(request, key));
}

static bool begin_wifi(const cJSON *request, struct network *network, struct problem *problem)
{
	const cJSON *given = cJSON_GetObjectItemCaseSensitive(request, "password");
	const char *name = text_of(request, "network");
	const char *password = !given || cJSON_IsNull(given) ? "" : cJSON_GetStringValue(given);
	if (!name || !password)
		return problem_set(problem, "\"network\" and any \"password\" must be text");
	return network_init(network, name, password, problem) && trial_begin(network, problem);
}

static bool change(const char *op, const cJSON *request, struct network *network,
		   struct problem *problem)
{
	if (strcmp(op, "time") == 0)
		return clock_set(cJSON_GetNumberValue(cJSON_GetObjectItem(request, op)), problem);
	if (strcmp(op, "time_zone") == 0)
		return set_zone(text_of(request, op), problem);
	if (strcmp(op, "usb") == 0)
		return set_usb(cJSON_GetObjectItem(request, "allow"), problem);
	if (strcmp(op, "wifi") == 0)
		return begin_wifi(request, network, problem);
	return strcmp(op, "status") == 0 || problem_set(problem, "the request is malformed");
}

void answer_request(int trial_seconds)
{
	char bytes[MAX_SYSTEM_REQUEST];
	cJSON *request = cJSON_ParseWithLength(bytes, fread(bytes, 1, sizeof(bytes), stdin));
	cJSON *answer = cJSON_CreateObject();
	const char *op = text_of(request, "op");
	op = op ? op : "";
	struct network network = { 0 };
	struct problem problem;
	bool trial = false;
	if (strcmp(op, "networks") == 0) {
		radio_list(cJSON_AddArrayToObject(answer, op));
	} else if (change(op, request, &network, &problem)) {
		add_status(answer);
		trial = strcmp(op, "wifi") == 0;
	} else {
		cJSON_AddStringToObject(cJSON_AddObjectToObject(answer, "error"), "message",
					problem.text);
	}
	char *text = cJSON_PrintUnformatted(answer);
	dprintf(STDOUT_FILENO, "%s\n", text ? text : "");
	free(text);
	cJSON_Delete(answer);
	bool pair = cJSON_IsTrue(cJSON_GetObjectItem(request, "pair"));
	cJSON_Delete(request);
	shutdown(STDOUT_FILENO, SHUT_WR);
	close(STDOUT_FILENO);
	if (trial) {
		sleep(PARTING_SECONDS);
		/* A unit then shows the new address in the window. */
		if (trial_run(&network, trial_seconds) && network.name[0])
			store_note("moved", pair ? "pair" : "address");
	}
}
