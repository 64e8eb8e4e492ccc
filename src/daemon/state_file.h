/* A file in the folder of `run --state`. It is written by a child process, only when its text
 * changes, and so that a power cut leaves either the old text or the new. */
#pragma once

#include <systemd/sd-event.h>

#include "base/log.h"

struct state_file {
	/* The caller fills in these, and zeroes the rest. */
	sd_event *loop;
	const char *folder, *name;   /* without a folder, nothing is kept */
	void (*written)(void *data); /* or given up; may be NULL */
	void *data;

	char *text;           /* the newest; NULL if there is none */
	struct child *writer; /* NULL unless it is being written */
	struct fault fault;
};

/* Reads it, if it is there. This waits for the disk. */
void state_file_init(struct state_file *file);
void state_file_finish(struct state_file *file);
/* Takes the text. */
void state_file_set(struct state_file *file, char *text);
