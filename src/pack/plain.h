#pragma once

#include "stage/stage.h"

/* Plain snowfall, made without a file or a child, for when nothing else can be shown.
 * NULL only when memory has run out. */
struct stage *pack_plain_stage(struct view view);
