#include "stage/budget.h"

#include <sys/param.h>
#include <unistd.h>

#include "base/bounds.h"

uint64_t budget_pixels(struct view view, int screens)
{
	uint64_t side = imax(imin(view.width, view.height), REFERENCE_SIDE);
	return screens * MAX(side * side * 16 / 9, (uint64_t)view.width * view.height);
}

uint64_t budget_sprite_bytes(struct view view)
{
	/* Two screens each hold an old and a new stage during a reload. */
	uint64_t share = (uint64_t)sysconf(_SC_PHYS_PAGES) * getpagesize() / 8;
	return MIN(budget_pixels(view, MAX_SPRITE_SCREENS) * sizeof(uint32_t), MIN(share, 1 << 30));
}

uint64_t budget_stage_bytes(struct view view)
{
	enum { BYTES_PER_PIXEL = 15 + MAX_VEILS, BYTES_PER_CELL = 10, TABLE_BYTES = 4 << 20 };
	uint64_t cells = (uint64_t)grid_length(view, view.width) * grid_length(view, view.height);
	return budget_sprite_bytes(view) + (uint64_t)view.width * view.height * BYTES_PER_PIXEL +
	       cells * BYTES_PER_CELL + TABLE_BYTES;
}

uint64_t sheet_cost(const void *base, struct sheet sheet)
{
	const struct sprite *sprites = stage_at(base, sheet.sprites);
	uint64_t most = 0;
	for (int i = 0; i < sheet.frames << 2 * sheet.shift; i++)
		most = MAX(most, sprite_cost(sprites[i]));
	return most;
}

uint64_t live_text_cost(const void *base, const struct live_text *text)
{
	const struct sprite *sprites = stage_at(base, text->sprites.at);
	const struct span *rows = stage_at(base, text->rows.at);
	uint64_t most = 0;
	for (uint32_t n = 0; n < text->rows.count; n++) {
		const struct glyph *glyph = stage_at(base, rows[n].at);
		uint64_t row = 0;
		for (uint32_t i = 0; i < rows[n].count; i++, glyph++) {
			uint64_t dearest = 0;
			for (uint32_t look = 0; look < glyph_sprite_count(text, *glyph); look++)
				dearest = MAX(dearest, sprite_cost(sprites[glyph->sprite + look]));
			row += dearest;
		}
		most = MAX(most, row);
	}
	/* Only so much of a loop is in view. */
	return text->lap ? most * MAX(text->right - text->left, 0) / text->lap : most;
}
