#include "system/zone.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "conf/words.h"

#define ZONES "/usr/share/zoneinfo/"

enum { MAX_ZONES = 1000 };

struct zone {
	char name[MAX_ZONE_BYTES], target[MAX_ZONE_BYTES]; /* the same, unless it is a link */
};

/* Names such as EST and GMT are left out: they have no summer time, which their users expect. */
static int read_zones(struct zone zones[MAX_ZONES])
{
	FILE *file = fopen(ZONES "tzdata.zi", "re");
	int count = 0;
	for (char line[256]; file && count < MAX_ZONES && fgets(line, sizeof(line), file);) {
		struct zone *zone = &zones[count];
		if (sscanf(line, "Z %63s", zone->name) == 1)
			memcpy(zone->target, zone->name, MAX_ZONE_BYTES);
		else if (sscanf(line, "L %63s %63s", zone->target, zone->name) != 2)
			continue;
		count += strchr(zone->name, '/') || strcmp(zone->name, "UTC") == 0;
	}
	if (file)
		fclose(file);
	return count;
}

static bool listed_country(char country[3], const char *zone)
{
	FILE *file = fopen(ZONES "zone.tab", "re");
	bool found = false;
	for (char line[256], name[MAX_ZONE_BYTES]; file && !found && fgets(line, 256, file);)
		found = sscanf(line, "%2[A-Z] %*s %63s", country, name) == 2 &&
			strcmp(name, zone) == 0;
	if (file)
		fclose(file);
	return found;
}

/* "america / new york" becomes "america/new_york". */
static void respell(char *name)
{
	char *to = name;
	for (const char *at = name; *at; at++)
		if (*at != ' ')
			*to++ = (char)(*at == '\\' ? '/' : *at);
		else if (to[-1] != '/' && at[1] != '/')
			*to++ = '_';
	*to = '\0';
}

bool zone_find(char zone[MAX_ZONE_BYTES], const char *typed, struct problem *problem)
{
	static struct zone zones[MAX_ZONES];
	const char *names[MAX_ZONES + 1] = { 0 }, *found = NULL;
	char name[MAX_PLAIN_BYTES], country[3];
	if (!text_plain(name, typed))
		name[0] = '\0';
	respell(name);
	for (int i = 0, count = read_zones(zones); i < count && !found; i++) {
		names[i] = zones[i].name;
		if (strcasecmp(name, names[i]) == 0 || (strcasecmp(name, basename(names[i])) == 0 &&
							listed_country(country, names[i])))
			found = names[i];
	}
	if (found) {
		snprintf(zone, MAX_ZONE_BYTES, "%.*s", MAX_ZONE_BYTES - 1, found);
		return true;
	}
	const char *nearest = words_nearest(names, name);
	return problem_set(problem, "\"%.*s\" is not a time zone; write one like %s",
			   excerpt_length(typed), typed, nearest ? nearest : "Europe/Berlin");
}

void zone_country(char country[3], const char *zone)
{
	static struct zone zones[MAX_ZONES];
	if (listed_country(country, zone))
		return;
	for (int i = 0, count = read_zones(zones); i < count; i++)
		if (strcmp(zones[i].name, zone) == 0 && listed_country(country, zones[i].target))
			return;
	memcpy(country, "00", 3);
}

bool zone_apply(const char *zone, struct problem *problem)
{
	char target[PATH_MAX], fresh[PATH_MAX], path[PATH_MAX];
	snprintf(target, sizeof(target), ZONES "%s", zone);
	unlink(store_path(fresh, "/etc/.localtime"));
	if (symlink(target, fresh) < 0 || rename(fresh, store_path(path, "/etc/localtime")) < 0)
		return problem_set(problem, "cannot set the time zone: %s", strerror(errno));
	return true;
}
