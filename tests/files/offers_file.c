/* Offers as spreadsheets save them. */
#include "media/offers_file.h"

#include "scratch.h"

static const struct scene_file file = { (char *)"list/o.csv", { "s.cfg", 7, "offers" }, 0 };

static struct scene *read_csv(const char *text, struct problem *problem)
{
	run("mkdir -p list");
	write_text(file.path, text);
	return offers_file_read(&file, NULL, problem);
}

static void test_forms(UNUSED void **state)
{
	static const char *const cases[] = {
		"name,price,note,picture\nBun,\"2,50 €\",\"12\"\" \\ wide\",a.png\nTea,007,,\n",
		"\ufeffName;Price;Note;Picture\r\nBun;2,50 €;\"12\"\" \\ wide\";a.png\r\nTea;007",
		"sep=;\rWinter menu;;\r\r ITEM ;Price (€);Notes;Stock;Photo\r;;\r"
		"Bun\u00a0; 2,50 € ;\"12\"\" \\ wide\";4;a.png;;\rTea;007;;\r;;;9\r",
		"\timage\tprice\tname\tdescription\n\ta.png\t2,50 €\tBun\t\"12\"\" \\ wide\"\n"
		"\timage\tprice\tname\tdescription\n\t\t007\tTea\n",
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		struct problem problem;
		struct scene *scene = read_csv(cases[i], &problem);
		if (!scene) {
			fail_msg("%zu: %s", i, problem.text);
			return;
		}
		const struct offer *offers = scene->objects[0].sign.offers;
		assert_int_equal(scene->objects[0].sign.offer_count, 2);
		assert_string_equal(offers[0].name, "Bun");
		assert_string_equal(offers[0].price, "2,50 €");
		assert_string_equal(offers[0].note, "12\" \\ wide");
		assert_string_equal(offers[0].picture.path, "list/a.png");
		assert_string_equal(offers[1].price, "007");
		assert_null(offers[1].note);
		scene_destroy(scene);
	}
}

static void test_encodings(UNUSED void **state)
{
	static const char *const cases[][3] = {
		{ "CP1252", "Crème brûlée £ €", NULL },
		{ "UTF-16", "Хлеб 🥖", NULL },
		{ "CP1250", "Bułka", "pl" },
		{ "CP1251", "Хлеб", "ru" },
		{ "CP932", "あんパン", "ja" },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		struct problem problem;
		run("mkdir -p list; printf 'sep=;\\r\\nName;Price\\r\\n%s;2\\r\\n' | "
		    "iconv -f UTF-8 -t %s >list/o.csv",
		    cases[i][1], cases[i][0]);
		struct scene *scene = offers_file_read(&file, cases[i][2], &problem);
		if (!scene)
			fail_msg("%s", problem.text);
		assert_string_equal(scene->objects[0].sign.offers[0].name, cases[i][1]);
		scene_destroy(scene);
	}
}

static void test_refusals(UNUSED void **state)
{
	static const char *const cases[][3] = {
		{ "", "list/o.csv:1: ", "headings" },
		{ "Bun,2\n", "list/o.csv:1: ", "headings" },
		{ "name,price\n", "list/o.csv:1: ", "no offers" },
		{ "name,price\nBun,2,50\n", "list/o.csv:2: ", "more cells" },
		{ "name,price\n\"A\nbun\",2\n\nTea,\n", "list/o.csv:5: ", "no `price`" },
		{ "name,price\nBun,2\nTea,\"2", "list/o.csv:3: ", "quote" },
		{ "name,price\n\xd5\xeb\xe5\xe1,2\n", "list/o.csv:2: ", "which alphabet" },
		{ "name,price\nBu\xb3ka,2\n", "list/o.csv:2: ", "which alphabet" },
		{ "name,price\nBun,\x81\n", "list/o.csv:2: ", "CSV UTF-8" },
		{ "name,item,price\n", "list/o.csv:1: ", "two columns" },
		{ "name,price,on\nBun,2,05/12/2027\n", "list/o.csv:2: ", "05/12/2027" },
	};
	struct problem problem;
	for (size_t i = 0; i < LENGTH(cases); i++)
		assert_refused(cases[i][0], !read_csv(cases[i][0], &problem), &problem, cases[i][1],
			       cases[i][2]);
	run("rm list/o.csv");
	assert_refused("missing", !offers_file_read(&file, NULL, &problem), &problem,
		       "s.cfg:7: ", "does not exist");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_forms),
		cmocka_unit_test(test_encodings),
		cmocka_unit_test(test_refusals),
	};
	return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
