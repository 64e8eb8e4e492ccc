#include "daemon/clock_trust.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/timex.h>
#include <unistd.h>

enum {
	/* A hardware clock may keep local time. One whose battery is dead is out by years. */
	RTC_SLACK_SECONDS = 15 * 3600,
	/* No such clock that has kept its time says that it is earlier: 2025 begins. */
	EARLIEST_TIME = 1735689600,
	/* Slewing moves both clocks alike, so any more than this is a step. */
	STEP_MS = 250,
};

/* Empty if it cannot be read. */
static const char *first_line(char line[256], const char *path)
{
	FILE *file = fopen(path, "re");
	if (!file || !fgets(line, 256, file))
		line[0] = '\0';
	if (file)
		fclose(file);
	return line;
}

static bool machine_keeps_time(void)
{
	char line[256];
	long long kept = strtoll(first_line(line, "/sys/class/rtc/rtc0/since_epoch"), NULL, 10);
	if (kept >= EARLIEST_TIME &&
	    llabs(kept - clock_ns(CLOCK_REALTIME) / NS_PER_S) < RTC_SLACK_SECONDS)
		return true;
	/* A virtual machine is given its host's time. */
	first_line(line, "/sys/devices/system/clocksource/clocksource0/available_clocksource");
	return strstr(line, "kvm-clock") || strstr(line, "xen") || strstr(line, "hyperv");
}

static int64_t clock_offset(void)
{
	return clock_ns(CLOCK_REALTIME) - clock_ns(CLOCK_BOOTTIME);
}

void clock_trust_init(struct clock_trust *trust, sd_event *loop, const char *state_folder)
{
	char boot[256];
	*trust = (struct clock_trust){
		.offset = clock_offset(),
		.boot = strdup(first_line(boot, "/proc/sys/kernel/random/boot_id")),
		.mark = { .loop = loop, .folder = state_folder, .name = "clock-set-1" },
	};
	state_file_init(&trust->mark);
	trust->known = machine_keeps_time() ||
		       access("/run/systemd/timesync/synchronized", F_OK) == 0 ||
		       (boot[0] && trust->mark.text && strcmp(trust->mark.text, boot) == 0);
}

void clock_trust_finish(struct clock_trust *trust)
{
	state_file_finish(&trust->mark);
	free(trust->boot);
}

bool clock_trust_review(struct clock_trust *trust)
{
	if (trust->known)
		return true;
	/* chrony and the like tell the kernel that they are in step. A person only steps it. */
	struct timex kernel = { 0 };
	trust->known = (adjtimex(&kernel) >= 0 && !(kernel.status & STA_UNSYNC)) ||
		       llabs(clock_offset() - trust->offset) > STEP_MS * NS_PER_MS;
	if (trust->known) {
		state_file_set(&trust->mark, trust->boot);
		trust->boot = NULL;
	}
	return trust->known;
}
