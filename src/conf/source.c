#include "conf/source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/bounds.h"
#include "conf/file.h"
#include "conf/words.h"

/* Takes `bytes`, which may be NULL for want of memory. */
static bool enter(struct source *source, const char *path, char *bytes, size_t size,
		  struct problem *problem)
{
	char *name = strdup(path);
	source->files[source->file_count].name = name;
	source->files[source->file_count++].bytes = bytes;
	source->total_size += size;
	if (!name || !bytes)
		return problem_set(problem, "%s: out of memory", path);
	return lexer_init(&source->lexers[source->depth], name, bytes, size, problem);
}

bool source_init(struct source *source, const char *path, const char *bytes, size_t size,
		 struct problem *problem)
{
	*source = (struct source){ 0 };
	char *copy = calloc(size + 1, 1);
	if (copy)
		memcpy(copy, bytes, size);
	return enter(source, path, copy, size, problem);
}

void source_finish(struct source *source)
{
	for (int i = 0; i < source->file_count; i++) {
		free(source->files[i].name);
		free(source->files[i].bytes);
	}
}

static char *read_include(struct source *source, const char *path, size_t *size,
			  struct problem *problem)
{
	if (!source->saved)
		return file_read(path, MAX_FILE_BYTES, size, problem);
	char *bytes = *source->saved ? strdup(*source->saved++) : NULL;
	if (bytes)
		*size = strlen(bytes);
	else
		problem_set(problem, "is not in the copy");
	return bytes;
}

static bool include(struct source *source, struct origin origin, struct problem *problem)
{
	struct token quoted;
	if (!lexer_next(&source->lexers[source->depth], &quoted, problem))
		return false;
	if (quoted.kind != TOKEN_STRING || memchr(quoted.text, '\\', quoted.length))
		return problem_at(problem, origin,
				  "@include needs a name in quotes, with / between folders: "
				  "@include \"common.cfg\"");
	char name[PATH_MAX + 1], path[PATH_MAX];
	snprintf(name, sizeof(name), "%.*s", quoted.length - 2, quoted.text + 1);
	if (!file_beside(path, origin.file, name))
		return problem_at(problem, origin, "the name of the included file is too long");
	if (source->depth == MAX_INCLUDE_DEPTH)
		return problem_at(problem, origin,
				  "includes go more than %d deep, so \"%s\" probably includes "
				  "itself; remove this @include",
				  MAX_INCLUDE_DEPTH, name);
	if (source->file_count > MAX_INCLUDES)
		return problem_at(problem, origin, "more than %d includes; join some of the files",
				  MAX_INCLUDES);
	size_t size;
	char *bytes = read_include(source, path, &size, problem);
	if (!bytes)
		return problem_at(problem, origin, "the included \"%s\" %s", path, problem->text);
	source->depth++;
	if (!enter(source, path, bytes, size, problem))
		return false;
	if (source->total_size > MAX_FILE_BYTES)
		return problem_at(problem, origin,
				  "with \"%s\", the files together pass the limit of %d MB", name,
				  MAX_FILE_BYTES >> 20);
	if (size == 0)
		return problem_at(
			problem, origin,
			"the included \"%s\" is empty; save it again, or remove this line", path);
	return true;
}

bool source_next(struct source *source, struct token *token, struct problem *problem)
{
	while (lexer_next(&source->lexers[source->depth], token, problem)) {
		if (token->kind == TOKEN_END && source->depth > 0)
			source->depth--;
		else if (!word_is(token->text, token->length, "@include"))
			return true;
		else if (!include(source, token->origin, problem))
			break;
	}
	return false;
}
