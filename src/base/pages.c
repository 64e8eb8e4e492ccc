#include "base/pages.h"

#ifdef __wasm__
#include <stdlib.h>

void *pages_allocate(size_t size, bool huge)
{
	return calloc(size, 1);
}

void pages_free(void *block, size_t size)
{
	free(block);
}
#else
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

void *pages_allocate(size_t size, bool huge)
{
	const size_t alignment = 2 << 20, page = (size_t)getpagesize(),
		     length = (size + page - 1) / page * page;
	char *block = mmap(NULL, length + alignment, PROT_READ | PROT_WRITE,
			   MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	if (block == MAP_FAILED)
		return NULL;
	size_t before = -(uintptr_t)block % alignment;
	if (before > 0)
		munmap(block, before);
	munmap(block + before + length, alignment - before);
	madvise(block + before, length, huge ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
	return block + before;
}

void pages_free(void *block, size_t size)
{
	if (block)
		munmap(block, size);
}
#endif
