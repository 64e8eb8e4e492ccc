/* Memory that each frame reads from all over, in huge pages where the kernel has them. */
#pragma once

#include <stddef.h>

/* Zeroed; or NULL. */
void *huge_allocate(size_t size);
void huge_free(void *memory, size_t size);
