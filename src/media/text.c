/* Text is laid out once, unhinted and at one size, and then scaled until its ink fills the box. */
#include "media/text.h"

#include <math.h>

#include "media/layout.h"

/* How much larger wrapping must make the letters; more if the user has chosen the lines. */
#define GAIN_TO_WRAP 1.4
#define GAIN_TO_REWRAP 2.0
/* How far it reaches beyond the letters. */
#define OUTLINE (0.055 * LAYOUT_SIZE)

struct text {
	PangoLayout *layout;
	struct object object; /* a copy; what it points to is the scene's */
	struct wording *wording;
	struct box box;
	struct extent fitted; /* the ink that has decided its size and place */
	double set_scale;     /* 0 to fill the box */
	double outline;       /* 0 for none */
};

static double scale_of(const struct text *text, struct extent ink)
{
	if (ink.width <= 0 || ink.height <= 0)
		return text->box.height / LAYOUT_SIZE;
	double fitting = fmin(text->box.width / (ink.width + 2 * text->outline),
			      text->box.height / (ink.height + 2 * text->outline));
	return text->set_scale > 0 ? fmin(fitting, text->set_scale) : fitting;
}

static bool has_set_size(const struct text *text)
{
	return scale_of(text, layout_measure(text->layout)) == text->set_scale;
}

/* Closes in on the width at which the ink has the shape of the box. */
static void wrap(const struct text *text)
{
	PangoLayout *layout = text->layout;
	struct extent ink = layout_measure(layout);
	double gain = pango_layout_get_line_count(layout) > 1 ? GAIN_TO_REWRAP : GAIN_TO_WRAP;
	double best_scale = scale_of(text, ink) * gain;
	if (ink.height * best_scale > text->box.height)
		return;
	int best = -1;
	for (double narrow = LAYOUT_SIZE / 2.0, wide = ink.width; wide > narrow * 1.02;) {
		double middle = sqrt(narrow * wide);
		pango_layout_set_width(layout, pango_units_from_double(middle));
		ink = layout_measure(layout);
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
		layout_wrap(layout, pango_units_to_double(best));
}

static void fit(const struct text *text)
{
	if (layout_has_columns(text->layout) || has_set_size(text) || text->object.text.scroll)
		return;
	if (text->set_scale > 0) {
		layout_wrap(text->layout, text->box.width / text->set_scale - 2 * text->outline);
		if (has_set_size(text))
			return;
		pango_layout_set_width(text->layout, -1);
	}
	wrap(text);
}

bool text_show(struct text *text, const char *words, struct problem *problem)
{
	g_autoptr(GString) line = g_string_new(words);
	if (text->object.text.scroll) {
		g_string_replace(line, "\n", "  •  ", 0);
		g_string_replace(line, "\t", "  ", 0);
	}
	int width = pango_layout_get_width(text->layout);
	if (!layout_set_words(text->layout, line->str, text->object.origin, problem))
		return false;
	if (object_fields(&text->object) & FIELDS_TICKING)
		layout_align_figures(text->layout);
	pango_layout_set_width(text->layout, width);
	return true;
}

bool text_fit_all(struct text *text, const char *const *words, int count, struct problem *problem)
{
	int longest = 0;
	double most = -1;
	pango_layout_set_width(text->layout, -1);
	for (int i = 0; i < count; i++) {
		if (!text_show(text, words[i], problem))
			return false;
		double width = layout_measure(text->layout).width;
		longest = width > most ? i : longest;
		most = fmax(width, most);
	}
	if (count > 1)
		text_show(text, words[longest], problem);
	fit(text);
	struct extent *all = &text->fitted;
	*all = layout_measure(text->layout);
	for (int i = 1; count > 1 && i <= count; i++) {
		text_show(text, words[(longest + i) % count], problem);
		struct extent ink = layout_measure(text->layout);
		double bottom = fmax(all->top + all->height, ink.top + ink.height);
		all->width = fmax(all->width, ink.width);
		all->top = fmin(all->top, ink.top);
		all->height = bottom - all->top;
	}
	return true;
}

/* So that a missing glyph shows when the scene is checked, and not on the day. */
static bool check_other_days(struct text *text, time_t now, struct problem *problem)
{
	enum { MOST_NEEDED = 11 }; /* to come by every plural form */
	for (int phase = 0; text->object.text.countdown.set && phase < PHASE_SILENT; phase++) {
		const char *words = countdown_text(&text->object, phase);
		for (int n = fields_in(words) & 1U << FIELD_FORMS ? 0 : MOST_NEEDED;
		     words && n <= MOST_NEEDED; n++) {
			struct count count = { phase, n, n, false };
			if (!text_show(text,
				       wording_say_count(text->wording, now, count)->text->str,
				       problem))
				return false;
		}
	}
	return true;
}

struct text *text_create(const struct object *object, struct box box, float pixel, time_t now,
			 const struct values *values, struct problem *problem)
{
	struct text *text = g_new(struct text, 1);
	box.width = object->text.scroll ? INFINITY : box.width;
	*text = (struct text){
		.object = *object,
		.box = box,
		.set_scale = object->text.size * pixel / LAYOUT_SIZE,
		.outline = object->text.outline ? OUTLINE : 0,
	};
	text->wording = wording_create(&text->object, values, problem);
	struct lettering lettering = object->lettering;
	if (text->wording) {
		lettering.language = wording_language(text->wording);
		text->layout = layout_create(&lettering, "", object->origin, problem);
	}
	if (text->layout && check_other_days(text, now, problem)) {
		const char *words = wording_say(text->wording, now)->text->str;
		if (text_fit_all(text, &words, 1, problem))
			return text;
	}
	text_destroy(text);
	return NULL;
}

void text_destroy(struct text *text)
{
	if (!text)
		return;
	g_clear_object(&text->layout);
	wording_destroy(text->wording);
	g_free(text);
}

struct wording *text_wording(const struct text *text)
{
	return text->wording;
}

float text_font_size(const struct text *text)
{
	return LAYOUT_SIZE * scale_of(text, text->fitted);
}

bool text_has_emoji(const struct text *text)
{
	return layout_has_emoji(text->layout);
}

static double share_of(const struct text *text)
{
	enum align align = text->object.text.scroll ? ALIGN_LEFT : text->object.text.align;
	return align == ALIGN_LEFT ? 0 : align == ALIGN_RIGHT ? 1 : 0.5;
}

/* From the layout's space to pixels. */
static cairo_matrix_t placing(const struct text *text)
{
	struct box box = text->box;
	struct extent ink = text->fitted;
	double scale = scale_of(text, ink), share = share_of(text);
	double middle = ink.top + ink.height / 2;
	/* Texts of one size share a baseline, whatever their letters, if their boxes allow. */
	if (scale == text->set_scale) {
		double play = (box.height / scale - ink.height) / 2 - text->outline;
		double of_capitals = (ink.last_baseline - layout_cap_height(text->layout)) / 2;
		middle = fmax(middle - play, fmin(of_capitals, middle + play));
	}
	cairo_matrix_t matrix = { scale,
				  0,
				  0,
				  scale,
				  box.x + (share > 0 ? box.width * share : 0),
				  box.y + box.height / 2 };
	cairo_matrix_translate(&matrix, text->outline * (1 - 2 * share), -middle);
	return matrix;
}

struct box text_ink(const struct text *text)
{
	cairo_matrix_t to = placing(text);
	struct extent ink = text->fitted;
	return (struct box){ to.x0 - to.xx * ink.width * share_of(text), to.y0 + to.yy * ink.top,
			     to.xx * ink.width, to.yy * ink.height };
}

/* Saves `cr`, and makes its user space the layout's. */
static void enter(const struct text *text, cairo_t *cr)
{
	cairo_matrix_t matrix = placing(text);
	cairo_save(cr);
	cairo_transform(cr, &matrix);
}

void text_visit_lines(const struct text *text, cairo_t *cr,
		      void (*visit)(cairo_t *cr, PangoLayoutLine *line))
{
	enter(text, cr);
	layout_draw(text->layout, cr, share_of(text), visit);
	cairo_new_path(cr);
	cairo_restore(cr);
}

void text_draw(const struct text *text, cairo_t *cr)
{
	text_visit_lines(text, cr, pango_cairo_show_layout_line);
}

void text_stroke_outline(cairo_t *cr)
{
	cairo_set_line_width(cr, 2 * OUTLINE);
	cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
	cairo_stroke(cr);
}

void text_draw_outline(const struct text *text, cairo_t *cr)
{
	if (!text->outline)
		return;
	enter(text, cr);
	layout_draw(text->layout, cr, share_of(text), layout_trace_line);
	text_stroke_outline(cr);
	cairo_restore(cr);
}
