/*
 * seccomp sees no file names, so it cannot tell a picture from a keyboard or a camera, and not
 * every kernel has Landlock. Instead the sandbox's parent opens each file for it, and hands over
 * only ordinary files and folders, for reading.
 */
#pragma once

#include <sys/types.h>

#include "base/problem.h"

/* As for sandbox_enter(). */
struct warden_rules {
	const char *const *places;
	bool (*confine)(const char *const *places,
			struct problem *problem); /* a program that it runs */
	bool codecs;
};

/* Answers the child until it ends: on the descriptor from filter_ask_before_opening(), which may be
 * negative, and on the socket of program_run(). */
void warden_serve(pid_t child, int listener, int socket, struct warden_rules rules);
