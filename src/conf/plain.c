/* Text that was pasted from a web page or a word processor, and phrases within it. */
#include <string.h>

#include "base/util.h"
#include "conf/words.h"

/* What stands for each range of Unicode: 0 drops it. */
static const struct {
	unsigned from, to;
	char plain;
} stand_ins[] = {
	{ 0x9, 0xd, ' ' },       { 0x7e, 0x7e, '-' },      { 0x85, 0x85, ' ' },
	{ 0xa0, 0xa0, ' ' },     { 0xad, 0xad, 0 },        { 0x58a, 0x58a, '-' },
	{ 0x5be, 0x5be, '-' },   { 0x61c, 0x61c, 0 },      { 0x1680, 0x1680, ' ' },
	{ 0x1806, 0x1806, '-' }, { 0x2000, 0x200a, ' ' },  { 0x200b, 0x200f, 0 },
	{ 0x2010, 0x2015, '-' }, { 0x2018, 0x2019, '\'' }, { 0x2028, 0x2029, ' ' },
	{ 0x202a, 0x202e, 0 },   { 0x202f, 0x202f, ' ' },  { 0x2043, 0x2043, '-' },
	{ 0x2053, 0x2053, '-' }, { 0x205f, 0x205f, ' ' },  { 0x2060, 0x2069, 0 },
	{ 0x2212, 0x2212, '-' }, { 0x2236, 0x2236, ':' },  { 0x2e3a, 0x2e3b, '-' },
	{ 0x3000, 0x3000, ' ' }, { 0x3001, 0x3001, ',' },  { 0x301c, 0x301c, '-' },
	{ 0x3030, 0x3030, '-' }, { 0x30fc, 0x30fc, '-' },  { 0xfe31, 0xfe32, '-' },
	{ 0xfe58, 0xfe58, '-' }, { 0xfe63, 0xfe63, '-' },  { 0xfeff, 0xfeff, 0 },
};

static char plain_of(const char *text, int length)
{
	unsigned code = (unsigned char)text[0] & (length == 1 ? 0xff : 0x7f >> length);
	for (int i = 1; i < length; i++)
		code = code << 6 | (text[i] & 0x3f);
	if (code >= 0xff01 && code <= 0xff5e) /* the full-width forms of ASCII */
		code -= 0xfee0;
	for (size_t i = 0; i < LENGTH(stand_ins); i++)
		if (code >= stand_ins[i].from && code <= stand_ins[i].to)
			return stand_ins[i].plain;
	return (char)(code < 0x80 ? code : '?');
}

bool text_plain(char plain[MAX_PLAIN_BYTES], const char *text)
{
	int used = 0;
	for (int length; *text; text += length) {
		length = imax(utf8_length(text), 1);
		char next = plain_of(text, length);
		if (used == MAX_PLAIN_BYTES - 1)
			return false;
		if (next && (next != ' ' || (used > 0 && plain[used - 1] != ' ')))
			plain[used++] = next;
	}
	plain[used - (used > 0 && plain[used - 1] == ' ')] = '\0';
	return true;
}

bool word_take(const char **at, const char *word)
{
	const char *start = *at + strspn(*at, " ");
	size_t length = strlen(word);
	if (strnlen(start, length) < length || !word_is(start, length, word) ||
	    (length > 0 && strchr(LETTERS, word[length - 1]) && strspn(start + length, LETTERS)))
		return false;
	*at = start + length + strspn(start + length, " ");
	return true;
}
