#include <fontconfig/fontconfig.h>
#include <string.h>
#include <unistd.h>

#include "web/api.h"
#include "web/edits.h"
#include "web/pictures.h"
#include "web/reading.h"
#include "web/title.h"

enum { SAMPLE_WIDTH = 480, SAMPLE_HEIGHT = 96 };

/* As Pango reads it; NULL for the weights and widths in between, which would crowd the list. */
static char *name_of(const FcPattern *font)
{
	FcChar8 *family;
	int weight, slant = FC_SLANT_ROMAN, width = FC_WIDTH_NORMAL;
	FcPatternGetInteger(font, FC_SLANT, 0, &slant);
	FcPatternGetInteger(font, FC_WIDTH, 0, &width);
	if (FcPatternGetString(font, FC_FAMILY, 0, &family) != FcResultMatch ||
	    FcPatternGetInteger(font, FC_WEIGHT, 0, &weight) != FcResultMatch ||
	    width != FC_WIDTH_NORMAL ||
	    (weight != FC_WEIGHT_REGULAR && weight != FC_WEIGHT_BOLD && weight != FC_WEIGHT_BLACK))
		return NULL;
	return g_strconcat((const char *)family,
			   weight == FC_WEIGHT_BOLD    ? " Bold"
			   : weight == FC_WEIGHT_BLACK ? " Black"
						       : "",
			   slant == FC_SLANT_ROMAN ? "" : " Italic", NULL);
}

static int compare_names(const void *one, const void *other, UNUSED void *data)
{
	return g_ascii_strcasecmp(one, other);
}

static gboolean list_name(void *name, UNUSED void *value, void *list)
{
	return !cJSON_AddItemToArray(list, cJSON_CreateString(name));
}

/* Those with Latin letters: a font for another script stands in for any of them by itself. */
bool api_fonts(struct call *call)
{
	FcPattern *wanted = FcNameParse((const FcChar8 *)":lang=en:scalable=true:color=false");
	FcObjectSet *facts = FcObjectSetBuild(FC_FAMILY, FC_WEIGHT, FC_SLANT, FC_WIDTH, NULL);
	FcFontSet *fonts = FcFontList(NULL, wanted, facts);
	g_autoptr(GTree) names = g_tree_new_full(compare_names, NULL, g_free, NULL);
	for (int i = 0; fonts && i < fonts->nfont; i++) {
		char *name = name_of(fonts->fonts[i]);
		if (name)
			g_tree_insert(names, name, NULL);
	}
	call->answer = cJSON_CreateObject();
	g_tree_foreach(names, list_name, cJSON_AddArrayToObject(call->answer, "fonts"));
	FcFontSetDestroy(fonts);
	FcObjectSetDestroy(facts);
	FcPatternDestroy(wanted);
	return true;
}

static char *sample_scene(const char *font, const char *words, struct refusal *refusal)
{
	g_autoptr(cJSON) edits =
		cJSON_Parse("[{\"op\": \"set\", \"path\": [\"objects\", 0, \"font\"]},"
			    "{\"op\": \"set\", \"path\": [\"objects\", 0, \"text\"]}]");
	json_set_text(edits->child, "value", font);
	json_set_text(edits->child->next, "value", words);
	return edits_apply(SCENE_FILE,
			   "sky = \"#10204a\"; snow = { flakes = 0; settle = false; };\n"
			   "objects = ({ box = (0.04, 0.17, 0.92, 0.66); snow = \"none\"; });\n",
			   edits, refusal);
}

bool api_font_sample(struct call *call)
{
	const char *font = call_query(call, "font");
	g_autofree char *words = title_tidy(call_query(call, "text"));
	if (!font || strlen(font) > NAME_MAX)
		return refuse(&call->refusal, 400, "give a font's name, as ?font=NAME");
	g_autofree char *text = sample_scene(font, words ? words : font, &call->refusal);
	if (!text)
		return false;
	g_autofree char *kind = g_strdup_printf("%x", g_str_hash(font));
	g_autofree char *path = pictures_path("_fonts", kind, text);
	if (pictures_send_kept(call, path))
		return true;
	/* A folder in SCRATCH_FOLDER is confined too. */
	g_autofree char *folder = site_scratch(),
			*file = g_build_filename(folder, SCENE_FILE, NULL);
	struct load_request request = reading_request(file, NULL, time(NULL));
	request.views[0] = (struct view){ SAMPLE_WIDTH, SAMPLE_HEIGHT, 0 };
	bool sent = disk_make_folder(folder, 0700, &call->refusal) &&
		    disk_write(file, text, 0600, &call->refusal) &&
		    pictures_send_new(call, path, &request);
	disk_remove(folder);
	return sent;
}
