/* Text is laid out once, unhinted and at one size, and then scaled until its ink fills the box. */
#include "media/text.h"

#include <math.h>

#include "media/countdown.h"
#include "media/font.h"

/* Small enough that the longest text stays within pango's integers. */
#define LAYOUT_SIZE 32
/* How much larger wrapping must make the letters; more if the user has chosen the lines. */
#define GAIN_TO_WRAP 1.4
#define GAIN_TO_REWRAP 2.0

struct text {
	PangoLayout *layout;
	struct box box;
	enum align align;
};

/* Of the ink, in pixels of the layout. Lines are aligned one by one, so the width is the widest's.
 */
struct extent {
	double top, width, height;
};

static struct extent measure(PangoLayout *layout)
{
	int widest = 0, top = INT_MAX, bottom = INT_MIN;
	PangoLayoutIter *lines = pango_layout_get_iter(layout);
	do {
		PangoRectangle ink;
		pango_layout_iter_get_line_extents(lines, &ink, NULL);
		if (ink.width <= 0 || ink.height <= 0)
			continue;
		widest = imax(widest, ink.width);
		top = imin(top, ink.y);
		bottom = imax(bottom, ink.y + ink.height);
	} while (pango_layout_iter_next_line(lines));
	pango_layout_iter_free(lines);
	if (widest == 0)
		return (struct extent){ 0 };
	return (struct extent){ pango_units_to_double(top), pango_units_to_double(widest),
				pango_units_to_double(bottom - top) };
}

static double scale_of(const struct text *text, struct extent ink)
{
	if (ink.width <= 0 || ink.height <= 0)
		return text->box.height / LAYOUT_SIZE;
	return fmin(text->box.width / ink.width, text->box.height / ink.height);
}

/* The narrowest width, up to `wide`, that makes no more lines: it evens them out. */
static void balance(PangoLayout *layout, int wide)
{
	pango_layout_set_width(layout, wide);
	int lines = pango_layout_get_line_count(layout);
	for (int narrow = wide / 2; wide - narrow > wide / 64 + 1;) {
		int middle = narrow + (wide - narrow) / 2;
		pango_layout_set_width(layout, middle);
		*(pango_layout_get_line_count(layout) > lines ? &narrow : &wide) = middle;
	}
	pango_layout_set_width(layout, wide);
}

/* Closes in on the width at which the ink has the shape of the box. */
static void wrap(const struct text *text)
{
	PangoLayout *layout = text->layout;
	struct extent ink = measure(layout);
	double gain = pango_layout_get_line_count(layout) > 1 ? GAIN_TO_REWRAP : GAIN_TO_WRAP;
	double best_scale = scale_of(text, ink) * gain;
	if (ink.height * best_scale > text->box.height)
		return;
	int best = -1;
	for (double narrow = LAYOUT_SIZE / 2.0, wide = ink.width; wide > narrow * 1.02;) {
		double middle = sqrt(narrow * wide);
		pango_layout_set_width(layout, pango_units_from_double(middle));
		ink = measure(layout);
		if (scale_of(text, ink) > best_scale) {
			best_scale = scale_of(text, ink);
			best = pango_layout_get_width(layout);
		}
		bool too_wide = ink.width * text->box.height > ink.height * text->box.width;
		*(too_wide ? &wide : &narrow) = middle;
	}
	if (best < 0)
		pango_layout_set_width(layout, -1);
	else
		balance(layout, best);
}

/* The text decides the style of Han characters, and the machine's locale decides nothing. */
static const char *language_of(const char *words)
{
	for (; *words; words = g_utf8_next_char(words)) {
		GUnicodeScript script = g_unichar_get_script(g_utf8_get_char(words));
		if (script == G_UNICODE_SCRIPT_HIRAGANA || script == G_UNICODE_SCRIPT_KATAKANA)
			return "ja";
		if (script == G_UNICODE_SCRIPT_HANGUL)
			return "ko";
	}
	return "en";
}

/* Takes `font`. */
static PangoLayout *create_layout(PangoFontDescription *font, const char *language)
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
	PangoLayout *layout = pango_layout_new(context);
	g_object_unref(context);

	pango_font_description_set_absolute_size(font, LAYOUT_SIZE * PANGO_SCALE);
	pango_layout_set_font_description(layout, font);
	/* A sign is set closer than the pages that most fonts are spaced for. */
	PangoFontMetrics *metrics =
		pango_context_get_metrics(pango_layout_get_context(layout), font, NULL);
	float height = (float)pango_font_metrics_get_height(metrics) / (LAYOUT_SIZE * PANGO_SCALE);
	pango_layout_set_line_spacing(layout, fclamp(1.15F / fmaxf(height, 1), 0.83F, 1));
	pango_font_metrics_unref(metrics);
	pango_font_description_free(font);
	/* On a sign, prices and counts read better in figures as tall as capitals. */
	PangoAttrList *attributes = pango_attr_list_new();
	pango_attr_list_insert(attributes, pango_attr_font_features_new("lnum"));
	pango_layout_set_attributes(layout, attributes);
	pango_attr_list_unref(attributes);
	return layout;
}

/* Takes `words`. */
static bool set_words(PangoLayout *layout, char *words, struct origin origin,
		      struct problem *problem)
{
	pango_layout_set_text(layout, words, -1);
	g_free(words);
	return font_check_glyphs(layout, origin, problem);
}

/* So that a missing glyph shows when the scene is checked, and not on the day. */
static bool check_other_days(PangoLayout *layout, const struct object *object,
			     struct problem *problem)
{
	const struct countdown *countdown = &object->text.countdown;
	const char *patterns[] = { object->text.words, countdown->one, countdown->today,
				   countdown->after };
	for (size_t i = 0; countdown->set && i < LENGTH(patterns); i++)
		if (patterns[i] &&
		    !set_words(layout, countdown_fill(patterns[i], 2), object->origin, problem))
			return false;
	return true;
}

struct text *text_create(const struct object *object, struct box box, time_t now,
			 struct problem *problem)
{
	PangoFontDescription *font = font_choose(object, problem);
	if (!font)
		return NULL;
	struct text *text = g_new(struct text, 1);
	*text = (struct text){ create_layout(font, language_of(object->text.words)), box,
			       object->text.align };
	if (!check_other_days(text->layout, object, problem) ||
	    !set_words(text->layout, countdown_words(object, date_at(now)), object->origin,
		       problem)) {
		text_destroy(text);
		return NULL;
	}
	wrap(text);
	return text;
}

void text_destroy(struct text *text)
{
	if (!text)
		return;
	g_object_unref(text->layout);
	g_free(text);
}

float text_font_size(const struct text *text)
{
	return LAYOUT_SIZE * scale_of(text, measure(text->layout));
}

void text_draw(const struct text *text, cairo_t *cr)
{
	static const double shares[] = {
		[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5, [ALIGN_RIGHT] = 1
	};
	struct box box = text->box;
	struct extent all = measure(text->layout);
	double scale = scale_of(text, all), share = shares[text->align];
	cairo_save(cr);
	cairo_translate(cr, box.x + box.width * share, box.y + box.height / 2);
	cairo_scale(cr, scale, scale);
	PangoLayoutIter *lines = pango_layout_get_iter(text->layout);
	do {
		PangoLayoutLine *line = pango_layout_iter_get_line_readonly(lines);
		PangoRectangle ink;
		pango_layout_line_get_extents(line, &ink, NULL);
		double baseline = pango_units_to_double(pango_layout_iter_get_baseline(lines));
		cairo_move_to(cr, -(ink.x + ink.width * share) / PANGO_SCALE,
			      baseline - all.top - all.height / 2);
		pango_cairo_show_layout_line(cr, line);
	} while (pango_layout_iter_next_line(lines));
	pango_layout_iter_free(lines);
	cairo_new_path(cr);
	cairo_restore(cr);
}
