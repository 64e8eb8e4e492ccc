/* KMS objects with their properties, and atomic requests to change those. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum property {
	PROP_ACTIVE,
	PROP_ALPHA,
	PROP_BLEND_MODE,
	PROP_CRTC_H,
	PROP_CRTC_ID,
	PROP_CRTC_W,
	PROP_CRTC_X,
	PROP_CRTC_Y,
	PROP_DAMAGE_CLIPS,
	PROP_DPMS,
	PROP_EDID,
	PROP_FB_ID,
	PROP_LINK_STATUS,
	PROP_MODE_ID,
	PROP_ORIENTATION,
	PROP_ROTATION,
	PROP_SRC_H,
	PROP_SRC_W,
	PROP_SRC_X,
	PROP_SRC_Y,
	PROP_TYPE,
	PROP_ZPOS,
	PROP_COUNT,
};

struct kms_object {
	uint32_t id;
	uint32_t properties[PROP_COUNT];    /* their ids; 0 for those that it lacks */
	uint64_t values[PROP_COUNT];        /* as they were when it was loaded */
	uint64_t lowest_zpos, highest_zpos; /* equal if that cannot be changed */
};

/* Like all of this folder's functions that return an int, gives 0 or an errno value. */
int object_load(struct kms_object *object, int fd, uint32_t id, uint32_t type);

enum { MAX_CRTCS = 32, MAX_CHANGES = 40 * MAX_CRTCS };

/* libdrm's own requests allocate at every commit. */
struct atomic_request {
	uint32_t count;
	uint32_t objects[MAX_CHANGES], ones[MAX_CHANGES], properties[MAX_CHANGES];
	uint64_t values[MAX_CHANGES];
};

/* `count` starts at 0. A property that the object lacks is left out. */
void request_set(struct atomic_request *request, const struct kms_object *object,
		 enum property property, uint64_t value);
int request_commit(const struct atomic_request *request, int fd, uint32_t flags,
		   uint64_t user_data);
