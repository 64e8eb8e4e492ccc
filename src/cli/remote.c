#include "cli/remote.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "cli/commands.h"
#include "cli/options.h"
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

char *remote_call(const char *socket_path, const struct request *request, size_t *size)
{
	struct problem problem = { .text = "out of memory" };
	char *reply = NULL;
	FILE *stream = open_memstream(&reply, size);
	bool received = stream && exchange(socket_path, request, stream, &problem);
	if (stream && fclose(stream) != 0)
		received = false;
	if (received && take_verdict(reply, size, &problem))
		return reply;
	log_error("%s", problem.text);
	free(reply);
	return NULL;
}

/* For the commands that have no result but their outcome. */
static int order(int argc, char **argv, enum verb verb, const char *help)
{
	static const struct option options[] = { { "socket", required_argument, NULL, 'k' },
						 { 0 } };
	const char *socket_path = NULL;
	while (option_next(argc, argv, &(struct syntax){ .help = help, .long_options = options }) !=
	       -1)
		socket_path = optarg;
	size_t size;
	char *result = remote_call(socket_path, &(struct request){ .verb = verb }, &size);
	int status = result ? EXIT_SUCCESS : EXIT_FAILURE;
	free(result);
	return status;
}

int command_clear(int argc, char **argv)
{
	return order(argc, argv, VERB_CLEAR,
		     "Usage: snowpane clear [OPTION]...\n"
		     "Removes the fallen snow from every screen.\n\n" SOCKET_HELP);
}

int command_reload(int argc, char **argv)
{
	return order(
		argc, argv, VERB_RELOAD,
		"Usage: snowpane reload [OPTION]...\n"
		"Has the daemon read its settings and scenes again, and waits for the outcome.\n"
		"If anything is broken, this says why and nothing changes.\n\n" SOCKET_HELP);
}
