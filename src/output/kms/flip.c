/*
 * vc4 begins no commit while one on any CRTC is pending, so two screens that commit for themselves
 * take turns, and each may get half of its frames. There, outputs of one rate are partners: a frame
 * waits for the others', and all go in one commit. A screen whose vblank comes too early for that
 * is late once, which puts its next one behind the others'.
 */
#include "output/kms/flip.h"

#include <stdlib.h>

#include "output/kms/commit.h"

enum { FLIP_TRIES = 3 };
/* For how long a driver whose flips keep failing gets every frame as a modeset. */
#define NO_FLIPS_TIME (300 * NS_PER_S)

/* The scan finds out whether the card or the screen has gone. If not, a modeset starts afresh. */
void flip_failed(struct kms_output *output, const char *why)
{
	snprintf(output->base.failure, sizeof(output->base.failure), "a page flip failed (%s)",
		 why);
	output_drop_frame(&output->base);
	output->lit = false;
	if (++output->failed_flips >= FLIP_TRIES)
		output->no_flips_until = timer_now() + NO_FLIPS_TIME;
	backend_scan_soon(output->card->backend);
}

/* Partners keep one rate, which the first chooses by what they all cost. */
static void flip(struct kms_output *const *outputs, int count)
{
	uint64_t number = ++outputs[0]->card->flips;
	int error = commit_flip(outputs, count, number);
	for (int i = 0; i < count; i++) {
		outputs[i]->flip = number;
		if (error)
			flip_failed(outputs[i], strerror(error));
		if (i > 0) {
			outputs[0]->base.cost += outputs[i]->base.cost;
			scheduler_follow(&outputs[i]->base.scheduler, &outputs[0]->base.scheduler);
		}
	}
}

void flip_flush(struct card *card)
{
	struct kms_output *outputs[MAX_CRTCS];
	int count = 0;
	for (struct kms_output *output = card->outputs; output; output = output->next) {
		if (output->queued && output->base.state == OUTPUT_FLIPPING)
			outputs[count++] = output;
		output->queued = false;
	}
	if (count > 0)
		flip(outputs, count);
}

/* 59.94 Hz goes with 60, which then misses one frame in a thousand. */
static bool is_partner(const struct kms_output *output, const struct kms_output *other)
{
	const struct frame_scheduler *ours = &output->base.scheduler,
				     *theirs = &other->base.scheduler;
	return other != output && other->lit && other->base.state != OUTPUT_STOPPED &&
	       other->no_flips_until <= output->base.submitted_at &&
	       llabs(ours->period - theirs->period) < ours->period / 500;
}

void flip_submit(struct kms_output *output)
{
	struct card *card = output->card;
	bool has_partner = false, waits = false;
	for (const struct kms_output *other = card->outputs; card->one_queue && other;
	     other = other->next)
		if (is_partner(output, other)) {
			has_partner = true;
			waits |= !other->queued;
		}
	if (!has_partner) {
		flip(&output, 1);
		return;
	}
	output->queued = true;
	/* A partner may stop, or lose its event. */
	const struct frame_scheduler *scheduler = &output->base.scheduler;
	if (waits)
		timer_set(&card->flush,
			  output->base.submitted_at + (scheduler->step + 1) * scheduler->period);
	else
		flip_flush(card);
}
