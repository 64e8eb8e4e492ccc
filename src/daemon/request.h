/*
 * The control socket's protocol. A client sends one line: a verb and, for "screenshot", perhaps a
 * space and a screen's name. It gets REPLY_OK and the result, or REPLY_ERROR and a message, and
 * then the end of the stream. The result of "status" is JSON; that of "screenshot" is a line
 * "WIDTH HEIGHT" and premultiplied ARGB pixels in the machine's byte order; that of "files" is
 * the paths that the settings and their scenes are read from, each ending with a NUL.
 *
 * Two requests last for a time, and 0 seconds ends them. "notice SECONDS [SCENE]" shows that scene
 * on every screen in place of what is due. "turn SECONDS ROTATION TOP RIGHT BOTTOM LEFT [SCREEN]"
 * tries a rotation and margins; a ROTATION of -1 keeps the one in force.
 */
#pragma once

#include <stddef.h>

#include "base/output_config.h"
#include "base/problem.h"

#define REPLY_OK "ok\n"
#define REPLY_ERROR "error\n"

enum { MAX_REQUEST_BYTES = 512, MAX_REQUEST_SECONDS = 3600, MAX_REQUEST_MARGIN = 1000 };
enum { ROTATION_IN_FORCE = -1 };

enum verb {
	VERB_STATUS,
	VERB_SCREENSHOT,
	VERB_CLEAR,
	VERB_RELOAD,
	VERB_FILES,
	VERB_NOTICE,
	VERB_TURN
};

struct request {
	enum verb verb;
	char screen[32]; /* empty for the first; to turn, for all */
	int seconds, rotation;
	struct margins margins; /* as the viewer sees them */
	char scene[MAX_REQUEST_BYTES - 32];
};

/* `line` is without its newline, and may hold any bytes. */
bool request_parse(const char *line, size_t size, struct request *request, struct problem *problem);
/* With its newline. */
void request_format(const struct request *request, char line[MAX_REQUEST_BYTES]);
