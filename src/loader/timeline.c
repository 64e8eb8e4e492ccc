#include "loader/timeline.h"

#include <string.h>

/* A saying with its changing digits taken out. */
struct stencil {
	GString *key; /* the phase, the slots, a space and the text */
	uint8_t fast[FAST_DIGITS], slow[SLOW_DIGITS];
};

/* Digits beyond those that there is room for stay in the text, and only make more rows. */
static struct stencil take_digits(const struct saying *saying)
{
	struct stencil stencil = { .key = g_string_new(NULL) };
	g_autoptr(GString) text = g_string_append(g_string_new(" "), saying->text->str);
	g_string_append_c(stencil.key, (char)('0' + saying->phase));
	int fast = 0, slow = 0;
	for (const char *at = saying->text->str; *at; at = g_utf8_next_char(at)) {
		if ((unsigned char)*at < 0x80 && !g_ascii_isdigit(*at))
			continue;
		gunichar character = g_utf8_get_char(at);
		int value = g_unichar_digit_value(character), slot = 0;
		if (value < 0)
			continue;
		enum pace pace = (unsigned char)saying->paces->str[at - saying->text->str];
		if (pace == PACE_SECOND && fast < FAST_DIGITS) {
			stencil.fast[fast] = value;
			slot = ++fast;
		} else if (pace == PACE_MINUTE && slow < SLOW_DIGITS) {
			stencil.slow[slow] = value;
			slot = FAST_DIGITS + ++slow;
		}
		g_string_append_c(stencil.key, (char)('0' + slot));
		/* The digits of a script are all as long as its zero. */
		if (slot)
			g_unichar_to_utf8(character - value,
					  text->str + 1 + (at - saying->text->str));
	}
	g_string_append(stencil.key, text->str);
	return stencil;
}

/* Takes `key`. Returns whether it is new, and has been given the next number. */
static bool number_key(GHashTable *numbers, char *key, uint16_t *number)
{
	void *value;
	if (!g_hash_table_lookup_extended(numbers, key, NULL, &value))
		value = GUINT_TO_POINTER(g_hash_table_size(numbers));
	*number = (uint16_t)GPOINTER_TO_UINT(value);
	return g_hash_table_insert(numbers, key, value);
}

static void add_beat(struct timeline *timeline, struct wording *wording, time_t when)
{
	const struct saying *saying = wording_say(wording, when);
	struct stencil stencil = take_digits(saying);
	g_autoptr(GString) key = stencil.key;
	struct beat beat = { 0 };
	memcpy(beat.digits, stencil.fast, sizeof(beat.digits));
	if (number_key(timeline->row_numbers, g_strdup(key->str), &beat.row)) {
		const char *slots = key->str + 1, *space = strchr(slots, ' ');
		struct timeline_row row = { saying->phase, g_strdup(space + 1),
					    g_strndup(slots, space - slots) };
		g_array_append_val(timeline->rows, row);
	}
	g_array_append_val(timeline->beats, beat);
}

/* Unless it `ticks`, it stays as it begins. */
static void add_spell(struct timeline *timeline, struct wording *wording, time_t origin,
		      time_t begins, bool ticks)
{
	struct stencil stencil = take_digits(wording_say(wording, begins));
	struct spell spell = { .begins = (int32_t)(begins - origin) };
	memcpy(spell.digits, stencil.slow, sizeof(spell.digits));
	for (int i = 0; i < FAST_DIGITS; i++)
		g_string_append_c(stencil.key, (char)('0' + stencil.fast[i]));
	g_string_append_c(stencil.key, ticks ? 't' : 's');
	if (number_key(timeline->minute_numbers, g_string_free(stencil.key, false), &spell.minute))
		for (int second = 0; second < BEATS; second++)
			add_beat(timeline, wording, begins + (ticks ? imax(second - 1, 0) : 0));
	GArray *spells = timeline->spells;
	const struct spell *last =
		spells->len ? &g_array_index(spells, struct spell, spells->len - 1) : NULL;
	if (!last || last->minute != spell.minute ||
	    memcmp(last->digits, spell.digits, sizeof(spell.digits)) != 0)
		g_array_append_val(spells, spell);
}

static void clear_row(void *data)
{
	struct timeline_row *row = data;
	g_free(row->text);
	g_free(row->slots);
}

bool timeline_init(struct timeline *timeline, struct wording *wording, time_t origin, time_t from,
		   time_t to)
{
	*timeline = (struct timeline){
		g_array_new(false, false, sizeof(struct spell)),
		g_array_new(false, false, sizeof(struct beat)),
		g_array_new(false, false, sizeof(struct timeline_row)),
		g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
		g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
	};
	g_array_set_clear_func(timeline->rows, clear_row);
	/* A clock's minutes turn on second 0, and a countdown's one second later. */
	for (time_t minute = from - modulo(from, BEATS); minute < to; minute += BEATS) {
		add_spell(timeline, wording, origin, minute, false);
		if (wording_has_seconds(wording))
			add_spell(timeline, wording, origin, minute + 1, true);
		if (timeline->rows->len > MAX_LIVE_ROWS)
			return false;
		if (!wording_ever_changes(wording))
			break;
	}
	struct spell end = { .begins = (int32_t)(to - origin) };
	g_array_append_val(timeline->spells, end);
	return true;
}

void timeline_finish(struct timeline *timeline)
{
	g_array_unref(timeline->spells);
	g_array_unref(timeline->beats);
	g_array_unref(timeline->rows);
	g_hash_table_unref(timeline->row_numbers);
	g_hash_table_unref(timeline->minute_numbers);
}
