#include <fcntl.h>
#include <libdeflate.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "conf/file.h"
#include "scene/scene.h"
#include "web/api.h"
#include "web/pictures.h"
#include "web/quotas.h"
#include "web/reading.h"

enum { THUMBNAIL_LONG = 480, THUMBNAIL_SHORT = 270 };
#define LAST_SECOND INT64_C(4102444800) /* of this century */

static struct draft *open_scene(struct call *call)
{
	if (strcmp(call->id, SETTINGS_ID) != 0)
		return draft_open(call->id, &call->refusal);
	refuse(&call->refusal, 400, "the settings have no picture");
	return NULL;
}

static cJSON *pair_of(struct point point)
{
	return cJSON_CreateFloatArray((const float[]){ point.x, point.y }, 2);
}

static void tell_layout(struct call *call, const struct stage *stage)
{
	g_autoptr(cJSON) layout = cJSON_CreateObject();
	struct rect photo = stage->photo;
	struct refusal warnings = { 0 };
	problem_set(&warnings.problem, "%s", stage_warnings(stage));
	g_autoptr(cJSON) worded = call_error(&warnings);
	json_set(layout, "origin", pair_of(stage->scene_origin));
	json_set(layout, "scale", pair_of(stage->scene_scale));
	json_set(layout, "photo",
		 photo.width
			 ? cJSON_CreateIntArray(
				   (const int[]){ photo.x, photo.y, photo.width, photo.height }, 4)
			 : cJSON_CreateNull());
	json_set_text(layout, "warnings", json_text(worded, "message", ""));
	g_autofree char *text = json_ascii(layout);
	call_header(call, "Snowpane-Layout", "%s", text);
}

static bool send_bytes(struct call *call, const void *bytes, size_t size)
{
	struct libdeflate_compressor *packer =
		call->wants_gzip ? libdeflate_alloc_compressor(1) : NULL;
	g_autofree void *packed = packer ? g_malloc(size) : NULL;
	size_t packed_size =
		packer ? libdeflate_gzip_compress(packer, bytes, size, packed, size) : 0;
	libdeflate_free_compressor(packer);
	call->reply.gzipped = packed_size > 0;
	if (!fwrite(packed_size ? packed : bytes, packed_size ? packed_size : size, 1, stdout))
		return refuse(&call->refusal, 500, "out of memory");
	return call_send_file(call, "application/octet-stream", "");
}

bool api_stage(struct call *call)
{
	int64_t width = 960, height = 540, when = time(NULL);
	if (!call_number(call, "width", MIN_SCREEN_SIDE, MAX_PREVIEW_SIDE, &width) ||
	    !call_number(call, "height", MIN_SCREEN_SIDE, MAX_PREVIEW_SIDE, &height) ||
	    !call_number(call, "at", 0, LAST_SECOND, &when))
		return false;
	g_autoptr(open_draft) draft = open_scene(call);
	g_autofree char *file = draft ? draft_file(draft, &call->refusal) : NULL;
	if (!file)
		return false;
	g_autofree struct settings *settings = reading_current_settings(true);
	site_unlock();
	struct load_request request = reading_request(file, settings, (time_t)when);
	struct stage *stage = NULL;
	request.views[0] = (struct view){ (int)width, (int)height, 0 };
	request.memos = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
	if (!load_stages(&request, &stage, &call->refusal.problem))
		return false;
	tell_layout(call, stage);
	bool sent = send_bytes(call, stage, stage->header.size);
	stage_destroy(stage);
	return sent;
}

static char *background_of(const struct draft *draft, struct refusal *refusal)
{
	reading_confine(draft);
	struct scene *scene = scene_from_conf(
		conf_parse(draft->path, draft->text, strlen(draft->text), &refusal->problem),
		SCREEN_LANDSCAPE, &refusal->problem);
	char *path = scene ? g_strdup(scene->background.path) : NULL;
	if (scene && !path)
		refuse(refusal, 422, "the scene has no `background`");
	scene_destroy(scene);
	return path;
}

bool api_map(struct call *call)
{
	g_autoptr(open_draft) draft = open_scene(call);
	g_autofree char *photo = draft ? background_of(draft, &call->refusal) : NULL;
	site_unlock();
	if (!photo)
		return false;
	/* Given a photo from elsewhere, the loader would not know to confine itself. */
	int fd = file_open(photo, &(int64_t){ 0 }, &call->refusal.problem);
	if (fd < 0)
		return problem_in_file(&call->refusal.problem, photo);
	close(fd);
	g_autofree struct load_map *map = NULL;
	return load_stages(&(struct load_request){ .scene = photo, .map = &map }, NULL,
			   &call->refusal.problem) &&
	       call_send_png(call, map->pixels, (int)map->width, (int)map->height);
}

/* All that a thumbnail depends on, but for the time of day. */
static char *describe_source(const char *folder, const char *text, const struct shop *shop)
{
	g_autoptr(GPtrArray) files = disk_files(folder);
	g_autofree char *values =
		g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const void *)shop, sizeof(*shop));
	GString *source = g_string_new(text);
	g_string_append_printf(source, "%s %lld", values,
			       (long long)local_seconds(time(NULL)) / SECONDS_PER_DAY);
	for (guint i = 0; i < files->len; i++) {
		g_autofree char *path = g_build_filename(folder, files->pdata[i], NULL);
		struct stat file;
		if (stat(path, &file) == 0)
			g_string_append_printf(source, "%s %lld %lld\n", path,
					       (long long)file.st_size, (long long)file.st_mtime);
	}
	return g_string_free(source, false);
}

bool api_thumbnail(struct call *call)
{
	g_autofree char *folder = site_scene_folder(call->id, &call->refusal);
	bool own = site_has_own(call->id), upright = call_flag(call, "portrait");
	g_autoptr(open_draft) draft = own ? draft_open(call->id, &call->refusal) : NULL;
	g_autofree char *file = draft ? draft_file(draft, &call->refusal)
				: own ? NULL
				      : g_strdup(folder);
	if (!file)
		return false;
	g_autofree struct settings *settings = reading_current_settings(false);
	site_unlock();
	struct load_request request = reading_request(file, settings, time(NULL));
	request.views[0] = upright ? (struct view){ THUMBNAIL_SHORT, THUMBNAIL_LONG, 0 }
				   : (struct view){ THUMBNAIL_LONG, THUMBNAIL_SHORT, 0 };
	g_autofree char *source = describe_source(folder, draft ? draft->text : "", &request.shop);
	g_autofree char *path = pictures_path(call->id, upright ? "upright" : "wide", source);
	return pictures_send_kept(call, path) || pictures_send_new(call, path, &request);
}
