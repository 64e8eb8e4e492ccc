/*
 * brushing SCENE_FILE FINGERS
 *
 * Prints the share of one core (%) that a snowy scene costs at 1080p and 60 frames a second while
 * fingers sweep to and fro across it. The headless back end has no touch, so this drives a player.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "player/player.h"

#include "loader_client/load.h"

enum { WIDTH = 1920, HEIGHT = 1080, FRAMES = 300, HZ = 60, WARM_UP = 4 };

static struct point finger_at(int finger, int frame)
{
	float seconds = (float)frame / HZ;
	return (struct point){ WIDTH * (0.5F + 0.48F * sinf(1.7F * seconds + finger)),
			       HEIGHT * (0.72F + 0.27F * sinf(2.9F * seconds + 2 * finger)) };
}

static void run(struct player *player, uint32_t *buffers, int fingers)
{
	int64_t start = clock_ns(CLOCK_MONOTONIC), cpu = 0;
	struct frame frame = { .plane_count = MAX_PLANES };
	for (int number = 0; number < WARM_UP + FRAMES; number++) {
		int64_t when = start + number * NS_PER_S / HZ;
		clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME,
				&(struct timespec){ when / NS_PER_S, when % NS_PER_S }, NULL);
		cpu = number == WARM_UP ? clock_ns(CLOCK_PROCESS_CPUTIME_ID) : cpu;
		for (int i = 0; i < fingers; i++)
			player_touch(player, finger_at(i, number), finger_at(i, number + 1), true);
		for (int i = 0; i < MAX_PLANES; i++) {
			struct plane_frame *plane = &frame.planes[i];
			plane->buffer ^= plane->painted;
			uint32_t *pixels = buffers + (size_t)(i * MAX_BUFFERS + plane->buffer) *
							     WIDTH * HEIGHT;
			plane->surface = (struct surface){ pixels, WIDTH * sizeof(*pixels), WIDTH,
							   HEIGHT, .format = PIXEL_ARGB8888 };
		}
		player_advance(player, when);
		player_paint(player, &frame);
	}
	printf("%.2f\n",
	       100.0 * (double)(clock_ns(CLOCK_PROCESS_CPUTIME_ID) - cpu) / NS_PER_S * HZ / FRAMES);
}

int main(int argc, char **argv)
{
	struct problem problem = { .text = "Usage: brushing SCENE_FILE FINGERS" };
	struct load_request request = { .scene = argv[1], .views = { { WIDTH, HEIGHT, 0 } } };
	struct stage *stage = NULL;
	if (argc == 3)
		load_stages(&request, &stage, &problem);
	if (!stage) {
		fprintf(stderr, "%s\n", problem.text);
		return EXIT_FAILURE;
	}
	struct player *player = player_create(stage, 0);
	uint32_t *buffers =
		aligned_alloc(4096, sizeof(*buffers) * MAX_PLANES * MAX_BUFFERS * WIDTH * HEIGHT);
	bool ready = player && buffers;
	if (ready) {
		player_skip(player, 10 * 60 * TICKS_PER_SECOND);
		run(player, buffers, (int)strtol(argv[2], NULL, 10));
	}
	free(buffers);
	player_destroy(player);
	return ready ? EXIT_SUCCESS : EXIT_FAILURE;
}
