#include "media/memo.h"

#include <string.h>

#include "base/digest.h"

static void (*keeper)(const void *bytes, size_t size);
static GArray *recalled; /* struct memo */

void memos_listen(void (*keep)(const void *bytes, size_t size))
{
	keeper = keep;
}

void memos_recall(const void *bytes, size_t size)
{
	struct memo memo = { .at = (const uint8_t *)bytes + sizeof(memo.key),
			     .end = (const uint8_t *)bytes + size };
	if (size < sizeof(memo.key))
		return;
	memcpy(&memo.key, bytes, sizeof(memo.key));
	recalled = recalled ? recalled : g_array_new(false, false, sizeof(memo));
	g_array_append_val(recalled, memo);
}

void memo_depend(struct memo *memo, const void *bytes, size_t size)
{
	if (keeper)
		memo->key = digest_bytes(memo->key, bytes, size);
}

struct memo memo_begin(const char *step)
{
	struct memo memo = { 0 };
	memo_depend(&memo, step, strlen(step));
	return memo;
}

bool memo_find(struct memo *memo)
{
	for (guint i = 0; recalled && i < recalled->len; i++)
		if (g_array_index(recalled, struct memo, i).key == memo->key) {
			*memo = g_array_index(recalled, struct memo, i);
			return true;
		}
	if (keeper)
		memo->written = g_byte_array_append(g_byte_array_new(), (const uint8_t *)&memo->key,
						    sizeof(memo->key));
	return false;
}

void memo_pass(struct memo *memo, void *bytes, size_t size)
{
	if (memo->written)
		g_byte_array_append(memo->written, bytes, size);
	if (!memo->at || size == 0)
		return;
	g_assert(size <= (size_t)(memo->end - memo->at));
	memcpy(bytes, memo->at, size);
	memo->at += size;
}

void *memo_pass_block(struct memo *memo, void *old, size_t size)
{
	void *block = memo->at && old ? g_malloc(size + sizeof(uint32_t)) : old;
	memo_pass(memo, block, block ? size : 0);
	return block;
}

/* Without the clear rows above and below. */
void memo_pass_pixels(struct memo *memo, cairo_surface_t *image)
{
	if (!memo->at && !memo->written)
		return;
	cairo_surface_flush(image);
	uint8_t *bytes = cairo_image_surface_get_data(image);
	size_t stride = cairo_image_surface_get_stride(image);
	size_t whole = stride * cairo_image_surface_get_height(image), span[2] = { 0, whole };
	uint8_t *clear = g_malloc0(stride + 1);
	while (memo->written && span[0] < span[1] && !memcmp(bytes + span[0], clear, stride))
		span[0] += stride;
	while (memo->written && span[0] < span[1] &&
	       !memcmp(bytes + span[1] - stride, clear, stride))
		span[1] -= stride;
	g_free(clear);
	memo_pass(memo, span, sizeof(span));
	g_assert(span[0] <= span[1] && span[1] <= whole);
	if (span[0] < span[1])
		memo_pass(memo, bytes + span[0], span[1] - span[0]);
	cairo_surface_mark_dirty(image);
}

void memo_end(struct memo *memo, bool succeeded)
{
	if (memo->written && succeeded)
		keeper(memo->written->data, memo->written->len);
	g_clear_pointer(&memo->written, g_byte_array_unref);
}
