#include "output/kms/buffer.h"

#include <drm_fourcc.h>
#include <errno.h>
#include <sys/mman.h>
#include <xf86drmMode.h>

static enum pixel_format format_of(uint32_t fourcc)
{
	switch (fourcc) {
	case DRM_FORMAT_RGB565:
		return PIXEL_RGB565;
	case DRM_FORMAT_XBGR8888:
	case DRM_FORMAT_ABGR8888:
		return PIXEL_ABGR8888;
	default:
		return PIXEL_ARGB8888;
	}
}

static bool allocate(struct buffer *buffer, int fd, struct rect place, uint32_t fourcc)
{
	const int width = place.width, height = place.height;
	uint32_t handles[4] = { 0 }, pitches[4] = { 0 }, offsets[4] = { 0 };
	uint64_t size, offset;
	if (drmModeCreateDumbBuffer(fd, width, height, fourcc == DRM_FORMAT_RGB565 ? 16 : 32, 0,
				    handles, pitches, &size))
		return false;
	buffer->handle = handles[0];
	if (drmModeAddFB2(fd, width, height, fourcc, handles, pitches, offsets, &buffer->id, 0) ||
	    drmModeMapDumbBuffer(fd, buffer->handle, &offset))
		return false;
	void *pixels = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, (off_t)offset);
	if (pixels == MAP_FAILED)
		return false;
	/* A child that inherited the mapping would keep the card open, and its master with it. */
	madvise(pixels, size, MADV_DONTFORK);
	buffer->size = size;
	buffer->surface = (struct surface){ pixels,  pitches[0], width, height, format_of(fourcc),
					    place.x, place.y };
	return true;
}

int buffer_init(struct buffer *buffer, int fd, struct rect place, uint32_t fourcc)
{
	if (buffer->id || allocate(buffer, fd, place, fourcc))
		return 0;
	int error = errno;
	buffer_finish(buffer, fd);
	return error;
}

void buffer_finish(struct buffer *buffer, int fd)
{
	if (buffer->surface.pixels)
		munmap(buffer->surface.pixels, buffer->size);
	if (buffer->id)
		drmModeRmFB(fd, buffer->id);
	if (buffer->handle)
		drmModeDestroyDumbBuffer(fd, buffer->handle);
	*buffer = (struct buffer){ 0 };
}
