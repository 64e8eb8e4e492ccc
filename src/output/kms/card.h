/* A display card of which this process is the master: its CRTCs and planes, and who has which. */
#pragma once

#include <xf86drmMode.h>

#include "output/kms/connectors.h"
#include "output/kms/object.h"
#include "output/scan.h"

struct kms_crtc {
	struct kms_object object;
	bool taken;
};

struct kms_plane {
	struct kms_object object;
	drmModePlane *info;
	bool taken;
};

struct card {
	struct card *next;
	struct backend *backend;
	char path[DEVICE_PATH_SIZE];
	int fd;
	sd_event_source *source;
	bool atomic;
	int preferred_bits; /* 16 or 32 */
	bool bad_blending;  /* its overlays do not take premultiplied colours */
	bool one_queue;     /* a commit waits for those of other CRTCs */
	bool probed; /* whether the kernel has looked at the connectors since the last hotplug */
	bool tidy;   /* whether it shows nothing that others left behind */
	uint64_t flips;
	struct timer flush; /* for frames that have waited too long for each other */
	int crtc_count, plane_count;
	struct kms_crtc crtcs[MAX_CRTCS];
	struct kms_plane *planes;
	struct kms_output *outputs;
};

/* Finds the CRTCs and planes of a card that has its `fd`. */
int card_load(struct card *card);
void card_unload(struct card *card);
/* Takes the CRTC that drives this connector and no other, if there is one: then it need not go
 * dark before our first frame. */
struct kms_crtc *card_take_lit_crtc(struct card *card, const struct connectors *connectors,
				    const drmModeConnector *connector);
/* These two return NULL if none is free. An overlay must be able to lie above `below`. */
struct kms_crtc *card_take_crtc(struct card *card, const drmModeConnector *connector);
struct kms_plane *card_take_plane(struct card *card, const struct kms_crtc *crtc,
				  const struct kms_plane *below);
/* The format of 16 or 32 bits that the plane takes, with alpha if it is an overlay; else 0. */
uint32_t plane_format(const struct kms_plane *plane, int bits);
/* Turns off the cursors, and whatever else is lit and not taken. */
int card_tidy(struct card *card);
bool card_describe(FILE *to, int fd);
