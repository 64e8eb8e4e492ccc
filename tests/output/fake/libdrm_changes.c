/* The calls that change something. Those that free an object never fail, as in the kernel. */
#include <stdlib.h>
#include <sys/mman.h>

#include "libdrm.h"

static int finish(int error)
{
	errno = error;
	return -error;
}

static struct fake_object *add(struct fake_card *card, struct fake_object *objects,
			       struct fake_object object)
{
	struct fake_object *slot = fake_find(objects, 0);
	assert_non_null(slot);
	*slot = object;
	slot->id = ++card->last_id;
	return slot;
}

static struct fake_object *existing(struct fake_object *objects, uint32_t id)
{
	assert_true(id && fake_find(objects, id));
	return fake_find(objects, id);
}

int drmSetClientCap(int fd, UNUSED uint64_t capability, UNUSED uint64_t value)
{
	struct fake_card *card = enter(fd, __func__);
	if (!card)
		return -1;
	card->atomic = !card->driver.legacy;
	return finish(card->atomic ? 0 : EOPNOTSUPP);
}

int drmModeCreateDumbBuffer(int fd, uint32_t width, uint32_t height, uint32_t bpp,
			    UNUSED uint32_t flags, uint32_t *handle, uint32_t *pitch,
			    uint64_t *size)
{
	struct fake_card *card = enter(fd, __func__);
	if (!card)
		return -errno;
	/* A pitch that is wider than the row, and only as aligned as it must be. */
	*pitch = width * bpp / 8 + 4;
	*size = *pitch * height;
	int64_t used = (int64_t)*size;
	for (int i = 0; i < FAKE_OBJECTS; i++)
		used += (int64_t)card->dumbs[i].size;
	if (card->driver.memory && used > card->driver.memory)
		return finish(ENOMEM);
	void *data = mmap(NULL, *size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	/* Video memory may hold anything. */
	*(uint32_t *)data = 0x12345678;
	*handle = add(card, card->dumbs, (struct fake_object){ .data = data, .size = *size })->id;
	return 0;
}

int drmModeMapDumbBuffer(int fd, uint32_t handle, uint64_t *offset)
{
	*offset = (uint64_t)handle << 32;
	return enter(fd, __func__) ? 0 : -errno;
}

int drmModeDestroyDumbBuffer(int fd, uint32_t handle)
{
	struct fake_object *dumb = existing(fake_card_of(fd)->dumbs, handle);
	assert_false(dumb->mapped);
	munmap(dumb->data, dumb->size);
	*dumb = (struct fake_object){ 0 };
	return 0;
}

int drmModeAddFB2(int fd, uint32_t width, uint32_t height, uint32_t pixel_format,
		  const uint32_t bo_handles[4], const uint32_t pitches[4],
		  UNUSED const uint32_t offsets[4], uint32_t *buf_id, UNUSED uint32_t flags)
{
	struct fake_card *card = enter(fd, __func__);
	if (!card)
		return -errno;
	const uint32_t *format = fake_plane_formats(card);
	while (*format && *format != pixel_format)
		format++;
	int largest = card->driver.largest_side;
	if (!*format || (largest && imax((int)width, (int)height) > largest))
		return finish(EINVAL);
	struct fake_object *dumb = existing(card->dumbs, bo_handles[0]);
	struct fake_object buffer = {
		0, dumb->data, dumb->size, width, height, pitches[0], .format = pixel_format
	};
	*buf_id = add(card, card->buffers, buffer)->id;
	return 0;
}

int drmModeRmFB(int fd, uint32_t bufferId)
{
	struct fake_card *card = fake_card_of(fd);
	for (int i = 0; i < card->plane_count; i++) {
		uint64_t *plane = card->state.planes[i];
		if (plane[P_FB_ID] != bufferId)
			continue;
		int crtc = (int)plane[P_CRTC_ID] - FIRST_CRTC;
		fake_complete_flip(card, crtc);
		card->blinks += card->state.crtcs[crtc].active;
		plane[P_FB_ID] = plane[P_CRTC_ID] = 0;
		if (plane[P_TYPE] == DRM_PLANE_TYPE_PRIMARY)
			fake_disable_crtc(&card->state, crtc);
	}
	*existing(card->buffers, bufferId) = (struct fake_object){ 0 };
	return 0;
}

int drmModeCreatePropertyBlob(int fd, const void *data, size_t size, uint32_t *id)
{
	struct fake_card *card = enter(fd, __func__);
	if (!card)
		return -errno;
	if (size == 0)
		return finish(fake_mistake(EINVAL, "an empty blob"));
	struct fake_object *blob = add(card, card->blobs, (struct fake_object){ .size = size });
	blob->data = memcpy(malloc(size), data, size);
	*id = blob->id;
	return 0;
}

int drmModeDestroyPropertyBlob(int fd, uint32_t id)
{
	struct fake_object *blob = existing(fake_card_of(fd)->blobs, id);
	free(blob->data);
	*blob = (struct fake_object){ 0 };
	return 0;
}

static uint32_t crtc_bit(uint64_t id)
{
	return id ? 1U << (id - FIRST_CRTC) : 0;
}

/* Returns the CRTCs that it bears on. */
static uint32_t set(struct fake_card *card, struct fake_state *next, uint32_t object,
		    uint32_t property, uint64_t value)
{
	if (object < FIRST_CONNECTOR) {
		struct fake_crtc *crtc = &next->crtcs[object - FIRST_CRTC];
		if (property == P_ACTIVE)
			crtc->active = value;
		else if ((crtc->enabled = value))
			crtc->mode = *(drmModeModeInfo *)existing(card->blobs, value)->data;
		return crtc_bit(object);
	}
	uint64_t *values = object < FIRST_PLANE ? next->connectors[object - FIRST_CONNECTOR]
						: next->planes[object - FIRST_PLANE];
	uint32_t before = crtc_bit(values[P_CRTC_ID]);
	values[property] = value;
	return before | crtc_bit(values[P_CRTC_ID]);
}

static int commit_atomic(struct fake_card *card, const struct drm_mode_atomic *atomic)
{
	const uint32_t *objects = (uint32_t *)(uintptr_t)atomic->objs_ptr;
	const uint32_t *counts = (uint32_t *)(uintptr_t)atomic->count_props_ptr;
	const uint32_t *property = (uint32_t *)(uintptr_t)atomic->props_ptr;
	const uint64_t *value = (uint64_t *)(uintptr_t)atomic->prop_values_ptr;
	struct fake_state next = card->state;
	uint32_t crtcs = 0;
	for (uint32_t i = 0; i < atomic->count_objs; i++)
		for (uint32_t left = counts[i]; left > 0; left--, property++, value++) {
			if (!card->atomic || *property >= P_COUNT || *property == P_TYPE ||
			    *property == P_DPMS || !fake_has_property(card, objects[i], *property))
				return fake_mistake(EINVAL, "a property that cannot be set");
			crtcs |= set(card, &next, objects[i], *property, *value);
		}
	if (!crtcs)
		return fake_mistake(EINVAL, "a commit that bears on no CRTC");
	return fake_commit(card, &next, crtcs, atomic->flags, atomic->user_data);
}

static int flip_legacy(struct fake_card *card, const struct drm_mode_crtc_page_flip *flip)
{
	struct fake_state next = card->state;
	next.planes[flip->crtc_id - FIRST_CRTC][P_FB_ID] = flip->fb_id;
	return fake_commit(card, &next, crtc_bit(flip->crtc_id),
			   flip->flags | DRM_MODE_ATOMIC_NONBLOCK, flip->user_data);
}

int drmIoctl(int fd, unsigned long request, void *arg)
{
	bool atomic = request == DRM_IOCTL_MODE_ATOMIC;
	uint32_t flags = atomic ? ((struct drm_mode_atomic *)arg)->flags : 0;
	const char *name = flags & DRM_MODE_ATOMIC_ALLOW_MODESET ? "modeset" : "flip";
	struct fake_card *card = enter(fd, flags & DRM_MODE_ATOMIC_TEST_ONLY ? "test" : name);
	if (card)
		errno = atomic ? commit_atomic(card, arg) : flip_legacy(card, arg);
	return card && !errno ? 0 : -1;
}

int drmModeSetCrtc(int fd, uint32_t crtcId, uint32_t bufferId, UNUSED uint32_t x, UNUSED uint32_t y,
		   uint32_t *connectors, int count, drmModeModeInfo *mode)
{
	struct fake_card *card = enter(fd, __func__);
	if (!card)
		return -errno;
	int crtc = (int)crtcId - FIRST_CRTC;
	struct fake_state next = card->state;
	fake_disable_crtc(&next, crtc);
	/* Only the primary plane goes with the CRTC. */
	memcpy(next.planes, card->state.planes, sizeof(next.planes));
	next.planes[crtc][P_FB_ID] = bufferId;
	next.planes[crtc][P_CRTC_ID] = mode ? crtcId : 0;
	if (mode)
		next.crtcs[crtc] = (struct fake_crtc){ true, true, *mode };
	for (int i = 0; i < count; i++) {
		next.connectors[connectors[i] - FIRST_CONNECTOR][P_CRTC_ID] = crtcId;
		next.connectors[connectors[i] - FIRST_CONNECTOR][P_LINK_STATUS] = 0;
	}
	return finish(fake_commit(card, &next, crtc_bit(crtcId), DRM_MODE_ATOMIC_ALLOW_MODESET, 0));
}

static int hide_plane(struct fake_card *card, int index)
{
	if (card->master)
		card->state.planes[index][P_FB_ID] = card->state.planes[index][P_CRTC_ID] = 0;
	return finish(card->master ? 0 : EACCES);
}

int drmModeSetPlane(int fd, uint32_t plane_id, UNUSED uint32_t crtc_id, uint32_t fb_id,
		    UNUSED uint32_t flags, UNUSED int32_t crtc_x, UNUSED int32_t crtc_y,
		    UNUSED uint32_t crtc_w, UNUSED uint32_t crtc_h, UNUSED uint32_t src_x,
		    UNUSED uint32_t src_y, UNUSED uint32_t src_w, UNUSED uint32_t src_h)
{
	struct fake_card *card = enter(fd, __func__);
	assert_int_equal(fb_id, 0);
	return card ? hide_plane(card, (int)plane_id - FIRST_PLANE) : -errno;
}

int drmModeSetCursor(int fd, uint32_t crtcId, uint32_t bo_handle, UNUSED uint32_t width,
		     UNUSED uint32_t height)
{
	struct fake_card *card = enter(fd, __func__);
	assert_int_equal(bo_handle, 0);
	if (!card)
		return -errno;
	int cursor = card->plane_count - 1;
	return card->state.planes[cursor][P_CRTC_ID] == crtcId ? hide_plane(card, cursor) : 0;
}

int drmModeDirtyFB(int fd, UNUSED uint32_t bufferId, UNUSED drmModeClip *clips,
		   UNUSED uint32_t num_clips)
{
	return enter(fd, __func__) ? finish(ENOSYS) : -errno;
}

int drmModeConnectorSetProperty(int fd, uint32_t connector_id, uint32_t property_id, uint64_t value)
{
	struct fake_card *card = enter(fd, __func__);
	if (!card)
		return -errno;
	assert_int_equal(property_id, P_DPMS);
	struct fake_state next = card->state;
	uint64_t crtc = next.connectors[connector_id - FIRST_CONNECTOR][P_CRTC_ID];
	if (crtc)
		next.crtcs[crtc - FIRST_CRTC].active = value == DRM_MODE_DPMS_ON;
	return finish(fake_commit(card, &next, crtc_bit(crtc), DRM_MODE_ATOMIC_ALLOW_MODESET, 0));
}
