/* ppm-difference A.ppm B.ppm: fails if they differ by more than 16-bit colour accounts for. */
#include <stdio.h>
#include <stdlib.h>

enum { TOLERANCE = 8 };

static FILE *open_picture(const char *path, int size[2])
{
	FILE *file = fopen(path, "rb");
	if (!file || fscanf(file, "P6 %d %d 255", &size[0], &size[1]) != 2 || getc(file) != '\n') {
		fprintf(stderr, "%s is not a picture\n", path);
		exit(2);
	}
	return file;
}

int main(int argc, char **argv)
{
	if (argc != 3)
		return 2;
	int size[2], other_size[2];
	FILE *a = open_picture(argv[1], size), *b = open_picture(argv[2], other_size);
	long different = 0;
	for (long left = 3L * size[0] * size[1]; left > 0; left--) {
		int value = getc_unlocked(a);
		different += value == EOF || abs(value - getc_unlocked(b)) > TOLERANCE;
	}
	fclose(a);
	fclose(b);
	printf("%dx%d and %dx%d, with %ld values different\n", size[0], size[1], other_size[0],
	       other_size[1], different);
	return different || size[0] != other_size[0] || size[1] != other_size[1];
}
