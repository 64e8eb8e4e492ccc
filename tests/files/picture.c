/* Pictures made of pixels. ImageMagick writes them, and says what they should look like. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "conf/file.h"
#include "media/picture.h"
#include "scratch.h"
#include "sheet.h"

#define ICC "/usr/share/color/icc/ghostscript/"
#define ADOBE_RGB "-profile " ICC "srgb.icc -profile " ICC "a98.icc "
#define QUARTERS(a, b, c, d)                                                      \
	"-size 64x48 '(' 'xc:" a "' 'xc:" b "' +append ')' '(' 'xc:" c "' 'xc:" d \
	"' +append ')' -append "
#define COLOURS QUARTERS("#c03020", "#20a040", "#2040c0", "#e0d0b0")
#define GREYS QUARTERS("#000", "#555", "#aaa", "#fff")
#define CLEAR QUARTERS("#ff0000", "#0000ff80", "#00000000", "#00000000")

/* COLOURS in Display P3, as a phone has it. Debian's versions share no HEIC encoder. */
#define HEIC SOURCE_ROOT "/tests/files/quarters.heic"

#define SOLID 0xff000000
static const uint32_t colours[] = { 0xffc03020, 0xff20a040, 0xff2040c0, 0xffe0d0b0 };
static const uint32_t greys[] = { SOLID, 0xff555555, 0xffaaaaaa, 0xffffffff };
static const uint32_t clear[] = { 0xffff0000, 0x80000080, 0, 0 };

static cairo_t *sheet_of_file(const char *path, int width, int height)
{
	return sheet_of((struct drawing){ .path = path }, width, height);
}

static void test_formats(UNUSED void **state)
{
	/* The name says nothing true about any of them. */
	static const struct {
		const char *recipe;
		const uint32_t *wanted;
	} cases[] = {
		{ COLOURS "png24", colours },
		{ COLOURS "png8", colours },
		{ COLOURS "-interlace PNG png48", colours },
		{ GREYS "-define png:color-type=0 -define png:bit-depth=2 png", greys },
		{ GREYS "-define png:color-type=0 -define png:bit-depth=16 png", greys },
		{ CLEAR "png64", clear },
		{ CLEAR "png", clear },
		{ COLOURS "jpeg", colours },
		{ COLOURS "-interlace JPEG -sampling-factor 2x2 jpeg", colours },
		{ GREYS "-colorspace Gray jpeg", greys },
		{ COLOURS "-colorspace CMYK jpeg", colours },
		{ COLOURS "-colorspace CMYK -interlace JPEG jpeg", colours },
		{ COLOURS ADOBE_RGB "jpeg", colours },
		{ COLOURS ADOBE_RGB "png24", colours },
		{ COLOURS "webp", colours },
		{ COLOURS ADOBE_RGB "webp", colours },
		{ COLOURS "+repage -size 128x96 xc:black -loop 0 webp", colours },
		{ CLEAR "-define webp:lossless=true webp", clear },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		run("convert %s:a.bmp", cases[i].recipe);
		for (int width = 20; width < 400; width *= 4)
			assert_quarters(cases[i].recipe, sheet_of_file("a.bmp", width, width),
					cases[i].wanted, 5);
	}
	assert_quarters("HEIC", sheet_of_file(HEIC, 64, 64), colours, 5);
}

static void test_cmyk_follows_its_profile(UNUSED void **state)
{
	run("convert " COLOURS "-profile " ICC "srgb.icc -profile " ICC
	    "default_cmyk.icc -quality 98 "
	    "a.jpg && convert a.jpg -black-point-compensation -profile " ICC
	    "srgb.icc -strip png24:b.png");
	assert_in_range(
		sheet_distance(sheet_of_file("a.jpg", 128, 96), sheet_of_file("b.png", 128, 96)), 0,
		5);
}

static void write_oriented(const char *path, int orientation, bool big_endian)
{
	char exif[] = "\xff\xd8\xff\xe1\0\x1e"
		      "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\0\0\0";
	static const char big[18] = "MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01";
	if (big_endian)
		memcpy(exif + 12, big, sizeof(big));
	exif[30 + big_endian] = orientation;
	write_bytes(path, exif, sizeof(exif));
	run("convert " COLOURS "jpeg:- | tail -c +3 >>%s", path);
}

static void test_photos_are_upright(UNUSED void **state)
{
	for (int orientation = 1; orientation <= 8; orientation++) {
		write_oriented("a.jpg", orientation, orientation % 2);
		run("convert a.jpg -auto-orient png24:b.png");
		int width = orientation < 5 ? 128 : 96, height = 224 - width;
		assert_in_range(sheet_distance(sheet_of_file("a.jpg", width, height),
					       sheet_of_file("b.png", width, height)),
				0, 5);
	}
	write_oriented("a.jpg", 6, false);
	run("convert a.jpg a.webp");
	const uint32_t turned[] = { colours[2], colours[0], colours[3], colours[1] };
	assert_quarters("WebP", sheet_of_file("a.webp", 24, 32), turned, 5);

	struct problem problem;
	struct pictures *pictures = pictures_create();
	struct scene_file file = { .path = (char *)"a.jpg" };
	double width, height;
	picture_size(picture_open(pictures, &file, &problem), &width, &height);
	assert_true(width == 96 && height == 128);
	pictures_destroy(pictures);
}

static void test_progressive_equals_baseline(UNUSED void **state)
{
	static const char *const samplings[] = { "1x1", "2x1", "2x2", "1x2", "4x1", "1x1,2x2,1x1" };
	run("convert -seed 1 -size 403x301 plasma: a.ppm");
	for (size_t i = 0; i < LENGTH(samplings); i++) {
		run("convert a.ppm -sampling-factor %s -write a.jpg -interlace JPEG b.jpg",
		    samplings[i]);
		/* At 2 and 4 eighths libjpeg mixes in some of the detail that we do not keep. */
		for (int eighths = 1; eighths <= 8; eighths++)
			assert_in_range(
				sheet_distance(sheet_of_file("a.jpg", eighths * 50, eighths * 37),
					       sheet_of_file("b.jpg", eighths * 50, eighths * 37)),
				0, 12);
	}
}

static void test_shrinking_does_not_alias(UNUSED void **state)
{
	run("convert -size 1500x1100 pattern:gray50 a.png && convert xc:#808080 b.png");
	for (int width = 3; width < 700; width *= 5)
		assert_in_range(sheet_distance(sheet_of_file("a.png", width, width),
					       sheet_of_file("b.png", width, width)),
				0, 3);
}

static void test_clear_pixels_do_not_bleed(UNUSED void **state)
{
	run("convert " QUARTERS("#ff0000", "#00ff0000", "#00ff0000", "#ff0000") "png32:a.png");
	cairo_t *sheet = sheet_of_file("a.png", 9, 9);
	for (int x = 0; x < 9; x++)
		assert_int_equal(sheet_pixel(sheet, x, 4) & 0xffff, 0);
	cairo_destroy(sheet);
}

static void test_one_picture_at_several_sizes(UNUSED void **state)
{
	run("convert " COLOURS "a.png");
	struct problem problem;
	struct pictures *pictures = pictures_create();
	struct scene_file file = { .path = (char *)"a.png" };
	struct picture *picture = picture_open(pictures, &file, &problem);
	assert_ptr_equal(picture_open(pictures, &file, &problem), picture);
	static const int sides[] = { 16, 64, 32, 300 };
	for (size_t i = 0; i < LENGTH(sides); i++) {
		cairo_t *sheet = sheet_create(sides[i], sides[i]);
		cairo_scale(sheet, sides[i], sides[i]);
		cairo_translate(sheet, -2, -3);
		assert_true(picture_draw(picture, sheet, (struct box){ 2, 3, 1, 1 }, NULL,
					 file.origin, &problem));
		assert_quarters("scaled", sheet, colours, 1);
	}
	pictures_destroy(pictures);
}

static void test_names_as_other_systems_match_them(UNUSED void **state)
{
	run("mkdir 'Mes Images' && convert " COLOURS "'Mes Images/CAFE\u0301.PNG'");
	assert_quarters("case", sheet_of_file("mes images/caf\u00e9.png", 32, 32), colours, 1);
	run("touch Two.png TWO.png");
	assert_drawing_refused((struct drawing){ .path = "two.png" }, "does not exist");
}

static void test_bad_files(UNUSED void **state)
{
	static const struct {
		const char *command, *part;
	} cases[] = {
		{ "true", "\"bad\" does not exist" },
		{ "mkdir bad", "is a folder" },
		{ "mkfifo bad", "is a pipe" },
		{ "ln -s /dev/zero bad", "is a device" },
		{ "LC_ALL=C sed 's/\\(ispe.\\{6\\}\\)./\\1\\xff/' <'" HEIC "' >bad",
		  "32000 on a side" },
		{ "touch bad", "is empty" },
		{ "echo %PDF-1.4 >bad", "is not a PNG, JPEG" },
		{ "convert " COLOURS "png:bad && truncate -s 1G bad", "limit of 256 MB" },
		{ "convert xc:red -define webp:lossless=true webp:bad && printf "
		  "'\\377\\377\\377\\17' | dd of=bad bs=1 seek=21 conv=notrunc status=none",
		  "has 16384 x 16384 pixels" },
		/* Headers alone, of 20000 x 20000 pixels. */
		{ "printf '\\377\\330\\377\\300\\0\\13\\10N N "
		  "\\1\\1\\21\\0\\377\\332\\0\\10\\1\\1\\0\\0?\\0' "
		  ">bad",
		  "limit of 128 megapixels" },
		{ "(printf '\\211PNG\\r\\n\\32\\n\\0\\0\\0\\rIHDR\\0\\0N \\0\\0N \\10\\0\\0\\0\\0"
		  "\\306\\33\\31\\345'; convert xc:red png24:- | tail -c +34) >bad",
		  "limit of 128 megapixels" },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		run("rm -rf bad && %s", cases[i].command);
		assert_drawing_refused((struct drawing){ .path = "bad" }, cases[i].part);
	}
	run("convert " COLOURS "a.png");
	assert_drawing_refused((struct drawing){ .path = "a.png", .element = "roof" },
			       "not an SVG");
}

static void assert_cuts_refused(const char *path)
{
	struct problem problem;
	size_t size;
	char *bytes = file_read(path, MAX_PICTURE_BYTES, &size, &problem);
	assert_non_null(bytes);
	for (size_t cut = 16; cut < size - 8; cut += size / 17) {
		write_bytes("cut", bytes, cut);
		assert_drawing_refused((struct drawing){ .path = "cut" }, "cut short");
	}
	free(bytes);
}

static void test_truncated_files(UNUSED void **state)
{
	static const char *const recipes[] = { "png", "jpeg", "-interlace JPEG jpeg", "webp" };
	for (size_t i = 0; i < LENGTH(recipes); i++) {
		run("convert -seed 1 -size 128x96 plasma: %s:whole", recipes[i]);
		assert_cuts_refused("whole");
	}
	assert_cuts_refused(HEIC);
}

static void test_masks(UNUSED void **state)
{
	static const struct {
		const char *recipe;
		uint32_t paint, wanted[4];
	} cases[] = {
		{ QUARTERS("#eee", "#111", "black", "white") "jpeg", 0, { SOLID, 0, 0, SOLID } },
		{ QUARTERS("black", "none", "white", "none") "png", 0, { SOLID, 0, SOLID, 0 } },
		{ QUARTERS("none", "#f004", "none", "none") "png", 0, { 0, SOLID, 0, 0 } },
		{ QUARTERS("#ed1c24", "lime", "white", "red") "jpeg",
		  0xffff0000,
		  { SOLID, 0, 0, SOLID } },
		{ QUARTERS("none", "black", "white", "navy") "png", SOLID, { 0, SOLID, 0, 0 } },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		run("convert %s:mask", cases[i].recipe);
		struct drawing drawing = { "mask", NULL, true, cases[i].paint };
		assert_quarters(cases[i].recipe, sheet_of(drawing, 64, 64), cases[i].wanted, 0);
	}
	run("convert xc:red red.png && convert xc:none none.png");
	assert_drawing_refused((struct drawing){ "red.png", NULL, true, 0 }, "no white");
	assert_drawing_refused((struct drawing){ "red.png", NULL, true, 0xff0000ff },
			       "near #0000ff");
	assert_drawing_refused((struct drawing){ "none.png", NULL, true, 0 }, "all transparent");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_formats),
		cmocka_unit_test(test_cmyk_follows_its_profile),
		cmocka_unit_test(test_photos_are_upright),
		cmocka_unit_test(test_progressive_equals_baseline),
		cmocka_unit_test(test_shrinking_does_not_alias),
		cmocka_unit_test(test_clear_pixels_do_not_bleed),
		cmocka_unit_test(test_one_picture_at_several_sizes),
		cmocka_unit_test(test_names_as_other_systems_match_them),
		cmocka_unit_test(test_bad_files),
		cmocka_unit_test(test_truncated_files),
		cmocka_unit_test(test_masks),
	};
	return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
