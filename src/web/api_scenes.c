#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/paths.h"
#include "cli/json_schema.h"
#include "conf/file.h"
#include "scene/scene.h"
#include "web/api.h"
#include "web/export.h"
#include "web/import.h"
#include "web/notation.h"
#include "web/page.h"
#include "web/reading.h"
#include "web/scenes.h"
#include "web/title.h"
#include "web/uploads.h"

/* One that cannot be opened is listed all the same; opening it says why. */
static void list_scene(cJSON *list, const char *id, const struct settings *settings)
{
	struct refusal unused;
	bool own = site_has_own(id);
	g_autofree char *folder = site_scene_folder(id, &unused), *title = title_of_id(id);
	g_autoptr(open_draft) draft = own ? draft_open(id, &unused) : NULL;
	if (!folder)
		return;
	cJSON *scene = json_append_object(list);
	json_set_text(scene, "id", id);
	json_set_text(scene, "name", own ? folder : id);
	json_set_text(scene, "title", draft ? draft->title : title);
	cJSON_AddBoolToObject(scene, "shipped", !own);
	cJSON_AddBoolToObject(scene, "published", !draft || draft->published);
	cJSON_AddBoolToObject(scene, "changed", draft && draft_is_changed(draft));
	cJSON_AddBoolToObject(scene, "used", reading_uses(settings, folder));
}

bool api_scenes(struct call *call)
{
	char folder[PATH_MAX];
	path_of_shipped(folder);
	g_autofree struct settings *settings = reading_current_settings(false);
	g_autoptr(GPtrArray) own = scenes_own();
	g_autoptr(GPtrArray) shipped = disk_names(folder);
	call->answer = cJSON_CreateObject();
	cJSON *list = cJSON_AddArrayToObject(call->answer, "scenes");
	for (guint i = 0; i < own->len; i++)
		list_scene(list, own->pdata[i], settings);
	for (guint i = 0; i < shipped->len; i++)
		if (!site_has_own(shipped->pdata[i]))
			list_scene(list, shipped->pdata[i], settings);
	return true;
}

bool api_scene(struct call *call)
{
	g_autofree char *text = scenes_text(call->id, &call->refusal);
	g_autofree char *folder = text ? site_scene_folder(call->id, &call->refusal) : NULL;
	if (!folder)
		return false;
	g_autofree char *path = g_build_filename(folder, SCENE_FILE, NULL);
	site_confine(folder);
	struct conf *conf = conf_parse(path, text, strlen(text), &call->refusal.problem);
	if (!conf)
		return false;
	call->answer = cJSON_CreateObject();
	json_set(call->answer, "value", notation_to_json(conf_root(conf)));
	conf_destroy(conf);
	return true;
}

bool api_scene_file(struct call *call)
{
	g_autofree char *folder = strcmp(call->id, SETTINGS_ID)
					  ? site_scene_folder(call->id, &call->refusal)
					  : g_strdup(SETTINGS_FOLDER);
	if (!folder)
		return false;
	/* The settings name their files from one folder further up. */
	if (g_str_has_prefix(call->name, SETTINGS_FOLDER "/"))
		memmove(call->name, basename(call->name), strlen(basename(call->name)) + 1);
	g_autofree char *path = g_build_filename(folder, call->name, NULL);
	site_confine(folder);
	int fd = uploads_is_name(call->name)
			 ? file_open(path, &(int64_t){ 0 }, &call->refusal.problem)
			 : -1;
	if (fd < 0)
		return refuse(&call->refusal, 404, "the scene has no such file");
	close(fd);
	/* Nothing that a user has sent is ever a script or a page. */
	const char *type = page_type(path);
	return call_send_file(call, g_str_has_prefix(type, "image/") ? type : page_type(""), path);
}

bool api_remove_scene(struct call *call)
{
	return scenes_remove(call->id, &call->refusal);
}

bool api_schema(struct call *call)
{
	if (strcmp(call->id, "scene") != 0 && strcmp(call->id, SETTINGS_ID) != 0)
		return refuse(&call->refusal, 404, "there are schemas for scene and settings");
	return call_answer(call,
			   json_schema(strcmp(call->id, "scene") ? &settings_keys : &scene_keys));
}

bool api_export(struct call *call)
{
	const char *id = call_query(call, "scene");
	g_autofree char *path = site_scratch();
	int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
	if (fd < 0)
		return refuse_write(&call->refusal, path);
	bool written = export_write(fd, id, &call->refusal);
	close(fd);
	if (!written) {
		unlink(path);
		return false;
	}
	call->reply.fleeting = true;
	call_header(call, "Content-Disposition", "attachment; filename=\"%s.snowpane\"",
		    id ? id : "window");
	return call_send_file(call, page_type(""), path);
}

bool api_import(struct call *call)
{
	int fd = open(call->upload, O_RDONLY | O_CLOEXEC);
	call->answer = import_export(fd, call_flag(call, "show"), &call->refusal);
	close(fd);
	return call->answer;
}
