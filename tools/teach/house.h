/* What the walls and the roofs of a building share. */
#pragma once

#include "world.h"

struct house {
	float width, depth, height, storey, street_storey, bay;
	int storeys, wall, base, trim;
	float blank; /* the share of its bays that have no window */
	bool shop, fine;
	struct opening_style openings;
};

int roofing(void);
/* Over a shop or a veranda. */
void build_lean_to(const struct house *house, float width);
/* Its ridge runs along x, over a floor at the pen. Returns its height. */
float pitch_roof(const struct house *house, int tiles, float width, float depth);
void build_top(const struct house *house, bool pitched);
