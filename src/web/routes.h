/* The table of requests. */
#pragma once

#include "web/call.h"

enum route_body { BODY_NONE, BODY_JSON, BODY_FILE, BODY_EXPORT };
enum route_access { ACCESS_PAIRED, ACCESS_ANYONE, ACCESS_GUESS };
/* Each has its own queue, so that a page of thumbnails holds up neither an edit nor its preview,
 * and a small board never has many loaders at once. */
enum route_lane { LANE_QUICK, LANE_PREVIEW, LANE_PICTURES, LANE_SAVING, LANE_COUNT };

struct route {
	const char *method;
	const char *path; /* after /api/; * stands for one step, and ** for all the rest */
	call_handler *handle;
	enum route_body body;
	enum route_lane lane;
	enum route_access access;
};

/* Sets the call's `id` and `name`; or its refusal, and returns NULL. */
const struct route *route_find(const char *method, const char *path, struct call *call);
/* Whether the route takes a body of so many bytes. */
bool route_takes(const struct route *route, uint64_t size, struct refusal *refusal);
/* Sets the call's `body`. None at all is {}. */
bool route_read_json(struct call *call, const char *bytes, size_t size);
