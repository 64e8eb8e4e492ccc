/* The clock, the device nodes, the console and the wrapped system calls. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "fake.h"
#include "output/console/console.h"

enum { MAX_TIMERS = 16, MAX_WAKEUPS_AT_ONCE = 500 };
#define UPTIME (NS_PER_S * 60 * 86400)

struct fake_machine fake;
static struct timer *timers[MAX_TIMERS];

static struct hotplug {
	void (*changed)(void *data, enum device_kind kind);
	void *data;
} the_hotplug;

static struct console {
	void (*switched)(void *data);
	void *data;
	bool away;
} the_console;

int __real_close(int fd);
void *__real_mmap64(void *at, size_t size, int protection, int flags, int fd, off_t offset);
int __real_munmap(void *at, size_t size);
int __wrap_close(int fd);
int __wrap_ioctl(int fd, unsigned long request, void *argument);
int __wrap___ioctl_time64(int fd, unsigned long request, void *argument);
void *__wrap_mmap64(void *at, size_t size, int protection, int flags, int fd, off_t offset);
int __wrap_munmap(void *at, size_t size);

void fake_init(void)
{
	fake = (struct fake_machine){ .now = UPTIME, .fbdev.fd = -1, .tv.fd = -1 };
	for (int i = 0; i < FAKE_CARDS; i++)
		fake.cards[i].fd = -1;
	memset(timers, 0, sizeof(timers));
	assert_true(sd_event_new(&fake.loop) >= 0);
}

void fake_finish(void)
{
	for (int i = 0; i < FAKE_CARDS; i++) {
		assert_int_equal(fake.cards[i].fd, -1);
		free(fake.cards[i].shadow.data);
	}
	for (int i = 0; i < MAX_TIMERS; i++)
		assert_null(timers[i]);
	assert_int_equal(fake.fbdev.fd, -1);
	assert_int_equal(fake.tv.fd, -1);
	assert_false(fake.fbdev.memory.mapped);
	assert_false(fake.console_claimed);
	assert_int_equal(fake.mistakes, 0);
	free(fake.fbdev.memory.data);
	sd_event_unref(fake.loop);
}

bool fake_fails(const char *name)
{
	int known = 0;
	while (fake.call_names[known] && strcmp(fake.call_names[known], name) != 0)
		known++;
	fake.call_names[known] = name;
	bool fails = ++fake.calls == fake.failing_call ||
		     (fake.failing_name && strcmp(name, fake.failing_name) == 0);
	if (fails)
		errno = fake.failure;
	return fails;
}

static void advance_to(int64_t time)
{
	fake.now = time > fake.now ? time : fake.now;
}

/* Returns false if nothing happens by `end`. */
static bool run_next(int64_t end)
{
	struct timer *timer = NULL;
	for (int i = 0; i < MAX_TIMERS; i++)
		if (timers[i] && timers[i]->at && timers[i]->at <= end) {
			timer = timers[i];
			end = timer->at;
		}
	struct fake_card *flipping = NULL;
	int crtc = 0;
	for (struct fake_card *card = fake.cards; card < fake.cards + FAKE_CARDS; card++)
		for (int i = 0; i < FAKE_CRTCS; i++)
			if (card->flips[i].at && card->flips[i].at <= end) {
				flipping = card;
				crtc = i;
				end = card->flips[i].at;
			}
	advance_to(end);
	if (flipping) {
		fake_complete_flip(flipping, crtc);
	} else if (timer) {
		fake.wakeups++;
		timer->at = 0;
		timer->expired(timer->data);
	}
	return flipping || timer;
}

void fake_run(int64_t duration)
{
	int64_t end = fake.now + duration, since = fake.now;
	int wakeups_then = fake.wakeups;
	for (;;) {
		if (sd_event_run(fake.loop, 0) > 0)
			fake.wakeups++;
		else if (!run_next(end))
			break;
		if (fake.now > since) {
			since = fake.now;
			wakeups_then = fake.wakeups;
		}
		assert_in_range(fake.wakeups - wakeups_then, 0, MAX_WAKEUPS_AT_ONCE);
	}
}

int64_t timer_now(void)
{
	return fake.now;
}

bool timer_init(struct timer *timer, UNUSED sd_event *loop, void (*expired)(void *data), void *data)
{
	*timer = (struct timer){ .expired = expired, .data = data };
	while (timers[timer->fd])
		assert_true(++timer->fd < MAX_TIMERS);
	timers[timer->fd] = timer;
	return true;
}

void timer_finish(struct timer *timer)
{
	if (timer->expired)
		timers[timer->fd] = NULL;
}

void timer_set(struct timer *timer, int64_t at)
{
	timer->at = at;
}

void devices_list(struct device_list *list, enum device_kind kind)
{
	list->count = 0;
	for (int i = 0; i < FAKE_CARDS; i++)
		if (kind == DEVICE_CARD && fake.cards[i].present)
			memcpy(list->paths[list->count++], fake.cards[i].path, DEVICE_PATH_SIZE);
	if (kind == DEVICE_CEC && fake.tv.has_adapter)
		snprintf(list->paths[list->count++], DEVICE_PATH_SIZE, "/dev/cec0");
	if (kind == DEVICE_FRAME_BUFFER && fake.fbdev.present)
		snprintf(list->paths[list->count++], DEVICE_PATH_SIZE, "/dev/fb0");
}

int device_open(const char *path)
{
	if (fake_fails("open"))
		return -1;
	for (int i = 0; i < FAKE_CARDS; i++)
		if (strcmp(path, fake.cards[i].path) == 0)
			return fake_open_card(&fake.cards[i]);
	if (strcmp(path, "/dev/cec0") == 0)
		return fake_open_cec();
	assert_int_equal(fake.fbdev.fd, -1);
	return fake.fbdev.fd = open("/dev/null", O_RDWR);
}

struct hotplug *hotplug_create(UNUSED sd_event *loop, UNUSED const char *source,
			       void (*changed)(void *data, enum device_kind kind), void *data)
{
	the_hotplug = (struct hotplug){ changed, data };
	return &the_hotplug;
}

void hotplug_destroy(UNUSED struct hotplug *hotplug)
{
	the_hotplug.changed = NULL;
}

void fake_uevent(enum device_kind kind)
{
	if (the_hotplug.changed)
		the_hotplug.changed(the_hotplug.data, kind);
}

struct console *console_create(UNUSED sd_event *loop, void (*switched)(void *data), void *data)
{
	the_console = (struct console){ switched, data, false };
	return &the_console;
}

void console_destroy(UNUSED struct console *console)
{
	fake.console_claimed = false;
}

void console_claim(UNUSED struct console *console)
{
	fake.console_claimed = true;
}

void console_allow_switching(UNUSED struct console *console, UNUSED bool allowed)
{
}

bool console_in_front(const struct console *console)
{
	return !console->away;
}

void fake_switch_console(bool to_ours)
{
	the_console.away = !to_ours;
	the_console.switched(the_console.data);
}

int __wrap_close(int fd)
{
	if (fake_card_of(fd))
		fake_close_card(fake_card_of(fd));
	if (fd == fake.fbdev.fd)
		fake.fbdev.fd = -1;
	if (fd == fake.tv.fd)
		fake.tv.fd = -1;
	return __real_close(fd);
}

int __wrap_ioctl(int fd, unsigned long request, void *argument)
{
	if (fd == fake.tv.fd)
		return fake_cec_ioctl(request, argument);
	assert_int_equal(fd, fake.fbdev.fd);
	return fake_fails("ioctl") ? -1 : fake_fbdev_ioctl(request, argument);
}

/* The name that ioctl() has on 32-bit systems with a 64-bit time_t. */
int __wrap___ioctl_time64(int fd, unsigned long request, void *argument)
{
	return __wrap_ioctl(fd, request, argument);
}

void *__wrap_mmap64(void *at, size_t size, int protection, int flags, int fd, off_t offset)
{
	struct fake_card *card = fake_card_of(fd);
	if (!card && (fd < 0 || fd != fake.fbdev.fd))
		return __real_mmap64(at, size, protection, flags, fd, offset);
	if (fake_fails("mmap"))
		return MAP_FAILED;
	struct fake_object *memory =
		card ? fake_find(card->dumbs, offset >> 32) : &fake.fbdev.memory;
	assert_true(memory && !memory->mapped && size <= memory->size);
	memory->mapped = true;
	return memory->data;
}

int __wrap_munmap(void *at, size_t size)
{
	struct fake_object *memory = at == fake.fbdev.memory.data ? &fake.fbdev.memory : NULL;
	for (struct fake_card *card = fake.cards; card < fake.cards + FAKE_CARDS; card++)
		for (int i = 0; i < FAKE_OBJECTS; i++)
			if (card->dumbs[i].mapped && card->dumbs[i].data == at)
				memory = &card->dumbs[i];
	if (!memory)
		return __real_munmap(at, size);
	memory->mapped = false;
	return 0;
}
