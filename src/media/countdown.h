/* Where a text object's countdown stands at a moment. */
#pragma once

#include "scene/scene.h"

/* Which of its texts is due. */
enum phase { PHASE_COUNTING, PHASE_ONE, PHASE_TODAY, PHASE_AFTER, PHASE_SILENT, PHASES };

struct count {
	enum phase phase;
	int days;        /* of the calendar: left, or gone by once it is over */
	int64_t seconds; /* likewise */
	bool over;
};

/* NULL if the object has no such text. */
const char *countdown_text(const struct object *object, enum phase phase);
struct count countdown_at(const struct object *object, time_t when);
