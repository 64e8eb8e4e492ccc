#include "daemon/fingerprint.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/build_config.h"
#include "base/digest.h"
#include "base/paths.h"

enum { OPEN_FOLDERS = 8 };

static uint64_t add_text(uint64_t digest, const char *text)
{
	return digest_bytes(digest, text, text ? strlen(text) + 1 : 0);
}

uint64_t fingerprint_name(const struct load_request *request)
{
	char path[PATH_MAX], real[PATH_MAX];
	bool found = path_of_scene(path, request->scene, request->named, &(struct problem){ 0 }) &&
		     realpath(path, real);
	uint64_t digest = found ? add_text(add_text(0, path), real) : 0;
	return digest_bytes(digest, request->views, load_view_count(request) * sizeof(struct view));
}

/* nftw() passes nothing on. The digests are summed, since a folder lists its files in any order. */
static struct {
	uint64_t sum;
	int64_t now, newest;
} survey;

static int add_status(const char *path, const struct stat *status, int kind,
		      UNUSED struct FTW *place)
{
	int64_t facts[5] = { kind };
	if (kind != FTW_NS) {
		int64_t changed = timespec_ns(status->st_ctim);
		facts[1] = status->st_size;
		facts[2] = (int64_t)status->st_ino;
		facts[3] = timespec_ns(status->st_mtim);
		facts[4] = changed;
		/* The kernel's stamps lag by a tick, and FAT's by up to two seconds. */
		int64_t latest = changed + (changed % NS_PER_S ? 10 * NS_PER_MS : 2 * NS_PER_S);
		if (changed <= survey.now && latest > survey.newest)
			survey.newest = latest;
	}
	survey.sum += digest_bytes(add_text(0, path), facts, sizeof(facts));
	return 0;
}

static void add_file(const char *path)
{
	struct stat status;
	add_status(path, &status, stat(path, &status) == 0 ? FTW_F : FTW_NS, NULL);
}

static void add_tree(const char *variable, const char *rest)
{
	char path[PATH_MAX];
	const char *start = variable ? getenv(variable) : "";
	if (start && snprintf(path, sizeof(path), "%s%s", start, rest) < PATH_MAX)
		nftw(path, add_status, OPEN_FOLDERS, 0);
}

static void add_system(void)
{
	static const char *const trees[][2] = {
		{ NULL, "/etc/fonts" },
		{ NULL, "/usr/share/fonts" },
		{ NULL, "/usr/local/share/fonts" },
		{ "HOME", "/.fonts" },
		{ "HOME", "/.fonts.conf" },
		{ "HOME", "/.local/share/fonts" },
		{ "HOME", "/.config/fontconfig" },
		{ "XDG_DATA_HOME", "/fonts" },
		{ "XDG_CONFIG_HOME", "/fontconfig" },
		{ "FONTCONFIG_FILE", "" },
		{ "FONTCONFIG_PATH", "" },
	};
	for (size_t i = 0; i < LENGTH(trees); i++)
		add_tree(trees[i][0], trees[i][1]);
	char loader[PATH_MAX];
	path_of_helper(loader, "snowpane-load");
	add_file(loader);
	add_file("/proc/self/exe");
	add_file("/etc/ld.so.cache");     /* which is written anew with any library */
	add_file("/var/lib/dpkg/status"); /* and this with any package */
	add_file("/etc/localtime");
}

uint64_t fingerprint_inputs(const struct load_request *request, const struct file_list *files,
			    int64_t now, int64_t *newest)
{
	static const char *const variables[] = { "LANG",           "LANGUAGE",    "LC_ALL",
						 "LC_CTYPE",       "LC_MESSAGES", "LC_TIME",
						 "PANGO_LANGUAGE", "TZ" };
	survey.sum = 0;
	survey.now = now;
	survey.newest = *newest;
	for (const char *path = NULL; (path = file_list_next(files, path));)
		add_file(path);
	add_system();
	*newest = survey.newest;

	uint64_t digest = add_text(survey.sum, SNOWPANE_VERSION);
	for (size_t i = 0; i < LENGTH(variables); i++)
		digest = add_text(digest, getenv(variables[i]));
	/* Only a folder has slides, and it is never kept. */
	struct shop shop;
	memcpy(&shop, &request->shop, sizeof(shop));
	shop.slide = 0;
	return digest_bytes(digest_word(digest, request->seed), &shop, sizeof(shop));
}
