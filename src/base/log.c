#include "base/log.h"

#include <limits.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <syslog.h>
#include <unistd.h>

enum { FAULT_BURST = 5, FAULT_QUIET_SECONDS = 3600 };

/* What a terminal that can be written to at all takes without waiting. */
enum { TERMINAL_BYTES = 64 };

static struct {
	bool examined, journal, terminal, never_wait;
	unsigned dropped;
} stream;

/* The variable is inherited by programs whose output goes elsewhere, so it names the stream. */
static bool stderr_is_journal(void)
{
	const char *named = getenv("JOURNAL_STREAM");
	struct stat file;
	char ours[48];
	if (!named || fstat(STDERR_FILENO, &file) != 0)
		return false;
	snprintf(ours, sizeof(ours), "%ju:%ju", (uintmax_t)file.st_dev, (uintmax_t)file.st_ino);
	return strcmp(named, ours) == 0;
}

static void examine_stream(void)
{
	if (stream.examined)
		return;
	stream.examined = true;
	stream.journal = stderr_is_journal();
	stream.terminal = isatty(STDERR_FILENO);
}

void log_never_wait(void)
{
	examine_stream();
	stream.never_wait = true;
}

/* Not O_NONBLOCK, which would hold for all who share the stream, such as the user's shell. */
static bool write_line(int priority, const char *text)
{
	char line[PIPE_BUF];
	int size = stream.journal ? sprintf(line, "<%d>", priority) : 0;
	size += sprintf(line + size, "%.*s\n", PIPE_BUF - 8, text);
	for (ssize_t done = 0, count; done < size; done += count) {
		struct pollfd room = { .fd = STDERR_FILENO, .events = POLLOUT };
		if (stream.never_wait && poll(&room, 1, 0) != 1)
			return false;
		count = write(STDERR_FILENO, line + done,
			      imin(size - (int)done, stream.terminal ? TERMINAL_BYTES : size));
		if (count <= 0)
			return false;
	}
	return true;
}

PRINTF(2, 0) static void log_line(int priority, const char *format, va_list arguments)
{
	char text[PIPE_BUF];
	examine_stream();
	snprintf(text, sizeof(text), "%u lines were lost, since nothing read them", stream.dropped);
	if (stream.dropped && write_line(LOG_WARNING, text))
		stream.dropped = 0;
	vsnprintf(text, sizeof(text), format, arguments);
	stream.dropped += !write_line(priority, text);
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
