/* The back end for frame buffers that have no display card behind them. There is one buffer,
 * painted while it is seen: few of these drivers can pan or wait for vblank. */
#include <errno.h>
#include <linux/fb.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "output/lifetime.h"
#include "output/scan.h"

enum { REFRESH_MHZ = 60000 };

struct fbdev_output {
	struct output base;
	char path[DEVICE_PATH_SIZE];
	int fd;
	struct fb_var_screeninfo original;
	bool depth_changed, powered_down;
	struct output_config config;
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

static void prepare(struct output *base, UNUSED int plane, struct plane_frame *frame)
{
	frame->surface = ((struct fbdev_output *)base)->surface;
	if (base->fresh)
		blacken_around(&frame->surface, base->area);
}

static const struct output_impl impl = { .prepare = prepare };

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

static void set_depth(struct fbdev_output *output, struct fb_var_screeninfo *mode, int bits)
{
	struct fb_var_screeninfo wanted = *mode;
	wanted.bits_per_pixel = bits;
	wanted.activate = FB_ACTIVATE_NOW;
	if (ioctl(output->fd, FBIOPUT_VSCREENINFO, &wanted) != 0)
		return;
	*mode = wanted;
	output->depth_changed = true;
}

static void unmap(struct fbdev_output *output)
{
	if (output->map)
		munmap(output->map, output->map_size);
	output->map = NULL;
}

/* Returns 0 or an errno value; EMEDIUMTYPE if its pixels are of a kind that cannot be drawn. */
static int map(struct fbdev_output *output)
{
	struct fb_var_screeninfo mode;
	struct fb_fix_screeninfo memory;
	enum pixel_format format;
	if (ioctl(output->fd, FBIOGET_VSCREENINFO, &mode) != 0)
		return errno;
	if (!output->depth_changed)
		output->original = mode;
	if (output->config.bits && output->config.bits != (int)mode.bits_per_pixel)
		set_depth(output, &mode, output->config.bits);
	for (int bits = 32; bits >= 16 && !format_of(&mode, &format); bits -= 16)
		set_depth(output, &mode, bits);
	if (!format_of(&mode, &format))
		return EMEDIUMTYPE;
	if (ioctl(output->fd, FBIOGET_FSCREENINFO, &memory) != 0)
		return errno;
	if ((uint64_t)(mode.yoffset + mode.yres) * memory.line_length > memory.smem_len)
		return ERANGE;

	/* The mapping starts at a page, and the pixels need not. */
	size_t lead = memory.smem_start % sysconf(_SC_PAGESIZE);
	size_t size = lead + memory.smem_len;
	char *start = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, output->fd, 0);
	if (start == MAP_FAILED)
		return errno;
	output->map = start;
	output->map_size = size;
	output->surface =
		(struct surface){ start + lead, memory.line_length, mode.xoffset + mode.xres,
				  mode.yoffset + mode.yres, .format = format };
	surface_crop(&output->surface,
		     (struct rect){ mode.xoffset, mode.yoffset, mode.xres, mode.yres });
	return 0;
}

static int configure(struct fbdev_output *output, const struct output_config *config)
{
	struct output *base = &output->base;
	output_stop(base);
	unmap(output);
	output->config = *config;
	int error = map(output);
	if (error)
		return error;
	const struct surface *surface = &output->surface;
	int bits = surface->format == PIXEL_RGB565 ? 16 : 32;
	base->degraded[0] = '\0';
	if ((config->width &&
	     (config->width != surface->width || config->height != surface->height)) ||
	    (config->bits && config->bits != bits))
		output_degrade(base, "the frame buffer is fixed at %dx%d and %d bits",
			       surface->width, surface->height, bits);
	output_announce(base, &(struct output_format){ surface->width, surface->height, REFRESH_MHZ,
						       1, 0, config->margins });
	return 0;
}

/* Many drivers cannot power down, and then black is the next best thing. */
static void set_power(struct fbdev_output *output, bool on)
{
	if (!on)
		surface_clear(&output->surface);
	ioctl(output->fd, FBIOBLANK, (unsigned long)(on ? FB_BLANK_UNBLANK : FB_BLANK_POWERDOWN));
	output->powered_down = !on;
}

static void destroy(struct fbdev_output *output)
{
	output_withdraw(&output->base);
	if (output->powered_down)
		set_power(output, true);
	unmap(output);
	if (output->depth_changed)
		ioctl(output->fd, FBIOPUT_VSCREENINFO, &output->original);
	close(output->fd);
	output_destroy(&output->base);
}

static struct fbdev_output *create(struct backend *backend, const char *path, const char *name)
{
	int fd = device_open(path);
	if (fd < 0) {
		backend_fail_to_open(backend, path, errno);
		return NULL;
	}
	struct fbdev_output *output = output_create(sizeof(*output), backend, &impl, name);
	if (!output) {
		close(fd);
		return NULL;
	}
	output->fd = fd;
	snprintf(output->path, sizeof(output->path), "%s", path);
	return output;
}

static struct fbdev_output *find(struct backend *backend, const char *path)
{
	for (struct output *base = backend->outputs; base; base = base->next)
		if (base->impl == &impl && strcmp(((struct fbdev_output *)base)->path, path) == 0)
			return (struct fbdev_output *)base;
	return NULL;
}

static void scan_one(struct backend *backend, const char *path)
{
	const char *name = strrchr(path, '/') + 1;
	struct fbdev_output *output = find(backend, path);
	struct output_config config;
	if (!backend_configure(backend, name, &config)) {
		if (output)
			destroy(output);
		return;
	}
	if (!output && !(output = create(backend, path, name)))
		return;
	bool is_new = !output->map || !config_same_picture(&output->config, &config);
	/* A descriptor whose driver has been replaced under the same name no longer answers. */
	struct fb_var_screeninfo mode;
	int error = ioctl(output->fd, FBIOGET_VSCREENINFO, &mode) != 0 ? errno : 0;
	if (!error && is_new)
		error = configure(output, &config);
	if (error) {
		backend_fail(backend, "cannot use %s (%s)", path,
			     error == EMEDIUMTYPE ? "it has neither 32 nor 16 bits to a pixel"
						  : strerror(error));
		destroy(output);
		return;
	}
	/* A frame buffer does not tell what it is connected to. */
	output->base.keeps_signal = backend_keeps_signal(backend, true);
	bool on = backend->powered || output->base.keeps_signal;
	if (is_new || output->powered_down == on)
		set_power(output, on);
	output_start(&output->base);
}

static void keep_only(struct backend *backend, const struct device_list *list)
{
	for (struct output *base = backend->outputs, *next; base; base = next) {
		next = base->next;
		struct fbdev_output *output = (struct fbdev_output *)base;
		if (base->impl == &impl && !devices_include(list, output->path))
			destroy(output);
	}
}

static bool scan(struct backend *backend)
{
	struct device_list list;
	devices_list(&list, DEVICE_FRAME_BUFFER);
	keep_only(backend, &list);
	for (int i = 0; i < list.count; i++)
		scan_one(backend, list.paths[i]);
	return list.count > 0;
}

static void release(struct backend *backend)
{
	keep_only(backend, &(struct device_list){ 0 });
}

static bool describe(FILE *to, int fd)
{
	struct fb_var_screeninfo mode;
	if (ioctl(fd, FBIOGET_VSCREENINFO, &mode) != 0) {
		fprintf(to, "cannot be read (%s)\n", strerror(errno));
		return false;
	}
	fprintf(to, "frame buffer, %ux%u at %u bits\n", mode.xres, mode.yres, mode.bits_per_pixel);
	return true;
}

const struct backend_impl fbdev_backend = { scan, release, describe, DEVICE_FRAME_BUFFER };
