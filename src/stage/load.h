/*
 * Turns a scene file into a stage, in a child process: a decoder that crashes, hangs or leaks
 * cannot harm the caller, which need not even link one. The child ends itself at the limits of
 * time and memory in base/bounds.h.
 */
#pragma once

#include <stdint.h>
#include <time.h>

#include "base/problem.h"
#include "base/view.h"

struct stage;
struct load;

struct load_request {
	const char *path; /* from path_of_scene() */
	struct view view;
	time_t now; /* for countdowns */
	bool zones; /* draw the zone view over the backdrop */
};

/* Returns at once. The caller must not reap children that it did not start itself. */
struct load *load_start(const struct load_request *request, struct problem *problem);
/* Call load_continue() whenever this is readable (level-triggered). Stop watching it before
 * load_destroy(), which closes it: epoll cannot forget a closed descriptor that a child shares. */
int load_fd(const struct load *load);
/* Takes in a little of the result, without blocking. False once the load has ended. */
bool load_continue(struct load *load);
/* After it has ended: the stage, which is now the caller's, or NULL and why. */
struct stage *load_take(struct load *load, struct problem *problem);
/* Kills the child if it still runs. */
void load_destroy(struct load *load);

/* All of the above, blocking. */
struct stage *load_stage(const struct load_request *request, struct problem *problem);
/* Plain snowfall, made without a file or a child, for when nothing else can be shown.
 * NULL only when memory has run out. */
struct stage *load_plain(struct view view);

void stage_destroy(struct stage *stage);
/* Lines for the log, such as a missing font; empty if there are none. */
const char *stage_warnings(const struct stage *stage);
/* When a countdown in it goes out of date, so that it should be loaded again; 0 for never.
 * It is also out of date if the clock is set back to another day. */
time_t stage_expiry(const struct stage *stage);
/* The scene's coordinates of an upright pixel: fractions of the screen, unless it has a canvas. */
struct point stage_to_scene(const struct stage *stage, struct point upright);
bool stage_has_canvas(const struct stage *stage);
