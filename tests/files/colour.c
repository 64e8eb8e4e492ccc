/* The colours that a file declares. ImageMagick converts the samples, or a standard gives them. */
#include "quarters.h"
#include "scratch.h"

/* Grey of 0, 85, 170 and 255, read as linear light. */
static const uint32_t linear[] = { SOLID, 0xff9c9c9c, 0xffd5d5d5, 0xffffffff };

static void test_profiles(UNUSED void **state)
{
	static const char *const formats[] = { "tiff", "-depth 16 tiff", "bmp", "gif" };
	for (size_t i = 0; i < LENGTH(formats); i++) {
		run("convert " COLOURS ADOBE_RGB "%s:a", formats[i]);
		assert_quarters(formats[i], sheet_of_file("a", 32, 32), colours, 5);
	}
	run("convert " COLOURS ADOBE_RGB "png24:a.png && avifenc -s 10 -l a.png a.avif >/dev/null");
	assert_quarters("AVIF", sheet_of_file("a.avif", 32, 32), colours, 5);
}

static void assert_as_converted(const char *recipe, const char *format)
{
	run("convert %s %s:a && convert a -black-point-compensation -profile " ICC
	    "srgb.icc -strip png24:b && convert a -strip -colorspace sRGB png24:plain",
	    recipe, format);
	assert_in_range(sheet_distance(sheet_of_file("a", 128, 96), sheet_of_file("b", 128, 96)), 0,
			5);
	assert_true(sheet_distance(sheet_of_file("b", 128, 96), sheet_of_file("plain", 128, 96)) >
		    10);
}

static void test_inks_follow_their_profile(UNUSED void **state)
{
	static const char *const formats[] = { "-quality 98 jpeg", "-depth 8 tiff",
					       "-depth 16 tiff" };
	for (size_t i = 0; i < LENGTH(formats); i++)
		assert_as_converted(COLOURS "-profile " ICC "srgb.icc -profile " ICC
					    "default_cmyk.icc",
				    formats[i]);
}

static void test_greys_follow_their_profile(UNUSED void **state)
{
	static const char *const formats[] = { "-quality 98 jpeg", "-depth 8 png", "tiff" };
	for (size_t i = 0; i < LENGTH(formats); i++)
		assert_as_converted(GREYS "-colorspace Gray -profile " ICC "ps_gray.icc",
				    formats[i]);
}

/* `chunk` is for printf. gzip ends with the same checksum as PNG's, in the other order. */
static void add_chunk(const char *chunk)
{
	run("printf '%s' >chunk && (head -c 33 a.png; "
	    "printf \"\\\\0\\\\0\\\\0\\\\$(printf %%o $(($(wc -c <chunk) - 4)))\"; cat chunk; "
	    "for byte in $(gzip <chunk | tail -c 8 | od -An -N4 -to1 -w1 -v | tac); do "
	    "printf \"\\\\$byte\"; done; tail -c +34 a.png) >b.png && mv b.png a.png",
	    chunk);
}

#define GAMMA_1 "gAMA\\0\\1\\206\\240"
/* COLOURS in Display P3. */
#define P3 QUARTERS("#b13c2b", "#4e9e4c", "#273fb9", "#ddd1b4")

static void test_png_chunks(UNUSED void **state)
{
	static const struct {
		const char *recipe, *chunks[2];
		const uint32_t *wanted;
	} cases[] = {
		{ GREYS, { GAMMA_1 }, linear },
		{ GREYS, { "gAMA\\0\\0\\261\\217" }, greys },
		{ GREYS, { GAMMA_1, "sRGB\\0" }, greys },
		{ P3,
		  { "cHRM\\0\\0\\172\\46\\0\\0\\200\\204\\0\\1\\11\\240\\0\\0\\175\\0"
		    "\\0\\0\\147\\204\\0\\1\\15\\210\\0\\0\\72\\230\\0\\0\\27\\160" },
		  colours },
		{ P3, { GAMMA_1, "cICP\\14\\15\\0\\1" }, colours },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		run("convert %s -strip png24:a.png", cases[i].recipe);
		for (size_t j = 0; j < 2 && cases[i].chunks[j]; j++)
			add_chunk(cases[i].chunks[j]);
		assert_quarters(cases[i].chunks[0], sheet_of_file("a.png", 32, 32), cases[i].wanted,
				3);
	}
}

static void test_codes_of_avif(UNUSED void **state)
{
	/* 0, 44, 203 and 10000 candelas: black, middle grey, white paper and a glint. */
	static const uint32_t bright[] = { SOLID, 0xff808080, 0xfff7f7f7, 0xffffffff };
	static const struct {
		const char *recipe, *options;
		const uint32_t *wanted;
	} cases[] = {
		{ COLOURS, "1/13/6", colours },
		{ P3, "12/13/6", colours },
		{ P3, "12/13/6 -d 10", colours },
		{ GREYS, "1/8/6", linear },
		{ QUARTERS("#000", "#6d6d6d", "#949494", "#fff"), "9/16/9 -d 10", bright },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		run("convert %s -strip png24:a.png && avifenc -s 10 --min 0 --max 2 --cicp %s "
		    "a.png "
		    "a.avif >/dev/null",
		    cases[i].recipe, cases[i].options);
		assert_quarters(cases[i].options, sheet_of_file("a.avif", 32, 32), cases[i].wanted,
				6);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_profiles),
		cmocka_unit_test(test_inks_follow_their_profile),
		cmocka_unit_test(test_greys_follow_their_profile),
		cmocka_unit_test(test_png_chunks),
		cmocka_unit_test(test_codes_of_avif),
	};
	return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
