#include "base/file_list.h"

#include <argz.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool file_list_add(struct file_list *list, const char *path)
{
	return argz_add(&list->names, &list->size, path) == 0;
}

void file_list_clear(struct file_list *list)
{
	free(list->names);
	*list = (struct file_list){ 0 };
}

bool file_list_equals(const struct file_list *a, const struct file_list *b)
{
	return a->size == b->size && (!a->size || memcmp(a->names, b->names, a->size) == 0);
}

const char *file_list_next(const struct file_list *list, const char *name)
{
	return argz_next(list->names, list->size, name);
}

const char *file_list_find(const struct file_list *list, const char *path)
{
	struct stat wanted, file;
	if (stat(path, &wanted) != 0)
		return NULL;
	const char *name = file_list_next(list, NULL);
	while (name && (stat(name, &file) != 0 || file.st_dev != wanted.st_dev ||
			file.st_ino != wanted.st_ino))
		name = file_list_next(list, name);
	return name;
}
