/*
 * A Catmull-Rom filter, stretched to the pixels of the result. Each row is shrunk sideways and
 * added to the few rows of the result that it touches. cairo's filters need the whole picture,
 * alias beyond 16 times, and cost the square of the ratio.
 */
#include "media/scaler.h"

#include <glib.h>
#include <math.h>
#include <string.h>

#include "base/util.h"

enum {
	REACH = 2,             /* of the filter each way, in pixels of the result */
	OPEN_ROWS = 2 * REACH, /* of the result, that one row can touch */
};

/* Blue, green, red, alpha. malloc does not align to 16 bytes everywhere. */
typedef float channels __attribute__((vector_size(16), aligned(4)));
typedef int32_t wholes __attribute__((vector_size(16)));

struct scaler {
	struct size from, to;
	cairo_surface_t *result;
	int rows_in, rows_out;

	int taps;       /* for each pixel of a shrunk row */
	int *firsts;    /* the column of its first */
	float *weights; /* taps for each, summing to 1 */

	channels *wide, *shrunk;
	channels *sums[OPEN_ROWS];
	float totals[OPEN_ROWS];
};

static float filter(double distance)
{
	float d = fabs(distance);
	if (d < 1)
		return (1.5f * d - 2.5f) * d * d + 1;
	return d < REACH ? ((-0.5f * d + 2.5f) * d - 4) * d + 2 : 0;
}

/* Where the pixel `index` of `from` lies among those of `to`. */
static double position(int index, int from, int to)
{
	return (index + 0.5) * to / from - 0.5;
}

static void weigh_columns(struct scaler *scaler)
{
	int from = scaler->from.width, to = scaler->to.width;
	int taps = scaler->taps = imin(divide_up(2 * REACH * from, to), from);
	scaler->firsts = g_new(int, to);
	scaler->weights = g_new(float, (size_t)to *taps);
	for (int x = 0; x < to; x++) {
		int first = iclamp(floor(position(x - REACH, to, from)) + 1, 0, from - taps);
		float *weights = scaler->weights + (size_t)x * taps, total = 0;
		for (int i = 0; i < taps; i++)
			total += weights[i] = filter(position(first + i, from, to) - x);
		for (int i = 0; i < taps; i++)
			weights[i] /= total;
		scaler->firsts[x] = first;
	}
}

struct scaler *scaler_create(struct size from, struct size to)
{
	struct scaler *scaler = g_new0(struct scaler, 1);
	scaler->from = from;
	scaler->to = to;
	scaler->result = image_create(CAIRO_FORMAT_ARGB32, to);
	scaler->wide = g_new(channels, from.width);
	scaler->shrunk = g_new(channels, to.width);
	for (int i = 0; i < OPEN_ROWS; i++)
		scaler->sums[i] = g_new0(channels, to.width);
	weigh_columns(scaler);
	return scaler;
}

void scaler_destroy(struct scaler *scaler)
{
	if (!scaler)
		return;
	for (int i = 0; i < OPEN_ROWS; i++)
		g_free(scaler->sums[i]);
	g_free(scaler->shrunk);
	g_free(scaler->wide);
	g_free(scaler->weights);
	g_free(scaler->firsts);
	cairo_surface_destroy(scaler->result);
	g_free(scaler);
}

static channels channels_of(uint32_t pixel)
{
	/* Masking and scaling takes fewer steps than shifting each channel. */
	wholes parts = (wholes){ pixel, pixel, pixel, pixel >> 24 } &
		       (wholes){ 0xff, 0xff00, 0xff0000, 0xff };
	return __builtin_convertvector(parts, channels) * (channels){ 1, 0x1p-8F, 0x1p-16F, 1 };
}

static void shrink_row(struct scaler *scaler, const uint32_t *row)
{
	int from = scaler->from.width, to = scaler->to.width, taps = scaler->taps;
	channels *restrict wide = scaler->wide, *restrict shrunk = scaler->shrunk;
	for (int x = 0; x < from; x++)
		wide[x] = channels_of(row[x]);
	const float *weight = scaler->weights;
	for (int x = 0; x < to; x++) {
		const channels *first = wide + scaler->firsts[x];
		channels sum = { 0 };
		for (int i = 0; i < taps; i++)
			sum += first[i] * *weight++;
		shrunk[x] = sum;
	}
}

static void finish_row(struct scaler *scaler)
{
	int slot = scaler->rows_out % OPEN_ROWS;
	uint32_t *out = image_row(scaler->result, scaler->rows_out++);
	float scale = 1 / scaler->totals[slot];
	const channels *sums = scaler->sums[slot];
	for (int x = 0, width = scaler->to.width; x < width; x++) {
		/* The filter overshoots at edges. */
		wholes value = __builtin_convertvector(sums[x] * scale + 0.5f, wholes);
		int alpha = iclamp(value[3], 0, 255);
		wholes most = { alpha, alpha, alpha, alpha }, over = value > most;
		value = ((value & ~over) | (most & over)) & (value > 0);
		out[x] = (uint32_t)alpha << 24 | value[2] << 16 | value[1] << 8 | value[0];
	}
	memset(scaler->sums[slot], 0, scaler->to.width * sizeof(channels));
	scaler->totals[slot] = 0;
}

void scaler_add_row(struct scaler *scaler, const uint32_t *row)
{
	struct size from = scaler->from, to = scaler->to;
	if (from.width == to.width && from.height == to.height) {
		memcpy(image_row(scaler->result, scaler->rows_in++), row, to.width * sizeof(*row));
		return;
	}
	shrink_row(scaler, row);
	double at = position(scaler->rows_in++, from.height, to.height);
	while (scaler->rows_out <= at - REACH)
		finish_row(scaler);
	for (int y = scaler->rows_out; y < imin(scaler->rows_out + OPEN_ROWS, to.height); y++) {
		float weight = filter(at - y);
		channels *restrict sums = scaler->sums[y % OPEN_ROWS];
		const channels *restrict shrunk = scaler->shrunk;
		for (int x = 0; x < to.width; x++)
			sums[x] += shrunk[x] * weight;
		scaler->totals[y % OPEN_ROWS] += weight;
	}
	while (scaler->rows_in == from.height && scaler->rows_out < to.height)
		finish_row(scaler);
}

cairo_surface_t *scaler_result(const struct scaler *scaler)
{
	cairo_surface_mark_dirty(scaler->result);
	return cairo_surface_reference(scaler->result);
}
