/* Drawings: their sizes, their named parts, and what they may read. */
#include <stdio.h>

#include "media/picture.h"
#include "scratch.h"
#include "sheet.h"

#define RED 0xffff0000
#define BLUE 0xff0000ff
#define SOLID 0xff000000
#define NAMESPACES                                                                       \
	"xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' " \
	"xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape'"

static void write_svg(const char *path, const char *size, const char *body)
{
	char text[2048];
	snprintf(text, sizeof(text), "<svg " NAMESPACES " %s>\n%s\n</svg>", size, body);
	write_text(path, text);
}

static void test_page_fills_the_box(UNUSED void **state)
{
	static const char *const sizes[] = {
		"viewBox='0 0 20 10'",
		"width='20' height='10'",
		"width='200mm' height='100mm' viewBox='0 0 20 10'",
		"width='100%' height='100%' viewBox='0 0 20 10'",
		"width='40' viewBox='0 0 20 10'",
	};
	for (size_t i = 0; i < LENGTH(sizes); i++) {
		write_svg("a.svg", sizes[i],
			  "<rect x='10' y='5' width='10' height='5' fill='red'/>");
		cairo_t *sheet = sheet_of((struct drawing){ .path = "a.svg" }, 64, 64);
		assert_true(sheet_pixel(sheet, 32, 32) == RED && sheet_pixel(sheet, 63, 63) == RED);
		assert_true(sheet_pixel(sheet, 31, 32) == 0 && sheet_pixel(sheet, 32, 31) == 0);
		cairo_destroy(sheet);
	}
}

static void test_elements(UNUSED void **state)
{
	write_svg("a.svg", "viewBox='0 0 2 2'",
		  "<style>.off { display: none }</style>"
		  "<rect id='all' width='2' height='2' fill='blue'/>"
		  "<g id='layer1' inkscape:label='Snow zones' style='display:none' fill='red'"
		  " transform='translate(1 0)'>"
		  "<rect id='rect7' inkscape:label='Toit gelé' width='1' height='1'/>"
		  "<rect id='spare' display='none' y='1' width='1' height='1'/></g>"
		  "<rect inkscape:label='no id' y='1' width='1' height='1' fill='red'/>"
		  "<g class='off'><rect id='styled' width='1' height='1' fill='red'/></g>"
		  "<g inkscape:label='twin'/><g inkscape:label='twin'/><g id='nothing'/>");
	static const struct {
		const char *element;
		bool mask;
		uint32_t wanted[4];
	} cases[] = {
		{ NULL, false, { BLUE, BLUE, RED, BLUE } },
		{ "all", true, { SOLID, SOLID, SOLID, SOLID } },
		{ "rect7", false, { 0, RED, 0, 0 } },
		{ "Toit gelé", true, { 0, SOLID, 0, 0 } },
		{ "Snow zones", false, { 0, RED, 0, 0 } },
		{ "spare", false, { 0, 0, 0, RED } },
		{ "no id", false, { 0, 0, RED, 0 } },
		{ "styled", false, { RED, 0, 0, 0 } },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		struct drawing drawing = { "a.svg", cases[i].element, cases[i].mask, 0 };
		assert_quarters(cases[i].element, sheet_of(drawing, 32, 32), cases[i].wanted, 0);
	}
	assert_drawing_refused((struct drawing){ "a.svg", "roof", true, 0 },
			       "use \"Snow zones\", \"Toit gelé\", \"no id\"");
	assert_drawing_refused((struct drawing){ "a.svg", "snow zone", true, 0 },
			       "did you mean \"Snow zones\"?");
	assert_drawing_refused((struct drawing){ "a.svg", "twin", true, 0 }, "2 elements labelled");
	assert_drawing_refused((struct drawing){ "a.svg", "nothing", true, 0 }, "marks no zone");
}

static void test_links_stay_in_the_folder(UNUSED void **state)
{
	static const struct {
		const char *link, *refusal;
	} cases[] = {
		{ "in.png", NULL },
		{ "below/my%20own.png", NULL },
		{ "../home/in.png", NULL },
		{ "../out.png", "outside its own folder" },
		{ "../home2/out.png", "outside its own folder" },
		{ "%2e%2e/out.png", "outside its own folder" },
		{ "link.png", "outside its own folder" },
		{ "up/out.png", "outside its own folder" },
		{ "file:///dev/null", "outside its own folder" },
		{ "none.png", "does not exist" },
		{ "fifo", "is a pipe" },
	};
	run("mkdir -p home/below home2 && convert xc:red out.png && cp out.png home2 && cd home && "
	    "cp ../out.png in.png && cp in.png 'below/my own.png' && ln -s ../out.png link.png && "
	    "ln -s .. up && mkfifo fifo");
	for (size_t i = 0; i < LENGTH(cases); i++) {
		char body[256];
		snprintf(body, sizeof(body), "<image xlink:href='%s' width='1' height='1'/>",
			 cases[i].link);
		write_svg("home/a.svg", "viewBox='0 0 1 1'", body);
		struct drawing drawing = { .path = "home/a.svg" };
		if (cases[i].refusal) {
			assert_drawing_refused(drawing, cases[i].refusal);
			continue;
		}
		cairo_t *sheet = sheet_of(drawing, 9, 9);
		assert_in_range(pixel_distance(sheet_pixel(sheet, 4, 4), RED), 0, 8);
		cairo_destroy(sheet);
	}
}

/* By ways that only librsvg sees. Each would turn the square red. */
static void test_nothing_else_leaves_the_folder(UNUSED void **state)
{
	static const char *const bodies[] = {
		"<style>@import url(../red.css);</style>",
		"<style>@import url(red.css);</style>",
		("<xi:include xmlns:xi='http://www.w3.org/2001/XInclude' href='../red.svg'>"
		 "<xi:fallback/></xi:include>"),
		"<image href='inner.svg' width='1' height='1'/>",
	};
	run("mkdir shut && ln -s ../red.css shut/red.css");
	write_text("red.css", "rect { fill: red }");
	write_svg("red.svg", "viewBox='0 0 1 1'", "<rect width='1' height='1' fill='red'/>");
	write_svg("shut/inner.svg", "viewBox='0 0 1 1'",
		  "<image href='../red.svg' width='1' height='1'/>");
	for (size_t i = 0; i < LENGTH(bodies); i++) {
		char body[256];
		snprintf(body, sizeof(body), "<rect width='1' height='1'/>%s", bodies[i]);
		write_svg("shut/a.svg", "viewBox='0 0 1 1'", body);
		struct problem problem;
		cairo_t *sheet = sheet_create(8, 8);
		bool drawn = sheet_draw(sheet, (struct drawing){ .path = "shut/a.svg" }, &problem);
		assert_int_equal(sheet_pixel(sheet, 4, 4), drawn ? SOLID : 0);
		cairo_destroy(sheet);
	}
}

static void test_a_traced_photo_need_not_come_along(UNUSED void **state)
{
	write_svg("a.svg", "viewBox='0 0 2 2'",
		  "<image href='../photo.jpg' width='2' height='2'/>"
		  "<rect id='roof' width='1' height='1'/>");
	assert_quarters("roof", sheet_of((struct drawing){ "a.svg", "roof", true, 0 }, 8, 8),
			(const uint32_t[]){ SOLID, 0, 0, 0 }, 0);
}

static void test_links_that_are_never_drawn(UNUSED void **state)
{
#define LOST "href='lost.png' width='1' height='1'"
	static const char *const bodies[] = {
		"<image x='-5000' " LOST "/>",
		"<g transform='translate(0 9)'><image " LOST "/></g>",
		"<defs><image " LOST "/></defs>",
		"<style>.off { display: none }</style><image class='off' " LOST "/>",
		"<image opacity='0' " LOST "/>",
		"<image " LOST "/><rect width='1' height='1' fill='red'/>",
	};
	for (size_t i = 0; i < LENGTH(bodies); i++) {
		char body[512];
		snprintf(body, sizeof(body), "<rect width='1' height='1' fill='red'/>%s",
			 bodies[i]);
		write_svg("a.svg", "viewBox='0 0 2 2'", body);
		assert_quarters(body, sheet_of((struct drawing){ .path = "a.svg" }, 8, 8),
				(const uint32_t[]){ RED, 0, 0, 0 }, 0);
	}
	write_svg("a.svg", "viewBox='0 0 2 2'",
		  "<image x='9' " LOST "/><image x='1.9' href='edge.png'/><image y='9' " LOST "/>");
	assert_drawing_refused((struct drawing){ .path = "a.svg" }, "edge.png");
}

/* $1 is the link, and each shows it in the element "it". */
static const char *const ways_to_show[] = {
	"<image id='it' href='$1' width='1' height='1'/>",
	"<defs><image id='i' href='$1' width='1' height='1'/></defs><use id='it' href='#i'/>",
	("<pattern id='p' width='1' height='1'><image href='$1' width='1' height='1'/></pattern>"
	 "<rect id='it' width='1' height='1' style='fill:url(#p)'/>"),
	("<filter id='f'><feImage href='$1'/></filter>"
	 "<rect id='it' width='1' height='1' filter='url(#f)'/>"),
};

static void assert_shown(const char *link, const char *refusal)
{
	for (size_t i = 0; i < LENGTH(ways_to_show); i++) {
		run("set -- \"%s\"; echo \"<svg " NAMESPACES " viewBox='0 0 1 1'>%s</svg>\" >a.svg",
		    link, ways_to_show[i]);
		struct drawing drawing = { .path = "a.svg", .element = "it" };
		if (refusal)
			assert_drawing_refused(drawing, refusal);
		else
			cairo_destroy(sheet_of(drawing, 8, 8));
	}
}

static void test_pictures_within_must_be_whole(UNUSED void **state)
{
	static const char *const formats[] = { "jpeg", "png", "webp", "gif" };
	for (size_t i = 0; i < LENGTH(formats); i++) {
		run("convert -seed 1 -size 64x48 plasma: %s:whole && "
		    "head -c $(($(wc -c <whole) / 2)) whole >half",
		    formats[i]);
		assert_shown("whole", NULL);
		assert_shown("data:;base64,$(base64 whole)", NULL);
		assert_shown("half", "links to \"half\", which is");
		assert_shown("data:image/png;base64,$(base64 half)", "embedded at its line");
	}
	run("convert -seed 1 -size 64x48 plasma: png:spoilt && echo words >text && touch empty && "
	    "printf 1234 | dd of=spoilt bs=1 seek=900 conv=notrunc status=none");
	assert_shown("spoilt", "damaged");
	assert_shown("text", "is not a PNG");
	assert_shown("empty", "is empty");
	assert_shown("data:,", "is empty");

	write_svg("inner.svg", "viewBox='0 0 1 1'", "<image href='half' width='1' height='1'/>");
	assert_shown("inner.svg", "links to \"inner.svg\", which links to \"half\"");
	run("truncate -s -4 inner.svg");
	assert_shown("inner.svg", "cut short");
}

static void test_as_editors_save_them(UNUSED void **state)
{
	static const char *const filters[] = {
		"printf '\\357\\273\\277'; cat",
		"iconv -t UTF-16",
		"echo '<!DOCTYPE svg [<!ENTITY ns \"http://www.w3.org/2000/svg\">]>'; "
		"sed 's|http://www.w3.org/2000/svg|\\&ns;|'",
		/* An embedded photo makes a value as long. */
		"sed '$d'; printf '<g class=\"'; head -c 11000000 /dev/zero | tr '\\0' a; echo "
		"'\"/></svg>'",
	};
	write_svg("clean.svg", "viewBox='0 0 2 2'",
		  "<rect id='a' display='none' width='1' height='1' fill='red'/>");
	for (size_t i = 0; i < LENGTH(filters); i++) {
		run("(%s) <clean.svg >a.svg", filters[i]);
		assert_quarters(filters[i],
				sheet_of((struct drawing){ "a.svg", "a", false, 0 }, 8, 8),
				(const uint32_t[]){ RED, 0, 0, 0 }, 0);
	}
}

static void draw_at(cairo_t *sheet, const char *path, struct box box)
{
	struct problem problem;
	struct scene_file file = { .path = (char *)path };
	struct pictures *pictures = pictures_create();
	struct picture *picture = picture_open(pictures, &file, &problem);
	assert_true(picture && picture_draw(picture, sheet, box, NULL, file.origin, &problem));
	pictures_destroy(pictures);
}

static void test_no_seam_between_two_that_bleed(UNUSED void **state)
{
	write_svg("a.svg", "viewBox='0 0 1 1'", "<rect x='-1' width='3' height='1' fill='red'/>");
	for (int quarter = 0; quarter < 4; quarter++) {
		float join = 8 + (float)quarter / 4;
		cairo_t *sheet = sheet_create(24, 8);
		draw_at(sheet, "a.svg", (struct box){ 0, 0, join, 8 });
		draw_at(sheet, "a.svg", (struct box){ join, 0, 16 - join, 8 });
		for (int x = 0; x < 24; x++)
			assert_int_equal(sheet_pixel(sheet, x, 4), x < 16 ? RED : 0);
		cairo_destroy(sheet);
	}
}

static void test_bad_drawings(UNUSED void **state)
{
	static const struct {
		const char *text, *part;
	} cases[] = {
		{ "<svg " NAMESPACES ">\n<rect wid", "cut short at its line 2" },
		{ "<html><body/></html>", "web page" },
		{ "<svg " NAMESPACES "/>", "give it a viewBox" },
		{ "<svg " NAMESPACES " width='1e30' height='1'/>", "no sensible size" },
		{ "<!DOCTYPE svg [<!ENTITY a '&b;&b;'><!ENTITY b '&a;&a;'>]><svg id='&a;'/>",
		  "damaged" },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		write_text("a.svg", cases[i].text);
		assert_drawing_refused((struct drawing){ .path = "a.svg" }, cases[i].part);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_page_fills_the_box),
		cmocka_unit_test(test_elements),
		cmocka_unit_test(test_links_stay_in_the_folder),
		cmocka_unit_test(test_nothing_else_leaves_the_folder),
		cmocka_unit_test(test_a_traced_photo_need_not_come_along),
		cmocka_unit_test(test_links_that_are_never_drawn),
		cmocka_unit_test(test_pictures_within_must_be_whole),
		cmocka_unit_test(test_as_editors_save_them),
		cmocka_unit_test(test_no_seam_between_two_that_bleed),
		cmocka_unit_test(test_bad_drawings),
	};
	return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
