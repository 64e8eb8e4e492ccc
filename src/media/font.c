#include "media/font.h"

#include "base/log.h"

/* Whether one of the comma-separated `families` is installed. */
static bool is_installed(const char *families)
{
	g_auto(GStrv) names = g_strsplit(families, ",", -1);
	g_autofree PangoFontFamily **installed = NULL;
	int count = 0;
	pango_font_map_list_families(pango_cairo_font_map_get_default(), &installed, &count);
	for (char **name = names; *name; name++) {
		g_strstrip(*name);
		if (g_ascii_strcasecmp(*name, "sans-serif") == 0)
			return true;
		for (int i = 0; i < count; i++)
			if (g_ascii_strcasecmp(pango_font_family_get_name(installed[i]), *name) ==
			    0)
				return true;
	}
	return false;
}

static PangoFontDescription *parse(const char *name)
{
	/* pango would take the end of "Times New Roman" for a style, and of "Exo 2" for a size. */
	bool family = !strchr(name, ',') && is_installed(name);
	g_autofree char *closed = g_strconcat(name, family ? "," : "", NULL);
	return pango_font_description_from_string(closed);
}

PangoFontDescription *font_choose(const struct object *object, struct problem *problem)
{
	PangoFontDescription *font = parse(object->text.font);
	if (pango_font_description_get_set_fields(font) & PANGO_FONT_MASK_SIZE) {
		problem_at(problem,
			   (struct origin){ object->origin.file, object->origin.line, "font" },
			   "the font \"%s\" ends in a size, but text is as large as its `box`; "
			   "remove the number",
			   object->text.font);
		pango_font_description_free(font);
		return NULL;
	}
	const char *family = pango_font_description_get_family(font);
	if (family && !is_installed(family)) {
		log_warning(
			"%s:%d: the font \"%s\" is not installed, so another stands in; install "
			"it, or choose one that `fc-list : family` lists",
			object->origin.file, object->origin.line, family);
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
