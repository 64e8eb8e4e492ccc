/* The child that loader_client/load.c starts:
 * snowpane-load SCENE NAMED_IN "LINE NOW SEED ZONES [WIDTH HEIGHT ROTATION]..." [map|memos]
 * Its standard input holds the request's `shop`. */
#include <glib.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/bounds.h"
#include "base/paths.h"
#include "conf/file.h"
#include "loader/build.h"
#include "loader/confine.h"
#include "loader/folder.h"
#include "loader/seeing.h"
#include "loader_client/memos.h"
#include "media/memo.h"
#include "sandbox/allowance.h"

/* Pictures the size of the screen come and go, and page faults would take a fifth of the time. */
static void prepare_heap(void)
{
	enum { HEAP_BYTES = 96 << 20, HUGE_PAGE = 2 << 20 };
	/* Each arena would be padded alike, and librsvg starts a thread for each core. */
	mallopt(M_ARENA_MAX, 1);
	mallopt(M_MMAP_THRESHOLD, HEAP_BYTES / 3);
	mallopt(M_TRIM_THRESHOLD, 2 * HEAP_BYTES);
	mallopt(M_TOP_PAD, HEAP_BYTES);
	char *volatile block = malloc(HUGE_PAGE);
	madvise(block + -(uintptr_t)block % HUGE_PAGE, HEAP_BYTES, MADV_HUGEPAGE);
	free(block);
}

static struct load_request read_request(char **arguments)
{
	struct load_request request = {
		.scene = arguments[1],
		.named = { .file = arguments[2][0] ? arguments[2] : NULL, .key = "scene" },
	};
	char *rest = arguments[3];
	request.named.line = (int)strtol(rest, &rest, 10);
	request.now = (time_t)strtoll(rest, &rest, 10);
	request.seed = strtoull(rest, &rest, 10);
	request.zones = strtol(rest, &rest, 10);
	for (int i = 0; i < MAX_SCREENS; i++) {
		request.views[i].width = (int)strtol(rest, &rest, 10);
		request.views[i].height = (int)strtol(rest, &rest, 10);
		request.views[i].rotation = (int)strtol(rest, &rest, 10);
	}
	/* With memos, the file's position is shared with other processes. */
	if (pread(STDIN_FILENO, &request.shop, sizeof(request.shop), 0) != sizeof(request.shop))
		request.shop = (struct shop){ 0 };
	return request;
}

static void send_message(uint32_t magic, const void *bytes, size_t size)
{
	struct stage_header header = { magic, sizeof(header) + size };
	/* loader/ahead.h may have a thread of its own here. */
	flockfile(stdout);
	fwrite(&header, sizeof(header), 1, stdout);
	fwrite(bytes, size, 1, stdout);
	fflush(stdout);
	funlockfile(stdout);
}

static void send_memo(const void *bytes, size_t size)
{
	if (size <= MAX_MEMO_BYTES)
		send_message(STAGE_MEMO, bytes, size);
}

static void recall_memos(void)
{
	struct stat input;
	struct stage_header header;
	size_t size = fstat(STDIN_FILENO, &input) == 0 ? input.st_size : 0;
	const char *bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE, STDIN_FILENO, 0);
	for (size_t at = sizeof(struct shop); bytes != MAP_FAILED && at < size; at += header.size) {
		memcpy(&header, bytes + at, sizeof(header));
		memos_recall(bytes + at + sizeof(header), header.size - sizeof(header));
	}
	memos_listen(send_memo);
}

/* At once, so that it is known even if the file then crashes its decoder. */
static void send_file_name(const char *path)
{
	static GHashTable *sent;
	flockfile(stdout);
	sent = sent ? sent : g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	if (g_hash_table_add(sent, g_strdup(path)))
		send_message(STAGE_FILE, path, strlen(path));
	funlockfile(stdout);
}

/* `*sent` is set once a stage has gone. */
static bool send_scene(const struct load_request *request, bool *sent, struct problem *problem)
{
	struct sources sources;
	bool built = sources_init(&sources, request, problem);
	for (int i = 0; built && i < load_view_count(request); i++) {
		struct stage *stage = build_stage(request, &sources, request->views[i], problem);
		built = stage && fwrite(stage, stage->header.size, 1, stdout);
		*sent |= built;
		free(stage);
	}
	/* After a success the process ends, and need not tidy up. */
	if (!built)
		sources_finish(&sources);
	return built;
}

/* A picture that does not load, as while it is being copied, gives its turn to the next. */
static bool send_folder(struct load_request request, struct problem *problem)
{
	g_autoptr(GPtrArray) paths = folder_pictures(request.scene, problem);
	bool sent = false;
	request.shop.takes_turns = true;
	for (guint i = 0; paths && !sent && i < paths->len; i++) {
		request.scene = paths->pdata[modulo(request.shop.slide + i, paths->len)];
		if (send_scene(&request, &sent, problem))
			return true;
		fprintf(stderr, "%s (it is left out)\n", problem->text);
	}
	return false;
}

static bool send_stages(struct load_request request, struct problem *problem)
{
	char path[PATH_MAX];
	if (!path_of_scene(path, request.scene, request.named, problem))
		return false;
	request.scene = path;
	file_listen(send_file_name);
	return g_file_test(path, G_FILE_TEST_IS_DIR)
		       ? send_folder(request, problem)
		       : send_scene(&request, &(bool){ false }, problem);
}

static bool send_map(const char *photo, struct problem *problem)
{
	file_listen(send_file_name);
	g_autofree struct load_map *map = see_and_paint(photo, problem);
	if (map)
		send_message(STAGE_MAP, map, load_map_bytes(map));
	return map;
}

int main(int argc, char **argv)
{
	if (argc != 4 && argc != 5) {
		fputs("snowpane-load is run by snowpane\n", stderr);
		return 2;
	}
	allowance_set(5);
	/* Or GIO would look for a desktop's file service. */
	setenv("GIO_USE_VFS", "local", true);
	/* The service's user is in no password file, where GLib would look and then complain. */
	setenv("HOME", "/nonexistent", false);

	/* The sandbox has no standard input. */
	struct load_request request = read_request(argv);
	struct problem problem = { 0 };
	bool for_map = argc == 5 && !strcmp(argv[4], "map");
	if (argc == 5 && !for_map)
		recall_memos();
	bool sent = confine_for(&request, &problem);
	prepare_heap();
	sent = sent &&
	       (for_map ? send_map(request.scene, &problem) : send_stages(request, &problem));
	if (!sent)
		send_message(STAGE_FAILURE, &problem, sizeof(problem));
	/* Without the libraries' clean-up, which only takes time. */
	_exit(fflush(stdout) != 0 || !sent);
}
