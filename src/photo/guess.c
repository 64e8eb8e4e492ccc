#include "photo/guess.h"

#include "photo/net.h"

enum { FACES_UP = GUESS_KINDS, CAPPED, SCORES };
enum { GLANCES = 3 };

/* It errs differently at each size, and in a mirror. */
static const struct glance {
	int side;
	bool mirrored;
} glances[GLANCES] = { { 256, false }, { 352, true }, { 512, false } };

static struct tensor show(const struct look *look, struct glance glance)
{
	int steps = glance.side / NET_STEP;
	struct tensor photo = tensor_create(
		NET_STEP * imax((look->width * steps + PHOTO_SIDE / 2) / PHOTO_SIDE, 1),
		NET_STEP * imax((look->height * steps + PHOTO_SIDE / 2) / PHOTO_SIDE, 1),
		NET_INPUTS);
	for (int y = 0; y < photo.height; y++)
		for (int x = 0; x < photo.width; x++) {
			float rgba[4], *to = tensor_at(
					       photo, glance.mirrored ? photo.width - 1 - x : x, y);
			pixels_sample(look->photo, photo.width, photo.height, x, y, rgba);
			for (int i = 0; i < 3; i++)
				to[i] = rgba[i] * (4.0F / 255) - 2;
			to[3] = 4 * (y + 0.5F) / photo.height - 2;
		}
	return photo;
}

static void add_scores(float (*sums)[SCORES], const struct look *look, struct tensor scores,
		       bool mirrored)
{
	for (int y = 0; y < look->height; y++) {
		float v = fclamp((y + 0.5F) * scores.height / look->height - 0.5F, 0,
				 scores.height - 1);
		for (int x = 0; x < look->width; x++, sums++) {
			float u = ((mirrored ? look->width - 1 - x : x) + 0.5F) * scores.width /
				  look->width;
			u = fclamp(u - 0.5F, 0, scores.width - 1);
			const float *upper = tensor_at(scores, (int)u, (int)v),
				    *lower = tensor_at(scores, (int)u, (int)v + 1);
			for (int i = 0; i < SCORES; i++)
				(*sums)[i] +=
					lerp(lerp(upper[i], upper[i + scores.depth], u - (int)u),
					     lerp(lower[i], lower[i + scores.depth], u - (int)u),
					     v - (int)v) *
					(1.0F / GLANCES);
		}
	}
}

static void weigh_scores(struct photo_guess *guess, int at, const float scores[SCORES])
{
	float best = scores[0], odds[GUESS_INDOORS], sum = 0;
	for (int kind = 0; kind < GUESS_INDOORS; kind++)
		best = fmost(best, scores[kind]);
	for (int kind = 0; kind < GUESS_INDOORS; kind++)
		sum += odds[kind] = scores[kind] > best - 4.5F ? expf(scores[kind] - best) : 0;
	for (int kind = 0; kind < GUESS_INDOORS; kind++)
		guess->kinds[kind][at] = odds[kind] / sum;
	guess->faces_up[at] = 1 / (1 + expf(-scores[FACES_UP]));
	guess->capped[at] = 1 / (1 + expf(-scores[CAPPED]));
	guess->certainty += 1 / sum;
	guess->indoors += ramp(-3, 3, scores[GUESS_INDOORS] - best);
}

void guess_init(struct photo_guess *guess, const struct look *look)
{
	float(*scores)[SCORES] = scratch_create(look->count, sizeof(*scores));
	for (int i = 0; i < GLANCES; i++) {
		struct tensor seen = net_run(show(look, glances[i]));
		add_scores(scores, look, seen, glances[i].mirrored);
		g_free(seen.values);
	}
	*guess = (struct photo_guess){ .faces_up = plane_create(look),
				       .capped = plane_create(look) };
	for (int kind = 0; kind < GUESS_INDOORS; kind++)
		guess->kinds[kind] = plane_create(look);
	for (int at = 0; at < look->count; at++)
		weigh_scores(guess, at, scores[at]);
	g_free(scores);
	guess->indoors /= look->count;
	guess->certainty /= look->count;
}

void guess_finish(struct photo_guess *guess)
{
	for (int kind = 0; kind < GUESS_INDOORS; kind++)
		g_free(guess->kinds[kind]);
	g_free(guess->faces_up);
	g_free(guess->capped);
}
