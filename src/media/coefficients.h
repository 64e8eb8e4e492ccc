/* Lets libjpeg shrink a progressive picture without holding it at full size. */
#pragma once

#include <stdio.h>

#include <jpeglib.h>

/* Call once the scale is set, before jpeg_start_decompress(). libjpeg owns the memory. */
void coefficients_keep_few(struct jpeg_decompress_struct *jpeg);
