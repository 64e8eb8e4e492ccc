/* Still pictures of scenes, which are kept in CACHE_FOLDER. */
#pragma once

#include "loader_client/load.h"
#include "web/call.h"

/* The path in the cache for what is made from `source`, for g_free(). A new `source` for that
 * `shelf` and `kind` takes the place of the last. */
char *pictures_path(const char *shelf, const char *kind, const char *source);
/* Sends the picture at `path` if that is there. */
bool pictures_send_kept(struct call *call, const char *path);
/* Draws the request's first view, sends that, and keeps it at `path` if the disk allows. */
bool pictures_send_new(struct call *call, const char *path, const struct load_request *request);
