#include "web/pictures.h"

#include <string.h>
#include <unistd.h>

#include "base/build_config.h"
#include "player/player.h"
#include "player/png.h"
#include "web/site.h"

enum { MAX_ON_A_SHELF = 400, TICKS = 20 };

char *pictures_path(const char *shelf, const char *kind, const char *source)
{
	g_autofree char *key = g_strconcat(SNOWPANE_VERSION "\n", source, NULL);
	g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, key, -1);
	return g_strdup_printf(CACHE_FOLDER "/%s/%s.%.32s.png", shelf, kind, hash);
}

/* One that a power cut has left empty does not count. */
bool pictures_send_kept(struct call *call, const char *path)
{
	g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, NULL);
	return file && g_mapped_file_get_length(file) > 0 &&
	       call_send_file(call, "image/png", path);
}

static void make_room(const char *path)
{
	g_autofree char *shelf = g_path_get_dirname(path);
	g_autoptr(GPtrArray) names = disk_names(shelf);
	const char *name = basename(path);
	g_mkdir_with_parents(shelf, 0700);
	for (guint i = 0; i < names->len; i++)
		if (i >= MAX_ON_A_SHELF ||
		    !strncmp(names->pdata[i], name, strcspn(name, ".") + 1)) {
			g_autofree char *old = g_build_filename(shelf, names->pdata[i], NULL);
			unlink(old);
		}
}

bool pictures_send_new(struct call *call, const char *path, const struct load_request *request)
{
	struct stage *stage = NULL;
	struct view view = request->views[0];
	if (!load_stages(request, &stage, &call->refusal.problem))
		return false;
	struct player *player = player_create(stage, request->seed);
	if (player)
		player_skip(player, TICKS);
	g_autofree uint32_t *pixels = player ? player_snapshot(player, LAYER_ALL) : NULL;
	player_destroy(player);
	if (!pixels)
		return refuse(&call->refusal, 500, "out of memory");
	g_autofree uint32_t *copy = g_memdup2(pixels, sizeof(*pixels) * view.width * view.height);
	make_room(path);
	png_save(path, copy, view.width, view.height, &(struct problem){ 0 });
	return call_send_png(call, pixels, view.width, view.height);
}
