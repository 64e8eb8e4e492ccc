/* Each of an object's texts is cut into pieces once, and then put together for many moments. */
#include "media/wording.h"

#include <inttypes.h>
#include <string.h>

#include "media/language.h"
#include "media/local_time.h"
#include "media/plural.h"
#include "media/values.h"

/* Latin and Cyrillic letters do not tell these apart, but their words for the units do. */
static const char *const guesses[] = { "en", "de", "fr", "es", "pt", "nl", "it",
				       "sv", "da", "nb", "pl", "cs", "ru", "uk" };

struct phrase {
	enum field_kind kind;  /* FIELD_NAME for plain words */
	char **words;          /* those, or the forms */
	enum field_kind unit;  /* that the forms agree with, */
	struct plural *plural; /* and how */
	bool padded;
};

struct wording {
	const struct object *object;
	const char *language;
	GArray *pieces[PHASES];
	unsigned fields[PHASES];
	struct plural *plurals[1 + LENGTH(guesses)]; /* made when first needed, as are the next */
	struct local_time *clocks[FIELD_FORMS];
	struct saying saying;
};

static struct plural *plural_at(struct wording *wording, size_t index)
{
	if (!wording->plurals[index])
		wording->plurals[index] =
			plural_create(index ? guesses[index - 1] : wording->language);
	return wording->plurals[index];
}

static void add_words(GArray *pieces, const char *start, const char *end)
{
	struct phrase piece = { FIELD_NAME, .words = g_new0(char *, 2) };
	piece.words[0] = g_strndup(start, end - start);
	g_array_append_val(pieces, piece);
}

static const char *pass(const char *at, const char *end, bool letters)
{
	while (at < end && (g_unichar_isalpha(g_utf8_get_char(at)) ||
			    g_unichar_ismark(g_utf8_get_char(at))) == letters)
		at = g_utf8_next_char(at);
	return at;
}

/* Makes the first name of `unit` in these words agree with it. Returns whether there is one. */
static bool add_agreeing(struct wording *wording, GArray *pieces, const char *start,
			 const char *end, enum field_kind unit)
{
	static const char glue[] = "\u00a0";
	size_t languages = wording->object->lettering.language ? 1 : LENGTH(wording->plurals);
	for (size_t i = 0; i < languages; i++)
		for (const char *at = start, *after; (at = pass(at, end, false)) < end;
		     at = after) {
			after = pass(at, end, true);
			g_autofree char *word = g_strndup(at, after - at);
			struct phrase piece = { FIELD_FORMS, .unit = unit, plural_at(wording, i) };
			piece.words = plural_of_unit(piece.plural, unit, word);
			if (!piece.words)
				continue;
			/* No line may end between a number that ticks and its unit. */
			if (wording->object->text.countdown.exact && at == start + 1 &&
			    *start == ' ')
				add_words(pieces, glue, strchr(glue, 0));
			else
				add_words(pieces, start, at);
			g_array_append_val(pieces, piece);
			add_words(pieces, after, end);
			return true;
		}
	return false;
}

static bool add_forms(struct wording *wording, GArray *pieces, struct text_field field,
		      enum field_kind unit, struct problem *problem)
{
	g_autofree char *list = g_strndup(field.start + 1, field.end - field.start - 2);
	struct phrase piece = { FIELD_FORMS, g_strsplit(list, "|", -1), unit, plural_at(wording, 0),
				false };
	g_array_append_val(pieces, piece);
	int count = plural_count(piece.plural);
	if ((int)g_strv_length(piece.words) == count)
		return true;
	g_autoptr(GString) numbers = g_string_new(NULL);
	for (int form = 0; form < count; form++)
		g_string_append_printf(numbers, "%s%d", form ? "|" : "",
				       plural_example(piece.plural, form));
	return problem_at(problem, wording->object->origin,
			  "{%s} needs a form for each of {%s} in the language \"%s\"; give those, "
			  "or set `language`",
			  list, numbers->str, wording->language);
}

static bool cut(struct wording *wording, enum phase phase, const struct values *values,
		struct problem *problem)
{
	const char *text = countdown_text(wording->object, phase);
	GArray *pieces = wording->pieces[phase];
	unsigned counts = wording->object->text.countdown.set ? fields_in(text) & FIELDS_COUNTS : 0;
	enum field_kind unit = counts ? __builtin_ctz(counts) : FIELD_DAYS;
	bool wanted = false; /* the name of the unit */
	for (struct text_field field; text; text = field.end) {
		bool found = field_find(text, &field);
		const char *end = found ? field.start : strchr(text, 0);
		if (wanted && add_agreeing(wording, pieces, text, end, unit))
			wanted = false;
		else
			add_words(pieces, text, end);
		if (!found)
			break;
		if (1U << field.kind & (counts | FIELDS_CLOCKS)) {
			/* As on a clock's face: 1:05:09. */
			struct phrase piece = { field.kind, .padded = field.kind != FIELD_DAYS &&
								      end > text &&
								      end[-1] == ':' };
			g_array_append_val(pieces, piece);
			wording->fields[phase] |= 1U << field.kind;
			wanted = field.kind < FIELD_TIME;
			unit = wanted ? field.kind : unit;
		} else if (field.kind == FIELD_FORMS && counts) {
			wanted = false;
			if (!add_forms(wording, pieces, field, unit, problem))
				return false;
		} else {
			const char *value = values_look_up(values, field, wording->object->origin);
			add_words(pieces, value ? value : field.start,
				  value ? strchr(value, 0) : field.end);
		}
	}
	return true;
}

/* Values and forms are words too. */
static const char *choose_language(const struct object *object, const struct values *values)
{
	g_autoptr(GString) sample = g_string_new(object->text.words);
	const char *text = object->text.words;
	for (struct text_field field; field_find(text, &field); text = field.end) {
		const char *name = field.start + 1;
		size_t length = field.end - name - 1;
		const char *value = values ? values_find(values, name, length) : NULL;
		if (value || field.kind == FIELD_FORMS)
			g_string_append_len(sample, value ? value : name,
					    value ? -1 : (gssize)length);
	}
	return language_choose(object->lettering.language, sample->str);
}

static void clear_piece(void *piece)
{
	g_strfreev(((struct phrase *)piece)->words);
}

struct wording *wording_create(const struct object *object, const struct values *values,
			       struct problem *problem)
{
	struct wording *wording = g_new0(struct wording, 1);
	wording->object = object;
	wording->language = choose_language(object, values);
	wording->saying = (struct saying){ .text = g_string_new(NULL), g_string_new(NULL) };
	bool good = true;
	for (int phase = 0; phase < PHASES; phase++) {
		wording->pieces[phase] = g_array_new(false, false, sizeof(struct phrase));
		g_array_set_clear_func(wording->pieces[phase], clear_piece);
		good = good && cut(wording, phase, values, problem);
	}
	if (!good)
		g_clear_pointer(&wording, wording_destroy);
	return wording;
}

void wording_destroy(struct wording *wording)
{
	if (!wording)
		return;
	for (int phase = 0; phase < PHASES; phase++)
		g_array_unref(wording->pieces[phase]);
	for (size_t i = 0; i < LENGTH(wording->plurals); i++)
		plural_destroy(wording->plurals[i]);
	for (int kind = 0; kind < FIELD_FORMS; kind++)
		local_time_destroy(wording->clocks[kind]);
	g_string_free(wording->saying.text, true);
	g_string_free(wording->saying.paces, true);
	g_free(wording);
}

const char *wording_language(const struct wording *wording)
{
	return wording->language;
}

bool wording_ever_changes(const struct wording *wording)
{
	return wording->object->text.countdown.set || wording->fields[PHASE_COUNTING];
}

bool wording_has_seconds(const struct wording *wording)
{
	unsigned fields = 0;
	for (int phase = 0; phase < PHASES; phase++)
		fields |= wording->fields[phase];
	return fields & (1U << FIELD_SECONDS | 1U << FIELD_TIME_SECONDS);
}

/* Each unit that is shown takes what the one above it leaves. What is left is rounded up to the
 * last of them, so that a countdown never shows 0 too early. */
static void share_out(struct count count, unsigned fields, int64_t numbers[FIELD_TIME])
{
	static const int lengths[] = { SECONDS_PER_DAY, 3600, 60, 1 };
	numbers[FIELD_DAYS] = count.days;
	if (!(fields & FIELDS_FINE_COUNTS))
		return;
	int last = 31 - __builtin_clz(fields & FIELDS_COUNTS);
	int64_t left = count.seconds + (count.over ? 0 : lengths[last] - 1);
	for (int unit = 0; unit <= last; unit++) {
		numbers[unit] = fields & 1U << unit ? left / lengths[unit] : 0;
		left -= numbers[unit] * lengths[unit];
	}
}

/* For what has been appended since the last call. */
static void set_pace(struct saying *saying, enum pace pace)
{
	size_t done = saying->paces->len;
	g_string_set_size(saying->paces, saying->text->len);
	memset(saying->paces->str + done, pace, saying->text->len - done);
}

static void say_time(struct wording *wording, enum field_kind kind, time_t when)
{
	static const char16_t *const skeletons[] = {
		[FIELD_TIME] = u"jmm",       [FIELD_TIME_SECONDS] = u"jmmss",
		[FIELD_DATE] = u"MMMMd",     [FIELD_DATE_FULL] = u"yMMMMEEEEd",
		[FIELD_DATE_SHORT] = u"yMd", [FIELD_DATE_WEEKDAY] = u"cccc",
	};
	struct saying *saying = &wording->saying;
	if (!wording->clocks[kind])
		wording->clocks[kind] = local_time_create(wording->language, skeletons[kind]);
	struct byte_range seconds =
		local_time_append(wording->clocks[kind], saying->text, local_seconds(when));
	set_pace(saying, kind < FIELD_DATE ? PACE_MINUTE : PACE_STILL);
	memset(saying->paces->str + seconds.start, PACE_SECOND, seconds.end - seconds.start);
}

const struct saying *wording_say_count(struct wording *wording, time_t when, struct count count)
{
	static const enum pace paces[] = { PACE_STILL, PACE_MINUTE, PACE_MINUTE, PACE_SECOND };
	struct saying *saying = &wording->saying;
	int64_t numbers[FIELD_TIME] = { 0 };
	bool only_seconds = (wording->fields[count.phase] & FIELDS_COUNTS) == 1U << FIELD_SECONDS;
	saying->phase =
		only_seconds && count.seconds > 60 - count.over ? PHASE_SILENT : count.phase;
	share_out(count, wording->fields[saying->phase], numbers);
	g_string_truncate(saying->text, 0);
	g_string_truncate(saying->paces, 0);
	const GArray *pieces = wording->pieces[saying->phase];
	for (guint i = 0; i < pieces->len; i++) {
		const struct phrase *piece = &g_array_index(pieces, struct phrase, i);
		if (piece->kind < FIELD_TIME)
			g_string_append_printf(saying->text, "%0*" PRId64, piece->padded ? 2 : 1,
					       numbers[piece->kind]);
		else if (piece->kind < FIELD_FORMS)
			say_time(wording, piece->kind, when);
		else
			g_string_append(
				saying->text,
				piece->words[piece->plural ? plural_form(piece->plural,
									 numbers[piece->unit])
							   : 0]);
		set_pace(saying, piece->kind < FIELD_TIME ? paces[piece->kind] : PACE_STILL);
	}
	return saying;
}

const struct saying *wording_say(struct wording *wording, time_t when)
{
	return wording_say_count(wording, when, countdown_at(wording->object, when));
}
