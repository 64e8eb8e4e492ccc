#include "video/codec.h"

#include <libavutil/cpu.h>
#include <libavutil/hwcontext.h>

#include "base/bounds.h"
#include "base/util.h"

enum { MOST_THREADS = 4 }; /* each holds frames of its own */

/* Takes the device, which may be NULL. libavcodec does without it for what it cannot decode. */
static AVCodecContext *try_codec(const AVCodec *codec, const AVStream *stream, AVBufferRef *device)
{
	AVCodecContext *context = codec ? avcodec_alloc_context3(codec) : NULL;
	if (!context) {
		av_buffer_unref(&device);
		return NULL;
	}
	context->hw_device_ctx = device;
	context->pkt_timebase = stream->time_base;
	context->max_pixels = (int64_t)(MAX_VIDEO_SIDE + 64) * (MAX_VIDEO_SIDE + 64);
	context->thread_count = device ? 1 : imin(av_cpu_count(), MOST_THREADS);
	if (avcodec_parameters_to_context(context, stream->codecpar) < 0 ||
	    avcodec_open2(context, codec, NULL) < 0)
		avcodec_free_context(&context);
	return context;
}

AVCodecContext *codec_open(const AVStream *stream, bool hardware)
{
	enum AVCodecID id = stream->codecpar->codec_id;
	const AVCodec *software = avcodec_find_decoder(id);
	AVBufferRef *device = NULL;
	if (hardware) {
		char name[64];
		snprintf(name, sizeof(name), "%s_v4l2m2m", avcodec_get_name(id));
		AVCodecContext *context =
			try_codec(avcodec_find_decoder_by_name(name), stream, NULL);
		if (context)
			return context;
		if (software && avcodec_get_hw_config(software, 0))
			av_hwdevice_ctx_create(&device, AV_HWDEVICE_TYPE_VAAPI, NULL, NULL, 0);
	}
	return try_codec(software, stream, device);
}
