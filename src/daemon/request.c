#include "daemon/request.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char *const verbs[] = {
	[VERB_STATUS] = "status", [VERB_SCREENSHOT] = "screenshot", [VERB_CLEAR] = "clear",
	[VERB_RELOAD] = "reload", [VERB_FILES] = "files",           [VERB_NOTICE] = "notice",
	[VERB_TURN] = "turn",
};

/* What is left of a line. Each argument begins with a space. */
struct rest {
	const char *at, *end;
};

static bool take_number(struct rest *rest, int most, int *number)
{
	if (rest->at == rest->end || *rest->at++ != ' ')
		return false;
	const char *first = rest->at;
	for (*number = 0;
	     rest->at < rest->end && isdigit((unsigned char)*rest->at) && *number <= most;)
		*number = 10 * *number + *rest->at++ - '0';
	return *number <= most && (rest->at == first + 1 || (rest->at > first && *first != '0'));
}

static bool take_rotation(struct rest *rest, int *rotation)
{
	if (rest->end - rest->at < 3 || memcmp(rest->at, " -1", 3) != 0)
		return take_number(rest, 270, rotation) && *rotation % 90 == 0;
	rest->at += 3;
	*rotation = ROTATION_IN_FORCE;
	return true;
}

/* All that is left, which may be nothing. Only a `path` may hold more than visible ASCII. */
static bool take_text(struct rest rest, char *text, size_t room, bool path)
{
	if (rest.at == rest.end)
		return true;
	if (*rest.at++ != ' ' || rest.at == rest.end || (size_t)(rest.end - rest.at) >= room)
		return false;
	for (; rest.at < rest.end; *text++ = *rest.at++)
		if (path ? iscntrl((unsigned char)*rest.at) : !isgraph((unsigned char)*rest.at))
			return false;
	return true;
}

static bool take_arguments(struct rest rest, struct request *request)
{
	struct margins *margins = &request->margins;
	switch (request->verb) {
	case VERB_SCREENSHOT:
		return take_text(rest, request->screen, sizeof(request->screen), false);
	case VERB_NOTICE:
		return take_number(&rest, MAX_REQUEST_SECONDS, &request->seconds) &&
		       take_text(rest, request->scene, sizeof(request->scene), true);
	case VERB_TURN:
		return take_number(&rest, MAX_REQUEST_SECONDS, &request->seconds) &&
		       take_rotation(&rest, &request->rotation) &&
		       take_number(&rest, MAX_REQUEST_MARGIN, &margins->top) &&
		       take_number(&rest, MAX_REQUEST_MARGIN, &margins->right) &&
		       take_number(&rest, MAX_REQUEST_MARGIN, &margins->bottom) &&
		       take_number(&rest, MAX_REQUEST_MARGIN, &margins->left) &&
		       take_text(rest, request->screen, sizeof(request->screen), false);
	default:
		return rest.at == rest.end;
	}
}

bool request_parse(const char *line, size_t size, struct request *request, struct problem *problem)
{
	const char *space = memchr(line, ' ', size);
	size_t length = space ? (size_t)(space - line) : size;
	for (size_t verb = 0; verb < LENGTH(verbs); verb++) {
		if (strlen(verbs[verb]) != length || memcmp(line, verbs[verb], length) != 0)
			continue;
		*request = (struct request){ .verb = verb };
		if (take_arguments((struct rest){ line + length, line + size }, request))
			return true;
	}
	return problem_set(problem,
			   "the requests are status, screenshot [SCREEN], clear, reload, files, "
			   "notice SECONDS [SCENE] and turn SECONDS ROTATION TOP RIGHT BOTTOM LEFT "
			   "[SCREEN]");
}

void request_format(const struct request *request, char line[MAX_REQUEST_BYTES])
{
	struct margins margins = request->margins;
	const char *text = request->verb == VERB_NOTICE ? request->scene : request->screen;
	int used = snprintf(line, MAX_REQUEST_BYTES, "%s", verbs[request->verb]);
	if (request->verb == VERB_NOTICE || request->verb == VERB_TURN)
		used += snprintf(line + used, MAX_REQUEST_BYTES - used, " %d", request->seconds);
	if (request->verb == VERB_TURN)
		used += snprintf(line + used, MAX_REQUEST_BYTES - used, " %d %d %d %d %d",
				 request->rotation, margins.top, margins.right, margins.bottom,
				 margins.left);
	snprintf(line + used, MAX_REQUEST_BYTES - used, "%s%s\n", text[0] ? " " : "", text);
}
