#include "web/notice.h"

#include <string.h>
#include <unistd.h>

#include "base/paths.h"
#include "conf/file.h"
#include "web/edits.h"
#include "web/site.h"

#define NOTICE_FOLDER PRIVATE_FOLDER "/notice"
#define NOTICE_FILE NOTICE_FOLDER "/" SCENE_FILE

/* A box on the card: on an upright one of 620 by 840, and on one of 1640 by 310 for a banner. */
struct card_box {
	int upright[4], banner[4];
};

static void set_box(cJSON *group, const char *key, const int box[4], int left, int top)
{
	json_set(group, key,
		 cJSON_CreateIntArray((int[]){ left + box[0], top + box[1], box[2], box[3] }, 4));
}

/* The card lies where the village's canvas is in sight on a screen of any shape. */
static cJSON *add_object(cJSON *edits, const char *keys, const char *box_key, struct card_box place)
{
	cJSON *edit = cJSON_Parse("{\"op\": \"insert\", \"path\": [\"objects\", 1000000]}");
	cJSON *object = cJSON_Parse(keys);
	set_box(object, box_key, place.upright, 250, 130);
	set_box(cJSON_AddObjectToObject(object, "portrait"), box_key, place.upright, 230, 220);
	set_box(cJSON_AddObjectToObject(object, "banner"), box_key, place.banner, 140, 390);
	json_set(edit, "value", object);
	cJSON_AddItemToArray(edits, edit);
	return object;
}

static cJSON *begin_card(void)
{
	cJSON *edits = cJSON_CreateArray();
	add_object(edits, "{\"fill\": \"#0a1530\", \"radius\": 26, \"depth\": 14, \"clear\": true}",
		   "rect", (struct card_box){ { 0, 0, 620, 840 }, { 0, 0, 1640, 310 } });
	return edits;
}

static cJSON *add_words(cJSON *edits, const char *words, bool gold, struct card_box place)
{
	cJSON *text = add_object(edits, "{\"snow\": \"none\"}", "box", place);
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
	if (written)
		site_share((const char *[]){ PRIVATE_FOLDER, NOTICE_FOLDER, NOTICE_FILE, NULL });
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
	g_autoptr(cJSON) edits = begin_card();
	g_autofree char *link = notice_link(site, code);
	g_autofree char *address = g_strconcat("or open ", site, "\nand type this code:", NULL);
	add_words(edits, "Scan with your phone\nto make this window yours", false,
		  (struct card_box){ { 40, 36, 540, 104 }, { 40, 80, 600, 150 } });
	json_set_text(add_object(edits, "{\"snow\": \"none\"}", "box",
				 (struct card_box){ { 95, 162, 430, 430 }, { 675, 10, 290, 290 } }),
		      "qr", link);
	add_words(edits, address, false,
		  (struct card_box){ { 40, 612, 540, 84 }, { 1000, 40, 600, 100 } });
	add_words(edits, code, true,
		  (struct card_box){ { 40, 712, 540, 92 }, { 1000, 165, 600, 105 } });
	return show(edits, seconds, refusal);
}

bool notice_show_no_network(int seconds, struct refusal *refusal)
{
	g_autoptr(cJSON) edits = begin_card();
	add_words(edits, "No network yet", true,
		  (struct card_box){ { 40, 80, 540, 90 }, { 40, 110, 440, 90 } });
	add_words(edits, "Plug in a network cable,\nand a code to scan\nwill appear here.", false,
		  (struct card_box){ { 40, 230, 540, 190 }, { 530, 60, 480, 190 } });
	add_words(edits,
		  site_is_card()
			  ? "For Wi-Fi, switch off, put the\ncard into a computer, and write\n"
			    "the name and password in\nthe file snowpane.txt on it."
			  : "For Wi-Fi, use the network\nsettings of the computer\nthat shows this "
			    "picture.",
		  false, (struct card_box){ { 40, 500, 540, 260 }, { 1060, 40, 540, 230 } });
	return show(edits, seconds, refusal);
}

bool notice_show_words(const char *words, int seconds, struct refusal *refusal)
{
	g_autoptr(cJSON) edits = begin_card();
	json_set_number(add_words(edits, words, false,
				  (struct card_box){ { 40, 50, 540, 740 }, { 40, 30, 1560, 250 } }),
			"size", 52);
	return show(edits, seconds, refusal);
}

void notice_take_down(void)
{
	site_tell(&(struct request){ .verb = VERB_NOTICE }, &(struct refusal){ 0 });
}
