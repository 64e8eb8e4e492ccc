#include "winter/runs.h"

#include <glib.h>
#include <math.h>

#include "winter/cores.h"

#define FAINT 1e-4F /* a step in a wash that no pixel shows */

/* A column of runs, and the two rows of the washes that the current one lies between. */
struct strip {
	int lefts[RUN], rights[RUN];
	float shares[RUN];
	float rows[2][WASHES][RUN];
	bool even[2][WASHES]; /* whether a row has one value throughout, as most have */
	bool kept[WASHES];    /* whether the run has that too */
	struct row_run run;
};

static void stretch(struct strip *strip, enum wash_name name, struct wash wash, int row)
{
	const float *from = wash.values + iclamp(row, 0, wash.height - 1) * wash.width;
	float *restrict to = strip->rows[row & 1][name], first = from[strip->lefts[0]];
	/* A strip goes against the grain of memory. */
	for (int x = strip->lefts[0]; row + 2 < wash.height && x < strip->rights[RUN - 1] + 16;
	     x += 16)
		__builtin_prefetch(from + wash.width + x);
	int uneven = 0;
	for (int x = strip->lefts[0]; x <= strip->rights[RUN - 1]; x++)
		uneven |= fabsf(from[x] - first) > FAINT;
	if (!uneven && strip->even[row & 1][name] && fabsf(to[0] - first) <= FAINT)
		return;
	strip->even[row & 1][name] = !uneven;
	strip->kept[name] = false;
	for (int i = 0; i < RUN; i++)
		to[i] = lerp(from[strip->lefts[i]], from[strip->rights[i]], strip->shares[i]);
}

static void blend(struct strip *strip, enum wash_name name, float share)
{
	const float *one = strip->rows[0][name], *other = strip->rows[1][name];
	if (strip->kept[name])
		return;
	strip->kept[name] =
		strip->even[0][name] && strip->even[1][name] && fabsf(one[0] - other[0]) <= FAINT;
	for (int i = 0; i < RUN; i++)
		strip->run.washes[name][i] = lerp(one[i], other[i], share);
}

static bool any_in(const struct strip *strip, struct wash wash, int row)
{
	bool any = false;
	for (int x = strip->lefts[0]; x <= strip->rights[RUN - 1]; x++)
		any |= wash_at(wash, x, row) > 0.002F || wash_at(wash, x, row + 1) > 0.002F;
	return any;
}

static void start_strip(struct strip *strip, const struct easel *easel, int x)
{
	int last = easel->washes[LUMA].width - 1;
	strip->run.x = x;
	strip->run.count = imin(RUN, easel->width - x);
	for (int i = 0; i < RUN; i++) {
		float place = fclamp(easel_place(easel, x + i), 0, last);
		strip->lefts[i] = (int)place;
		strip->rights[i] = imin((int)place + 1, last);
		strip->shares[i] = place - (int)place;
	}
}

struct tour {
	struct easel *easel;
	enum wash_name first, last, only;
	void (*visit)(struct easel *, const struct row_run *);
};

static void visit_strip(void *data, int number)
{
	const struct tour *tour = data;
	struct easel *easel = tour->easel;
	enum wash_name first = tour->first, last = tour->last;
	struct strip *strip = g_new0(struct strip, 1);
	start_strip(strip, easel, number * RUN);
	int held[2] = { -2, -2 }, judged = -2;
	bool wanted = false;
	for (int y = 0; y < easel->height; y++) {
		float place = easel_place(easel, y);
		int top = (int)floorf(place);
		if (judged != top)
			wanted = any_in(strip, easel->washes[tour->only], judged = top);
		if (!wanted)
			continue;
		for (int row = top; row <= top + 1; held[row & 1] = row, row++)
			for (unsigned w = first; held[row & 1] != row && w <= last; w++)
				stretch(strip, w, easel->washes[w], row);
		float share = top & 1 ? 1 - (place - top) : place - top;
		for (unsigned w = first; w <= last; w++)
			blend(strip, w, share);
		strip->run.y = y;
		tour->visit(easel, &strip->run);
	}
	g_free(strip);
}

void KERNEL(runs_visit)(struct easel *easel, enum wash_name first, enum wash_name last,
			enum wash_name only, void (*visit)(struct easel *, const struct row_run *))
{
	share_out(0, divide_up(easel->width, RUN), visit_strip,
		  &(struct tour){ easel, first, last, only, visit });
}
