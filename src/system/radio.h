/* The Wi-Fi adapter, through wpa_supplicant's control socket. */
#pragma once

#include <cJSON.h>

#include "system/store.h"

/* How far joining a network has come. */
enum radio_state { RADIO_ABSENT, RADIO_SEARCHING, RADIO_REFUSED, RADIO_JOINED, RADIO_ADDRESSED };

/* Refuses what no network can have. The problem never quotes the password. */
bool network_init(struct network *network, const char *name, const char *password,
		  struct problem *problem);

enum radio_state radio_state(void);
bool radio_has_address(void);
void radio_leave(void);
/* Only begins to. The time zone says which country's channels may be used. */
bool radio_join(const struct network *network, const char *zone);
/* Adds {name, signal, open} for each network last heard, strongest first, and listens again. */
void radio_list(cJSON *list);
