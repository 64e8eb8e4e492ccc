#include "web/notice.h"

#include <string.h>
#include <unistd.h>

#include "base/paths.h"
#include "conf/file.h"
#include "web/edits.h"
#include "web/site.h"

#define NOTICE_FOLDER PRIVATE_FOLDER "/notice"
#define NOTICE_FILE NOTICE_FOLDER "/" SCENE_FILE

/* A box on the village's canvas, on a lying screen and then on a standing one. */
struct place {
	int lying[4], standing[4];
};

static cJSON *add_object(cJSON *edits, const char *keys, const char *box_key, struct place place)
{
	cJSON *edit = cJSON_Parse("{\"op\": \"insert\", \"path\": [\"objects\", 1000000]}");
	cJSON *object = cJSON_Parse(keys), *portrait = cJSON_AddObjectToObject(object, "portrait");
	json_set(object, box_key, cJSON_CreateIntArray(place.lying, 4));
	json_set(portrait, box_key, cJSON_CreateIntArray(place.standing, 4));
	json_set(edit, "value", object);
	cJSON_AddItemToArray(edits, edit);
	return object;
}

static void add_card(cJSON *edits)
{
	add_object(edits, "{\"fill\": \"#0a1530\", \"radius\": 26, \"depth\": 14, \"clear\": true}",
		   "rect", (struct place){ { 150, 130, 620, 840 }, { 190, 110, 700, 840 } });
}

/* `top` is within the card. */
static cJSON *add_words(cJSON *edits, const char *words, int top, int height, bool gold)
{
	cJSON *text = add_object(
		edits, "{\"snow\": \"none\"}", "box",
		(struct place){ { 190, 130 + top, 540, height }, { 240, 110 + top, 600, height } });
	json_set_text(text, "text", words);
	json_set_text(text, "fill", gold ? "#fbe3a0" : "#fdf3dc");
	return text;
}

static bool link_art(const char *village, struct refusal *refusal)
{
	g_autoptr(GPtrArray) names = disk_names(village);
	if (!disk_make_folder(NOTICE_FOLDER, 0750, refusal))
		return false;
	for (guint i = 0; i < names->len; i++) {
		g_autofree char *art = g_build_filename(village, names->pdata[i], NULL);
		g_autofree char *link = g_build_filename(NOTICE_FOLDER, names->pdata[i], NULL);
		if (strcmp(link, NOTICE_FILE) != 0 && (unlink(link), symlink(art, link)) != 0)
			return refuse_write(refusal, link);
	}
	return true;
}

/* Only the daemon's group may read the file, since it holds the code. */
static bool show(const cJSON *edits, int seconds, struct refusal *refusal)
{
	char shipped[PATH_MAX];
	path_of_shipped(shipped);
	g_autofree char *village = g_build_filename(shipped, "village", NULL);
	g_autofree char *source = g_build_filename(village, SCENE_FILE, NULL);
	g_autofree char *path = g_canonicalize_filename(NOTICE_FILE, NULL);
	file_confine(NULL);
	g_autofree char *bare = file_read(source, 1 << 20, &(size_t){ 0 }, &refusal->problem);
	g_autofree char *text = bare ? edits_apply(source, bare, edits, refusal) : NULL;
	int lock = disk_lock(PRIVATE_FOLDER);
	bool written = text && link_art(village, refusal) && disk_write(path, text, 0640, refusal);
	close(lock);
	struct request request = { .verb = VERB_NOTICE, .seconds = seconds };
	g_strlcpy(request.scene, path, sizeof(request.scene));
	return written && site_tell(&request, refusal);
}

char *notice_link(const char *site, const char *code)
{
	return g_strconcat(site, "/#pair=", code, NULL);
}

bool notice_show_code(const char *site, const char *code, int seconds, struct refusal *refusal)
{
	g_autoptr(cJSON) edits = cJSON_CreateArray();
	g_autofree char *link = notice_link(site, code);
	g_autofree char *address = g_strconcat("or open ", site, "\nand type this code:", NULL);
	add_card(edits);
	add_words(edits, "Scan with your phone\nto make this window yours", 36, 104, false);
	json_set_text(add_object(edits, "{\"snow\": \"none\"}", "box",
				 (struct place){ { 245, 292, 430, 430 }, { 325, 272, 430, 430 } }),
		      "qr", link);
	add_words(edits, address, 612, 84, false);
	add_words(edits, code, 712, 92, true);
	return show(edits, seconds, refusal);
}

bool notice_show_no_network(int seconds, struct refusal *refusal)
{
	g_autoptr(cJSON) edits = cJSON_CreateArray();
	add_card(edits);
	add_words(edits, "No network yet", 60, 90, true);
	add_words(edits, "Plug in a network cable,\nand a code to scan\nwill appear here.", 200,
		  190, false);
	add_words(edits,
		  "For Wi-Fi, switch off, put the\ncard into a computer, and write\nthe name and "
		  "password in\nthe file snowpane.txt on it.",
		  470, 260, false);
	return show(edits, seconds, refusal);
}

bool notice_show_words(const char *words, int seconds, struct refusal *refusal)
{
	g_autoptr(cJSON) edits = cJSON_CreateArray();
	add_card(edits);
	json_set_number(add_words(edits, words, 50, 740, false), "size", 52);
	return show(edits, seconds, refusal);
}

void notice_take_down(void)
{
	site_tell(&(struct request){ .verb = VERB_NOTICE }, &(struct refusal){ 0 });
}
