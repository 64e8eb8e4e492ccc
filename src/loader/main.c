/* snowpane-load PATH "WIDTH HEIGHT ROTATION" NOW [zones]: the child that stage/load.c starts. */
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
	signal(SIGALRM, SIG_DFL);
	alarm(MAX_LOAD_SECONDS);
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

int main(int argc, char **argv)
{
	if (argc != 5) {
		fputs("snowpane-load is run by snowpane\n", stderr);
		return 2;
	}
	struct load_request request = { .path = argv[1], .zones = argv[4][0] };
	char *rest = argv[2];
	request.view.width = (int)strtol(rest, &rest, 10);
	request.view.height = (int)strtol(rest, &rest, 10);
	request.view.rotation = (int)strtol(rest, &rest, 10);
	request.now = (time_t)strtoll(argv[3], NULL, 10);
	confine();
	prepare_heap();

	struct problem problem;
	struct stage *stage =
		view_check(request.view, &problem) ? build_stage(&request, &problem) : NULL;
	if (stage) {
		fwrite(stage, stage->header.size, 1, stdout);
	} else {
		fwrite(&(struct stage_header){ STAGE_FAILURE, 0 }, sizeof(struct stage_header), 1,
		       stdout);
		fwrite(&problem, sizeof(problem), 1, stdout);
	}
	/* Without the libraries' clean-up, which only takes time. */
	_exit(fflush(stdout) != 0 || !stage);
}
