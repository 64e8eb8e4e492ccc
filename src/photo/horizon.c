/*
 * Eye level, from three witnesses. Level lines that recede meet on it. Upright lines lean together
 * by as much as the camera was tilted from it. And doors, people and cars crowd round it, with only
 * the ground below them.
 */
#include "photo/lines.h"

#define STEP 4 /* pixels between the rows that are tried */
#define COLUMNS 96
#define FOCAL_LENGTH (0.95F * PHOTO_SIDE) /* of a phone or a pocket camera */

/* The place of a column of vanishing points: close together in the photo, and far apart outside. */
static float vanishing_x(const struct look *look, int column)
{
	float t = (column + 0.5F) / COLUMNS * 2 - 1;
	return look->width / 2.0F + PHOTO_SIDE * 0.6F * t / (1 - 0.8F * t * t);
}

/* Lines vote for the points they aim at. A point needs lines from both above and below it. */
static void vote_vanishing(const struct lines *lines, const struct look *look, float *score,
			   int rows)
{
	g_autofree float *votes = SCRATCH(float, 2 * rows);
	for (int column = 0; column < COLUMNS; column++) {
		float x = vanishing_x(look, column);
		for (int row = 0; row < 2 * rows; row++)
			votes[row] = 0;
		for (const struct line *line = lines->all; line < lines->all + lines->count;
		     line++) {
			if (line->length < 14 || fabsf(line->ux) < 0.35F || fabsf(line->uy) < 0.03F)
				continue;
			float far = (x - line->x) / line->ux, y = line->y + far * line->uy;
			float doubt = (STEP + fabsf(far) * 0.7F / line->length) / fabsf(line->ux);
			if (fabsf(far) < line->length / 2)
				continue;
			int last = imin((int)((y + doubt) / STEP), rows - 1);
			for (int row = imax((int)((y - doubt) / STEP), 0); row <= last; row++)
				votes[2 * row + (line->y > y)] +=
					fleast(line->length, 80) * STEP / (STEP + 0.3F * doubt) *
					fmost(1 - square((row * STEP - y) / doubt), 0);
		}
		for (int row = 0; row < rows; row++) {
			float above = votes[2 * row], below = votes[2 * row + 1];
			float total = 0.4F * above + 0.2F * below + sqrtf(above * below);
			score[row] = fmost(score[row], total);
		}
	}
	float best = 150;
	for (int row = 0; row < rows; row++)
		best = fmost(best, score[row]);
	for (int row = 0; row < rows; row++)
		score[row] /= best;
}

/* Fits the lean of upright lines against their place. Returns how far to trust `*row`, 0 to 1. */
static float find_tilt(const struct lines *lines, const struct look *look, float *row)
{
	float roll = 0, spread = 0, trust = 0;
	for (int round = 0; round < 5; round++) {
		float slack = 0.2F / (1 + round * round), n = 1e-3F, x = 0, y = 0, xx = 0, xy = 0;
		for (const struct line *line = lines->all; line < lines->all + lines->count;
		     line++) {
			if (fabsf(line->ux) > 0.35F || line->length < 14)
				continue;
			float lean = line->ux / line->uy;
			float place = line->x - look->width / 2.0F -
				      lean * (line->y - look->height / 2.0F);
			float w =
				line->length / (1 + square((lean - roll - spread * place) / slack));
			n += w, x += w * place, y += w * lean;
			xx += w * place * place, xy += w * place * lean;
		}
		float variance = xx - x * x / n;
		spread = (xy - x * y / n) / (variance + 1e5F);
		roll = (y - spread * x) / n;
		trust = variance / (variance + 2e6F);
	}
	*row = look->height / 2.0F + spread * square(FOCAL_LENGTH);
	return trust;
}

/* For each row, how much more stands just above it than lies below it. */
static void vote_crowd(const struct look *look, float *score, int rows)
{
	g_autofree float *sum = SCRATCH(float, look->height + 1);
	for (int y = 0; y < look->height; y++) {
		float row = 0;
		for (int at = y * look->width; at < (y + 1) * look->width; at++)
			row += fleast(look->upright[at], 0.06F) +
			       0.3F * fleast(look->rough[at], 0.05F);
		sum[y + 1] = sum[y] + row / look->width;
	}
	int band = imax(look->height / 14, 1);
	for (int row = 0; row < rows && row * STEP + band < look->height; row++) {
		int top = imax(row * STEP - band, 0), foot = row * STEP + band;
		int end = imin(foot + 3 * band, look->height);
		float crowd = (sum[foot] - sum[top]) / (foot - top);
		float below = (sum[end] - sum[foot]) / (end - foot);
		score[row] += 1.2F * (crowd - below) / (crowd + below + 0.004F);
	}
}

float lines_horizon(const struct lines *lines, const struct look *look)
{
	int rows = look->height * 3 / 2 / STEP + 1;
	g_autofree float *score = SCRATCH(float, rows);
	vote_vanishing(lines, look, score, rows);
	vote_crowd(look, score, rows);
	float tilted, trust = find_tilt(lines, look, &tilted), best = -INFINITY;
	float horizon = 0;
	for (int row = 0; row < rows; row++) {
		float y = row * STEP;
		float doubt = 0.1F * PHOTO_SIDE + 0.3F * fabsf(tilted - look->height / 2.0F);
		float total = score[row] -
			      0.6F * trust * (sqrtf(1 + square((y - tilted) / doubt)) - 1) -
			      2 * square(y / look->height - 0.58F);
		if (total > best)
			best = total, horizon = y;
	}
	return horizon;
}
