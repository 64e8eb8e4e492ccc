#include "output/kms/connectors.h"

#include <errno.h>
#include <stdio.h>

#include "base/util.h"

int connectors_read(struct connectors *connectors, int fd, bool probe)
{
	connectors->count = 0;
	drmModeRes *resources = drmModeGetResources(fd);
	if (!resources)
		return errno == EOPNOTSUPP ? 0 : errno;
	int error = 0;
	for (int i = 0; i < imin(resources->count_connectors, MAX_CONNECTORS) && !error; i++) {
		uint32_t id = resources->connectors[i];
		drmModeConnector *connector =
			probe ? drmModeGetConnector(fd, id) : drmModeGetConnectorCurrent(fd, id);
		if (!connector) /* Those of a DisplayPort hub can vanish at any time. */
			error = errno == ENOENT ? 0 : errno;
		else if (connector->connector_type == DRM_MODE_CONNECTOR_WRITEBACK)
			drmModeFreeConnector(connector);
		else
			connectors->all[connectors->count++] = connector;
	}
	drmModeFreeResources(resources);
	return error;
}

void connectors_free(struct connectors *connectors)
{
	while (connectors->count > 0)
		drmModeFreeConnector(connectors->all[--connectors->count]);
}

/* A composite output cannot tell, and is used only where nothing else is plugged in. */
bool connector_in_use(const struct connectors *connectors, const drmModeConnector *connector)
{
	if (connector->connection != DRM_MODE_UNKNOWNCONNECTION)
		return connector->connection == DRM_MODE_CONNECTED;
	for (int i = 0; i < connectors->count; i++)
		if (connectors->all[i]->connection == DRM_MODE_CONNECTED)
			return false;
	return connector->count_modes > 0;
}

bool connector_is_external(const drmModeConnector *connector)
{
	switch (connector->connector_type) {
	case DRM_MODE_CONNECTOR_DPI:
	case DRM_MODE_CONNECTOR_DSI:
	case DRM_MODE_CONNECTOR_eDP:
	case DRM_MODE_CONNECTOR_LVDS:
	case DRM_MODE_CONNECTOR_SPI:
	case DRM_MODE_CONNECTOR_VIRTUAL:
		return false;
	default:
		return true;
	}
}

void connector_name(char name[CONNECTOR_NAME_SIZE], const drmModeConnector *connector)
{
	const char *type = drmModeGetConnectorTypeName(connector->connector_type);
	snprintf(name, CONNECTOR_NAME_SIZE, "%s-%u", type ? type : "Unknown",
		 connector->connector_type_id);
}
