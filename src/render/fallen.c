#include "render/fallen.h"

#include <string.h>

#include "base/pages.h"

static const size_t TILE_BYTES = sizeof(uint32_t[TILE_SIDE][TILE_SIDE]);

static float dunes(int x, int y)
{
	/* Both waves repeat with the table: 256 / 32 = 64 / 8 and 256 / 16 = 64 / 4. */
	return 1.5F * noise_tiled(3, x / 32.0F, y / 8.0F, 8) +
	       0.5F * noise_tiled(4, x / 16.0F, y / 4.0F, 16);
}

static void make_relief(struct relief *relief)
{
	for (int x = 0; x < RELIEF_WIDTH + MAX_LANES; x++) {
		float lobes = 0.45F * noise_tiled(5, x / 8.0F, 0, 32) +
			      0.55F * noise_tiled(6, x / 16.0F, 0, 16);
		relief->sag[x] = 0.05F + 1.1F * lobes * lobes * lobes;
		for (int y = 0; y < RELIEF_HEIGHT; y++)
			relief->bumps[y][x] = dunes(x + 1, y + 2) - dunes(x, y);
	}
}

/* The upright pixels that some cells have a say in. */
static struct rect reach_of(float cell, struct rect cells)
{
	int left = (int)floorf((cells.x - REACH_SIDE - 0.5F) * cell);
	int top = (int)floorf((cells.y - REACH_DOWN - 0.5F) * cell);
	int right = (int)ceilf((cells.x + cells.width + REACH_SIDE + 0.5F) * cell);
	int bottom = (int)ceilf((cells.y + cells.height + REACH_UP + 0.5F) * cell);
	return (struct rect){ left, top, right - left, bottom - top };
}

static struct sprite glint_sprite(const struct stage *stage, int frame)
{
	return ((const struct sprite *)stage_at(stage, stage->glint.sprites))[frame];
}

/* The upright pixels that a frame of a glint may cover, if it is on any of some cells. */
static struct rect glint_area(const struct stage *stage, int frame, struct rect cells)
{
	struct sprite sprite = glint_sprite(stage, frame);
	int left = (int)(cells.x * stage->cell), top = (int)(cells.y * stage->cell);
	int right = (int)((cells.x + cells.width - 1) * stage->cell);
	int bottom = (int)((cells.y + cells.height - 1) * stage->cell);
	return (struct rect){ left + sprite.x, top + sprite.y, right - left + sprite.width,
			      bottom - top + sprite.height };
}

static struct rect find_extent(const struct stage *stage, const struct pile *pile)
{
	struct rect cells = rect_union(pile->hard_extent, pile->soft_extent);
	if (cells.width == 0)
		return (struct rect){ 0 };
	int unseen = stage->litter.ragged ? 0 : REACH_DOWN - SMOOTH_RISE;
	struct rect upright =
		reach_of(stage->cell, (struct rect){ cells.x, cells.y + unseen, cells.width,
						     cells.height - unseen });
	for (int frame = 0; frame < stage->glint.frames; frame++)
		upright = rect_union(upright, glint_area(stage, frame, cells));
	return rect_intersect(view_rect_to_buffer(stage->view, upright),
			      (struct rect){ 0, 0, stage->view.width, stage->view.height });
}

static struct fallen *allocate(const struct sim *sim)
{
	const struct stage *stage = sim->world.stage;
	struct fallen *fallen = calloc(1, sizeof(*fallen));
	if (!fallen)
		return NULL;
	struct view view = stage->view;
	fallen->view = view;
	fallen->extent = find_extent(stage, sim->world.pile);
	fallen->chunk_side = shade_chunk_side(stage);
	fallen->chunk_columns = divide_up(view_upright_width(view), fallen->chunk_side);
	size_t chunks = (size_t)fallen->chunk_columns *
			divide_up(view_upright_height(view), fallen->chunk_side);
	fallen->size = tile_count(view) * TILE_BYTES;
	fallen->pixels = pages_allocate(fallen->size, false);
	fallen->present = damage_create(view);
	fallen->shader = calloc(1, sizeof(*fallen->shader));
	fallen->pending = calloc(chunks, sizeof(*fallen->pending));
	fallen->waiting = calloc(chunks, sizeof(*fallen->waiting));
	if (!fallen->pixels || !fallen->present.tiles || !fallen->shader || !fallen->pending ||
	    !fallen->waiting) {
		fallen_destroy(fallen);
		return NULL;
	}
	return fallen;
}

struct fallen *fallen_create(const struct sim *sim)
{
	struct fallen *fallen = allocate(sim);
	if (fallen)
		make_relief(&fallen->shader->relief);
	return fallen;
}

struct fallen *fallen_copy(const struct sim *sim, const struct fallen *old)
{
	struct fallen *fallen = allocate(sim);
	if (!fallen)
		return NULL;
	fallen->extent = rect_union(fallen->extent, old->extent);
	fallen->shader->relief = old->shader->relief;
	memcpy(fallen->glints, old->glints, sizeof(old->glints));
	memcpy(fallen->glint_frames, old->glint_frames, sizeof(old->glint_frames));
	damage_merge(fallen->present, old->present, old->view);
	for (int y = 0; y < old->view.height; y += TILE_SIDE)
		for (int x = 0; x < old->view.width; x += TILE_SIDE) {
			size_t at = line_number(old->view, x, y) * LINE_PIXELS;
			if (*damage_at(old->present, x, y))
				memcpy(fallen->pixels + at, old->pixels + at, TILE_BYTES);
		}
	return fallen;
}

void fallen_destroy(struct fallen *fallen)
{
	if (!fallen)
		return;
	pages_free(fallen->pixels, fallen->size);
	free(fallen->present.tiles);
	free(fallen->shader);
	free(fallen->pending);
	free(fallen->waiting);
	free(fallen);
}

static void request(struct fallen *fallen, struct rect area)
{
	int side = fallen->chunk_side;
	area = rect_intersect(area, (struct rect){ 0, 0, view_upright_width(fallen->view),
						   view_upright_height(fallen->view) });
	for (int y = area.y / side; y * side < area.y + area.height; y++)
		for (int x = area.x / side; x * side < area.x + area.width; x++) {
			int chunk = y * fallen->chunk_columns + x;
			struct rect *pending = &fallen->pending[chunk];
			if (pending->width == 0)
				fallen->waiting[fallen->waiting_count++] = chunk;
			*pending = rect_union(
				*pending, rect_intersect(area, (struct rect){ x * side, y * side,
									      side, side }));
		}
}

void fallen_compare(struct fallen *fallen, const struct sim *sim, const struct pile *old)
{
	static const uint8_t none[BLOCK];
	struct pile *pile = sim->world.pile;
	for (int y = 0; y < pile->rows; y++)
		for (int x = 0; x < pile->columns; x += BLOCK) {
			int at = y * pile->columns + x, count = imin(BLOCK, pile->columns - x);
			if (memcmp(pile->shown + at, old ? old->shown + at : none, count) != 0)
				request(fallen, reach_of(sim->world.stage->cell,
							 (struct rect){ x, y, count, 1 }));
		}
	while (pile_next_change(pile).width > 0)
		;
}

static void follow_glints(struct fallen *fallen, const struct sim *sim)
{
	const struct stage *stage = sim->world.stage;
	for (int i = 0; i < GLINTS; i++) {
		int frame = stage->glint.frames ? glint_frame(&sim->glints[i]) : -1;
		struct rect area = { 0 }, cell = { sim->glints[i].at.x, sim->glints[i].at.y, 1, 1 };
		if (frame >= 0)
			area = glint_area(stage, frame, cell);
		if (frame == fallen->glint_frames[i] &&
		    !memcmp(&area, &fallen->glints[i], sizeof(area)))
			continue;
		request(fallen, fallen->glints[i]);
		request(fallen, area);
		fallen->glints[i] = area;
		fallen->glint_frames[i] = frame;
	}
}

/* A glint is white and the same at every rotation, so its alpha is all there is to it. */
static void draw_glint(struct fallen *fallen, const struct stage *stage, int i, struct rect area)
{
	struct rect glint = fallen->glints[i], part = rect_intersect(glint, area);
	if (part.width == 0)
		return;
	const uint32_t *sprite =
		stage_at(stage, glint_sprite(stage, fallen->glint_frames[i]).pixels);
	for (int y = part.y; y < part.y + part.height; y++)
		for (int x = part.x; x < part.x + part.width; x++) {
			uint32_t white =
				sprite[(y - glint.y) * sprite_stride(glint.width) + x - glint.x] >>
				24;
			uint8_t *channels =
				(uint8_t *)&fallen->shader->pixels[y - area.y][x - area.x];
			for (int c = 0; c < 4; c++)
				channels[c] += (255 - channels[c]) * white / 255;
		}
}

static void hide_behind_front(struct shader *shader, const struct stage *stage, struct rect area)
{
	const uint32_t *numbers = stage_at(stage, stage->front.at);
	const struct front_tile *tiles = stage_at(stage, stage->front_tiles.at);
	int across = front_tiles_across(stage->view);
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x, end; x < area.x + area.width; x = end) {
			uint32_t number = numbers[y / FRONT_TILE * across + x / FRONT_TILE];
			end = imin((x / FRONT_TILE + 1) * FRONT_TILE, area.x + area.width);
			for (; number && x < end; x++) {
				int shown = 255 -
					    tiles[number - 1].alpha[y % FRONT_TILE][x % FRONT_TILE];
				uint8_t *channels =
					(uint8_t *)&shader->pixels[y - area.y][x - area.x];
				for (int c = 0; c < 4; c++)
					channels[c] = channels[c] * shown / 255;
			}
		}
}

/* Stores the part of a row that is within one line. Returns whether that changed it. */
static bool store_run(struct fallen *fallen, int x, int y, const uint32_t *pixels, int count)
{
	uint16_t *tile = damage_at(fallen->present, x, y), bit = damage_rows(y % TILE_SIDE, 1);
	uint32_t *line = fallen->pixels + line_number(fallen->view, x, y) * LINE_PIXELS;
	uint32_t *to = line + x % LINE_PIXELS, differs = 0, any = 0;
	for (int i = 0; i < count; i++)
		differs |= pixels[i] ^ (*tile & bit ? to[i] : 0);
	if (!differs)
		return false;
	memcpy(to, pixels, count * sizeof(*to));
	for (int i = 0; i < LINE_PIXELS; i++)
		any |= line[i];
	*tile = any ? *tile | bit : *tile & ~bit;
	fallen->extent = rect_union(fallen->extent, (struct rect){ x, y, 1, 1 });
	return true;
}

void fallen_load(struct fallen *fallen, const struct sim *sim)
{
	const struct stage *stage = sim->world.stage;
	const struct shaded_line *line = stage_at(stage, stage->shaded_lines.at);
	for (uint32_t i = 0; i < stage->shaded_lines.count; i++, line++)
		store_run(fallen, line->column * LINE_PIXELS, line->y, line->pixels, LINE_PIXELS);
	while (pile_next_change(sim->world.pile).width > 0)
		;
}

static bool store(struct fallen *fallen, struct rect upright, const struct damage *stale,
		  int stale_count)
{
	uint32_t turned[CHUNK_PIXELS][CHUNK_PIXELS],
		(*pixels)[CHUNK_PIXELS] = fallen->shader->pixels;
	struct rect area = view_rect_to_buffer(fallen->view, upright);
	if (fallen->view.rotation) {
		rotate_pixels(turned[0], CHUNK_PIXELS, pixels[0], CHUNK_PIXELS, upright.width,
			      upright.height, fallen->view.rotation);
		pixels = turned;
	}
	bool changed = false;
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x, count; x < area.x + area.width; x += count) {
			count = imin(area.x + area.width - x, LINE_PIXELS - x % LINE_PIXELS);
			if (!store_run(fallen, x, y, &pixels[y - area.y][x - area.x], count))
				continue;
			changed = true;
			for (int i = 0; i < stale_count; i++)
				damage_add(stale[i], (struct rect){ x, y, 1, 1 });
		}
	return changed;
}

bool fallen_update(struct fallen *fallen, const struct sim *sim, const struct damage *stale,
		   int stale_count)
{
	const struct stage *stage = sim->world.stage;
	struct pile *pile = sim->world.pile;
	for (struct rect cells; (cells = pile_next_change(pile)).width > 0;)
		request(fallen, reach_of(stage->cell, cells));
	follow_glints(fallen, sim);

	bool changed = false, any;
	while (fallen->waiting_count > 0) {
		struct rect *area = &fallen->pending[fallen->waiting[--fallen->waiting_count]];
		KERNEL_PICK(shade)(fallen->shader, stage, pile, *area, &any);
		if (!any)
			memset(fallen->shader->pixels, 0,
			       area->height * sizeof(fallen->shader->pixels[0]));
		for (int i = 0; i < GLINTS; i++)
			draw_glint(fallen, stage, i, *area);
		if (stage->front.count)
			hide_behind_front(fallen->shader, stage, *area);
		changed |= store(fallen, *area, stale, stale_count);
		*area = (struct rect){ 0 };
	}
	return changed;
}
