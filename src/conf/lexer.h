/* The tokens of one file, and what to say about text that is none. */
#pragma once

#include <stddef.h>

#include "base/problem.h"

enum token_kind {
	TOKEN_END,
	TOKEN_SIGN, /* one of = : ; , ( ) [ ] { } */
	TOKEN_STRING,
	TOKEN_WORD, /* a key, a number, true, false, @include, or a mistake */
};

struct token {
	enum token_kind kind;
	int length;
	const char *text; /* as in the file, with a string's quotes; not terminated */
	struct origin origin;
};

struct lexer {
	const char *at;
	struct origin origin;
	char last_sign; /* the last token, if that was a sign on this line */
};

/* Refuses what is not text. A NUL must follow `bytes`, which must outlive the tokens. */
bool lexer_init(struct lexer *lexer, const char *file, const char *bytes, size_t size,
		struct problem *problem);
bool lexer_next(struct lexer *lexer, struct token *token, struct problem *problem);
