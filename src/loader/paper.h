/* Takes a logo off the paper that it came on. */
#pragma once

#include "pack/image.h"

/* Makes `colour` transparent, and leaves no fringe of it. If that is white, black or another
 * colour of paper, what is printed in it on a plate or badge stays. */
void paper_remove(struct image image, uint32_t colour);
