/* How a back end makes an output, and tells the listener of it. */
#pragma once

#include "base/output_config.h"
#include "base/util.h"
#include "output/output.h"

struct output_format {
	int width, height, refresh_mhz;
	int plane_count;
	int panel_rotation;
	struct margins margins;
};

/* Returns `size` zeroed bytes that start with an output, of which the listener knows nothing yet.
 * A failure is reported to the back end. */
void *output_create(size_t size, struct backend *backend, const struct output_impl *impl,
		    const char *name);
void output_destroy(struct output *output);
/* Tells the listener of new buffers, as `added` or `changed`. */
void output_announce(struct output *output, const struct output_format *format);
/* Tells the listener that it is gone, until it is announced again. */
void output_withdraw(struct output *output);
/* Adds to its `degraded`. */
void output_degrade(struct output *output, const char *format, ...) PRINTF(2, 3);
/* Where the upper plane is wanted, in a mode of that size. */
struct rect config_overlay_place(const struct output_config *config, int width, int height);
/* These compare all that bears on the lowest plane, and all the rest. */
bool config_same_picture(const struct output_config *a, const struct output_config *b);
bool config_same_planes(const struct output_config *a, const struct output_config *b);
