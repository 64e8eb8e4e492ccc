/* There is one buffer, painted while it is seen: few of these drivers can pan or wait for vblank.
 */
#include "output/fbdev.h"

#include <errno.h>
#include <linux/fb.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "output/devices.h"
#include "output/screen.h"

enum { REFRESH_MHZ = 60000 };

struct frame_buffer {
	struct screen screen;
	char path[DEVICE_PATH_SIZE];
	int fd;
	struct fb_var_screeninfo original;
	bool depth_changed, powered_down;
	struct output_wish wish;
	void *map;
	size_t map_size;
	struct surface surface;
};

/* The console may have written in the margins. */
static void blacken_around(const struct surface *whole, struct rect area)
{
	int right = area.x + area.width, bottom = area.y + area.height;
	struct rect margins[] = {
		{ 0, 0, whole->width, area.y },
		{ 0, area.y, area.x, area.height },
		{ right, area.y, whole->width - right, area.height },
		{ 0, bottom, whole->width, whole->height - bottom },
	};
	for (size_t i = 0; i < LENGTH(margins); i++) {
		struct surface margin = *whole;
		surface_crop(&margin, margins[i]);
		surface_clear(&margin);
	}
}

static void prepare(struct screen *screen, UNUSED int plane, struct plane_frame *frame)
{
	frame->surface = ((struct frame_buffer *)screen)->surface;
	if (screen->fresh)
		blacken_around(&frame->surface, screen->output.area);
}

static const struct screen_ops ops = { .prepare = prepare };

static bool format_of(const struct fb_var_screeninfo *mode, enum pixel_format *format)
{
	bool red_high = mode->red.offset > mode->blue.offset;
	if (mode->bits_per_pixel == 16) {
		*format = PIXEL_RGB565;
		return red_high && mode->green.length == 6;
	}
	*format = red_high ? PIXEL_ARGB8888 : PIXEL_ABGR8888;
	return mode->bits_per_pixel == 32 && mode->green.offset == 8 && mode->green.length == 8;
}

static void set_depth(struct frame_buffer *buffer, struct fb_var_screeninfo *mode, int bits)
{
	struct fb_var_screeninfo wanted = *mode;
	wanted.bits_per_pixel = bits;
	wanted.activate = FB_ACTIVATE_NOW;
	if (ioctl(buffer->fd, FBIOPUT_VSCREENINFO, &wanted) != 0)
		return;
	*mode = wanted;
	buffer->depth_changed = true;
}

static void unmap(struct frame_buffer *buffer)
{
	if (buffer->map)
		munmap(buffer->map, buffer->map_size);
	buffer->map = NULL;
}

/* Returns 0 or an errno value; EMEDIUMTYPE if its pixels are of a kind that cannot be drawn. */
static int map(struct frame_buffer *buffer)
{
	struct fb_var_screeninfo mode;
	struct fb_fix_screeninfo memory;
	enum pixel_format format;
	if (ioctl(buffer->fd, FBIOGET_VSCREENINFO, &mode) != 0)
		return errno;
	if (!buffer->depth_changed)
		buffer->original = mode;
	if (buffer->wish.bits && buffer->wish.bits != (int)mode.bits_per_pixel)
		set_depth(buffer, &mode, buffer->wish.bits);
	for (int bits = 32; bits >= 16 && !format_of(&mode, &format); bits -= 16)
		set_depth(buffer, &mode, bits);
	if (!format_of(&mode, &format))
		return EMEDIUMTYPE;
	if (ioctl(buffer->fd, FBIOGET_FSCREENINFO, &memory) != 0)
		return errno;
	if ((uint64_t)(mode.yoffset + mode.yres) * memory.line_length > memory.smem_len)
		return ERANGE;

	/* The mapping starts at a page, and the pixels need not. */
	size_t lead = memory.smem_start % sysconf(_SC_PAGESIZE);
	size_t size = lead + memory.smem_len;
	char *start = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, buffer->fd, 0);
	if (start == MAP_FAILED)
		return errno;
	buffer->map = start;
	buffer->map_size = size;
	buffer->surface = (struct surface){ start + lead, memory.line_length, .format = format };
	surface_crop(&buffer->surface,
		     (struct rect){ mode.xoffset, mode.yoffset, mode.xres, mode.yres });
	return 0;
}

static int configure(struct frame_buffer *buffer, const struct output_wish *wish)
{
	struct screen *screen = &buffer->screen;
	screen_stop(screen);
	unmap(buffer);
	buffer->wish = *wish;
	int error = map(buffer);
	if (error)
		return error;
	const struct surface *surface = &buffer->surface;
	int bits = surface->format == PIXEL_RGB565 ? 16 : 32;
	screen->degraded[0] = '\0';
	if ((wish->width && (wish->width != surface->width || wish->height != surface->height)) ||
	    (wish->bits && wish->bits != bits))
		screen_degrade(screen, "the frame buffer is fixed at %dx%d and %d bits",
			       surface->width, surface->height, bits);
	screen_announce(screen, &(struct screen_format){ surface->width, surface->height,
							 REFRESH_MHZ, 1, 0, wish->margins });
	return 0;
}

/* Many drivers cannot power down, and then black is the next best thing. */
static void set_power(struct frame_buffer *buffer, bool on)
{
	if (!on)
		surface_clear(&buffer->surface);
	ioctl(buffer->fd, FBIOBLANK, (unsigned long)(on ? FB_BLANK_UNBLANK : FB_BLANK_POWERDOWN));
	buffer->powered_down = !on;
}

static void destroy(struct frame_buffer *buffer)
{
	screen_withdraw(&buffer->screen);
	if (buffer->powered_down)
		set_power(buffer, true);
	unmap(buffer);
	if (buffer->depth_changed)
		ioctl(buffer->fd, FBIOPUT_VSCREENINFO, &buffer->original);
	close(buffer->fd);
	screen_destroy(&buffer->screen);
}

static struct frame_buffer *create(struct backend *backend, const char *path, const char *name)
{
	int fd = device_open(path);
	if (fd < 0) {
		backend_fail_to_open(backend, path, errno);
		return NULL;
	}
	struct frame_buffer *buffer = screen_create(sizeof(*buffer), backend, &ops, name);
	if (!buffer) {
		close(fd);
		return NULL;
	}
	buffer->fd = fd;
	snprintf(buffer->path, sizeof(buffer->path), "%s", path);
	return buffer;
}

static struct frame_buffer *find(struct backend *backend, const char *path)
{
	for (struct screen *screen = backend->screens; screen; screen = screen->next)
		if (screen->ops == &ops && strcmp(((struct frame_buffer *)screen)->path, path) == 0)
			return (struct frame_buffer *)screen;
	return NULL;
}

static void scan_one(struct backend *backend, const char *path)
{
	const char *name = strrchr(path, '/') + 1;
	struct frame_buffer *buffer = find(backend, path);
	struct output_wish wish;
	if (!backend_wish(backend, name, &wish)) {
		if (buffer)
			destroy(buffer);
		return;
	}
	if (!buffer && !(buffer = create(backend, path, name)))
		return;
	wish.planes = 1;
	bool is_new = !buffer->map || !wish_equal(&buffer->wish, &wish);
	/* A descriptor whose driver has been replaced under the same name no longer answers. */
	struct fb_var_screeninfo mode;
	int error = ioctl(buffer->fd, FBIOGET_VSCREENINFO, &mode) != 0 ? errno : 0;
	if (!error && is_new)
		error = configure(buffer, &wish);
	if (error) {
		backend_fail(backend, "cannot use %s (%s)", path,
			     error == EMEDIUMTYPE ? "it has neither 32 nor 16 bits to a pixel"
						  : strerror(error));
		destroy(buffer);
		return;
	}
	/* A frame buffer does not tell what it is connected to. */
	buffer->screen.keeps_signal = backend_keeps_signal(backend, true);
	bool on = backend->powered || buffer->screen.keeps_signal;
	if (is_new || buffer->powered_down == on)
		set_power(buffer, on);
	screen_start(&buffer->screen);
}

static void keep_only(struct backend *backend, const struct device_list *list)
{
	for (struct screen *screen = backend->screens, *next; screen; screen = next) {
		next = screen->next;
		struct frame_buffer *buffer = (struct frame_buffer *)screen;
		if (screen->ops == &ops && !devices_include(list, buffer->path))
			destroy(buffer);
	}
}

bool fbdev_scan(struct backend *backend)
{
	struct device_list list;
	devices_list(&list, DEVICE_FRAME_BUFFER);
	keep_only(backend, &list);
	for (int i = 0; i < list.count; i++)
		scan_one(backend, list.paths[i]);
	return list.count > 0;
}

void fbdev_release(struct backend *backend)
{
	keep_only(backend, &(struct device_list){ 0 });
}

bool fbdev_describe(FILE *to, int fd)
{
	struct fb_var_screeninfo mode;
	if (ioctl(fd, FBIOGET_VSCREENINFO, &mode) != 0) {
		fprintf(to, "cannot be read (%s)\n", strerror(errno));
		return false;
	}
	fprintf(to, "frame buffer, %ux%u at %u bits\n", mode.xres, mode.yres, mode.bits_per_pixel);
	return true;
}
