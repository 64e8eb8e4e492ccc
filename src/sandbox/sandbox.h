/* Where decoders run, since a picture may take one over. */
#pragma once

#include "base/problem.h"

/*
 * Returns in a child that can compute, start threads, read ordinary files, and write to its
 * standard output and error. It has no other descriptor but one to ask for program_run(), and
 * cannot open a device, write a file, make a socket, or start or signal a process. A program that
 * it executes is held to the same. Unless `places` is NULL, it reads only within those, as for
 * path_is_within().
 *
 * The calling process, which must have one thread, stays to open files for the child, and ends as
 * that does. What the kernel does not offer is done without: qemu-user has no seccomp at all.
 */
bool sandbox_enter(const char *const *places, struct problem *problem);
/* The same, but it may also use the devices that decode video. */
bool sandbox_enter_with_codecs(const char *const *places, struct problem *problem);
