#include "pack/pack.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "stage/budget.h"

enum {
	ALIGNMENT = 64,
	FAINTEST =
		3, /* of 255: an edge of a sprite with nothing stronger is not worth its damage */
};

/* Returns where they begin. They are copied from `from`, or else zero. */
static uint32_t pack_append(struct pack *pack, const void *from, size_t size)
{
	size_t at = pack->size, end = (at + size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
	if (!pack->failed && end > pack->capacity) {
		char *bytes = realloc(pack->bytes, end + end / 2);
		pack->failed = !bytes;
		pack->bytes = bytes ? bytes : pack->bytes;
		pack->capacity = end + end / 2;
	}
	if (pack->failed)
		return 0;
	size_t copied = from ? size : 0;
	if (copied)
		memcpy(pack->bytes + at, from, copied);
	memset(pack->bytes + at + copied, 0, end - at - copied);
	pack->size = end;
	return (uint32_t)at;
}

static void fit_canvas(struct stage *stage, const struct scene *scene, float width, float height)
{
	stage->scene_scale = (struct point){ width, height };
	stage->has_canvas = scene->canvas_width > 0;
	if (!stage->has_canvas)
		return;
	struct point scale = { width / scene->canvas_width, height / scene->canvas_height };
	if (scene->fit != FIT_STRETCH)
		scale.x = scale.y = (scene->fit == FIT_COVER ? fmaxf : fminf)(scale.x, scale.y);
	stage->scene_scale = scale;
	struct point focus = scene_focus(scene);
	stage->scene_origin =
		(struct point){ crop_start(scene->canvas_width * scale.x, width, focus.x),
				crop_start(scene->canvas_height * scale.y, height, focus.y) };
}

void pack_init(struct pack *pack, const struct scene *scene, struct view view)
{
	int width = view_upright_width(view), height = view_upright_height(view);
	*pack = (struct pack){
		.bytes_left = (int64_t)budget_sprite_bytes(view),
		.pixels_left = (int64_t)budget_pixels(view, MAX_EFFECT_SCREENS),
	};
	pack->stage = (struct stage){
		.view = view,
		.cell = grid_cell(view),
		.columns = grid_length(view, width),
		.rows = grid_length(view, height),
		.wind = cells_of(scene->snow.wind) / TICKS_PER_SECOND,
		.melt = scene->snow.melt / (3600 * TICKS_PER_SECOND),
		.passing = fmaxf(scene->snow.passing, 0),
		.lulls = scene->snow.lulls,
		.sheds = scene->snow.sheds,
		.head_start = scene->snow.settle ? scene->snow.head_start * TICKS_PER_SECOND : 0,
	};
	fit_canvas(&pack->stage, scene, width, height);
	pack_append(pack, NULL, sizeof(struct stage));
}

struct stage *pack_view(struct pack *pack)
{
	pack->stage.header = (struct stage_header){ STAGE_MAGIC, (uint32_t)pack->size };
	return memcpy(pack->bytes, &pack->stage, sizeof(pack->stage));
}

struct stage *pack_finish(struct pack *pack)
{
	if (pack->failed) {
		free(pack->bytes);
		return NULL;
	}
	return pack_view(pack);
}

struct span pack_array(struct pack *pack, const void *elements, size_t count, size_t each)
{
	return (struct span){ pack_append(pack, elements, count * each), (uint32_t)count };
}

bool pack_spend(struct pack *pack, int64_t bytes, int64_t pixels)
{
	pack->bytes_left -= bytes;
	pack->pixels_left -= pixels;
	pack->failed |= pack->bytes_left < 0 || pack->pixels_left < 0;
	return !pack->failed;
}

void pack_spend_on_sheet(struct pack *pack, struct sheet sheet, int at_once)
{
	if (!pack->failed)
		pack_spend(pack, 0, at_once * (int64_t)sheet_cost(pack->bytes, sheet));
}

/* A view that turns about (0, 0) and moves nothing. */
static struct view rotation_of(const struct pack *pack)
{
	return (struct view){ .rotation = pack->stage.view.rotation };
}

/* Rounds up, so that no change of a blanket takes a pixel below black. */
static void dim_pixels(struct pack *pack, uint32_t at, size_t count)
{
	uint32_t *pixels = (uint32_t *)(pack->bytes + at);
	uint32_t kept = (uint32_t)lroundf(256 * (1 - pack->dimness));
	for (size_t i = 0; kept < 256 && i < count; i++)
		pixels[i] = (pixels[i] & 0xff000000) |
			    (((pixels[i] & 0xff00ff) * kept + 0xff00ff) >> 8 & 0xff00ff) |
			    (((pixels[i] & 0xff00) * kept + 0xff00) >> 8 & 0xff00);
}

void pack_dim(struct pack *pack)
{
	struct stage *stage = &pack->stage;
	float kept = 1 - pack->dimness;
	if (pack->failed || pack->dimness == 0)
		return;
	dim_pixels(pack, stage->backdrop_lines.at,
		   (size_t)stage->backdrop_lines.count * LINE_PIXELS);
	dim_pixels(pack, stage->litter.pixels,
		   (size_t)stage->litter.side * (stage->litter.side + LITTER_OVERLAP));
	for (int i = 0; i < 3; i++)
		stage->litter.shadow[i] *= kept;
	uint32_t *changes = (uint32_t *)(pack->bytes + stage->blanket_changes.at);
	for (size_t i = 0; i < (size_t)stage->blanket_tiles.count * TILE_SIDE * TILE_SIDE; i++) {
		uint32_t dimmed = changes[i] & 0xff000000;
		for (int shift = 0; shift < 24; shift += 8)
			dimmed |= (uint32_t)(uint8_t)(int8_t)((int8_t)(changes[i] >> shift) * kept)
				  << shift;
		changes[i] = dimmed;
	}
}

struct sprite pack_sprite(struct pack *pack, struct image image)
{
	struct rect upright = image_extent(image, FAINTEST);
	struct rect turned = view_rect_to_buffer(rotation_of(pack), upright);
	int stride = sprite_stride(turned.width);
	int64_t bytes = (int64_t)stride * turned.height * (int)sizeof(uint32_t);
	pack_spend(pack, bytes + ALIGNMENT, 0);
	uint32_t at = pack_append(pack, NULL, bytes);
	if (pack->failed || upright.width == 0)
		return (struct sprite){ 0 };
	rotate_pixels((uint32_t *)(pack->bytes + at), stride, image_at(image, upright.x, upright.y),
		      image.area.width, upright.width, upright.height, pack->stage.view.rotation);
	dim_pixels(pack, at, (size_t)stride * turned.height);
	return (struct sprite){ at, turned.x, turned.y, turned.width, turned.height };
}

struct sheet pack_sheet(struct pack *pack, const struct sheet_plan *plan)
{
	int across = (int)ceilf(plan->reach.x) + 2, down = (int)ceilf(plan->reach.y) + 2;
	int steps = 1 << plan->shift, count = plan->frames * steps * steps;
	uint32_t at = pack_append(pack, NULL, count * sizeof(struct sprite));
	for (int i = 0; i < count && !pack->failed; i++) {
		int column = i % steps, row = i / steps % steps;
		struct point centre = { (column + 0.5F) / steps, (row + 0.5F) / steps };
		struct image image =
			image_blank((struct rect){ -across, -down, 2 * across, 2 * down });
		pack->failed |= !image.pixels;
		if (pack->failed)
			break;
		plan->draw(plan->data, image, view_to_upright(rotation_of(pack), centre),
			   i / (steps * steps));
		struct sprite sprite = pack_sprite(pack, image);
		memcpy(pack->bytes + at + i * sizeof(sprite), &sprite, sizeof(sprite));
		free(image.pixels);
	}
	return (struct sheet){ at, plan->frames, plan->shift };
}

void pack_litter(struct pack *pack, struct image image)
{
	int side = image.area.width, stride = side + LITTER_OVERLAP;
	uint32_t at = pack_append(pack, NULL, (size_t)stride * side * sizeof(uint32_t));
	for (int y = 0; y < side && !pack->failed; y++)
		for (int x = 0; x < stride; x++)
			((uint32_t *)(pack->bytes + at))[y * stride + x] =
				*image_at(image, x % side, y);
	pack->stage.litter.pixels = at;
	pack->stage.litter.side = side;
}
