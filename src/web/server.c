#include "web/server.h"

#include <errno.h>
#include <netdb.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "web/exchange.h"

enum {
	MAX_CONNECTIONS = 256,
	MAX_CONNECTIONS_EACH = 32,
	SILENT_SECONDS = 30, /* after which a connection is closed */
	CONNECTION_BYTES = 64 << 10,
};

int server_listen(const char *where, struct refusal *refusal)
{
	const char *colon = strrchr(where, ':');
	bool bracketed = colon && where[0] == '[' && colon[-1] == ']';
	g_autofree char *host =
		colon ? g_strndup(where + bracketed, colon - where - (bracketed ? 2 : 0)) : NULL;
	struct addrinfo *found = NULL,
			hints = { .ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV };
	if (!colon || !g_ascii_string_to_unsigned(colon + 1, 10, 0, UINT16_MAX, NULL, NULL) ||
	    getaddrinfo(host, colon + 1, &hints, &found) != 0) {
		refuse(refusal, 400, "%s: give an address and a port, such as 127.0.0.1:8080",
		       where);
		return -1;
	}
	int fd = socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), on = 1;
	bool listening =
		fd >= 0 && setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof(on)) == 0 &&
		bind(fd, found->ai_addr, found->ai_addrlen) == 0 && listen(fd, SOMAXCONN) == 0;
	if (!listening)
		refuse(refusal, 500, "%s: cannot listen there: %s", where, strerror(errno));
	if (!listening && fd >= 0)
		close(fd);
	freeaddrinfo(found);
	return listening ? fd : -1;
}

static struct MHD_Daemon *start(const struct server_options *options, struct service *service)
{
	struct MHD_OptionItem tls[] = { { MHD_OPTION_HTTPS_MEM_CERT, 0, options->certificate },
					{ MHD_OPTION_HTTPS_MEM_KEY, 0, options->key },
					{ MHD_OPTION_END, 0, NULL } };
	return MHD_start_daemon(MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME |
					(service->secure ? MHD_USE_TLS : 0),
				0, NULL, NULL, exchange_advance, service, MHD_OPTION_LISTEN_SOCKET,
				options->socket, MHD_OPTION_NOTIFY_COMPLETED, exchange_end, service,
				MHD_OPTION_CONNECTION_LIMIT, (unsigned)MAX_CONNECTIONS,
				MHD_OPTION_PER_IP_CONNECTION_LIMIT, (unsigned)MAX_CONNECTIONS_EACH,
				MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)SILENT_SECONDS,
				MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES,
				MHD_OPTION_ARRAY, service->secure ? tls : tls + 2, MHD_OPTION_END);
}

static int on_ready(UNUSED sd_event_source *source, UNUSED int fd, UNUSED uint32_t events,
		    UNUSED void *data)
{
	return 0;
}

static int on_signal(UNUSED sd_event_source *source, UNUSED const struct signalfd_siginfo *info,
		     void *stopping)
{
	*(bool *)stopping = true;
	return 0;
}

static bool is_working(const struct workers *workers)
{
	for (int lane = 0; lane < LANE_COUNT; lane++)
		if (workers->busy[lane])
			return true;
	return false;
}

static void serve(struct MHD_Daemon *http, struct service *service, int idle_seconds,
		  const bool *stopping)
{
	for (;;) {
		MHD_run(http);
		int64_t left =
			service->last_active + idle_seconds * NS_PER_S - clock_ns(CLOCK_MONOTONIC);
		bool may_idle = idle_seconds && !service->exchanges;
		if (*stopping ? !is_working(&service->workers) : may_idle && left <= 0)
			return;
		MHD_UNSIGNED_LONG_LONG milliseconds;
		uint64_t wait =
			MHD_get_timeout(http, &milliseconds) ? milliseconds * 1000 : UINT64_MAX;
		sd_event_run(service->workers.loop,
			     may_idle ? MIN(wait, (uint64_t)left / NS_PER_US) : wait);
	}
}

bool server_run(const struct server_options *options, struct refusal *refusal)
{
	struct service service = { .guard = options->guard,
				   .secure = options->certificate,
				   .last_active = clock_ns(CLOCK_MONOTONIC) };
	struct MHD_Daemon *http = start(options, &service);
	if (!http)
		return refuse(
			refusal, 500,
			service.secure
				? "the certificate and key must be PEM files that belong together"
				: "cannot start the HTTP server");
	bool stopping = false;
	sd_event *loop = NULL;
	bool started =
		sd_event_new(&loop) >= 0 &&
		sd_event_add_signal(loop, NULL, SIGTERM | SD_EVENT_SIGNAL_PROCMASK, on_signal,
				    &stopping) >= 0 &&
		sd_event_add_signal(loop, NULL, SIGINT | SD_EVENT_SIGNAL_PROCMASK, on_signal,
				    &stopping) >= 0 &&
		sd_event_add_io(loop, NULL,
				MHD_get_daemon_info(http, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd,
				EPOLLIN, on_ready, NULL) >= 0;
	service.workers.loop = loop;
	service.workers.memos = imax(memfd_create("memos", MFD_CLOEXEC), 0);
	if (started) {
		options->ready(options->data);
		serve(http, &service, options->idle_seconds, &stopping);
	}
	MHD_stop_daemon(http);
	sd_event_unref(loop);
	return started || refuse(refusal, 500, "cannot start an event loop");
}
