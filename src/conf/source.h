/* A file and all that it includes, as one run of tokens. */
#pragma once

#include "conf/lexer.h"

enum { MAX_INCLUDES = 100, MAX_INCLUDE_DEPTH = 8 };

struct source {
	struct {
		char *name, *bytes;
	} files[1 + MAX_INCLUDES];
	int file_count;
	size_t total_size;
	struct lexer lexers[1 + MAX_INCLUDE_DEPTH];
	int depth;
	const char *const *saved; /* if set, the contents of the includes to come, up to NULL */
};

/* Copies its arguments. Tokens and their origins last until source_finish(), which is due even
 * after a failure. */
bool source_init(struct source *source, const char *path, const char *bytes, size_t size,
		 struct problem *problem);
void source_finish(struct source *source);
bool source_next(struct source *source, struct token *token, struct problem *problem);
