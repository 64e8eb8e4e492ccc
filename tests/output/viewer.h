/* A listener that stamps each frame with its number, and checks what the back end promises. */
#pragma once

#include "fake/fake.h"
#include "output/backend.h"

enum { VIEWED_SCREENS = 12, OVERLAY_EVERY = 10 };

struct viewed {
	struct output_config config;
	bool unwanted;
	struct output *output; /* NULL while it is not there */
	int added, changed, removed, shown, fresh_frames;
	bool expects_fresh;
	uint16_t stamps[MAX_PLANES]; /* in the first and last pixels of each plane */
	int painted;
	int64_t when, least_gap, most_gap;
	struct frame frame; /* the latest */
};

struct viewer {
	struct backend *backend;
	struct backend_options options;
	struct viewed screens[VIEWED_SCREENS]; /* by the number that ends the name; fb0 is 0 */
	int64_t paint_time;                    /* that passes in each frame */
	bool fading, asleep, closed;           /* `closed` is for the start */
	void (*painter)(struct frame *frame, int64_t when); /* in place of the stamps */
};

extern struct viewer viewer;

/* For cmocka: a new machine and viewer, and the check that nothing is left of them. */
int viewer_setup(void **state);
int viewer_teardown(void **state);
#define viewer_test(name) cmocka_unit_test_setup_teardown(name, viewer_setup, viewer_teardown)

/* Each then lets a second pass. */
void viewer_start(enum backend_kind kind);
void viewer_rescan(void);
void viewer_set_power(bool on);

/* Runs for a second, and fails unless that many frames came, evenly, with none missed. */
void assert_rate(struct viewed *screen, int frames);
/* Fails unless the connector shows the latest frame, in that mode, and nothing else. */
void assert_showing(struct fake_card *card, int connector, int width, int height, int planes);
void assert_stamped(const struct viewed *screen, int plane, const struct fake_object *buffer);
/* Fails if anything wakes the process in an hour. */
void assert_quiet(void);
void assert_trouble(const char *words);
struct viewed *viewed_on(const struct fake_card *card, int connector);
