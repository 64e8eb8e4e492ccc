#include "system/setup.h"

#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "conf/file.h"
#include "conf/lexer.h"
#include "conf/words.h"
#include "system/radio.h"
#include "system/zone.h"

enum setup_field { NAME, PASSWORD, ZONE, USB, SSH_KEY, FIELDS };

/* Without their spaces and signs. */
static const char *const *const spellings[FIELDS] = {
	[NAME] = (const char *const[]){ "wifiname", "wifi", "ssid", "network", "name", NULL },
	[PASSWORD] = (const char *const[]){ "wifipassword", "password", "psk", NULL },
	[ZONE] = (const char *const[]){ "timezone", "zone", NULL },
	[USB] = (const char *const[]){ "usbsticks", "usbstick", "usb", NULL },
	[SSH_KEY] = (const char *const[]){ "sshkey", "ssh", NULL },
};
static const char *const blanks[] = { " ", "\t", "\u00a0", "\u3000", "\u200b", "\ufeff", NULL };
static const char *const quotes[] = { "\"", "'", "“", "”", "„", "‘", "’", NULL };

struct setup_reader {
	struct setup *setup;
	struct origin origin;
	const char *values[FIELDS];
	int lines[FIELDS];
};

static size_t mark_at_start(const char *text, const char *const *marks)
{
	for (; *marks; marks++)
		if (strncmp(text, *marks, strlen(*marks)) == 0)
			return strlen(*marks);
	return 0;
}

static size_t mark_at_end(const char *text, const char *const *marks)
{
	for (size_t length = strlen(text); *marks; marks++)
		if (length >= strlen(*marks) && strcmp(text + length - strlen(*marks), *marks) == 0)
			return strlen(*marks);
	return 0;
}

static char *trim(char *text)
{
	for (size_t length; (length = mark_at_start(text, blanks));)
		text += length;
	for (size_t length; (length = mark_at_end(text, blanks));)
		text[strlen(text) - length] = '\0';
	return text;
}

static char *unquote(char *text)
{
	size_t opening = mark_at_start(text, quotes), closing = mark_at_end(text + opening, quotes);
	if (!opening || !closing)
		return text;
	text[strlen(text) - closing] = '\0';
	return text + opening;
}

static enum setup_field field_of(const char *key)
{
	char letters[32];
	size_t length = 0;
	for (; *key && length < sizeof(letters); key++)
		if (strchr(LETTERS DIGITS, *key))
			letters[length++] = *key;
	enum setup_field field = 0;
	while (field < FIELDS && words_find(spellings[field], letters, length) < 0)
		field++;
	return field;
}

static bool add_ssh_key(struct setup_reader *reader, const char *key, struct problem *problem)
{
	static const char *const kinds[] = { "ssh-", "ecdsa-", "sk-", NULL };
	if (!mark_at_start(key, kinds) || !strstr(key, " AAAA"))
		return problem_at(problem, reader->origin,
				  "an SSH key is the line in a .pub file: ssh-ed25519 AAAA...");
	char *keys = reader->setup->ssh_keys;
	size_t used = strlen(keys);
	snprintf(keys + used, sizeof(reader->setup->ssh_keys) - used, "%s\n", key);
	return true;
}

static bool read_line(struct setup_reader *reader, char *line, struct problem *problem)
{
	line = trim(line);
	if (!line[0] || line[0] == '#')
		return true;
	for (const char *at = line; *at; at += utf8_length(at))
		if (!utf8_length(at))
			return problem_at(problem, reader->origin,
					  "the file is not saved as UTF-8; choose that encoding in "
					  "\"Save as\"");
	char *value = line;
	enum setup_field field = field_of(strsep(&value, "=:"));
	if (!value || field == FIELDS)
		return problem_at(problem, reader->origin,
				  "a line must start with \"Wi-Fi name =\", \"Wi-Fi password =\", "
				  "\"Time zone =\", \"USB sticks =\" or \"SSH key =\"");
	value = unquote(trim(value));
	if (!value[0])
		return true;
	if (field == SSH_KEY)
		return add_ssh_key(reader, value, problem);
	if (reader->lines[field] && strcmp(reader->values[field], value) != 0)
		return problem_at(problem, reader->origin,
				  "line %d says otherwise; remove one of the two",
				  reader->lines[field]);
	reader->values[field] = value;
	reader->lines[field] = reader->origin.line;
	return true;
}

static bool blame(struct setup_reader *reader, enum setup_field field, struct problem *problem)
{
	reader->origin.line = reader->lines[field];
	return problem_at(problem, reader->origin, "%s", problem->text);
}

static bool read_values(struct setup_reader *reader, struct problem *problem)
{
	static const char *const answers[] = { "no", "yes", "off", "on", "false", "true", NULL };
	struct setup *setup = reader->setup;
	const char **values = reader->values;
	if (!network_init(&setup->network, values[NAME], "", problem))
		return blame(reader, NAME, problem);
	if (!network_init(&setup->network, values[NAME], values[PASSWORD], problem))
		return blame(reader, PASSWORD, problem);
	if (values[ZONE][0] && !zone_find(setup->zone, values[ZONE], problem))
		return blame(reader, ZONE, problem);
	if (!values[USB][0])
		return true;
	int answer = words_find(answers, values[USB], strlen(values[USB]));
	setup->usb = answer % 2 ? USB_YES : USB_NO;
	problem_set(problem, "write yes or no after \"USB sticks =\"");
	return answer >= 0 || blame(reader, USB, problem);
}

/* Notepad calls UTF-16 "Unicode", and begins it with a mark. Returns the size of `text`. */
static size_t decode(char *text, size_t room, char *bytes, size_t size)
{
	if (!mark_at_start(bytes, (const char *const[]){ "\xff\xfe", "\xfe\xff", NULL })) {
		memcpy(text, bytes, size);
		return size;
	}
	char *end = text;
	iconv_t from = iconv_open("UTF-8", "UTF-16");
	iconv(from, &bytes, &size, &end, &room);
	iconv_close(from);
	/* What could not be decoded counts as a zero byte, which is refused. */
	return end - text + (size > 0);
}

bool setup_read(struct setup *setup, const char *path, struct problem *problem)
{
	*setup = (struct setup){ 0 };
	struct setup_reader reader = {
		setup, { basename(path), 0, NULL }, { "", "", "", "", "" }, { 0 }
	};
	char text[MAX_SETUP_BYTES * 2] = "";
	size_t size;
	char *bytes = file_read(path, MAX_SETUP_BYTES, &size, problem);
	if (!bytes)
		return problem_set(problem, "%s %s", reader.origin.file, problem->text);
	size = decode(text, sizeof(text) - 2, bytes, size);
	free(bytes);
	if (!lexer_init(&(struct lexer){ 0 }, reader.origin.file, text, size, problem))
		return false;
	for (char *line = text, *next; *line; line = next) {
		char *end = line + strcspn(line, "\r\n");
		next = end + strspn(end, "\r");
		next = *next == '\n' ? next + 1 : end + (*end != '\0');
		*end = '\0';
		reader.origin.line++;
		if (!read_line(&reader, line, problem))
			return false;
	}
	return read_values(&reader, problem);
}
