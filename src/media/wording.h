/* What a text object says at any moment: its fields filled in, and its words made to agree. */
#pragma once

#include <glib.h>

#include "conf/shop.h"
#include "media/countdown.h"

/* How often a character may change. */
enum pace { PACE_STILL, PACE_MINUTE, PACE_SECOND };

struct saying {
	enum phase phase;
	GString *text;
	GString *paces; /* an enum pace for each byte of the text */
};

struct wording;

/* The object must outlive it. `values` may be NULL. A field that means nothing is logged. */
struct wording *wording_create(const struct object *object, const struct values *values,
			       struct problem *problem);
void wording_destroy(struct wording *wording);

/* The one that is given, or that the words suggest. */
const char *wording_language(const struct wording *wording);
bool wording_ever_changes(const struct wording *wording);
/* Whether it changes within a minute. */
bool wording_has_seconds(const struct wording *wording);
/* Each result lasts until the next of either. */
const struct saying *wording_say(struct wording *wording, time_t when);
const struct saying *wording_say_count(struct wording *wording, time_t when, struct count count);
