#include "base/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <syslog.h>
#include <unistd.h>

enum { FAULT_BURST = 5, FAULT_QUIET_SECONDS = 3600 };

/* The variable is inherited by programs whose output goes elsewhere, so it names the stream. */
static bool stderr_is_journal(void)
{
	const char *stream = getenv("JOURNAL_STREAM");
	struct stat file;
	char ours[48];
	if (!stream || fstat(STDERR_FILENO, &file) != 0)
		return false;
	snprintf(ours, sizeof(ours), "%ju:%ju", (uintmax_t)file.st_dev, (uintmax_t)file.st_ino);
	return strcmp(stream, ours) == 0;
}

PRINTF(2, 0) static void log_line(int priority, const char *format, va_list arguments)
{
	char text[4096];
	vsnprintf(text, sizeof(text), format, arguments);
	if (stderr_is_journal())
		fprintf(stderr, "<%d>%s\n", priority, text);
	else
		fprintf(stderr, "%s\n", text);
}

#define DEFINE_LOG(name, priority)                     \
	void name(const char *format, ...)             \
	{                                              \
		va_list arguments;                     \
		va_start(arguments, format);           \
		log_line(priority, format, arguments); \
		va_end(arguments);                     \
	}

DEFINE_LOG(log_error, LOG_ERR)
DEFINE_LOG(log_warning, LOG_WARNING)
DEFINE_LOG(log_info, LOG_INFO)

static bool fault_may_log(struct fault *fault)
{
	int64_t now = clock_ns(CLOCK_MONOTONIC);
	int64_t earned = (now - fault->counted_since) / (FAULT_QUIET_SECONDS * NS_PER_S);
	if (fault->lines == 0 || earned > 0) {
		fault->lines = earned < fault->lines ? fault->lines - (int)earned : 0;
		fault->counted_since = now;
	}
	if (fault->lines == FAULT_BURST)
		return false;
	fault->lines++;
	return true;
}

void fault_raise(struct fault *fault, const char *format, ...)
{
	char text[sizeof(fault->text)];
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(text, sizeof(text), format, arguments);
	va_end(arguments);
	if (fault->logged && strcmp(text, fault->text) == 0)
		return;
	memcpy(fault->text, text, sizeof(text));
	if (!fault_may_log(fault))
		return;
	fault->logged = true;
	log_warning("%s%s", text,
		    fault->lines == FAULT_BURST ? " (this recurs, and is now logged hourly)" : "");
}

void fault_clear(struct fault *fault, const char *format, ...)
{
	if (fault->logged) {
		va_list arguments;
		va_start(arguments, format);
		log_line(LOG_INFO, format, arguments);
		va_end(arguments);
	}
	fault->text[0] = '\0';
	fault->logged = false;
}
