#pragma once

#include "loader/zones.h"

/* Turns the depths of hard cells into the room for snow on each surface. */
void shape_caps(struct zones *zones);
