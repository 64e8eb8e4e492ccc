#include "system/store.h"

#include <cJSON.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/atomic_file.h"
#include "conf/file.h"

#define FOLDER "/var/lib/snowpane-system"
#define CHOICES FOLDER "/choices.json"

enum { FORMAT = 1, MAX_BYTES = 4096 };

static const char *root = "";
static int locked = -1;

void store_set_root(const char *folder)
{
	root = folder;
}

char *store_path(char path[PATH_MAX], const char *name)
{
	snprintf(path, PATH_MAX, "%s%s", root, name);
	return path;
}

static char *read_text(const char *path)
{
	struct problem problem;
	size_t size;
	return file_read(path, MAX_BYTES, &size, &problem);
}

static void take(char *to, size_t size, const cJSON *kept, const char *key)
{
	const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(kept, key));
	if (text)
		snprintf(to, size, "%s", text);
}

void store_read(struct choices *choices)
{
	*choices = (struct choices){ .zone = "UTC" };
	char path[PATH_MAX], *text = read_text(store_path(path, CHOICES));
	cJSON *kept = cJSON_Parse(text);
	if (cJSON_GetNumberValue(cJSON_GetObjectItem(kept, "format")) == FORMAT) {
		struct network *network = &choices->network;
		take(network->name, sizeof(network->name), kept, "network");
		take(network->password, sizeof(network->password), kept, "password");
		take(choices->zone, sizeof(choices->zone), kept, "time_zone");
		take(choices->applied, sizeof(choices->applied), kept, "applied");
		choices->usb = cJSON_IsTrue(cJSON_GetObjectItem(kept, "usb"));
	}
	cJSON_Delete(kept);
	free(text);
}

bool store_lock(struct choices *choices, struct problem *problem)
{
	char path[PATH_MAX];
	locked = open(store_path(path, FOLDER), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
	if (locked < 0 || flock(locked, LOCK_EX) < 0)
		return problem_set(problem, "%s: %s", path, strerror(errno));
	store_read(choices);
	return true;
}

bool store_write(const struct choices *choices, struct problem *problem)
{
	cJSON *kept = cJSON_CreateObject();
	bool whole = cJSON_AddNumberToObject(kept, "format", FORMAT) &&
		     cJSON_AddStringToObject(kept, "network", choices->network.name) &&
		     cJSON_AddStringToObject(kept, "password", choices->network.password) &&
		     cJSON_AddStringToObject(kept, "time_zone", choices->zone) &&
		     cJSON_AddStringToObject(kept, "applied", choices->applied) &&
		     cJSON_AddBoolToObject(kept, "usb", choices->usb);
	char path[PATH_MAX], *text = whole ? cJSON_Print(kept) : NULL;
	bool written = text ? atomic_file_save(store_path(path, CHOICES), text, 0600, problem)
			    : problem_set(problem, "out of memory");
	free(text);
	cJSON_Delete(kept);
	close(locked);
	locked = -1;
	return written;
}

static const char *note_path(char path[PATH_MAX], const char *name)
{
	snprintf(path, PATH_MAX, "%s" RUN_FOLDER "/%s", root, name);
	return path;
}

void store_note(const char *name, const char *text)
{
	char path[PATH_MAX];
	struct problem problem;
	if (text)
		atomic_file_save(note_path(path, name), text, 0600, &problem);
	else
		unlink(note_path(path, name));
}

char *store_noted(const char *name)
{
	char path[PATH_MAX];
	return read_text(note_path(path, name));
}
