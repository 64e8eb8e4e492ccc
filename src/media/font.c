#include "media/font.h"

#include <pango/pangofc-fontmap.h>

#include "base/log.h"
#include "conf/file.h"

/* By the first name of a family, or by a generic one. */
static bool is_family(const char *name)
{
	g_autofree PangoFontFamily **installed = NULL;
	int count = 0;
	pango_font_map_list_families(pango_cairo_font_map_get_default(), &installed, &count);
	for (int i = 0; i < count; i++)
		if (g_ascii_strcasecmp(pango_font_family_get_name(installed[i]), name) == 0)
			return true;
	return g_ascii_strcasecmp(name, "sans-serif") == 0;
}

bool font_exists(const char *name)
{
	FcPattern *pattern = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, name, NULL);
	FcFontSet *found = FcFontList(NULL, pattern, NULL);
	bool any = found && found->nfont > 0;
	FcFontSetDestroy(found);
	FcPatternDestroy(pattern);
	return any;
}

/* Whether one of the comma-separated `families` is installed. */
static bool is_installed(const char *families)
{
	g_auto(GStrv) names = g_strsplit(families, ",", -1);
	for (char **name = names; *name; name++)
		if (is_family(g_strstrip(*name)) || font_exists(*name))
			return true;
	return false;
}

/* pango would take the end of "Roboto Condensed" for a style, and of "Exo 2" for a size. So the
 * family is the longest beginning that is installed, if only a style follows. */
static PangoFontDescription *parse(const char *name)
{
	for (size_t end = strlen(name); end > 0 && !strchr(name, ','); end--) {
		g_autofree char *family = g_strndup(name, end);
		if ((name[end] && name[end] != ' ') || !is_family(family))
			continue;
		PangoFontDescription *font = pango_font_description_from_string(name + end);
		if (!pango_font_description_get_family(font)) {
			pango_font_description_set_family(font, family);
			return font;
		}
		pango_font_description_free(font);
	}
	return pango_font_description_from_string(name);
}

static bool check_file(const struct scene_file *file, struct problem *problem)
{
	size_t size;
	g_autofree char *bytes = file_read(file->path, MAX_FONT_BYTES, &size, problem);
	if (!bytes)
		return problem_at(problem, file->origin, "the font %s %s", file->path,
				  problem->text);
	return !g_str_has_prefix(bytes, "wOF") ||
	       problem_at(problem, file->origin,
			  "%s is a font for web pages; use its .ttf or .otf file", file->path);
}

/* Under a family of its own, so that no installed font of the same name is taken in its place. */
static PangoFontDescription *add_file(const struct scene_file *file, const char *family,
				      struct problem *problem)
{
	if (!check_file(file, problem))
		return NULL;
	FcFontSet *added = FcConfigGetFonts(NULL, FcSetApplication);
	int first = added ? added->nfont : 0;
	if (!FcConfigAppFontAddFile(NULL, (const FcChar8 *)file->path)) {
		problem_at(problem, file->origin,
			   "%s is damaged, or is not a TrueType or OpenType font; copy it again",
			   file->path);
		return NULL;
	}
	added = FcConfigGetFonts(NULL, FcSetApplication);
	for (int i = first; i < added->nfont; i++) {
		FcPatternDel(added->fonts[i], FC_FAMILY);
		FcPatternAddString(added->fonts[i], FC_FAMILY, (const FcChar8 *)family);
	}
	pango_fc_font_map_config_changed(PANGO_FC_FONT_MAP(pango_cairo_font_map_get_default()));
	return pango_fc_font_description_from_pattern(added->fonts[first], false);
}

static PangoFontDescription *from_file(const struct scene_file *file, struct problem *problem)
{
	static GData *known;
	PangoFontDescription *font = g_datalist_get_data(&known, file->path);
	if (!font) {
		g_autofree char *family =
			g_strdup_printf("file%u", g_quark_from_string(file->path));
		font = add_file(file, family, problem);
		g_datalist_set_data(&known, file->path, font);
	}
	return pango_font_description_copy(font);
}

PangoFontDescription *font_choose(const struct lettering *lettering, struct origin origin,
				  struct problem *problem)
{
	if (lettering->font_file.path)
		return from_file(&lettering->font_file, problem);
	PangoFontDescription *font = parse(lettering->font);
	if (pango_font_description_get_set_fields(font) & PANGO_FONT_MASK_SIZE) {
		problem_at(problem, (struct origin){ origin.file, origin.line, "font" },
			   "the font \"%s\" ends in a size; remove the number, and give a text "
			   "`size` or let it fill its `box`",
			   lettering->font);
		pango_font_description_free(font);
		return NULL;
	}
	const char *family = pango_font_description_get_family(font);
	if (family && !is_installed(family)) {
		log_warning(
			"%s:%d: the font \"%s\" is not installed, so another stands in; install "
			"it, or choose one that `fc-list : family` lists",
			origin.file, origin.line, family);
		pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);
		family = NULL;
	}
	if (!family)
		pango_font_description_set_family(font, DEFAULT_FONT_FAMILY);
	return font;
}

static gunichar first_missing(PangoLayout *layout)
{
	for (GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next) {
		for (GSList *run = ((PangoLayoutLine *)line->data)->runs; run; run = run->next) {
			const PangoGlyphString *glyphs = ((PangoGlyphItem *)run->data)->glyphs;
			for (int i = 0; i < glyphs->num_glyphs; i++)
				if (glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG)
					return glyphs->glyphs[i].glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
		}
	}
	return 0;
}

static const char *package_for(gunichar character)
{
	switch (g_unichar_get_script(character)) {
	case G_UNICODE_SCRIPT_HAN:
	case G_UNICODE_SCRIPT_HIRAGANA:
	case G_UNICODE_SCRIPT_KATAKANA:
	case G_UNICODE_SCRIPT_HANGUL:
		return "fonts-noto-cjk";
	case G_UNICODE_SCRIPT_COMMON:
		return character >= 0x1f000 ? "fonts-noto-color-emoji" : "fonts-noto-core";
	default:
		return "fonts-noto-core";
	}
}

bool font_check_glyphs(PangoLayout *layout, struct origin origin, struct problem *problem)
{
	gunichar missing = first_missing(layout);
	if (!missing)
		return true;
	if (!g_unichar_isgraph(missing))
		return problem_at(problem, origin,
				  "no installed font has the character U+%04X; type the text again "
				  "without it",
				  missing);
	char character[8] = "";
	g_unichar_to_utf8(missing, character);
	return problem_at(
		problem, origin,
		"no installed font has \"%s\" (U+%04X); install one that does, such as the "
		"package %s",
		character, missing, package_for(missing));
}
