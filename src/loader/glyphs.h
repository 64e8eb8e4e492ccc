/* The sprites of a text that changes or scrolls, and rows of them. */
#pragma once

#include "loader/builder.h"
#include "media/text.h"
#include "stage/words.h"

struct glyphs {
	struct builder *builder;
	const struct object *object;
	GArray *sprites;
	GHashTable *known; /* from how a glyph looks to its first sprite */
	struct box ink;    /* of the text as it was last fitted */
	float reach;       /* pixels: how far any glyph's ink lies from its x */
	bool backwards;    /* the words read from right to left */
	/* Of the row that is being made. */
	const char *slots;
	GArray *layers[2];
};

void glyphs_init(struct glyphs *glyphs, struct builder *builder, const struct object *object);
void glyphs_finish(struct glyphs *glyphs);
/* The struct glyph of what the text now shows, for g_array_unref(). For each digit in that, `slots`
 * has '0' plus the `digit` of its glyph. */
GArray *glyphs_make_row(struct glyphs *glyphs, const struct text *text, const char *slots);
