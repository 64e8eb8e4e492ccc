/*
 * A video or a GIF, through libavformat. To loop, the first packet follows the last with a later
 * time, so that the decoder never runs dry and need not be able to flush.
 */
#include <libavutil/display.h>
#include <libavutil/hwcontext.h>
#include <math.h>

#include "base/bounds.h"
#include "base/util.h"
#include "video/clip.h"
#include "video/codec.h"

/* None of these can make it read another file. */
#define CONTAINERS "mov,matroska,avi,gif"

enum { MOST_BAD_PACKETS = 600 }; /* in a row */

struct movie {
	struct clip clip;
	AVFormatContext *file;
	AVStream *stream;
	AVCodecContext *codec;
	AVPacket *packet;
	AVFrame *decoded;
	/* In the stream's time base. */
	int64_t start, end; /* of its frames, as far as they have been read */
	int64_t offset;     /* that is added to this loop's times */
	int64_t step;       /* from a frame to the next, if it does not say */
	int idle;           /* packets since the last frame */
};

static bool damaged(int error, struct problem *problem)
{
	if (error == AVERROR(ENOMEM))
		return problem_set(problem, "cannot be played, for there is not enough memory");
	return problem_set(problem, CLIP_DAMAGED, av_err2str(error));
}

static int64_t shifted(int64_t time, int64_t by)
{
	return time == AV_NOPTS_VALUE ? time : av_sat_add64(time, by);
}

static int read_packet(struct movie *movie)
{
	AVPacket *packet = movie->packet;
	int result;
	do {
		av_packet_unref(packet);
		result = av_read_frame(movie->file, packet);
	} while (result >= 0 && packet->stream_index != movie->stream->index);
	if (result < 0)
		return result;
	int64_t time = packet->pts == AV_NOPTS_VALUE ? packet->dts : packet->pts;
	packet->duration = packet->duration > 0 ? packet->duration : movie->step;
	if (time != AV_NOPTS_VALUE && !(packet->flags & AV_PKT_FLAG_DISCARD))
		movie->end = FFMAX(movie->end, av_sat_add64(time, packet->duration));
	packet->pts = shifted(packet->pts, movie->offset);
	packet->dts = shifted(packet->dts, movie->offset);
	return 0;
}

static int seek(struct movie *movie, int64_t time)
{
	return avformat_seek_file(movie->file, movie->stream->index, INT64_MIN, time, time, 0);
}

static int feed_decoder(struct movie *movie)
{
	int result = read_packet(movie);
	if (result == AVERROR_EOF && !movie->clip.looping)
		return avcodec_send_packet(movie->codec, NULL);
	if (result == AVERROR_EOF) {
		movie->offset += movie->end - movie->start;
		result = seek(movie, movie->start);
		result = result < 0 ? result : read_packet(movie);
	}
	if (result < 0)
		return result;
	result = avcodec_send_packet(movie->codec, movie->packet);
	/* A player shows what it can of a scratched video. */
	return ++movie->idle > MOST_BAD_PACKETS ? AVERROR_INVALIDDATA
	       : result == AVERROR_INVALIDDATA  ? 0
						: result;
}

static int receive_frame(struct movie *movie)
{
	int result;
	while ((result = avcodec_receive_frame(movie->codec, movie->decoded)) == AVERROR(EAGAIN) ||
	       result == AVERROR_INVALIDDATA)
		if ((result = feed_decoder(movie)) < 0 && result != AVERROR(EAGAIN))
			return result;
	AVFrame *frame = movie->clip.frame;
	av_frame_unref(frame);
	if (result >= 0 && movie->decoded->hw_frames_ctx) {
		result = av_hwframe_transfer_data(frame, movie->decoded, 0);
		av_frame_copy_props(frame, movie->decoded);
	} else if (result >= 0) {
		av_frame_move_ref(frame, movie->decoded);
	}
	return result;
}

/* A hardware decoder may leave out what the container knows. */
static void describe_colours(AVFrame *frame, const AVCodecParameters *stream)
{
	if (frame->colorspace == AVCOL_SPC_UNSPECIFIED)
		frame->colorspace = stream->color_space;
	if (frame->color_range == AVCOL_RANGE_UNSPECIFIED)
		frame->color_range = stream->color_range;
	if (frame->color_primaries == AVCOL_PRI_UNSPECIFIED)
		frame->color_primaries = stream->color_primaries;
	if (frame->color_trc == AVCOL_TRC_UNSPECIFIED)
		frame->color_trc = stream->color_trc;
}

static bool next_frame(struct clip *clip, struct problem *problem)
{
	struct movie *movie = (struct movie *)clip;
	int result = receive_frame(movie);
	clip->ended = result == AVERROR_EOF && !clip->looping;
	if (result < 0)
		return !clip->ended && damaged(result, problem);
	movie->idle = 0;
	AVFrame *frame = clip->frame;
	describe_colours(frame, movie->stream->codecpar);
#if LIBAVUTIL_VERSION_MAJOR < 58
	int64_t lasts = frame->pkt_duration;
#else
	int64_t lasts = frame->duration;
#endif
	AVRational base = movie->stream->time_base;
	int64_t time = frame->best_effort_timestamp;
	clip->time = time == AV_NOPTS_VALUE
			     ? clip->time + clip->duration
			     : av_rescale_q(av_sat_sub64(time, movie->start), base, AV_TIME_BASE_Q);
	clip->duration = av_rescale_q(lasts > 0 ? lasts : movie->step, base, AV_TIME_BASE_Q);
	return true;
}

static void find_orientation(struct clip *clip, const AVStream *stream)
{
#if LIBAVFORMAT_VERSION_MAJOR < 61
	const void *given = av_stream_get_side_data(stream, AV_PKT_DATA_DISPLAYMATRIX, NULL);
#else
	const AVPacketSideData *side = av_packet_side_data_get(stream->codecpar->coded_side_data,
							       stream->codecpar->nb_coded_side_data,
							       AV_PKT_DATA_DISPLAYMATRIX);
	const void *given = side ? side->data : NULL;
#endif
	if (!given)
		return;
	/* Its first row is where the picture's x goes, and that a flip leaves alone. */
	int32_t matrix[5];
	memcpy(matrix, given, sizeof(matrix));
	clip->flipped = (int64_t)matrix[0] * matrix[4] < (int64_t)matrix[1] * matrix[3];
	clip->rotation = (int)(lround(atan2(matrix[1], matrix[0]) / M_PI_2) + 4) % 4 * 90;
}

/* With its index at the front, half a file would play as if that were all. */
static bool is_whole(struct movie *movie)
{
	const AVIndexEntry *last = avformat_index_get_entry(
		movie->stream, avformat_index_get_entries_count(movie->stream) - 1);
	return !last || last->pos + last->size <= avio_size(movie->file->pb);
}

static bool open_stream(struct movie *movie, const char *path, struct problem *problem)
{
	char url[PATH_MAX + 8];
	snprintf(url, sizeof(url), "file:%s", path);
	AVDictionary *options = NULL;
	av_dict_set(&options, "format_whitelist", CONTAINERS, 0);
	int result = avformat_open_input(&movie->file, url, NULL, &options);
	av_dict_free(&options);
	if (result == AVERROR(ENOENT) || result == AVERROR(EACCES))
		return problem_set(problem, "cannot be read: %s", av_err2str(result));
	result = result < 0 ? result : avformat_find_stream_info(movie->file, NULL);
	if (result < 0 || movie->file->nb_streams == 0)
		return damaged(result < 0 ? result : AVERROR_EOF, problem);
	result = av_find_best_stream(movie->file, AVMEDIA_TYPE_VIDEO, -1, -1, NULL, 0);
	if (result < 0)
		return problem_set(problem, "has no picture, but only sound or data");
	movie->stream = movie->file->streams[result];
	for (unsigned i = 0; i < movie->file->nb_streams; i++)
		movie->file->streams[i]->discard =
			(int)i == result ? AVDISCARD_NONE : AVDISCARD_ALL;
	const AVCodecParameters *kind = movie->stream->codecpar;
	if (imax(kind->width, kind->height) > MAX_VIDEO_SIDE)
		return problem_set(problem, CLIP_TOO_LARGE, kind->width, kind->height,
				   MAX_VIDEO_SIDE);
	return is_whole(movie) || problem_set(problem, CLIP_DAMAGED, "its last frames are missing");
}

/* Whole loops are skipped by their length, and the rest by seeking. */
static void begin_at(struct movie *movie, int64_t from)
{
	AVRational base = movie->stream->time_base;
	int64_t length = movie->stream->duration > 0
				 ? movie->stream->duration
				 : av_rescale_q(movie->file->duration, AV_TIME_BASE_Q, base);
	from = av_rescale_q(from, AV_TIME_BASE_Q, base);
	if (from <= 0 || length <= 0)
		return;
	movie->offset = from - from % length;
	/* Each frame of a GIF builds on all before it. */
	if (movie->codec->codec_id != AV_CODEC_ID_GIF)
		seek(movie, movie->start + from % length);
}

struct clip *movie_open(const char *path, bool hardware, int64_t from, struct problem *problem)
{
	static struct movie movie = { .clip.next = next_frame };
	av_log_set_level(AV_LOG_QUIET);
	if (!open_stream(&movie, path, problem))
		return NULL;
	AVStream *stream = movie.stream;
	movie.codec = codec_open(stream, hardware);
	movie.packet = av_packet_alloc();
	movie.decoded = av_frame_alloc();
	movie.clip.frame = av_frame_alloc();
	if (!movie.codec || !movie.packet || !movie.decoded || !movie.clip.frame) {
		problem_set(problem, "is of a kind that cannot be played (%s); export it as H.264",
			    avcodec_get_name(stream->codecpar->codec_id));
		return NULL;
	}
	AVRational rate = av_guess_frame_rate(movie.file, stream, NULL);
	AVRational shape = av_guess_sample_aspect_ratio(movie.file, stream, NULL);
	movie.step = FFMAX(av_rescale_q(1, rate.num > 0 ? av_inv_q(rate) : (AVRational){ 1, 25 },
					stream->time_base),
			   1);
	movie.start = movie.end = stream->start_time == AV_NOPTS_VALUE ? 0 : stream->start_time;
	movie.clip.pixel_shape =
		av_q2d(shape) > 0.2 && av_q2d(shape) < 5 ? shape : (AVRational){ 1, 1 };
	find_orientation(&movie.clip, stream);
	begin_at(&movie, from);
	return &movie.clip;
}
