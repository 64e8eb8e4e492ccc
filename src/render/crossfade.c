/*
 * No picture is ever put together in memory. Each has its band composed as usual, and a line of the
 * surface is the weighted sum of a line from each, be that in a backdrop or in a scratch area.
 */
#include "render/crossfade.h"

#include "render/lines.h"

/* In one sum, so that a pixel that all agree on stays exactly as it is. */
INLINE u32v weigh(const uint32_t *const *lines, const u16v *gains, int count, int x)
{
	u16v low = (u16v){ 0 } + 128, high = low;
#pragma GCC unroll 3
	for (int i = 0; i < count; i++) {
		u16v pairs = (u16v)U32V(lines[i][x]);
		low += (pairs & 255) * gains[i];
		high += (pairs >> 8) * gains[i];
	}
	return (u32v)(low >> 8 | (high & 0xff00));
}

INLINE void fetch_fallen(const struct composition *job, int y)
{
	const struct damage present = job->fallen_lines;
	for (int word = 0; job->fallen && word < present.row_words; word++)
		for (uint64_t bits = present.words[y * present.row_words + word]; bits;
		     bits &= bits - 1) {
			int x = word * WORD_PIXELS + __builtin_ctzll(bits) * LINE_PIXELS;
			__builtin_prefetch(job->fallen + fallen_line_at(job->stage->view, x, y), 0,
					   2);
		}
}

/* Waiting for memory would take most of the time, so all that is read is asked for a band ahead. */
INLINE void write_row(const struct crossfade *mix, int count, const struct band *bands, int row,
		      const struct surface *surface, enum pixel_format format, bool aligned)
{
	const int y = bands[0].top + row;
	const size_t width = surface->width;
	const int ahead = imin(y + BAND_ROWS, surface->height - 1);
	struct base bases[MAX_FADED], coming[MAX_FADED];
	const uint32_t *scratch[MAX_FADED], *lines[MAX_FADED];
	uint64_t mixed[MAX_FADED] = { 0 };
	u16v gains[MAX_FADED];
#pragma GCC unroll 3
	for (int i = 0; i < count; i++) {
		bases[i] = base_of(&mix->jobs[i], y);
		coming[i] = base_of(&mix->jobs[i], ahead);
		fetch_fallen(&mix->jobs[i], ahead);
		scratch[i] = bands[i].scratch + row * bands[i].stride;
		gains[i] = (u16v){ 0 } + (uint16_t)mix->gains[i];
	}
	char *to = (char *)surface->pixels + y * surface->pitch;
	for (size_t line = 0; line * LINE_PIXELS < width; line++) {
		if (__builtin_expect(line % WORD_LINES == 0, 0)) {
#pragma GCC unroll 3
			for (int i = 0; i < count; i++)
				mixed[i] = bands[i].mixed[row * bands[i].row_words +
							  line / WORD_LINES];
		}
#pragma GCC unroll 3
		for (int i = 0; i < count; i++) {
			lines[i] = choose_line(bases[i], scratch[i], line, mixed[i] & 1);
			mixed[i] >>= 1;
			__builtin_prefetch(base_line(coming[i], line), 0, 2);
		}
		if (__builtin_expect((line + 1) * LINE_PIXELS > width, 0)) {
			uint32_t last[LINE_PIXELS];
			for (int x = 0; x < LINE_PIXELS; x += LANES)
				U32V(last[x]) = weigh(lines, gains, count, x);
			write_last_line(to, last, surface, row);
			return;
		}
#pragma GCC unroll 4
		for (int x = 0; x < LINE_PIXELS; x += LANES)
			write_pixels(to, x, weigh(lines, gains, count, x), format, row, aligned);
		to += LINE_PIXELS * pixel_size(format);
	}
}

/* The same call each time, but with constants that take its tests out. */
INLINE void write_rows(const struct crossfade *mix, int count, const struct band *bands,
		       const struct surface *surface)
{
	for (int row = 0; row < bands[0].rows; row++)
		if (surface->format == PIXEL_RGB565)
			write_row(mix, count, bands, row, surface, PIXEL_RGB565, false);
		else if (surface->format == PIXEL_ABGR8888)
			write_row(mix, count, bands, row, surface, PIXEL_ABGR8888, false);
		else if (can_stream(surface))
			write_row(mix, count, bands, row, surface, PIXEL_ARGB8888, true);
		else
			write_row(mix, count, bands, row, surface, PIXEL_ARGB8888, false);
}

void KERNEL(crossfade)(const struct crossfade *mix, const struct surface *surface,
		       uint64_t *written)
{
	for (int top = 0; top < surface->height; top += BAND_ROWS) {
		struct band bands[MAX_FADED] = { 0 };
		for (int i = 0; i < mix->count; i++) {
			bands[i] = band_at(&mix->jobs[i], top);
			KERNEL(band_mix)(&mix->jobs[i], bands[i]);
		}
		find_pages(surface, bands[0]);
		if (mix->count == 2)
			write_rows(mix, 2, bands, surface);
		else
			write_rows(mix, MAX_FADED, bands, surface);
	}
	stream_end();
	*written += (uint64_t)surface->width * surface->height * pixel_size(surface->format);
}
