#include "sandbox/allowance.h"

#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include "base/bounds.h"

/* Only there when a sanitizer is, which reserves more address space than any limit allows. */
extern void __asan_init(void) __attribute__((weak));

void allowance_set(int niceness)
{
	struct rlimit memory;
	getrlimit(RLIMIT_DATA, &memory);
	if (!__asan_init && memory.rlim_cur > (rlim_t)MAX_LOAD_MEGABYTES << 20) {
		memory.rlim_cur = (rlim_t)MAX_LOAD_MEGABYTES << 20;
		setrlimit(RLIMIT_DATA, &memory);
	}
	setrlimit(RLIMIT_CORE, &(struct rlimit){ 0, 0 });
	/* Standard error may be a file in memory. */
	setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 1 << 20, 1 << 20 });
	signal(SIGXFSZ, SIG_IGN);
	prctl(PR_SET_PDEATHSIG, SIGKILL);
	/* On a small board, frames come first, and it is we who go if memory runs out. */
	setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + niceness);
	FILE *score = fopen("/proc/self/oom_score_adj", "we");
	if (score) {
		fputs("1000", score);
		fclose(score);
	}
}
