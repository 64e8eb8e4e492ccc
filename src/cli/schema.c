#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "cli/commands.h"
#include "cli/json_schema.h"
#include "cli/options.h"
#include "scene/scene.h"
#include "settings/settings.h"

int command_schema(int argc, char **argv)
{
	static const struct syntax syntax = {
		.help = "Usage: snowpane schema scene|settings\n"
			"Prints a JSON Schema of every key, with its type, range, default and\n"
			"description.\n",
		.least_operands = 1,
		.most_operands = 1,
	};
	option_next(argc, argv, &syntax);
	optarg = argv[optind];
	const struct key_table *tables[] = { &scene_keys, &settings_keys };
	const struct key_table *table =
		tables[option_choice("schema", (const char *[]){ "scene", "settings", NULL })];

	cJSON *schema = json_schema(table);
	char *text = cJSON_Print(schema);
	bool written = text && puts(text) >= 0 && fflush(stdout) == 0;
	if (!written)
		log_error("cannot write the schema: %s", strerror(errno));
	free(text);
	cJSON_Delete(schema);
	return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
