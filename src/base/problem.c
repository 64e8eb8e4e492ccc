#include "base/problem.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool problem_set(struct problem *problem, const char *format, ...)
{
	/* Through a copy, so that the old text may be an argument. */
	struct problem made = { 0 };
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(made.text, sizeof(made.text), format, arguments);
	va_end(arguments);
	*problem = made;
	return false;
}

bool problem_at(struct problem *problem, struct origin origin, const char *format, ...)
{
	struct problem made = { .line = origin.line };
	snprintf(made.file, sizeof(made.file), "%s", origin.file);
	snprintf(made.key, sizeof(made.key), "%s", origin.key ? origin.key : "");
	snprintf(made.text, sizeof(made.text), origin.line > 0 ? "%s:%d: " : "%s: ", origin.file,
		 origin.line);
	size_t used = strlen(made.text);
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(made.text + used, sizeof(made.text) - used, format, arguments);
	va_end(arguments);
	*problem = made;
	return false;
}

bool problem_in_file(struct problem *problem, const char *file)
{
	return problem_at(problem, (struct origin){ .file = file }, "%s", problem->text);
}

bool problem_append(struct problem *problem, const char *text)
{
	size_t used = strlen(problem->text);
	snprintf(problem->text + used, sizeof(problem->text) - used, "%s", text);
	return false;
}

void problem_terminate(struct problem *problem)
{
	problem->text[sizeof(problem->text) - 1] = '\0';
	problem->file[sizeof(problem->file) - 1] = '\0';
	problem->key[sizeof(problem->key) - 1] = '\0';
}
