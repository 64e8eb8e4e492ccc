#include "system/radio.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "conf/words.h"
#include "system/zone.h"

enum { MAX_REPLY = 8192, REPLY_SECONDS = 10, MIN_PASSWORD = 8, RAW_KEY_DIGITS = 64 };

static bool is_plain_text(const char *text)
{
	for (int length; *text; text += length) {
		length = utf8_length(text);
		if (!length || (unsigned char)*text < ' ' || *text == 0x7f)
			return false;
	}
	return true;
}

bool network_init(struct network *network, const char *name, const char *password,
		  struct problem *problem)
{
	size_t length = strlen(password);
	if (!is_plain_text(name) || !is_plain_text(password))
		return problem_set(problem, "the Wi-Fi's name and password must be plain text");
	if (strlen(name) >= sizeof(network->name))
		return problem_set(problem, "the Wi-Fi's name is too long: 32 letters at most");
	if (length && !name[0])
		return problem_set(problem, "there is a Wi-Fi password, but no Wi-Fi name");
	if (length && (length < MIN_PASSWORD || length >= RAW_KEY_DIGITS) &&
	    !(length == RAW_KEY_DIGITS && strspn(password, HEX_DIGITS) == length))
		return problem_set(problem, "a Wi-Fi password has 8 to 63 characters");
	snprintf(network->name, sizeof(network->name), "%s", name);
	snprintf(network->password, sizeof(network->password), "%s", password);
	return true;
}

/* The reply, until the next call. It is "FAIL" if there is none. */
static PRINTF(1, 2) char *ask(const char *format, ...)
{
	static char reply[MAX_REPLY];
	char command[256], path[PATH_MAX];
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(command, sizeof(command), format, arguments);
	va_end(arguments);

	struct sockaddr_un to = { .sun_family = AF_UNIX };
	memcpy(to.sun_path, store_path(path, "/run/wpa_supplicant/wlan0"), sizeof(to.sun_path) - 1);
	struct timeval patience = { .tv_sec = REPLY_SECONDS };
	int fd = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
	ssize_t size = -1;
	/* Bound to no name, it is given one, to which the reply can go. */
	if (fd >= 0 && bind(fd, (struct sockaddr *)&to, sizeof(sa_family_t)) == 0 &&
	    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof(patience)) == 0 &&
	    connect(fd, (struct sockaddr *)&to, sizeof(to)) == 0 &&
	    send(fd, command, strlen(command), MSG_DONTWAIT) > 0)
		size = recv(fd, reply, sizeof(reply) - 1, 0);
	if (fd >= 0)
		close(fd);
	if (size < 0)
		size = snprintf(reply, sizeof(reply), "FAIL");
	reply[size] = '\0';
	return reply;
}

static bool done(const char *reply)
{
	return strncmp(reply, "FAIL", 4) != 0;
}

bool radio_has_address(void)
{
	return strstr(ask("STATUS"), "\nip_address=");
}

enum radio_state radio_state(void)
{
	const char *status = ask("STATUS");
	if (!done(status))
		return RADIO_ABSENT;
	if (strstr(status, "\nwpa_state=COMPLETED\n"))
		return strstr(status, "\nip_address=") ? RADIO_ADDRESSED : RADIO_JOINED;
	return strstr(ask("LIST_NETWORKS"), "[TEMP-DISABLED]") ? RADIO_REFUSED : RADIO_SEARCHING;
}

void radio_leave(void)
{
	ask("REMOVE_NETWORK all");
}

static bool add(const struct network *network, const char *security, int priority)
{
	const char *reply = ask("ADD_NETWORK"), *password = network->password;
	if (!done(reply))
		return false;
	long id = strtol(reply, NULL, 10);
	/* It takes all up to the last quote as it is. */
	const char *quote = strlen(password) == RAW_KEY_DIGITS ? "" : "\"";
	return done(ask("SET_NETWORK %ld ssid \"%s\"", id, network->name)) &&
	       done(ask("SET_NETWORK %ld scan_ssid 1", id)) &&
	       done(ask("SET_NETWORK %ld priority %d", id, priority)) &&
	       done(ask("SET_NETWORK %ld key_mgmt %s", id, security)) &&
	       (!password[0] ||
		(done(ask("SET_NETWORK %ld ieee80211w 1", id)) &&
		 done(ask("SET_NETWORK %ld psk %s%s%s", id, quote, password, quote))));
}

bool radio_join(const struct network *network, const char *zone)
{
	char country[3];
	zone_country(country, zone);
	ask("SET country %s", country);
	radio_leave();
	if (!network->name[0])
		return true;
	/* Where both are offered, WPA2 comes first: not every adapter that claims WPA3 can do it.
	 */
	bool added = network->password[0]
			     ? add(network, "WPA-PSK WPA-PSK-SHA256", 1) && add(network, "SAE", 0)
			     : add(network, "NONE", 0);
	return added && done(ask("ENABLE_NETWORK all"));
}

/* Undoes \xNN, \\ and \". Any other escape is a control character, and stays one. */
static void unescape(char *name)
{
	char *to = name;
	for (const char *at = name; *at; at++) {
		if (*at != '\\' || !at[1]) {
			*to++ = *at;
		} else if (*++at == 'x' && strspn(at + 1, HEX_DIGITS) >= 2) {
			*to++ = (char)strtol((char[]){ at[1], at[2], 0 }, NULL, 16);
			at += 2;
		} else {
			*to++ = (char)(strchr("\\\"", *at) ? *at : '\n');
		}
	}
	*to = '\0';
}

struct heard {
	const char *name;
	long level; /* dBm */
	bool open;
};

static int strongest_first(const void *a, const void *b)
{
	return (int)(((const struct heard *)b)->level - ((const struct heard *)a)->level);
}

/* From "address, frequency, level, flags, name". False for one that we could not join. */
static bool hear(struct heard *heard, char *line)
{
	char *fields[5];
	for (size_t i = 0; i < LENGTH(fields); i++)
		fields[i] = strsep(&line, "\t");
	char *name = fields[4], *flags = fields[3];
	if (!name)
		return false;
	unescape(name);
	bool open = !strstr(flags, "WPA") && !strstr(flags, "RSN") && !strstr(flags, "WEP");
	*heard = (struct heard){ name, strtol(fields[2], NULL, 10), open };
	return name[0] && is_plain_text(name) &&
	       (open || strstr(flags, "PSK") || strstr(flags, "SAE"));
}

void radio_list(cJSON *list)
{
	struct heard heard[128];
	size_t count = 0;
	ask("SCAN");
	for (char *rest = ask("SCAN_RESULTS"); rest && count < LENGTH(heard);)
		count += hear(&heard[count], strsep(&rest, "\n"));
	qsort(heard, count, sizeof(*heard), strongest_first);
	for (size_t i = 0; i < count; i++) {
		size_t first = 0;
		while (strcmp(heard[first].name, heard[i].name) != 0)
			first++;
		if (first < i)
			continue;
		cJSON *item = cJSON_CreateObject();
		cJSON_AddStringToObject(item, "name", heard[i].name);
		cJSON_AddNumberToObject(item, "signal",
					iclamp(2 * ((int)heard[i].level + 100), 0, 100));
		cJSON_AddBoolToObject(item, "open", heard[i].open);
		cJSON_AddItemToArray(list, item);
	}
}
