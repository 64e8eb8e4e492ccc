#include "conf/lexer.h"

#include <string.h>

#include "conf/words.h"

/* With the byte-order mark, and the spaces that come along when text is copied from the web. */
static const char *const spaces[] = {
	" ", "\t", "\f", "\v", "\ufeff", "\u00a0", "\u200b", "\u202f", "\u3000", NULL,
};
static const char *const curly_quotes[] = {
	"\u201c", "\u201d", "\u201e", "\u2018", "\u2019", "\u00ab", "\u00bb", NULL,
};
static const char *const dashes[] = { "\u2212", "\u2013", "\u2014", NULL };
static const char *const line_ends[] = { "\r\n", "\n", "\r", NULL };

/* The length of the one of `choices` that stands at `text`, or 0. */
static int match(const char *text, const char *const *choices)
{
	for (; *choices; choices++)
		if (**choices == *text && strncmp(text, *choices, strlen(*choices)) == 0)
			return strlen(*choices);
	return 0;
}

static bool starts(const char *text, const char *prefix)
{
	return strncmp(text, prefix, strlen(prefix)) == 0;
}

static bool is_one_of(char c, const char *set)
{
	return c && strchr(set, c);
}

/* Moves on by a byte, or by a line's end. */
static void step(struct lexer *lexer)
{
	int length = match(lexer->at, line_ends);
	lexer->at += imax(length, 1);
	if (length) {
		lexer->origin.line++;
		lexer->last_sign = 0;
	}
}

bool lexer_init(struct lexer *lexer, const char *file, const char *bytes, size_t size,
		struct problem *problem)
{
	*lexer = (struct lexer){ .at = bytes, .origin = { .file = file, .line = 1 } };
	bool alternate_nuls = size >= 4 && !bytes[0] == !bytes[2] && !bytes[1] == !bytes[3] &&
			      !bytes[0] != !bytes[1];
	if (starts(bytes, "\xff\xfe") || starts(bytes, "\xfe\xff") || alternate_nuls)
		return problem_at(problem, lexer->origin,
				  "the file is saved as UTF-16 (\"Unicode\"); save it as UTF-8");
	if (starts(bytes, "{\\rtf"))
		return problem_at(problem, lexer->origin,
				  "the file is saved as rich text; save it as plain UTF-8 text");
	if (strlen(bytes) == size)
		return true;
	while (*lexer->at)
		step(lexer);
	return problem_at(problem, lexer->origin,
			  "the file holds zero bytes, so it is not text or was only half written; "
			  "check its name, or save it again as plain UTF-8 text");
}

static bool skip_block_comment(struct lexer *lexer, struct problem *problem)
{
	struct origin opened = lexer->origin;
	for (lexer->at += 2; !starts(lexer->at, "*/"); step(lexer)) {
		/* The end of a later comment would hide all that lies between the two. */
		bool next_opens = starts(lexer->at, "/*") && is_one_of(lexer->at[-1], " \t\r\n;");
		if (!*lexer->at || next_opens)
			return problem_at(problem, opened,
					  "the comment that begins here with /* is not closed; "
					  "end it with */");
	}
	lexer->at += 2;
	return true;
}

/* `fill = #fff;` would lose its value to the comment. */
static bool skip_line_comment(struct lexer *lexer, struct problem *problem)
{
	int digits = *lexer->at == '#' ? strspn(lexer->at + 1, HEX_DIGITS) : 0;
	if ((digits == 3 || digits == 6 || digits == 8) && is_one_of(lexer->last_sign, "=:([,") &&
	    (lexer->last_sign == '=' || is_one_of(lexer->at[1 + digits], ",;)]")))
		return problem_at(problem, lexer->origin,
				  "# begins a comment; put the colour in quotes: \"%.*s\"",
				  digits + 1, lexer->at);
	lexer->at += strcspn(lexer->at, "\r\n");
	return true;
}

static bool skip_blanks(struct lexer *lexer, struct problem *problem)
{
	for (bool fine = true; fine;) {
		int space = match(lexer->at, spaces);
		if (space)
			lexer->at += space;
		else if (match(lexer->at, line_ends))
			step(lexer);
		else if (*lexer->at == '#' || starts(lexer->at, "//"))
			fine = skip_line_comment(lexer, problem);
		else if (starts(lexer->at, "/*"))
			fine = skip_block_comment(lexer, problem);
		else
			return true;
	}
	return false;
}

static bool refuse_encoding(const struct lexer *lexer, struct problem *problem)
{
	return problem_at(problem, lexer->origin,
			  "this line is not UTF-8, but perhaps Latin-1 (\"ANSI\"); "
			  "save the file as UTF-8");
}

static bool refuse_curly_quote(const struct lexer *lexer, struct problem *problem)
{
	return problem_at(problem, lexer->origin,
			  "curly quotes cannot enclose text; type straight ones (\") instead");
}

/* Only the escapes that mean the same to every libconfig. */
static int escape_length(const char *text)
{
	if (is_one_of(text[1], "\\\"nrtf"))
		return 2;
	bool hex = text[1] == 'x' && is_one_of(text[2], HEX_DIGITS) &&
		   is_one_of(text[3], HEX_DIGITS) && !starts(text, "\\x00");
	return hex ? 4 : 0;
}

static bool skip_string(struct lexer *lexer, struct problem *problem)
{
	bool curly = false;
	for (lexer->at++; *lexer->at != '"';) {
		if (!*lexer->at || match(lexer->at, line_ends))
			return curly ? refuse_curly_quote(lexer, problem)
				     : problem_at(problem, lexer->origin,
						  "a closing quote (\") is missing on this line; "
						  "for a new line within text, write \\n");
		curly |= match(lexer->at, curly_quotes) > 0;
		int length = *lexer->at == '\\' ? escape_length(lexer->at) : utf8_length(lexer->at);
		if (!length && *lexer->at == '\\')
			return problem_at(problem, lexer->origin,
					  "this backslash means nothing; write / between folders, "
					  "\\n for a new line, or \\\\ for a backslash");
		if (!length)
			return refuse_encoding(lexer, problem);
		lexer->at += length;
	}
	lexer->at++;
	return true;
}

static bool refuse_character(const struct lexer *lexer, struct problem *problem)
{
	const char *at = lexer->at;
	if (!utf8_length(at))
		return refuse_encoding(lexer, problem);
	if (match(at, curly_quotes))
		return refuse_curly_quote(lexer, problem);
	if (is_one_of(*at, "'`"))
		return problem_at(problem, lexer->origin,
				  "text goes in double quotes (\"), not single ones");
	if (match(at, dashes))
		return problem_at(problem, lexer->origin,
				  "this long dash is not a minus sign; type - instead");
	if ((unsigned char)*at < ' ' || *at == 0x7f)
		return problem_at(problem, lexer->origin,
				  "there is an invisible control character (code %d) here; "
				  "type the line again",
				  *at);
	return problem_at(problem, lexer->origin,
			  "`%.*s` does not belong here; remove it, put text in quotes (\"), or "
			  "begin a comment with #",
			  utf8_length(at), at);
}

bool lexer_next(struct lexer *lexer, struct token *token, struct problem *problem)
{
	if (!skip_blanks(lexer, problem))
		return false;
	*token = (struct token){ .kind = TOKEN_END, .text = lexer->at, .origin = lexer->origin };
	lexer->last_sign = 0;
	if (is_one_of(*lexer->at, "=:;,()[]{}")) {
		token->kind = TOKEN_SIGN;
		lexer->last_sign = *lexer->at++;
	} else if (*lexer->at == '"') {
		token->kind = TOKEN_STRING;
		if (!skip_string(lexer, problem))
			return false;
	} else if (*lexer->at) {
		token->kind = TOKEN_WORD;
		lexer->at += strspn(lexer->at, LETTERS DIGITS "_.+-%@");
		if (lexer->at == token->text)
			return refuse_character(lexer, problem);
	}
	token->length = lexer->at - token->text;
	return true;
}
