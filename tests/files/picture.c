/* Pictures made of pixels. ImageMagick writes them, and says what they should look like. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "conf/file.h"
#include "media/picture.h"
#include "quarters.h"
#include "scratch.h"

/* COLOURS in Display P3, as a phone has it. Debian's versions share no HEIC encoder. */
#define HEIC SOURCE_ROOT "/tests/files/quarters.heic"

static void test_formats(UNUSED void **state)
{
	static const uint32_t one_red[] = { 0xffff0000, 0, 0, 0 };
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
		{ COLOURS "gif", colours },
		{ COLOURS "-interlace GIF gif87", colours },
		{ COLOURS "+repage -size 128x96 xc:black -loop 0 gif", colours },
		{ QUARTERS("red", "none", "none", "none") "gif", one_red },
		{ COLOURS "bmp", colours },
		{ COLOURS "bmp2", colours },
		{ COLOURS "-type Palette -compress RLE bmp3", colours },
		{ CLEAR "bmp", clear },
		{ COLOURS "-type TrueColor -depth 8 -compress LZW tiff", colours },
		{ COLOURS "-type TrueColor -depth 16 -define tiff:endian=msb tiff", colours },
		{ COLOURS "-type TrueColor -interlace Plane -define tiff:rows-per-strip=7 tiff",
		  colours },
		{ COLOURS "-type TrueColor -define tiff:tile-geometry=48x80 tiff64", colours },
		{ COLOURS "-type TrueColor -depth 8 -compress JPEG tiff", colours },
		{ COLOURS "-type Palette tiff", colours },
		{ COLOURS "-colorspace CMYK -depth 8 tiff", colours },
		{ COLOURS "-colorspace CMYK -depth 16 -compress Zip tiff", colours },
		{ GREYS "-colorspace Gray -depth 16 tiff", greys },
		{ GREYS "-colorspace Gray -depth 4 tiff", greys },
		/* Left to itself, ImageMagick 7 multiplies the alpha too. */
		{ CLEAR "-type TrueColorAlpha -channel RGB -define tiff:alpha=associated tiff",
		  clear },
		{ CLEAR "-type TrueColorAlpha tiff", clear },
		{ CLEAR "-colorspace CMYK tiff", clear },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		run("convert %s:a.bmp", cases[i].recipe);
		for (int width = 20; width < 400; width *= 4)
			assert_quarters(cases[i].recipe, sheet_of_file("a.bmp", width, width),
					cases[i].wanted, 5);
	}
	assert_quarters("HEIC", sheet_of_file(HEIC, 64, 64), colours, 5);
	run("convert " CLEAR "png32:a.png && avifenc -s 10 -l a.png a.avif >/dev/null");
	assert_quarters("AVIF", sheet_of_file("a.avif", 64, 64), clear, 5);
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
		for (int palette = 0; palette < 2; palette++) {
			run("convert a.jpg -type %s a.tif", palette ? "Palette" : "TrueColor");
			assert_in_range(sheet_distance(sheet_of_file("a.tif", width, height),
						       sheet_of_file("b.png", width, height)),
					0, 12);
		}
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
		{ "echo words >bad", "is not a PNG, JPEG" },
		{ "touch bad.png", "but bad.png does" },
		{ "convert xc:red psd:bad", "is a Photoshop document" },
		{ "printf '\\60\\46\\262\\165' >bad", "is a Windows Media video, which" },
		{ "printf '\\0\\0\\0\\20ftypmsf1\\0\\0\\0\\0\\0\\0\\0\\20moov12345678' >bad",
		  "burst of photos" },
		{ "convert xc:red -define quantum:format=floating-point -depth 32 -type TrueColor "
		  "-compress Zip tiff:bad",
		  "of a kind that cannot be shown" },
		{ "printf '\\377\\330\\377\\301\\0\\13\\14\\0 \\0 "
		  "\\1\\1\\21\\0\\377\\332\\0\\10\\1\\1\\0\\0?\\0' >bad",
		  "cannot be shown (Unsupported JPEG data precision 12" },
		{ "convert xc:red gif:bad && printf ' N N' | dd of=bad bs=1 seek=6 conv=notrunc "
		  "status=none",
		  "limit of 128 megapixels" },
		{ "convert xc:red -compress None -define tiff:endian=lsb tiff:- | LC_ALL=C sed "
		  "'s/\\(\\x00\\x01\\x03\\x00\\x01\\x00\\x00\\x00\\)../\\1\\xff\\xff/' >bad",
		  "32000 on a side" },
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
		run("rm -rf bad* && %s", cases[i].command);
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
	static const char *const recipes[] = { "png",
					       "jpeg",
					       "-interlace JPEG jpeg",
					       "webp",
					       "gif",
					       "bmp",
					       "-type Palette -compress RLE bmp3",
					       "tiff" };
	for (size_t i = 0; i < LENGTH(recipes); i++) {
		run("convert -seed 1 -size 128x96 plasma: %s:whole", recipes[i]);
		assert_cuts_refused("whole");
	}
	assert_cuts_refused(HEIC);
	run("convert whole a.png && avifenc -s 10 a.png a.avif >/dev/null");
	assert_cuts_refused("a.avif");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_formats),
		cmocka_unit_test(test_photos_are_upright),
		cmocka_unit_test(test_progressive_equals_baseline),
		cmocka_unit_test(test_shrinking_does_not_alias),
		cmocka_unit_test(test_clear_pixels_do_not_bleed),
		cmocka_unit_test(test_one_picture_at_several_sizes),
		cmocka_unit_test(test_names_as_other_systems_match_them),
		cmocka_unit_test(test_bad_files),
		cmocka_unit_test(test_truncated_files),
	};
	return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
