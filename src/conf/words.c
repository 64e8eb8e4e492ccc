#include "conf/words.h"

#include <stdio.h>
#include <string.h>

#include "base/util.h"

enum { LONGEST_WORD = 32, LONGEST_EXCERPT = 48 };

static int lower(char c)
{
	return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

bool word_begins(const char *text, size_t length, const char *word)
{
	for (size_t i = 0; i < length; i++)
		if (!word[i] || lower(text[i]) != lower(word[i]))
			return false;
	return true;
}

bool word_is(const char *text, size_t length, const char *word)
{
	return word_begins(text, length, word) && !word[length];
}

int words_find(const char *const *words, const char *text, size_t length)
{
	for (int i = 0; words[i]; i++)
		if (word_is(text, length, words[i]))
			return i;
	return -1;
}

/* Letters added, dropped, changed or swapped with a neighbour. */
static int count_edits(const char *a, int a_length, const char *b, int b_length)
{
	int edits[LONGEST_WORD + 1][LONGEST_WORD + 1] = { 0 };
	for (int i = 0; i <= a_length; i++) {
		for (int j = 0; j <= b_length; j++) {
			if (i == 0 || j == 0) {
				edits[i][j] = i + j;
				continue;
			}
			int changed = lower(a[i - 1]) != lower(b[j - 1]);
			edits[i][j] = imin(edits[i - 1][j - 1] + changed,
					   imin(edits[i - 1][j], edits[i][j - 1]) + 1);
			if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
				edits[i][j] = imin(edits[i][j], edits[i - 2][j - 2] + 1);
		}
	}
	return edits[a_length][b_length];
}

const char *words_nearest(const char *const *words, const char *text)
{
	int length = strnlen(text, LONGEST_WORD);
	int fewest = iclamp((length + 1) / 3, 1, 3) + 1;
	const char *nearest = NULL;
	for (; *words; words++) {
		int edits = count_edits(text, length, *words, strnlen(*words, LONGEST_WORD));
		if (edits < fewest) {
			fewest = edits;
			nearest = *words;
		}
	}
	return nearest;
}

void words_join(char *out, size_t size, const char *const *words, const char *quote)
{
	size_t used = 0;
	out[0] = '\0';
	for (int i = 0; words[i] && used < size; i++) {
		const char *before = i == 0 ? "" : words[i + 1] ? ", " : " or ";
		used += snprintf(out + used, size - used, "%s%s%s%s", before, quote, words[i],
				 quote);
	}
}

int utf8_length(const char *text)
{
	static const uint32_t least[] = { 0, 0, 0x80, 0x800, 0x10000 };
	const uint8_t *bytes = (const uint8_t *)text;
	if (bytes[0] < 0x80)
		return 1;
	if (bytes[0] < 0xc0 || bytes[0] >= 0xf8)
		return 0;
	int length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
	uint32_t code = bytes[0] & (0x7f >> length);
	for (int i = 1; i < length; i++) {
		if ((bytes[i] & 0xc0) != 0x80)
			return 0;
		code = code << 6 | (bytes[i] & 0x3f);
	}
	bool surrogate = code >= 0xd800 && code < 0xe000;
	return code >= least[length] && code <= 0x10ffff && !surrogate ? length : 0;
}

int excerpt_length(const char *text)
{
	int length = 0;
	while (length < LONGEST_EXCERPT && (uint8_t)text[length] >= ' ' &&
	       utf8_length(text + length))
		length += utf8_length(text + length);
	return length;
}
