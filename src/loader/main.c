/* The child that stage/load.c starts:
 * snowpane-load SCENE NAMED_IN "LINE NOW SEED ZONES [WIDTH HEIGHT ROTATION]..." */
#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/bounds.h"
#include "base/paths.h"
#include "loader/build.h"

/* Only there when a sanitizer is, which reserves more address space than any limit allows. */
extern void __asan_init(void) __attribute__((weak));

static void confine(void)
{
	struct rlimit memory;
	getrlimit(RLIMIT_DATA, &memory);
	if (!__asan_init && memory.rlim_cur > (rlim_t)MAX_LOAD_MEGABYTES << 20) {
		memory.rlim_cur = (rlim_t)MAX_LOAD_MEGABYTES << 20;
		setrlimit(RLIMIT_DATA, &memory);
	}
	setrlimit(RLIMIT_CORE, &(struct rlimit){ 0, 0 });
	prctl(PR_SET_PDEATHSIG, SIGKILL);
	/* On a small board, frames come first, and it is we who go if memory runs out. */
	setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 5);
	FILE *score = fopen("/proc/self/oom_score_adj", "we");
	if (score) {
		fputs("1000", score);
		fclose(score);
	}
}

/* Pictures the size of the screen come and go, and page faults would take a fifth of the time. */
static void prepare_heap(void)
{
	enum { HEAP_BYTES = 48 << 20, HUGE_PAGE = 2 << 20 };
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
	return request;
}

static bool send_stages(struct load_request request, struct problem *problem)
{
	char path[PATH_MAX];
	if (!path_of_scene(path, request.scene, request.named, problem))
		return false;
	request.scene = path;
	for (int i = 0; i < load_view_count(&request); i++) {
		struct view view = request.views[i];
		struct stage *stage =
			view_check(view, problem) ? build_stage(&request, view, problem) : NULL;
		if (!stage)
			return false;
		fwrite(stage, stage->header.size, 1, stdout);
		free(stage);
	}
	return true;
}

int main(int argc, char **argv)
{
	if (argc != 4) {
		fputs("snowpane-load is run by snowpane\n", stderr);
		return 2;
	}
	confine();
	prepare_heap();

	struct problem problem = { 0 };
	bool sent = send_stages(read_request(argv), &problem);
	if (!sent) {
		fwrite(&(struct stage_header){ STAGE_FAILURE, 0 }, sizeof(struct stage_header), 1,
		       stdout);
		fwrite(&problem, sizeof(problem), 1, stdout);
	}
	/* Without the libraries' clean-up, which only takes time. */
	_exit(fflush(stdout) != 0 || !sent);
}
