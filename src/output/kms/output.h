/* The life of a card's output: it is created, lit or powered down, and destroyed. */
#pragma once

#include "output/kms/state.h"

/* Both keep the card's list of outputs. A failure is reported to the back end. */
struct kms_output *kms_output_create(struct card *card, const drmModeConnector *connector);
void kms_output_destroy(struct kms_output *output);
/* Has the kernel look for the EDID again, if it is time to. */
void kms_output_probe(struct kms_output *output);
/* Takes the connector's present state and the config for it, and has the screen lit or powered
 * down. A failure is reported to the back end. */
void kms_output_update(struct kms_output *output, const drmModeConnector *connector,
		       const struct output_config *config);
/* `vblank` is as for output_flipped(). */
void kms_output_flipped(struct kms_output *output, int64_t vblank);
