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
	struct child *child;
	struct answer *answer;
	fetch_handler *done;
	void *data;
};

static void on_received(UNUSED void *data)
{
}

static void on_ended(void *data, struct child_end end)
{
	struct fetch *fetch = data;
	struct answer *answer = fetch->answer;
	if (!child_succeeded(end))
		answer->valid = problem_set(&answer->problem,
					    "%s: reading it was cut short, or took over %d seconds",
					    fetch->path, MAX_LOAD_SECONDS);
	if (answer->valid)
		fetch->answer = NULL;
	struct problem problem = answer->problem;
	fetch->done(fetch->data, answer->valid ? &answer->settings : NULL, &problem);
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
	if (fetch && fetch->answer)
		fetch->child = child_start(loop,
					   &(struct child_options){ .program = "/proc/self/exe",
								    .arguments = arguments,
								    .seconds = MAX_LOAD_SECONDS,
								    .ended = on_ended,
								    .data = fetch },
					   problem);
	if (fetch && fetch->child) {
		child_expect(fetch->child, fetch->answer, sizeof(*fetch->answer), on_received);
		return fetch;
	}
	fetch_destroy(fetch);
	return NULL;
}

void fetch_destroy(struct fetch *fetch)
{
	if (!fetch)
		return;
	child_destroy(fetch->child);
	free(fetch->answer);
	free(fetch);
}

bool fetch_serve(const char *path)
{
	struct answer *answer = calloc(1, sizeof(*answer));
	if (!answer)
		return false;
	answer->valid = settings_read(&answer->settings, path, &answer->problem);
	bool sent = fwrite(answer, sizeof(*answer), 1, stdout) == 1 && fflush(stdout) == 0;
	free(answer);
	return sent;
}
