/* A U-shaped convolutional network, with the layers of tools/teach/net.py. */
#pragma once

#include "photo/convolve.h"

enum {
	NET_INPUTS = 4, /* red, green, blue and the row, each from -2 to 2 */
	NET_STEP = 32,  /* divides a photo's sides */
};

/* Zeroed. Its values are for g_free(). */
struct tensor tensor_create(int width, int height, int depth);

/* Takes the photo, and returns scores at half its size. */
struct tensor net_run(struct tensor photo);
