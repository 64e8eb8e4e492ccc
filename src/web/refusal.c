#include "web/refusal.h"

#include <errno.h>
#include <glib.h>

bool refuse(struct refusal *refusal, int status, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	g_autofree char *text = g_strdup_vprintf(format, arguments);
	va_end(arguments);
	refusal->status = status;
	return problem_set(&refusal->problem, "%s", text);
}

bool refuse_write(struct refusal *refusal, const char *path)
{
	if (errno == ENOSPC || errno == EDQUOT)
		return refuse(refusal, 507,
			      "the disk is full, so nothing was changed; delete a scene that is "
			      "not needed");
	return refuse(refusal, 507, "%s: cannot write it: %s", path, g_strerror(errno));
}

static void replace(char *text, size_t size, const char *old, const char *new)
{
	g_autoptr(GString) changed = g_string_new(text);
	g_string_replace(changed, old, new, 0);
	g_strlcpy(text, changed->str, size);
}

void refusal_reword(struct refusal *refusal, const char *old, const char *new)
{
	replace(refusal->problem.text, sizeof(refusal->problem.text), old, new);
	replace(refusal->problem.file, sizeof(refusal->problem.file), old, new);
}
