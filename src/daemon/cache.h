/*
 * The stages that screens began with, kept in the folder of `run --state` for the next start. Only
 * children touch the files. Whatever is wrong with one, the scene is just loaded as usual.
 */
#pragma once

#include "base/child.h"
#include "loader_client/load.h"

struct cache {
	const char *state_folder; /* the caller fills this in, and zeroes the rest */
	struct child *writers[MAX_SCREENS];
	int next_writer;
};

/* Makes a load read the cache in place of running the loader. It then fails unless nothing that
 * went into the stages has changed. */
void cache_stand_in(const struct cache *cache, struct load_request *request);
/* Keeps what a loader has made of `request`, whose `files` are complete. It began at that
 * nanosecond of the real-time clock. */
void cache_keep(struct cache *cache, sd_event *loop, const struct load_request *request,
		struct stage *const *stages, int64_t began);
void cache_finish(struct cache *cache);
