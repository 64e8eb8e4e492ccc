/* Edges that look like the top of something. */
#pragma once

#include "photo/path.h"
#include "photo/survey.h"

#define MOST_EDGES 600

struct edge {
	struct path path; /* where snow would stand */
	float score;
	int order;
};

/* Fills `edges` with the best first, and returns their count. */
int edges_find(const struct survey *survey, struct edge edges[MOST_EDGES]);
