#include "daemon/fetch.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/bounds.h"
#include "base/build_config.h"
#include "base/child.h"

struct answer {
	struct settings settings; /* first, so that freeing them frees the answer */
	struct problem problem;
	bool valid;
};

struct fetch {
	const char *path;
	struct child child;
	sd_event_source *reader;
	struct answer *answer;
	size_t received;
	fetch_handler *done;
	void *data;
};

static int on_bytes(UNUSED sd_event_source *source, int fd, UNUSED uint32_t events, void *data)
{
	struct fetch *fetch = data;
	struct answer *answer = fetch->answer;
	ssize_t size =
		read(fd, (char *)answer + fetch->received, sizeof(*answer) - fetch->received);
	if (size > 0)
		fetch->received += size;
	if (size > 0 ? fetch->received < sizeof(*answer) : size < 0 && errno == EAGAIN)
		return 0;

	fetch->reader = sd_event_source_disable_unref(fetch->reader);
	if (size <= 0)
		answer->valid = problem_set(&answer->problem,
					    "%s: reading it was cut short, or took over %d seconds",
					    fetch->path, MAX_LOAD_SECONDS);
	if (answer->valid)
		fetch->answer = NULL;
	struct problem problem = answer->problem;
	fetch->done(fetch->data, answer->valid ? &answer->settings : NULL, &problem);
	return 0;
}

struct fetch *fetch_start(sd_event *loop, const char *path, fetch_handler *done, void *data,
			  struct problem *problem)
{
	const char *const arguments[] = { "snowpane", FETCH_COMMAND, path, NULL };
	struct fetch *fetch = malloc(sizeof(*fetch));
	if (fetch)
		*fetch = (struct fetch){ .path = path ? path : SNOWPANE_SETTINGS,
					 .answer = malloc(sizeof(struct answer)),
					 .done = done,
					 .data = data };
	problem_set(problem, "out of memory");
	/* The link leads to the running program even after an upgrade, so the layouts agree. */
	if (fetch && fetch->answer &&
	    child_start(&fetch->child, "/proc/self/exe", arguments, problem) &&
	    sd_event_add_io(loop, &fetch->reader, fetch->child.fd, EPOLLIN, on_bytes, fetch) >= 0)
		return fetch;
	fetch_destroy(fetch);
	return NULL;
}

void fetch_destroy(struct fetch *fetch)
{
	if (!fetch)
		return;
	sd_event_source_disable_unref(fetch->reader);
	child_stop(&fetch->child);
	free(fetch->answer);
	free(fetch);
}

bool fetch_serve(const char *path)
{
	struct answer *answer = calloc(1, sizeof(*answer));
	if (!answer)
		return false;
	alarm(MAX_LOAD_SECONDS);
	answer->valid = settings_read(&answer->settings, path, &answer->problem);
	bool sent = fwrite(answer, sizeof(*answer), 1, stdout) == 1 && fflush(stdout) == 0;
	free(answer);
	return sent;
}
