/* What a photo has in it, taken as a whole. */
#pragma once

#include "photo/survey.h"

struct census {
	float shares[PHOTO_SURFACES]; /* of the photo */
	float clear, people;          /* likewise */
	struct blend sky, ground;
	float rough, vivid; /* the shares of all but the sky that are so */
	float backdrop;     /* the share of the lowest quarter's border that is taken for sky */
	float lamps;        /* the share of the photo that is bright, and no sky */
	float uprights;     /* the length of the upright lines, in photos' widths */
	float windows;      /* the sure ones */
	float median;       /* of its light */
	float sharpness;    /* about 2.5 where all is in focus, and 1 in a close-up */
	float surround;     /* the share of its border that has the colour of its first corner */
	float sunken;       /* the share that is sky in its lower half, with much else above it */
	float crossings;    /* of the sky's outline, by an average column */
};

struct census census_of(const struct survey *survey);
