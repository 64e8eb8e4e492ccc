/* A frame buffer whose visible part starts neither at a page nor at its first row. */
#include <drm_fourcc.h>
#include <stdlib.h>

#include "fake.h"

enum { LEAD = 64, HIDDEN_ROWS = 3 };

static void set_depth(struct fb_var_screeninfo *mode, uint32_t bits)
{
	mode->bits_per_pixel = bits;
	mode->red.offset = bits == 16 ? 11 : 16;
	mode->green = (struct fb_bitfield){ bits == 16 ? 5 : 8, bits == 16 ? 6 : 8, 0 };
}

void fake_add_fbdev(int width, int height, int bits)
{
	struct fake_fbdev *fbdev = &fake.fbdev;
	fbdev->present = true;
	fbdev->mode = (struct fb_var_screeninfo){ width, height, .yoffset = HIDDEN_ROWS };
	set_depth(&fbdev->mode, bits);
	struct fake_object *memory = &fbdev->memory;
	memory->pitch = width * 4 + 32;
	memory->size = LEAD + memory->pitch * (height + HIDDEN_ROWS);
	memory->data = memset(malloc(memory->size), 0x55, memory->size);
	fake_uevent(DEVICE_FRAME_BUFFER);
}

struct fake_object fake_fbdev_screen(void)
{
	struct fake_object screen = fake.fbdev.memory;
	screen.data = (char *)screen.data + LEAD + HIDDEN_ROWS * screen.pitch;
	screen.width = (int)fake.fbdev.mode.xres;
	screen.height = (int)fake.fbdev.mode.yres;
	screen.format =
		fake.fbdev.mode.bits_per_pixel == 16 ? DRM_FORMAT_RGB565 : DRM_FORMAT_XRGB8888;
	return screen;
}

int fake_fbdev_ioctl(unsigned long request, void *argument)
{
	struct fake_fbdev *fbdev = &fake.fbdev;
	struct fb_var_screeninfo *mode = argument;
	if (request == FBIOGET_VSCREENINFO) {
		*mode = fbdev->mode;
	} else if (request == FBIOGET_FSCREENINFO) {
		*(struct fb_fix_screeninfo *)argument = (struct fb_fix_screeninfo){
			.smem_start = 0x10000 + LEAD,
			.smem_len = fbdev->memory.size - LEAD,
			.line_length = fbdev->memory.pitch,
		};
	} else if (request == FBIOPUT_VSCREENINFO && !fbdev->depth_fixed) {
		set_depth(mode, mode->bits_per_pixel);
		fbdev->mode = *mode;
	} else if (request == FBIOBLANK && fbdev->can_blank) {
		fbdev->blanked = argument != NULL;
	} else {
		errno = EINVAL;
		return -1;
	}
	return 0;
}
