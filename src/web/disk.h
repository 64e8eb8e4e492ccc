/* Writing so that neither a full disk nor a power cut leaves half a file. */
#pragma once

#include <stdint.h>

#include "web/json.h"
#include "web/refusal.h"

/* Writes a new file beside `path`, with that one's mode or else `mode`, and waits for the disk.
 * Returns its name, for g_free(), or NULL. Only one process may do so for a path at a time. */
char *disk_prepare(const char *path, const char *text, int mode, struct refusal *refusal);
/* The same, and then puts it in place. */
bool disk_write(const char *path, const char *text, int mode, struct refusal *refusal);
/* Two files or folders change places in one step. One of them need not exist. */
bool disk_exchange(const char *one, const char *other, struct refusal *refusal);
/* Waits until the file, or the names in the folder, are on the disk. */
bool disk_sync(const char *path);
bool disk_make_folder(const char *path, int mode, struct refusal *refusal);
/* Copies all that is left of `from` to a new file. */
bool disk_copy(int from, const char *to, struct refusal *refusal);
/* Refuses unless so many bytes can be written with SPARE_DISK_BYTES left over. */
bool disk_has_room(uint64_t bytes, struct refusal *refusal);
/* With all that is in it. Follows no links. */
void disk_remove(const char *path);

/* Our own records are JSON objects with a `format`. One that is not there is empty. */
cJSON *disk_read_record(const char *path, struct refusal *refusal);
bool disk_write_record(const char *path, const cJSON *record, struct refusal *refusal);
/* Waits for a lock on a folder, which lasts until the descriptor is closed. */
int disk_lock(const char *folder);

/* The sorted names in a folder, but for hidden ones. Never NULL. */
GPtrArray *disk_names(const char *folder);
/* Likewise its files, and those of its folders to MAX_FOLDER_DEPTH, by their paths within it. */
GPtrArray *disk_files(const char *folder);
