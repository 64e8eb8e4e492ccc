/* How drawing treats memory: scan-out buffers are only written, by lines; nothing is
 * allocated; and every variant of the hot loops writes the same. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>

#include "engine/fixture.h"
#include "player/player.h"

#define VIEW ((struct view){ 200, 120, 0 })

enum { PITCH = 1024, BUFFER_BYTES = PITCH * 120, ALL_BYTES = 4 * BUFFER_BYTES };

/* The linker sends the program's calls here. */
static int allocations;
static bool baseline_only;

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);
bool __real_simd_is_wide(void);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *old, size_t size);
bool __wrap_simd_is_wide(void);

void *__wrap_malloc(size_t size)
{
	allocations++;
	return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
	allocations++;
	return __real_calloc(count, size);
}

void *__wrap_realloc(void *old, size_t size)
{
	allocations++;
	return __real_realloc(old, size);
}

bool __wrap_simd_is_wide(void)
{
	return !baseline_only && __real_simd_is_wide();
}

static struct player *create_player(void)
{
	struct player *player =
		player_create(stage_of_file(SOURCE_ROOT "/tests/engine/effects.cfg", VIEW), 1);
	player_skip(player, 380);
	return player;
}

static uint8_t *map_buffers(void)
{
	return mmap(NULL, ALL_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}

static enum pixel_format format_of(int frame)
{
	static const enum pixel_format formats[] = { PIXEL_ARGB8888, PIXEL_RGB565, PIXEL_ABGR8888 };
	return formats[frame / 4 % 3];
}

/* Goes through the layouts and formats, a few frames each. */
static void paint_frame(struct player *player, uint8_t *buffers, int number)
{
	enum pixel_format format = format_of(number);
	struct frame frame = { .fresh = number % 4 == 0,
			       .plane_count = format == PIXEL_ARGB8888 ? 2 : 1 };
	for (int i = 0; i < frame.plane_count; i++) {
		frame.planes[i].buffer = number % 2;
		frame.planes[i].surface =
			(struct surface){ buffers + (2 * i + number % 2) * BUFFER_BYTES, PITCH, 200,
					  120, .format = format };
	}
	player_touch(player, (struct point){ 100 + number % 50, 58 },
		     (struct point){ 105 + number % 50, 60 }, true);
	player_advance(player, number * NS_PER_S / 60);
	player_paint(player, &frame);
}

static void a_frame_allocates_nothing(UNUSED void **state)
{
	struct player *player = create_player();
	uint8_t *buffers = map_buffers();
	assert_true(allocations > 0);
	allocations = 0;
	for (int number = 0; number < 600; number++)
		paint_frame(player, buffers, number);
	assert_int_equal(allocations, 0);
	munmap(buffers, ALL_BYTES);
	player_destroy(player);
}

static void every_variant_draws_the_same(UNUSED void **state)
{
	uint8_t *buffers[2];
	for (int i = 0; i < 2; i++) {
		baseline_only = i;
		struct player *player = create_player();
		buffers[i] = map_buffers();
		for (int number = 0; number < 50; number++)
			paint_frame(player, buffers[i], number);
		player_destroy(player);
	}
	baseline_only = false;
	assert_memory_equal(buffers[0], buffers[1], ALL_BYTES);
	munmap(buffers[0], ALL_BYTES);
	munmap(buffers[1], ALL_BYTES);
}

/* Two runs find opposite bits in their buffers before each frame. A byte that is written must come
 * out the same in both, and any other must still be what it was. */
static void what_is_written_does_not_depend_on_what_was_there(UNUSED void **state)
{
	struct player *players[] = { create_player(), create_player() };
	uint8_t *buffers[] = { map_buffers(), map_buffers() };
	int written = 0;
	for (int number = 0; number < 24; number++) {
		for (int i = 0; i < 2; i++) {
			memset(buffers[i], i ? 0xff : 0, ALL_BYTES);
			paint_frame(players[i], buffers[i], number);
		}
		for (int at = 0; at < ALL_BYTES; at++) {
			bool same = buffers[0][at] == buffers[1][at];
			if (!same && (buffers[0][at] != 0 || buffers[1][at] != 0xff))
				fail_msg("byte %d of frame %d", at, number);
			written += same;
		}
	}
	assert_true(written > ALL_BYTES);
	for (int i = 0; i < 2; i++) {
		munmap(buffers[i], ALL_BYTES);
		player_destroy(players[i]);
	}
}

#ifdef __x86_64__
/* Every access faults, is noted, and is let through for one instruction. */
static volatile struct {
	uint8_t *buffers;
	uintptr_t line_bytes, last_line;
	int frame, reads, writes, returns;
	uint8_t written_in[ALL_BYTES / (LINE_PIXELS * 2)]; /* by line: a frame */
} watch;

enum { WRITE_FAULT = 2, TRAP_FLAG = 0x100 };

static void on_access(int signal, siginfo_t *info, void *context)
{
	greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
	if (signal == SIGTRAP) {
		registers[REG_EFL] &= ~TRAP_FLAG;
		mprotect(watch.buffers, ALL_BYTES, PROT_NONE);
		return;
	}
	uintptr_t line = ((uintptr_t)info->si_addr - (uintptr_t)watch.buffers) / watch.line_bytes;
	if ((uintptr_t)info->si_addr - (uintptr_t)watch.buffers >= ALL_BYTES)
		abort();
	watch.reads += !(registers[REG_ERR] & WRITE_FAULT);
	watch.writes++;
	watch.returns += line != watch.last_line && watch.written_in[line] == watch.frame;
	watch.written_in[line] = watch.frame;
	watch.last_line = line;
	registers[REG_EFL] |= TRAP_FLAG;
	mprotect(watch.buffers, ALL_BYTES, PROT_READ | PROT_WRITE);
}

/* Write-combining memory is quick only if a line is finished before the next is begun. */
static void buffers_are_only_written_a_line_at_a_time(UNUSED void **state)
{
	struct player *player = create_player();
	struct sigaction action = { .sa_sigaction = on_access, .sa_flags = SA_SIGINFO }, old_segv;
	watch.buffers = map_buffers();
	sigaction(SIGTRAP, &action, NULL);
	sigaction(SIGSEGV, &action, &old_segv);
	for (int number = 0; number < 12; number++) {
		watch.frame = number + 1;
		watch.line_bytes = LINE_PIXELS * pixel_size(format_of(number));
		mprotect(watch.buffers, ALL_BYTES,
			 number % 4 == 2 || number == 0 ? PROT_NONE : PROT_READ | PROT_WRITE);
		paint_frame(player, watch.buffers, number);
	}
	assert_true(watch.writes > 5000);
	assert_int_equal(watch.reads, 0);
	assert_int_equal(watch.returns, 0);
	/* The watch does see a read. */
	mprotect(watch.buffers, ALL_BYTES, PROT_NONE);
	(void)*(volatile uint8_t *)watch.buffers;
	assert_int_equal(watch.reads, 1);
	sigaction(SIGSEGV, &old_segv, NULL);
	munmap(watch.buffers, ALL_BYTES);
	player_destroy(player);
}
#endif

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_frame_allocates_nothing),
		cmocka_unit_test(every_variant_draws_the_same),
		cmocka_unit_test(what_is_written_does_not_depend_on_what_was_there),
#ifdef __x86_64__
		cmocka_unit_test(buffers_are_only_written_a_line_at_a_time),
#endif
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
