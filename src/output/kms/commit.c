#include "output/kms/commit.h"

#include <errno.h>
#include <xf86drm.h>

enum { BLEND_PREMULTIPLIED = 0, ALPHA_OPAQUE = 0xffff };

static uint32_t buffer_id(const struct head *head, const struct frame *frame, int index)
{
	const struct swapchain *swapchain = &head->swapchains[index];
	bool painted = frame && frame->planes[index].painted;
	return swapchain->buffers[painted ? frame->planes[index].buffer : swapchain->front].id;
}

static void set_zpos(struct atomic_request *request, const struct head *head, int index)
{
	const struct kms_object *plane = &head->swapchains[index].plane->object;
	uint64_t zpos = head->swapchains[PRIMARY].plane->object.lowest_zpos + index;
	if (plane->lowest_zpos != plane->highest_zpos)
		request_set(request, plane, PROP_ZPOS,
			    zpos > plane->lowest_zpos ? zpos : plane->lowest_zpos);
}

/* Everything is set, since the console or a splash screen may have left it turned or faded. */
static void show_plane(struct atomic_request *request, const struct head *head, int index,
		       uint32_t buffer)
{
	const struct kms_object *plane = &head->swapchains[index].plane->object;
	uint64_t width = head->layout.mode.hdisplay, height = head->layout.mode.vdisplay;
	request_set(request, plane, PROP_FB_ID, buffer);
	request_set(request, plane, PROP_CRTC_ID, head->crtc->object.id);
	request_set(request, plane, PROP_SRC_X, 0);
	request_set(request, plane, PROP_SRC_Y, 0);
	request_set(request, plane, PROP_SRC_W, width << 16);
	request_set(request, plane, PROP_SRC_H, height << 16);
	request_set(request, plane, PROP_CRTC_X, 0);
	request_set(request, plane, PROP_CRTC_Y, 0);
	request_set(request, plane, PROP_CRTC_W, width);
	request_set(request, plane, PROP_CRTC_H, height);
	request_set(request, plane, PROP_ROTATION, DRM_MODE_ROTATE_0);
	request_set(request, plane, PROP_ALPHA, ALPHA_OPAQUE);
	request_set(request, plane, PROP_BLEND_MODE, BLEND_PREMULTIPLIED);
	set_zpos(request, head, index);
}

static void set_planes(struct atomic_request *request, const struct head *head,
		       const struct frame *frame, bool whole)
{
	for (int i = 0; i < MAX_PLANES && head->swapchains[i].plane; i++) {
		const struct kms_object *plane = &head->swapchains[i].plane->object;
		if (i >= head->layout.plane_count) {
			request_set(request, plane, PROP_FB_ID, 0);
			request_set(request, plane, PROP_CRTC_ID, 0);
		} else if (whole || !head->swapchains[i].visible) {
			show_plane(request, head, i, buffer_id(head, frame, i));
		} else if (frame->planes[i].painted) {
			request_set(request, plane, PROP_FB_ID, buffer_id(head, frame, i));
		}
	}
}

static void set_all(struct atomic_request *request, const struct head *head,
		    const struct frame *frame)
{
	request_set(request, &head->connector, PROP_CRTC_ID, head->crtc->object.id);
	if (head->link_bad)
		request_set(request, &head->connector, PROP_LINK_STATUS, DRM_MODE_LINK_STATUS_GOOD);
	request_set(request, &head->crtc->object, PROP_MODE_ID, head->mode_blob);
	request_set(request, &head->crtc->object, PROP_ACTIVE, 1);
	set_planes(request, head, frame, true);
}

int commit_test(const struct head *head)
{
	if (!head->card->atomic)
		return 0;
	struct atomic_request request;
	request.count = 0;
	/* Limits hold for the card as a whole, and the kernel knows only of heads that are lit. */
	for (const struct head *each = head->card->heads; each; each = each->next)
		if (each == head || (each->fitted && !each->lit))
			set_all(&request, each, NULL);
	return request_commit(&request, head->card->fd,
			      DRM_MODE_ATOMIC_TEST_ONLY | DRM_MODE_ATOMIC_ALLOW_MODESET, 0);
}

static int set_dpms(const struct head *head, uint64_t level)
{
	uint32_t dpms = head->connector.properties[PROP_DPMS];
	return drmModeConnectorSetProperty(head->card->fd, head->connector.id, dpms, level) ? errno
											    : 0;
}

static int legacy_modeset(const struct head *head)
{
	uint32_t buffer = buffer_id(head, &head->screen.frame, PRIMARY);
	uint32_t connector = head->connector.id;
	drmModeModeInfo mode = head->layout.mode;
	int error = head->powered_down ? set_dpms(head, DRM_MODE_DPMS_ON) : 0;
	if (error)
		return error;
	if (drmModeSetCrtc(head->card->fd, head->crtc->object.id, buffer, 0, 0, &connector, 1,
			   &mode))
		return errno;
	/* Only drivers that copy the buffer know this call. */
	drmModeDirtyFB(head->card->fd, buffer, NULL, 0);
	return 0;
}

static void note_handover(struct head *head)
{
	const struct frame *frame = &head->screen.frame;
	for (int i = 0; i < frame->plane_count; i++) {
		head->swapchains[i].visible = true;
		if (frame->planes[i].painted)
			head->swapchains[i].front = frame->planes[i].buffer;
	}
}

static int atomic_modeset(const struct head *head)
{
	struct atomic_request request;
	request.count = 0;
	set_all(&request, head, &head->screen.frame);
	return request_commit(&request, head->card->fd, DRM_MODE_ATOMIC_ALLOW_MODESET, 0);
}

int commit_modeset(struct head *head)
{
	int error = head->card->atomic ? atomic_modeset(head) : legacy_modeset(head);
	if (!error)
		note_handover(head);
	return error;
}

/* 0, which stands for the whole plane, if it cannot be made. */
static uint32_t create_clips(const struct head *head, const struct plane_frame *frame)
{
	struct rect area = head->screen.output.area;
	/* An empty list would stand for the whole plane too. */
	struct drm_mode_rect clips[MAX_CLIPS] = { { 0, 0, 1, 1 } };
	for (int i = 0; i < frame->clip_count; i++) {
		struct rect clip = frame->clips[i];
		int x = area.x + clip.x, y = area.y + clip.y;
		clips[i] = (struct drm_mode_rect){ x, y, x + clip.width, y + clip.height };
	}
	uint32_t blob = 0;
	drmModeCreatePropertyBlob(head->card->fd, clips,
				  imax(frame->clip_count, 1) * sizeof(*clips), &blob);
	return blob;
}

static int legacy_flip(const struct head *head, uint64_t number)
{
	struct drm_mode_crtc_page_flip flip = {
		.crtc_id = head->crtc->object.id,
		.fb_id = buffer_id(head, &head->screen.frame, PRIMARY),
		.flags = DRM_MODE_PAGE_FLIP_EVENT,
		.user_data = number,
	};
	return drmIoctl(head->card->fd, DRM_IOCTL_MODE_PAGE_FLIP, &flip) ? errno : 0;
}

static int atomic_flip(struct head *const *heads, int count, uint64_t number)
{
	int fd = heads[0]->card->fd, blob_count = 0;
	uint32_t blobs[MAX_CRTCS * MAX_PLANES];
	struct atomic_request request;
	request.count = 0;
	for (struct head *const *head = heads; head < heads + count; head++) {
		const struct frame *frame = &(*head)->screen.frame;
		set_planes(&request, *head, frame, false);
		for (int i = 0; i < frame->plane_count && !frame->fresh; i++) {
			if (!frame->planes[i].wants_clips || !frame->planes[i].painted)
				continue;
			uint32_t clips = create_clips(*head, &frame->planes[i]);
			request_set(&request, &(*head)->swapchains[i].plane->object,
				    PROP_DAMAGE_CLIPS, clips);
			if (clips)
				blobs[blob_count++] = clips;
		}
	}
	int error = request_commit(&request, fd,
				   DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT, number);
	while (blob_count > 0)
		drmModeDestroyPropertyBlob(fd, blobs[--blob_count]);
	return error;
}

int commit_flip(struct head *const *heads, int count, uint64_t number)
{
	int error = heads[0]->card->atomic ? atomic_flip(heads, count, number)
					   : legacy_flip(heads[0], number);
	for (int i = 0; i < count && !error; i++)
		note_handover(heads[i]);
	return error;
}

int commit_power_down(const struct head *head)
{
	if (!head->card->atomic)
		return set_dpms(head, DRM_MODE_DPMS_OFF);
	struct atomic_request request;
	request.count = 0;
	request_set(&request, &head->crtc->object, PROP_ACTIVE, 0);
	return request_commit(&request, head->card->fd, DRM_MODE_ATOMIC_ALLOW_MODESET, 0);
}
