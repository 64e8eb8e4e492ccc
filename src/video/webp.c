/* An animated WebP, which libavcodec does not read. */
#include <glib.h>
#include <webp/demux.h>

#include "base/bounds.h"
#include "conf/file.h"
#include "video/clip.h"

/* As in browsers, a frame with next to no duration gets the usual one. */
enum { TOO_BRIEF_MS = 10, USUAL_MS = 100 };

struct webp {
	struct clip clip;
	WebPAnimDecoder *decoder;
	int ends; /* the last frame, in milliseconds of this loop */
};

static bool next_frame(struct clip *clip, struct problem *problem)
{
	struct webp *webp = (struct webp *)clip;
	if (!WebPAnimDecoderHasMoreFrames(webp->decoder)) {
		clip->ended = !clip->looping;
		if (clip->ended)
			return false;
		WebPAnimDecoderReset(webp->decoder);
		webp->ends = 0;
	}
	int begins = webp->ends;
	if (!WebPAnimDecoderGetNext(webp->decoder, &clip->frame->data[0], &webp->ends))
		return problem_set(problem, CLIP_DAMAGED, "a frame cannot be decoded");
	int64_t lasts = (int64_t)webp->ends - begins;
	clip->time += clip->duration;
	clip->duration = 1000 * (lasts > TOO_BRIEF_MS ? lasts : USUAL_MS);
	return true;
}

struct clip *webp_open(const char *path, struct problem *problem)
{
	static struct webp webp = { .clip = { .next = next_frame, .pixel_shape = { 1, 1 } } };
	WebPData data;
	data.bytes = (const uint8_t *)file_read(path, MAX_PICTURE_BYTES, &data.size, problem);
	if (!data.bytes)
		return NULL;
	AVFrame *frame = webp.clip.frame = av_frame_alloc();
	if (frame && WebPGetInfo(data.bytes, data.size, &frame->width, &frame->height) &&
	    MAX(frame->width, frame->height) > MAX_VIDEO_SIDE) {
		problem_set(problem, CLIP_TOO_LARGE, frame->width, frame->height, MAX_VIDEO_SIDE);
		return NULL;
	}
	webp.decoder = frame && frame->width ? WebPAnimDecoderNew(&data, NULL) : NULL;
	if (!webp.decoder) {
		problem_set(problem, CLIP_DAMAGED, "its frames cannot be found");
		return NULL;
	}
	frame->format = AV_PIX_FMT_RGBA;
	frame->linesize[0] = 4 * frame->width;
	return &webp.clip;
}
