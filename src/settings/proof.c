#include "settings/proof.h"

#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/paths.h"
#include "settings/reader.h"

static bool is_settings(const char *name)
{
	char path[PATH_MAX];
	struct problem problem;
	if (path_is_picture(name) || !path_of_scene(path, name, (struct origin){ 0 }, &problem))
		return false;
	struct conf *conf = conf_open(path, &problem);
	bool found = conf && settings_recognise(conf_root(conf), path);
	conf_destroy(conf);
	return found;
}

static bool read_settings(struct settings *settings, const char *path, struct problem *problem)
{
	if (settings_read(settings, path, problem))
		return true;
	if (path)
		return false;
	log_warning("%s (so the scene gets no hours or values)", problem->text);
	memset(settings, 0, sizeof(*settings));
	return settings_parse(settings, NULL, problem);
}

static bool open_proof(struct proof *proof, struct proof_options options, bool of_settings,
		       struct problem *problem)
{
	*proof = (struct proof){ options, calloc(1, sizeof(*proof->settings)),
				 .of_settings = of_settings };
	if (!proof->settings)
		return problem_set(problem, "out of memory");
	if (!read_settings(proof->settings, proof->of_settings ? options.operand : options.config,
			   problem))
		return false;
	proof->screen = options.screen ? settings_for_screen(proof->settings, options.screen)
				       : &proof->settings->screens[0];
	if (!proof->screen)
		return problem_set(problem, "the settings have no screen \"%s\"", options.screen);
	proof->schedule = proof->screen->schedule;
	if (!proof->of_settings)
		settings_fix_scene(proof->settings, options.operand, &proof->schedule);
	return true;
}

bool proof_init(struct proof *proof, struct proof_options options, struct problem *problem)
{
	return open_proof(proof, options, is_settings(options.operand), problem);
}

bool proof_reread(struct proof *proof, struct problem *problem)
{
	/* Settings that have been broken are not taken for a scene. */
	struct proof next;
	bool read = open_proof(&next, proof->options,
			       proof->of_settings || is_settings(proof->options.operand), problem);
	proof_finish(read ? proof : &next);
	if (read)
		*proof = next;
	return read;
}

void proof_finish(struct proof *proof)
{
	free(proof->settings);
}

void proof_at(const struct proof *proof, time_t when, struct proof_moment *moment)
{
	const struct timetable *timetable = &proof->settings->timetable;
	int scene = schedule_scene(timetable, &proof->schedule, when);
	moment->scene = settings_scene_name(proof->settings, scene);
	moment->named = settings_scene_origin(proof->settings, scene);
	settings_shop(proof->settings, proof->screen, when, &moment->shop);
	moment->shop.slide = schedule_slide(timetable, &proof->schedule, scene, when, NULL);
	moment->fade = schedule_fade(timetable, &proof->schedule, when, proof->screen->fade);
	if (!proof->of_settings) {
		moment->shop.dimness = 0;
	} else if (!timetable_is_lit(timetable, when)) {
		moment->shop.dimness = 1;
		moment->fade = 0;
	} else if (!timetable_is_lit(timetable, when - 1)) {
		moment->fade = 0;
	}
}

time_t proof_next_change(const struct proof *proof, time_t when, time_t expiry)
{
	const struct timetable *timetable = &proof->settings->timetable;
	int left;
	schedule_slide(timetable, &proof->schedule,
		       schedule_scene(timetable, &proof->schedule, when), when, &left);
	time_t limit = when + imin(left, SECONDS_PER_DAY);
	if (expiry > when && expiry < limit)
		limit = expiry;
	limit = period_next_change(&proof->screen->dim.period, when, limit);
	return schedule_next_change(timetable, &proof->schedule, when, limit);
}
