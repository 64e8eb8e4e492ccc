#include "loader/confine.h"

#include <glib.h>
#include <stdlib.h>

#include "base/paths.h"
#include "conf/file.h"
#include "sandbox/sandbox.h"

/* The nearest folder above the scene that lies beside the mark, however deep the scene is in it. */
static bool find_own_folder(char folder[PATH_MAX], const struct load_request *request)
{
	char path[PATH_MAX];
	if (!path_of_scene(path, request->scene, request->named, &(struct problem){ 0 }) ||
	    !realpath(path, folder))
		return false;
	for (char *slash; (slash = strrchr(folder, '/')); *slash = '\0') {
		g_autofree char *mark = g_strconcat(folder, "/../" CONFINED_MARK, NULL);
		if (g_file_test(mark, G_FILE_TEST_EXISTS))
			return true;
	}
	return false;
}

bool confine_for(const struct load_request *request, struct problem *problem)
{
	static char own[PATH_MAX], shipped[PATH_MAX], logo[PATH_MAX];
	static const char *const for_scene[] = { own, shipped, logo, NULL };
	if (!find_own_folder(own, request))
		return sandbox_enter(NULL, problem);
	path_of_shipped(shipped);
	if (!realpath(request->shop.logo.path, logo) || !g_file_test(logo, G_FILE_TEST_IS_REGULAR))
		memcpy(logo, own, sizeof(logo));
	file_confine(for_scene);
	g_autofree char *fonts = g_build_filename(g_get_user_data_dir(), "fonts", NULL);
	g_autofree char *old_fonts = g_build_filename(g_get_home_dir(), ".fonts", NULL);
	g_autofree char *cache = g_build_filename(g_get_user_cache_dir(), "fontconfig", NULL);
	return sandbox_enter((const char *[]){ own, shipped, logo, fonts, old_fonts, cache, "/usr",
					       "/lib", "/etc/fonts", "/etc/ld.so.cache",
					       "/etc/localtime", "/var/cache/fontconfig",
					       "/proc/cpuinfo", NULL },
			     problem);
}
