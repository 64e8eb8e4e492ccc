#include "daemon/settings_loader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/build_config.h"
#include "base/child.h"
#include "daemon/settings_copy.h"

/* The copy follows it. */
struct answer {
	struct settings settings; /* first, so that freeing them frees the answer */
	struct problem problem;
	size_t copy_size; /* 0 after a failure */
};

struct settings_loader {
	const char *path;
	struct child *child;
	struct answer *answer;
	char *copy;
	settings_handler *done;
	void *data;
};

static void on_answer(void *data)
{
	struct settings_loader *loader = data;
	size_t size = loader->answer->copy_size;
	if (size > 0 && (loader->copy = malloc(size)))
		child_expect(loader->child, loader->copy, size, NULL);
	else if (size > 0)
		problem_set(&loader->answer->problem, "out of memory");
}

static void on_ended(void *data, struct child_end end)
{
	struct settings_loader *loader = data;
	struct answer *answer = loader->answer;
	struct problem problem = answer->problem;
	char *copy = child_succeeded(end) ? loader->copy : NULL;
	if (!child_succeeded(end))
		problem_at(&problem, (struct origin){ .file = loader->path },
			   "reading it was cut short, or took over %d seconds", MAX_LOAD_SECONDS);
	if (copy) {
		loader->answer = NULL;
		loader->copy = NULL;
	}
	loader->done(loader->data, copy ? &answer->settings : NULL, copy, &problem);
}

struct settings_loader *settings_loader_start(sd_event *loop, const char *path,
					      settings_handler *done, void *data,
					      struct problem *problem)
{
	struct settings_loader *loader = malloc(sizeof(*loader));
	struct child_options options = {
		/* This is the running program even after an upgrade, so the layouts agree. */
		.program = "/proc/self/exe",
		.arguments = (const char *[]){ "snowpane", SETTINGS_LOADER_COMMAND, path, NULL },
		.seconds = MAX_LOAD_SECONDS,
		.ended = on_ended,
		.data = loader,
	};
	if (loader)
		*loader = (struct settings_loader){ .path = path ? path : SNOWPANE_SETTINGS,
						    .answer = calloc(1, sizeof(struct answer)),
						    .done = done,
						    .data = data };
	problem_set(problem, "out of memory");
	if (loader && loader->answer && (loader->child = child_start(loop, &options, problem))) {
		child_expect(loader->child, loader->answer, sizeof(*loader->answer), on_answer);
		return loader;
	}
	settings_loader_destroy(loader);
	return NULL;
}

void settings_loader_destroy(struct settings_loader *loader)
{
	if (!loader)
		return;
	child_destroy(loader->child);
	free(loader->copy);
	free(loader->answer);
	free(loader);
}

bool settings_loader_serve(const char *path)
{
	struct answer *answer = calloc(1, sizeof(*answer));
	if (!answer)
		return false;
	char *copy = settings_copy_read(&answer->settings, path, &answer->problem);
	answer->copy_size = copy ? strlen(copy) + 1 : 0;
	bool sent = fwrite(answer, sizeof(*answer), 1, stdout) == 1 &&
		    (!copy || fwrite(copy, answer->copy_size, 1, stdout) == 1) &&
		    fflush(stdout) == 0;
	free(copy);
	free(answer);
	return sent;
}
