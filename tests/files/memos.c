/* A picture is the same from a memo as from its file. */
#include "media/decode.h"
#include "media/memo.h"
#include "quarters.h"
#include "scratch.h"

static GPtrArray *kept;

static void keep(const void *bytes, size_t size)
{
	g_ptr_array_add(kept, g_memdup2(bytes, size));
	memos_recall(kept->pdata[kept->len - 1], size);
}

static struct raster decode(const char *path, struct box box)
{
	struct problem problem;
	struct raster raster = { 0 };
	g_autofree char *bytes = NULL;
	gsize size = 0;
	assert_true(g_file_get_contents(path, &bytes, &size, NULL));
	raster_expect(&raster, (struct raster_use){ box, FIT_STRETCH });
	assert_true(raster_decode(&raster, bytes, size, &problem));
	return raster;
}

static void test_an_animation_stays_one(UNUSED void **state)
{
	run("convert " COLOURS ADOBE_RGB "+repage -size 128x96 xc:black -loop 0 a.gif");
	struct raster first = decode("a.gif", (struct box){ 0, 0, 64, 48 });
	guint count = kept->len;
	struct raster again = decode("a.gif", (struct box){ 0, 0, 64, 48 });
	assert_int_equal(kept->len, count);
	assert_true(first.moves && again.moves);
	assert_true(first.icc && again.icc && g_bytes_equal(first.icc, again.icc));
	raster_finish(&first);
	raster_finish(&again);
}

static void test_only_another_size_is_decoded_again(UNUSED void **state)
{
	run("convert " COLOURS "a.jpg");
	struct raster first = decode("a.jpg", (struct box){ 0, 0, 64, 48 });
	guint count = kept->len;
	struct raster moved = decode("a.jpg", (struct box){ 9, 5, 64, 48 });
	assert_int_equal(kept->len, count);
	assert_memory_equal(image_row(first.image, 0), image_row(moved.image, 0), 64 * 48 * 4);
	struct raster larger = decode("a.jpg", (struct box){ 0, 0, 80, 60 });
	assert_int_equal(kept->len, count + 1);
	assert_int_equal(image_size(larger.image).width, 80);
	raster_finish(&first);
	raster_finish(&moved);
	raster_finish(&larger);
}

static cairo_t *draw_rounded(double radius)
{
	struct problem problem;
	cairo_t *sheet = sheet_create(32, 32);
	cairo_arc(sheet, 16, 16, radius, 0, 2 * M_PI);
	cairo_clip(sheet);
	assert_true(sheet_draw(sheet, (struct drawing){ .path = "a.svg" }, &problem));
	return sheet;
}

static void test_a_drawing_is_kept_without_its_corners_cut(UNUSED void **state)
{
	write_text("a.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'>"
			    "<rect width='1' height='1' fill='red'/></svg>");
	cairo_t *round = draw_rounded(16);
	guint count = kept->len;
	cairo_t *squarer = draw_rounded(20);
	assert_int_equal(kept->len, count);
	assert_int_equal(sheet_pixel(round, 3, 3), 0);
	assert_int_equal(sheet_pixel(squarer, 3, 3), 0xffff0000);
	cairo_destroy(round);
	cairo_destroy(squarer);
}

int main(void)
{
	kept = g_ptr_array_new();
	memos_listen(keep);
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_an_animation_stays_one),
		cmocka_unit_test(test_only_another_size_is_decoded_again),
		cmocka_unit_test(test_a_drawing_is_kept_without_its_corners_cut),
	};
	return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
