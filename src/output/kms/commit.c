#include "output/kms/commit.h"

#include <errno.h>
#include <xf86drm.h>

enum { BLEND_PREMULTIPLIED = 0, ALPHA_OPAQUE = 0xffff };

static uint32_t buffer_id(const struct kms_output *output, const struct frame *frame, int index)
{
	const struct swapchain *swapchain = &output->swapchains[index];
	bool painted = frame && frame->planes[index].painted;
	return swapchain->buffers[painted ? frame->planes[index].buffer : swapchain->front].id;
}

static struct rect place_of(const struct kms_output *output, int index)
{
	return surface_area(&output->swapchains[index].buffers[0].surface);
}

static void set_zpos(struct atomic_request *request, const struct kms_output *output, int index)
{
	const struct kms_object *plane = &output->swapchains[index].plane->object;
	uint64_t zpos = output->swapchains[PRIMARY].plane->object.lowest_zpos + index;
	if (plane->lowest_zpos != plane->highest_zpos)
		request_set(request, plane, PROP_ZPOS,
			    zpos > plane->lowest_zpos ? zpos : plane->lowest_zpos);
}

/* Everything is set, since the console or a splash screen may have left it turned or faded. */
static void show_plane(struct atomic_request *request, const struct kms_output *output, int index,
		       uint32_t buffer)
{
	const struct kms_object *plane = &output->swapchains[index].plane->object;
	struct rect place = place_of(output, index);
	uint64_t width = place.width, height = place.height;
	request_set(request, plane, PROP_FB_ID, buffer);
	request_set(request, plane, PROP_CRTC_ID, output->crtc->object.id);
	request_set(request, plane, PROP_SRC_X, 0);
	request_set(request, plane, PROP_SRC_Y, 0);
	request_set(request, plane, PROP_SRC_W, width << 16);
	request_set(request, plane, PROP_SRC_H, height << 16);
	request_set(request, plane, PROP_CRTC_X, place.x);
	request_set(request, plane, PROP_CRTC_Y, place.y);
	request_set(request, plane, PROP_CRTC_W, width);
	request_set(request, plane, PROP_CRTC_H, height);
	request_set(request, plane, PROP_ROTATION, DRM_MODE_ROTATE_0);
	request_set(request, plane, PROP_ALPHA, ALPHA_OPAQUE);
	request_set(request, plane, PROP_BLEND_MODE, BLEND_PREMULTIPLIED);
	set_zpos(request, output, index);
}

static void set_planes(struct atomic_request *request, const struct kms_output *output,
		       const struct frame *frame, bool whole)
{
	for (int i = 0; i < MAX_PLANES && output->swapchains[i].plane; i++) {
		const struct kms_object *plane = &output->swapchains[i].plane->object;
		if (i >= (frame ? frame->plane_count : output->layout.plane_count)) {
			request_set(request, plane, PROP_FB_ID, 0);
			request_set(request, plane, PROP_CRTC_ID, 0);
		} else if (whole || !output->swapchains[i].visible) {
			show_plane(request, output, i, buffer_id(output, frame, i));
		} else if (frame->planes[i].painted) {
			request_set(request, plane, PROP_FB_ID, buffer_id(output, frame, i));
		}
	}
}

static void set_all(struct atomic_request *request, const struct kms_output *output,
		    const struct frame *frame)
{
	request_set(request, &output->connector, PROP_CRTC_ID, output->crtc->object.id);
	if (output->link_bad)
		request_set(request, &output->connector, PROP_LINK_STATUS,
			    DRM_MODE_LINK_STATUS_GOOD);
	request_set(request, &output->crtc->object, PROP_MODE_ID, output->mode_blob);
	request_set(request, &output->crtc->object, PROP_ACTIVE, 1);
	set_planes(request, output, frame, true);
}

int commit_test(const struct kms_output *output)
{
	if (!output->card->atomic)
		return 0;
	struct atomic_request request;
	request.count = 0;
	/* Limits hold for the card as a whole, and the kernel knows only of outputs that are lit.
	 */
	for (const struct kms_output *each = output->card->outputs; each; each = each->next)
		if (each == output || (each->fitted && !each->lit))
			set_all(&request, each, NULL);
	return request_commit(&request, output->card->fd,
			      DRM_MODE_ATOMIC_TEST_ONLY | DRM_MODE_ATOMIC_ALLOW_MODESET, 0);
}

static int set_dpms(const struct kms_output *output, uint64_t level)
{
	uint32_t dpms = output->connector.properties[PROP_DPMS];
	return drmModeConnectorSetProperty(output->card->fd, output->connector.id, dpms, level)
		       ? errno
		       : 0;
}

static int legacy_modeset(const struct kms_output *output)
{
	uint32_t buffer = buffer_id(output, &output->base.frame, PRIMARY);
	uint32_t connector = output->connector.id;
	drmModeModeInfo mode = output->layout.mode;
	int error = output->powered_down ? set_dpms(output, DRM_MODE_DPMS_ON) : 0;
	if (error)
		return error;
	if (drmModeSetCrtc(output->card->fd, output->crtc->object.id, buffer, 0, 0, &connector, 1,
			   &mode))
		return errno;
	/* Only drivers that copy the buffer know this call. */
	drmModeDirtyFB(output->card->fd, buffer, NULL, 0);
	return 0;
}

static void note_handover(struct kms_output *output)
{
	const struct frame *frame = &output->base.frame;
	for (int i = 0; i < frame->plane_count; i++) {
		output->swapchains[i].visible = true;
		if (frame->planes[i].painted)
			output->swapchains[i].front = frame->planes[i].buffer;
	}
}

static int atomic_modeset(const struct kms_output *output)
{
	struct atomic_request request;
	request.count = 0;
	set_all(&request, output, &output->base.frame);
	return request_commit(&request, output->card->fd, DRM_MODE_ATOMIC_ALLOW_MODESET, 0);
}

int commit_modeset(struct kms_output *output)
{
	int error = output->card->atomic ? atomic_modeset(output) : legacy_modeset(output);
	if (!error)
		note_handover(output);
	return error;
}

/* 0, which stands for the whole plane, if it cannot be made. */
static uint32_t create_clips(const struct kms_output *output, int index)
{
	const struct plane_frame *frame = &output->base.frame.planes[index];
	struct rect area = output->base.area, place = place_of(output, index);
	/* An empty list would stand for the whole plane too. */
	struct drm_mode_rect clips[MAX_CLIPS] = { { 0, 0, 1, 1 } };
	for (int i = 0; i < frame->clip_count; i++) {
		struct rect clip = frame->clips[i];
		int x = area.x + clip.x - place.x, y = area.y + clip.y - place.y;
		clips[i] = (struct drm_mode_rect){ x, y, x + clip.width, y + clip.height };
	}
	uint32_t blob = 0;
	drmModeCreatePropertyBlob(output->card->fd, clips,
				  imax(frame->clip_count, 1) * sizeof(*clips), &blob);
	return blob;
}

static int legacy_flip(const struct kms_output *output, uint64_t number)
{
	struct drm_mode_crtc_page_flip flip = {
		.crtc_id = output->crtc->object.id,
		.fb_id = buffer_id(output, &output->base.frame, PRIMARY),
		.flags = DRM_MODE_PAGE_FLIP_EVENT,
		.user_data = number,
	};
	return drmIoctl(output->card->fd, DRM_IOCTL_MODE_PAGE_FLIP, &flip) ? errno : 0;
}

static int atomic_flip(struct kms_output *const *outputs, int count, uint64_t number)
{
	int fd = outputs[0]->card->fd, blob_count = 0;
	uint32_t blobs[MAX_CRTCS * MAX_PLANES];
	struct atomic_request request;
	request.count = 0;
	for (struct kms_output *const *output = outputs; output < outputs + count; output++) {
		const struct frame *frame = &(*output)->base.frame;
		set_planes(&request, *output, frame, false);
		for (int i = 0; i < frame->plane_count && !frame->fresh; i++) {
			if (!frame->planes[i].wants_clips || !frame->planes[i].painted)
				continue;
			uint32_t clips = create_clips(*output, i);
			request_set(&request, &(*output)->swapchains[i].plane->object,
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

int commit_flip(struct kms_output *const *outputs, int count, uint64_t number)
{
	int error = outputs[0]->card->atomic ? atomic_flip(outputs, count, number)
					     : legacy_flip(outputs[0], number);
	for (int i = 0; i < count && !error; i++)
		note_handover(outputs[i]);
	return error;
}

int commit_power_down(const struct kms_output *output)
{
	if (!output->card->atomic)
		return set_dpms(output, DRM_MODE_DPMS_OFF);
	struct atomic_request request;
	request.count = 0;
	request_set(&request, &output->crtc->object, PROP_ACTIVE, 0);
	return request_commit(&request, output->card->fd, DRM_MODE_ATOMIC_ALLOW_MODESET, 0);
}
