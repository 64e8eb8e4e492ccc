/* Text as users type it. Case is ASCII's, whatever the locale. Word lists end with NULL. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define DIGITS "0123456789"
#define HEX_DIGITS DIGITS "abcdefABCDEF"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* Whether the first `length` bytes of `text` begin `word`, or are all of it, in any case. */
bool word_begins(const char *text, size_t length, const char *word);
bool word_is(const char *text, size_t length, const char *word);
/* The index of the first `length` bytes of `text`, in any case, or -1. */
int words_find(const char *const *words, const char *text, size_t length);
/* The word of which `text` is likely a misspelling, or NULL. */
const char *words_nearest(const char *const *words, const char *text);
/* Writes "a, b or c", each between `quote`s. */
void words_join(char *out, size_t size, const char *const *words, const char *quote);

enum { MAX_PLAIN_BYTES = 256 };

/* As ASCII: any Unicode dash is "-", any run of spaces is one, and there are none at the ends.
 * False if it is too long. */
bool text_plain(char plain[MAX_PLAIN_BYTES], const char *text);
/* Passes over `word` in plain text, in any case, and the spaces round it; but not over the start of
 * a longer word. */
bool word_take(const char **at, const char *word);

/* How many bytes the character at `text` has; 0 if they are not UTF-8. */
int utf8_length(const char *text);
/* How many bytes of `text` to quote in a message: a few whole characters, on one line. */
int excerpt_length(const char *text);
