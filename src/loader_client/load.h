/*
 * Turns a scene file into a stage, in a child process: a decoder that crashes, hangs or leaks
 * cannot harm the caller, which need not even link one. It is held to the limits of time and
 * memory in base/bounds.h.
 */
#pragma once

#include <stdint.h>
#include <systemd/sd-event.h>
#include <time.h>

#include "base/bounds.h"
#include "base/file_list.h"
#include "base/problem.h"
#include "conf/shop.h"
#include "stage/stage.h"

struct load;

#define LOAD_MAP_SIDE 1024

/* What is seen in a photo, painted in the map's colours. */
struct load_map {
	uint32_t width, height; /* the longer is LOAD_MAP_SIDE */
	uint32_t outdoors;
	uint32_t unsure; /* a view, or outdoors and shown as one */
	uint32_t pixels[];
};

static inline size_t load_map_bytes(const struct load_map *map)
{
	return sizeof(*map) + sizeof(*map->pixels) * map->width * map->height;
}

struct load_request {
	const char *scene;   /* as for path_of_scene(), */
	struct origin named; /* which only the child calls */
	/* A stage is made for each, up to the first whose width is 0. */
	struct view views[MAX_SCREENS];
	time_t now; /* for countdowns */
	struct shop shop;
	uint64_t seed;
	bool zones; /* draw the zone view over the backdrop */
	/* Unless NULL, gains the absolute path of each file that the scene reads on any screen, as
	 * far as the load gets. With no view, finding those is all that the load does. */
	struct file_list *files;
	/* Unless NULL, `scene` is a photo and there is no view. Gains its map, which is for free()
	 * even if the load fails. */
	struct load_map **map;
	/* Unless 0, a file in memory, empty at first, that makes later loads quicker (memos.h). One
	 * load may have it at a time. */
	int memos;
	/* Unless NULL, a copy of this process runs it in place of the loader. */
	bool (*stand_in)(const struct load_request *request);
	const void *stand_in_data;
};

/* `stages` has one for each view, which are now the callee's; or it is NULL, and `problem` says
 * why. The load has been destroyed. */
typedef void load_handler(void *data, struct stage **stages, const struct problem *problem);

/* Returns at once, and calls `done` from the loop unless it returns NULL. */
struct load *load_start(sd_event *loop, const struct load_request *request, load_handler *done,
			void *data, struct problem *problem);
/* Kills the child. `done` is not called. */
void load_cancel(struct load *load);
/* The same, blocking. */
bool load_stages(const struct load_request *request, struct stage **stages,
		 struct problem *problem);

static inline int load_view_count(const struct load_request *request)
{
	int count = 0;
	while (count < MAX_SCREENS && request->views[count].width)
		count++;
	return count;
}
