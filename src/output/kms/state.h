/* What is kept of one output of a card: a connector with its CRTC, planes and buffers. */
#pragma once

#include "output/kms/buffer.h"
#include "output/kms/card.h"
#include "output/kms/modes.h"
#include "output/lifetime.h"

enum { PRIMARY, OVERLAY };

struct swapchain {
	struct kms_plane *plane; /* NULL for an unused overlay, and for a legacy primary */
	struct buffer buffers[MAX_BUFFERS];
	int front;    /* the buffer that was last handed over */
	bool visible; /* whether the plane may be showing one of them */
};

/* A way to drive a screen. The rungs of an output's ladder (layout.c) are these, best first. */
struct kms_layout {
	drmModeModeInfo mode;
	uint32_t format; /* of the primary plane */
	int plane_count;
	struct margins margins;
	struct rect overlay; /* within the mode */
};

struct kms_output {
	struct output base;
	struct card *card;
	struct kms_output *next;
	struct kms_object connector;
	struct kms_crtc *crtc;
	struct output_config config;
	struct mode_choices choices;

	int rung;
	int refusal;         /* why it is on no higher rung: an errno value, or 0 */
	bool fitted;         /* whether what follows is that of the rung, and has passed its test */
	bool outdated;       /* whether it has since lost its overlay to another output */
	bool awaits_overlay; /* it has one plane only until its old overlay is off the screen */
	struct kms_layout layout;
	uint32_t mode_blob;
	struct swapchain swapchains[MAX_PLANES];

	bool lit; /* whether the next frame can be a mere flip */
	bool powered_down;
	bool link_bad;
	bool queued;                       /* its frame waits for those of other outputs */
	uint64_t flip;                     /* the number of the one that is pending */
	int failed_modesets, failed_flips; /* in a row */
	int64_t no_flips_until;
	int64_t probe_at, probe_delay; /* 0 unless it waits for the screen's EDID */
};
