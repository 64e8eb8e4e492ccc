/* Files as people type and save them: the same value as a clean file, or the cause and its line. */
#include <stdio.h>
#include <unistd.h>

#include "conf/conf.h"
#include "scratch.h"

static struct conf *open_text(const char *text, struct problem *problem)
{
	write_text("a.cfg", text);
	return conf_open("a.cfg", problem);
}

static void test_variations_give_the_value(UNUSED void **state)
{
	/* The last of `n`, and the line of its key. */
	static const struct {
		const char *name, *text;
		double number;
		int line;
	} cases[] = {
		{ "integer", "n = 1;\n", 1, 1 },
		{ "byte-order mark", "\xef\xbb\xbfn = 1.5;\n", 1.5, 1 },
		{ "CRLF", "# a\r\n\r\nn = 2;\r\n", 2, 3 },
		{ "CR", "# a\r\rn = 2;\r", 2, 3 },
		{ "final comment", "n = 3; # end", 3, 1 },
		{ "final slashes", "n = 3 // end", 3, 1 },
		{ "block comment", "/* a/*.png\n */ n : 3", 3, 2 },
		{ "Latin-1 in a comment", "# caf\xe9\nn = 3;", 3, 2 },
		{ "comment like a colour", "n = (1, #bed\n 2);", 2, 1 },
		{ "no-break space", "n\u00a0=\u00a04;", 4, 1 },
		{ "mixed array", "n = [0, 0.93];", 0.93, 1 },
		{ "trailing comma", "n = (1, 2,\n);", 2, 1 },
		{ "doubled semicolon", "m = 1;;\nn = 2,", 2, 2 },
		{ "leading zero", "n = 010;", 10, 1 },
		{ "not octal", "n = 08;", 8, 1 },
		{ "past 32 bits", "n = 4294967297;", 4294967297, 1 },
		{ "long", "n = 5L;", 5, 1 },
		{ "hexadecimal", "n = 0x1F;", 31, 1 },
		{ "bare point", "n = -.5;", -0.5, 1 },
		{ "exponent", "n = +1e3;", 1000, 1 },
		{ "after joined text", "m = \"a\"\n \"b\"\n\nn = 1", 1, 4 },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		struct problem problem = { .text = "" };
		struct conf *conf = open_text(cases[i].text, &problem);
		const struct conf_value *n = conf ? conf_get(conf_root(conf), "n") : NULL;
		double number = 0;
		assert_non_null(n);
		conf_number(conf_at(n, conf_count(n) - 1), -1e10, 1e10, &number, &problem);
		if (number != cases[i].number || conf_origin(n).line != cases[i].line)
			fail_msg("%s: got %g %s", cases[i].name, number, problem.text);
		conf_destroy(conf);
	}
}

static void test_mistakes_are_named(UNUSED void **state)
{
	static const struct {
		const char *text;
		int line;
		const char *part;
	} cases[] = {
		{ "", 1, "empty" },
		{ "{\\rtf1 n = 1;}", 1, "rich text" },
		{ "\nn = \"caf\xe9\";", 2, "save the file as UTF-8" },
		{ "n = \x93x\x94;", 1, "Latin-1" },
		{ "n = \u201cx\u201d;", 1, "curly quotes" },
		{ "n = \"x\u201d;\nm = \"y\";", 1, "curly quotes" },
		{ "n = 'x';", 1, "double quotes" },
		{ "n = \"x;\nm = \"y\";", 1, "closing quote" },
		{ "n = \"a \"big\" sale\";", 1, "write \\\"" },
		{ "n = \"pics\\logo.png\";", 1, "write / between folders" },
		{ "n = \"a\\x00b\";", 1, "backslash" },
		{ "n = \u22125;", 1, "minus" },
		{ "n = 1;\x1a", 1, "control character" },
		{ "n = 1;\n/* a\nm = 2;\n", 2, "end it with */" },
		{ "/* a\nn = 1;\n/* b */", 1, "not closed" },
		{ "n = 0,5;", 1, "decimals with a point" },
		{ "n = 2 000;", 1, "`000` stands where a key should" },
		{ "n = 1.2.3;", 1, "`1.2.3` is not a number" },
		{ "n = 10m;", 1, "in quotes (\"10m\")" },
		{ "n = 50%;", 1, "without a unit" },
		{ "n = red;", 1, "put text in quotes: \"red\"" },
		{ "n = yes;", 1, "true or false" },
		{ "n = #fff;\nm = 1;", 1, "put the colour in quotes" },
		{ "n = (\"red\", #00ff00);", 1, "\"#00ff00\"" },
		{ "n = ;", 1, "value is missing" },
		{ "n =\nm = 1;", 1, "missing between this `=` and the key `m`" },
		{ "n = (1,, 2);", 1, "value is missing after `,`" },
		{ "n = (\"a\" \"b\");", 1, "comma is missing" },
		{ "n = (\n{ a = 1; }\n{ a = 2; });", 2, "comma is missing between `}` and `{`" },
		{ "n = (\n{ a = 1; };\n);", 2, "put a comma" },
		{ "n = (\n{ a = 1;,\n{ a = 2; });", 3, "`{` of line 2 is still open" },
		{ "n = (1, 2];", 1, "close it with `)`" },
		{ "n = (1, 2\nm = 3;", 2, "`(` of line 1 is still open" },
		{ "\nn = {\n a = (1,", 3, "file ends before this `(`" },
		{ "\nn = {\n a = 1;\n", 2, "file ends before this `{`" },
		{ "n =", 1, "cut short" },
		{ "n = 1;\n}", 2, "closes nothing" },
		{ "n { a = 1; }", 1, "`=` is missing after `n`" },
		{ "My shop\nn = 1;", 1, "begin a comment with #" },
		{ "snow.flakes = 1;", 1, "snow = { flakes = ...; }" },
		{ "\"n\": 1", 1, "no quotes round the key" },
		{ "true = 1;", 1, "where a key should" },
		{ "n = 1;\nn = 2;", 2, "already set at a.cfg:1" },
		{ "n = ((((((((((((((((((1))))))))))))))))));", 1, "nested more than 16" },
		{ "@include b.cfg", 1, "name in quotes" },
		{ "\n@include \"none\"", 2, "does not exist" },
		{ "@include \"folder\"", 1, "is a folder" },
		{ "@include \"fifo\"", 1, "is a pipe" },
		{ "@include \"/dev/zero\"", 1, "is a device" },
		{ "@include \"empty\"", 1, "is empty" },
		{ "@include \"a.cfg\"", 1, "includes itself" },
	};
	run("mkdir folder && mkfifo fifo && touch empty");
	for (size_t i = 0; i < LENGTH(cases); i++) {
		struct problem problem;
		char start[32];
		snprintf(start, sizeof(start), "a.cfg:%d: ", cases[i].line);
		assert_refused(cases[i].text, !open_text(cases[i].text, &problem), &problem, start,
			       cases[i].part);
	}
}

static void test_odd_files_are_refused(UNUSED void **state)
{
	static const struct {
		const char *command, *part;
	} cases[] = {
		{ "true", "does not exist" },
		{ "mkdir odd", "is a folder" },
		{ "mkfifo odd", "is a pipe" },
		{ "ln -s /dev/zero odd", "is a device" },
		{ "ln -s odd odd", "cannot be read" },
		{ "truncate -s 5G odd", "limit of 4 MB" },
		{ "echo 'n = 1;' >odd && truncate -s 4096 odd", ":2: the file holds zero bytes" },
		{ "echo 'n = 1;' | iconv -t UTF-16 >odd", "UTF-16" },
		{ "echo 'n = 1;' | iconv -t UTF-16BE >odd", "UTF-16" },
		{ "seq -f 'k%g = 1;' 40000 >odd", ":65: more than 64 keys" },
		{ "(echo 'n = ('; yes 1, | head -n 500000) >odd", "more than 400000 values" },
		{ "(echo 'n ='; yes '(' | head -n 500000) >odd", "nested" },
		{ "echo '#' >b && yes '@include \"b\"' | head -n 200 >odd",
		  "more than 100 includes" },
		{ "yes '#' | head -n 1500000 >b && yes '@include \"b\"' | head -n 2 >odd",
		  "together pass the limit" },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		struct problem problem;
		run("rm -rf odd && %s", cases[i].command);
		assert_refused(cases[i].command, !conf_open("odd", &problem), &problem,
			       "odd:", cases[i].part);
	}
}

static void test_unreadable_file_says_so(UNUSED void **state)
{
	struct problem problem;
	run("echo 'n = 1;' >private && chmod 0 private");
	bool root = geteuid() == 0;
	if (root && seteuid(65534) != 0)
		skip();
	struct conf *conf = conf_open("private", &problem);
	assert_true(!root || seteuid(0) == 0);
	assert_refused("private", !conf, &problem, "private: ", "may not be read by this user");
}

static void test_include_counts_from_its_own_folder(UNUSED void **state)
{
	struct problem problem;
	run("mkdir -p 'ma scène/parts'");
	write_text("ma scène/a.cfg", "g = {\n@include \"parts/b.cfg\"\n};\nlast = 1;");
	write_text("ma scène/parts/b.cfg", "\xef\xbb\xbf\r\n\r\nfile = \"x.png\"; # no newline");
	struct conf *conf = conf_open("ma scène/a.cfg", &problem);
	assert_non_null(conf);
	const struct conf_value *file = conf_get(conf_get(conf_root(conf), "g"), "file");
	assert_string_equal(conf_path(conf, file, &problem), "ma scène/parts/x.png");
	static const char files[] = "ma scène/a.cfg\0ma scène/parts/b.cfg\0ma scène/parts/x.png";
	size_t size;
	assert_memory_equal(conf_files(conf, &size), files, sizeof(files));
	assert_int_equal(size, sizeof(files));
	assert_string_equal(conf_origin(file).file, "ma scène/parts/b.cfg");
	assert_int_equal(conf_origin(file).line, 3);
	assert_int_equal(conf_origin(conf_get(conf_root(conf), "last")).line, 4);
	conf_destroy(conf);
}

static void test_text_stays_as_written(UNUSED void **state)
{
	struct problem problem;
	const char *text = NULL;
	struct conf *conf =
		open_text("t = \"\u201cé\u201d # /* @include \\\"\\n\" \"\\\\\\x41\";", &problem);
	assert_non_null(conf);
	assert_true(conf_string(conf_get(conf_root(conf), "t"), &text, &problem));
	assert_string_equal(text, "\u201cé\u201d # /* @include \"\n\\A");
	conf_destroy(conf);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_variations_give_the_value),
		cmocka_unit_test(test_mistakes_are_named),
		cmocka_unit_test(test_odd_files_are_refused),
		cmocka_unit_test(test_unreadable_file_says_so),
		cmocka_unit_test(test_include_counts_from_its_own_folder),
		cmocka_unit_test(test_text_stays_as_written),
	};
	return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
