/* Screens in memory, which cost what real ones do to draw on. */
#include <errno.h>
#include <string.h>
#include <sys/mman.h>

#include "output/lifetime.h"
#include "output/scan.h"

enum { DEFAULT_WIDTH = 1920, DEFAULT_HEIGHT = 1080, DEFAULT_HZ = 60, PITCH_UNIT = 64 };

struct headless_output {
	struct output base;
	int number;
	struct output_config config;
	struct surface buffers[MAX_PLANES][MAX_BUFFERS];
	int back[MAX_PLANES];
};

static void prepare(struct output *base, int plane, struct plane_frame *frame)
{
	struct headless_output *output = (struct headless_output *)base;
	frame->buffer = output->back[plane];
	frame->surface = output->buffers[plane][frame->buffer];
}

static bool submit(struct output *base, const struct frame *frame)
{
	struct headless_output *output = (struct headless_output *)base;
	for (int i = 0; i < frame->plane_count; i++)
		output->back[i] ^= frame->planes[i].painted;
	return true;
}

static const struct output_impl impl = { .prepare = prepare, .submit = submit };

/* Like a dumb buffer, it is in small pages, all of which are there from the start. */
static bool allocate(struct surface *buffer, struct rect place, enum pixel_format format)
{
	int height = place.height, row_bytes = place.width * (int)pixel_size(format);
	size_t pitch = divide_up(row_bytes, PITCH_UNIT) * PITCH_UNIT;
	void *pixels = mmap(NULL, pitch * height, PROT_READ | PROT_WRITE,
			    MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	if (pixels == MAP_FAILED)
		return false;
	madvise(pixels, pitch * height, MADV_NOHUGEPAGE);
	/* Otherwise every page would fault again after each fork. */
	madvise(pixels, pitch * height, MADV_DONTFORK);
	if (madvise(pixels, pitch * height, MADV_POPULATE_WRITE) != 0)
		memset(pixels, 0, pitch * height);
	*buffer = (struct surface){ pixels, pitch, place.width, height, format, place.x, place.y };
	return true;
}

static void free_planes(struct headless_output *output, int first)
{
	for (int plane = first; plane < MAX_PLANES; plane++)
		for (int i = 0; i < MAX_BUFFERS; i++) {
			struct surface *buffer = &output->buffers[plane][i];
			if (buffer->pixels)
				munmap(buffer->pixels, buffer->pitch * buffer->height);
			buffer->pixels = NULL;
		}
}

static void configure(struct headless_output *output, const struct output_config *config)
{
	struct output *base = &output->base;
	struct output_format format = {
		.width = config->width ? config->width : DEFAULT_WIDTH,
		.height = config->height ? config->height : DEFAULT_HEIGHT,
		.refresh_mhz = 1000 * (config->refresh_hz ? config->refresh_hz : DEFAULT_HZ),
		.plane_count = config->planes,
		.margins = config->margins,
	};
	free_planes(output, config_same_picture(&output->config, config) ? 1 : 0);
	const struct rect places[MAX_PLANES] = {
		{ 0, 0, format.width, format.height },
		config_overlay_place(config, format.width, format.height),
	};
	output->config = *config;
	for (int plane = 0; plane < config->planes; plane++)
		for (int i = 0; i < MAX_BUFFERS; i++) {
			struct surface *buffer = &output->buffers[plane][i];
			bool shallow = plane == 0 && config->bits == 16;
			if (buffer->pixels || allocate(buffer, places[plane],
						       shallow ? PIXEL_RGB565 : PIXEL_ARGB8888))
				continue;
			backend_fail(base->backend, "%s: %s", base->name, strerror(errno));
			output_withdraw(base);
			free_planes(output, 0);
			return;
		}
	base->degraded[0] = '\0';
	output_announce(base, &format);
}

static void destroy(struct output *base)
{
	free_planes((struct headless_output *)base, 0);
	output_destroy(base);
}

static void scan_one(struct backend *backend, int number)
{
	struct output *base = backend->outputs;
	while (base && ((struct headless_output *)base)->number != number)
		base = base->next;
	char name[sizeof(base->name)];
	snprintf(name, sizeof(name), "HEADLESS-%d", number);
	struct output_config config;
	if (number > imax(backend->options.headless_count, 1) ||
	    !backend_configure(backend, name, &config)) {
		if (base)
			destroy(base);
		return;
	}
	if (!base)
		base = output_create(sizeof(struct headless_output), backend, &impl, name);
	if (!base)
		return;
	struct headless_output *output = (struct headless_output *)base;
	output->number = number;
	if (!base->announced || !config_same_picture(&output->config, &config) ||
	    !config_same_planes(&output->config, &config))
		configure(output, &config);
	output_start(base);
}

static bool scan(struct backend *backend)
{
	int last = imax(backend->options.headless_count, 1);
	for (struct output *base = backend->outputs; base; base = base->next)
		last = imax(last, ((struct headless_output *)base)->number);
	for (int number = 1; number <= last; number++)
		scan_one(backend, number);
	return true;
}

static void release(struct backend *backend)
{
	while (backend->outputs)
		destroy(backend->outputs);
}

const struct backend_impl headless_backend = { .scan = scan, .release = release };
