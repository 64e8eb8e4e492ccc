/* How the daemon is doing. `problem` is why the settings or last reload failed, or is empty. */
#pragma once

#include "daemon/panes.h"

/* The fields of docs/operating.md, for the caller to free. NULL for lack of memory. */
char *status_json(const struct panes *panes, const char *problem);
/* One line, for the service manager. */
void status_line(const struct panes *panes, const char *problem, char *line, size_t size);
