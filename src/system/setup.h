/* The short text file on a card's boot partition: lines of "name = value". */
#pragma once

#include "system/store.h"

enum { MAX_SETUP_BYTES = 16384 };

/* What the file leaves blank is empty. */
struct setup {
	struct network network;
	char zone[MAX_ZONE_BYTES];
	enum { USB_UNSAID, USB_NO, USB_YES } usb;
	char ssh_keys[MAX_SETUP_BYTES * 2]; /* one a line */
};

/* The problem is shown in the window, so it quotes nothing that might be a password. */
bool setup_read(struct setup *setup, const char *path, struct problem *problem);
