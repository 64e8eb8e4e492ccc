/* What the commands that talk to the daemon share. */
#pragma once

#include "daemon/request.h"

#define SOCKET_HELP "  --socket PATH      the daemon's control socket\n"

/* The result, with a zero after it, for the caller to free; or NULL, with the cause printed.
 * `socket_path` may be NULL. */
char *remote_call(const char *socket_path, const struct request *request, size_t *size);
