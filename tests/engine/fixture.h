/* Stages from the text of a scene, built in this process, and checks that every test can use. */
#pragma once

#include "loader_client/load.h"
#include "sim/sim.h"
#include "test.h"

#define FULL_HD ((struct view){ 1920, 1080, 0 })
/* The grid is the same at any size, so tests of the weather need few pixels. */
#define SMALL ((struct view){ 960, 540, 0 })

enum { MINUTE = 60 * TICKS_PER_SECOND };

/* For stage_destroy(). */
struct stage *stage_of_file(const char *path, struct view view);
struct stage *stage_of_text(struct view view, const char *format, ...) PRINTF(2, 3);

/* A simulation that owns its stage, for sim_release(). */
struct sim *sim_of(struct stage *stage, uint64_t seed);
/* As a reload does. Releases `old`. */
struct sim *sim_reload(struct sim *old, struct stage *stage);
void sim_release(struct sim *sim);
void run_ticks(struct sim *sim, int ticks);

int grains_in(const struct pile *pile, struct rect cells);
/* The tally adds up and agrees with the grid; every column is whole and stands on a hard cell; no
 * snow is inside an obstacle, and none hangs outside a soft zone. */
void assert_sound(const struct sim *sim);
