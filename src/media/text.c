/* Text is laid out once, unhinted and at one size, and then scaled until its ink fills the box. */
#include "media/text.h"

#include <math.h>

#include "media/countdown.h"
#include "media/layout.h"

/* How much larger wrapping must make the letters; more if the user has chosen the lines. */
#define GAIN_TO_WRAP 1.4
#define GAIN_TO_REWRAP 2.0
/* How far it reaches beyond the letters. */
#define OUTLINE (0.055 * LAYOUT_SIZE)

struct text {
	PangoLayout *layout;
	struct box box;
	enum align align;
	double set_scale; /* 0 to fill the box */
	double outline;   /* 0 for none */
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
	if (layout_has_columns(text->layout) || has_set_size(text))
		return;
	if (text->set_scale > 0) {
		layout_wrap(text->layout, text->box.width / text->set_scale - 2 * text->outline);
		if (has_set_size(text))
			return;
		pango_layout_set_width(text->layout, -1);
	}
	wrap(text);
}

/* Takes `words`. */
static bool set_words(PangoLayout *layout, char *words, struct origin origin,
		      struct problem *problem)
{
	bool set = layout_set_words(layout, words, origin, problem);
	g_free(words);
	return set;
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

struct text *text_create(const struct object *object, struct box box, float pixel, time_t now,
			 struct problem *problem)
{
	PangoLayout *layout =
		layout_create(&object->lettering, object->text.words, object->origin, problem);
	if (!layout)
		return NULL;
	struct text *text = g_new(struct text, 1);
	*text = (struct text){ layout, box, object->text.align,
			       object->text.size * pixel / LAYOUT_SIZE,
			       object->text.outline ? OUTLINE : 0 };
	if (!check_other_days(text->layout, object, problem) ||
	    !set_words(text->layout, countdown_words(object, date_at(now)), object->origin,
		       problem)) {
		text_destroy(text);
		return NULL;
	}
	fit(text);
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
	return LAYOUT_SIZE * scale_of(text, layout_measure(text->layout));
}

bool text_has_emoji(const struct text *text)
{
	return layout_has_emoji(text->layout);
}

static double share_of(const struct text *text)
{
	return text->align == ALIGN_LEFT ? 0 : text->align == ALIGN_RIGHT ? 1 : 0.5;
}

/* Saves `cr`, and makes its user space the layout's. */
static void enter(const struct text *text, cairo_t *cr)
{
	struct box box = text->box;
	struct extent ink = layout_measure(text->layout);
	double scale = scale_of(text, ink), share = share_of(text);
	double middle = ink.top + ink.height / 2;
	/* Texts of one size share a baseline, whatever their letters, if their boxes allow. */
	if (scale == text->set_scale) {
		double play = (box.height / scale - ink.height) / 2 - text->outline;
		double of_capitals = (ink.last_baseline - layout_cap_height(text->layout)) / 2;
		middle = fmax(middle - play, fmin(of_capitals, middle + play));
	}
	cairo_save(cr);
	cairo_translate(cr, box.x + box.width * share, box.y + box.height / 2);
	cairo_scale(cr, scale, scale);
	cairo_translate(cr, text->outline * (1 - 2 * share), -middle);
}

void text_draw(const struct text *text, cairo_t *cr)
{
	enter(text, cr);
	layout_draw(text->layout, cr, share_of(text), pango_cairo_show_layout_line);
	cairo_new_path(cr);
	cairo_restore(cr);
}

void text_draw_outline(const struct text *text, cairo_t *cr)
{
	if (!text->outline)
		return;
	enter(text, cr);
	layout_draw(text->layout, cr, share_of(text), layout_trace_line);
	cairo_set_line_width(cr, 2 * text->outline);
	cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
	cairo_stroke(cr);
	cairo_restore(cr);
}
