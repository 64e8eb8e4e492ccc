#include "output/kms/card.h"

#include <drm_fourcc.h>
#include <errno.h>
#include <stdlib.h>
#include <xf86drm.h>

static int load_crtcs(struct card *card)
{
	drmModeRes *resources = drmModeGetResources(card->fd);
	if (!resources)
		return errno;
	int error = 0;
	card->crtc_count = imin(resources->count_crtcs, MAX_CRTCS);
	for (int i = 0; i < card->crtc_count && !error; i++)
		error = object_load(&card->crtcs[i].object, card->fd, resources->crtcs[i],
				    DRM_MODE_OBJECT_CRTC);
	drmModeFreeResources(resources);
	return error;
}

static int load_planes(struct card *card)
{
	drmModePlaneRes *resources = drmModeGetPlaneResources(card->fd);
	if (!resources)
		return errno;
	card->planes = calloc(resources->count_planes + 1, sizeof(*card->planes));
	int error = card->planes ? 0 : ENOMEM;
	for (uint32_t i = 0; i < resources->count_planes && !error; i++) {
		struct kms_plane *plane = &card->planes[card->plane_count++];
		uint32_t id = resources->planes[i];
		plane->info = drmModeGetPlane(card->fd, id);
		error = plane->info
				? object_load(&plane->object, card->fd, id, DRM_MODE_OBJECT_PLANE)
				: errno;
	}
	drmModeFreePlaneResources(resources);
	return error;
}

static int load_traits(struct card *card)
{
	uint64_t depth;
	if (drmGetCap(card->fd, DRM_CAP_DUMB_PREFERRED_DEPTH, &depth) != 0)
		return errno;
	card->preferred_bits = depth == 16 ? 16 : 32;
	drmVersion *version = drmGetVersion(card->fd);
	if (!version)
		return errno;
	/* sun8i_mixer.c never sets SUN8I_MIXER_BLEND_PREMULTIPLY, so the snow's edges would be
	 * dark. */
	card->bad_blending = strcmp(version->name, "sun4i-drm") == 0;
	card->one_queue = card->atomic && strcmp(version->name, "vc4") == 0;
	drmFreeVersion(version);
	return 0;
}

int card_load(struct card *card)
{
	card->atomic = drmSetClientCap(card->fd, DRM_CLIENT_CAP_ATOMIC, 1) == 0;
	if (!card->atomic && errno != EOPNOTSUPP)
		return errno;
	int error = load_traits(card);
	if (!error)
		error = load_crtcs(card);
	return error ? error : load_planes(card);
}

void card_unload(struct card *card)
{
	for (int i = 0; i < card->plane_count; i++)
		drmModeFreePlane(card->planes[i].info);
	free(card->planes);
}

/* 0 if it is dark. */
static uint32_t crtc_id_of(const struct card *card, const drmModeConnector *connector)
{
	drmModeEncoder *encoder =
		connector->encoder_id ? drmModeGetEncoder(card->fd, connector->encoder_id) : NULL;
	uint32_t id = encoder ? encoder->crtc_id : 0;
	drmModeFreeEncoder(encoder);
	return id;
}

static struct kms_crtc *take_crtc(struct card *card, uint32_t possible, uint32_t id)
{
	for (int i = 0; i < card->crtc_count; i++) {
		struct kms_crtc *crtc = &card->crtcs[i];
		if (!crtc->taken && (possible >> i & 1 || crtc->object.id == id)) {
			crtc->taken = true;
			return crtc;
		}
	}
	return NULL;
}

struct kms_crtc *card_take_lit_crtc(struct card *card, const struct connectors *connectors,
				    const drmModeConnector *connector)
{
	uint32_t id = crtc_id_of(card, connector);
	for (int i = 0; id && i < connectors->count; i++)
		if (connectors->all[i] != connector && crtc_id_of(card, connectors->all[i]) == id)
			return NULL;
	return take_crtc(card, 0, id);
}

struct kms_crtc *card_take_crtc(struct card *card, const drmModeConnector *connector)
{
	return take_crtc(card, drmModeConnectorGetPossibleCrtcs(card->fd, connector), 0);
}

static uint64_t type_of(const struct kms_plane *plane)
{
	return plane->object.values[PROP_TYPE];
}

uint32_t plane_format(const struct kms_plane *plane, int bits)
{
	bool overlay = type_of(plane) == DRM_PLANE_TYPE_OVERLAY;
	uint32_t usual = overlay ? DRM_FORMAT_ARGB8888 : DRM_FORMAT_XRGB8888;
	uint32_t swapped = overlay ? DRM_FORMAT_ABGR8888 : DRM_FORMAT_XBGR8888;
	if (bits == 16)
		usual = swapped = DRM_FORMAT_RGB565;
	uint32_t found = 0;
	for (uint32_t i = 0; i < plane->info->count_formats && found != usual; i++)
		if (plane->info->formats[i] == usual || plane->info->formats[i] == swapped)
			found = plane->info->formats[i];
	return found;
}

static bool can_lie_above(const struct kms_plane *plane, const struct kms_plane *below)
{
	return type_of(plane) == DRM_PLANE_TYPE_OVERLAY && plane_format(plane, 32) &&
	       (!plane->object.properties[PROP_ZPOS] ||
		plane->object.highest_zpos > below->object.lowest_zpos);
}

struct kms_plane *card_take_plane(struct card *card, const struct kms_crtc *crtc,
				  const struct kms_plane *below)
{
	/* The kernel pairs the nth primary plane with the nth CRTC. */
	int index = (int)(crtc - card->crtcs), primaries = 0;
	struct kms_plane *best = NULL;
	for (struct kms_plane *plane = card->planes; plane < card->planes + card->plane_count;
	     plane++) {
		bool primary = type_of(plane) == DRM_PLANE_TYPE_PRIMARY;
		bool paired = primary && primaries++ == index;
		if (!plane->taken && plane->info->possible_crtcs >> index & 1 &&
		    (below ? can_lie_above(plane, below) : primary) && (!best || paired))
			best = plane;
	}
	if (best)
		best->taken = true;
	return best;
}

static int darken_plane(const struct card *card, uint32_t id)
{
	drmModePlane *now = drmModeGetPlane(card->fd, id);
	if (!now)
		return errno;
	bool lit = now->fb_id;
	drmModeFreePlane(now);
	return lit && drmModeSetPlane(card->fd, id, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0) ? errno : 0;
}

static int darken_crtc(const struct card *card, uint32_t id)
{
	drmModeCrtc *now = drmModeGetCrtc(card->fd, id);
	if (!now)
		return errno;
	bool lit = now->mode_valid;
	drmModeFreeCrtc(now);
	return lit && drmModeSetCrtc(card->fd, id, 0, 0, 0, NULL, 0, NULL) ? errno : 0;
}

/* These older calls work on every driver. Planes go first: a dark CRTC may not have any. */
int card_tidy(struct card *card)
{
	int error = 0;
	for (int i = 0; i < card->plane_count && !error; i++)
		if (!card->planes[i].taken && type_of(&card->planes[i]) != DRM_PLANE_TYPE_PRIMARY)
			error = darken_plane(card, card->planes[i].object.id);
	for (int i = 0; i < card->crtc_count && !error; i++) {
		/* Legacy and virtual cards do not list their cursors. It fails if there is none. */
		drmModeSetCursor(card->fd, card->crtcs[i].object.id, 0, 0, 0);
		if (!card->crtcs[i].taken)
			error = darken_crtc(card, card->crtcs[i].object.id);
	}
	card->tidy = !error;
	return error;
}
