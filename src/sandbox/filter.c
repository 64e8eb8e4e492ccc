#include "sandbox/filter.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "base/util.h"

/* Under all the names that x86-64, arm64 and armhf have for them. */
static const char *const harmless[] = {
	/* Descriptors: only the standard ones and the parent's socket can be written to. */
	"read",
	"readv",
	"pread64",
	"write",
	"writev",
	"lseek",
	"_llseek",
	"close",
	"dup",
	"dup2",
	"dup3",
	"getdents64",
	"fadvise64",
	"arm_fadvise64_64",
	"eventfd2",
	"poll",
	"ppoll",
	"ppoll_time64",
	/* Looking at files */
	"stat",
	"stat64",
	"lstat",
	"lstat64",
	"fstat",
	"fstat64",
	"newfstatat",
	"fstatat64",
	"statx",
	"statfs",
	"statfs64",
	"fstatfs",
	"fstatfs64",
	"readlink",
	"readlinkat",
	"getcwd",
	/* Memory */
	"brk",
	"mmap",
	"mmap2",
	"mremap",
	"munmap",
	"mprotect",
	"madvise",
	"cacheflush",
	/* Threads */
	"futex",
	"futex_time64",
	"set_robust_list",
	"set_tid_address",
	"rseq",
	"set_tls",
	"arch_prctl",
	"sched_yield",
	"sched_getaffinity",
	"exit",
	"exit_group",
	"execve",
	/* Its own signals */
	"rt_sigaction",
	"rt_sigprocmask",
	"rt_sigreturn",
	"sigreturn",
	"sigaltstack",
	"restart_syscall",
	/* Time, chance and who it is */
	"clock_gettime",
	"clock_gettime64",
	"clock_getres",
	"gettimeofday",
	"time",
	"nanosleep",
	"clock_nanosleep",
	"clock_nanosleep_time64",
	"getrandom",
	"getpid",
	"gettid",
	"getuid",
	"getuid32",
	"geteuid",
	"geteuid32",
	"getgid",
	"getgid32",
	"getegid",
	"getegid32",
	"getresuid",
	"getresuid32",
	"getresgid",
	"getresgid32",
	"getrlimit",
	"ugetrlimit",
	"getrusage",
	"sysinfo",
	"uname",
};

/* A call whose argument, masked, has that value. */
struct rule {
	const char *call;
	unsigned argument;
	uint32_t mask, value;
};

static int add_rule(scmp_filter_ctx filter, uint32_t action, struct rule rule)
{
	return seccomp_rule_add(filter, action, seccomp_syscall_resolve_name(rule.call),
				rule.mask != 0,
				SCMP_CMP(rule.argument, SCMP_CMP_MASKED_EQ, rule.mask, rule.value));
}

int filter_ask_before_opening(void)
{
	scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
	bool loaded = filter &&
		      add_rule(filter, SCMP_ACT_NOTIFY, (struct rule){ .call = "openat" }) == 0 &&
		      seccomp_load(filter) == 0;
	int listener = loaded ? seccomp_notify_fd(filter) : -1;
	seccomp_release(filter);
	return listener;
}

static int add_rules(scmp_filter_ctx filter)
{
	const uint32_t all = UINT32_MAX;
	const struct rule limited[] = {
		{ "openat", 2, O_ACCMODE | O_CREAT | O_TRUNC, O_RDONLY },
		{ "access", 1, W_OK, 0 },
		{ "faccessat", 2, W_OK, 0 },
		{ "clone", 0, CLONE_THREAD, CLONE_THREAD },
		{ "tgkill", 0, all, (uint32_t)getpid() },
		{ "prctl", 0, all, PR_SET_NAME },
		{ "fcntl", 1, ~3U, 0 }, /* F_DUPFD, F_GETFD, F_SETFD and F_GETFL */
		{ "fcntl64", 1, ~3U, 0 },
	};
	/* fontconfig complains if no folder for its cache seems writable, but not if writing then
	 * fails. So these say yes, without looking. */
	const struct rule humoured[] = { { "access", 1, W_OK, W_OK },
					 { "faccessat", 2, W_OK, W_OK } };
	int result = seccomp_rule_add(filter, SCMP_ACT_ALLOW, SCMP_SYS(prlimit64), 1,
				      SCMP_A2(SCMP_CMP_EQ, 0, 0)); /* without a new limit */
	for (size_t i = 0; !result && i < LENGTH(harmless); i++)
		result = add_rule(filter, SCMP_ACT_ALLOW, (struct rule){ .call = harmless[i] });
	for (size_t i = 0; !result && i < LENGTH(limited); i++)
		result = add_rule(filter, SCMP_ACT_ALLOW, limited[i]);
	for (size_t i = 0; !result && i < LENGTH(humoured); i++)
		result = add_rule(filter, SCMP_ACT_ERRNO(0), humoured[i]);
	return result;
}

static int add_codec_rules(scmp_filter_ctx filter)
{
	/* A terminal's requests share the letter V, but have neither direction. */
	const uint32_t letter = 0xff00, in = 1U << 30, out = 1U << 31;
	const struct rule rules[] = {
		{ "openat", 2, O_ACCMODE | O_CREAT | O_TRUNC, O_RDWR },
		{ "ioctl", 1, letter | in, 'V' << 8 | in },
		{ "ioctl", 1, letter | out, 'V' << 8 | out },
		{ "ioctl", 1, letter, 'd' << 8 },
	};
	int result = 0;
	for (size_t i = 0; !result && i < LENGTH(rules); i++)
		result = add_rule(filter, SCMP_ACT_ALLOW, rules[i]);
	return result;
}

int filter_forbid_the_rest(bool codecs)
{
	/* With this error the C library tries an older call, as clone() for clone3(). */
	scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(ENOSYS));
	int result = filter ? seccomp_attr_set(filter, SCMP_FLTATR_API_SYSRAWRC, 1) : -ENOMEM;
	result = result ? result : add_rules(filter);
	result = result || !codecs ? result : add_codec_rules(filter);
	result = result ? result : seccomp_load(filter);
	seccomp_release(filter);
	return result;
}
