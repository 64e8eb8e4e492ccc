/* snowpane-system: all that needs root on a card. Its units run it; see docs/card.md. */
#include <getopt.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/log.h"
#include "system/answer.h"
#include "system/radio.h"
#include "system/setup.h"
#include "system/zone.h"

static const char usage[] =
	"Usage: snowpane-system [--root DIR] [--trial SECONDS] COMMAND\n"
	"  boot [FILE]  apply the card's text file if it was saved anew, and set the time zone\n"
	"  join         join the Wi-Fi network that is kept\n"
	"  answer       answer one request of the editor's\n"
	"  trouble      say why there is no Wi-Fi\n"
	"  usb          succeed if USB sticks are allowed\n";

/* Once for each saving of the file, so that what the editor changes later stands. */
static bool apply_file(const char *path, struct problem *problem)
{
	static struct setup setup;
	struct stat file = { 0 };
	struct choices choices;
	if (!setup_read(&setup, path, problem))
		return false;
	store_note("authorized_keys", setup.ssh_keys[0] ? setup.ssh_keys : NULL);

	char saving[sizeof(choices.applied)];
	stat(path, &file);
	snprintf(saving, sizeof(saving), "%lld.%ld %lld", (long long)file.st_mtim.tv_sec,
		 file.st_mtim.tv_nsec, (long long)file.st_size);
	if (!store_lock(&choices, problem))
		return false;
	if (strcmp(saving, choices.applied) == 0)
		return true;
	memcpy(choices.applied, saving, sizeof(saving));
	if (setup.network.name[0] &&
	    (strcmp(setup.network.name, choices.network.name) != 0 ||
	     strcmp(setup.network.password, choices.network.password) != 0)) {
		choices.network = setup.network;
		store_note("wifi-new", "");
	}
	if (setup.zone[0])
		memcpy(choices.zone, setup.zone, sizeof(setup.zone));
	if (setup.usb != USB_UNSAID)
		choices.usb = setup.usb == USB_YES;
	return store_write(&choices, problem);
}

static bool boot(const char *path)
{
	struct problem problem;
	bool applied = !path || apply_file(path, &problem);
	if (!applied) {
		log_error("%s", problem.text);
		store_note("file-problem", problem.text);
	}
	struct choices choices;
	store_read(&choices);
	if (zone_apply(choices.zone, &problem))
		return applied;
	log_error("%s", problem.text);
	return false;
}

static void print_trouble(const char *name)
{
	static const char *const troubles[] = {
		[RADIO_SEARCHING] = "is not found",
		[RADIO_REFUSED] = "refuses the password",
		[RADIO_JOINED] = "gives no address",
		[RADIO_ADDRESSED] = "works",
	};
	enum radio_state state = radio_state();
	if (name[0] && state == RADIO_ABSENT)
		puts("This machine has no Wi-Fi adapter that works.");
	else if (name[0])
		printf("The Wi-Fi \"%s\" %s.\n", name, troubles[state]);
}

int main(int argc, char **argv)
{
	static const struct option options[] = {
		{ "root", required_argument, NULL, 'r' },
		{ "trial", required_argument, NULL, 't' },
		{ 0 },
	};
	int trial_seconds = 60, option;
	while ((option = getopt_long(argc, argv, "", options, NULL)) == 'r' || option == 't')
		if (option == 'r')
			store_set_root(optarg);
		else
			trial_seconds = (int)strtol(optarg, NULL, 10);
	const char *command = option == -1 && optind < argc ? argv[optind] : "";
	umask(0077);
	signal(SIGPIPE, SIG_IGN);

	struct choices choices;
	store_read(&choices);
	if (strcmp(command, "boot") == 0)
		return !boot(argv[optind + 1]);
	if (strcmp(command, "join") == 0)
		return !radio_join(&choices.network, choices.zone);
	if (strcmp(command, "usb") == 0)
		return !choices.usb;
	if (strcmp(command, "answer") == 0) {
		answer_request(trial_seconds);
	} else if (strcmp(command, "trouble") == 0) {
		print_trouble(choices.network.name);
	} else {
		fputs(usage, stderr);
		return 2;
	}
	return 0;
}
