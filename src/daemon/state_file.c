#include "daemon/state_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/atomic_file.h"
#include "base/bounds.h"
#include "base/child.h"
#include "conf/file.h"

/* As JSON, a byte may take six. */
enum { WRITE_SECONDS = 10, MAX_STATE_BYTES = 7 * MAX_FILE_BYTES };

static void path_of(char path[PATH_MAX], const struct state_file *file)
{
	snprintf(path, PATH_MAX, "%s/%s", file->folder, file->name);
}

void state_file_init(struct state_file *file)
{
	char path[PATH_MAX];
	if (!file->folder)
		return;
	path_of(path, file);
	file->text = file_read(path, MAX_STATE_BYTES, &(size_t){ 0 }, &(struct problem){ 0 });
}

void state_file_finish(struct state_file *file)
{
	child_destroy(file->writer);
	free(file->text);
}

/* The child's part. */
static bool write_text(void *data)
{
	const struct state_file *file = data;
	char path[PATH_MAX];
	path_of(path, file);
	mkdir(file->folder, 0777);
	/* The service's user may be another after a restart, but its groups are the same. */
	return atomic_file_save(path, file->text, 0640, &(struct problem){ 0 });
}

static void on_ended(void *data, struct child_end end)
{
	struct state_file *file = data;
	child_destroy(file->writer);
	file->writer = NULL;
	if (child_succeeded(end)) {
		fault_clear(&file->fault, "%s/%s has been written", file->folder, file->name);
	} else {
		fault_raise(&file->fault, "cannot write %s/%s; all else works without it",
			    file->folder, file->name);
		free(file->text);
		file->text = NULL;
	}
	if (file->written)
		file->written(file->data);
}

void state_file_set(struct state_file *file, char *text)
{
	if (!text || !file->folder || (file->text && strcmp(text, file->text) == 0)) {
		free(text);
		return;
	}
	child_destroy(file->writer);
	free(file->text);
	file->text = text;
	struct child_options options = {
		.function = write_text, .seconds = WRITE_SECONDS, .ended = on_ended, .data = file
	};
	file->writer = child_start(file->loop, &options, &(struct problem){ 0 });
	if (!file->writer)
		on_ended(file, (struct child_end){ .status = EXIT_FAILURE });
}
