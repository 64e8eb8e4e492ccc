/* How the daemon is doing. */
#pragma once

#include "daemon/reload.h"

struct status {
	struct reload *reload;
	bool clock_in_doubt; /* and something depends on it */
};

/* What is wrong with the settings or a scene; empty if nothing is. */
const char *status_file_problem(const struct status *status);
/* The fields of docs/operating.md, for the caller to free. NULL for lack of memory. */
char *status_json(const struct status *status);
/* One line, for the service manager. */
void status_line(const struct status *status, char *line, size_t size);
