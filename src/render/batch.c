#include "render/batch.h"

enum { STAMP_WORDS = sizeof(struct stamp) / sizeof(uint32_t) };

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && SPRITE_WORDS == 3 && STAMP_WORDS == 4,
	       "fields are taken from words and put into them");

/* Of each that is small: within the buffer, at most two tiles wide and high, and in one bin or in
 * two that are one above the other. */
struct outlines {
	uint32_t stamp[STAMP_WORDS][BATCH]; /* for the upper bin */
	uint32_t left[BATCH],
		right[BATCH]; /* its tiles there; for any other, `left` has the top bit */
	uint32_t height[BATCH];
};

INLINE void find_outlines(struct outlines *out, const struct batch *batch)
{
	const struct view view = batch->stamps->view;
	const int across = batch->stamps->bins_across;
	for (int i = 0, count = batch->count; i < count; i += LANES) {
		u32v corner = U32V(batch->sprite[1][i]), size = U32V(batch->sprite[2][i]);
		i32v x = (i32v)U32V(batch->x[i]) + ((i32v)(corner << 16) >> 16);
		i32v y = (i32v)U32V(batch->y[i]) + ((i32v)corner >> 16);
		i32v width = (i32v)(size & 0xffff), height = (i32v)(size >> 16);
		i32v within = x & (BIN_WIDTH - 1), row = y & (BIN_ROWS - 1);
		i32v large = x | y | (width - 1) | (height - 1) | (view.width - width - x) |
			     (view.height - height - y) |
			     (2 * TILE_SIDE - width - (x & (TILE_SIDE - 1))) |
			     (2 * BIN_ROWS - height - row) | (BIN_WIDTH - width - within);
		i32v over = height + row - BIN_ROWS, rows = height - (over & (over > 0));
		u32v bin = (u32v)y / BIN_ROWS * across + (u32v)x / BIN_WIDTH;
		U32V(out->stamp[0][i]) = U32V(batch->sprite[0][i]);
		U32V(out->stamp[1][i]) =
			(u32v)(((width + SPRITE_ALIGN - 1) & -SPRITE_ALIGN) | within << 16);
		U32V(out->stamp[2][i]) = (u32v)width | (u32v)row << 16 | (u32v)rows << 24;
		U32V(out->stamp[3][i]) = U32V(batch->gain[i]) | bin << 16;
		U32V(out->left[i]) =
			(bin * BIN_TILES + (u32v)within / TILE_SIDE) | ((u32v)large & 1U << 31);
		U32V(out->right[i]) = bin * BIN_TILES + (u32v)(within + width - 1) / TILE_SIDE;
		U32V(out->height[i]) = (u32v)height;
	}
}

static __attribute__((noinline)) void add_large(const struct batch *batch, int i)
{
	struct sprite sprite;
	memcpy(&sprite,
	       (uint32_t[]){ batch->sprite[0][i], batch->sprite[1][i], batch->sprite[2][i] },
	       sizeof(sprite));
	damage_add(batch->covered,
		   stamps_add(batch->stamps, sprite, batch->x[i], batch->y[i], batch->gain[i]));
}

/* Adds those from `i` on for as long as they are small. Returns the first that is not. */
INLINE size_t add_small(const struct batch *batch, const struct outlines *out, size_t i)
{
	struct stamps *stamps = batch->stamps;
	struct stamp *next = stamps->added + stamps->count;
	int *counts = stamps_counts(stamps);
	const size_t across = stamps->bins_across, count = batch->count;
	uint16_t *upper = batch->covered.tiles, *lower = upper + batch->covered.columns;
	for (; i < count && !(out->left[i] >> 31); i++) {
		const size_t left = out->left[i], right = out->right[i], bin = left / BIN_TILES;
		for (int word = 0; word < STAMP_WORDS; word++)
			memcpy((char *)next + word * sizeof(uint32_t), &out->stamp[word][i],
			       sizeof(uint32_t));
		uint32_t rows = UINT32_MAX >> (32 - out->height[i]) << next->row;
		upper[left] |= (uint16_t)rows;
		upper[right] |= (uint16_t)rows;
		counts[bin]++;
		if (rows >>= BIN_ROWS) {
			next[1] = (struct stamp){ next->pixels + next->rows * next->stride * 4,
						  next->stride,
						  next->x,
						  next->width,
						  0,
						  out->height[i] - next->rows,
						  next->gain,
						  bin + across };
			lower[left] |= rows;
			lower[right] |= rows;
			counts[bin + across]++;
			next++;
		}
		next++;
	}
	stamps->count = (int)(next - stamps->added);
	return i;
}

void KERNEL(batch_flush)(struct batch *batch)
{
	struct outlines out;
	find_outlines(&out, batch);
	for (size_t i = 0; (i = add_small(batch, &out, i)) < (size_t)batch->count; i++)
		add_large(batch, (int)i);
	batch->count = 0;
}
