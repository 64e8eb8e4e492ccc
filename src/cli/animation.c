#include "cli/animation.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/paths.h"
#include "base/write_all.h"

/* Video needs even sides, and players assume BT.709 for it whatever the encoder did. */
#define VIDEO                                                                                 \
	"-vf", "crop=trunc(iw/2)*2:trunc(ih/2)*2,scale=out_color_matrix=bt709", "-pix_fmt",   \
		"yuv420p", "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", \
		"bt709"

static const struct animation_format {
	const char *ending;
	int rate;
	const char *options[24];
} formats[] = {
	{ ".mp4",
	  30,
	  { VIDEO, "-c:v", "libx264", "-preset", "veryfast", "-crf", "19", "-movflags",
	    "+faststart" } },
	{ ".webm",
	  30,
	  { VIDEO, "-c:v", "libvpx-vp9", "-deadline", "realtime", "-cpu-used", "7", "-crf", "26",
	    "-b:v", "0" } },
	/* Its delays are whole hundredths of a second. Frames wait in memory for the palette. */
	{ ".gif",
	  25,
	  { "-vf", "split[a][b];[a]trim=duration=1,palettegen[p];[b][p]paletteuse=dither=bayer:"
		   "bayer_scale=3" } },
};

static const struct animation_format *format_of(const char *path)
{
	for (size_t i = 0; i < LENGTH(formats); i++)
		if (path_ends(path, formats[i].ending))
			return &formats[i];
	return NULL;
}

int animation_rate(const char *path)
{
	const struct animation_format *format = format_of(path);
	return format ? format->rate : 0;
}

static void on_encoder_ended(void *data, struct child_end end)
{
	sd_event_exit(data, !child_succeeded(end));
}

static bool start_encoder(struct animation *animation, const char *const *arguments,
			  struct problem *problem)
{
	int ends[2];
	if (sd_event_new(&animation->loop) < 0 || pipe2(ends, O_CLOEXEC) != 0)
		return problem_set(problem, "cannot start ffmpeg: %s", strerror(errno));
	animation->pipe = ends[1];
	animation->encoder = child_start(animation->loop,
					 &(struct child_options){ .program = arguments[0],
								  .arguments = arguments,
								  .input = ends[0],
								  .ended = on_encoder_ended,
								  .data = animation->loop },
					 problem);
	close(ends[0]);
	return animation->encoder ||
	       problem_set(problem, "%s; animations need it (apt install ffmpeg)", problem->text);
}

bool animation_begin(struct animation *animation, const char *path, int width, int height,
		     struct problem *problem)
{
	const struct animation_format *format = format_of(path);
	*animation = (struct animation){ .pipe = -1, .frame_bytes = (size_t)width * height * 4 };
	if (!atomic_file_begin(&animation->atomic, path, problem))
		return false;
	char size[32], rate[16], file[PATH_MAX + 8];
	snprintf(size, sizeof(size), "%dx%d", width, height);
	snprintf(rate, sizeof(rate), "%d", format->rate);
	/* Or a name with a colon would be taken for a network address. */
	snprintf(file, sizeof(file), "file:%s", animation->atomic.path);
	const char *arguments[16 + LENGTH(format->options)] = {
		"ffmpeg", "-v", "error", "-y", "-f", "rawvideo", "-pix_fmt",
		"bgr0",   "-s", size,    "-r", rate, "-i",       "-",
	};
	size_t count = 0;
	while (arguments[count])
		count++;
	for (const char *const *option = format->options; *option; option++)
		arguments[count++] = *option;
	arguments[count] = file;
	if (start_encoder(animation, arguments, problem))
		return true;
	animation_end(animation, false, &(struct problem){ 0 });
	return false;
}

bool animation_add(struct animation *animation, const uint32_t *pixels)
{
	return write_all(animation->pipe, pixels, animation->frame_bytes);
}

bool animation_end(struct animation *animation, bool complete, struct problem *problem)
{
	if (animation->pipe >= 0)
		close(animation->pipe);
	/* Also when the file is not wanted, lest the encoder create it again after its removal. */
	bool encoded = animation->encoder && sd_event_loop(animation->loop) == 0;
	child_destroy(animation->encoder);
	sd_event_unref(animation->loop);
	if (complete && encoded)
		return atomic_file_commit(&animation->atomic, problem);
	atomic_file_discard(&animation->atomic);
	return problem_set(problem, "%s: the animation was not finished", animation->atomic.target);
}
