/*
 * Frames are due on a grid of refreshes, `step` apart. Where the screen reports vblanks the grid
 * follows them, smoothed; elsewhere it runs free and stands in for them.
 *
 * A steady 30 frames a second looks better than 60 with gaps. So frames are judged in spells of a
 * second, and a spell in which several were late lengthens the step. It is late frames that count,
 * not how late they were, so a single stall changes nothing. The step shortens again after a run
 * of spells whose frames would have fitted the shorter one. If that proves wrong, as when the delay
 * lies in the driver and not in the painting, the next run must be twice as long.
 */
#include "output/frame_scheduler.h"

#include "base/util.h"

enum {
	SPELL_LEAST_FRAMES = 8,
	LEAST_LATE_FRAMES = 4,
	LEAST_PATIENCE = 3,
	MOST_PATIENCE = 300,
	RELAPSE_SECONDS = 30,
	LONGEST_INTERVAL_MS = 201, /* beyond a quarter of a second the simulation drops ticks */
};

void scheduler_set_rate(struct frame_scheduler *scheduler, int refresh_mhz, int max_frame_rate)
{
	int64_t period = NS_PER_S * 1000 / refresh_mhz;
	/* A screen of 60.3 Hz is within a limit of 60. */
	int step = max_frame_rate > 0 ? divide_up(refresh_mhz, max_frame_rate * 1020) : 1;
	if (period == scheduler->period && step == scheduler->least_step)
		return;
	scheduler->period = period;
	scheduler->least_step = scheduler->step = step;
	scheduler->patience = LEAST_PATIENCE;
	scheduler->easy_spells = 0;
	scheduler_pause(scheduler);
}

void scheduler_pause(struct frame_scheduler *scheduler)
{
	scheduler->running = scheduler->in_phase = false;
}

static void begin_spell(struct frame_scheduler *scheduler)
{
	scheduler->spell_start = scheduler->due;
	scheduler->frames = scheduler->late_frames = scheduler->costly_frames = 0;
}

void scheduler_follow(struct frame_scheduler *scheduler, const struct frame_scheduler *leader)
{
	scheduler->step = imax(leader->step, scheduler->least_step);
	begin_spell(scheduler);
}

void scheduler_set_fading(struct frame_scheduler *scheduler, bool fading)
{
	if (fading == (scheduler->step_before_fade > 0))
		return;
	if (!fading)
		scheduler->step =
			iclamp(scheduler->step_before_fade, scheduler->least_step, scheduler->step);
	scheduler->step_before_fade = fading ? scheduler->step : 0;
	scheduler->easy_spells = 0;
	begin_spell(scheduler);
}

static void slow_down(struct frame_scheduler *scheduler)
{
	if ((scheduler->step + 1) * scheduler->period > LONGEST_INTERVAL_MS * NS_PER_MS)
		return;
	scheduler->step++;
	if (!scheduler->sped_up_at || scheduler->step_before_fade)
		return;
	bool relapse = scheduler->due - scheduler->sped_up_at < RELAPSE_SECONDS * NS_PER_S;
	scheduler->patience =
		relapse ? imin(2 * scheduler->patience, MOST_PATIENCE) : LEAST_PATIENCE;
	scheduler->sped_up_at = 0;
}

static void judge_spell(struct frame_scheduler *scheduler)
{
	bool hard = scheduler->late_frames >= imax(LEAST_LATE_FRAMES, scheduler->frames / 5);
	bool easy = !hard && scheduler->costly_frames <= scheduler->frames / 10;
	scheduler->easy_spells =
		easy && scheduler->step > scheduler->least_step ? scheduler->easy_spells + 1 : 0;
	if (hard) {
		slow_down(scheduler);
	} else if (scheduler->easy_spells >= scheduler->patience) {
		scheduler->step--;
		scheduler->easy_spells = 0;
		scheduler->sped_up_at = scheduler->due;
	}
	begin_spell(scheduler);
}

int64_t scheduler_begin(struct frame_scheduler *scheduler, int64_t now)
{
	int64_t interval = scheduler->step * scheduler->period;
	if (!scheduler->running) {
		/* Never back in time, even straight after a frame that was dropped. */
		scheduler->due = now + interval > scheduler->due ? now + interval
								 : scheduler->due + interval;
		return scheduler->due;
	}
	scheduler->due += interval;
	if (scheduler->due <= now) {
		int64_t passed = (now - scheduler->due) / interval + 1;
		scheduler->due += passed * interval;
		scheduler->missed += passed;
		scheduler->late_frames++;
	}
	return scheduler->due;
}

int64_t scheduler_release_time(const struct frame_scheduler *scheduler)
{
	return scheduler->in_phase && scheduler->step > 1
		       ? scheduler->due - scheduler->period * 7 / 8
		       : 0;
}

int64_t scheduler_end(struct frame_scheduler *scheduler, int64_t at, bool vblank, int64_t cost)
{
	if (vblank ? !scheduler->in_phase : !scheduler->running && at > scheduler->due)
		scheduler->due = at;
	if (!scheduler->running)
		begin_spell(scheduler);
	scheduler->running = true;
	scheduler->in_phase = vblank;

	int64_t slack = vblank ? scheduler->period / 2 : 0;
	if (at > scheduler->due + slack) {
		int64_t refreshes = (at - scheduler->due - slack - 1) / scheduler->period + 1;
		scheduler->due += refreshes * scheduler->period;
		scheduler->missed += (refreshes + scheduler->step - 1) / scheduler->step;
		scheduler->late_frames++;
	}
	/* A flip that completes well before its time did not wait for the vblank that it claims. */
	bool on_grid = vblank && at >= scheduler->due - slack;
	if (on_grid)
		scheduler->due += (at - scheduler->due) / 4;

	scheduler->frames++;
	scheduler->costly_frames += cost > (scheduler->step - 1) * scheduler->period * 3 / 4;
	if (scheduler->frames >= SPELL_LEAST_FRAMES &&
	    scheduler->due - scheduler->spell_start >= NS_PER_S)
		judge_spell(scheduler);
	return on_grid ? 0 : scheduler->due;
}
