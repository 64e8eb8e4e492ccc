#include <string.h>

#include "web/api.h"
#include "web/edits.h"
#include "web/notice.h"
#include "web/publish.h"
#include "web/quotas.h"
#include "web/reading.h"
#include "web/scenes.h"
#include "web/title.h"
#include "web/uploads.h"

static cJSON *describe(const struct draft *draft)
{
	struct refusal refusal = { 0 };
	cJSON *json = cJSON_CreateObject(), *value = NULL;
	bool good = reading_check(draft, draft->text, &value, &refusal);
	json_set_text(json, "id", draft->id);
	json_set_text(json, "name", draft->is_scene ? draft->folder : draft->path);
	json_set_text(json, "title", draft->title);
	json_set_number(json, "revision", draft->revision);
	json_set(json, "value", value ? value : cJSON_CreateNull());
	json_set_text(json, "text", draft->text);
	cJSON *list = cJSON_AddArrayToObject(json, "files");
	g_autoptr(GPtrArray) files = disk_files(draft->folder);
	for (guint i = 0; i < files->len; i++)
		if (uploads_is_name(files->pdata[i]) && strcmp(files->pdata[i], SCENE_FILE) != 0)
			cJSON_AddItemToArray(list, cJSON_CreateString(files->pdata[i]));
	cJSON_AddBoolToObject(json, "can_undo", draft_can_go(draft, -1));
	cJSON_AddBoolToObject(json, "can_redo", draft_can_go(draft, 1));
	cJSON_AddBoolToObject(json, "published", draft->published != NULL);
	cJSON_AddBoolToObject(json, "changed", draft_is_changed(draft));
	json_set(json, "problem", good ? cJSON_CreateNull() : call_error(&refusal));
	return json;
}

/* Takes the draft, which may be NULL. */
static bool answer_with(struct call *call, struct draft *draft)
{
	call->answer = draft ? describe(draft) : NULL;
	draft_destroy(draft);
	return call->answer;
}

/* The draft, if the caller has seen it as it is now. */
static struct draft *open_revision(struct call *call)
{
	const cJSON *revision = json_get(call->body, "revision");
	g_autoptr(open_draft) draft = draft_open(call->id, &call->refusal);
	if (!draft)
		return NULL;
	if (!json_is_whole(revision, 0, INT_MAX)) {
		refuse(&call->refusal, 400, "`revision` is missing");
		return NULL;
	}
	if (revision->valueint == draft->revision)
		return g_steal_pointer(&draft);
	call->answer = cJSON_CreateObject();
	json_set(call->answer, "draft", describe(draft));
	refuse(&call->refusal, 409, "somebody else has changed this meanwhile");
	return NULL;
}

static bool save_and_answer(struct call *call, struct draft *draft)
{
	return draft_save(draft, &call->refusal) && call_answer(call, describe(draft));
}

bool api_new_draft(struct call *call)
{
	g_autofree char *title = title_tidy(json_text(call->body, "title", NULL));
	return answer_with(call,
			   scenes_copy(json_text(call->body, "from", NULL), title, &call->refusal));
}

static const char *upload_name(struct call *call)
{
	const char *name = call_query(call, "name");
	if (!name)
		refuse(&call->refusal, 400, "give the file's name, as ?name=FILE");
	return name;
}

bool api_photo_draft(struct call *call)
{
	const char *name = upload_name(call);
	g_autofree char *title = title_tidy(call_query(call, "title"));
	return name &&
	       answer_with(call, scenes_from_photo(call->upload, name, title, &call->refusal));
}

bool api_draft(struct call *call)
{
	return answer_with(call, draft_open(call->id, &call->refusal));
}

bool api_edit(struct call *call)
{
	g_autoptr(open_draft) draft = open_revision(call);
	if (!draft)
		return false;
	const cJSON *edits = json_get(call->body, "edits");
	const char *whole = json_text(call->body, "text", draft->text);
	if (strlen(whole) > MAX_TEXT_FILE_BYTES)
		return refuse(&call->refusal, 413, "the editor takes files of up to %d MB",
			      MAX_TEXT_FILE_BYTES >> 20);
	reading_confine(draft);
	g_autofree char *text =
		edits ? edits_apply(draft->path, whole, edits, &call->refusal) : g_strdup(whole);
	g_autofree char *title = title_tidy(json_text(call->body, "title", NULL));
	if (!text)
		return false;
	draft_step(draft, text, title, cJSON_IsTrue(json_get(call->body, "join")));
	return save_and_answer(call, draft);
}

static bool go(struct call *call, int steps)
{
	g_autoptr(open_draft) draft = open_revision(call);
	return draft && draft_go(draft, steps, &call->refusal) && save_and_answer(call, draft);
}

bool api_undo(struct call *call)
{
	return go(call, -1);
}

bool api_redo(struct call *call)
{
	return go(call, 1);
}

bool api_upload(struct call *call)
{
	const char *wanted = upload_name(call);
	bool is_video = false;
	g_autofree char *name =
		wanted ? uploads_add(call->id, call->upload, wanted, &is_video, &call->refusal)
		       : NULL;
	if (!name)
		return false;
	call->answer = cJSON_CreateObject();
	json_set_text(call->answer, "name", name);
	cJSON_AddBoolToObject(call->answer, "video", is_video);
	return true;
}

bool api_publish(struct call *call)
{
	g_autoptr(open_draft) draft = open_revision(call);
	if (!draft || !reading_check(draft, draft->text, NULL, &call->refusal))
		return false;
	g_autoptr(open_draft) settings =
		draft->is_scene ? draft_open(SETTINGS_ID, &call->refusal) : NULL;
	g_autoptr(GPtrArray) scenes = g_ptr_array_new();
	struct publication publication = { scenes, .settings = draft,
					   .settings_text = draft->text };
	if (draft->is_scene) {
		g_ptr_array_add(scenes, draft);
		publication =
			(struct publication){ scenes, .settings = settings,
					      .shown = cJSON_IsTrue(json_get(call->body, "show")) };
	}
	if (!publication.settings || !publish(&publication, &call->refusal))
		return false;
	/* Or a code that nobody has used would hide what was published. */
	notice_take_down();
	call->answer = describe(draft);
	cJSON_AddBoolToObject(call->answer, "taken", publication.taken);
	return true;
}

bool api_versions(struct call *call)
{
	g_autoptr(open_draft) draft = draft_open(call->id, &call->refusal);
	if (!draft)
		return false;
	call->answer = cJSON_CreateObject();
	cJSON *list = cJSON_AddArrayToObject(call->answer, "versions");
	for (int i = cJSON_GetArraySize(draft_versions(draft)); i-- > 0;) {
		cJSON *version =
			cJSON_Duplicate(cJSON_GetArrayItem(draft_versions(draft), i), true);
		cJSON_DeleteItemFromObject(version, "text");
		cJSON_AddItemToArray(list, version);
	}
	return true;
}

bool api_restore(struct call *call)
{
	const cJSON *number = json_get(call->body, "number");
	g_autoptr(open_draft) draft = open_revision(call);
	return draft &&
	       (json_is_whole(number, 0, INT_MAX) ||
		refuse(&call->refusal, 400, "`number` is missing")) &&
	       draft_restore(draft, number->valueint, &call->refusal) &&
	       save_and_answer(call, draft);
}
