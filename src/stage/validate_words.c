#include "base/bounds.h"
#include "stage/checks.h"

enum { MAX_SPELLS = 1 << 13 };

static bool are_digits(const uint8_t *digits, size_t count)
{
	bool good = true;
	for (size_t i = 0; i < count; i++)
		good &= digits[i] < 10;
	return good;
}

static bool check_timeline(const struct stage *stage, const struct live_text *text)
{
	if (text->spells.count == 0 ||
	    !holds_span(stage, text->spells, MAX_SPELLS, sizeof(struct spell)) ||
	    !holds_span(stage, text->beats, MAX_SPELLS * BEATS, sizeof(struct beat)))
		return false;
	bool good = true;
	const struct spell *spell = stage_at(stage, text->spells.at);
	for (uint32_t i = 0; i < text->spells.count; i++, spell++)
		good &= spell->minute < text->beats.count / BEATS &&
			are_digits(spell->digits, SLOW_DIGITS);
	const struct beat *beat = stage_at(stage, text->beats.at);
	for (uint32_t i = 0; i < text->beats.count; i++, beat++)
		good &= beat->row < text->rows.count && are_digits(beat->digits, FAST_DIGITS);
	return good;
}

static bool is_glyph_x(int32_t x)
{
	return x >= -MAX_GLYPH_X && x <= MAX_GLYPH_X;
}

/* Takes its longest row from `left`, and all its rows from `bytes`. */
static bool check_glyphs(const struct stage *stage, const struct live_text *text, int *left,
			 int64_t *bytes)
{
	bool good = holds_span(stage, text->sprites, MAX_LIVE_SPRITES, sizeof(struct sprite)) &&
		    holds_span(stage, text->rows, MAX_LIVE_ROWS, sizeof(struct span));
	for (uint32_t i = 0; good && i < text->sprites.count; i++) {
		struct sprite sprite =
			((const struct sprite *)stage_at(stage, text->sprites.at))[i];
		good = check_sprite(stage, sprite, 2 * MAX_SCREEN_SIDE) &&
		       check_overrun(stage, sprite);
	}
	int longest = 0;
	for (uint32_t n = 0; good && n < text->rows.count; n++) {
		struct span row = ((const struct span *)stage_at(stage, text->rows.at))[n];
		*bytes -= (int64_t)row.count * (int)sizeof(struct glyph);
		good = *bytes >= 0 && holds_span(stage, row, *left, sizeof(struct glyph));
		for (uint32_t i = 0; good && i < row.count; i++) {
			struct glyph glyph = ((const struct glyph *)stage_at(stage, row.at))[i];
			good = is_glyph_x(glyph.x) && glyph.digit <= FAST_DIGITS + SLOW_DIGITS &&
			       (uint64_t)glyph.sprite + glyph_sprite_count(text, glyph) <=
				       text->sprites.count;
		}
		longest = good ? imax(longest, (int)row.count) : 0;
	}
	*left -= longest;
	return good;
}

bool check_live_texts(const struct stage *stage)
{
	const int64_t era = INT64_MAX / 4;
	bool good = stage->made > -era && stage->made < era && stage->midnight > -era &&
		    stage->midnight < era &&
		    holds_span(stage, stage->live_texts, MAX_LIVE_TEXTS, sizeof(struct live_text));
	int glyphs = MAX_LIVE_GLYPHS;
	int64_t bytes = stage->header.size;
	uint64_t cost = 0;
	for (uint32_t i = 0; good && i < stage->live_texts.count; i++) {
		const struct live_text *text =
			(const struct live_text *)stage_at(stage, stage->live_texts.at) + i;
		good = is_glyph_x(text->left) && is_glyph_x(text->right) && is_glyph_x(text->lap) &&
		       text->lap >= 0 && within(text->speed, -1e4F, 1e4F) &&
		       check_glyphs(stage, text, &glyphs, &bytes) && check_timeline(stage, text);
		cost += good ? live_text_cost(stage, text) : 0;
	}
	return good && cost <= budget_pixels(stage->view, MAX_EFFECT_SCREENS);
}
