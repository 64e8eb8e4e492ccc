#include "web/draft.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "conf/conf.h"
#include "conf/file.h"
#include "web/quotas.h"

#define RECORD_NAME "record.json"

static char *kept_path(const struct draft *draft, const char *name)
{
	return g_build_filename(DRAFTS_FOLDER, draft->id, name, NULL);
}

static cJSON *list_of(const struct draft *draft, const char *key)
{
	if (!cJSON_IsArray(json_get(draft->record, key)))
		json_set(draft->record, key, cJSON_CreateArray());
	return json_get(draft->record, key);
}

cJSON *draft_versions(const struct draft *draft)
{
	return list_of(draft, "versions");
}

cJSON *draft_uploads(const struct draft *draft)
{
	if (!cJSON_IsObject(json_get(draft->record, "uploads")))
		json_set(draft->record, "uploads", cJSON_CreateObject());
	return json_get(draft->record, "uploads");
}

/* Of a step or a version. */
static const char *text_of(struct draft *draft, const cJSON *entry)
{
	const char *hash = json_text(entry, "text", "");
	char *text = g_hash_table_lookup(draft->texts, hash);
	g_autofree char *path = kept_path(draft, hash);
	if (!text && g_file_get_contents(path, &text, NULL, NULL))
		g_hash_table_insert(draft->texts, g_strdup(hash), text);
	return text ? text : "";
}

static void set_text(struct draft *draft, cJSON *entry, const char *text)
{
	char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
	json_set_text(entry, "text", hash);
	if (g_hash_table_contains(draft->texts, hash))
		g_free(hash);
	else
		g_hash_table_insert(draft->texts, hash, g_strdup(text));
}

static int position_of(const struct draft *draft)
{
	return (int)json_number(draft->record, "position", -1);
}

static void stand_at(struct draft *draft, int position)
{
	const cJSON *step = cJSON_GetArrayItem(list_of(draft, "steps"), position);
	json_set_number(draft->record, "position", position);
	draft->text = text_of(draft, step);
	draft->title = json_text(step, "title", draft->id);
}

void draft_step(struct draft *draft, const char *text, const char *title, bool join)
{
	title = title ? title : draft->title;
	if (!strcmp(text, draft->text) && !strcmp(title, draft->title))
		return;
	cJSON *steps = list_of(draft, "steps"), *step = cJSON_CreateObject();
	set_text(draft, step, text);
	json_set_text(step, "title", title);
	bool joins = join && draft_can_go(draft, -1) && !draft_can_go(draft, 1) &&
		     draft_is_changed(draft);
	int position = position_of(draft) + !joins;
	while (cJSON_GetArraySize(steps) > position)
		cJSON_DeleteItemFromArray(steps, position);
	cJSON_AddItemToArray(steps, step);
	for (; position > MAX_UNDO_STEPS; position--)
		cJSON_DeleteItemFromArray(steps, 0);
	stand_at(draft, position);
	draft->revision++;
}

void draft_start_over(struct draft *draft, const char *text)
{
	draft_step(draft, text, NULL, false);
	for (int i = position_of(draft); i > 0; i--)
		cJSON_DeleteItemFromArray(list_of(draft, "steps"), 0);
	stand_at(draft, 0);
}

bool draft_can_go(const struct draft *draft, int steps)
{
	int position = position_of(draft) + steps;
	return position >= 0 && position < cJSON_GetArraySize(list_of(draft, "steps"));
}

bool draft_go(struct draft *draft, int steps, struct refusal *refusal)
{
	if (!draft_can_go(draft, steps))
		return refuse(refusal, 400, "there is nothing to %s", steps < 0 ? "undo" : "redo");
	stand_at(draft, position_of(draft) + steps);
	draft->revision++;
	return true;
}

bool draft_restore(struct draft *draft, int version, struct refusal *refusal)
{
	for (const cJSON *entry = draft_versions(draft)->child; entry; entry = entry->next)
		if (json_number(entry, "number", 0) == version) {
			draft_step(draft, text_of(draft, entry), NULL, false);
			return true;
		}
	return refuse(refusal, 404, "there is no version %d", version);
}

static cJSON *last_version(const struct draft *draft)
{
	const cJSON *versions = draft_versions(draft);
	return cJSON_GetArrayItem(versions, cJSON_GetArraySize(versions) - 1);
}

static bool is_last_version(struct draft *draft, const char *text)
{
	return last_version(draft) && !strcmp(text_of(draft, last_version(draft)), text);
}

static void add_version(struct draft *draft, const char *text, time_t when)
{
	double number = json_number(last_version(draft), "number", 0) + 1;
	cJSON *versions = draft_versions(draft), *version = json_append_object(versions);
	json_set_number(version, "number", number);
	json_set_number(version, "time", (double)when);
	set_text(draft, version, text);
	if (cJSON_GetArraySize(versions) > MAX_VERSIONS)
		cJSON_DeleteItemFromArray(versions, 0);
}

void draft_note_published(struct draft *draft, const char *text)
{
	if (!is_last_version(draft, text))
		add_version(draft, text, time(NULL));
	char *copy = g_strdup(text);
	g_free(draft->published);
	draft->published = copy;
}

void draft_note_upload(struct draft *draft, const char *name)
{
	if (!json_get(draft_uploads(draft), name))
		cJSON_AddFalseToObject(draft_uploads(draft), name);
}

/* Every step, and then every version. The first comes after NULL. */
static cJSON *next_entry(const struct draft *draft, const cJSON *entry)
{
	cJSON *next = entry ? entry->next : list_of(draft, "steps")->child;
	return next || json_get(entry, "number") ? next : draft_versions(draft)->child;
}

void draft_rename_file(struct draft *draft, const char *old, const char *new)
{
	g_autofree char *from = g_strdup_printf("\"%s\"", old),
			*to = g_strdup_printf("\"%s\"", new);
	for (cJSON *entry = NULL; (entry = next_entry(draft, entry));) {
		g_autoptr(GString) text = g_string_new(text_of(draft, entry));
		g_string_replace(text, from, to, 0);
		set_text(draft, entry, text->str);
	}
	stand_at(draft, position_of(draft));
}

bool draft_mentions(struct draft *draft, const char *word)
{
	for (cJSON *entry = NULL; (entry = next_entry(draft, entry));)
		if (strcasestr(text_of(draft, entry), word))
			return true;
	return false;
}

bool draft_is_changed(const struct draft *draft)
{
	return g_strcmp0(draft->text, draft->published) != 0;
}

bool draft_save(struct draft *draft, struct refusal *refusal)
{
	g_autofree char *folder = kept_path(draft, NULL), *path = kept_path(draft, RECORD_NAME);
	if (!disk_make_folder(folder, 0700, refusal))
		return false;
	g_autoptr(GHashTable) needed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	g_hash_table_add(needed, g_strdup(RECORD_NAME));
	for (cJSON *entry = NULL; (entry = next_entry(draft, entry));) {
		g_autofree char *kept = kept_path(draft, json_text(entry, "text", ""));
		if (access(kept, F_OK) != 0 &&
		    !disk_write(kept, text_of(draft, entry), 0600, refusal))
			return false;
		g_hash_table_add(needed, g_path_get_basename(kept));
	}
	for (cJSON *upload = draft_uploads(draft)->child; upload; upload = upload->next)
		if (cJSON_IsFalse(upload) && draft_mentions(draft, upload->string))
			upload->type = cJSON_True;
	json_set_number(draft->record, "revision", draft->revision);
	if (!disk_write_record(path, draft->record, refusal))
		return false;
	g_autoptr(GPtrArray) names = disk_names(folder);
	for (guint i = 0; i < names->len; i++)
		if (!g_hash_table_contains(needed, names->pdata[i])) {
			g_autofree char *unused = kept_path(draft, names->pdata[i]);
			unlink(unused);
		}
	return true;
}

static bool read_published(struct draft *draft, struct refusal *refusal)
{
	struct stat file;
	size_t size;
	if (lstat(draft->path, &file) != 0)
		return true;
	if (draft->is_scene)
		site_confine(draft->folder);
	else
		file_confine(NULL);
	draft->published = file_read(draft->path, MAX_TEXT_FILE_BYTES, &size, &refusal->problem);
	if (!draft->published)
		return problem_in_file(&refusal->problem, draft->path);
	/* What is not text at all gets the reader's advice. */
	if (strlen(draft->published) != size) {
		conf_destroy(conf_parse(draft->path, draft->published, size, &refusal->problem));
		return false;
	}
	if (!is_last_version(draft, draft->published)) {
		add_version(draft, draft->published, file.st_mtime);
		draft_step(draft, draft->published, NULL, false);
		/* With a full disk, it can still be looked at. */
		draft_save(draft, &(struct refusal){ 0 });
	}
	return true;
}

struct draft *draft_begin(const char *id, struct refusal *refusal)
{
	site_lock();
	struct draft *draft = g_new0(struct draft, 1);
	draft->id = g_strdup(id);
	draft->is_scene = site_is_id(id);
	draft->folder = g_build_filename(OWN_FOLDER, id, NULL);
	draft->path = draft->is_scene ? g_build_filename(draft->folder, SCENE_FILE, NULL)
				      : g_strdup(SETTINGS_FILE);
	draft->texts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
	g_autofree char *record = kept_path(draft, RECORD_NAME);
	draft->record = disk_read_record(record, refusal);
	if (draft->record) {
		draft->revision = (int)json_number(draft->record, "revision", 0);
		stand_at(draft, position_of(draft));
	}
	if (!draft->record || !read_published(draft, refusal)) {
		draft_destroy(draft);
		return NULL;
	}
	if (!draft->is_scene && position_of(draft) < 0)
		draft_step(draft, "scene = \"village\";\n", NULL, false);
	return draft;
}

struct draft *draft_open(const char *id, struct refusal *refusal)
{
	site_lock();
	if (site_has_own(id) || !strcmp(id, SETTINGS_ID))
		return draft_begin(id, refusal);
	refuse(refusal, 404, "there is no draft \"%s\"", id);
	return NULL;
}

void draft_destroy(struct draft *draft)
{
	if (!draft)
		return;
	g_hash_table_destroy(draft->texts);
	cJSON_Delete(draft->record);
	g_free(draft->published);
	g_free(draft->path);
	g_free(draft->folder);
	g_free(draft->id);
	g_free(draft);
}

char *draft_file(const struct draft *draft, struct refusal *refusal)
{
	if (!draft_is_changed(draft))
		return g_strdup(draft->path);
	g_autofree char *path = g_build_filename(draft->folder, DRAFT_FILE, NULL), *held = NULL;
	if (g_file_get_contents(path, &held, NULL, NULL) && !strcmp(held, draft->text))
		return g_steal_pointer(&path);
	/* Another request's loader may be reading the last. It need not outlast a power cut. */
	g_autofree char *new = g_strconcat(path, ".new", NULL);
	if (g_file_set_contents_full(new, draft->text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL) &&
	    rename(new, path) == 0)
		return g_steal_pointer(&path);
	refuse_write(refusal, draft->path);
	return NULL;
}
