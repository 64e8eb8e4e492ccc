#include "output/kms/modes.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "base/bounds.h"

enum {
	USUAL_HZ = 60,
	USUAL_AREA = 1920 * 1080,
	LARGEST_DEFAULT_AREA = 1920 * 1200,
	SHAPE_TOLERANCE_PERCENT = 8, /* 4096x2160 is near enough to 16:9, and 16:10 is not */
};

/* The most fitting mode is the one with the least of these, compared in this order. */
enum { BY_SHAPE, BY_SIZE, BY_SCAN, BY_REFRESH, BY_PREFERENCE, CRITERIA };

struct aim {
	int width, height, refresh_hz;
	int largest_area;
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

static bool has_shape(const drmModeModeInfo *mode, int width, int height)
{
	int64_t wide = (int64_t)mode->hdisplay * height, tall = (int64_t)mode->vdisplay * width;
	return llabs(wide - tall) * 100 <= tall * SHAPE_TOLERANCE_PERCENT;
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
			[BY_SHAPE] = !has_shape(mode, aim.width, aim.height),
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

static const drmModeModeInfo *by_default(const drmModeConnector *connector, int refresh_hz)
{
	const drmModeModeInfo *preferred = connector->modes;
	for (int i = connector->count_modes - 1; i >= 0; i--)
		if (connector->modes[i].type & DRM_MODE_TYPE_PREFERRED)
			preferred = &connector->modes[i];
	struct aim aim = { preferred->hdisplay, preferred->vdisplay, refresh_hz, 0 };
	const drmModeModeInfo *native = nearest(connector, aim);
	if (!native || area_of(native) <= LARGEST_DEFAULT_AREA)
		return native;
	/* A smaller mode must neither stretch the picture nor be a poor one. */
	aim.largest_area = LARGEST_DEFAULT_AREA;
	const drmModeModeInfo *smaller = nearest(connector, aim);
	bool good = smaller && has_shape(smaller, aim.width, aim.height) &&
		    area_of(smaller) >= USUAL_AREA / 2;
	return good ? smaller : native;
}

void modes_choose(struct mode_choices *choices, const drmModeConnector *connector,
		  const struct output_wish *wish)
{
	choices->count = 0;
	if (connector->count_modes == 0)
		return;
	struct aim aim = { wish->width, wish->height,
			   wish->refresh_hz ? wish->refresh_hz : USUAL_HZ, 0 };
	const drmModeModeInfo *mode =
		wish->width ? nearest(connector, aim) : by_default(connector, aim.refresh_hz);
	while (mode && choices->count < MAX_MODE_CHOICES) {
		choices->modes[choices->count++] = *mode;
		aim.width = choices->modes[0].hdisplay;
		aim.height = choices->modes[0].vdisplay;
		aim.largest_area = area_of(mode) / 4 * 3;
		mode = nearest(connector, aim);
	}
}
