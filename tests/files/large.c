/* A 48-megapixel photo fills a 1080p screen, upright or on end, in under 150 MB. */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <jpeglib.h>

#include "scratch.h"
#include "sheet.h"

enum { WIDTH = 8000, HEIGHT = 6000, MOST_KILOBYTES = 150000 };

/* Progressive and with colour at full size, which is the most to hold. Exits on any failure. */
static void write_photo(void)
{
	struct jpeg_error_mgr errors;
	struct jpeg_compress_struct jpeg = { .err = jpeg_std_error(&errors) };
	FILE *file = fopen("photo.jpg", "wb");
	jpeg_create_compress(&jpeg);
	jpeg_stdio_dest(&jpeg, file);
	jpeg.image_width = WIDTH;
	jpeg.image_height = HEIGHT;
	jpeg.input_components = 3;
	jpeg.in_color_space = JCS_RGB;
	jpeg_set_defaults(&jpeg);
	jpeg.comp_info[0].h_samp_factor = jpeg.comp_info[0].v_samp_factor = 1;
	jpeg_simple_progression(&jpeg);
	jpeg_start_compress(&jpeg, TRUE);
	JSAMPLE samples[WIDTH * 3], *row = samples;
	for (int y = 0; y < HEIGHT; y++) {
		for (int i = 0; i < WIDTH * 3; i++)
			row[i] = (i < WIDTH * 3 / 2) == (y < HEIGHT / 2) ? 255 : 0;
		jpeg_write_scanlines(&jpeg, &row, 1);
	}
	jpeg_finish_compress(&jpeg);
	_exit(fclose(file) != 0);
}

static void test_photo_is_shrunk_while_decoding(UNUSED void **state)
{
	/* In a child, whose memory is not counted below. */
	int status = -1;
	pid_t child = fork();
	if (child == 0)
		write_photo();
	assert_true(waitpid(child, &status, 0) == child && status == 0);

	const uint32_t wanted[] = { 0xffffffff, 0xff000000, 0xff000000, 0xffffffff };
	assert_quarters("photo", sheet_of((struct drawing){ .path = "photo.jpg" }, 2560, 1920),
			wanted, 1);
	struct rusage usage;
	getrusage(RUSAGE_SELF, &usage);
	assert_in_range(usage.ru_maxrss, 1, MOST_KILOBYTES);
}

int main(void)
{
	const struct CMUnitTest tests[] = { cmocka_unit_test(test_photo_is_shrunk_while_decoding) };
	return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
