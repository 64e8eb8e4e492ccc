#include "cli/target.h"

#include <string.h>

#include "cli/options.h"

void target_check_png(const char *path, const char *offer)
{
	const char *ending = strrchr(basename(path), '.');
	if (ending && strcasecmp(ending, ".png") != 0)
		usage_error("%s, not \"%s\"", offer, ending);
}

bool target_spares(const char *path, const struct file_list *read, struct problem *problem)
{
	const char *name = file_list_find(read, path);
	return !name || problem_at(problem, (struct origin){ .file = path },
				   "that would overwrite \"%s\", which the picture is made from; "
				   "choose another name",
				   name);
}
