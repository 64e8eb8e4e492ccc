#include "media/film.h"

#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/paths.h"
#include "media/decoder.h"
#include "media/film_wire.h"
#include "sandbox/program.h"

/* Within the time for a scene, so that the message can name the file. */
enum { SECONDS = MAX_LOAD_SECONDS * 2 / 3 };

bool film_can_play(void)
{
	char program[PATH_MAX];
	path_of_helper(program, VIDEO_HELPER);
	return access(program, X_OK) == 0;
}

static bool explain(struct program_result *result, struct problem *problem)
{
	const char *said = strrchr(g_strchomp(result->messages), '\n');
	if (result->error == ENOENT)
		return problem_set(problem,
				   "is a video; to play those, install the package " VIDEO_HELPER);
	if (result->error == ENOMEM || strstr(result->messages, "failed to map"))
		return problem_set(problem, NO_MEMORY);
	if (result->error)
		return problem_set(problem, "moves, and " VIDEO_HELPER " cannot be run: %s",
				   strerror(result->error));
	if (WIFSIGNALED(result->status) && WTERMSIG(result->status) == SIGALRM)
		return problem_set(problem,
				   "takes too long to decode; shorten it or scale it down");
	if (WIFSIGNALED(result->status))
		return problem_set(problem, DAMAGED, strsignal(WTERMSIG(result->status)));
	return said ? problem_set(problem, "%s", said + 1)
		    : problem_set(problem, DAMAGED, "its frames cannot be read");
}

/* Calls `keep` with each frame as the raster's image. */
static bool decode(struct raster *raster, const char *most, struct problem *problem,
		   void (*keep)(struct raster *raster, uint32_t milliseconds))
{
	char program[PATH_MAX];
	path_of_helper(program, VIDEO_HELPER);
	struct program_result result = program_run(
		(const char *[]){ program, "frames", raster->path, most, NULL }, SECONDS);
	g_autofree char *output = result.output;
	if (result.error || result.status || result.size == 0)
		return explain(&result, problem);
	for (size_t at = 0; at < result.size;) {
		struct film_frame frame = { 0 };
		memcpy(&frame, output + at, MIN(sizeof(frame), result.size - at));
		at += sizeof(frame);
		uint64_t bytes = 4 * (uint64_t)frame.width * frame.height;
		if (!bytes || MAX(frame.width, frame.height) > MAX_PICTURE_SIDE ||
		    at + bytes > result.size)
			return explain(&result, problem);
		struct size size = { (int)frame.width, (int)frame.height };
		if (!decoder_set_size(raster, size, problem))
			return false;
		g_clear_pointer(&raster->image, cairo_surface_destroy);
		decoder_set_pixels(raster,
				   (struct pixels){ (const uint8_t *)output + at, size,
						    4 * (size_t)size.width, LAYOUT_RGBA },
				   raster->icc);
		if (keep)
			keep(raster, frame.milliseconds);
		at += bytes;
	}
	return true;
}

bool film_decode_first(struct raster *raster, struct problem *problem)
{
	raster->orientation = 1;
	raster->moves = true;
	return decode(raster, "1", problem, NULL);
}

static void keep_frame(struct raster *raster, uint32_t milliseconds)
{
	struct raster_frame frame = { cairo_surface_reference(raster->image),
				      iclamp((int)milliseconds, 1,
					     1000 * MAX_VIDEO_FRAME_SECONDS) };
	g_array_append_val(raster->frames, frame);
}

static void clear_frame(void *frame)
{
	cairo_surface_destroy(((struct raster_frame *)frame)->image);
}

bool film_decode_all(struct raster *raster, struct problem *problem)
{
	g_clear_pointer(&raster->frames, g_array_unref);
	raster->frames = g_array_new(false, false, sizeof(struct raster_frame));
	g_array_set_clear_func(raster->frames, clear_frame);
	return decode(raster, "0", problem, keep_frame);
}
