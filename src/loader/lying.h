#pragma once

#include "pack/pack.h"

/* Adds the snow that the head start leaves, and its picture. All else must have been packed. */
void pack_lying(struct pack *pack, uint64_t seed);
