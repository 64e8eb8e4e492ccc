#include <string.h>

#include "web/api.h"
#include "web/notice.h"
#include "web/quotas.h"
#include "web/title.h"

enum { API_VERSION = 1, COOKIE_SECONDS = 400 * 24 * 3600 }; /* the most that browsers allow */

static bool set_cookie(struct call *call, const char *token)
{
	return call_header(call, "Set-Cookie",
			   COOKIE_NAME "=%s; Path=/; Max-Age=%d; HttpOnly; SameSite=Strict%s",
			   token, COOKIE_SECONDS, call->secure ? "; Secure" : "");
}

/* A phone that is used stays paired. */
bool api_session(struct call *call)
{
	call->answer = cJSON_CreateObject();
	json_set_number(call->answer, "api", API_VERSION);
	cJSON_AddBoolToObject(call->answer, "paired", call->device[0]);
	cJSON_AddBoolToObject(call->answer, "secure", call->secure);
	return !call->device[0] || set_cookie(call, call->token);
}

bool api_pair(struct call *call)
{
	g_autofree char *name = title_tidy(json_text(call->body, "name", NULL));
	const char *code = json_text(call->body, "code", NULL);
	if (!code)
		return refuse(&call->refusal, 400, "`code` is missing");
	if (!call_answer(call, pairing_pair(code, name ? name : "Phone", &call->refusal)))
		return false;
	notice_take_down();
	return set_cookie(call, json_text(call->answer, "token", ""));
}

bool api_make_code(struct call *call)
{
	char code[CODE_BYTES];
	if (!pairing_make_code(code, &call->refusal) ||
	    (cJSON_IsTrue(json_get(call->body, "screen")) &&
	     !notice_show_code(call->site, code, CODE_SECONDS, &call->refusal)))
		return false;
	g_autofree char *link = notice_link(call->site, code);
	call->answer = cJSON_CreateObject();
	json_set_text(call->answer, "code", code);
	json_set_text(call->answer, "link", link);
	json_set_number(call->answer, "seconds", CODE_SECONDS);
	return true;
}

bool api_devices(struct call *call)
{
	cJSON *devices = pairing_devices(&call->refusal);
	if (!devices)
		return false;
	for (cJSON *device = devices->child; device; device = device->next)
		cJSON_AddBoolToObject(device, "current",
				      !strcmp(json_text(device, "id", ""), call->device));
	call->answer = cJSON_CreateObject();
	json_set(call->answer, "devices", devices);
	return true;
}

bool api_add_device(struct call *call)
{
	g_autofree char *name = title_tidy(json_text(call->body, "name", NULL));
	return call_answer(call, pairing_add_script(name ? name : "Script", &call->refusal));
}

bool api_remove_device(struct call *call)
{
	return pairing_remove(call->id, &call->refusal);
}
