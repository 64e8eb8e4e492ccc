/*
 * The decoder of all that moves.
 * snowpane-video frames PATH MOST   for the loader, which confines it; see media/film_wire.h
 * snowpane-video play               with a ring as its standard input; see video_client/ring.h
 */
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/bounds.h"
#include "media/film_wire.h"
#include "media/format.h"
#include "sandbox/allowance.h"
#include "sandbox/sandbox.h"
#include "video/converter.h"
#include "video/play.h"

enum { NICENESS = 10 }; /* behind the display, and behind a loader */

static struct clip *open_clip(const char *path, bool hardware, int64_t from,
			      struct problem *problem)
{
	enum format format = format_of_file(path, problem);
	if (format == FORMAT_UNKNOWN)
		return NULL;
	return format == FORMAT_WEBP ? webp_open(path, problem)
				     : movie_open(path, hardware, from, problem);
}

static struct view upright_view(const struct clip *clip)
{
	int width = imax(
		(int)av_rescale(clip->frame->width, clip->pixel_shape.num, clip->pixel_shape.den),
		1);
	int height = clip->frame->height;
	return clip->rotation % 180 ? (struct view){ height, width, 0 }
				    : (struct view){ width, height, 0 };
}

static bool print_frames(const char *path, long most, struct problem *problem)
{
	struct clip *clip = open_clip(path, false, 0, problem);
	if (!clip || !clip->next(clip, problem))
		return clip && clip->ended && problem_set(problem, CLIP_DAMAGED, "it has no frame");
	struct view view = upright_view(clip);
	struct converter converter = { .view = view,
				       .place = { 0, 0, view.width, view.height },
				       .bytes = true };
	size_t stride = whole_lines_stride(view),
	       each = sizeof(uint32_t) * view.width * view.height;
	static uint32_t *pixels;
	pixels = av_malloc(ring_frame_bytes(view));
	for (size_t count = 1; pixels; count++) {
		if (count * (each + sizeof(struct film_frame)) > MAX_ANIMATION_BYTES)
			return problem_set(
				problem,
				"has more than %zu frames of its size; shorten it, scale it "
				"down, or make it the background",
				count - 1);
		if (!converter_run(&converter, clip, pixels, (int)stride, problem))
			return false;
		struct film_frame frame = { view.width, view.height,
					    av_clip64((clip->duration + 500) / 1000, 1,
						      1000 * MAX_VIDEO_FRAME_SECONDS) };
		fwrite(&frame, sizeof(frame), 1, stdout);
		for (int y = 0; y < view.height; y++)
			fwrite(pixels + y * stride, sizeof(*pixels), view.width, stdout);
		if ((long)count == most || !clip->next(clip, problem))
			return (long)count == most || clip->ended;
	}
	return problem_set(problem, "cannot be played, for there is not enough memory");
}

static void fill_ring(void)
{
	struct stat status;
	struct ring *ring = fstat(STDIN_FILENO, &status) == 0 && status.st_size > RING_HEADER_BYTES
				    ? mmap(NULL, status.st_size, PROT_READ | PROT_WRITE, MAP_SHARED,
					   STDIN_FILENO, 0)
				    : MAP_FAILED;
	if (ring == MAP_FAILED)
		return;
	static struct ring_job job;
	job = ring->job;
	allowance_set(NICENESS);
	/* Beside the video, it may read a hardware decoder's driver. */
	const char *const places[] = { job.path, "/usr", "/lib", "/etc/ld.so.cache", NULL };
	struct problem problem;
	/* Ours may be a terminal. */
	dup2(STDOUT_FILENO, STDERR_FILENO);
	bool confined =
		(job.hardware ? sandbox_enter_with_codecs : sandbox_enter)(places, &problem);
	struct clip *clip = confined ? open_clip(job.path, job.hardware, job.from, &problem) : NULL;
	if (clip)
		play(clip, &job, ring, &problem);
	snprintf(ring->failure, sizeof(ring->failure), "%.*s", (int)sizeof(ring->failure) - 1,
		 problem.text);
}

int main(int argc, char **argv)
{
	struct problem problem;
	if (argc == 2 && strcmp(argv[1], "play") == 0)
		fill_ring();
	else if (argc != 4 || strcmp(argv[1], "frames") != 0)
		fputs("snowpane-video is run by snowpane\n", stderr);
	else if (print_frames(argv[2], strtol(argv[3], NULL, 10), &problem))
		_exit(fflush(stdout) != 0);
	else
		fprintf(stderr, "\n%s\n", problem.text);
	/* Without the libraries' clean-up, which only takes time. */
	_exit(EXIT_FAILURE);
}
