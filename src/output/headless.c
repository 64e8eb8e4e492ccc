#include "output/headless.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>

#include "output/screen.h"

enum { DEFAULT_WIDTH = 1920, DEFAULT_HEIGHT = 1080, DEFAULT_HZ = 60, PITCH_UNIT = 64 };

struct memory_screen {
	struct screen screen;
	int number;
	struct output_wish wish;
	struct surface buffers[MAX_PLANES][MAX_BUFFERS];
	int back[MAX_PLANES];
};

static void prepare(struct screen *screen, int plane, struct plane_frame *frame)
{
	struct memory_screen *memory = (struct memory_screen *)screen;
	frame->buffer = memory->back[plane];
	frame->surface = memory->buffers[plane][frame->buffer];
}

static bool submit(struct screen *screen, const struct frame *frame)
{
	struct memory_screen *memory = (struct memory_screen *)screen;
	for (int i = 0; i < frame->plane_count; i++)
		memory->back[i] ^= frame->planes[i].painted;
	return true;
}

static const struct screen_ops ops = { .prepare = prepare, .submit = submit };

/* Like a dumb buffer, it is in small pages, all of which are there from the start. */
static bool allocate(struct surface *buffer, int width, int height, enum pixel_format format)
{
	int row_bytes = width * (format == PIXEL_RGB565 ? 2 : 4);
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
	*buffer = (struct surface){ pixels, pitch, width, height, format };
	return true;
}

static void free_planes(struct memory_screen *memory, int first)
{
	for (int plane = first; plane < MAX_PLANES; plane++)
		for (int i = 0; i < MAX_BUFFERS; i++) {
			struct surface *buffer = &memory->buffers[plane][i];
			if (buffer->pixels)
				munmap(buffer->pixels, buffer->pitch * buffer->height);
			buffer->pixels = NULL;
		}
}

static void configure(struct memory_screen *memory, const struct output_wish *wish)
{
	struct screen *screen = &memory->screen;
	struct screen_format format = {
		.width = wish->width ? wish->width : DEFAULT_WIDTH,
		.height = wish->height ? wish->height : DEFAULT_HEIGHT,
		.refresh_mhz = 1000 * (wish->refresh_hz ? wish->refresh_hz : DEFAULT_HZ),
		.plane_count = wish->planes,
		.margins = wish->margins,
	};
	memory->wish.planes = wish->planes;
	free_planes(memory, wish_equal(&memory->wish, wish) ? wish->planes : 0);
	memory->wish = *wish;
	for (int plane = 0; plane < wish->planes; plane++)
		for (int i = 0; i < MAX_BUFFERS; i++) {
			struct surface *buffer = &memory->buffers[plane][i];
			bool shallow = plane == 0 && wish->bits == 16;
			if (buffer->pixels || allocate(buffer, format.width, format.height,
						       shallow ? PIXEL_RGB565 : PIXEL_ARGB8888))
				continue;
			backend_fail(screen->backend, "%s: %s", screen->output.name,
				     strerror(errno));
			screen_withdraw(screen);
			free_planes(memory, 0);
			return;
		}
	screen->degraded[0] = '\0';
	screen_announce(screen, &format);
}

static void destroy(struct screen *screen)
{
	free_planes((struct memory_screen *)screen, 0);
	screen_destroy(screen);
}

static void scan_one(struct backend *backend, int number)
{
	struct screen *screen = backend->screens;
	while (screen && ((struct memory_screen *)screen)->number != number)
		screen = screen->next;
	char name[sizeof(screen->output.name)];
	snprintf(name, sizeof(name), "HEADLESS-%d", number);
	struct output_wish wish;
	if (number > imax(backend->options.headless_count, 1) ||
	    !backend_wish(backend, name, &wish)) {
		if (screen)
			destroy(screen);
		return;
	}
	if (!screen)
		screen = screen_create(sizeof(struct memory_screen), backend, &ops, name);
	if (!screen)
		return;
	struct memory_screen *memory = (struct memory_screen *)screen;
	memory->number = number;
	if (!screen->announced || !wish_equal(&memory->wish, &wish))
		configure(memory, &wish);
	screen_start(screen);
}

void headless_scan(struct backend *backend)
{
	int last = imax(backend->options.headless_count, 1);
	for (struct screen *screen = backend->screens; screen; screen = screen->next)
		last = imax(last, ((struct memory_screen *)screen)->number);
	for (int number = 1; number <= last; number++)
		scan_one(backend, number);
}

void headless_release(struct backend *backend)
{
	while (backend->screens)
		destroy(backend->screens);
}
