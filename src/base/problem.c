#include "base/problem.h"

#include <stdarg.h>
#include <stdio.h>

bool problem_set(struct problem *problem, const char *format, ...)
{
	/* Through a copy, so that the old text may be an argument. */
	struct problem made;
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(made.text, sizeof(made.text), format, arguments);
	va_end(arguments);
	*problem = made;
	return false;
}

bool problem_at(struct problem *problem, struct origin origin, const char *format, ...)
{
	struct problem cause;
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(cause.text, sizeof(cause.text), format, arguments);
	va_end(arguments);
	if (origin.line > 0)
		return problem_set(problem, "%s:%d: %s", origin.file, origin.line, cause.text);
	return problem_set(problem, "%s: %s", origin.file, cause.text);
}
