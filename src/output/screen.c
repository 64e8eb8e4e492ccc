#include "output/screen.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/bounds.h"
#include "output/backend.h"

#define FLIP_TIMEOUT NS_PER_S

static void publish_rate(struct screen *screen)
{
	struct output *output = &screen->output;
	output->missed_frames = screen->scheduler.missed;
	output->frame_rate_mhz = output->refresh_mhz / screen->scheduler.step;
	output->slowed = screen->scheduler.step > screen->scheduler.least_step;
}

static void wait_until(struct screen *screen, enum screen_state state, int64_t time)
{
	screen->state = state;
	timer_set(&screen->timer, time);
}

void screen_drop_frame(struct screen *screen)
{
	wait_until(screen, SCREEN_STOPPED, 0);
	screen->scheduler.missed++;
	screen->fresh = true;
	screen->black = false;
	publish_rate(screen);
}

static void clear_failure(struct screen *screen)
{
	if (!screen->failure[0])
		return;
	screen->failure[0] = '\0';
	backend_report(screen->backend);
}

/* The black frame is on the screen, and is not counted. */
static void rest(struct screen *screen)
{
	wait_until(screen, SCREEN_STOPPED, 0);
	screen->fresh = true;
	clear_failure(screen);
	if (screen->backend->powered)
		backend_scan_soon(screen->backend);
}

/* Returns when to begin the next frame. */
static int64_t count_frame(struct screen *screen, int64_t vblank)
{
	struct backend *backend = screen->backend;
	int64_t at = vblank ? vblank : timer_now();
	int64_t cost = screen->cost + (vblank ? 0 : at - screen->submitted_at);
	int64_t next = scheduler_end(&screen->scheduler, at, vblank != 0, cost);
	screen->output.frames++;
	publish_rate(screen);
	clear_failure(screen);
	if (!screen->shown) {
		screen->shown = true;
		backend->listener->shown(backend->data, &screen->output);
	}
	return next;
}

static void submit(struct screen *screen)
{
	screen->submitted_at = timer_now();
	screen->state = SCREEN_FLIPPING;
	screen->overdue = false;
	bool shown = !screen->ops->submit || screen->ops->submit(screen, &screen->frame);
	if (screen->state != SCREEN_FLIPPING)
		return;
	screen->fresh = false;
	if (!shown) /* A timer left from an earlier flip will do, and saves a system call. */
		timer_set_by(&screen->timer, screen->submitted_at + FLIP_TIMEOUT);
	else if (screen->black)
		rest(screen);
	else
		wait_until(screen, SCREEN_WAITING, count_frame(screen, 0));
}

void surface_crop(struct surface *surface, struct rect area)
{
	int pixel_bytes = surface->format == PIXEL_RGB565 ? 2 : 4;
	surface->pixels = (char *)surface->pixels + area.y * surface->pitch + area.x * pixel_bytes;
	surface->width = area.width;
	surface->height = area.height;
}

void surface_clear(const struct surface *surface)
{
	size_t row_bytes = surface->width * (surface->format == PIXEL_RGB565 ? 2 : 4);
	for (int y = 0; y < surface->height; y++)
		memset((char *)surface->pixels + y * surface->pitch, 0, row_bytes);
}

static void paint(struct screen *screen)
{
	struct backend *backend = screen->backend;
	struct frame *frame = &screen->frame;
	screen->black = !backend->powered && screen->keeps_signal;
	frame->fresh = screen->fresh || screen->black;
	frame->plane_count = screen->output.plane_count;
	for (int i = 0; i < frame->plane_count; i++) {
		struct plane_frame *plane = &frame->planes[i];
		screen->ops->prepare(screen, i, plane);
		surface_crop(&plane->surface, screen->output.area);
		plane->painted = screen->black;
		plane->clip_count = 0;
		if (screen->black)
			surface_clear(&plane->surface);
	}
	if (screen->black) {
		scheduler_pause(&screen->scheduler);
		submit(screen);
		return;
	}

	int64_t start = timer_now();
	int64_t when = scheduler_begin(&screen->scheduler, start);
	if (!backend->listener->paint(backend->data, &screen->output, frame, when)) {
		screen->asleep = true;
		wait_until(screen, SCREEN_STOPPED, 0);
		scheduler_pause(&screen->scheduler);
		return;
	}
	screen->cost = timer_now() - start;
	int64_t release = scheduler_release_time(&screen->scheduler);
	if (release > start + screen->cost)
		wait_until(screen, SCREEN_HOLDING, release);
	else
		submit(screen);
}

static void check_flip(struct screen *screen)
{
	int64_t now = timer_now();
	if (now < screen->submitted_at + FLIP_TIMEOUT) {
		timer_set(&screen->timer, screen->submitted_at + FLIP_TIMEOUT);
	} else if (!screen->overdue) {
		/* If it was this process that stood still, the event is waiting to be read. */
		screen->overdue = true;
		timer_set(&screen->timer, now + screen->scheduler.period);
	} else {
		screen->ops->flip_lost(screen);
	}
}

static void on_timer(void *data)
{
	struct screen *screen = data;
	if (screen->state == SCREEN_WAITING)
		paint(screen);
	else if (screen->state == SCREEN_HOLDING)
		submit(screen);
	else if (screen->state == SCREEN_FLIPPING)
		check_flip(screen);
}

void screen_flipped(struct screen *screen, int64_t vblank)
{
	if (screen->state != SCREEN_FLIPPING)
		return;
	if (screen->black) {
		rest(screen);
		return;
	}
	/* Not every driver's times can be believed. */
	int64_t now = timer_now(), period = screen->scheduler.period;
	if (vblank && (vblank > now + period || vblank < screen->submitted_at - period))
		vblank = now;
	int64_t next = count_frame(screen, vblank);
	if (next > now)
		wait_until(screen, SCREEN_WAITING, next);
	else
		paint(screen);
}

void *screen_create(size_t size, struct backend *backend, const struct screen_ops *ops,
		    const char *name)
{
	struct screen *screen = calloc(1, size);
	if (!screen || !timer_init(&screen->timer, backend->loop, on_timer, screen)) {
		backend_fail(backend, "%s: %s", name, strerror(errno));
		free(screen);
		return NULL;
	}
	snprintf(screen->output.name, sizeof(screen->output.name), "%s", name);
	screen->backend = backend;
	screen->ops = ops;
	screen->next = backend->screens;
	backend->screens = screen;
	return screen;
}

void screen_destroy(struct screen *screen)
{
	screen_withdraw(screen);
	struct screen **link = &screen->backend->screens;
	while (*link != screen)
		link = &(*link)->next;
	*link = screen->next;
	timer_finish(&screen->timer);
	free(screen);
}

static struct rect area_within(struct screen *screen, const struct screen_format *format)
{
	struct margins margins = format->margins;
	struct rect whole = { 0, 0, format->width, format->height };
	struct rect area = { margins.left, margins.top, whole.width - margins.left - margins.right,
			     whole.height - margins.top - margins.bottom };
	area = rect_intersect(area, whole);
	if (area.width >= imin(whole.width, MIN_SCREEN_SIDE) &&
	    area.height >= imin(whole.height, MIN_SCREEN_SIDE))
		return area;
	screen_degrade(screen, "the margins leave no room at %dx%d, and are ignored", whole.width,
		       whole.height);
	return whole;
}

void screen_announce(struct screen *screen, const struct screen_format *format)
{
	struct backend *backend = screen->backend;
	struct output *output = &screen->output;
	output->mode_width = format->width;
	output->mode_height = format->height;
	output->refresh_mhz = format->refresh_mhz;
	output->area = area_within(screen, format);
	output->panel_rotation = format->panel_rotation;
	output->plane_count = format->plane_count;
	scheduler_set_rate(&screen->scheduler, output->refresh_mhz,
			   backend->options.max_frame_rate);
	publish_rate(screen);
	if (screen->state == SCREEN_HOLDING || screen->black)
		screen_stop(screen);
	screen->fresh = true;

	bool known = screen->announced;
	screen->announced = true;
	(known ? backend->listener->changed : backend->listener->added)(backend->data, output);
}

void screen_withdraw(struct screen *screen)
{
	struct backend *backend = screen->backend;
	bool known = screen->announced;
	screen_stop(screen);
	screen->announced = screen->shown = screen->asleep = false;
	if (known && backend->listener)
		backend->listener->removed(backend->data, &screen->output);
	screen->output.data = NULL;
}

void screen_start(struct screen *screen)
{
	struct backend *backend = screen->backend;
	if (!screen->announced)
		return;
	scheduler_set_rate(&screen->scheduler, screen->output.refresh_mhz,
			   backend->options.max_frame_rate);
	publish_rate(screen);
	int64_t now = timer_now();
	bool idle = backend->powered ? screen->asleep : screen->black;
	if (!backend->powered && !screen->keeps_signal)
		screen_stop(screen);
	else if (screen->state == SCREEN_STOPPED && !idle)
		wait_until(screen, SCREEN_WAITING,
			   now > screen->busy_until ? now : screen->busy_until);
}

void screen_stop(struct screen *screen)
{
	if (screen->state == SCREEN_FLIPPING)
		screen->busy_until = screen->submitted_at + 2 * screen->scheduler.period;
	wait_until(screen, SCREEN_STOPPED, 0);
	scheduler_pause(&screen->scheduler);
	screen->fresh = true;
	screen->black = false;
}

void output_wake(struct output *output)
{
	struct screen *screen = (struct screen *)output;
	if (!screen->asleep)
		return;
	screen->asleep = false;
	/* Only a scan knows whether the screen can take frames. */
	backend_scan_soon(screen->backend);
}

void screen_degrade(struct screen *screen, const char *format, ...)
{
	char text[sizeof(screen->degraded)];
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(text, sizeof(text), format, arguments);
	va_end(arguments);
	size_t used = strlen(screen->degraded);
	snprintf(screen->degraded + used, sizeof(screen->degraded) - used, "%s%.150s",
		 used ? "; " : "", text);
}

bool wish_equal(const struct output_wish *a, const struct output_wish *b)
{
	return memcmp(a, b, sizeof(*a)) == 0;
}
