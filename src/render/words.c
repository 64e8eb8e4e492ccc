#include "render/words.h"

#include <math.h>

#include "stage/words.h"

struct shown_text {
	const struct spell *spell; /* NULL while it says nothing */
	struct beat beat;
	int32_t offset;
	struct rect area; /* of the buffer */
};

static size_t stamps_for(const struct stage *stage, const struct live_text *text)
{
	const struct span *rows = stage_at(stage, text->rows.at);
	const struct sprite *sprites = stage_at(stage, text->sprites.at);
	int longest = 0;
	for (uint32_t i = 0; i < text->rows.count; i++)
		longest = imax(longest, (int)rows[i].count);
	return longest * stamps_needed(stage->view, sprites, text->sprites.count);
}

bool words_init(struct words *words, const struct stage *stage)
{
	const struct live_text *texts = stage_at(stage, stage->live_texts.at);
	size_t capacity = 0;
	*words = (struct words){ .count = (int)stage->live_texts.count };
	for (int i = 0; i < words->count; i++)
		capacity += stamps_for(stage, &texts[i]);
	words->shown = calloc(words->count + 1, sizeof(*words->shown));
	return stamps_init(&words->stamps, stage->view, capacity) && words->shown;
}

void words_finish(struct words *words)
{
	stamps_finish(&words->stamps);
	free(words->shown);
}

static struct shown_text find_shown(const struct sim *sim, const struct live_text *text, float part)
{
	const struct stage *stage = sim->world.stage;
	const struct spell *spells = stage_at(stage, text->spells.at);
	int64_t second = sim->second - stage->midnight;
	uint32_t first = 0, last = text->spells.count - 1;
	if (second < spells[first].begins || second >= spells[last].begins)
		return (struct shown_text){ 0 };
	while (last - first > 1) {
		uint32_t middle = (first + last) / 2;
		*(spells[middle].begins <= second ? &first : &last) = middle;
	}
	const struct beat *beats = stage_at(stage, text->beats.at);
	double gone = ((double)sim->tick + part) * text->speed;
	return (struct shown_text){
		&spells[first],
		beats[spells[first].minute * BEATS + (sim->second % BEATS + BEATS) % BEATS],
		.offset = text->lap ? (int32_t)(gone - floor(gone / text->lap) * text->lap) : 0,
	};
}

static uint32_t digit_of(const struct shown_text *shown, struct glyph glyph)
{
	return glyph.digit > FAST_DIGITS ? shown->spell->digits[glyph.digit - FAST_DIGITS - 1]
	       : glyph.digit > 0         ? shown->beat.digits[glyph.digit - 1]
					 : 0;
}

static struct rect stamp_text(struct stamps *stamps, const struct stage *stage,
			      const struct live_text *text, const struct shown_text *shown)
{
	struct span row = ((const struct span *)stage_at(stage, text->rows.at))[shown->beat.row];
	const struct glyph *glyphs = stage_at(stage, row.at);
	const struct sprite *sprites = stage_at(stage, text->sprites.at);
	struct rect area = { 0 };
	for (uint32_t i = 0; i < row.count; i++) {
		int x = glyphs[i].x, gain = FULL_GAIN;
		uint32_t sprite = digit_of(shown, glyphs[i]);
		if (text->lap) {
			x = text->left + (x + shown->offset + text->lap) % text->lap;
			int inside = imin(imin(x - text->left, text->right - x), text->fade);
			if (inside <= 0)
				continue;
			gain = (int)((int64_t)inside * FULL_GAIN / text->fade);
			sprite = sprite * GLYPH_PHASES + (x & (GLYPH_PHASES - 1));
		}
		int pixel = (x & -GLYPH_PHASES) / GLYPH_PHASES;
		struct point at = view_to_buffer(stage->view, (struct point){ (float)pixel, 0 });
		area = rect_union(area, stamps_add(stamps, sprites[glyphs[i].sprite + sprite],
						   (int)at.x, (int)at.y, gain));
	}
	return area;
}

void words_update(struct words *words, const struct sim *sim, float part,
		  const struct damage *stale, int stale_count)
{
	const struct stage *stage = sim->world.stage;
	const struct live_text *texts = stage_at(stage, stage->live_texts.at);
	uint64_t changed = 0;
	_Static_assert(MAX_LIVE_TEXTS <= 64, "a text has a bit");
	for (int i = 0; i < words->count; i++) {
		struct shown_text now = find_shown(sim, &texts[i], part), *old = &words->shown[i];
		changed |= (uint64_t)(now.spell != old->spell || now.offset != old->offset ||
				      memcmp(&now.beat, &old->beat, sizeof(now.beat)) != 0)
			   << i;
		now.area = old->area;
		*old = now;
	}
	if (!changed)
		return;
	stamps_clear(&words->stamps);
	for (int i = 0; i < words->count; i++) {
		struct shown_text *shown = &words->shown[i];
		struct rect area = shown->spell
					   ? stamp_text(&words->stamps, stage, &texts[i], shown)
					   : (struct rect){ 0 };
		struct rect both = rect_union(area, shown->area);
		for (int n = 0; changed >> i & 1 && n < stale_count; n++)
			damage_add(stale[n], both);
		shown->area = area;
	}
	stamps_sort(&words->stamps);
}

void words_mark(const struct words *words, struct damage lines)
{
	for (int i = 0; i < words->count; i++)
		damage_add(lines, words->shown[i].area);
}
