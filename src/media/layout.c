#include "media/layout.h"

#include <hb-ot.h>
#include <math.h>

#include "media/columns.h"
#include "media/font.h"
#include "media/language.h"

/* Between the ink of two lines. */
#define LEAST_GAP (0.1 * LAYOUT_SIZE)

static PangoContext *create_context(const char *language)
{
	PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
	cairo_font_options_t *options = cairo_font_options_create();
	cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
	cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
	cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
	pango_cairo_context_set_font_options(context, options);
	cairo_font_options_destroy(options);
	pango_context_set_round_glyph_positions(context, FALSE);
	pango_context_set_language(context, pango_language_from_string(language));
	return context;
}

PangoLayout *layout_create(const struct lettering *lettering, const char *sample,
			   struct origin origin, struct problem *problem)
{
	PangoFontDescription *font = font_choose(lettering, origin, problem);
	if (!font)
		return NULL;
	PangoContext *context = create_context(language_choose(lettering->language, sample));
	PangoLayout *layout = pango_layout_new(context);
	pango_font_description_set_absolute_size(font, LAYOUT_SIZE * PANGO_SCALE);
	pango_layout_set_font_description(layout, font);
	/* A sign is set closer than the pages that most fonts are spaced for. */
	PangoFontMetrics *metrics = pango_context_get_metrics(context, font, NULL);
	float height = (float)pango_font_metrics_get_height(metrics) / (LAYOUT_SIZE * PANGO_SCALE);
	pango_layout_set_line_spacing(layout, fclamp(1.15F / fmaxf(height, 1), 0.83F, 1));
	pango_font_metrics_unref(metrics);
	pango_font_description_free(font);
	g_object_unref(context);
	return layout;
}

const char *layout_language(PangoLayout *layout)
{
	return pango_language_to_string(
		pango_context_get_language(pango_layout_get_context(layout)));
}

static bool has_letters_that_run(const char *line, bool right_to_left)
{
	hb_unicode_funcs_t *unicode = hb_unicode_funcs_get_default();
	for (; *line; line = g_utf8_next_char(line)) {
		gunichar character = g_utf8_get_char(line);
		if (g_unichar_isalpha(character) &&
		    (hb_script_get_horizontal_direction(hb_unicode_script(unicode, character)) ==
		     HB_DIRECTION_RTL) == right_to_left)
			return true;
	}
	return false;
}

/* A line runs the way of its language, whatever its first word, unless it is wholly foreign. */
static char *mark_directions(const char *words, bool right_to_left)
{
	g_auto(GStrv) lines = g_strsplit(words, "\n", -1);
	GString *marked = g_string_new(NULL);
	for (char **line = lines; *line; line++) {
		if (strchr(*line, '\t') ||
		    (has_letters_that_run(*line, true) && has_letters_that_run(*line, false)))
			g_string_append_unichar(marked, right_to_left ? 0x200f : 0x200e);
		g_string_append_printf(marked, "%s%s", *line, line[1] ? "\n" : "");
	}
	return g_string_free(marked, false);
}

bool layout_set_words(PangoLayout *layout, const char *words, struct origin origin,
		      struct problem *problem)
{
	bool columns = strchr(words, '\t');
	/* On a sign, prices and counts read better in figures as tall as capitals. */
	PangoAttrList *attributes = pango_attr_list_new();
	pango_attr_list_insert(attributes,
			       pango_attr_font_features_new(columns ? "lnum,tnum" : "lnum"));
	pango_layout_set_attributes(layout, attributes);
	pango_attr_list_unref(attributes);
	pango_layout_set_width(layout, -1);
	g_autofree char *tidy = columns_tidy(words);
	columns_set_tabs(layout, tidy, LAYOUT_SIZE * PANGO_SCALE * 9 / 10);
	g_autofree char *marked =
		mark_directions(tidy, language_is_right_to_left(layout_language(layout)));
	pango_layout_set_text(layout, marked, -1);
	return font_check_glyphs(layout, origin, problem);
}

void layout_align_figures(PangoLayout *layout)
{
	pango_attr_list_insert(pango_layout_get_attributes(layout),
			       pango_attr_font_features_new("lnum,tnum"));
	pango_layout_context_changed(layout);
}

bool layout_has_columns(PangoLayout *layout)
{
	return strchr(pango_layout_get_text(layout), '\t');
}

bool layout_is_emoji(const PangoGlyphItem *run)
{
	hb_face_t *face = hb_font_get_face(pango_font_get_hb_font(run->item->analysis.font));
	return hb_ot_color_has_png(face) || hb_ot_color_has_layers(face);
}

bool layout_has_emoji(PangoLayout *layout)
{
	for (GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next)
		for (GSList *run = ((PangoLayoutLine *)line->data)->runs; run; run = run->next)
			if (layout_is_emoji(run->data))
				return true;
	return false;
}

void layout_wrap(PangoLayout *layout, double width)
{
	int wide = pango_units_from_double(fmin(width, 1e6));
	pango_layout_set_width(layout, wide);
	int lines = pango_layout_get_line_count(layout);
	for (int narrow = wide / 2; wide - narrow > wide / 64 + 1;) {
		int middle = narrow + (wide - narrow) / 2;
		pango_layout_set_width(layout, middle);
		*(pango_layout_get_line_count(layout) > lines ? &narrow : &wide) = middle;
	}
	pango_layout_set_width(layout, wide);
}

struct text_line {
	PangoLayoutLine *glyphs;
	int number;
	bool row; /* of a table */
	double baseline;
	double start;                    /* what puts all rows' first columns at x = 0 */
	double left, top, right, bottom; /* the ink, from the line's own origin */
};

/* The lines that have ink, in their places. */
struct text_lines {
	GArray *all;
	double table_left, table_right;
	struct extent extent;
};

static struct text_line line_at(PangoLayoutIter *iterator, int number)
{
	PangoLayoutLine *line = pango_layout_iter_get_line_readonly(iterator);
	PangoRectangle ink, logical;
	pango_layout_line_get_extents(line, &ink, &logical);
	return (struct text_line){
		line,
		number,
		memchr(pango_layout_get_text(line->layout) + line->start_index, '\t', line->length),
		pango_units_to_double(pango_layout_iter_get_baseline(iterator)),
		line->resolved_dir == PANGO_DIRECTION_RTL ? -pango_units_to_double(logical.width)
							  : 0,
		pango_units_to_double(ink.x),
		pango_units_to_double(ink.y),
		pango_units_to_double(ink.x + ink.width),
		pango_units_to_double(ink.y + ink.height),
	};
}

static struct text_lines place_lines(PangoLayout *layout)
{
	struct text_lines lines = { g_array_new(false, false, sizeof(struct text_line)), INFINITY,
				    -INFINITY, .extent.top = 0 };
	struct extent *all = &lines.extent;
	/* What the closest two need is used for all, so that the spacing is even. */
	double pitch = 0, air = layout_has_columns(layout) ? 2 * LEAST_GAP : 0;
	struct text_line above = { 0 };
	PangoLayoutIter *iterator = pango_layout_get_iter(layout);
	int number = 0;
	do {
		struct text_line line = line_at(iterator, number++);
		if (line.right <= line.left || line.bottom <= line.top)
			continue;
		if (above.glyphs)
			pitch = fmax(pitch, fmax(line.baseline - above.baseline + air,
						 above.bottom + LEAST_GAP - line.top) /
						    (line.number - above.number));
		above = line;
		g_array_append_val(lines.all, line);
	} while (pango_layout_iter_next_line(iterator));
	pango_layout_iter_free(iterator);

	for (guint i = 0; i < lines.all->len; i++) {
		struct text_line *line = &g_array_index(lines.all, struct text_line, i);
		line->baseline =
			(line->number - g_array_index(lines.all, struct text_line, 0).number) *
			pitch;
		if (line->row) {
			lines.table_left = fmin(lines.table_left, line->start + line->left);
			lines.table_right = fmax(lines.table_right, line->start + line->right);
		}
		all->width = fmax(all->width, fmax(line->right - line->left,
						   lines.table_right - lines.table_left));
		all->top = i == 0 ? line->baseline + line->top : all->top;
		all->height = line->baseline + line->bottom - all->top;
		all->last_baseline = line->baseline;
	}
	return lines;
}

struct extent layout_measure(PangoLayout *layout)
{
	struct text_lines lines = place_lines(layout);
	g_array_unref(lines.all);
	return lines.extent;
}

double layout_cap_height(PangoLayout *layout)
{
	g_autoptr(PangoLayout) capital = pango_layout_copy(layout);
	pango_layout_set_text(capital, "H", -1);
	return -layout_measure(capital).top;
}

void layout_draw(PangoLayout *layout, cairo_t *cr, double share,
		 void (*show)(cairo_t *cr, PangoLayoutLine *line))
{
	struct text_lines lines = place_lines(layout);
	for (guint i = 0; i < lines.all->len; i++) {
		const struct text_line *line = &g_array_index(lines.all, struct text_line, i);
		double left = line->row ? lines.table_left - line->start : line->left;
		double right = line->row ? lines.table_right - line->start : line->right;
		cairo_move_to(cr, -(left + (right - left) * share), line->baseline);
		show(cr, line->glyphs);
	}
	g_array_unref(lines.all);
}

void layout_trace_line(cairo_t *cr, PangoLayoutLine *line)
{
	double x, y;
	cairo_get_current_point(cr, &x, &y);
	for (GSList *link = line->runs; link; link = link->next) {
		PangoGlyphItem *run = link->data;
		cairo_move_to(cr, x, y);
		if (!layout_is_emoji(run))
			pango_cairo_glyph_string_path(cr, run->item->analysis.font, run->glyphs);
		x += pango_units_to_double(pango_glyph_string_get_width(run->glyphs));
	}
}
