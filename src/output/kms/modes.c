#include "output/kms/modes.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "base/bounds.h"
#include "base/util.h"

enum {
	USUAL_HZ = 60,
	USUAL_AREA = 1920 * 1080,
	LARGEST_DEFAULT_AREA = 1920 * 1200,
	SMOOTH_MHZ = 49500,
	LIKE_SHAPE_PERCENT = 8, /* 4096x2160 is near enough to 16:9, and 16:10 is not */
	SAME_SHAPE_PERCENT = 3, /* an EDID gives the size in whole centimetres */
};

/* The most fitting mode is the one with the least of these, compared in this order. */
enum { BY_SHAPE, BY_JUDDER, BY_STRETCH, BY_SIZE, BY_SCAN, BY_REFRESH, BY_PREFERENCE, CRITERIA };

struct aim {
	int width, height, refresh_hz;
	int largest_area;
	bool smooth; /* a rate of 50 Hz counts for more than the size */
};

bool mode_equal(const drmModeModeInfo *a, const drmModeModeInfo *b)
{
	return memcmp(a, b, offsetof(drmModeModeInfo, type)) == 0;
}

int mode_refresh_mhz(const drmModeModeInfo *mode)
{
	int64_t dots = (int64_t)mode->htotal * mode->vtotal * imax(mode->vscan, 1);
	if (mode->flags & DRM_MODE_FLAG_DBLSCAN)
		dots *= 2;
	int64_t rate = mode->clock * INT64_C(1000000);
	if (mode->flags & DRM_MODE_FLAG_INTERLACE)
		rate *= 2;
	int64_t mhz = dots ? (rate + dots / 2) / dots : 0;
	/* The drivers of SPI panels make up a clock, which comes to a fraction of a hertz. */
	return mhz >= 10000 && mhz <= 1000000 ? (int)mhz : USUAL_HZ * 1000;
}

static int area_of(const drmModeModeInfo *mode)
{
	return mode->hdisplay * mode->vdisplay;
}

static bool usable(const drmModeModeInfo *mode)
{
	return imin(mode->hdisplay, mode->vdisplay) >= MIN_SCREEN_SIDE &&
	       imax(mode->hdisplay, mode->vdisplay) <= MAX_SCREEN_SIDE;
}

static bool has_shape(const drmModeModeInfo *mode, struct aim aim, int percent)
{
	int64_t wide = (int64_t)mode->hdisplay * aim.height;
	int64_t tall = (int64_t)mode->vdisplay * aim.width;
	return llabs(wide - tall) * 100 <= tall * percent;
}

static bool judders(const drmModeModeInfo *mode, struct aim aim)
{
	return mode_refresh_mhz(mode) < imin(SMOOTH_MHZ, 990 * aim.refresh_hz);
}

static const drmModeModeInfo *nearest(const drmModeConnector *connector, struct aim aim)
{
	const drmModeModeInfo *best = NULL;
	int least[CRITERIA] = { 0 };
	for (int i = 0; i < connector->count_modes; i++) {
		const drmModeModeInfo *mode = &connector->modes[i];
		if (!usable(mode) || (aim.largest_area && area_of(mode) > aim.largest_area))
			continue;
		int misfit[CRITERIA] = {
			[BY_SHAPE] = !has_shape(mode, aim, LIKE_SHAPE_PERCENT),
			[BY_JUDDER] = aim.smooth && judders(mode, aim),
			[BY_STRETCH] = !has_shape(mode, aim, SAME_SHAPE_PERCENT),
			[BY_SIZE] =
				abs(mode->hdisplay - aim.width) + abs(mode->vdisplay - aim.height),
			[BY_SCAN] = !!(mode->flags & DRM_MODE_FLAG_INTERLACE),
			[BY_REFRESH] = abs(mode_refresh_mhz(mode) - 1000 * aim.refresh_hz),
			[BY_PREFERENCE] = !(mode->type & DRM_MODE_TYPE_PREFERRED),
		};
		int first = 0;
		while (first < CRITERIA - 1 && misfit[first] == least[first])
			first++;
		if (!best || misfit[first] < least[first]) {
			best = mode;
			memcpy(least, misfit, sizeof(least));
		}
	}
	return best;
}

static const drmModeModeInfo *of_type(const drmModeConnector *connector, uint32_t type)
{
	for (int i = 0; i < connector->count_modes; i++)
		if (connector->modes[i].type & type && usable(&connector->modes[i]))
			return &connector->modes[i];
	return NULL;
}

/* The kernel leaves the preferred mode out if the card cannot drive it. The others come largest
 * first, in all shapes, and only the screen's size in millimetres tells which is right. */
static struct aim native_size(const drmModeConnector *connector)
{
	const drmModeModeInfo *mode = of_type(connector, DRM_MODE_TYPE_PREFERRED);
	struct aim glass = { .width = (int)connector->mmWidth, .height = (int)connector->mmHeight };
	for (int i = 0; !mode && glass.width && i < connector->count_modes; i++)
		if (has_shape(&connector->modes[i], glass, SAME_SHAPE_PERCENT) &&
		    area_of(&connector->modes[i]) >= area_of(connector->modes) / 3)
			mode = &connector->modes[i];
	mode = mode ? mode : connector->modes;
	return (struct aim){ .width = mode->hdisplay, .height = mode->vdisplay };
}

static const drmModeModeInfo *by_default(const drmModeConnector *connector, int refresh_hz)
{
	/* That of `video=` on the kernel's command line. */
	const drmModeModeInfo *given = of_type(connector, DRM_MODE_TYPE_USERDEF);
	if (given)
		return given;
	struct aim aim = native_size(connector);
	aim.refresh_hz = refresh_hz;
	const drmModeModeInfo *native = nearest(connector, aim);
	if (!native || (area_of(native) <= LARGEST_DEFAULT_AREA && !judders(native, aim)))
		return native;
	/* Another mode must not stretch the picture, be a poor one, or bring judder. */
	aim.smooth = true;
	const int limits[] = { LARGEST_DEFAULT_AREA, area_of(native) };
	for (size_t i = 0; i < LENGTH(limits); i++) {
		aim.largest_area = limits[i];
		const drmModeModeInfo *other = nearest(connector, aim);
		if (other && has_shape(other, aim, LIKE_SHAPE_PERCENT) &&
		    judders(other, aim) <= judders(native, aim) &&
		    area_of(other) >= imin(USUAL_AREA / 2, area_of(native) / 3))
			return other;
	}
	return native;
}

void modes_choose(struct mode_choices *choices, const drmModeConnector *connector,
		  const struct output_config *config)
{
	choices->count = 0;
	if (connector->count_modes == 0)
		return;
	struct aim aim = { config->width, config->height,
			   config->refresh_hz ? config->refresh_hz : USUAL_HZ, 0, false };
	const drmModeModeInfo *mode =
		config->width ? nearest(connector, aim) : by_default(connector, aim.refresh_hz);
	while (mode && choices->count < MAX_MODE_CHOICES) {
		choices->modes[choices->count++] = *mode;
		aim.width = choices->modes[0].hdisplay;
		aim.height = choices->modes[0].vdisplay;
		aim.largest_area = area_of(mode) / 4 * 3;
		aim.smooth = true;
		mode = nearest(connector, aim);
	}
}
