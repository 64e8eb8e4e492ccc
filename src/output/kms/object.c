#include "output/kms/object.h"

#include <assert.h>
#include <errno.h>
#include <string.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

static const char *const names[PROP_COUNT] = {
	[PROP_ACTIVE] = "ACTIVE",
	[PROP_ALPHA] = "alpha",
	[PROP_BLEND_MODE] = "pixel blend mode",
	[PROP_CRTC_H] = "CRTC_H",
	[PROP_CRTC_ID] = "CRTC_ID",
	[PROP_CRTC_W] = "CRTC_W",
	[PROP_CRTC_X] = "CRTC_X",
	[PROP_CRTC_Y] = "CRTC_Y",
	[PROP_DAMAGE_CLIPS] = "FB_DAMAGE_CLIPS",
	[PROP_DPMS] = "DPMS",
	[PROP_EDID] = "EDID",
	[PROP_FB_ID] = "FB_ID",
	[PROP_LINK_STATUS] = "link-status",
	[PROP_MODE_ID] = "MODE_ID",
	[PROP_ORIENTATION] = "panel orientation",
	[PROP_ROTATION] = "rotation",
	[PROP_SRC_H] = "SRC_H",
	[PROP_SRC_W] = "SRC_W",
	[PROP_SRC_X] = "SRC_X",
	[PROP_SRC_Y] = "SRC_Y",
	[PROP_TYPE] = "type",
	[PROP_ZPOS] = "zpos",
};

static void note_property(struct kms_object *object, const drmModePropertyRes *property,
			  uint64_t value)
{
	int known = 0;
	while (known < PROP_COUNT && strcmp(property->name, names[known]) != 0)
		known++;
	if (known == PROP_COUNT)
		return;
	object->properties[known] = property->prop_id;
	object->values[known] = value;
	if (known == PROP_ZPOS) {
		bool fixed =
			property->flags & DRM_MODE_PROP_IMMUTABLE || property->count_values < 2;
		object->lowest_zpos = fixed ? value : property->values[0];
		object->highest_zpos = fixed ? value : property->values[1];
	}
}

int object_load(struct kms_object *object, int fd, uint32_t id, uint32_t type)
{
	drmModeObjectProperties *all = drmModeObjectGetProperties(fd, id, type);
	if (!all)
		return errno;
	struct kms_object loaded = { .id = id };
	int error = 0;
	for (uint32_t i = 0; i < all->count_props && !error; i++) {
		drmModePropertyRes *property = drmModeGetProperty(fd, all->props[i]);
		if (property)
			note_property(&loaded, property, all->prop_values[i]);
		else
			error = errno;
		drmModeFreeProperty(property);
	}
	drmModeFreeObjectProperties(all);
	if (!error)
		*object = loaded;
	return error;
}

void request_set(struct atomic_request *request, const struct kms_object *object,
		 enum property property, uint64_t value)
{
	if (!object->properties[property])
		return;
	uint32_t at = request->count++;
	assert(at < MAX_CHANGES);
	request->objects[at] = object->id;
	request->ones[at] = 1;
	request->properties[at] = object->properties[property];
	request->values[at] = value;
}

int request_commit(const struct atomic_request *request, int fd, uint32_t flags, uint64_t user_data)
{
	struct drm_mode_atomic atomic = {
		.flags = flags,
		.count_objs = request->count,
		.objs_ptr = (uintptr_t)request->objects,
		.count_props_ptr = (uintptr_t)request->ones,
		.props_ptr = (uintptr_t)request->properties,
		.prop_values_ptr = (uintptr_t)request->values,
		.user_data = user_data,
	};
	return drmIoctl(fd, DRM_IOCTL_MODE_ATOMIC, &atomic) ? errno : 0;
}
