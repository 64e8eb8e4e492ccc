/* What `snowpane outputs` prints of a card. */
#include <string.h>
#include <xf86drm.h>

#include "output/kms/card.h"
#include "output/kms/modes.h"

static int hz_of(const drmModeModeInfo *mode)
{
	return (mode_refresh_mhz(mode) + 500) / 1000;
}

/* Whether a user could tell them apart, or ask for one and not the other. */
static bool look_alike(const drmModeModeInfo *a, const drmModeModeInfo *b)
{
	return a->hdisplay == b->hdisplay && a->vdisplay == b->vdisplay && hz_of(a) == hz_of(b) &&
	       !((a->flags ^ b->flags) & DRM_MODE_FLAG_INTERLACE);
}

static void list_modes(FILE *to, const drmModeConnector *connector)
{
	struct mode_choices choices;
	modes_choose(&choices, connector, &(struct output_config){ 0 });
	for (int i = 0; i < connector->count_modes; i++) {
		const drmModeModeInfo *mode = &connector->modes[i];
		bool repeated = false;
		for (int earlier = 0; earlier < i; earlier++)
			repeated |= look_alike(mode, &connector->modes[earlier]);
		if (repeated)
			continue;
		fprintf(to, "    %dx%d@%d%s%s%s\n", mode->hdisplay, mode->vdisplay, hz_of(mode),
			mode->flags & DRM_MODE_FLAG_INTERLACE ? "  interlaced" : "",
			mode->type & DRM_MODE_TYPE_PREFERRED ? "  preferred" : "",
			choices.count && look_alike(mode, choices.modes) ? "  default" : "");
	}
}

static void list_connector(FILE *to, const drmModeConnector *connector)
{
	char name[CONNECTOR_NAME_SIZE];
	connector_name(name, connector);
	if (connector->connection == DRM_MODE_DISCONNECTED) {
		fprintf(to, "  %s: not connected\n", name);
		return;
	}
	fprintf(to, "  %s: %s\n", name,
		connector->connection == DRM_MODE_CONNECTED ? "connected" : "perhaps connected");
	list_modes(to, connector);
}

bool card_describe(FILE *to, int fd)
{
	struct connectors connectors;
	/* A probe would stall the frames of a daemon that is the master. */
	int error = connectors_read(&connectors, fd, drmIsMaster(fd));
	drmVersion *version = drmGetVersion(fd);
	fprintf(to, "%s", version ? version->name : "unknown driver");
	drmFreeVersion(version);
	if (error)
		fprintf(to, ", cannot be read (%s)", strerror(error));
	else if (connectors.count == 0)
		fputs(", drives no screens", to);
	else if (!drmIsMaster(fd))
		fputs(", in use", to);
	fputc('\n', to);
	for (int i = 0; i < connectors.count; i++)
		list_connector(to, connectors.all[i]);
	bool displays = connectors.count > 0;
	connectors_free(&connectors);
	return displays;
}
