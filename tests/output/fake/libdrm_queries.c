/* The calls that describe a card. Each result is one block of memory. */
#include <stdio.h>
#include <stdlib.h>

#include "libdrm.h"

static const char *const property_names[P_COUNT] = {
	NULL,
	"type",
	"FB_ID",
	"CRTC_ID",
	"SRC_X",
	"SRC_Y",
	"SRC_W",
	"SRC_H",
	"CRTC_X",
	"CRTC_Y",
	"CRTC_W",
	"CRTC_H",
	"rotation",
	"alpha",
	"zpos",
	"FB_DAMAGE_CLIPS",
	"ACTIVE",
	"MODE_ID",
	"DPMS",
	"link-status",
	"panel orientation",
	"EDID",
};

/* The primary planes' zpos is another property of the same name, which cannot be changed. */
enum { FIXED_ZPOS = P_COUNT, ROOM = 1024 };

static void *result(size_t size)
{
	void *memory = calloc(1, size + ROOM);
	assert_non_null(memory);
	return memory;
}

#define DEFINE_FREE(name, type) \
	void name(type ptr)     \
	{                       \
		free(ptr);      \
	}

DEFINE_FREE(drmFreeVersion, drmVersion *)
DEFINE_FREE(drmModeFreeConnector, drmModeConnector *)
DEFINE_FREE(drmModeFreeCrtc, drmModeCrtc *)
DEFINE_FREE(drmModeFreeEncoder, drmModeEncoder *)
DEFINE_FREE(drmModeFreeObjectProperties, drmModeObjectProperties *)
DEFINE_FREE(drmModeFreePlane, drmModePlane *)
DEFINE_FREE(drmModeFreePlaneResources, drmModePlaneRes *)
DEFINE_FREE(drmModeFreeProperty, drmModePropertyRes *)
DEFINE_FREE(drmModeFreeResources, drmModeRes *)

drmVersion *drmGetVersion(int fd)
{
	struct fake_card *card = enter(fd, __func__);
	if (!card)
		return NULL;
	drmVersion *version = result(sizeof(*version));
	version->name = (char *)card->driver.name;
	return version;
}

int drmGetCap(int fd, uint64_t capability, uint64_t *value)
{
	struct fake_card *card = enter(fd, __func__);
	assert_int_equal(capability, DRM_CAP_DUMB_PREFERRED_DEPTH);
	if (card)
		*value = card->driver.preferred_depth;
	return card ? 0 : -1;
}

int drmIsMaster(int fd)
{
	struct fake_card *card = enter(fd, __func__);
	return card ? card->master : errno != EACCES;
}

drmModeRes *drmModeGetResources(int fd)
{
	struct fake_card *card = enter(fd, __func__);
	if (card && !card->driver.crtcs)
		errno = EOPNOTSUPP;
	if (!card || !card->driver.crtcs)
		return NULL;
	drmModeRes *resources = result(sizeof(*resources));
	resources->crtcs = (uint32_t *)(resources + 1);
	resources->connectors = resources->crtcs + FAKE_CRTCS;
	resources->count_crtcs = card->driver.crtcs;
	resources->count_connectors = card->driver.connectors + card->driver.writeback;
	for (int i = 0; i < FAKE_CRTCS; i++)
		resources->crtcs[i] = FIRST_CRTC + i;
	for (int i = 0; i < FAKE_CONNECTORS; i++)
		resources->connectors[i] = FIRST_CONNECTOR + i;
	return resources;
}

drmModeConnector *drmModeGetConnectorCurrent(int fd, uint32_t connector_id)
{
	struct fake_card *card = enter(fd, __func__);
	if (!card)
		return NULL;
	int index = (int)connector_id - FIRST_CONNECTOR;
	bool writeback = index == card->driver.connectors;
	struct fake_screen screen = card->screens[index];
	if (writeback)
		fake_make_modes(&screen, full_hd_tv);
	uint32_t type = card->driver.built_in ? DRM_MODE_CONNECTOR_DSI : DRM_MODE_CONNECTOR_HDMIA;
	drmModeConnector *connector = result(sizeof(*connector));
	*connector = (drmModeConnector){
		.connector_id = connector_id,
		.encoder_id = card->state.connectors[index][P_CRTC_ID] ? FIRST_ENCODER + index : 0,
		.connector_type = writeback ? DRM_MODE_CONNECTOR_WRITEBACK : type,
		.connector_type_id = (card - fake.cards) * FAKE_CONNECTORS + index + 1,
		.connection = screen.connection,
		.count_modes = screen.mode_count,
		.modes = memcpy(connector + 1, screen.modes, sizeof(screen.modes)),
	};
	return connector;
}

drmModeConnector *drmModeGetConnector(int fd, uint32_t connectorId)
{
	struct fake_screen *screen = &fake_card_of(fd)->screens[connectorId - FIRST_CONNECTOR];
	if (screen->unread && fake.now >= screen->readable_at)
		fake_make_modes(screen, screen->unread);
	fake_card_of(fd)->probes++;
	return drmModeGetConnectorCurrent(fd, connectorId);
}

const char *drmModeGetConnectorTypeName(uint32_t connector_type)
{
	if (connector_type == DRM_MODE_CONNECTOR_DSI)
		return "DSI";
	return connector_type == DRM_MODE_CONNECTOR_HDMIA ? "HDMI-A" : "Writeback";
}

uint32_t drmModeConnectorGetPossibleCrtcs(int fd, UNUSED const drmModeConnector *connector)
{
	struct fake_card *card = enter(fd, __func__);
	return card ? (1U << card->driver.crtcs) - 1 : 0;
}

drmModeEncoder *drmModeGetEncoder(int fd, uint32_t encoder_id)
{
	struct fake_card *card = enter(fd, __func__);
	if (!card)
		return NULL;
	drmModeEncoder *encoder = result(sizeof(*encoder));
	encoder->crtc_id = card->state.connectors[encoder_id - FIRST_ENCODER][P_CRTC_ID];
	return encoder;
}

drmModeCrtc *drmModeGetCrtc(int fd, uint32_t crtcId)
{
	struct fake_card *card = enter(fd, __func__);
	if (!card)
		return NULL;
	drmModeCrtc *crtc = result(sizeof(*crtc));
	crtc->mode_valid = card->state.crtcs[crtcId - FIRST_CRTC].enabled;
	return crtc;
}

drmModePlaneRes *drmModeGetPlaneResources(int fd)
{
	struct fake_card *card = enter(fd, __func__);
	if (!card)
		return NULL;
	drmModePlaneRes *resources = result(sizeof(*resources));
	resources->planes = (uint32_t *)(resources + 1);
	for (int i = 0; i < card->plane_count; i++)
		if (card->atomic || card->state.planes[i][P_TYPE] == DRM_PLANE_TYPE_OVERLAY)
			resources->planes[resources->count_planes++] = FIRST_PLANE + i;
	return resources;
}

drmModePlane *drmModeGetPlane(int fd, uint32_t plane_id)
{
	struct fake_card *card = enter(fd, __func__);
	if (!card)
		return NULL;
	int index = (int)plane_id - FIRST_PLANE;
	drmModePlane *plane = result(sizeof(*plane));
	plane->formats = (uint32_t *)fake_plane_formats(card);
	while (plane->formats[plane->count_formats])
		plane->count_formats++;
	plane->fb_id = card->state.planes[index][P_FB_ID];
	plane->possible_crtcs = fake_plane_crtcs(card, index);
	return plane;
}

drmModeObjectProperties *drmModeObjectGetProperties(int fd, uint32_t object_id,
						    UNUSED uint32_t object_type)
{
	struct fake_card *card = enter(fd, __func__);
	if (!card)
		return NULL;
	drmModeObjectProperties *all = result(sizeof(*all) + sizeof(uint64_t));
	all->prop_values = (uint64_t *)all + divide_up(sizeof(*all), sizeof(uint64_t));
	all->props = (uint32_t *)(all->prop_values + P_COUNT);
	const uint64_t *values = NULL;
	if (object_id >= FIRST_PLANE)
		values = card->state.planes[object_id - FIRST_PLANE];
	else if (object_id >= FIRST_CONNECTOR)
		values = card->state.connectors[object_id - FIRST_CONNECTOR];
	for (uint32_t id = P_TYPE; id < P_COUNT; id++) {
		if (!fake_has_property(card, object_id, id))
			continue;
		bool fixed = id == P_ZPOS && values && values[P_TYPE] == DRM_PLANE_TYPE_PRIMARY;
		all->props[all->count_props] = fixed ? FIXED_ZPOS : id;
		all->prop_values[all->count_props] = values ? values[id] : 0;
		if (id == P_EDID)
			all->prop_values[all->count_props] =
				!card->screens[object_id - FIRST_CONNECTOR].unread;
		all->count_props++;
	}
	return all;
}

drmModePropertyRes *drmModeGetProperty(int fd, uint32_t propertyId)
{
	static uint64_t range[] = { 0, 17 };
	if (!enter(fd, __func__))
		return NULL;
	bool fixed = propertyId == FIXED_ZPOS;
	drmModePropertyRes *property = result(sizeof(*property));
	property->prop_id = propertyId;
	property->flags = fixed ? DRM_MODE_PROP_IMMUTABLE : 0;
	property->count_values = LENGTH(range);
	property->values = range;
	snprintf(property->name, sizeof(property->name), "%s",
		 property_names[fixed ? P_ZPOS : propertyId]);
	return property;
}
