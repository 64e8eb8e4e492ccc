#include <netdb.h>
#include <stdio.h>
#include <string.h>
#include <systemd/sd-daemon.h>

#include "base/log.h"
#include "conf/file.h"
#include "web/commands.h"
#include "web/notice.h"
#include "web/pairing.h"
#include "web/server.h"
#include "web/site.h"

enum { IDLE_SECONDS = 120 };

static const struct syntax syntax = {
	.help = "Usage: snowpane serve [OPTION]...\n"
		"Serves the editor to browsers, and prints a link that pairs one.\n\n"
		"  --listen HOST:PORT  default 127.0.0.1:8080; 0.0.0.0:8080 lets phones "
		"in\n" SITE_HELP
		"  --certificate FILE  with --key FILE: speak HTTPS; both are PEM\n"
		"  --host NAME         another name for this machine; may be repeated\n"
		"  --anywhere          answer from outside the local network too\n"
		"  --idle SECONDS      end after so long without a request\n",
	.long_options = (const struct option[]){ SITE_OPTIONS,
						 { "listen", required_argument, NULL, 'l' },
						 { "certificate", required_argument, NULL, 'c' },
						 { "key", required_argument, NULL, 'e' },
						 { "host", required_argument, NULL, 'n' },
						 { "anywhere", no_argument, NULL, 'a' },
						 { "idle", required_argument, NULL, 'i' },
						 { 0 } },
};

static bool read_pem(const char *path, char **text, struct refusal *refusal)
{
	*text = path ? file_read(path, 1 << 20, &(size_t){ 0 }, &refusal->problem) : NULL;
	return *text || !path || problem_in_file(&refusal->problem, path);
}

/* `*reachable` is set if a phone could use it. */
static char *site_of(const struct server_options *options, bool *reachable)
{
	struct sockaddr_storage bound = { 0 };
	socklen_t size = sizeof(bound);
	char number[NI_MAXHOST] = "", port[NI_MAXSERV] = "";
	getsockname(options->socket, (struct sockaddr *)&bound, &size);
	getnameinfo((struct sockaddr *)&bound, size, number, sizeof(number), port, sizeof(port),
		    NI_NUMERICHOST | NI_NUMERICSERV);
	bool any = !strcmp(number, "0.0.0.0") || !strcmp(number, "::");
	g_autofree char *host = any ? network_own_host()
				    : g_strdup_printf(strchr(number, ':') ? "[%s]" : "%s", number);
	*reachable = host && !network_is_loopback(network_address((struct sockaddr *)&bound));
	const GPtrArray *names = options->guard.hosts;
	return g_strdup_printf("%s://%s:%s", options->certificate ? "https" : "http",
			       names->len ? (const char *)names->pdata[0]
			       : host     ? host
					  : "127.0.0.1",
			       port);
}

/* Under systemd any visitor starts us, and standard output is the journal: so no code then. */
static void invite(void *data)
{
	struct refusal refusal = { 0 };
	char code[CODE_BYTES];
	bool reachable;
	if (!data)
		return;
	if (!pairing_make_code(code, &refusal)) {
		log_error("%s", refusal.problem.text);
		return;
	}
	g_autofree char *site = site_of(data, &reachable), *link = notice_link(site, code);
	g_autoptr(cJSON) devices = pairing_devices(&refusal);
	if (reachable && devices && !devices->child)
		notice_show_code(site, code, CODE_SECONDS, &refusal);
	puts(link);
	fflush(stdout);
}

bool command_serve(int argc, char **argv, struct refusal *refusal)
{
	g_autoptr(GPtrArray) hosts = g_ptr_array_new();
	bool by_socket = sd_listen_fds(true) > 0;
	struct server_options options = { .guard.hosts = hosts,
					  .idle_seconds = by_socket ? IDLE_SECONDS : 0,
					  .ready = invite };
	struct site_options site = { 0 };
	const char *where = "127.0.0.1:8080", *certificate = NULL, *key = NULL;
	for (int option; (option = site_option_next(argc, argv, &syntax, &site)) != -1;)
		if (option == 'n')
			g_ptr_array_add(hosts, optarg);
		else if (option == 'a')
			options.guard.anywhere = true;
		else if (option == 'i')
			options.idle_seconds = (int)option_number("--idle", 0, INT_MAX);
		else
			*(option == 'l' ? &where : option == 'c' ? &certificate : &key) = optarg;
	if (!certificate != !key)
		usage_error("--certificate and --key go together");
	options.data = by_socket ? NULL : &options;
	options.socket = by_socket ? SD_LISTEN_FDS_START : server_listen(where, refusal);
	bool served = options.socket >= 0 && read_pem(certificate, &options.certificate, refusal) &&
		      read_pem(key, &options.key, refusal) &&
		      site_enter(site.data, site.socket, refusal) && server_run(&options, refusal);
	free(options.certificate);
	free(options.key);
	return served;
}
