/*
 * The folder of the settings, which is the editor's working folder, and the daemon that shows it.
 * The files that the daemon reads are ordinary ones; all the rest is in PRIVATE_FOLDER.
 */
#pragma once

#include "daemon/request.h"
#include "web/disk.h"

#define SETTINGS_FILE "snowpane.conf"
#define SETTINGS_ID "settings"
#define SCENE_FILE "scene.cfg"
#define OWN_FOLDER "own"
#define SETTINGS_FOLDER OWN_FOLDER "/" SETTINGS_ID /* for the logo */
#define PRIVATE_FOLDER ".editor"
#define DRAFTS_FOLDER PRIVATE_FOLDER "/drafts"
#define CACHE_FOLDER PRIVATE_FOLDER "/cache"
#define SCRATCH_FOLDER PRIVATE_FOLDER "/scratch"

/* Either may be NULL, for the usual. Root becomes the folder's owner. */
bool site_enter(const char *folder, const char *socket_path, struct refusal *refusal);
/* Keeps other requests from the drafts and scenes, until this one ends or unlocks. */
void site_lock(void);
void site_unlock(void);
/* A new name in SCRATCH_FOLDER, for g_free(). What is forgotten there is removed at a start. */
char *site_scratch(void);

/* As daemon_ask(). The status is 503 if the daemon is not running. `size` may be NULL. */
char *site_ask(const struct request *request, size_t *size, struct refusal *refusal);
bool site_tell(const struct request *request, struct refusal *refusal);
/* Puts files or folders, up to a NULL, into the group of the daemon that is running. */
void site_share(const char *const *paths);
/* Whether this machine was started from a snowpane card. */
bool site_is_card(void);

/* Whether it has the form of a scene's id. */
bool site_is_id(const char *id);
bool site_has_own(const char *id);
/* The folder of an own or else a shipped scene, for g_free(); or NULL. */
char *site_scene_folder(const char *id, struct refusal *refusal);
/* Makes a folder in which the loader confines each scene to its own. */
bool site_make_confining(const char *folder, struct refusal *refusal);
/* Holds conf/file.h to a scene's folder and the shipped art. */
void site_confine(const char *folder);
