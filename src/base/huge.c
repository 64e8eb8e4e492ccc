#include "base/huge.h"

#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

void *huge_allocate(size_t size)
{
	/* Huge pages must be aligned. */
	const size_t huge = 2 << 20, page = (size_t)getpagesize(),
		     length = (size + page - 1) / page * page;
	char *block = mmap(NULL, length + huge, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS,
			   -1, 0);
	if (block == MAP_FAILED)
		return NULL;
	size_t before = -(uintptr_t)block % huge;
	if (before > 0)
		munmap(block, before);
	munmap(block + before + length, huge - before);
	madvise(block + before, length, MADV_HUGEPAGE);
	return block + before;
}

void huge_free(void *memory, size_t size)
{
	if (memory)
		munmap(memory, size);
}
