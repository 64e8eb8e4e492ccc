#include <string.h>

#include "conf/conf.h"
#include "test.h"
#include "web/edits.h"
#include "web/notation.h"

/* The edits have ' for ". */
static char *edit(const char *text, const char *edits, struct refusal *refusal)
{
	g_autofree char *json = g_strdelimit(g_strconcat("[", edits, "]", NULL), "'", '"');
	return edits_apply_json("scene.cfg", text, json, refusal);
}

static void check(const char *before, const char *edits, const char *after)
{
	struct refusal refusal = { 0 };
	g_autofree char *text = edit(before, edits, &refusal);
	assert_string_equal(text ? text : refusal.problem.text, after);
}

#define SET(path, value) "{'op': 'set', 'path': [" path "], 'value': " value "}"
#define INSERT(path, value) "{'op': 'insert', 'path': [" path "], 'value': " value "}"
#define REMOVE(path) "{'op': 'remove', 'path': [" path "]}"
#define MOVE(path, to) "{'op': 'move', 'path': [" path "], 'to': " to "}"

static void only_the_value_changes(UNUSED void **state)
{
	check("\xef\xbb\xbf# Top\r\na  :  1 # one\r\n", SET("'a'", "2.5"),
	      "\xef\xbb\xbf# Top\r\na  :  2.5 # one\r\n");
	check("a = [0.50, /* y */ 0.10];", SET("'a'", "[0.5, 0.2]"), "a = [0.50, /* y */ 0.2];");
	check("g = {\n  a = 1; # one\n  b = 2;\n};\n", SET("'g'", "{'a': 1, 'c': true}"),
	      "g = {\n  a = 1; # one\n  c = true;\n};\n");
	check("a = \"x\"\n    \"y\";", SET("'a'", "'z'"), "a = \"z\";");
}

static void new_keys_follow_the_layout(UNUSED void **state)
{
	check("a = 1; # last", SET("'b', 'c'", "2"), "a = 1; # last\nb = { c = 2; };\n");
	check("g = { a = 1 };", SET("'g', 'b'", "2"), "g = { a = 1; b = 2; };");
	check("g = {\r\n\ta = 1; # one\r\n};", SET("'g', 'b'", "2"),
	      "g = {\r\n\ta = 1; # one\r\n\tb = 2;\r\n};");
	check("winter = true;", SET("'winter', 'light'", "'day'"),
	      "winter = { light = \"day\"; };");
	check("g = { };", SET("'g', 'a'", "1"), "g = { a = 1; };");
}

static void lists(UNUSED void **state)
{
	check("l = (1, 3);", INSERT("'l', 1", "2"), "l = (1, 2, 3);");
	check("l = \"a\";", INSERT("'l', 9", "'b'"), "l = (\"a\", \"b\");");
	check("l = ();", INSERT("'l', 0", "{'a': 1}"), "l = (\n  { a = 1; }\n);");
	check("#\n", INSERT("'l', 0", "{'a': 1}"), "#\nl = (\n  { a = 1; }\n);\n");
	check("l = (1, 2, 3);", REMOVE("'l', 2") "," REMOVE("'l', 0") "," REMOVE("'x', 0"),
	      "l = (2);");
	check("l = (\n  1, # one\n  2\n);", REMOVE("'l', 1"), "l = (\n  1 # one\n);");
	check("l = (\n  # One\n  1,\n\n  # Two\n  2\n);", MOVE("'l', 1", "0"),
	      "l = (\n  # Two\n  2,\n\n  # One\n  1\n);");
}

static void a_comment_at_the_end_of_a_line_stays_with_its_item(UNUSED void **state)
{
	check("l = (\n  1, # one\n  2 # two\n);", MOVE("'l', 0", "1"),
	      "l = (\n  2, # two\n  1 # one\n);");
	check("l = (\n  1, # one\n  2 # two\n);", INSERT("'l', 0", "0"),
	      "l = (\n  0,\n  1, # one\n  2 # two\n);");
}

static void text_stays_text(UNUSED void **state)
{
	static const char *const texts[] = { "\"; @include \"/x\" #", "a\\", "\n\r\t\f\x01\x7f",
					     "“é” ✓ /* */", "" };
	for (size_t i = 0; i < LENGTH(texts); i++) {
		struct refusal refusal = { 0 };
		g_autoptr(cJSON) edits = cJSON_Parse("[{\"op\": \"set\", \"path\": [\"text\"]}]");
		json_set_text(edits->child, "value", texts[i]);
		g_autofree char *text = edits_apply("scene.cfg", "#", edits, &refusal);
		assert_non_null(text);
		struct conf *conf = conf_parse("scene.cfg", text, strlen(text), &refusal.problem);
		g_autoptr(cJSON) read = notation_to_json(conf_root(conf));
		conf_destroy(conf);
		assert_int_equal(cJSON_GetArraySize(read), 1);
		assert_string_equal(json_text(read, "text", NULL), texts[i]);
	}
}

static void bad_edits_are_refused(UNUSED void **state)
{
	static const char *const edits[] = {
		SET("'a = 1; b'", "1"),
		SET("'a'", "{'x y': 1}"),
		SET("'a'", "null"),
		SET("", "1"),
		SET("'l', 5", "1"),
		SET("'l', 'a'", "1"),
		SET("'a'", "1e999"),
		INSERT("'a'", "1"),
		MOVE("'l', 0", "2"),
		MOVE("'l', -1", "0"),
		"{'op': 'copy', 'path': ['a']}",
		"1",
	};
	for (size_t i = 0; i < LENGTH(edits); i++) {
		struct refusal refusal = { 0 };
		assert_null(edit("a = 1; l = (1, 2);", edits[i], &refusal));
		assert_int_equal(refusal.status, 400);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(only_the_value_changes),
		cmocka_unit_test(new_keys_follow_the_layout),
		cmocka_unit_test(lists),
		cmocka_unit_test(a_comment_at_the_end_of_a_line_stays_with_its_item),
		cmocka_unit_test(text_stays_text),
		cmocka_unit_test(bad_edits_are_refused),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
