/* The files that a scene or the settings read, or would read if they were there. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Zeroed, it is empty. */
struct file_list {
	char *names; /* each ends with a NUL */
	size_t size;
};

/* False when memory has run out. */
bool file_list_add(struct file_list *list, const char *path);
void file_list_clear(struct file_list *list);
bool file_list_equals(const struct file_list *a, const struct file_list *b);
/* The name after `name`; the first for NULL, and NULL after the last. */
const char *file_list_next(const struct file_list *list, const char *name);
/* Its own name for the file at `path`, however that is spelt or linked; or NULL. */
const char *file_list_find(const struct file_list *list, const char *path);
