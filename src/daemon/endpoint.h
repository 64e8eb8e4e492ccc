/*
 * Where the control socket is. Without a path, the service and each user have one place. A client
 * tries its own user's, and then the service's.
 */
#pragma once

#include <sys/un.h>

#include "base/problem.h"

struct endpoint {
	int fd; /* listening, and does not block */
	struct sockaddr_un address;
};

/* Only the user and group of the process may connect. `path` may be NULL. */
bool endpoint_open(struct endpoint *endpoint, const char *path, struct problem *problem);
/* Removes the socket too. */
void endpoint_close(struct endpoint *endpoint);
/* A descriptor that gives up on a call after so many seconds, or -1. `path` may be NULL. */
int endpoint_connect(const char *path, int seconds, struct problem *problem);
