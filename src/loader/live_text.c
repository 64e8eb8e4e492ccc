/* A text that changes within the day, or scrolls. It is not part of the backdrop. */
#include <math.h>

#include "base/log.h"
#include "loader/clear.h"
#include "loader/glyphs.h"
#include "loader/objects.h"
#include "loader/timeline.h"
#include "loader/zones.h"
#include "stage/budget.h"

/* In ems. */
#define LOOP_GAP 2.0F
#define FADE 1.2F

struct making {
	struct builder *builder;
	const struct object *object;
	struct box box;
	struct timeline timeline;
	struct glyphs glyphs;
	GPtrArray *rows; /* a GArray of glyphs for each of the timeline's */
	struct rect area;
	float font_size, width; /* the greatest, in pixels */
};

/* All rows of a phase are set at one size, on the same lines. */
static bool make_rows(struct making *making, struct text *text, enum phase phase)
{
	const struct timeline_row *rows = (const void *)making->timeline.rows->data;
	struct problem *problem = making->builder->problem;
	g_autoptr(GPtrArray) all = g_ptr_array_new();
	for (guint i = 0; i < making->rows->len; i++)
		if (rows[i].phase == phase)
			g_ptr_array_add(all, rows[i].text);
	if (all->len == 0)
		return true;
	if (!text_fit_all(text, (const char *const *)all->pdata, (int)all->len, problem))
		return false;
	struct box ink = making->glyphs.ink = text_ink(text);
	if (ink.width > 0) {
		making->font_size = fmaxf(making->font_size, text_font_size(text));
		making->width = fmaxf(making->width, ink.width);
		ink.width = making->object->text.scroll ? making->box.width : ink.width;
		making->area = rect_union(making->area, builder_area(making->builder, ink));
	}
	for (guint i = 0; i < making->rows->len; i++) {
		if (rows[i].phase != phase)
			continue;
		if (!text_show(text, rows[i].text, problem))
			return false;
		making->rows->pdata[i] = glyphs_make_row(&making->glyphs, text, rows[i].slots);
	}
	return true;
}

static int32_t fine(float pixels)
{
	return (int32_t)lroundf(fclamp(pixels * GLYPH_PHASES, -MAX_GLYPH_X, MAX_GLYPH_X));
}

/* Repeats the rows until the loop is longer than the box. Glyphs slide off an edge of the screen,
 * and fade before any other edge of the box. */
static void close_loop(struct making *making, struct live_text *live)
{
	struct box box = making->box;
	float reach = making->glyphs.reach, fade = fminf(FADE * making->font_size, box.width / 4);
	float screen = (float)making->builder->backdrop.area.width, beyond = 2 * reach + fade;
	float start = fmaxf(box.x, 0), end = fminf(box.x + box.width, screen);
	live->left = fine(start < 1 ? -beyond : start + 0.3F * making->font_size);
	live->right = fine(end > screen - 1 ? screen + beyond : end - 0.3F * making->font_size);
	live->fade = imax(fine(fade), 1);
	float speed = builder_pixels(making->builder, making->object->text.speed);
	live->speed = (making->glyphs.backwards ? speed : -speed) * GLYPH_PHASES / TICKS_PER_SECOND;
	int period = imax(fine(making->width + LOOP_GAP * making->font_size), fine(8));
	int copies = imax(live->right - live->left, 0) / period + 1;
	live->lap = imin(copies * period, MAX_GLYPH_X);
	/* At first, its beginning is in view. */
	float first =
		making->glyphs.backwards ? end - 1.5F * fade - making->width : start + 1.5F * fade;
	int shift = fine(first - box.x) - live->left;
	for (guint i = 0; i < making->rows->len; i++) {
		g_autoptr(GArray) once = making->rows->pdata[i];
		making->rows->pdata[i] = g_array_new(false, false, sizeof(struct glyph));
		for (guint n = 0; n < once->len * copies; n++) {
			struct glyph glyph = g_array_index(once, struct glyph, n / copies);
			glyph.x = (int32_t)modulo((int64_t)glyph.x + shift + n % copies * period,
						  live->lap);
			g_array_append_val(making->rows->pdata[i], glyph);
		}
	}
}

static bool pack_text(struct making *making)
{
	struct builder *builder = making->builder;
	struct pack *pack = &builder->pack;
	const GArray *spells = making->timeline.spells, *beats = making->timeline.beats,
		     *sprites = making->glyphs.sprites;
	struct live_text live = {
		.spells = pack_array(pack, spells->data, spells->len, sizeof(struct spell)),
		.beats = pack_array(pack, beats->data, beats->len, sizeof(struct beat)),
		.sprites = pack_array(pack, sprites->data, sprites->len, sizeof(struct sprite)),
	};
	if (making->object->text.scroll)
		close_loop(making, &live);
	struct span *rows = g_new(struct span, making->rows->len);
	guint longest = 0;
	for (guint i = 0; i < making->rows->len; i++) {
		const GArray *row = making->rows->pdata[i];
		pack_spend(pack, (int64_t)(row->len * sizeof(struct glyph)), 0);
		rows[i] = pack_array(pack, row->data, row->len, sizeof(struct glyph));
		longest = MAX(longest, row->len);
	}
	live.rows = pack_array(pack, rows, making->rows->len, sizeof(*rows));
	g_free(rows);
	pack_spend(pack,
		   (int64_t)(spells->len * sizeof(struct spell) + beats->len * sizeof(struct beat)),
		   0);
	if (!pack->failed)
		pack_spend(pack, 0, (int64_t)live_text_cost(pack->bytes, &live));
	g_array_append_val(builder->live_texts, live);
	builder->live_glyphs += longest;
	return (builder->live_texts->len <= MAX_LIVE_TEXTS && sprites->len <= MAX_LIVE_SPRITES &&
		builder->live_glyphs <= MAX_LIVE_GLYPHS) ||
	       problem_at(
		       builder->problem, making->object->origin,
		       "a scene may have at most %d texts that change or scroll, with %d letters "
		       "in all; use fewer",
		       MAX_LIVE_TEXTS, MAX_LIVE_GLYPHS / 2);
}

/* What lies in its place does not depend on what it says just now. */
static void keep_snow_away(const struct making *making)
{
	struct builder *builder = making->builder;
	struct mask mask = mask_new(making->area);
	memset(mask.alpha, 255, (size_t)mask.area.width * mask.area.height);
	if (builder->zones)
		zones_avoid_words(builder->zones, mask, making->font_size, builder->backdrop.area);
	/* As for what is not painted, flakes fade at its edge. */
	if (making->object->clear)
		keep_shape_clear(builder, &(struct object){ .kind = OBJECT_RECT }, mask);
	g_free(mask.alpha);
}

static void free_row(void *row)
{
	if (row)
		g_array_unref(row);
}

/* It holds all of today, in case the clock is put back, and tomorrow, so that it is right on the
 * stroke of midnight, before its successor has loaded. */
static bool make(struct making *making, struct text *text)
{
	struct builder *builder = making->builder;
	time_t midnight = date_next_midnight(builder->now);
	builder_expire_by(builder, midnight);
	builder->pack.stage.midnight = midnight;
	builder->pack.stage.made = builder->now;
	builder->pack.stage.made_local = local_seconds(builder->now);
	if (!timeline_init(&making->timeline, text_wording(text), midnight,
			   midnight - SECONDS_PER_DAY - 3600, midnight + SECONDS_PER_DAY))
		return problem_at(builder->problem, making->object->origin,
				  "this text changes in too many ways; split it into several");
	g_ptr_array_set_size(making->rows, (int)making->timeline.rows->len);
	for (int phase = 0; phase < PHASES; phase++)
		if (!make_rows(making, text, phase))
			return false;
	if (making->area.width > 0)
		keep_snow_away(making);
	return making->area.width == 0 || pack_text(making);
}

bool add_live_text(struct builder *builder, const struct object *object)
{
	struct making making = { builder, object, .box = builder_box(builder, object->box) };
	struct text *text = text_create(object, making.box, builder_pixels(builder, 1),
					builder->now, &builder->shop->values, builder->problem);
	if (!text)
		return false;
	if (object->shape.glow)
		log_warning("%s:%d: words that change or scroll do not glow; remove `glow`",
			    object->origin.file, object->origin.line);
	making.rows = g_ptr_array_new_with_free_func(free_row);
	glyphs_init(&making.glyphs, builder, object);
	bool made = make(&making, text);
	timeline_finish(&making.timeline);
	glyphs_finish(&making.glyphs);
	g_ptr_array_unref(making.rows);
	text_destroy(text);
	return made;
}
