/*
 * Usage: invent FIRST_SEED COUNT > PICTURES
 * Writes pictures of invented places, with what each pixel shows, as trace.h lays them out.
 */
#include <stdio.h>
#include <stdlib.h>

#include "trace.h"
#include "world.h"

int main(int argc, char **argv)
{
	static uint8_t pixels[PICTURE_PIXELS][4];
	if (argc != 3) {
		fputs("Usage: invent FIRST_SEED COUNT > PICTURES\n", stderr);
		return 2;
	}
	long first = strtol(argv[1], NULL, 10), count = strtol(argv[2], NULL, 10);
	for (long seed = first; seed < first + count; seed++) {
		invent_place(seed);
		trace_picture(pixels);
		if (fwrite(pixels, sizeof(pixels), 1, stdout) != 1) {
			perror("invent");
			return 1;
		}
	}
	return 0;
}
