/* The back end for display cards. */
#pragma once

#include "output/backend.h"

/* `probe` says that screens may have been plugged or unplugged. Returns whether there is a display
 * card, even one that cannot be had just now. */
bool kms_scan(struct backend *backend, bool probe);
/* Closes every card, which gives it back to the console or to another master. */
void kms_release(struct backend *backend);
