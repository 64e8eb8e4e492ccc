#include "output/output.h"

#include <string.h>

#include "output/scan.h"

#define FLIP_TIMEOUT NS_PER_S

void outputs_report(struct backend *backend)
{
	const struct output *failed = NULL, *degraded = NULL;
	for (const struct output *output = backend->outputs; output; output = output->next) {
		failed = output->failure[0] ? output : failed;
		degraded = output->degraded[0] ? output : degraded;
	}
	if (backend->trouble[0])
		fault_raise(&backend->fault, "%s", backend->trouble);
	else if (failed)
		fault_raise(&backend->fault, "%s: %s", failed->name, failed->failure);
	else
		fault_clear(&backend->fault, "the display is working");

	if (degraded)
		fault_raise(&backend->degraded, "%s: %s", degraded->name, degraded->degraded);
	else
		fault_clear(&backend->degraded, "no screen falls short of its settings now");
}

static void publish_rate(struct output *output)
{
	output->missed_frames = output->scheduler.missed;
	output->frame_rate_mhz = output->refresh_mhz / output->scheduler.step;
	output->slowed = output->scheduler.step > output->scheduler.least_step;
}

void output_set_rate(struct output *output)
{
	scheduler_set_rate(&output->scheduler, output->refresh_mhz,
			   output->backend->options.max_frame_rate);
	publish_rate(output);
}

static void wait_until(struct output *output, enum output_state state, int64_t time)
{
	output->state = state;
	timer_set(&output->timer, time);
}

void output_drop_frame(struct output *output)
{
	wait_until(output, OUTPUT_STOPPED, 0);
	output->scheduler.missed++;
	output->fresh = true;
	output->black = false;
	publish_rate(output);
}

static void clear_failure(struct output *output)
{
	if (!output->failure[0])
		return;
	output->failure[0] = '\0';
	outputs_report(output->backend);
}

/* The black frame is on the screen, and is not counted. */
static void rest(struct output *output)
{
	wait_until(output, OUTPUT_STOPPED, 0);
	output->fresh = true;
	clear_failure(output);
	if (output->backend->powered)
		backend_scan_soon(output->backend);
}

/* Returns when to begin the next frame. */
static int64_t count_frame(struct output *output, int64_t vblank)
{
	struct backend *backend = output->backend;
	int64_t at = vblank ? vblank : timer_now();
	int64_t cost = output->cost + (vblank ? 0 : at - output->submitted_at);
	int64_t next = scheduler_end(&output->scheduler, at, vblank != 0, cost);
	scheduler_set_fading(&output->scheduler, output->frame.fading);
	output->frames++;
	publish_rate(output);
	clear_failure(output);
	if (!output->shown) {
		output->shown = true;
		backend->listener->shown(backend->data, output);
	}
	return next;
}

static void submit(struct output *output)
{
	output->submitted_at = timer_now();
	output->state = OUTPUT_FLIPPING;
	output->overdue = false;
	bool shown = !output->impl->submit || output->impl->submit(output, &output->frame);
	if (output->state != OUTPUT_FLIPPING)
		return;
	output->fresh = false;
	if (!shown) /* A timer left from an earlier flip will do, and saves a system call. */
		timer_set_by(&output->timer, output->submitted_at + FLIP_TIMEOUT);
	else if (output->black)
		rest(output);
	else
		wait_until(output, OUTPUT_WAITING, count_frame(output, 0));
}

void surface_crop(struct surface *surface, struct rect area)
{
	struct rect part = rect_intersect(surface_area(surface), area);
	if (part.width > 0)
		surface->pixels = (char *)surface->pixels + (part.y - surface->y) * surface->pitch +
				  (part.x - surface->x) * pixel_size(surface->format);
	surface->x = part.x - area.x;
	surface->y = part.y - area.y;
	surface->width = part.width;
	surface->height = part.height;
}

static void paint(struct output *output)
{
	struct backend *backend = output->backend;
	struct frame *frame = &output->frame;
	output->black = !backend->powered && output->keeps_signal;
	frame->fresh = output->fresh || output->black;
	frame->plane_count = output->plane_count;
	for (int i = 0; i < frame->plane_count; i++) {
		struct plane_frame *plane = &frame->planes[i];
		output->impl->prepare(output, i, plane);
		surface_crop(&plane->surface, output->area);
		plane->painted = output->black;
		plane->clip_count = 0;
		if (output->black)
			surface_clear(&plane->surface);
	}
	if (output->black) {
		scheduler_pause(&output->scheduler);
		submit(output);
		return;
	}

	int64_t start = timer_now();
	int64_t when = scheduler_begin(&output->scheduler, start);
	if (!backend->listener->paint(backend->data, output, frame, when)) {
		output->asleep = true;
		wait_until(output, OUTPUT_STOPPED, 0);
		scheduler_pause(&output->scheduler);
		return;
	}
	output->cost = timer_now() - start;
	int64_t release = scheduler_release_time(&output->scheduler);
	if (release > start + output->cost)
		wait_until(output, OUTPUT_HOLDING, release);
	else
		submit(output);
}

static void check_flip(struct output *output)
{
	int64_t now = timer_now();
	if (now < output->submitted_at + FLIP_TIMEOUT) {
		timer_set(&output->timer, output->submitted_at + FLIP_TIMEOUT);
	} else if (!output->overdue) {
		/* If it was this process that stood still, the event is waiting to be read. */
		output->overdue = true;
		timer_set(&output->timer, now + output->scheduler.period);
	} else {
		output->impl->flip_lost(output);
	}
}

void output_on_timer(void *data)
{
	struct output *output = data;
	if (output->state == OUTPUT_WAITING)
		paint(output);
	else if (output->state == OUTPUT_HOLDING)
		submit(output);
	else if (output->state == OUTPUT_FLIPPING)
		check_flip(output);
}

void output_flipped(struct output *output, int64_t vblank)
{
	if (output->state != OUTPUT_FLIPPING)
		return;
	if (output->black) {
		rest(output);
		return;
	}
	/* Not every driver's times can be believed. */
	int64_t now = timer_now(), period = output->scheduler.period;
	if (vblank && (vblank > now + period || vblank < output->submitted_at - period))
		vblank = now;
	int64_t next = count_frame(output, vblank);
	if (next > now)
		wait_until(output, OUTPUT_WAITING, next);
	else
		paint(output);
}

void output_start(struct output *output)
{
	struct backend *backend = output->backend;
	if (!output->announced)
		return;
	output_set_rate(output);
	int64_t now = timer_now();
	bool idle = backend->powered ? output->asleep : output->black;
	if (!backend->powered && !output->keeps_signal)
		output_stop(output);
	else if (output->state == OUTPUT_STOPPED && !idle)
		wait_until(output, OUTPUT_WAITING,
			   now > output->busy_until ? now : output->busy_until);
}

void output_stop(struct output *output)
{
	if (output->state == OUTPUT_FLIPPING)
		output->busy_until = output->submitted_at + 2 * output->scheduler.period;
	wait_until(output, OUTPUT_STOPPED, 0);
	scheduler_pause(&output->scheduler);
	output->fresh = true;
	output->black = false;
}

void output_wake(struct output *output)
{
	if (!output->asleep)
		return;
	output->asleep = false;
	/* Only a scan knows whether the screen can take frames. */
	backend_scan_soon(output->backend);
}
