#include "settings/connector.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "conf/words.h"

/* What comes before the number: the kernel's types of connector, and then our own screens. */
static const char *const types[] = {
	"HDMI-A-",  "HDMI-B-", "DP-",   "eDP-",       "DSI-",       "DPI-",    "VGA-", "DVI-D-",
	"DVI-I-",   "DVI-A-",  "LVDS-", "Composite-", "Component-", "SVIDEO-", "DIN-", "TV-",
	"Virtual-", "SPI-",    "USB-",  "Unknown-",   "HEADLESS-",  "fb",      NULL,
};

/* What X's drivers, and people, call them. */
static const struct {
	const char *said, *type;
} aliases[] = {
	{ "HDMI", "HDMI-A-" },
	{ "DisplayPort", "DP-" },
	{ "DVI", "DVI-D-" },
	{ "S-video", "SVIDEO-" },
};

/* The type that the first `length` bytes of `name` most likely stand for, or NULL. */
static const char *guess_type(const char *name, int length)
{
	char said[40];
	while (length > 0 && strchr("-_ ", name[length - 1]))
		length--;
	for (size_t i = 0; i < LENGTH(aliases); i++)
		if (word_is(name, length, aliases[i].said))
			return aliases[i].type;
	snprintf(said, sizeof(said), "%.*s-", length, name);
	return word_is(name, length, "fb") ? "fb" : words_nearest(types, said);
}

bool connector_check_name(const char *name, struct problem *problem)
{
	int prefix = 0; /* as in /sys/class/drm and /dev */
	(void)!sscanf(name, "card%*[0-9]-%n", &prefix);
	(void)!sscanf(name, "/dev/%n", &prefix);
	const char *rest = name + prefix;
	int length = (int)strcspn(rest, DIGITS);
	const char *type = guess_type(rest, length);
	char *end, meant[40];
	long number = strtol(rest + length, &end, 10);
	/* Connectors count from 1, but X's driver for AMD cards counts from 0. */
	if (type && strcmp(type, "fb") != 0 && number < INT_MAX)
		number += number == 0 || word_begins(rest, strlen("DisplayPort-"), "DisplayPort-");
	snprintf(meant, sizeof(meant), "%s%ld", type ? type : "", number);
	if (type && strcasecmp(name, meant) == 0)
		return true;
	problem_set(problem, "no screen can be called \"%.*s\"; ", excerpt_length(name), name);
	if (!type || end[strspn(end, " ")] || number >= INT_MAX)
		return problem_append(problem,
				      "use a name from `snowpane outputs`, such as \"HDMI-A-1\"");
	return problem_set(
		problem, "%sdid you mean \"%s\"%s? `snowpane outputs` lists the names",
		problem->text, meant,
		strcasecmp(name, "HDMI1") == 0
			? ", or \"HDMI-A-2\" for the socket that a Raspberry Pi marks HDMI1"
			: "");
}
