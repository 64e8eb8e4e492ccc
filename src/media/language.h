/* The language of some words, as a tag such as "de" or "zh-tw". */
#pragma once

#include <stdbool.h>

/* `given` if it is not NULL. Else the machine's, if that is written in the script of `words`, or
 * the one that the script suggests. Fields in braces do not count. The result lasts for ever. */
const char *language_choose(const char *given, const char *words);
bool language_is_right_to_left(const char *language);
