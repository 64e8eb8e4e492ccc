#include "daemon/request.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char *const verbs[] = {
	[VERB_STATUS] = "status", [VERB_SCREENSHOT] = "screenshot", [VERB_CLEAR] = "clear",
	[VERB_RELOAD] = "reload", [VERB_FILES] = "files",
};

static bool parse_screen(const char *name, size_t size, struct request *request)
{
	if (size == 0 || size >= sizeof(request->screen))
		return false;
	for (size_t i = 0; i < size; i++)
		if (!isgraph((unsigned char)name[i]))
			return false;
	memcpy(request->screen, name, size);
	return true;
}

bool request_parse(const char *line, size_t size, struct request *request, struct problem *problem)
{
	const char *space = memchr(line, ' ', size);
	size_t length = space ? (size_t)(space - line) : size;
	for (size_t verb = 0; verb < LENGTH(verbs); verb++) {
		if (strlen(verbs[verb]) != length || memcmp(line, verbs[verb], length) != 0)
			continue;
		*request = (struct request){ .verb = verb };
		if (!space || (verb == VERB_SCREENSHOT &&
			       parse_screen(space + 1, size - length - 1, request)))
			return true;
	}
	return problem_set(problem,
			   "the requests are status, screenshot [SCREEN], clear, reload and files");
}

void request_format(const struct request *request, char line[MAX_REQUEST_BYTES])
{
	snprintf(line, MAX_REQUEST_BYTES, "%s%s%s\n", verbs[request->verb],
		 request->screen[0] ? " " : "", request->screen);
}
