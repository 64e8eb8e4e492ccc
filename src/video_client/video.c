#include "video_client/video.h"

#include <ctype.h>
#include <fcntl.h>
#include <linux/futex.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/bounds.h"
#include "base/child.h"
#include "base/log.h"
#include "base/paths.h"
#include "video_client/ring.h"

/* Microseconds of showing. They stand still with the screen off, as the decoder does. */
enum {
	EARLY = 4000,       /* so that a frame that is due at a vblank does not waver */
	MOST_LAG = 100000,  /* a slow decoder drops so much at a time, and then holds time back */
	LEAST_REST = 50000, /* between frames, after the display has been late */
	MOST_REST = 500000, /* if it goes on being so */
	STUCK = 5000000,    /* without a frame */
	STUCK_AT_START = 20000000,
	FIRST_PAUSE = 500000, /* before a decoder is started again */
	LAST_PAUSE = 60000000,
};

struct video {
	sd_event *loop;
	struct ring_job job;
	int memory;
	struct ring *ring;
	uint32_t taken;
	const uint32_t *frame;
	int64_t position;
	int64_t reach; /* how far that may go without another frame */
	int64_t since_frame, rest;

	struct child *decoder; /* NULL while it pauses */
	bool delivered;        /* by this decoder */
	int64_t since_change;  /* of its starting or ending */
	int64_t pause;
	struct fault fault;
};

static void fail(struct video *video, const char *cause)
{
	child_destroy(video->decoder);
	video->decoder = NULL;
	/* The hardware's driver may be what failed. */
	video->job.hardware = false;
	video->job.from = 0;
	video->pause = video->since_change > LAST_PAUSE || !video->pause
			       ? FIRST_PAUSE
			       : MIN(2 * video->pause, LAST_PAUSE);
	video->since_change = 0;
	fault_raise(&video->fault, "the video \"%s\" %s", video->job.path, cause);
}

static void on_ended(void *data, UNUSED struct child_end end)
{
	struct video *video = data;
	char said[sizeof(video->ring->failure)] = "";
	memcpy(said, video->ring->failure, sizeof(said) - 1);
	for (char *at = said; *at; at++)
		*at = isprint((unsigned char)*at) ? *at : '?';
	fail(video, said[0] ? said : "stands still, since its decoder died");
}

static void start(struct video *video)
{
	struct ring *ring = video->ring;
	ring->job = video->job;
	ring->made = ring->taken = video->taken;
	ring->position = video->reach = video->position;
	ring->failure[0] = '\0';
	video->delivered = false;
	video->since_change = video->since_frame = 0;
	char program[PATH_MAX];
	path_of_helper(program, VIDEO_HELPER);
	struct problem problem;
	video->decoder =
		child_start(video->loop,
			    &(struct child_options){
				    .program = program,
				    .arguments = (const char *[]){ VIDEO_HELPER, "play", NULL },
				    .input = video->memory,
				    .ended = on_ended,
				    .data = video },
			    &problem);
	if (!video->decoder)
		fail(video, "stands still, since its decoder cannot be started; it is in the "
			    "package " VIDEO_HELPER);
}

struct video *video_create(sd_event *loop, const struct stage *stage, int64_t from)
{
	struct video *video = calloc(1, sizeof(*video));
	if (!video)
		return NULL;
	video->loop = loop;
	video->job = (struct ring_job){ .view = stage->view,
					.look = stage->video.look,
					.from = from / NS_PER_US,
					.hardware = true };
	snprintf(video->job.path, PATH_MAX, "%s", stage_video_path(stage));
	size_t size = ring_bytes(stage->view);
	video->memory = memfd_create("video", MFD_CLOEXEC | MFD_ALLOW_SEALING);
	/* If the decoder could shrink it, reading a frame would crash us. */
	bool sized = video->memory >= 0 && ftruncate(video->memory, (off_t)size) == 0 &&
		     fcntl(video->memory, F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW) == 0;
	video->ring = sized ? mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, video->memory, 0)
			    : MAP_FAILED;
	if (video->ring == MAP_FAILED) {
		video_destroy(video);
		return NULL;
	}
	start(video);
	return video;
}

void video_destroy(struct video *video)
{
	if (!video)
		return;
	child_destroy(video->decoder);
	if (video->ring != MAP_FAILED)
		munmap(video->ring, ring_bytes(video->job.view));
	if (video->memory >= 0)
		close(video->memory);
	free(video);
}

bool video_suits(const struct video *video, const struct stage *stage)
{
	return !strcmp(video->job.path, stage_video_path(stage)) &&
	       !memcmp(&video->job.view, &stage->view, sizeof(stage->view)) &&
	       !memcmp(&video->job.look, &stage->video.look, sizeof(stage->video.look));
}

static bool has_next(const struct video *video)
{
	return video->ring->made != video->taken;
}

static void take_due(struct video *video, int64_t until)
{
	struct ring *ring = video->ring;
	uint32_t before = video->taken;
	for (int i = 0; i < RING_AHEAD && has_next(video); i++) {
		int64_t due = ring->times[video->taken % RING_SLOTS];
		/* Or a decoder could hold the picture for ever with a time that never comes. */
		if (due > until && video->since_frame < MAX_VIDEO_FRAME_SECONDS * US_PER_S)
			break;
		video->frame = ring_frame(ring, video->job.view, video->taken++);
		video->reach = MIN(due, until) + MOST_LAG;
		video->since_frame = 0;
		video->delivered = true;
	}
	ring->position = video->position;
	if (video->taken == before)
		return;
	ring->taken = video->taken;
	syscall(SYS_futex, &ring->taken, FUTEX_WAKE, 1, NULL, NULL, 0);
}

static void watch_decoder(struct video *video, int64_t passed)
{
	video->since_frame += passed;
	video->since_change += passed;
	if (!video->decoder && video->since_change >= video->pause)
		start(video);
	else if (video->decoder && !has_next(video) &&
		 video->since_frame > (video->delivered ? STUCK : STUCK_AT_START))
		fail(video, "stands still, since its decoder is stuck");
	else if (video->decoder && video->delivered && video->since_change > STUCK &&
		 video->since_frame < MOST_REST)
		fault_clear(&video->fault, "the video \"%s\" plays again", video->job.path);
}

void video_advance(struct video *video, int64_t passed, bool late)
{
	passed /= NS_PER_US;
	watch_decoder(video, passed);
	video->rest = late ? MIN(MAX(2 * video->rest, LEAST_REST), MOST_REST)
			   : MAX(video->rest - passed / 16, 0);
	if (has_next(video))
		video->position += passed;
	else
		video->position = MAX(MIN(video->position + passed, video->reach), video->position);
	if (video->since_frame >= video->rest)
		take_due(video, video->position + EARLY);
}

bool video_await(struct video *video, int64_t passed)
{
	enum { POLL = 1000 };
	video->position += passed / NS_PER_US;
	video->since_frame = 0;
	while (video->decoder) {
		take_due(video, video->position + POLL);
		/* Only a frame that is not yet due shows that this one is the latest. */
		if (has_next(video) &&
		    video->ring->times[video->taken % RING_SLOTS] > video->position + POLL)
			return true;
		if (!has_next(video) && sd_event_run(video->loop, POLL) == 0)
			watch_decoder(video, POLL);
	}
	return false;
}

const uint32_t *video_frame(const struct video *video)
{
	return video->frame;
}

const char *video_problem(const struct video *video)
{
	return video->fault.text;
}
