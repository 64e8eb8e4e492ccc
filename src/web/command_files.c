#include <stdio.h>
#include <unistd.h>

#include "base/log.h"
#include "base/paths.h"
#include "conf/file.h"
#include "web/commands.h"
#include "web/export.h"
#include "web/import.h"

enum { MAX_PHOTOS = 30 };

/* They are opened before root becomes the editor's user, who may not read them. */
static bool open_files(char **names, int count, struct import_photo *files, struct refusal *refusal)
{
	for (int i = 0; i < count; i++) {
		files[i] = (struct import_photo){
			file_open(names[i], &(int64_t){ 0 }, &refusal->problem), names[i]
		};
		if (files[i].fd < 0)
			return problem_in_file(&refusal->problem, names[i]);
		if (count > 1 && !path_is_picture(names[i]))
			return problem_at(&refusal->problem, (struct origin){ .file = names[i] },
					  "give either one export or only photos");
	}
	return true;
}

bool command_import(int argc, char **argv, struct refusal *refusal)
{
	static const struct option options[] = { SITE_OPTIONS,
						 { "show", no_argument, NULL, 's' },
						 { 0 } };
	static const struct syntax syntax = {
		.help = "Usage: snowpane import [OPTION]... EXPORT|PHOTO...\n"
			"Publishes the scenes of an export, or a winter scene for each photo.\n\n"
			"  --show              show the export's first scene, or the photos in "
			"turn\n" SITE_HELP,
		.long_options = options,
		.least_operands = 1,
		.most_operands = INT_MAX,
	};
	struct site_options site = { 0 };
	struct import_photo files[MAX_PHOTOS] = { 0 };
	bool show = false;
	while (site_option_next(argc, argv, &syntax, &site) != -1)
		show = true;
	int count = argc - optind;
	if (count > MAX_PHOTOS)
		return refuse(refusal, 413, "at most %d photos can be imported", MAX_PHOTOS);
	if (!open_files(argv + optind, count, files, refusal) ||
	    !site_enter(site.data, site.socket, refusal))
		return false;
	g_autoptr(cJSON) answer = path_is_picture(argv[optind])
					  ? import_photos(files, count, show, refusal)
					  : import_export(files[0].fd, show, refusal);
	if (!answer)
		return false;
	for (const cJSON *id = json_get(answer, "scenes")->child; id; id = id->next)
		printf(OWN_FOLDER "/%s\n", id->valuestring);
	if (!cJSON_IsTrue(json_get(answer, "taken")))
		log_warning("snowpane is not running, and will read the files when it starts");
	return true;
}

bool command_export(int argc, char **argv, struct refusal *refusal)
{
	static const struct option options[] = { SITE_OPTIONS, { 0 } };
	static const struct syntax syntax = {
		.help = "Usage: snowpane export [OPTION]... [SCENE] >FILE.snowpane\n"
			"Writes one of the editor's scenes, or all and the settings, as one "
			"file.\n\n" SITE_HELP,
		.long_options = options,
		.most_operands = 1,
	};
	struct site_options site = { 0 };
	site_option_next(argc, argv, &syntax, &site);
	if (isatty(STDOUT_FILENO))
		usage_error("send the export to a file, with >FILE.snowpane");
	const char *id = argv[optind];
	if (id && g_str_has_prefix(id, OWN_FOLDER "/"))
		id += sizeof(OWN_FOLDER);
	return site_enter(site.data, site.socket, refusal) &&
	       export_write(STDOUT_FILENO, id, refusal);
}
