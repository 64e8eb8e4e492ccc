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
#include "output/pace.h"

#include "base/util.h"

enum {
	SPELL_LEAST_FRAMES = 8,
	LEAST_LATE_FRAMES = 4,
	LEAST_PATIENCE = 3,
	MOST_PATIENCE = 300,
	RELAPSE_SECONDS = 30,
	LONGEST_INTERVAL_MS = 201, /* beyond a quarter of a second the simulation drops ticks */
};

void pace_set_rate(struct pace *pace, int refresh_mhz, int max_frame_rate)
{
	int64_t period = NS_PER_S * 1000 / refresh_mhz;
	/* A screen of 60.3 Hz is within a limit of 60. */
	int step = max_frame_rate > 0 ? divide_up(refresh_mhz, max_frame_rate * 1020) : 1;
	if (period == pace->period && step == pace->least_step)
		return;
	pace->period = period;
	pace->least_step = pace->step = step;
	pace->patience = LEAST_PATIENCE;
	pace->easy_spells = 0;
	pace_pause(pace);
}

void pace_pause(struct pace *pace)
{
	pace->running = pace->in_phase = false;
}

static void begin_spell(struct pace *pace)
{
	pace->spell_start = pace->due;
	pace->frames = pace->late_frames = pace->costly_frames = 0;
}

void pace_follow(struct pace *pace, const struct pace *leader)
{
	pace->step = imax(leader->step, pace->least_step);
	begin_spell(pace);
}

static void slow_down(struct pace *pace)
{
	if ((pace->step + 1) * pace->period > LONGEST_INTERVAL_MS * NS_PER_MS)
		return;
	pace->step++;
	if (!pace->sped_up_at)
		return;
	bool relapse = pace->due - pace->sped_up_at < RELAPSE_SECONDS * NS_PER_S;
	pace->patience = relapse ? imin(2 * pace->patience, MOST_PATIENCE) : LEAST_PATIENCE;
	pace->sped_up_at = 0;
}

static void judge_spell(struct pace *pace)
{
	bool hard = pace->late_frames >= imax(LEAST_LATE_FRAMES, pace->frames / 5);
	bool easy = !hard && pace->costly_frames <= pace->frames / 10;
	pace->easy_spells = easy && pace->step > pace->least_step ? pace->easy_spells + 1 : 0;
	if (hard) {
		slow_down(pace);
	} else if (pace->easy_spells >= pace->patience) {
		pace->step--;
		pace->easy_spells = 0;
		pace->sped_up_at = pace->due;
	}
	begin_spell(pace);
}

int64_t pace_begin(struct pace *pace, int64_t now)
{
	int64_t interval = pace->step * pace->period;
	if (!pace->running) {
		/* Never back in time, even straight after a frame that was dropped. */
		pace->due = now + interval > pace->due ? now + interval : pace->due + interval;
		return pace->due;
	}
	pace->due += interval;
	if (pace->due <= now) {
		int64_t passed = (now - pace->due) / interval + 1;
		pace->due += passed * interval;
		pace->missed += passed;
		pace->late_frames++;
	}
	return pace->due;
}

int64_t pace_release_time(const struct pace *pace)
{
	return pace->in_phase && pace->step > 1 ? pace->due - pace->period * 7 / 8 : 0;
}

int64_t pace_end(struct pace *pace, int64_t at, bool vblank, int64_t cost)
{
	if (vblank ? !pace->in_phase : !pace->running && at > pace->due)
		pace->due = at;
	if (!pace->running)
		begin_spell(pace);
	pace->running = true;
	pace->in_phase = vblank;

	int64_t slack = vblank ? pace->period / 2 : 0;
	if (at > pace->due + slack) {
		int64_t refreshes = (at - pace->due - slack - 1) / pace->period + 1;
		pace->due += refreshes * pace->period;
		pace->missed += (refreshes + pace->step - 1) / pace->step;
		pace->late_frames++;
	}
	/* A flip that completes well before its time did not wait for the vblank that it claims. */
	bool on_grid = vblank && at >= pace->due - slack;
	if (on_grid)
		pace->due += (at - pace->due) / 4;

	pace->frames++;
	pace->costly_frames += cost > (pace->step - 1) * pace->period * 3 / 4;
	if (pace->frames >= SPELL_LEAST_FRAMES && pace->due - pace->spell_start >= NS_PER_S)
		judge_spell(pace);
	return on_grid ? 0 : pace->due;
}
