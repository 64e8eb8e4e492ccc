#pragma once

#include "stage/pack.h"

/* Adds the snow that the head start leaves. The zones and the flakes must have been packed. */
void pack_lying(struct pack *pack, uint64_t seed);
