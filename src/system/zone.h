/* The machine's time zone. */
#pragma once

#include "system/store.h"

/* Its proper name, for that name or just its city, in any case and perhaps with spaces. */
bool zone_find(char zone[MAX_ZONE_BYTES], const char *typed, struct problem *problem);
/* The two letters of the country that a zone is in; or "00", which to a radio is anywhere. */
void zone_country(char country[3], const char *zone);
bool zone_apply(const char *zone, struct problem *problem);
