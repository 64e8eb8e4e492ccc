#include "base/paths.h"

#include <glob.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/build_config.h"

bool path_ends(const char *path, const char *endings)
{
	const char *own = strrchr(basename(path), '.');
	for (const char *at = endings; own && (at = strcasestr(at, own)); at++)
		if (!at[strlen(own)] || at[strlen(own)] == '.')
			return true;
	return false;
}

bool path_is_video(const char *path)
{
	return path_ends(path, ".mp4.m4v.mov.mkv.webm.avi");
}

bool path_is_picture(const char *path)
{
	return path_ends(path, ".jpg.jpeg.jfif.png.webp.heic.heif.avif.svg.gif.tif.tiff.bmp.pdf") ||
	       path_is_video(path);
}

PRINTF(2, 3) static bool path_exists(char path[PATH_MAX], const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	int length = vsnprintf(path, PATH_MAX, format, arguments);
	va_end(arguments);
	return length < PATH_MAX && access(path, F_OK) == 0;
}

/* Looks beside the program, as in a build folder; then in its prefix, which may have been moved
 * or staged; and settles for where it was configured to be. */
static void own_path(char path[PATH_MAX], const char *beside, const char *installed,
		     const char *name)
{
	char folder[PATH_MAX] = { 0 };
	char *slash = readlink("/proc/self/exe", folder, sizeof(folder) - 1) > 0
			      ? strrchr(folder, '/')
			      : NULL;
	if (slash) {
		*slash = '\0';
		if (path_exists(path, "%s/%s%s", folder, beside, name))
			return;
		size_t prefix = strlen(SNOWPANE_PREFIX);
		if (strncmp(installed, SNOWPANE_PREFIX, prefix) == 0 &&
		    (path_exists(path, "%s/../%s/%s", folder, installed + prefix, name) ||
		     path_exists(path, "%s/../../%s/%s", folder, installed + prefix, name)))
			return;
	}
	path_exists(path, "%s/%s", installed, name);
}

void path_of_helper(char path[PATH_MAX], const char *name)
{
	/* They lie together, and are looked for once: an event loop must not wait for a disk. */
	static char loader[PATH_MAX];
	if (!loader[0])
		own_path(loader, "", SNOWPANE_HELPER_DIR, "snowpane-load");
	snprintf(path, PATH_MAX, "%.*s%s", (int)(basename(loader) - loader), loader, name);
}

void path_of_shipped(char path[PATH_MAX])
{
	own_path(path, "shipped-scenes/", SNOWPANE_SCENE_DIR, "");
}

void path_of_page(char path[PATH_MAX])
{
	own_path(path, "web/", SNOWPANE_PAGE_DIR, "");
}

bool path_is_within(const char *path, const char *const *places)
{
	char given[PATH_MAX], real[PATH_MAX], place[PATH_MAX];
	snprintf(given, sizeof(given), "%s%s", path[0] == '/' ? "" : "./", path);
	for (char *slash; !realpath(given, real); *slash = '\0')
		if (!(slash = strrchr(given, '/')))
			return false;
	for (; *places; places++) {
		size_t length = realpath(*places, place) ? strlen(place) : 0;
		if (length && !strncmp(real, place, length) && strchr("/", real[length]))
			return true;
	}
	return false;
}

static void list_scenes(char *names, size_t size, const char *shipped)
{
	char pattern[PATH_MAX];
	glob_t found = { 0 };
	size_t used = 0;
	path_exists(pattern, "%s*/scene.cfg", shipped);
	glob(pattern, 0, NULL, &found);
	for (size_t i = 0; i < found.gl_pathc && used < size; i++) {
		const char *name = found.gl_pathv[i] + strlen(shipped);
		used += snprintf(names + used, size - used, "%s%.*s", i ? ", " : "",
				 (int)strcspn(name, "/"), name);
	}
	globfree(&found);
}

bool path_of_scene(char path[PATH_MAX], const char *scene, struct origin named,
		   struct problem *problem)
{
	char given[PATH_MAX], shipped[PATH_MAX], names[512] = "";
	struct stat file;
	const char *folder = named.file && scene[0] != '/' ? named.file : "";
	bool exists = path_exists(given, "%.*s%s", (int)(basename(folder) - folder), folder, scene);
	if (exists && path_exists(path, "%s/scene.cfg", given))
		return true;

	bool is_name = !strpbrk(scene, "/.");
	if (is_name && (stat(given, &file) != 0 || !S_ISREG(file.st_mode))) {
		path_of_shipped(shipped);
		if (path_exists(path, "%s%s/scene.cfg", shipped, scene))
			return true;
		if (!exists) {
			list_scenes(names, sizeof(names), shipped);
			problem_set(problem,
				    "%s: no such file or shipped scene; give the path of a "
				    "scene file, or one of: %s",
				    scene, names);
			return named.file && problem_at(problem, named, "%s", problem->text);
		}
	}
	/* If it cannot be read, the reader says why. */
	memcpy(path, given, PATH_MAX);
	return true;
}
