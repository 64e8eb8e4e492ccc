/*
 * The results of slow steps, kept from one load to the next so that a preview follows an edit
 * quickly. A step names all that its result depends on, so a stage is the same with memos as
 * without. Until memos_listen() is called, none of this does anything.
 *
 *	struct memo memo = memo_begin("step");
 *	memo_depend(&memo, input, size);
 *	if (!memo_find(&memo))
 *		make(&result);
 *	memo_pass(&memo, &result, sizeof(result));
 *	memo_end(&memo, true);
 */
#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

struct memo {
	uint64_t key;
	const uint8_t *at, *end; /* what is left to read, if it was found */
	GByteArray *written;     /* if it was not */
};

/* `keep` is given each new memo, which a later load gives to memos_recall(). */
void memos_listen(void (*keep)(const void *bytes, size_t size));
/* The bytes must stay. */
void memos_recall(const void *bytes, size_t size);

struct memo memo_begin(const char *step);
void memo_depend(struct memo *memo, const void *bytes, size_t size);
bool memo_find(struct memo *memo);
/* These fill in a part of the result if the memo was found, and otherwise note it. */
void memo_pass(struct memo *memo, void *bytes, size_t size);
/* Returns `old` or, if the memo was found, new memory for g_free(). NULL stays NULL. */
void *memo_pass_block(struct memo *memo, void *old, size_t size);
/* The pixels of an image surface, which is clear if they are to be filled in. */
void memo_pass_pixels(struct memo *memo, cairo_surface_t *image);
/* Keeps it, unless the step has failed. */
void memo_end(struct memo *memo, bool succeeded);
