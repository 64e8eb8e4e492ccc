#include "output/lifetime.h"

#include <stdarg.h>
#include <stdlib.h>

#include "base/bounds.h"
#include "output/scan.h"

void *output_create(size_t size, struct backend *backend, const struct output_impl *impl,
		    const char *name)
{
	struct output *output = calloc(1, size);
	if (!output || !timer_init(&output->timer, backend->loop, output_on_timer, output)) {
		backend_fail(backend, "%s: %s", name, strerror(errno));
		free(output);
		return NULL;
	}
	snprintf(output->name, sizeof(output->name), "%s", name);
	output->backend = backend;
	output->impl = impl;
	output->next = backend->outputs;
	backend->outputs = output;
	return output;
}

void output_destroy(struct output *output)
{
	output_withdraw(output);
	struct output **link = &output->backend->outputs;
	while (*link != output)
		link = &(*link)->next;
	*link = output->next;
	timer_finish(&output->timer);
	free(output);
}

/* False, with the whole mode in `area`, if the margins leave no room. */
static bool find_area(struct rect *area, int width, int height, struct margins margins)
{
	struct rect whole = { 0, 0, width, height };
	*area = rect_intersect(whole, (struct rect){ margins.left, margins.top,
						     width - margins.left - margins.right,
						     height - margins.top - margins.bottom });
	if (area->width >= imin(width, MIN_SCREEN_SIDE) &&
	    area->height >= imin(height, MIN_SCREEN_SIDE))
		return true;
	*area = whole;
	return false;
}

void output_announce(struct output *output, const struct output_format *format)
{
	struct backend *backend = output->backend;
	output->mode_width = format->width;
	output->mode_height = format->height;
	output->refresh_mhz = format->refresh_mhz;
	if (!find_area(&output->area, format->width, format->height, format->margins))
		output_degrade(output, "the margins leave no room at %dx%d, and are ignored",
			       format->width, format->height);
	output->panel_rotation = format->panel_rotation;
	output->plane_count = format->plane_count;
	output_set_rate(output);
	if (output->state == OUTPUT_HOLDING || output->black)
		output_stop(output);
	output->fresh = true;

	bool known = output->announced;
	output->announced = true;
	(known ? backend->listener->changed : backend->listener->added)(backend->data, output);
}

void output_withdraw(struct output *output)
{
	struct backend *backend = output->backend;
	bool known = output->announced;
	output_stop(output);
	output->announced = output->shown = output->asleep = false;
	if (known && backend->listener)
		backend->listener->removed(backend->data, output);
	output->data = NULL;
}

void output_degrade(struct output *output, const char *format, ...)
{
	char text[sizeof(output->degraded)];
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(text, sizeof(text), format, arguments);
	va_end(arguments);
	size_t used = strlen(output->degraded);
	snprintf(output->degraded + used, sizeof(output->degraded) - used, "%s%.150s",
		 used ? "; " : "", text);
}

struct rect config_overlay_place(const struct output_config *config, int width, int height)
{
	struct rect area;
	find_area(&area, width, height, config->margins);
	struct rect place = rect_intersect(rect_move(config->overlay, area.x, area.y), area);
	return place.width > 0 ? place : (struct rect){ 0, 0, width, height };
}

bool config_same_picture(const struct output_config *a, const struct output_config *b)
{
	struct output_config like_b = *a;
	like_b.planes = b->planes;
	like_b.overlay = b->overlay;
	return memcmp(&like_b, b, sizeof(*b)) == 0;
}

bool config_same_planes(const struct output_config *a, const struct output_config *b)
{
	return a->planes == b->planes && rect_equal(a->overlay, b->overlay);
}
