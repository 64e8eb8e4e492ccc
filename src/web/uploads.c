#include "web/uploads.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/paths.h"
#include "web/quotas.h"
#include "web/reading.h"

enum { NEW_SECONDS = 600, MAX_ENDING_BYTES = 8, MAX_NUMBER_BYTES = 8 };

bool uploads_is_name(const char *name)
{
	g_auto(GStrv) parts = g_strsplit(name, "/", -1);
	for (const char *at = name; *at; at++)
		if (g_ascii_iscntrl(*at))
			return false;
	for (char **part = parts; *part; part++)
		if (!**part || **part == '.' || strlen(*part) > NAME_MAX - MAX_NUMBER_BYTES)
			return false;
	return name[0] && g_strv_length(parts) <= MAX_FOLDER_DEPTH &&
	       g_utf8_validate(name, -1, NULL);
}

bool uploads_are_alike(const char *one, const char *other)
{
	g_autoptr(GMappedFile) first = g_mapped_file_new(one, false, NULL);
	g_autoptr(GMappedFile) second = g_mapped_file_new(other, false, NULL);
	size_t size = first ? g_mapped_file_get_length(first) : 0;
	return first && second && size == g_mapped_file_get_length(second) &&
	       (!size || !memcmp(g_mapped_file_get_contents(first),
				 g_mapped_file_get_contents(second), size));
}

static const char *ending_of(const char *name)
{
	const char *dot = strrchr(basename(name), '.');
	return dot && strlen(dot) <= MAX_ENDING_BYTES ? dot : name + strlen(name);
}

char *uploads_free_name(const char *folder, const char *name, const char *file)
{
	const char *ending = ending_of(name);
	for (int number = 1;; number++) {
		g_autofree char *tried =
			number == 1 ? g_strdup(name)
				    : g_strdup_printf("%.*s-%d%s", (int)(ending - name), name,
						      number, ending);
		g_autofree char *path = g_build_filename(folder, tried, NULL);
		struct stat taken;
		if (lstat(path, &taken) != 0 ||
		    (S_ISREG(taken.st_mode) && uploads_are_alike(path, file)))
			return g_steal_pointer(&tried);
	}
}

/* As near to a phone's name for it as is safe. A list of offers names its pictures as they were. */
static char *tidy_name(const char *wanted)
{
	g_autofree char *valid = g_utf8_make_valid(basename(wanted), -1);
	for (char *at = valid; *at; at++)
		if (g_ascii_iscntrl(*at) || strchr("\\\"{}", *at))
			*at = '-';
	const char *ending = ending_of(valid), *stem = valid + strspn(valid, ". "), *end = ending;
	while (end - stem > MAX_FILE_NAME_BYTES - MAX_ENDING_BYTES)
		end = g_utf8_prev_char(end);
	return end > stem ? g_strdup_printf("%.*s%s", (int)(end - stem), stem, ending)
			  : g_strconcat("file", ending, NULL);
}

char *uploads_place(const char *folder, const char *file, const char *wanted,
		    struct refusal *refusal)
{
	g_autofree char *tidy = tidy_name(wanted), *name = uploads_free_name(folder, tidy, file);
	g_autofree char *path = g_build_filename(folder, name, NULL);
	g_autoptr(GPtrArray) files = disk_files(folder);
	if (path_ends(name, ".cfg"))
		refuse(refusal, 422, "%s: this is a scene, and not a picture, font or list", name);
	else if (files->len >= MAX_SCENE_FILES)
		refuse(refusal, 413, "a scene may have %d files", MAX_SCENE_FILES);
	else if (!disk_sync(file) || (link(file, path) != 0 && errno != EEXIST) ||
		 !disk_sync(folder))
		refuse_write(refusal, path);
	else
		return g_steal_pointer(&name);
	return NULL;
}

/* A scene that uses the file in the way that its ending suggests. */
static char *trial_scene(const char *name)
{
	if (path_ends(name, ".ttf.otf.ttc.woff.woff2"))
		return g_strdup_printf(
			"objects = ({ text = \"1\"; font = \"%s\"; box = (0, 0, 1, 1); });\n",
			name);
	if (path_ends(name, LIST_ENDINGS))
		return g_strdup_printf("objects = ({ offers = \"%s\"; box = (0, 0, 1, 1); });\n",
				       name);
	return g_strdup_printf("background = \"%s\"; snow = { flakes = 0; settle = false; };\n",
			       name);
}

/* The scene that tried it is nothing to the user. */
static void blame_file(struct problem *problem, const char *trial, const char *name)
{
	g_autofree char *place = g_strconcat(trial, ":1: ", NULL);
	g_autofree char *whole = g_strconcat(trial, ": ", NULL);
	g_autoptr(GString) text = g_string_new(problem->text);
	if (g_string_replace(text, place, "", 1) + g_string_replace(text, whole, "", 1) == 0)
		return;
	problem_set(problem, "%s", text->str);
	g_strlcpy(problem->file, name, sizeof(problem->file));
}

static bool try_file(const char *folder, const char *name, bool *is_video, struct refusal *refusal)
{
	g_autofree char *trial = g_strdup_printf("%s/.trial-%d.cfg", folder, getpid());
	g_autofree char *text = trial_scene(name);
	struct load_request request = reading_request(trial, NULL, time(NULL));
	struct stage *stage = NULL;
	request.views[0] = (struct view){ 480, 270, 0 };
	bool loaded = disk_write(trial, text, 0600, refusal) &&
		      load_stages(&request, &stage, &refusal->problem);
	*is_video = loaded && stage_video_path(stage);
	stage_destroy(stage);
	unlink(trial);
	if (!loaded)
		blame_file(&refusal->problem, trial, name);
	return loaded;
}

char *uploads_add(const char *id, const char *file, const char *wanted, bool *is_video,
		  struct refusal *refusal)
{
	g_autoptr(open_draft) draft = draft_open(id, refusal);
	if (!draft || !disk_make_folder(draft->folder, 0755, refusal))
		return NULL;
	uploads_sweep(draft);
	g_autofree char *name = uploads_place(draft->folder, file, wanted, refusal);
	if (!name)
		return NULL;
	g_autofree char *path = g_build_filename(draft->folder, name, NULL);
	struct stat linked;
	bool is_new = stat(file, &linked) == 0 && linked.st_nlink > 1;
	if (is_new)
		draft_note_upload(draft, name);
	bool saved = draft_save(draft, refusal);
	site_unlock();
	if (saved && try_file(draft->folder, name, is_video, refusal))
		return draft->is_scene ? g_steal_pointer(&name) : g_steal_pointer(&path);
	if (is_new)
		unlink(path);
	return NULL;
}

static bool is_named_by_a_file(const char *folder, const char *name)
{
	g_autoptr(GPtrArray) files = disk_files(folder);
	/* An SVG has its links encoded. */
	g_autofree char *encoded = g_uri_escape_string(basename(name), NULL, false);
	for (guint i = 0; i < files->len; i++) {
		g_autofree char *path = g_build_filename(folder, files->pdata[i], NULL),
				*text = NULL;
		if (path_ends(path, LIST_ENDINGS ".svg.cfg") &&
		    g_file_get_contents(path, &text, NULL, NULL) &&
		    (strcasestr(text, basename(name)) || strstr(text, encoded)))
			return true;
	}
	return false;
}

/* What no text has ever named may be used in a way that only the loader sees through. */
bool uploads_is_spare(const struct draft *draft, const char *text, const char *name)
{
	return cJSON_IsTrue(json_get(draft_uploads(draft), name)) &&
	       !strcasestr(text, basename(name)) && !is_named_by_a_file(draft->folder, name);
}

void uploads_sweep(struct draft *draft)
{
	cJSON *uploads = draft_uploads(draft);
	for (cJSON *upload = uploads->child, *next; upload; upload = next) {
		next = upload->next;
		const char *name = upload->string;
		g_autofree char *path = g_build_filename(draft->folder, name, NULL);
		struct stat file;
		if (lstat(path, &file) == 0 &&
		    (time(NULL) - file.st_mtime < NEW_SECONDS ||
		     draft_mentions(draft, basename(name)) || !uploads_is_spare(draft, "", name)))
			continue;
		unlink(path);
		cJSON_Delete(cJSON_DetachItemViaPointer(uploads, upload));
	}
}
