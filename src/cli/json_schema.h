#pragma once

#include <cJSON.h>

#include "conf/keys.h"

/* For the caller to delete. */
cJSON *json_schema(const struct key_table *table);
