#include "daemon/ask.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "daemon/endpoint.h"

enum { PATIENCE_SECONDS = 15 };

static bool exchange(const char *socket_path, const struct request *request, FILE *reply,
		     struct problem *problem);

static bool still_answers(const char *socket_path, struct problem *problem)
{
	return exchange(socket_path, &(struct request){ .verb = VERB_STATUS }, NULL, problem);
}

/* `reply` may be NULL. */
static bool exchange(const char *socket_path, const struct request *request, FILE *reply,
		     struct problem *problem)
{
	char line[MAX_REQUEST_BYTES], bytes[1 << 16];
	int fd = endpoint_connect(socket_path, PATIENCE_SECONDS, problem);
	if (fd < 0)
		return false;
	request_format(request, line);
	int error = write(fd, line, strlen(line)) < 0 ? errno : 0;
	for (ssize_t size; !error && (size = read(fd, bytes, sizeof(bytes))) != 0;) {
		error = size < 0 ? errno : reply && fwrite(bytes, size, 1, reply) != 1 ? ENOMEM : 0;
		/* A reload takes as long as its scenes do. */
		if (error == EAGAIN && request->verb == VERB_RELOAD &&
		    still_answers(socket_path, problem))
			error = 0;
	}
	close(fd);
	if (error == EAGAIN)
		return problem_set(problem, "snowpane is running, but does not answer");
	return !error || problem_set(problem, "snowpane did not answer: %s", strerror(error));
}

static bool take_verdict(char *reply, size_t *size, struct problem *problem)
{
	if (strncmp(reply, REPLY_ERROR, strlen(REPLY_ERROR)) == 0)
		return problem_set(problem, "%s", reply + strlen(REPLY_ERROR));
	if (strncmp(reply, REPLY_OK, strlen(REPLY_OK)) != 0)
		return problem_set(problem, "snowpane stopped before it had answered");
	*size -= strlen(REPLY_OK);
	memmove(reply, reply + strlen(REPLY_OK), *size + 1);
	return true;
}

char *daemon_ask(const char *socket_path, const struct request *request, size_t *size,
		 struct problem *problem)
{
	char *reply = NULL;
	FILE *stream = open_memstream(&reply, size);
	problem_set(problem, "out of memory");
	bool received = stream && exchange(socket_path, request, stream, problem);
	if (stream && fclose(stream) != 0)
		received = false;
	if (received && take_verdict(reply, size, problem))
		return reply;
	free(reply);
	return NULL;
}

uint32_t *screenshot_pixels(char *result, size_t size, int *width, int *height,
			    struct problem *problem)
{
	char *end;
	*width = (int)strtol(result, &end, 10);
	*height = (int)strtol(end, &end, 10);
	size_t bytes = sizeof(uint32_t) * *width * *height;
	/* To where the pixels are aligned. */
	if (*end++ == '\n' && size - (end - result) == bytes)
		return memmove(result, end, bytes);
	problem_set(problem, "snowpane stopped before it had sent the picture");
	return NULL;
}
