#include "scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int scratch_enter(void **state)
{
	const char *parent = getenv("TMPDIR");
	char *folder;
	if (asprintf(&folder, "%s/snowpane-test-XXXXXX", parent ? parent : "/tmp") < 0)
		return -1;
	*state = folder;
	return mkdtemp(folder) ? chdir(folder) : -1;
}

int scratch_leave(void **state)
{
	run("rm -r '%s'", (char *)*state);
	free(*state);
	return chdir("/");
}

void write_bytes(const char *path, const void *bytes, size_t size)
{
	FILE *file = fopen(path, "wb");
	assert_non_null(file);
	assert_int_equal(fwrite(bytes, 1, size, file), size);
	assert_int_equal(fclose(file), 0);
}

void write_text(const char *path, const char *text)
{
	write_bytes(path, text, strlen(text));
}

void run(const char *format, ...)
{
	char command[2048];
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(command, sizeof(command), format, arguments);
	va_end(arguments);
	if (system(command) != 0)
		fail_msg("failed: %s", command);
}

void assert_refused(const char *name, bool failed, const struct problem *problem, const char *start,
		    const char *part)
{
	if (!failed)
		fail_msg("%s: accepted", name);
	if (strncmp(problem->text, start, strlen(start)) != 0 || !strstr(problem->text, part))
		fail_msg("%s: wanted '%s ... %s', got '%s'", name, start, part, problem->text);
}
