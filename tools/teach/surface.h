/* The colours of paint and of the sky. */
#pragma once

#include "world.h"

struct weather {
	vec sun, sunlight;
	vec zenith, band, horizon, cloud, cloud_shade;
	float glare; /* round the sun */
	float cover, crispness, cloud_size, drift;
	float billow; /* how much the clouds are heaped up, and not spread flat */
	float haze;   /* a metre */
	float night;  /* how brightly windows shine */
	bool snow;
	bool drawn; /* in flat colours */
};

struct weather choose_weather(void);
vec sky_colour(const struct weather *weather, vec way);
/* `blur` is the size of a pixel there. */
vec surface_colour(int facet, vec at, vec normal, float blur);
