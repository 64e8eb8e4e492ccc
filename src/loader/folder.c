#include "loader/folder.h"

#include <errno.h>
#include <string.h>

#include "base/paths.h"
#include "conf/file.h"

static int compare_paths(const void *a, const void *b)
{
	const char *one = *(char *const *)a, *other = *(char *const *)b;
	while (*one && *other) {
		size_t digits = strspn(one, "0123456789"), more = strspn(other, "0123456789");
		if (digits && more) {
			guint64 first = g_ascii_strtoull(one, NULL, 10);
			guint64 second = g_ascii_strtoull(other, NULL, 10);
			if (first != second)
				return first < second ? -1 : 1;
			one += digits;
			other += more;
		} else if (g_ascii_tolower(*one) == g_ascii_tolower(*other)) {
			one++;
			other++;
		} else {
			break;
		}
	}
	int order = g_ascii_strcasecmp(one, other);
	return order ? order : strcmp(*(char *const *)a, *(char *const *)b);
}

/* Notepad adds ".txt", Windows hides that, and a download gains a number. */
static bool is_misnamed_scene(const char *name)
{
	return name[0] != '.' && !path_is_picture(name) &&
	       (g_ascii_strncasecmp(name, "scene.", 6) == 0 || strcasestr(name, ".cfg"));
}

/* Of a folder within, as an archive is unpacked. */
static bool holds_scene(const char *folder, const char *name)
{
	g_autofree char *path = g_build_filename(folder, name, "scene.cfg", NULL);
	return g_file_test(path, G_FILE_TEST_EXISTS);
}

GPtrArray *folder_pictures(const char *folder, struct problem *problem)
{
	struct origin origin = { .file = folder };
	/* The slash tells whoever asked for the load that it is a folder. */
	g_autofree char *noted = g_build_filename(folder, "/", NULL);
	file_note(noted);
	g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
	if (!listing) {
		problem_at(problem, origin, "the folder cannot be read: %s", strerror(errno));
		return NULL;
	}
	g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
	g_autofree char *misnamed = NULL, *below = NULL;
	for (const char *name; (name = g_dir_read_name(listing));) {
		/* A Mac leaves a hidden "._name.jpg" beside each picture. */
		if (name[0] != '.' && path_is_picture(name))
			g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
		else if (!misnamed && is_misnamed_scene(name))
			misnamed = g_strdup(name);
		else if (!below && holds_scene(folder, name))
			below = g_strdup(name);
	}
	/* Its pictures are then that scene's parts, and no slides. */
	if (misnamed) {
		problem_at(problem, origin,
			   "no scene.cfg here, but %s; rename it (Windows may hide the end of a "
			   "name), or name that file itself",
			   misnamed);
		return NULL;
	}
	g_ptr_array_sort(paths, compare_paths);
	if (paths->len == 0 && below)
		problem_at(problem, origin, "no scene.cfg here, but in %s; name that folder",
			   below);
	else if (paths->len == 0)
		problem_at(problem, origin, "the folder holds neither scene.cfg nor any picture");
	return paths->len ? g_steal_pointer(&paths) : NULL;
}
