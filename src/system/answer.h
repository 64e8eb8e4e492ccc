/*
 * One request of the editor's: a JSON object on standard input, whose "op" is the last word of a
 * path under /api/system, or "status". The answer, on standard output, is as in docs/api.md.
 */
#pragma once

#define SYSTEM_SOCKET "/run/snowpane-system/socket"

enum { MAX_SYSTEM_REQUEST = 4096 };

/* A new network is tried for so many seconds, after standard output is closed. */
void answer_request(int trial_seconds);
