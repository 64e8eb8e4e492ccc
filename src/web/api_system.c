/* These only pass the request on. The helper that has the privileges checks it. */
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "system/answer.h"
#include "web/api.h"
#include "web/site.h"

#define UNAVAILABLE                                                                               \
	"The time, the time zone, Wi-Fi and USB sticks can be set here only on a snowpane card. " \
	"Use this computer's own settings."

enum { MAX_ANSWER = 32 << 10, ANSWER_SECONDS = 60 };

static cJSON *exchange(const char *request)
{
	struct sockaddr_un address = { .sun_family = AF_UNIX, .sun_path = SYSTEM_SOCKET };
	struct timeval limit = { .tv_sec = ANSWER_SECONDS };
	char answer[MAX_ANSWER];
	ssize_t size = -1;
	int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
	if (fd < 0)
		return NULL;
	if (setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof(limit)) == 0 &&
	    connect(fd, (struct sockaddr *)&address, sizeof(address)) == 0 &&
	    send(fd, request, strlen(request), MSG_NOSIGNAL) > 0 && shutdown(fd, SHUT_WR) == 0)
		size = recv(fd, answer, sizeof(answer), MSG_WAITALL);
	close(fd);
	return size > 0 ? cJSON_ParseWithLength(answer, size) : NULL;
}

static bool relay(struct call *call, const char *op)
{
	if (!site_is_card())
		return refuse(&call->refusal, 503, UNAVAILABLE);
	if (!call->body)
		call->body = cJSON_CreateObject();
	json_set_text(call->body, "op", op);
	g_autofree char *request = json_ascii(call->body);
	if (strlen(request) > MAX_SYSTEM_REQUEST)
		return refuse(&call->refusal, 413, "that is too large; the limit is %d KB",
			      MAX_SYSTEM_REQUEST >> 10);
	g_autoptr(cJSON) answer = exchange(request);
	if (!answer)
		return refuse(&call->refusal, 503, "the machine does not answer; try again");
	const char *error = json_text(json_get(answer, "error"), "message", NULL);
	return error ? refuse(&call->refusal, 422, "%s", error)
		     : call_answer(call, g_steal_pointer(&answer));
}

bool api_system(struct call *call)
{
	if (site_is_card())
		return relay(call, "status");
	cJSON *answer = cJSON_CreateObject();
	json_set_number(answer, "time", (double)time(NULL));
	json_set_text(answer, "unavailable", UNAVAILABLE);
	return call_answer(call, answer);
}

bool api_networks(struct call *call)
{
	return relay(call, "networks");
}

bool api_change_system(struct call *call)
{
	static const char *const ops[] = { "time", "time_zone", "usb", "wifi", NULL };
	return g_strv_contains(ops, call->id)
		       ? relay(call, call->id)
		       : refuse(&call->refusal, 404, "the API has no such request");
}
