/* The values of the keys for screens, and their list. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/view.h"
#include "conf/words.h"
#include "settings/connector.h"
#include "settings/reader.h"

enum { MAX_REFRESH_HZ = 500 };

static bool is_auto(const struct key_input *in)
{
	const char *text = "";
	return conf_string(in->value, &text, in->problem) && strcasecmp(text, "auto") == 0;
}

static bool read_connector(const struct key_input *in)
{
	struct screen_settings *screen = in->owner;
	const char *name = "";
	if (!conf_string(in->value, &name, in->problem))
		return false;
	if (!name[0] || strlen(name) >= sizeof(screen->connector))
		return conf_wants(in->value, "a name from `snowpane outputs`, such as \"HDMI-A-1\"",
				  in->problem);
	snprintf(screen->connector, sizeof(screen->connector), "%s", is_auto(in) ? "" : name);
	snprintf(screen->file, sizeof(screen->file), "%s", conf_origin(in->value).file);
	screen->line = conf_origin(in->value).line;
	/* That back end renames the screens. */
	return is_auto(in) || settings_of(in)->backend.kind == BACKEND_HEADLESS ||
	       connector_check_name(name, in->problem) ||
	       conf_fail(in->value, in->problem, "%s", in->problem->text);
}

static bool parse_mode(const char *text, struct output_config *config)
{
	char across[6], down[6], rate[9] = "0";
	int used = 0, more = 0;
	if (sscanf(text, " %5[0-9] %*1[xX] %5[0-9] %n", across, down, &used) != 2)
		return false;
	(void)!sscanf(text + used, "@ %8[0-9.] %n%*1[Hh]%*1[Zz]%n", rate, &more, &more);
	config->width = (int)strtol(across, NULL, 10);
	config->height = (int)strtol(down, NULL, 10);
	char *rest;
	config->refresh_hz = (int)(strtod(rate, &rest) + 0.5);
	return !*rest && !text[used + more] && config->refresh_hz <= MAX_REFRESH_HZ;
}

static bool read_mode(const struct key_input *in)
{
	struct output_config *config = in->field;
	const char *text = "";
	config->width = config->height = config->refresh_hz = 0;
	if (is_auto(in))
		return true;
	if (!conf_string(in->value, &text, in->problem) || !parse_mode(text, config))
		return conf_wants(in->value, "like \"1920x1080\" or \"1920x1080@50\", or \"auto\"",
				  in->problem);
	return view_check((struct view){ config->width, config->height, 0 }, in->problem) ||
	       conf_fail(in->value, in->problem, "%s", in->problem->text);
}

/* The first of the key's words is "auto", and the others are numbers. */
static bool read_number_or_auto(const struct key_input *in)
{
	const struct key_word *words = in->key->words;
	const char *numbers[MAX_KEY_WORDS] = { 0 };
	int *number = in->field;
	*number = words[0].value;
	if (is_auto(in))
		return true;
	bool whole = conf_integer(in->value, 0, INT_MAX, number, in->problem);
	for (int i = 1; words[i].text; i++) {
		if (whole && *number == words[i].value)
			return true;
		numbers[i - 1] = words[i].text;
	}
	char list[64], wanted[80];
	words_join(list, sizeof(list), numbers, "");
	snprintf(wanted, sizeof(wanted), "%s, or \"auto\"", list);
	return conf_wants(in->value, wanted, in->problem);
}

static bool read_margins(const struct key_input *in)
{
	struct margins *margins = in->field;
	int count = conf_count(in->value);
	int *sides[] = { &margins->top, &margins->right, &margins->bottom, &margins->left };
	if (count != 1 && count != 4)
		return conf_wants(in->value, "a number of pixels, or (top, right, bottom, left)",
				  in->problem);
	for (int i = 0; i < 4; i++)
		if (!conf_integer(conf_at(in->value, i % count), (int)in->key->least,
				  (int)in->key->most, sides[i], in->problem))
			return false;
	return true;
}

/* clang-format off */
const struct key_type
	key_connector = { read_connector, KEY_STRING("connector") },
	key_mode = { read_mode, KEY_STRING("mode") },
	key_number_or_auto = { read_number_or_auto, JSON({"type": ["integer", "string"], "enum": null}) },
	key_margins = { read_margins,
		KEY_EITHER(KEY_INTEGER_SCHEMA, KEY_NUMBERS("sides", 4, KEY_INTEGER_SCHEMA)) };
/* clang-format on */

static const struct screen_settings *find_screen(const struct settings *settings,
						 const char *connector)
{
	for (int i = 0; i < settings->screen_count; i++)
		if (strcasecmp(settings->screens[i].connector, connector) == 0)
			return &settings->screens[i];
	return NULL;
}

const struct screen_settings *settings_for_screen(const struct settings *settings,
						  const char *connector)
{
	const struct screen_settings *named = find_screen(settings, connector);
	return named ? named : find_screen(settings, "");
}

static bool add_screen(const struct key_input *in, const struct conf_value *entry,
		       struct screen_settings screen)
{
	struct settings *settings = in->owner;
	struct key_group group = { 0 };
	int inherited = screen.schedule.playlist.first;
	if (settings->screen_count == MAX_SCREENS)
		return conf_fail(entry, in->problem, "there can be at most %d screens",
				 MAX_SCREENS);
	if (!key_group_add(in->reader, &group, entry, in->key->inner) ||
	    !read_playlist(in->reader, &group, &screen.schedule.playlist))
		return false;
	if (screen.schedule.playlist.first != inherited)
		screen.schedule.calendar.count = 0;
	if (!keys_read(in->reader, &group, IN_SCREEN | IN_OWN_SCREEN, &screen))
		return false;
	if (find_screen(settings, screen.connector))
		return conf_fail(entry, in->problem,
				 "an earlier entry is for the same screen; give each its own "
				 "`connector`, as `snowpane outputs` names them");
	settings->screens[settings->screen_count++] = screen;
	return true;
}

bool read_screens(const struct key_input *in)
{
	const struct screen_settings *common =
		&((struct settings_reader *)in->reader->data)->common;
	if (conf_count(in->value) > 0 && common->connector[0])
		return conf_fail(key_group_get(in->group, "connector"), in->problem,
				 "with `screens`, `connector` belongs in one of its entries");
	for (int i = 0; i < conf_count(in->value); i++)
		if (!add_screen(in, conf_at(in->value, i), *common))
			return false;
	return true;
}
