/* What `snowpane outputs` prints of a card. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

bool list_card(FILE *to, int fd);
