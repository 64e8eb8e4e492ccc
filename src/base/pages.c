#include "base/pages.h"

#ifdef __wasm__
#include <stdlib.h>

void *pages_allocate(size_t size, bool huge)
{
	return calloc(size, 1);
}

void pages_shrink(void *block, size_t size, size_t new_size)
{
}

void pages_free(void *block, size_t size)
{
	free(block);
}
#else
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

static size_t whole_pages(size_t size)
{
	const size_t page = (size_t)getpagesize();
	return (size + page - 1) / page * page;
}

void *pages_allocate(size_t size, bool huge)
{
	const size_t alignment = 2 << 20, length = whole_pages(size);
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

void pages_shrink(void *block, size_t size, size_t new_size)
{
	const size_t kept = whole_pages(new_size);
	if (kept >= size)
		return;
	/* This splits a huge page at once. Its unmapped part would else be freed only in a
	 * shortage.
	 */
	madvise((char *)block + kept, size - kept, MADV_FREE);
	munmap((char *)block + kept, size - kept);
}

void pages_free(void *block, size_t size)
{
	if (block)
		munmap(block, size);
}
#endif
