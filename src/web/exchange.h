/* One HTTP request, from its headers to its reply. */
#pragma once

#include <microhttpd.h>

#include "web/guard.h"
#include "web/workers.h"

/* What all of them share. */
struct service {
	struct guard guard;
	struct workers workers;
	bool secure;
	int exchanges;       /* under way */
	int64_t last_active; /* monotonic nanoseconds */
};

/* libmicrohttpd's callbacks, whose `data` is the service. */
enum MHD_Result exchange_advance(void *data, struct MHD_Connection *connection, const char *path,
				 const char *method, const char *version, const char *bytes,
				 size_t *size, void **state);
void exchange_end(void *data, struct MHD_Connection *connection, void **state,
		  enum MHD_RequestTerminationCode why);
