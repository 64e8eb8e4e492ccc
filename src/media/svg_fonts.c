/* Styles can name a font in many ways, so this listens to what pango is asked for. */
#include "media/svg_fonts.h"

#include <pango/pangofc-fontmap.h>

#include "media/font.h"
#include "media/svg_tree.h"

/* The first is what librsvg asks for when a drawing names none. */
static const char *const generic[] = { "times new roman", "sans-serif", "sans",      "serif",
				       "monospace",       "cursive",    "system-ui", "fantasy",
				       "emoji",           NULL };

static bool is_generic(const char *family)
{
	g_autofree char *lower = g_ascii_strdown(family, -1);
	return g_strv_contains(generic, lower);
}

/* fontconfig has added its stand-ins by now. Only those of the same measure are bound strongly. */
static void on_request(FcPattern *pattern, void *missing)
{
	const char *wanted = NULL;
	FcValue value;
	FcValueBinding binding;
	for (int i = 0;
	     FcPatternGetWithBinding(pattern, FC_FAMILY, i, &value, &binding) == FcResultMatch;
	     i++) {
		if (binding == FcValueBindingWeak || value.type != FcTypeString)
			continue;
		const char *family = (const char *)value.u.s;
		if (is_generic(family))
			break;
		if (font_exists(family))
			return;
		wanted = wanted ? wanted : family;
	}
	if (wanted && !g_ptr_array_find_with_equal_func(missing, wanted, g_str_equal, NULL))
		g_ptr_array_add(missing, g_strdup(wanted));
}

static void listen_with(PangoFcSubstituteFunc listener, void *data)
{
	pango_fc_font_map_set_default_substitute(
		PANGO_FC_FONT_MAP(pango_cairo_font_map_get_default()), listener, data, NULL);
}

bool svg_fonts_watch(xmlDoc *tree, GPtrArray *missing)
{
	bool has_text = svg_tree_has(tree, "text");
	if (has_text)
		listen_with(on_request, missing);
	return has_text;
}

void svg_fonts_unwatch(void)
{
	listen_with(NULL, NULL);
}
