/* The back end for display cards. */
#pragma once

#include "output/scan.h"

extern const struct backend_impl kms_backend;
