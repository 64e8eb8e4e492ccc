#include "web/page.h"

#include <string.h>

#include "base/paths.h"

static const char *const types[][2] = {
	{ ".html", "text/html; charset=utf-8" },
	{ ".js", "text/javascript; charset=utf-8" },
	{ ".css", "text/css; charset=utf-8" },
	{ ".wasm", "application/wasm" },
	{ ".webmanifest", "application/manifest+json" },
	{ ".svg", "image/svg+xml" },
	{ ".png", "image/png" },
	{ ".jpg.jpeg.jfif", "image/jpeg" },
	{ ".webp", "image/webp" },
	{ ".gif", "image/gif" },
	{ ".avif", "image/avif" },
	{ ".heic.heif", "image/heic" },
};

const char *page_type(const char *name)
{
	for (size_t i = 0; i < LENGTH(types); i++)
		if (path_ends(name, types[i][0]))
			return types[i][1];
	return "application/octet-stream";
}

/* The page is one folder with no others in it. */
bool page_send(struct call *call, const char *method, const char *path)
{
	char folder[PATH_MAX];
	path_of_page(folder);
	const char *name = strcmp(path, "/") ? path + (path[0] == '/') : "index.html";
	g_autofree char *file = g_build_filename(folder, name, NULL);
	if ((strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0) || strchr(name, '/') ||
	    name[0] == '.' || page_type(name) == page_type("") ||
	    !g_file_test(file, G_FILE_TEST_IS_REGULAR))
		return refuse(&call->refusal, 404, "there is no such page");
	return call_send_file(call, page_type(name), file);
}
