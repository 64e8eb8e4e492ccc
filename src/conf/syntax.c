/*
 * libconfig says "syntax error" of nearly every mistake, and its versions disagree on what is one:
 * a trailing comma, 010, 4294967297. It drops all after an unclosed comment, exits when told to
 * include a folder, and is quadratic in the keys of a group. So it never sees a user's text. This
 * pass follows the same grammar in order to name each mistake, and hands on text without comments
 * or includes, in which every array is a list and every number a float.
 */
#include "conf/syntax.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "conf/words.h"

/* Arguments for "%.*s". */
#define SHOWN(token) imin((token).length, excerpt_length((token).text)), (token).text

struct parser {
	struct source *source;
	struct token token; /* the next one to deal with */
	struct token previous;
	int depth;
	FILE *text, *marks;
	char *mark_bytes; /* as far as `marks` has been flushed */
	int value_count;
	struct problem *problem;
};

static bool parse_value(struct parser *parser, const struct token *key);

static bool advance(struct parser *parser)
{
	parser->previous = parser->token;
	return source_next(parser->source, &parser->token, parser->problem);
}

static bool at_sign(const struct parser *parser, const char *signs)
{
	return parser->token.kind == TOKEN_SIGN && strchr(signs, parser->token.text[0]);
}

static bool is_bool(struct token word)
{
	return word_is(word.text, word.length, "true") || word_is(word.text, word.length, "false");
}

static bool begins_number(struct token token)
{
	return token.kind == TOKEN_WORD && strchr(DIGITS "+-.", token.text[0]);
}

static char closer_of(struct token opener)
{
	return opener.text[0] == '{' ? '}' : opener.text[0] == '[' ? ']' : ')';
}

static bool refuse_unclosed(const struct parser *parser, struct token opener)
{
	if (parser->token.kind == TOKEN_END)
		return problem_at(parser->problem, opener.origin,
				  "the file ends before this `%c` is closed; add the missing `%c`, "
				  "or save the file again if it was cut short",
				  opener.text[0], closer_of(opener));
	return problem_at(parser->problem, parser->token.origin,
			  "the `%c` of line %d is still open at this `%.*s`; close it with `%c`",
			  opener.text[0], opener.origin.line, SHOWN(parser->token),
			  closer_of(opener));
}

/* How much of `word` is a decimal number. */
static int decimal_length(const char *word)
{
	const char *at = word + (*word == '-' || *word == '+');
	size_t whole = strspn(at, DIGITS);
	size_t decimals = at[whole] == '.' ? strspn(at + whole + 1, DIGITS) : 0;
	if (whole + decimals == 0)
		return 0;
	at += whole + (at[whole] == '.') + decimals;
	if (*at == 'e' || *at == 'E') {
		const char *exponent = at + 1 + (at[1] == '-' || at[1] == '+');
		if (strspn(exponent, DIGITS))
			at = exponent + strspn(exponent, DIGITS);
	}
	return at - word;
}

static bool write_number(struct parser *parser)
{
	struct token word = parser->token;
	int length = word.length - (word.text[word.length - 1] == 'L');
	if (length > 2 && word_begins(word.text, 2, "0x") &&
	    (int)strspn(word.text + 2, HEX_DIGITS) == length - 2) {
		fprintf(parser->text, "%llu.0", strtoull(word.text, NULL, 16));
		return true;
	}
	if (decimal_length(word.text) != length)
		return problem_at(parser->problem, word.origin,
				  "`%.*s` is not a number; write a number without a unit (0.5), "
				  "and a time, date or other text in quotes (\"%.*s\")",
				  SHOWN(word), SHOWN(word));
	bool whole = (int)strspn(word.text, DIGITS "+-") == length;
	fprintf(parser->text, "%.*s%s", length, word.text, whole ? ".0" : "");
	return true;
}

static bool parse_word(struct parser *parser)
{
	static const char *const answers[] = { "yes", "no", "on", "off", NULL };
	struct token word = parser->token;
	if (begins_number(word))
		return write_number(parser) && advance(parser);
	if (is_bool(word)) {
		fwrite(word.text, 1, word.length, parser->text);
		return advance(parser);
	}
	if (words_find(answers, word.text, word.length) >= 0)
		return problem_at(parser->problem, word.origin, "write true or false, not `%.*s`",
				  SHOWN(word));
	struct token before = parser->previous;
	if (advance(parser) && at_sign(parser, "="))
		return problem_at(parser->problem, before.origin,
				  "something is missing between this `%.*s` and the key `%.*s`; "
				  "add the value or the bracket",
				  SHOWN(before), SHOWN(word));
	return problem_at(parser->problem, word.origin,
			  "`%.*s` is not a number, true or false; put text in quotes: \"%.*s\"",
			  SHOWN(word), SHOWN(word));
}

/* Neighbouring strings are one, except in a list, where a comma has more likely been left out. */
static bool parse_string(struct parser *parser, bool joined)
{
	do {
		fwrite(parser->token.text, 1, parser->token.length, parser->text);
		if (!advance(parser))
			return false;
	} while (joined && parser->token.kind == TOKEN_STRING);
	if (parser->token.kind == TOKEN_WORD &&
	    parser->token.text == parser->previous.text + parser->previous.length)
		return problem_at(parser->problem, parser->token.origin,
				  "the text ends at the quote before `%.*s`; add a missing quote, "
				  "or write \\\" for a quote within text",
				  SHOWN(parser->token));
	return true;
}

static bool refuse_in_list(struct parser *parser, struct token opener)
{
	struct token found = parser->token, before = parser->previous;
	bool semicolon = at_sign(parser, ";");
	if (found.kind == TOKEN_END || at_sign(parser, ")]}=:") ||
	    (found.kind == TOKEN_WORD && !begins_number(found)))
		return refuse_unclosed(parser, opener);
	if (semicolon)
		return problem_at(
			parser->problem, found.origin,
			"`;` cannot stand in the list that begins on line %d; put a comma "
			"between its items, and close it with `%c`",
			opener.origin.line, closer_of(opener));
	return problem_at(parser->problem, before.origin,
			  "a comma is missing between `%.*s` and `%.*s`", SHOWN(before),
			  SHOWN(found));
}

static bool parse_list(struct parser *parser)
{
	struct token opener = parser->token;
	const char closer[] = { closer_of(opener), '\0' };
	fputc('(', parser->text);
	if (!advance(parser))
		return false;
	for (bool first = true; !at_sign(parser, closer); first = false) {
		if (parser->token.kind == TOKEN_END || at_sign(parser, ")]}"))
			return refuse_unclosed(parser, opener);
		fputs(first ? "" : ",", parser->text);
		if (!parse_value(parser, NULL))
			return false;
		if (at_sign(parser, closer))
			break;
		if (!at_sign(parser, ","))
			return refuse_in_list(parser, opener);
		if (!advance(parser))
			return false;
	}
	fputc(')', parser->text);
	return advance(parser);
}

/* `opener` is NULL at the top level. */
static bool refuse_as_key(const struct parser *parser, const struct token *opener)
{
	struct token found = parser->token;
	if (begins_number(found) && parser->previous.text[0] == ',')
		return problem_at(parser->problem, found.origin,
				  "a comma cannot stand in a number; write decimals with a point "
				  "(0.5), thousands without a mark (2000), and lists in ( )");
	if (opener && (found.kind == TOKEN_END || at_sign(parser, "{)]")))
		return refuse_unclosed(parser, *opener);
	if (at_sign(parser, ")]}"))
		return problem_at(parser->problem, found.origin,
				  "this `%c` closes nothing; remove it, or add the opening bracket",
				  found.text[0]);
	return problem_at(parser->problem, found.origin,
			  "`%.*s` stands where a key should; write each setting as `key = value;` "
			  "with no quotes round the key, and several values in ( )",
			  SHOWN(found));
}

static bool check_key(const struct parser *parser, const struct token *keys, int count)
{
	struct token key = parser->token;
	int plain = strspn(key.text, LETTERS DIGITS "_-");
	if (key.text[plain] == '.' && plain + 1 < key.length && key.length <= MAX_KEY_BYTES)
		return problem_at(parser->problem, key.origin,
				  "a key cannot have a dot; write %.*s = { %.*s = ...; };", plain,
				  key.text, key.length - plain - 1, key.text + plain + 1);
	if (plain < key.length || key.length > MAX_KEY_BYTES)
		return problem_at(parser->problem, key.origin,
				  "`%.*s` is not a key; if this is a comment, begin it with #",
				  SHOWN(key));
	if (count == MAX_GROUP_KEYS)
		return problem_at(parser->problem, key.origin,
				  "more than %d keys in one group; is this the right file?",
				  MAX_GROUP_KEYS);
	for (int i = 0; i < count; i++)
		if (keys[i].length == key.length && !memcmp(keys[i].text, key.text, key.length))
			return problem_at(parser->problem, key.origin,
					  "`%.*s` is already set at %s:%d; keep one of the two",
					  SHOWN(key), keys[i].origin.file, keys[i].origin.line);
	return true;
}

static bool parse_setting(struct parser *parser)
{
	struct token key = parser->token;
	if (!advance(parser))
		return false;
	if (!at_sign(parser, "=:"))
		return problem_at(parser->problem, key.origin,
				  "`=` is missing after `%.*s`; write `key = value;` with no space "
				  "in the key, or begin a comment with #",
				  SHOWN(key));
	fprintf(parser->text, "%.*s=", key.length, key.text);
	if (!advance(parser) || !parse_value(parser, &key))
		return false;
	fputs(";\n", parser->text);
	return true;
}

/* Up to the closing brace or, without `opener`, the end of the file. */
static bool parse_settings(struct parser *parser, const struct token *opener)
{
	struct token keys[MAX_GROUP_KEYS];
	int count = 0;
	while (opener ? !at_sign(parser, "}") : parser->token.kind != TOKEN_END) {
		struct token key = parser->token;
		if (at_sign(parser, ";,")) {
			if (!advance(parser))
				return false;
			continue;
		}
		if (key.kind != TOKEN_WORD || !strchr(LETTERS, key.text[0]) || is_bool(key))
			return refuse_as_key(parser, opener);
		if (!check_key(parser, keys, count) || !parse_setting(parser))
			return false;
		keys[count++] = key;
	}
	return true;
}

static bool parse_group(struct parser *parser)
{
	struct token opener = parser->token;
	fputc('{', parser->text);
	if (!advance(parser) || !parse_settings(parser, &opener))
		return false;
	fputc('}', parser->text);
	return advance(parser);
}

static bool is_like_thousands(struct token token)
{
	int whole = token.kind == TOKEN_WORD ? strspn(token.text, DIGITS) : 0;
	return whole >= 1 && whole <= 3 && token.text[0] != '0' && token.text[whole] == '.' &&
	       token.length == whole + 4;
}

static bool parse_marked_value(struct parser *parser, const struct token *key)
{
	struct token token = parser->token;
	if (++parser->value_count > MAX_VALUES)
		return problem_at(parser->problem, token.origin,
				  "more than %d values in one file; use fewer points", MAX_VALUES);
	if (token.kind == TOKEN_WORD)
		return parse_word(parser);
	if (token.kind == TOKEN_STRING)
		return parse_string(parser, key != NULL);
	if (!at_sign(parser, "([{"))
		return problem_at(parser->problem, parser->previous.origin,
				  "a value is missing after `%.*s`; %s", SHOWN(parser->previous),
				  token.kind == TOKEN_END ? "was the file cut short?"
							  : "add it, or remove the extra sign");
	if (++parser->depth > MAX_NESTING)
		return problem_at(parser->problem, token.origin,
				  "brackets are nested more than %d deep; close those before",
				  MAX_NESTING);
	bool parsed = at_sign(parser, "{") ? parse_group(parser) : parse_list(parser);
	parser->depth--;
	return parsed;
}

/* Of the value that has just been parsed. */
static struct conf_span span_from(const struct parser *parser, struct token key, struct token first)
{
	const char *file = parser->source->files[0].name, *bytes = parser->source->files[0].bytes;
	struct token last = parser->previous, next = parser->token;
	if (key.origin.file != file || first.origin.file != file || last.origin.file != file)
		return (struct conf_span){ 0 };
	int end = last.text + last.length - bytes;
	bool separated = at_sign(parser, ";,") && next.origin.file == file;
	return (struct conf_span){ key.text - bytes, first.text - bytes, end,
				   separated ? next.text + 1 - bytes : end };
}

/* `key` is NULL in a list. */
static bool parse_value(struct parser *parser, const struct token *key)
{
	struct token first = parser->token, lead = key ? *key : first;
	struct mark mark = { .origin = lead.origin, .like_thousands = is_like_thousands(first) };
	int index = parser->value_count + 1;
	if (fwrite(&mark, sizeof(mark), 1, parser->marks) != 1 ||
	    !parse_marked_value(parser, key) || fflush(parser->marks) != 0)
		return false;
	mark.span = span_from(parser, lead, first);
	memcpy(parser->mark_bytes + index * sizeof(mark), &mark, sizeof(mark));
	return true;
}

static bool close_stream(FILE *stream)
{
	if (!stream)
		return false;
	bool whole = !ferror(stream);
	return fclose(stream) == 0 && whole;
}

bool syntax_clean(struct source *source, struct clean_text *clean, struct problem *problem)
{
	struct mark root = { .origin.file = source->files[0].name };
	size_t text_size, marks_size;
	*clean = (struct clean_text){ 0 };
	struct parser parser = {
		.source = source,
		.token.text = "",
		.text = open_memstream(&clean->text, &text_size),
		.problem = problem,
	};
	parser.marks = open_memstream(&parser.mark_bytes, &marks_size);
	bool parsed = parser.text && parser.marks && fwrite(&root, sizeof(root), 1, parser.marks) &&
		      advance(&parser) && parse_settings(&parser, NULL);
	bool written = close_stream(parser.text);
	written &= close_stream(parser.marks);
	clean->marks = (void *)parser.mark_bytes;
	if (!written || !clean->text || !clean->marks)
		return problem_at(problem, root.origin, "out of memory");
	return parsed;
}
