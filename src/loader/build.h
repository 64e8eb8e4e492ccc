#pragma once

#include "stage/load.h"
#include "stage/stage.h"

/* For free(). Meant for a process of its own, which it ends if memory runs out. */
struct stage *build_stage(const struct load_request *request, struct problem *problem);
