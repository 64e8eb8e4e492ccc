/* Objects that are kept clear: all that falls or flies passes behind them. */
#include "loader/clear.h"

#include "loader/zones.h"

/* Reference pixels over which flakes fade, at the edge of what is not painted. */
enum { FEATHER = 5 };

/* The mask as the alpha of a sprite that is drawn at (0, 0) of the buffer, and lies within it. */
static struct sprite pack_stencil(struct builder *builder, struct mask mask)
{
	struct image image = image_new(rect_intersect(mask.area, builder->backdrop.area));
	struct rect area = image.area;
	for (int y = area.y; y < area.y + area.height; y++) {
		const uint8_t *restrict alpha = mask_row(mask, area.x, y);
		uint32_t *restrict pixels = image_at(image, area.x, y);
		for (int x = 0; x < area.width; x++)
			pixels[x] = (uint32_t)alpha[x] << 24;
	}
	struct sprite sprite = pack_sprite(&builder->pack, image);
	g_free(image.pixels);
	struct point corner = view_to_buffer(builder->pack.stage.view, (struct point){ 0, 0 });
	sprite.x = (int16_t)(sprite.width ? sprite.x + (int)corner.x : 0);
	sprite.y = (int16_t)(sprite.width ? sprite.y + (int)corner.y : 0);
	pack_spend(&builder->pack, 0, (int64_t)sprite_stride(sprite.width) * sprite.height);
	return sprite;
}

/* Takes the mask. */
static void add_clearing(struct builder *builder, struct mask mask)
{
	struct sprite sprite = pack_stencil(builder, mask);
	if (sprite.width > 0)
		g_array_append_val(builder->clearings, sprite);
	if (builder->zones)
		front_keep_clear(builder->zones->front, mask);
	g_free(mask.alpha);
}

void keep_shape_clear(struct builder *builder, const struct object *object, struct mask shape)
{
	int radius = object_is_visible(object) ? 0 : (int)builder_pixels(builder, FEATHER) + 1;
	struct mask mask = mask_new(rect_grow(shape.area, 3 * radius));
	if (radius > 0) {
		struct field cover = field_of_mask(shape, mask.area);
		field_blur(cover, radius, radius);
		for (int i = 0; i < mask.area.width * mask.area.height; i++)
			mask.alpha[i] = (uint8_t)iclamp((int)(510 * cover.values[i]), 0, 255);
		g_free(cover.values);
	}
	/* A plate that is not quite opaque is kept wholly clear too. */
	for (int y = shape.area.y; y < shape.area.y + shape.area.height; y++) {
		const uint8_t *restrict from = mask_row(shape, shape.area.x, y);
		uint8_t *restrict to = mask_row(mask, shape.area.x, y);
		for (int x = 0; x < shape.area.width; x++)
			to[x] = (uint8_t)iclamp(2 * from[x], to[x], 255);
	}
	add_clearing(builder, mask);
}

/* Around all the pixels in which two images of one area differ. */
static struct rect find_changes(struct image one, struct image other)
{
	struct rect area = one.area, all = { 0 };
	for (int y = area.y; y < area.y + area.height; y++) {
		const uint32_t *a = image_at(one, area.x, y), *b = image_at(other, area.x, y);
		if (memcmp(a, b, area.width * sizeof(*a)) == 0)
			continue;
		int left = 0, right = area.width;
		while (a[left] == b[left])
			left++;
		while (a[right - 1] == b[right - 1])
			right--;
		all = rect_union(all, (struct rect){ area.x + left, y, right - left, 1 });
	}
	return all;
}

void keep_changes_clear(struct builder *builder, struct image before)
{
	struct rect area = find_changes(before, builder->backdrop);
	struct mask mask = mask_new(area);
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++) {
			uint32_t old = *image_at(before, x, y),
				 now = *image_at(builder->backdrop, x, y);
			int change = 0;
			for (int shift = 0; shift < 24; shift += 8)
				change = imax(change, abs((int)(old >> shift & 255) -
							  (int)(now >> shift & 255)));
			*mask_row(mask, x, y) = (uint8_t)(255 * smoothstep(50, 110, (float)change));
		}
	add_clearing(builder, mask);
}

/* 255 for each square that lies wholly in what this clearing keeps all air off. */
static void mark_hideouts(uint8_t *depths, const struct pack *pack, struct sprite sprite)
{
	const uint32_t *pixels = stage_at((const void *)pack->bytes, sprite.pixels);
	int columns = hideout_columns(pack->stage.view), stride = sprite_stride(sprite.width);
	for (int row = divide_up(sprite.y, HIDEOUT_SIDE);
	     row < (sprite.y + sprite.height) / HIDEOUT_SIDE; row++)
		for (int column = divide_up(sprite.x, HIDEOUT_SIDE);
		     column < (sprite.x + sprite.width) / HIDEOUT_SIDE; column++) {
			const uint32_t *corner = pixels + (row * HIDEOUT_SIDE - sprite.y) * stride +
						 column * HIDEOUT_SIDE - sprite.x;
			uint32_t all = 0xff000000;
			for (int i = 0; i < HIDEOUT_SIDE * HIDEOUT_SIDE; i++)
				all &= corner[i / HIDEOUT_SIDE * stride + i % HIDEOUT_SIDE];
			if (all == 0xff000000)
				depths[row * columns + column] = 255;
		}
}

void pack_clearings(struct builder *builder)
{
	struct pack *pack = &builder->pack;
	const GArray *clearings = builder->clearings;
	pack->stage.clearings =
		pack_array(pack, clearings->data, clearings->len, sizeof(struct sprite));
	if (clearings->len == 0 || pack->failed)
		return;
	int columns = hideout_columns(pack->stage.view), count = hideout_count(pack->stage.view);
	uint8_t *depths = g_malloc0(count);
	for (guint i = 0; i < clearings->len; i++)
		mark_hideouts(depths, pack, g_array_index(clearings, struct sprite, i));
	/* Down and then up, each takes one more than the least of the neighbours behind it. */
	for (int step = 1; step >= -1; step -= 2)
		for (int i = step > 0 ? 0 : count - 1; i >= 0 && i < count; i += step) {
			const int behind[] = { 1, columns - 1, columns, columns + 1 };
			bool edge = i < columns || i >= count - columns || (i + 1) % columns < 2;
			for (size_t n = 0; n < LENGTH(behind); n++)
				depths[i] = imin(depths[i],
						 edge ? 1 : depths[i - step * behind[n]] + 1);
		}
	pack->stage.hideouts = pack_array(pack, depths, count, 1);
	g_free(depths);
}
