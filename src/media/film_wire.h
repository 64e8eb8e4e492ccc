/* What `snowpane-video frames PATH MOST` prints: frames, each followed by its pixels, upright and
 * as bytes of red, green, blue and alpha. After a failure its last message completes a sentence
 * that begins with the file. */
#pragma once

#include <stdint.h>

struct film_frame {
	uint32_t width, height;
	uint32_t milliseconds;
};
