#include "loader/board.h"

#include <math.h>

#include "loader/pen.h"
#include "media/language.h"
#include "media/values.h"

/* In ems. */
#define PRICE_GAP 0.4

static void choose_colours(struct board *board)
{
	const struct colours *fills = &board->object->shape.fill;
	struct tint fill = fills->count ? tint_along(fills, 0.6F) : (struct tint){ 0 };
	bool pale = fill.alpha > 0.5F && tint_luma(fill) > 0.55F;
	uint32_t words = pale ? 0xff2e1d14 : 0xfffdf3dc, accent = board->object->sign.accent;
	board->accent = accent ? accent : pale ? 0xff9c1c28 : 0xfff6d07a;
	board->colours[PART_NAME] = words;
	board->colours[PART_PRICE] = board->accent;
	board->colours[PART_NOTE] = board->colours[PART_OLD_PRICE] = words & 0xd8ffffff;
}

/* Other scripts have no italics, and would only be slanted. */
static bool suits_italics(const char *words)
{
	for (; *words; words = g_utf8_next_char(words))
		if (g_unichar_isalpha(g_utf8_get_char(words)) && g_utf8_get_char(words) >= 0x530)
			return false;
	return true;
}

/* A font that the user has chosen is left as it is. */
static PangoLayout *set(const struct board *board, const char *words, bool light, bool italic,
			struct origin origin)
{
	PangoLayout *layout = pango_layout_copy(board->plain);
	PangoFontDescription *font =
		pango_font_description_copy(pango_layout_get_font_description(layout));
	if (light && !board->object->lettering.font_file.path)
		pango_font_description_set_weight(font, PANGO_WEIGHT_NORMAL);
	if (italic && suits_italics(words) &&
	    g_str_equal(pango_font_description_get_family(font), DEFAULT_FONT_FAMILY))
		pango_font_description_set_style(font, PANGO_STYLE_ITALIC);
	pango_layout_set_font_description(layout, font);
	pango_font_description_free(font);
	g_autofree char *filled = values_fill(&board->builder->shop->values, words, origin);
	if (!layout_set_words(layout, filled, origin, board->builder->problem))
		g_clear_object(&layout);
	return layout;
}

bool board_init(struct board *board, struct ink *ink, struct builder *builder,
		const struct object *object, const char *sample)
{
	*board = (struct board){
		builder,
		object,
		builder_box(builder, object->box),
		layout_create(&object->lettering, sample, object->origin, builder->problem),
		.paint = image_cairo(ink->paint),
		.words = image_cairo(ink->words),
		.plates = image_cairo(ink->plates),
	};
	if (!board->plain)
		return false;
	board->capital = layout_cap_height(board->plain) / LAYOUT_SIZE;
	board->mirrored = language_is_right_to_left(layout_language(board->plain));
	choose_colours(board);
	if (object->sign.heading)
		board->heading = set(board, object->sign.heading, false, true, object->origin);
	return board->heading || !object->sign.heading;
}

static void clear_item(struct item *item)
{
	for (int part = 0; part < PARTS; part++)
		g_clear_object(&item->parts[part]);
}

void board_finish(struct board *board)
{
	for (int i = 0; i < board->count; i++)
		clear_item(&board->items[i]);
	g_clear_object(&board->heading);
	g_clear_object(&board->plain);
	cairo_destroy(board->plates);
	cairo_destroy(board->words);
	cairo_destroy(board->paint);
}

bool board_add(struct board *board, const struct offer *offer, bool shown)
{
	const char *words[PARTS] = { offer->name, offer->note, offer->price, offer->old_price };
	const struct object *object = board->object;
	bool cards = object->kind == OBJECT_OFFERS && object->sign.style == STYLE_CARDS;
	struct item item = { .offer = offer };
	bool good = true;
	for (int part = 0; good && part < PARTS; part++) {
		if (!words[part])
			continue;
		/* A price stays on one line, whatever a spreadsheet's cell held. */
		g_autofree char *plain =
			g_strdelimit(g_strdup(words[part]), part < PART_PRICE ? "\t" : "\t\n", ' ');
		item.parts[part] = set(board, plain, part == PART_NOTE, cards && part == PART_PRICE,
				       offer->origin);
		good = item.parts[part];
	}
	if (good && !cards)
		layout_align_figures(item.parts[PART_PRICE]);
	if (good && shown)
		board->items[board->count++] = item;
	else
		clear_item(&item);
	return good;
}

void board_wrap(struct board *board, double width, bool evenly)
{
	for (int i = 0; i < board->count; i++)
		for (int part = PART_NAME; part <= PART_NOTE; part++) {
			PangoLayout *layout = board->items[i].parts[part];
			double limit = width * LAYOUT_SIZE / board->sizes[part];
			if (layout && evenly)
				layout_wrap(layout, limit);
			else if (layout)
				pango_layout_set_width(layout, pango_units_from_double(limit));
		}
}

struct reach board_reach(const struct board *board, const struct item *item, enum part part)
{
	if (!item->parts[part])
		return (struct reach){ 0 };
	struct extent ink = layout_measure(item->parts[part]);
	double scale = board->sizes[part] / LAYOUT_SIZE;
	return (struct reach){ ink.width * scale, ink.last_baseline * scale,
			       pango_layout_get_line_count(item->parts[part]) };
}

struct reach board_most(const struct board *board, enum part part)
{
	struct reach most = { 0 };
	for (int i = 0; i < board->count; i++) {
		struct reach one = board_reach(board, &board->items[i], part);
		most = (struct reach){ fmax(most.width, one.width), fmax(most.depth, one.depth),
				       imax(most.lines, one.lines) };
	}
	return most;
}

double board_price_width(const struct board *board, const struct item *item)
{
	double old = board_reach(board, item, PART_OLD_PRICE).width;
	return board_reach(board, item, PART_PRICE).width + (old > 0 ? old + PRICE_GAP : 0);
}

struct box board_place(const struct board *board, struct box box)
{
	if (board->mirrored)
		box.x = 2 * board->box.x + board->box.width - box.x - box.width;
	return box;
}

float board_radius(const struct board *board, struct box plate)
{
	return fminf(fmaxf(builder_pixels(board->builder, 16), 8),
		     fminf(plate.width, plate.height) / 8);
}

static bool is_invisible(const struct colours *fill)
{
	return tint_along(fill, 0.5F).alpha == 0;
}

void board_draw_plate(const struct board *board, struct box plate, float radius,
		      const struct colours *fill)
{
	if (is_invisible(fill))
		return;
	pen_set_colours(board->paint, fill, plate.y, plate.height);
	cairo_t *both[] = { board->paint, board->plates };
	for (size_t i = 0; i < LENGTH(both); i++) {
		pen_trace_box(both[i], plate, radius);
		cairo_fill(both[i]);
	}
}

void board_draw_edge(const struct board *board, struct box plate)
{
	if (is_invisible(&board->object->shape.fill))
		return;
	float width = fmaxf(roundf(board_radius(board, plate) / 4.5F), 1);
	struct box middle = { plate.x + width / 2, plate.y + width / 2, plate.width - width,
			      plate.height - width };
	/* A little darker at the foot, like metal. */
	uint32_t shaded =
		board->accent - (board->accent >> 2 & 0x3f3f3f) - (board->accent >> 3 & 0x1f1f);
	pen_trace_box(board->paint, board_place(board, middle),
		      board_radius(board, plate) - width / 2);
	pen_set_colours(board->paint, &(struct colours){ 2, { board->accent, shaded } }, plate.y,
			plate.height);
	cairo_set_line_width(board->paint, width);
	cairo_stroke(board->paint);
}

static void draw(const struct board *board, PangoLayout *layout, struct point at, double share,
		 double size)
{
	cairo_t *both[] = { board->paint, board->words };
	for (size_t i = 0; size > 0.1 && i < LENGTH(both); i++) {
		cairo_save(both[i]);
		cairo_translate(both[i], board_place(board, (struct box){ .x = at.x }).x,
				roundf(at.y));
		cairo_scale(both[i], size / LAYOUT_SIZE, size / LAYOUT_SIZE);
		layout_draw(layout, both[i], board->mirrored ? 1 - share : share,
			    pango_cairo_show_layout_line);
		cairo_new_path(both[i]);
		cairo_restore(both[i]);
	}
}

void board_draw_part(const struct board *board, const struct item *item, enum part part,
		     struct point at, double share)
{
	pen_set_colour(board->paint, board->colours[part]);
	if (item->parts[part])
		draw(board, item->parts[part], at, share, board->em * board->sizes[part]);
}

void board_draw_price(const struct board *board, const struct item *item, struct point at,
		      double share)
{
	double width = board->em * board_price_width(board, item);
	at.x -= width * share;
	board_draw_part(board, item, PART_PRICE, (struct point){ at.x + width, at.y }, 1);
	if (!item->parts[PART_OLD_PRICE])
		return;
	board_draw_part(board, item, PART_OLD_PRICE, at, 0);
	double size = board->em * board->sizes[PART_OLD_PRICE], rise = size * board->capital;
	struct box old = board_place(
		board,
		(struct box){ at.x, at.y,
			      board->em * board_reach(board, item, PART_OLD_PRICE).width, 0 });
	cairo_move_to(board->paint, old.x - 0.06 * size, old.y - 0.2 * rise);
	cairo_rel_line_to(board->paint, old.width + 0.12 * size, -0.6 * rise);
	cairo_set_line_width(board->paint, fmax(0.05 * size, 1));
	pen_set_colour(board->paint, board->accent);
	cairo_stroke(board->paint);
}

void board_draw_heading(const struct board *board, struct box box, double size, uint32_t colour)
{
	struct extent ink = layout_measure(board->heading);
	double height = board->capital + ink.last_baseline / LAYOUT_SIZE;
	size = fmin(size, fmin(box.width * LAYOUT_SIZE / ink.width, box.height / (height + 0.4)));
	pen_set_colour(board->paint, colour);
	draw(board, board->heading,
	     (struct point){ box.x + box.width / 2,
			     box.y + box.height / 2 + size * (board->capital - height / 2) },
	     0.5, size);
}
