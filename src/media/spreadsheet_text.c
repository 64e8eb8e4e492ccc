/* Excel's plain "CSV" is in the code page of the user's language, and nothing in it says which. */
#include "media/spreadsheet_text.h"

#include <pango/pango.h>
#include <unicode/ucnv.h>

#include "conf/file.h"
#include "media/language.h"

#define WESTERN "CP1252"
#define SAVE_AGAIN "in the spreadsheet, save it as \"CSV UTF-8\""
/* What other code pages, or UTF-8, come out as when they are taken for the western one. */
#define MISREAD "[ýþðšžÝÞÐŠŽ]|[À-ÿ]{3}|\\pL[¹³¿]|\\pL[º£¥¯]\\pL|[ÃÂ][¡-¿]|[¡-¿]{3}"

static const char *code_page(const char *language)
{
	static const char *const pages[][2] = {
		{ "CP1250", "pl;cs;sk;hu;sl;hr;bs;ro;sq" },
		{ "CP1251", "ru;uk;be;bg;sr;mk;kk" },
		{ "CP1253", "el" },
		{ "CP1254", "tr;az" },
		{ "CP1255", "he" },
		{ "CP1256", "ar;fa;ur" },
		{ "CP1257", "et;lt;lv" },
		{ "CP1258", "vi" },
		{ "CP874", "th" },
		{ "CP932", "ja" },
		{ "CP949", "ko" },
		{ "GBK", "zh-cn" },
		{ "BIG5", "zh" },
	};
	PangoLanguage *chosen = pango_language_from_string(language_choose(language, ""));
	for (size_t i = 0; i < LENGTH(pages); i++)
		if (pango_language_matches(chosen, pages[i][1]))
			return pages[i][0];
	return WESTERN;
}

static struct origin line_of(const char *path, const char *text, size_t offset)
{
	struct origin origin = { path, 1, NULL };
	while (offset-- > 0)
		origin.line += text[offset] == '\n';
	return origin;
}

static bool check_western(const char *path, const char *text, struct problem *problem)
{
	g_autoptr(GRegex) misread = g_regex_new(MISREAD, 0, 0, NULL);
	g_autoptr(GMatchInfo) match = NULL;
	int start = 0;
	return !g_regex_match(misread, text, 0, &match) ||
	       !g_match_info_fetch_pos(match, 0, &start, NULL) ||
	       problem_at(problem, line_of(path, text, start),
			  "the file does not say which alphabet these letters are in; " SAVE_AGAIN
			  ", or give the scene its `language`");
}

GString *spreadsheet_text_read(const struct scene_file *file, const char *language,
			       struct problem *problem)
{
	size_t size;
	g_autofree char *bytes = file_read(file->path, MAX_FILE_BYTES / 4, &size, problem);
	if (!bytes) {
		problem_at(problem, file->origin, "the list \"%s\" %s", file->path, problem->text);
		return NULL;
	}
	const char *set =
		ucnv_detectUnicodeSignature(bytes, (int32_t)size, NULL, &(UErrorCode){ 0 });
	if (!set)
		set = g_utf8_validate_len(bytes, size, NULL) ? "UTF-8" : code_page(language);
	gsize read = 0, length = 0;
	g_autofree char *plain = g_convert(bytes, (gssize)size, "UTF-8", set, &read, &length, NULL);
	if (!plain || read < size || !g_utf8_validate_len(plain, length, NULL)) {
		problem_at(problem, line_of(file->path, bytes, read < size ? read : 0),
			   "this is not text in %s; " SAVE_AGAIN, set);
		return NULL;
	}
	if (!language && g_str_equal(set, WESTERN) && !check_western(file->path, plain, problem))
		return NULL;
	GString *text = g_string_new(plain);
	g_string_replace(text, "\ufeff", "", 0);
	g_string_replace(text, "\r\n", "\n", 0);
	g_strdelimit(text->str, "\r", '\n');
	return text;
}
