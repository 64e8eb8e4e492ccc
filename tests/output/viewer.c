#include "viewer.h"

#include <drm_fourcc.h>
#include <stdlib.h>

struct viewer viewer;

static struct viewed *viewed_as(const char *name)
{
	const char *dash = strrchr(name, '-');
	return &viewer.screens[dash ? strtol(dash + 1, NULL, 10) : 0];
}

struct viewed *viewed_on(const struct fake_card *card, int connector)
{
	return &viewer.screens[(card - fake.cards) * FAKE_CONNECTORS + connector + 1];
}

static bool on_uses(UNUSED void *data, const char *name)
{
	return !viewed_as(name)->unwanted;
}

static bool on_configure(UNUSED void *data, const char *name, struct output_config *config)
{
	assert_null(strstr(name, "Writeback"));
	*config = viewed_as(name)->config;
	return !viewed_as(name)->unwanted;
}

static void on_added(UNUSED void *data, struct output *output)
{
	struct viewed *screen = viewed_as(output->name);
	assert_null(screen->output);
	assert_null(output->data);
	output->data = screen;
	screen->output = output;
	screen->added++;
	screen->expects_fresh = true;
}

static void on_changed(UNUSED void *data, struct output *output)
{
	struct viewed *screen = output->data;
	screen->changed++;
	screen->expects_fresh = true;
}

static void on_removed(UNUSED void *data, struct output *output)
{
	struct viewed *screen = output->data;
	assert_ptr_equal(screen->output, output);
	screen->output = NULL;
	screen->removed++;
}

static void on_shown(UNUSED void *data, struct output *output)
{
	struct viewed *screen = output->data;
	assert_true(++screen->shown <= screen->added);
}

static uint16_t *pixel_at(void *pixels, size_t pitch, bool shallow, int x, int y)
{
	return (uint16_t *)((char *)pixels + y * pitch) + x * (shallow ? 1 : 2);
}

static void stamp(struct viewed *screen, struct frame *frame)
{
	for (int i = 0; i < frame->plane_count; i++) {
		struct plane_frame *plane = &frame->planes[i];
		struct surface *surface = &plane->surface;
		plane->painted = i == 0 || frame->fresh || screen->painted % OVERLAY_EVERY == 0;
		if (!plane->painted)
			continue;
		struct rect corners[] = { { 0, 0, 1, 1 },
					  { surface->width - 1, surface->height - 1, 1, 1 } };
		screen->stamps[i] = screen->painted;
		for (size_t c = 0; c < LENGTH(corners); c++) {
			*pixel_at(surface->pixels, surface->pitch, surface->format == PIXEL_RGB565,
				  corners[c].x, corners[c].y) = screen->stamps[i];
			if (plane->wants_clips)
				plane->clips[plane->clip_count++] = corners[c];
		}
	}
}

static bool on_paint(UNUSED void *data, struct output *output, struct frame *frame, int64_t when)
{
	struct viewed *screen = output->data;
	if (viewer.asleep)
		return false;
	assert_true(frame->fresh || !screen->expects_fresh);
	assert_int_equal(frame->plane_count, output->plane_count);
	assert_true(when > screen->when && when > fake.now);
	for (int i = 0; i < frame->plane_count; i++) {
		struct rect area = surface_area(&frame->planes[i].surface),
			    whole = { 0, 0, output->area.width, output->area.height };
		assert_true(i == 0 ? rect_equal(whole, area) : rect_contains(whole, area));
		assert_false(fake_is_busy(frame->planes[i].surface.pixels));
	}
	int64_t gap = when - screen->when;
	screen->least_gap = gap < screen->least_gap ? gap : screen->least_gap;
	screen->most_gap = gap > screen->most_gap ? gap : screen->most_gap;
	screen->when = when;
	screen->expects_fresh = false;
	screen->fresh_frames += frame->fresh;
	screen->painted++;
	if (viewer.painter)
		viewer.painter(frame, when);
	else
		stamp(screen, frame);
	frame->fading = viewer.fading;
	screen->frame = *frame;
	fake.now += viewer.paint_time;
	return true;
}

int viewer_setup(UNUSED void **state)
{
	fake_init();
	viewer = (struct viewer){ .options = { .max_frame_rate = 60,
					       .when_closed = WHEN_CLOSED_OFF },
				  .paint_time = NS_PER_MS };
	for (int i = 0; i < VIEWED_SCREENS; i++)
		viewer.screens[i].config.planes = MAX_PLANES;
	return 0;
}

int viewer_teardown(UNUSED void **state)
{
	backend_destroy(viewer.backend);
	fake_finish();
	return 0;
}

void viewer_start(enum backend_kind kind)
{
	static const struct backend_listener listener = { on_uses,    on_configure, on_added,
							  on_changed, on_removed,   on_paint,
							  on_shown };
	struct problem problem;
	viewer.options.kind = kind;
	viewer.backend = backend_create(fake.loop, &viewer.options, &listener, NULL, &problem);
	assert_non_null(viewer.backend);
	backend_set_power(viewer.backend, !viewer.closed);
	fake_run(NS_PER_S);
}

void viewer_rescan(void)
{
	backend_rescan(viewer.backend, &viewer.options);
	fake_run(NS_PER_S);
}

void viewer_set_power(bool on)
{
	backend_set_power(viewer.backend, on);
	fake_run(NS_PER_S);
}

void assert_rate(struct viewed *screen, int frames)
{
	assert_non_null(screen->output);
	struct output before = *screen->output;
	screen->least_gap = INT64_MAX;
	screen->most_gap = 0;
	fake_run(NS_PER_S);
	assert_in_range(screen->output->frames - before.frames, frames - 1, frames + 1);
	assert_int_equal(screen->output->missed_frames, before.missed_frames);
	assert_in_range(screen->most_gap - screen->least_gap, 0, 10 * NS_PER_US);
	assert_int_equal(screen->output->frame_rate_mhz / 1000, frames);
}

void assert_stamped(const struct viewed *screen, int plane, const struct fake_object *buffer)
{
	assert_non_null(buffer);
	struct rect area =
		rect_move(surface_area(&screen->frame.planes[plane].surface),
			  screen->output->area.x - buffer->x, screen->output->area.y - buffer->y);
	assert_true(rect_contains((struct rect){ 0, 0, buffer->width, buffer->height }, area));
	bool shallow = buffer->format == DRM_FORMAT_RGB565;
	assert_int_equal(*pixel_at(buffer->data, buffer->pitch, shallow, area.x, area.y),
			 screen->stamps[plane]);
	assert_int_equal(*pixel_at(buffer->data, buffer->pitch, shallow, area.x + area.width - 1,
				   area.y + area.height - 1),
			 screen->stamps[plane]);
}

void assert_showing(struct fake_card *card, int connector, int width, int height, int planes)
{
	const struct viewed *screen = viewed_on(card, connector);
	const struct fake_object *buffers[FAKE_PLANES] = { 0 };
	assert_non_null(screen->output);
	assert_int_equal(screen->output->mode_width, width);
	assert_int_equal(screen->output->mode_height, height);
	assert_int_equal(screen->output->plane_count, planes);
	assert_int_equal(fake_scan_out(card, connector, buffers), planes);
	for (int i = 0; i < planes; i++)
		assert_stamped(screen, i, buffers[i]);
	assert_in_range(screen->when, fake.now - NS_PER_S / 10, fake.now + NS_PER_S / 10);
}

void assert_quiet(void)
{
	int before = fake.wakeups;
	fake_run(3600 * NS_PER_S);
	assert_int_equal(fake.wakeups, before);
}

void assert_trouble(const char *words)
{
	const char *trouble = backend_trouble(viewer.backend);
	if (words[0] ? !strstr(trouble, words) : trouble[0] != '\0')
		fail_msg("the trouble is \"%s\", not \"%s\"", trouble, words);
}
