/* Whether the time is known, on machines that this file stands in for. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/timex.h>
#include <unistd.h>

#include "daemon/clock_trust.h"
#include "test.h"

struct machine {
	const char *name;
	bool known, has_rtc, timesyncd, kernel_in_step;
	long rtc_error; /* seconds */
	const char *clock_sources, *boot;
};

static struct machine machine;

FILE *__wrap_fopen64(const char *path, const char *mode);
FILE *__wrap_fopen64(const char *path, const char *mode)
{
	static char rtc[32];
	snprintf(rtc, sizeof(rtc), "%lld\n", (long long)time(NULL) + machine.rtc_error);
	const char *text = strstr(path, "boot_id")       ? machine.boot
			   : strstr(path, "clocksource") ? machine.clock_sources
			   : machine.has_rtc             ? rtc
							 : NULL;
	return text ? fmemopen((void *)text, strlen(text), mode) : NULL;
}

int __wrap_access(const char *path, int mode);
int __wrap_access(const char *path, UNUSED int mode)
{
	return machine.timesyncd && strstr(path, "timesync/synchronized") ? 0 : -1;
}

int __wrap_adjtimex(struct timex *kernel);
int __wrap_adjtimex(struct timex *kernel)
{
	kernel->status = machine.kernel_in_step ? 0 : STA_UNSYNC;
	return machine.kernel_in_step ? TIME_OK : TIME_ERROR;
}

/* Its name on 32-bit systems with 64-bit time. */
int __wrap____adjtimex64(struct timex *kernel) __attribute__((alias("__wrap_adjtimex")));

static bool is_known_at_start(const char *folder)
{
	struct clock_trust trust;
	clock_trust_init(&trust, NULL, folder);
	bool known = clock_trust_review(&trust);
	clock_trust_finish(&trust);
	return known;
}

static void machines_that_know_the_time(UNUSED void **state)
{
	static const struct machine cases[] = {
		{ "a bare board", false, .clock_sources = "arch_sys_counter\n" },
		{ "a PC", true, .has_rtc = true },
		{ "one whose clock keeps local time", true, .has_rtc = true,
		  .rtc_error = -8 * 3600L },
		{ "one whose battery is dead", false, .has_rtc = true, .rtc_error = -800000000 },
		{ "a virtual machine", true, .clock_sources = "tsc kvm-clock\n" },
		{ "a board with timesyncd", true, .timesyncd = true },
		{ "a board with chrony", true, .kernel_in_step = true },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		machine = cases[i];
		if (is_known_at_start(NULL) != machine.known)
			fail_msg("%s", machine.name);
	}
}

static void time_set_by_hand_counts_until_the_next_boot(UNUSED void **state)
{
	char folder[] = "/tmp/snowpane-test.XXXXXX", mark[64];
	sd_event *loop;
	struct clock_trust trust;
	assert_non_null(mkdtemp(folder));
	assert_true(sd_event_new(&loop) >= 0);
	machine = (struct machine){ .boot = "first\n" };
	clock_trust_init(&trust, loop, folder);
	assert_false(clock_trust_review(&trust));
	trust.offset -= 60 * NS_PER_S;
	assert_true(clock_trust_review(&trust));
	while (trust.mark.writer)
		sd_event_run(loop, UINT64_MAX);
	snprintf(mark, sizeof(mark), "%s/%s", folder, trust.mark.name);
	clock_trust_finish(&trust);
	sd_event_unref(loop);

	assert_true(is_known_at_start(folder));
	machine.boot = "second\n";
	assert_false(is_known_at_start(folder));
	assert_int_equal(unlink(mark), 0);
	rmdir(folder);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(machines_that_know_the_time),
		cmocka_unit_test(time_set_by_hand_counts_until_the_next_boot),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
