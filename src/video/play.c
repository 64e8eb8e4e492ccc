#include "video/play.h"

#include <libavutil/pixdesc.h>
#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "video/converter.h"

static void wait_for_room(struct ring *ring, uint32_t made)
{
	for (uint32_t taken; made - (taken = ring->taken) >= RING_AHEAD;)
		syscall(SYS_futex, &ring->taken, FUTEX_WAIT, taken, NULL, NULL, 0);
}

/* By `gain` / 256. */
static uint32_t scale(uint32_t pixel, uint32_t gain)
{
	return ((pixel & 0xff00ff) * gain >> 8 & 0xff00ff) |
	       ((pixel & 0xff00) * gain >> 8 & 0xff00);
}

/* Makes a frame opaque, and dims it. */
static void light(uint32_t *pixels, size_t count, struct video_look look)
{
	for (size_t i = 0; i < count; i++) {
		uint32_t alpha = (pixels[i] >> 24) + (pixels[i] >> 31);
		pixels[i] = 0xff000000 |
			    scale(scale(pixels[i], alpha) + scale(look.behind, FULL_GAIN - alpha),
				  look.gain);
	}
}

void play(struct clip *clip, const struct ring_job *job, struct ring *ring, struct problem *problem)
{
	struct converter converter = { .view = job->view, .place = job->look.place };
	const size_t stride = whole_lines_stride(job->view);
	const int64_t offset = ring->position - job->from;
	clip->looping = true;
	for (uint32_t made = ring->made; clip->next(clip, problem);) {
		wait_for_room(ring, made);
		int64_t due = av_sat_add64(clip->time, offset);
		if (av_sat_add64(due, clip->duration) <= ring->position)
			continue;
		uint32_t *pixels = ring_frame(ring, job->view, made);
		if (!converter_run(&converter, clip, pixels, (int)stride, problem))
			return;
		if (job->look.gain < FULL_GAIN ||
		    av_pix_fmt_desc_get(clip->frame->format)->flags & AV_PIX_FMT_FLAG_ALPHA)
			light(pixels, stride * job->view.height, job->look);
		ring->times[made % RING_SLOTS] = due;
		ring->made = ++made;
	}
}
