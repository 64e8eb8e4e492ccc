/* Large blocks of zeros, which take up memory only where they are touched. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Huge pages suit a block that is read all over, and small ones a block that stays mostly empty.
 * NULL when memory has run out. */
void *pages_allocate(size_t size, bool huge);
/* Gives back its end. It is then to be freed with its new size. */
void pages_shrink(void *block, size_t size, size_t new_size);
void pages_free(void *block, size_t size);
