#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "base/paths.h"
#include "cli/commands.h"

/* The editor is a program of its own, so that the daemon has no network code in it. */
int command_of_editor(UNUSED int argc, char **argv)
{
	char helper[PATH_MAX];
	path_of_helper(helper, "snowpane-web");
	argv[-1] = helper;
	execv(helper, argv - 1);
	if (errno == ENOENT)
		log_error(
			"snowpane: the editor is not installed; install the package snowpane-web");
	else
		log_error("snowpane: cannot run %s: %s", helper, strerror(errno));
	return EXIT_FAILURE;
}
