#pragma once

#include "loader_client/load.h"

/* Enters the sandbox. A scene beside CONFINED_MARK then reads only its own folder and the shipped
 * art, and its decoders only those and the system's libraries and fonts. */
bool confine_for(const struct load_request *request, struct problem *problem);
