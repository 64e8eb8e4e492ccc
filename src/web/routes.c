#include "web/routes.h"

#include <string.h>

#include "web/api.h"
#include "web/quotas.h"

static const struct route routes[] = {
	{ "GET", "session", api_session, .access = ACCESS_ANYONE },
	{ "POST", "pair", api_pair, .body = BODY_JSON, .access = ACCESS_GUESS },
	{ "POST", "codes", api_make_code, .body = BODY_JSON },
	{ "GET", "devices", .handle = api_devices },
	{ "POST", "devices", api_add_device, .body = BODY_JSON },
	{ "DELETE", "devices/*", .handle = api_remove_device },

	{ "GET", "status", .handle = api_status },
	{ "GET", "screenshot", .handle = api_screenshot },
	{ "POST", "clear", api_clear, .body = BODY_JSON },
	{ "POST", "try", api_try, .body = BODY_JSON },

	{ "GET", "scenes", .handle = api_scenes },
	{ "GET", "scenes/*", .handle = api_scene },
	{ "GET", "scenes/*/files/**", .handle = api_scene_file },
	{ "GET", "scenes/*/thumbnail", api_thumbnail, .lane = LANE_PICTURES },
	{ "DELETE", "scenes/*", .handle = api_remove_scene },
	{ "GET", "schema/*", .handle = api_schema },
	{ "GET", "fonts", .handle = api_fonts },
	{ "GET", "fonts/sample", api_font_sample, .lane = LANE_PICTURES },

	{ "POST", "drafts", api_new_draft, .body = BODY_JSON },
	{ "POST", "drafts/photo", api_photo_draft, .body = BODY_FILE, .lane = LANE_SAVING },
	{ "GET", "drafts/settings/week", .handle = api_week },
	{ "GET", "drafts/*", .handle = api_draft },
	{ "POST", "drafts/*/edit", api_edit, .body = BODY_JSON },
	{ "POST", "drafts/*/undo", api_undo, .body = BODY_JSON },
	{ "POST", "drafts/*/redo", api_redo, .body = BODY_JSON },
	{ "POST", "drafts/*/files", api_upload, .body = BODY_FILE, .lane = LANE_SAVING },
	{ "GET", "drafts/*/files/**", .handle = api_scene_file },
	{ "GET", "drafts/*/stage", api_stage, .lane = LANE_PREVIEW },
	{ "GET", "drafts/*/map", api_map, .lane = LANE_PICTURES },
	{ "POST", "drafts/*/publish", api_publish, .body = BODY_JSON, .lane = LANE_SAVING },
	{ "GET", "drafts/*/versions", .handle = api_versions },
	{ "POST", "drafts/*/restore", api_restore, .body = BODY_JSON },

	{ "GET", "export", api_export, .lane = LANE_SAVING },
	{ "POST", "import", api_import, .body = BODY_EXPORT, .lane = LANE_SAVING },

	{ "GET", "system", .handle = api_system },
	{ "GET", "system/networks", .handle = api_networks },
	{ "POST", "system/*", api_change_system, .body = BODY_JSON },
};

static bool matches(const char *pattern, const char *path, struct call *call)
{
	g_clear_pointer(&call->id, g_free);
	for (; *pattern; pattern++) {
		size_t step = strcspn(path, "/");
		if (*pattern != '*') {
			if (*pattern != *path++)
				return false;
		} else if (step == 0) {
			return false;
		} else if (pattern[1] == '*') {
			call->name = g_strdup(path);
			return true;
		} else {
			call->id = g_strndup(path, step);
			path += step;
		}
	}
	return !*path;
}

const struct route *route_find(const char *method, const char *path, struct call *call)
{
	method = strcmp(method, "HEAD") ? method : "GET";
	for (const struct route *route = routes; route < routes + LENGTH(routes); route++)
		if (!strcmp(route->method, method) && matches(route->path, path, call))
			return route;
	refuse(&call->refusal, 404, "the API has no such request");
	return NULL;
}

bool route_takes(const struct route *route, uint64_t size, struct refusal *refusal)
{
	static const uint64_t limits[] = { [BODY_NONE] = MAX_STRANGER_BYTES,
					   [BODY_JSON] = MAX_JSON_BYTES,
					   [BODY_FILE] = MAX_UPLOAD_BYTES,
					   [BODY_EXPORT] = MAX_ARCHIVE_BYTES };
	uint64_t most = limits[route->access == ACCESS_PAIRED ? route->body : BODY_NONE];
	bool small = most < 1 << 20;
	return size <= most || refuse(refusal, 413, "that is too large; the limit is %d %s",
				      (int)(most >> (small ? 10 : 20)), small ? "KB" : "MB");
}

bool route_read_json(struct call *call, const char *bytes, size_t size)
{
	call->body = size ? json_parse(bytes, size) : cJSON_CreateObject();
	return cJSON_IsObject(call->body) ||
	       refuse(&call->refusal, 400, "the body must be a JSON object, in UTF-8");
}
