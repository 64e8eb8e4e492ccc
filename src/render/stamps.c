#include "render/stamps.h"

#include <string.h>

bool stamps_init(struct stamps *stamps, struct view view, size_t capacity)
{
	*stamps = (struct stamps){ .view = view, .bands = divide_up(view.height, BAND_ROWS) };
	stamps->added = calloc(capacity + 1, sizeof(struct stamp));
	stamps->sorted = calloc(capacity + 1, sizeof(struct stamp));
	stamps->starts = calloc(stamps->bands + 2, sizeof(int));
	return stamps->added && stamps->sorted && stamps->starts;
}

void stamps_finish(struct stamps *stamps)
{
	free(stamps->added);
	free(stamps->sorted);
	free(stamps->starts);
}

void stamps_clear(struct stamps *stamps)
{
	stamps->count = 0;
	memset(stamps->starts, 0, (stamps->bands + 2) * sizeof(int));
}

void stamps_sort(struct stamps *stamps)
{
	/* Counts were kept two places on: summed, they are each band's start one place on, and
	 * filling the bands moves those to where they belong. */
	int *starts = stamps->starts;
	for (int band = 2; band < stamps->bands + 2; band++)
		starts[band] += starts[band - 1];
	const struct stamp *added = stamps->added;
	struct stamp *sorted = stamps->sorted;
	for (int i = 0, count = stamps->count; i < count; i++)
		sorted[starts[added[i].band + 1]++] = added[i];
}
