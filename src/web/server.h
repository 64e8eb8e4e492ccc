/* libmicrohttpd in an event loop. */
#pragma once

#include "web/guard.h"

struct server_options {
	int socket;              /* listening */
	char *certificate, *key; /* in PEM, or both NULL */
	struct guard guard;
	int idle_seconds; /* after which it ends by itself; 0 for never */
	void (*ready)(void *data);
	void *data;
};

/* Until SIGTERM or SIGINT, which let the requests under way finish. */
bool server_run(const struct server_options *options, struct refusal *refusal);
/* A socket that listens at "HOST:PORT", or -1. */
int server_listen(const char *where, struct refusal *refusal);
