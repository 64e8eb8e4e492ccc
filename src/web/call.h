/* One request to the API, as its handler sees it. A handler runs in a process of its own, which
 * ends with the request, so it may take its time. */
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "web/json.h"
#include "web/pairing.h"
#include "web/refusal.h"

/* All but the body. It holds no pointers, so that the process can hand it over. */
struct reply {
	int status;
	char type[48];
	char header[32], value[16 << 10]; /* one of the handler's own, if any */
	bool gzipped;
	char file[PATH_MAX]; /* the body, in place of what was written to standard output */
	bool fleeting;       /* that file is removed afterwards */
};

struct call {
	char *id, *name;   /* what stands for * and ** in the route's path */
	GHashTable *query; /* decoded */
	cJSON *body;       /* an object, if the route takes JSON */
	char *upload;      /* the path of the body, if the route takes a file */
	char *site;        /* as the client reached it: "http://HOST" */
	char *token;
	char device[DEVICE_ID_BYTES]; /* empty unless the token is good */
	bool secure, wants_gzip;

	/* A handler sets `answer`, which is {} otherwise; or the reply's `type`, and then its
	 * `file` or writes to standard output. Beside a refusal, `answer` is added to the error. */
	cJSON *answer;
	struct reply reply;
	struct refusal refusal;
};

typedef bool call_handler(struct call *call);

void call_finish(struct call *call);
/* NULL if it is not given, or is empty. */
const char *call_query(const struct call *call, const char *name);
bool call_flag(const struct call *call, const char *name);
/* `*number` stays as it is if that is not given. */
bool call_number(struct call *call, const char *name, int64_t least, int64_t most, int64_t *number);

/* These return true, unless `answer` is NULL or the picture cannot be written. */
bool call_answer(struct call *call, cJSON *answer);
bool call_header(struct call *call, const char *name, const char *format, ...) PRINTF(3, 4);
bool call_send_file(struct call *call, const char *type, const char *path);
/* It may alter the pixels. */
bool call_send_png(struct call *call, uint32_t *pixels, int width, int height);

/* The `error` of docs/api.md. */
cJSON *call_error(const struct refusal *refusal);
/* Fills in the reply's status. Returns the JSON that is its body, for g_free(), if it has one. */
char *call_conclude(struct call *call, bool succeeded);
