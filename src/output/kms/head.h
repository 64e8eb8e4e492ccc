/* One screen of a card: a connector with its CRTC, planes and buffers. */
#pragma once

#include "output/kms/buffer.h"
#include "output/kms/card.h"
#include "output/kms/modes.h"
#include "output/screen.h"

enum { PRIMARY, OVERLAY };

struct swapchain {
	struct kms_plane
		*plane; /* NULL for an overlay that is not in use, and for a legacy primary */
	struct buffer buffers[MAX_BUFFERS];
	int front;    /* the buffer that was last handed over */
	bool visible; /* whether the plane may be showing one of them */
};

/* A way to drive a screen. The rungs of a head's ladder (layout.c) are these, best first. */
struct kms_layout {
	drmModeModeInfo mode;
	uint32_t format; /* of the primary plane */
	int plane_count;
	struct margins margins;
};

struct head {
	struct screen screen;
	struct card *card;
	struct head *next;
	struct kms_object connector;
	struct kms_crtc *crtc;
	struct output_wish wish;
	struct mode_choices choices;

	int rung;
	int refusal;   /* why it is on no higher rung: an errno value, or 0 */
	bool fitted;   /* whether what follows is that of the rung, and has passed its test */
	bool outdated; /* whether it has since lost its overlay to another head */
	struct kms_layout layout;
	uint32_t mode_blob;
	struct swapchain swapchains[MAX_PLANES];

	bool lit; /* whether the next frame can be a mere flip */
	bool powered_down;
	bool link_bad;
	bool queued;                       /* its frame waits for those of other heads */
	uint64_t flip;                     /* the number of the one that is pending */
	int failed_modesets, failed_flips; /* in a row */
	int64_t no_flips_until;
	int64_t probe_at, probe_delay; /* 0 unless it waits for the screen's EDID */
};

/* Both keep the card's list of heads. A failure is reported to the back end. */
struct head *head_create(struct card *card, const drmModeConnector *connector);
void head_destroy(struct head *head);
/* Has the kernel look for the EDID again, if it is time to. */
void head_probe(struct head *head);
/* Takes the connector's present state and the wish for it, and has the screen lit or powered
 * down. A failure is reported to the back end. */
void head_update(struct head *head, const drmModeConnector *connector,
		 const struct output_wish *wish);
/* `vblank` is as for screen_flipped(). */
void head_flipped(struct head *head, int64_t vblank);
