#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/build_config.h"
#include "base/log.h"
#include "cli/commands.h"
#include "daemon/settings_loader.h"
#include "daemon/watcher.h"

static const struct command {
	const char *name;
	int (*run)(int argc, char **argv);
	const char *summary; /* NULL if it is not for users */
} commands[] = {
	{ "run", command_run, "show snow on the screens until stopped" },
	{ "render", command_render, "draw a scene to a picture or an animation" },
	{ "preview", command_preview, "show a scene in a desktop window while you edit it" },
	{ "map", command_map, "show what snowpane sees in a photo" },
	{ "check", command_check, "say what is wrong with scenes or settings" },
	{ "schedule", command_schedule, "say what the settings show at a given time" },
	{ "schema", command_schema, "describe every key of scenes or settings, for programs" },
	{ "outputs", command_outputs, "list the display cards, connectors and modes" },
	{ "status", command_status, "ask the daemon how it is doing" },
	{ "screenshot", command_screenshot, "save what the daemon shows" },
	{ "clear", command_clear, "have the daemon remove the fallen snow" },
	{ "reload", command_reload, "have the daemon read its files again" },
	{ "serve", command_of_editor, "serve the editor to phones and browsers" },
	{ "pair", command_of_editor, "let another phone or a script into the editor" },
	{ "notice", command_of_editor, "show some words on the screens for a while" },
	{ "import", command_of_editor, "publish an export, or photos in winter" },
	{ "export", command_of_editor, "write the editor's scenes as one file" },
	{ SETTINGS_LOADER_COMMAND, command_read_settings, NULL },
	{ WATCHER_COMMAND, command_watch_files, NULL },
};

static int usage(FILE *to, int status)
{
	fputs("Usage: snowpane COMMAND [OPTION]...\n\n", to);
	for (size_t i = 0; i < LENGTH(commands); i++)
		if (commands[i].summary)
			fprintf(to, "  %-12s%s\n", commands[i].name, commands[i].summary);
	fputs("\n\"snowpane COMMAND --help\" lists a command's options.\n", to);
	return status;
}

int main(int argc, char **argv)
{
	if (argc < 2)
		return usage(stderr, EXIT_USAGE);
	if (!strcmp(argv[1], "--help") || !strcmp(argv[1], "-h") || !strcmp(argv[1], "help"))
		return usage(stdout, EXIT_SUCCESS);
	if (!strcmp(argv[1], "--version")) {
		puts("snowpane " SNOWPANE_VERSION);
		return EXIT_SUCCESS;
	}
	/* A reader that has gone is an error to report, and children are ours to wait for. */
	signal(SIGPIPE, SIG_IGN);
	signal(SIGCHLD, SIG_DFL);
	for (size_t i = 0; i < LENGTH(commands); i++)
		if (!strcmp(argv[1], commands[i].name))
			return commands[i].run(argc - 1, argv + 1);
	log_error("snowpane: there is no command \"%s\"", argv[1]);
	return usage(stderr, EXIT_USAGE);
}
