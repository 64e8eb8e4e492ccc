/*
 * Each check may rely on those before it. A field that is added to the stage gets its check here,
 * and tests/fuzz/stage.c then finds out whether that is enough.
 */
#include "stage/validate.h"

#include <string.h>

#include "base/bounds.h"
#include "stage/checks.h"

enum {
	MAX_KINDS = 512,
	MAX_EFFECT_SPRITES = 1 << 15, /* of all together */
	MAX_SHEET_SHIFT = 2,
	MAX_LITTER_SIDE = 512,
	MAX_HARD_ROOM = 8191, /* grains: times those of a whole column, it must fit in an int */
	/* In reference pixels, with room to spare over what a scene may ask for. */
	MAX_FLAKE_SIDE = 320,
	MAX_GLINT_SIDE = 64,
	MAX_SPEED = 2100, /* in a second */
};

static const float FAR = 1e9F; /* for a place, which may lie well off the screen */

static bool all_within(const float *values, size_t count, float least, float most)
{
	bool good = true;
	for (size_t i = 0; i < count; i++)
		good &= within(values[i], least, most);
	return good;
}

static bool is_bool(const bool *value)
{
	return *(const uint8_t *)value <= 1;
}

static bool check_sheet(const struct stage *stage, struct sheet sheet, int least_frames, int side)
{
	if (sheet.frames < least_frames || sheet.shift > MAX_SHEET_SHIFT)
		return false;
	struct span span = { sheet.sprites, sheet.frames << 2 * sheet.shift };
	bool good = holds_span(stage, span, MAX_SHEET_SPRITES, sizeof(struct sprite));
	for (uint32_t i = 0; good && i < span.count; i++)
		good = check_sprite(stage, ((const struct sprite *)stage_at(stage, span.at))[i],
				    side);
	return good;
}

/* With the margin that sprites have at any size. */
static int side_of(const struct stage *stage, int reference_pixels)
{
	return (int)stage_pixels(stage, (float)reference_pixels) + SPRITE_ALIGN;
}

static bool check_geometry(const struct stage *stage)
{
	struct view view = stage->view;
	struct point origin = stage->scene_origin, scale = stage->scene_scale;
	return stage->tail <= stage->header.size - sizeof(*stage) &&
	       stage->cell == grid_cell(view) &&
	       stage->columns == grid_length(view, view_upright_width(view)) &&
	       stage->rows == grid_length(view, view_upright_height(view)) &&
	       is_bool(&stage->has_canvas) && within(origin.x, -1e6F, 1e6F) &&
	       within(origin.y, -1e6F, 1e6F) && within(scale.x, 1e-4F, 1e4F) &&
	       within(scale.y, 1e-4F, 1e4F);
}

static bool check_weather(const struct stage *stage)
{
	const float fastest = cells_of(MAX_SPEED) / TICKS_PER_SECOND;
	const int64_t year_10000 = INT64_C(253402300800);
	return within(stage->wind, -fastest, fastest) && within(stage->passing, 0, 1) &&
	       is_bool(&stage->falls_on) && is_bool(&stage->sheds) &&
	       within(stage->lulls, 0, 0.95F) &&
	       within(stage->melt, 0, 64.0F / (3600 * TICKS_PER_SECOND)) &&
	       stage->head_start <= (stage_settles(stage) ? 24 * 3600 * TICKS_PER_SECOND : 0) &&
	       stage->expiry >= 0 && stage->expiry < year_10000;
}

static bool check_flakes(const struct stage *stage)
{
	const float slowest = cells_of(0.5F) / TICKS_PER_SECOND,
		    fastest = cells_of(MAX_SPEED) / TICKS_PER_SECOND;
	if (!holds_span(stage, stage->flake_kinds, MAX_KINDS, sizeof(struct flake_kind)))
		return false;
	const struct flake_kind *kind = stage_at(stage, stage->flake_kinds.at);
	uint64_t cost = 0;
	for (int i = 0, left = MAX_FLAKES; i < (int)stage->flake_kinds.count; i++, kind++) {
		if (kind->count < 1 || kind->count > left || kind->grains < 0 ||
		    kind->grains > CELL_FULL ||
		    !within(kind->radius, 0, cells_of(MAX_FLAKE_SIDE)) ||
		    !all_within(kind->speed, LENGTH(kind->speed), slowest, fastest) ||
		    !check_sheet(stage, kind->sheet, 1, side_of(stage, MAX_FLAKE_SIDE)))
			return false;
		left -= kind->count;
		cost += kind->count * sheet_cost(stage, kind->sheet);
	}
	return cost <= budget_pixels(stage->view, MAX_FLAKE_SCREENS);
}

/* Without branches, so that it is vectorised. */
static bool check_cells(const uint8_t *cells, const uint16_t *room, uint32_t count)
{
	uint8_t bad = 0;
	for (uint32_t i = 0; i < count; i++) {
		uint8_t hard = (uint8_t)(cells[i] - CELL_HARD) <= CELL_FULL;
		bad |= (hard & (room[i] > MAX_HARD_ROOM)) |
		       (!hard & ((cells[i] & ~CELL_SOFT) != 0));
	}
	return !bad;
}

static bool check_grid(const struct stage *stage)
{
	uint32_t stride = stage->rows + 1,
		 count = stage_settles(stage) ? stage->columns * stride : 0;
	struct span snowline = stage->snowline;
	if (stage->cells.count != count || stage->room.count != count ||
	    !holds_with_tail(stage, stage->cells.at, count, sizeof(uint8_t)) ||
	    !holds_with_tail(stage, stage->room.at, count, sizeof(uint16_t)) ||
	    (snowline.count && snowline.count != 1U + stage->columns + SNOWLINE_OVERLAP) ||
	    !holds(stage, snowline.at, snowline.count, sizeof(float)))
		return false;
	const uint8_t *cells = stage_at(stage, stage->cells.at);
	/* Nothing lies in the bottom edge, since what looks at snow looks beneath it too. */
	for (uint32_t at = stage->rows; at < count; at += stride)
		if (cells[at] && !(cells[at] & CELL_HARD))
			return false;
	return check_cells(cells, stage_at(stage, stage->room.at), count) &&
	       all_within(stage->chances, MAX_CHANCES, 0, 1) &&
	       all_within(stage_at(stage, snowline.at), snowline.count, 0, 2.0F * stage->rows);
}

static bool check_lines(const struct stage *stage, struct span lines)
{
	int columns = tiles_across(stage->view);
	bool good = lines.count <= (uint32_t)columns * stage->view.height &&
		    holds_with_tail(stage, lines.at, lines.count, sizeof(struct shaded_line));
	for (uint32_t i = 0; good && i < lines.count; i++) {
		const struct shaded_line *line =
			(const struct shaded_line *)stage_at(stage, lines.at) + i;
		good = line->column < columns && line->y < stage->view.height;
	}
	return good;
}

static bool check_lying(const struct stage *stage)
{
	bool good =
		stage->lying.count <= stage->cells.count &&
		holds_with_tail(stage, stage->lying.at, stage->lying.count, sizeof(struct lying));
	/* In the grid's order, so that no column is walked twice. */
	for (uint32_t i = 0, least = 0; good && i < stage->lying.count; i++) {
		struct lying lying = ((const struct lying *)stage_at(stage, stage->lying.at))[i];
		uint32_t place = (uint32_t)lying.x << 16 | lying.y;
		good = lying.x < stage->columns && lying.y <= stage->rows && place >= least;
		least = place + 1;
	}
	return good && check_lines(stage, stage->shaded_lines);
}

static bool check_video(const struct stage *stage)
{
	const struct stage_video *video = &stage->video;
	const struct rect place = video->look.place;
	const float sides[] = { place.x, place.y, place.width, place.height };
	return video->path.count == 0 ||
	       (holds_span(stage, video->path, PATH_MAX, 1) &&
		stage_video_path(stage)[video->path.count - 1] == '\0' &&
		all_within(sides, LENGTH(sides), -1e7F, 1e7F) && place.width > 0 &&
		place.height > 0 &&
		holds(stage, video->foreground.at, video->foreground.count,
		      sizeof(struct shaded_line)) &&
		check_lines(stage, video->foreground));
}

static bool check_front(const struct stage *stage)
{
	uint32_t count = front_tile_count(stage->view);
	bool good = (stage->front.count == 0 || stage->front.count == count) &&
		    holds_span(stage, stage->front, count, sizeof(uint32_t)) &&
		    holds_span(stage, stage->front_tiles, count, sizeof(struct front_tile));
	for (uint32_t i = 0; good && i < stage->front.count; i++)
		good = ((const uint32_t *)stage_at(stage, stage->front.at))[i] <=
		       stage->front_tiles.count;
	return good;
}

static bool check_fallen(const struct stage *stage)
{
	const struct litter *litter = &stage->litter;
	int least = stage_settles(stage), side = side_of(stage, MAX_FLAKE_SIDE);
	for (int i = 0; i < DEBRIS_SIZES; i++)
		if (!check_sheet(stage, stage->debris[i], least, side))
			return false;
	return check_sheet(stage, stage->powder, least, side) &&
	       check_sheet(stage, stage->glint, stage->glint.frames ? GLINT_FRAMES : 0,
			   side_of(stage, MAX_GLINT_SIDE)) &&
	       litter->side >= least && litter->side <= MAX_LITTER_SIDE &&
	       (litter->side & (litter->side - 1)) == 0 &&
	       holds(stage, litter->pixels, litter->side * (litter->side + LITTER_OVERLAP),
		     sizeof(uint32_t)) &&
	       is_bool(&litter->ragged) && all_within(litter->shadow, 3, 0, 255) &&
	       all_within(litter->lit, 3, 0, 1) && all_within(litter->shaded, 3, 0, 1);
}

static bool check_stencil(const struct stage *stage, struct sprite sprite)
{
	return sprite.x >= 0 && sprite.x + sprite.width <= stage->view.width && sprite.y >= 0 &&
	       sprite.y + sprite.height <= stage->view.height && check_overrun(stage, sprite);
}

static bool check_clearings(const struct stage *stage)
{
	if (!holds_span(stage, stage->clearings, MAX_OBJECTS, sizeof(struct sprite)) ||
	    (stage->hideouts.count &&
	     stage->hideouts.count != (uint32_t)hideout_count(stage->view)) ||
	    !holds(stage, stage->hideouts.at, stage->hideouts.count, sizeof(uint8_t)))
		return false;
	uint64_t cost = 0;
	const struct sprite *sprite = stage_at(stage, stage->clearings.at);
	for (uint32_t i = 0; i < stage->clearings.count; i++, sprite++) {
		if (!check_stencil(stage, *sprite))
			return false;
		cost += sprite_cost(*sprite);
	}
	return cost <= budget_pixels(stage->view, MAX_EFFECT_SCREENS);
}

static bool check_effects(const struct stage *stage)
{
	const int side = 2 * MAX_SCREEN_SIDE;
	const float fastest = cells_of(MAX_SPEED) / TICKS_PER_SECOND;
	uint64_t veiled = (uint64_t)stage->view.width * stage->view.height * stage->veils.count;
	unsigned sprites_left = MAX_EFFECT_SPRITES;
	if (stage->veils.count > MAX_VEILS ||
	    !holds(stage, stage->veils.at, veiled ? veiled + VEIL_OVERRUN : 0, sizeof(uint8_t)) ||
	    !holds_span(stage, stage->glows, MAX_GLOWS, sizeof(struct glow)) ||
	    !holds_span(stage, stage->effects, MAX_EFFECTS, sizeof(struct effect)))
		return false;
	uint64_t cost = 0;
	const struct glow *glow = stage_at(stage, stage->glows.at);
	for (uint32_t i = 0; i < stage->glows.count; i++, glow++) {
		if ((unsigned)glow->kind > GLOW_AURORA || !check_sprite(stage, glow->sprite, side))
			return false;
		cost += sprite_cost(glow->sprite);
	}
	const struct effect *effect = stage_at(stage, stage->effects.at);
	for (uint32_t i = 0; i < stage->effects.count; i++, effect++) {
		const float places[] = { effect->from.x, effect->from.y, effect->to.x, effect->to.y,
					 effect->size };
		if (!all_within(places, LENGTH(places), -FAR, FAR) || effect->size < 0 ||
		    effect->period == 0 || (unsigned)effect->capacity > sprites_left ||
		    effect->veil > stage->veils.count || effect->looks < 1 ||
		    effect->looks > effect->sheet.frames ||
		    !all_within(effect->speed, LENGTH(effect->speed), 0, fastest) ||
		    !check_sheet(stage, effect->sheet, 1, side))
			return false;
		sprites_left -= effect->capacity;
		cost += effect->capacity * sheet_cost(stage, effect->sheet);
	}
	return cost <= budget_pixels(stage->view, MAX_EFFECT_SCREENS);
}

static bool check_backdrop(const struct stage *stage)
{
	uint32_t count = stage->backdrop_lines.count, tiles = tile_count(stage->view);
	if (stage->backdrop_tiles.count != tiles ||
	    count > (uint32_t)tiles_across(stage->view) * stage->view.height ||
	    !holds(stage, stage->backdrop_tiles.at, tiles, sizeof(struct backdrop_tile)) ||
	    !holds(stage, stage->backdrop_lines.at, count, LINE_PIXELS * sizeof(uint32_t)))
		return false;
	const struct backdrop_tile *tile = stage_at(stage, stage->backdrop_tiles.at);
	uint32_t bad = 0;
	for (uint32_t i = 0; i < tiles; i++, tile++) {
		if ((uint32_t)tile->first >= count ||
		    !holds(stage, tile->pattern, TILE_SIDE, sizeof(int32_t)))
			return false;
		const int32_t *pattern = stage_at(stage, tile->pattern);
		for (int row = 0; row < TILE_SIDE; row++)
			bad |= pattern[row] % LINE_PIXELS != 0 ||
			       (uint32_t)tile->first + (uint32_t)(pattern[row] / LINE_PIXELS) >=
				       count;
	}
	return !bad;
}

static bool check_blanket(const struct stage *stage)
{
	struct view view = stage->view;
	int columns = tiles_across(view), rows = divide_up(view.height, TILE_SIDE);
	struct span tiles = stage->blanket_tiles, changes = stage->blanket_changes;
	if (!holds_span(stage, tiles, stage_settles(stage) ? columns * rows : 0,
			sizeof(struct blanket_tile)) ||
	    !holds(stage, changes.at, changes.count, sizeof(uint32_t)) ||
	    changes.count != tiles.count * TILE_SIDE * TILE_SIDE)
		return false;
	const struct blanket_tile *tile = stage_at(stage, tiles.at);
	for (uint32_t i = 0; i < tiles.count; i++, tile++)
		if (tile->column >= columns || tile->row >= rows ||
		    (uint64_t)tile->line + blanket_tile_area(view, *tile).height >
			    stage->backdrop_lines.count)
			return false;
	return true;
}

bool stage_validate(const struct stage *stage, struct view view, struct problem *problem)
{
	static const struct {
		const char *name;
		bool (*check)(const struct stage *stage);
	} parts[] = {
		{ "geometry", check_geometry },   { "weather", check_weather },
		{ "flakes", check_flakes },       { "zones", check_grid },
		{ "head start", check_lying },    { "foreground", check_front },
		{ "fallen snow", check_fallen },  { "effects", check_effects },
		{ "backdrop", check_backdrop },   { "blanket", check_blanket },
		{ "clearings", check_clearings }, { "video", check_video },
		{ "words", check_live_texts },
	};
	const char *wrong = memcmp(&stage->view, &view, sizeof(view)) != 0 ? "size" : NULL;
	for (size_t i = 0; !wrong && i < LENGTH(parts); i++)
		wrong = parts[i].check(stage) ? NULL : parts[i].name;
	return !wrong || problem_set(problem,
				     "the loader sent something unsound (its %s), which is not "
				     "shown; a picture in the scene may have misled it",
				     wrong);
}
