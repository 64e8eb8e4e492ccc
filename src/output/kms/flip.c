/*
 * vc4 begins no commit while one on any CRTC is pending, so two screens that commit for themselves
 * take turns, and each may get half of its frames. There, heads of one rate are partners: a frame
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
void flip_failed(struct head *head, const char *why)
{
	snprintf(head->screen.failure, sizeof(head->screen.failure), "a page flip failed (%s)",
		 why);
	screen_drop_frame(&head->screen);
	head->lit = false;
	if (++head->failed_flips >= FLIP_TRIES)
		head->no_flips_until = timer_now() + NO_FLIPS_TIME;
	backend_scan_soon(head->card->backend);
}

/* Partners keep one rate, which the first chooses by what they all cost. */
static void flip(struct head *const *heads, int count)
{
	uint64_t number = ++heads[0]->card->flips;
	int error = commit_flip(heads, count, number);
	for (int i = 0; i < count; i++) {
		heads[i]->flip = number;
		if (error)
			flip_failed(heads[i], strerror(error));
		if (i > 0) {
			heads[0]->screen.cost += heads[i]->screen.cost;
			scheduler_follow(&heads[i]->screen.scheduler, &heads[0]->screen.scheduler);
		}
	}
}

void flip_flush(struct card *card)
{
	struct head *heads[MAX_CRTCS];
	int count = 0;
	for (struct head *head = card->heads; head; head = head->next) {
		if (head->queued && head->screen.state == SCREEN_FLIPPING)
			heads[count++] = head;
		head->queued = false;
	}
	if (count > 0)
		flip(heads, count);
}

/* 59.94 Hz goes with 60, which then misses one frame in a thousand. */
static bool is_partner(const struct head *head, const struct head *other)
{
	const struct frame_scheduler *ours = &head->screen.scheduler,
				     *theirs = &other->screen.scheduler;
	return other != head && other->lit && other->screen.state != SCREEN_STOPPED &&
	       other->no_flips_until <= head->screen.submitted_at &&
	       llabs(ours->period - theirs->period) < ours->period / 500;
}

void flip_submit(struct head *head)
{
	struct card *card = head->card;
	bool has_partner = false, waits = false;
	for (const struct head *other = card->heads; card->one_queue && other; other = other->next)
		if (is_partner(head, other)) {
			has_partner = true;
			waits |= !other->queued;
		}
	if (!has_partner) {
		flip(&head, 1);
		return;
	}
	head->queued = true;
	/* A partner may stop, or lose its event. */
	const struct frame_scheduler *scheduler = &head->screen.scheduler;
	if (waits)
		timer_set(&card->flush,
			  head->screen.submitted_at + (scheduler->step + 1) * scheduler->period);
	else
		flip_flush(card);
}
