/* What `render`, `preview` and `check` load: a scene, or whatever a settings file has due at the
 * time. */
#pragma once

#include "settings/settings.h"

struct proof_options {
	const char *operand; /* a scene or settings; these must outlive the proof */
	const char *config;  /* the settings for a scene; NULL for the usual ones */
	const char *screen;  /* a connector; NULL for the first screen */
};

struct proof {
	struct proof_options options;
	struct settings *settings;
	const struct screen_settings *screen;
	struct schedule schedule;
	bool of_settings;
};

/* What to load. The proof owns the strings. */
struct proof_moment {
	const char *scene;
	struct origin named;
	struct shop shop; /* wholly dim while the screens are off */
	double fade;      /* seconds that it takes to come in */
};

/* Faults of the usual settings are only logged, unless they are the operand. */
bool proof_init(struct proof *proof, struct proof_options options, struct problem *problem);
/* Reads the settings again, which ends the life of its strings. A failure leaves it as it was. */
bool proof_reread(struct proof *proof, struct problem *problem);
void proof_finish(struct proof *proof);
void proof_at(const struct proof *proof, time_t when, struct proof_moment *moment);
/* When what was loaded for `when` may next give way, a day later at most. `expiry` is its stage's.
 */
time_t proof_next_change(const struct proof *proof, time_t when, time_t expiry);
