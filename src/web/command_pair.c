#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "web/commands.h"
#include "web/network.h"
#include "web/notice.h"
#include "web/pairing.h"
#include "web/quotas.h"
#include "web/site.h"
#include "web/title.h"

enum { NOTICE_SECONDS = 60 };

static const struct syntax syntax = {
	.help = "Usage: snowpane pair [OPTION]...\n"
		"Prints a link that pairs one phone with the editor, within five minutes.\n\n"
		"  --screen            show it in the window too, and wait until it is used\n"
		"  --start             only in the window, and only if nobody is paired\n"
		"  --address URL       the editor's; default http:// and this machine's address\n"
		"  --script NAME       print a token for a script instead\n" SITE_HELP,
	.long_options = (const struct option[]){ SITE_OPTIONS,
						 { "screen", no_argument, NULL, 's' },
						 { "start", no_argument, NULL, 't' },
						 { "address", required_argument, NULL, 'a' },
						 { "script", required_argument, NULL, 'c' },
						 { 0 } },
};

/* NULL with no network. */
static char *find_site(const char *address)
{
	if (address)
		return g_strdup_printf("%s%.*s", strstr(address, "://") ? "" : "http://",
				       (int)strlen(address) - g_str_has_suffix(address, "/"),
				       address);
	g_autofree char *host = network_own_host();
	return host ? g_strconcat("http://", host, NULL) : NULL;
}

static bool print_link(const char *site, const char *code)
{
	g_autofree char *link = notice_link(site, code);
	return puts(link) >= 0 && fflush(stdout) == 0;
}

static int64_t seconds_up(void)
{
	return clock_ns(CLOCK_BOOTTIME) / NS_PER_S;
}

static int count_devices(void)
{
	g_autoptr(cJSON) devices = pairing_devices(&(struct refusal){ 0 });
	return devices ? cJSON_GetArraySize(devices) : -1;
}

/* After a start, the daemon and the address may both be yet to come. The code's time begins with
 * the address, and a journal is told no code. */
static bool hold_on_screen(const char *address, bool at_start, struct refusal *refusal)
{
	char code[CODE_BYTES] = "";
	g_autofree char *shown_site = NULL;
	bool shown = false;
	int devices = count_devices();
	for (int64_t end = seconds_up() + CODE_SECONDS;
	     seconds_up() < end && count_devices() == devices; sleep(1)) {
		g_autofree char *site = find_site(address);
		if (site && !code[0]) {
			if (!pairing_make_code(code, refusal))
				return false;
			end = seconds_up() + CODE_SECONDS;
			if (!at_start && !getenv("JOURNAL_STREAM"))
				print_link(site, code);
		}
		if (shown && !g_strcmp0(site, shown_site))
			continue;
		int left = (int)(end - seconds_up());
		shown = site ? notice_show_code(site, code, left, refusal)
			     : notice_show_no_network(left, refusal);
		if (!shown && (refusal->status != 503 || (!at_start && !getenv("JOURNAL_STREAM"))))
			return false;
		g_free(shown_site);
		shown_site = g_steal_pointer(&site);
	}
	if (shown && count_devices() != devices)
		notice_take_down();
	return true;
}

static bool print_token(const char *script, struct refusal *refusal)
{
	g_autofree char *name = title_tidy(script);
	g_autoptr(cJSON) device = pairing_add_script(name ? name : "Script", refusal);
	return device && puts(json_text(device, "token", "")) >= 0;
}

bool command_pair(int argc, char **argv, struct refusal *refusal)
{
	struct site_options options = { 0 };
	const char *address = NULL, *script = NULL;
	int where = 0;
	for (int option; (option = site_option_next(argc, argv, &syntax, &options)) != -1;)
		if (option == 's' || option == 't')
			where = option;
		else
			*(option == 'a' ? &address : &script) = optarg;
	if (!site_enter(options.data, options.socket, refusal))
		return false;
	if (script)
		return print_token(script, refusal);
	if (where)
		return (where == 't' && count_devices() > 0) ||
		       hold_on_screen(address, where == 't', refusal);
	char code[CODE_BYTES];
	g_autofree char *site = find_site(address);
	return pairing_make_code(code, refusal) &&
	       print_link(site ? site : "http://localhost", code);
}

bool command_notice(int argc, char **argv, struct refusal *refusal)
{
	static const struct option options[] = { SITE_OPTIONS,
						 { "seconds", required_argument, NULL, 's' },
						 { 0 } };
	static const struct syntax notice_syntax = {
		.help = "Usage: snowpane notice [OPTION]... WORDS\n"
			"Shows words on every screen for a while, in place of the scene.\n\n"
			"  --seconds N         for how long; default 60, and 0 takes a notice "
			"down\n" SITE_HELP,
		.long_options = options,
		.most_operands = 1,
	};
	struct site_options site = { 0 };
	int seconds = NOTICE_SECONDS;
	while (site_option_next(argc, argv, &notice_syntax, &site) != -1)
		seconds = (int)option_number("--seconds", 0, MAX_REQUEST_SECONDS);
	if (optind == argc && seconds > 0)
		usage_error("the words are missing");
	return site_enter(site.data, site.socket, refusal) &&
	       notice_show_words(optind < argc ? argv[optind] : "", seconds, refusal);
}
