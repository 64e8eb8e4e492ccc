#include "media/language.h"

#include <hb-glib.h>
#include <pango/pango.h>
#include <string.h>

/* Fonts know Chinese only by its regions. */
static PangoLanguage *from_tag(const char *tag)
{
	PangoLanguage *language = pango_language_from_string(tag);
	const char *plain = pango_language_to_string(language);
	if (!pango_language_matches(language, "zh;yue"))
		return language;
	if (strstr(plain, "-hans"))
		return pango_language_from_string("zh-cn");
	if (strstr(plain, "-hk") || strstr(plain, "-mo") || plain[0] == 'y')
		return pango_language_from_string("zh-hk");
	return pango_language_from_string(strstr(plain, "-tw") || strstr(plain, "-hant") ? "zh-tw"
											 : "zh-cn");
}

static PangoLanguage *of_machine(void)
{
	PangoLanguage *language = from_tag(g_get_language_names()[0]);
	return pango_language_matches(language, "c;posix") ? from_tag("en") : language;
}

/* The first byte of a character in a national character set; 0 if it is not in that. */
static int code_in(const char *character, const char *set)
{
	g_autofree char *code = g_convert(character, g_utf8_next_char(character) - character, set,
					  "UTF-8", NULL, NULL, NULL);
	return code ? (unsigned char)code[0] : 0;
}

/* Each country's character set lists what it writes; Japan's begins with those in daily use. */
static PangoLanguage *of_han(const char *words)
{
	enum { LAST_COMMON_KANJI = 0xcf };
	int simplified = 0, traditional = 0, japanese = 0;
	for (; *words; words = g_utf8_next_char(words)) {
		if (g_unichar_get_script(g_utf8_get_char(words)) != G_UNICODE_SCRIPT_HAN)
			continue;
		int kanji = code_in(words, "EUC-JP");
		simplified += code_in(words, "GB2312") > 0;
		traditional += code_in(words, "BIG5") > 0;
		japanese += kanji > 0xa0 && kanji <= LAST_COMMON_KANJI;
	}
	if (simplified >= japanese && simplified >= traditional)
		return from_tag("zh-cn");
	return from_tag(japanese >= traditional ? "ja" : "zh-tw");
}

/* That of most letters. Any from East Asia decide, since their forms depend on the language. */
static GUnicodeScript script_of(const char *words)
{
	int counts[256] = { 0 };
	GUnicodeScript most = G_UNICODE_SCRIPT_COMMON;
	for (; *words; words = g_utf8_next_char(words)) {
		if (*words == '{' && strchr(words, '}'))
			words = strchr(words, '}');
		gunichar character = g_utf8_get_char(words);
		GUnicodeScript script = g_unichar_get_script(character);
		if (g_unichar_isalpha(character) && script > G_UNICODE_SCRIPT_INHERITED &&
		    script < (int)G_N_ELEMENTS(counts) && ++counts[script] > counts[most])
			most = script;
	}
	if (counts[G_UNICODE_SCRIPT_HIRAGANA] || counts[G_UNICODE_SCRIPT_KATAKANA])
		return G_UNICODE_SCRIPT_HIRAGANA;
	if (counts[G_UNICODE_SCRIPT_HANGUL])
		return G_UNICODE_SCRIPT_HANGUL;
	return counts[G_UNICODE_SCRIPT_HAN] ? G_UNICODE_SCRIPT_HAN : most;
}

static PangoLanguage *infer(const char *words)
{
	PangoScript script = (PangoScript)script_of(words);
	PangoLanguage *machine = of_machine();
	if (script == PANGO_SCRIPT_HAN)
		return pango_language_matches(machine, "zh;ja;ko") ? machine : of_han(words);
	if (pango_language_includes_script(machine, script))
		return machine;
	PangoLanguage *usual = pango_script_get_sample_language(script);
	return usual ? usual : machine;
}

const char *language_choose(const char *given, const char *words)
{
	PangoLanguage *language = given ? from_tag(given) : infer(words);
	return pango_language_to_string(language);
}

bool language_is_right_to_left(const char *language)
{
	int count = 0;
	const PangoScript *scripts =
		pango_language_get_scripts(pango_language_from_string(language), &count);
	return count > 0 && hb_script_get_horizontal_direction(hb_glib_script_to_script(
				    (GUnicodeScript)scripts[0])) == HB_DIRECTION_RTL;
}
