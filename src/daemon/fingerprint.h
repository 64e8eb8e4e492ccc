/* Digests of what a load depends on. They wait for the disk. */
#pragma once

#include "loader_client/load.h"

/* Of which scene it is, and for which views. */
uint64_t fingerprint_name(const struct load_request *request);
/* Of all that goes into its stages but the time: the rest of the request, `files`, the fonts, the
 * program, its libraries, the language and the time zone. `*newest` is raised to when the last of
 * those changed before `now`, at the latest. Both are in nanoseconds of the real-time clock. */
uint64_t fingerprint_inputs(const struct load_request *request, const struct file_list *files,
			    int64_t now, int64_t *newest);
