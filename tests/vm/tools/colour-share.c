/*
 * colour-share RRGGBB X Y WIDTH HEIGHT <picture.ppm
 *
 * Prints the percentage of the pixels in a rectangle that have about that colour. The rectangle is
 * in thousandths of the picture's width and height.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { TOLERANCE = 24, NEAR_WHITE_TOLERANCE = 100, MAX_WIDTH = 8192 };

/* White stands for snow, which is shaded. */
static bool is_near(const unsigned char *pixel, long colour)
{
	long tolerance = colour == 0xffffff ? NEAR_WHITE_TOLERANCE : TOLERANCE;
	for (int i = 0; i < 3; i++)
		if (labs(pixel[i] - (colour >> (16 - 8 * i) & 255)) > tolerance)
			return false;
	return true;
}

int main(int argc, char **argv)
{
	int width, height;
	if (argc != 6 || scanf("P6 %d %d 255", &width, &height) != 2 || getchar() != '\n' ||
	    width > MAX_WIDTH) {
		fputs("Usage: colour-share RRGGBB X Y WIDTH HEIGHT <picture.ppm\n", stderr);
		return 2;
	}
	long colour = strtol(argv[1], NULL, 16);
	long left = strtol(argv[2], NULL, 10) * width / 1000;
	long top = strtol(argv[3], NULL, 10) * height / 1000;
	long right = left + strtol(argv[4], NULL, 10) * width / 1000;
	long bottom = top + strtol(argv[5], NULL, 10) * height / 1000;

	static unsigned char row[MAX_WIDTH][3];
	long near = 0, all = 0;
	for (long y = 0; y <= bottom && fread(row, 3, width, stdin) == (size_t)width; y++)
		for (long x = left; y >= top && x <= right && x < width; x++, all++)
			near += is_near(row[x], colour);
	printf("%ld\n", all ? near * 100 / all : 0);
	return all == 0;
}
