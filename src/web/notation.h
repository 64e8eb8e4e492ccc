/* Between JSON and the notation of scenes and settings. */
#pragma once

#include "conf/conf.h"
#include "web/json.h"

/* For the caller to delete. */
cJSON *notation_to_json(const struct conf_value *value);
bool notation_is_key(const char *key);
/* False for what a file cannot hold: null, a key with other signs, or too deep a nest. */
bool notation_can_write(const cJSON *value);
/* What is long takes several lines; `margin` is the line end and indentation before the first. */
void notation_write(GString *text, const cJSON *value, const char *margin);
