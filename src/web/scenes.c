#include "web/scenes.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "conf/file.h"
#include "web/quotas.h"
#include "web/reading.h"
#include "web/title.h"
#include "web/uploads.h"

GPtrArray *scenes_own(void)
{
	GPtrArray *ids = disk_names(OWN_FOLDER);
	for (guint i = ids->len; i-- > 0;)
		if (!site_has_own(ids->pdata[i]))
			g_ptr_array_remove_index(ids, i);
	return ids;
}

bool scenes_have_room(int more, struct refusal *refusal)
{
	g_autoptr(GPtrArray) ids = scenes_own();
	return more == 0 || ids->len + more <= MAX_OWN_SCENES ||
	       refuse(refusal, 413, "there may be %d scenes; delete one first", MAX_OWN_SCENES);
}

static void forget(const char *id)
{
	g_autofree char *history = g_build_filename(DRAFTS_FOLDER, id, NULL);
	g_autofree char *cache = g_build_filename(CACHE_FOLDER, id, NULL);
	disk_remove(history);
	disk_remove(cache);
}

static struct draft *begin(const char *title, struct refusal *refusal)
{
	site_lock();
	if (!scenes_have_room(1, refusal))
		return NULL;
	g_autofree char *stem = title_to_id(title);
	for (int number = 1;; number++) {
		g_autofree char *id =
			number > 1 ? g_strdup_printf("%s-%d", stem, number) : g_strdup(stem);
		g_autofree char *taken = site_scene_folder(id, &(struct refusal){ 0 });
		g_autofree char *folder = g_build_filename(OWN_FOLDER, id, NULL);
		if (taken || !site_is_id(id) || access(folder, F_OK) == 0)
			continue;
		forget(id);
		return draft_begin(id, refusal);
	}
}

/* It is listed only once `folder`, which is in SCRATCH_FOLDER, is whole. */
static bool settle(struct draft *draft, const char *folder, const char *text, const char *title,
		   struct refusal *refusal)
{
	draft_step(draft, text, title, false);
	return draft_save(draft, refusal) && disk_exchange(folder, draft->folder, refusal);
}

static bool copy_files(const char *from, const char *to, struct draft *draft,
		       struct refusal *refusal)
{
	g_autoptr(GPtrArray) files = disk_files(from);
	for (guint i = 0; i < files->len; i++) {
		const char *name = files->pdata[i];
		g_autofree char *source = g_build_filename(from, name, NULL);
		g_autofree char *copy = g_build_filename(to, name, NULL);
		g_autofree char *folder = g_path_get_dirname(copy);
		int64_t size;
		site_confine(from);
		int fd =
			strcmp(name, SCENE_FILE) ? file_open(source, &size, &refusal->problem) : -1;
		if (fd < 0)
			continue;
		bool copied = disk_has_room(size, refusal) &&
			      disk_make_folder(folder, 0755, refusal) &&
			      disk_copy(fd, copy, refusal) && disk_sync(folder);
		close(fd);
		if (!copied)
			return false;
		draft_note_upload(draft, name);
	}
	return true;
}

char *scenes_text(const char *id, struct refusal *refusal)
{
	g_autofree char *folder = site_scene_folder(id, refusal), *path = NULL;
	if (!folder)
		return NULL;
	if (site_has_own(id)) {
		g_autoptr(open_draft) draft = draft_open(id, refusal);
		return draft ? g_strdup(draft->text) : NULL;
	}
	path = g_build_filename(folder, SCENE_FILE, NULL);
	site_confine(folder);
	return file_read(path, MAX_TEXT_FILE_BYTES, &(size_t){ 0 }, &refusal->problem);
}

struct draft *scenes_copy(const char *from, const char *title, struct refusal *refusal)
{
	site_lock();
	g_autofree char *source = from ? site_scene_folder(from, refusal) : NULL;
	g_autofree char *text =
		from ? scenes_text(from, refusal)
		     : g_strdup("sky = (\"#040a20\", \"#0c1f52\", \"#1f4488\", \"#4a74b0\");\n");
	g_autofree char *usual = title_of_id(from ? from : "my-window"), *folder = site_scratch();
	title = title ? title : usual;
	g_autoptr(open_draft) draft = text ? begin(title, refusal) : NULL;
	bool made = draft && disk_make_folder(folder, 0755, refusal) &&
		    (!source || copy_files(source, folder, draft, refusal)) &&
		    settle(draft, folder, text, title, refusal);
	disk_remove(folder);
	return made ? g_steal_pointer(&draft) : NULL;
}

char *scenes_photo_text(const char *name, bool is_video)
{
	return g_strdup_printf("background = \"%s\";\n%s", name,
			       is_video ? "" : "winter = true;\n");
}

struct draft *scenes_from_photo(const char *file, const char *name, const char *title,
				struct refusal *refusal)
{
	g_autoptr(open_draft) bare = scenes_copy(NULL, title, refusal);
	if (!bare)
		return NULL;
	bool is_video = false;
	g_autofree char *kept = uploads_add(bare->id, file, name, &is_video, refusal);
	g_autoptr(open_draft) draft = kept ? draft_open(bare->id, refusal) : NULL;
	if (draft) {
		g_autofree char *text = scenes_photo_text(kept, is_video);
		draft_start_over(draft, text);
		if (draft_save(draft, refusal))
			return g_steal_pointer(&draft);
	}
	scenes_remove(bare->id, &(struct refusal){ 0 });
	return NULL;
}

bool scenes_remove(const char *id, struct refusal *refusal)
{
	site_lock();
	if (!site_has_own(id))
		return refuse(refusal, 404, "there is no scene \"%s\" of your own", id);
	g_autofree char *folder = g_build_filename(OWN_FOLDER, id, NULL);
	g_autofree char *gone = g_strconcat(OWN_FOLDER "/.", id, NULL);
	g_autofree struct settings *settings = reading_current_settings(false);
	if (reading_uses(settings, folder))
		return refuse(refusal, 422,
			      "the window uses this scene; choose another in its place first");
	/* The window goes on with the last good settings, which may well name it. */
	g_autofree char *published = g_build_filename(folder, SCENE_FILE, NULL);
	if (!settings && access(SETTINGS_FILE, F_OK) == 0 && access(published, F_OK) == 0)
		return refuse(refusal, 422,
			      "the settings have a mistake, and the window may be using this "
			      "scene; fix them first");
	disk_remove(gone);
	if (rename(folder, gone) != 0)
		return refuse_write(refusal, folder);
	disk_remove(gone);
	forget(id);
	return true;
}
