/* What the owner has chosen for a card's machine, and the files that the helper keeps. */
#pragma once

#include "base/problem.h"

#define RUN_FOLDER "/run/snowpane-system"

enum { MAX_ZONE_BYTES = 64 };

struct network {
	char name[33];     /* empty for none */
	char password[65]; /* empty if it is open */
};

struct choices {
	struct network network;
	char zone[MAX_ZONE_BYTES];
	bool usb;
	char applied[64]; /* tells which saving of the card's text file was applied last */
};

/* From now on, the machine's files are those under this folder. */
void store_set_root(const char *folder);
/* Where the machine's file `name`, which starts with a slash, is. Returns `path`. */
char *store_path(char path[PATH_MAX], const char *name);

/* The defaults, if none are kept. */
void store_read(struct choices *choices);
/* Keeps other processes from changing the choices, until this one calls store_write() or ends. */
bool store_lock(struct choices *choices, struct problem *problem);
/* After a power cut, either these or the old ones are whole. */
bool store_write(const struct choices *choices, struct problem *problem);

/* A note is a file in RUN_FOLDER, and lasts until the machine stops. NULL removes it. */
void store_note(const char *name, const char *text);
/* For the caller to free; NULL if there is none. */
char *store_noted(const char *name);
