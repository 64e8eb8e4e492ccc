/* Chooses and opens a stream's decoder. */
#pragma once

#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <stdbool.h>

/* With `hardware`, it tries V4L2 and VA-API first. NULL if there is none. */
AVCodecContext *codec_open(const AVStream *stream, bool hardware);
