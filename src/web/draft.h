/*
 * The history of an own scene or of the settings: steps to undo, and what has been published.
 * It is a record in DRAFTS_FOLDER/ID that names texts beside it by their hashes, so a save is one
 * rename. Opening one takes the site's lock.
 */
#pragma once

#include "web/site.h"

/* What the loader is given, since a scene's names count from the folder of its file. */
#define DRAFT_FILE ".draft.cfg"

struct draft {
	char *id;
	char *folder; /* of its files */
	bool is_scene;
	char *path;      /* of the published file */
	char *published; /* what that holds, or NULL */
	const char *text, *title;
	int revision;
	cJSON *record;
	GHashTable *texts; /* by hash: those that have been read or are yet to be written */
};

/* A published file that has been changed by other means becomes the next step. */
struct draft *draft_open(const char *id, struct refusal *refusal);
/* The same, even if there is no such scene yet. */
struct draft *draft_begin(const char *id, struct refusal *refusal);
void draft_destroy(struct draft *draft);
typedef struct draft open_draft; /* for g_autoptr() */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(open_draft, draft_destroy)

/* These change only what is in memory. A NULL `title` stays as it is. `join` takes the place of the
 * last step, if that was an edit too. */
void draft_step(struct draft *draft, const char *text, const char *title, bool join);
/* A step that cannot be undone. */
void draft_start_over(struct draft *draft, const char *text);
bool draft_can_go(const struct draft *draft, int steps);
bool draft_go(struct draft *draft, int steps, struct refusal *refusal);
bool draft_restore(struct draft *draft, int version, struct refusal *refusal);
void draft_note_published(struct draft *draft, const char *text);
/* The editor may remove such a file once a text has named it, and none does any more. */
void draft_note_upload(struct draft *draft, const char *name);
/* In every text of its history. */
void draft_rename_file(struct draft *draft, const char *old, const char *new);

bool draft_save(struct draft *draft, struct refusal *refusal);
bool draft_is_changed(const struct draft *draft);
/* Whether any text of its history holds that word. */
bool draft_mentions(struct draft *draft, const char *word);
/* Objects with `number` and `time`, oldest first. */
cJSON *draft_versions(const struct draft *draft);
/* For the name of each upload, whether a text has ever held it. */
cJSON *draft_uploads(const struct draft *draft);
/* The path of a file that holds its text, for g_free(); or NULL. That is the published one, or else
 * DRAFT_FILE, which this writes. */
char *draft_file(const struct draft *draft, struct refusal *refusal);
