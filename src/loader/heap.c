#include "loader/heap.h"

#include "base/random.h"

enum { PIECES = 64, LAYERS = 20 };

/* Wraps round the edges. The whole piece pushes the outline alike, so that a heap ends in the
 * shapes of its pieces. Shade deepens a colour: grey would look like dirt. */
static void lay(struct image heap, struct image piece, int left, int top, float shade, int push)
{
	int wrap = heap.area.width - 1;
	for (int y = piece.area.y; y < -piece.area.y; y++)
		for (int x = piece.area.x; x < -piece.area.x; x++) {
			const uint8_t *from = (const uint8_t *)image_at(piece, x, y);
			uint8_t *to =
				(uint8_t *)image_at(heap, (left + x) & wrap, (top + y) & wrap);
			int alpha = from[3];
			if (!alpha)
				continue;
			for (int c = 0; c < 3; c++)
				to[c] = (int)(from[c] * lerp(1, 0.7F * from[c] / alpha, shade)) +
					to[c] * (255 - alpha) / 255;
			to[3] = (push * alpha + to[3] * (255 - alpha)) / 255;
		}
}

static uint32_t mean_colour(const struct image *pieces)
{
	uint64_t sums[4] = { 0, 0, 0, 1 };
	for (int i = 0; i < PIECES; i++)
		for (int at = 0; at < pieces[i].area.width * pieces[i].area.height; at++)
			for (int c = 0; c < 4; c++)
				sums[c] += pieces[i].pixels[at] >> 8 * c & 255;
	return (uint32_t)(sums[2] * 200 / sums[3] << 16 | sums[1] * 200 / sums[3] << 8 |
			  sums[0] * 200 / sums[3]);
}

struct image heap_of(float size, bool tidy,
		     void (*draw)(const void *data, cairo_t *cr, float size, int number),
		     const void *data)
{
	size = fclamp(size, 4, 128);
	int side = size < 10 ? 256 : 512, reach = (int)(0.71F * size) + 1;
	struct rng rng = { 0 };
	struct image pieces[PIECES], heap = image_new((struct rect){ 0, 0, side, side });
	for (int i = 0; i < PIECES; i++) {
		pieces[i] = image_new((struct rect){ -reach, -reach, 2 * reach, 2 * reach });
		cairo_t *cr = image_cairo(pieces[i]);
		cairo_scale(cr, 1, rng_range(&rng, 0.55F, 0.9F));
		cairo_rotate(cr, rng_range(&rng, 0, 2 * (float)M_PI));
		draw(data, cr, size, i);
		cairo_destroy(cr);
	}
	uint32_t beneath = mean_colour(pieces);
	for (int at = 0; at < side * side; at++)
		heap.pixels[at] = beneath;
	int count = (int)(LAYERS * side * side / (size * size));
	for (int i = 0; i < count; i++) {
		float height = (float)i / count;
		int left = rng_below(&rng, side), top = rng_below(&rng, side);
		int push = tidy ? (int)lerp(132, 200, powf(height, 7)) : rng_below(&rng, 256);
		lay(heap, pieces[i % PIECES], left, top,
		    (tidy ? 0.8F : 1) * (1 - height * height * height), push);
	}
	for (int i = 0; i < PIECES; i++)
		g_free(pieces[i].pixels);
	return heap;
}
