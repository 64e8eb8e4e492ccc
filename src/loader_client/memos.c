#include "loader_client/memos.h"

#include <unistd.h>

bool memos_prepare(int fd, const struct shop *shop)
{
	/* Whoever added the last may have been killed at it. */
	off_t size = lseek(fd, 0, SEEK_END), whole = sizeof(*shop);
	struct stage_header header;
	while (size <= MAX_MEMO_BYTES &&
	       pread(fd, &header, sizeof(header), whole) == sizeof(header) &&
	       header.size <= size - whole)
		whole += header.size;
	return ftruncate(fd, whole) == 0 && pwrite(fd, shop, sizeof(*shop), 0) == sizeof(*shop);
}

void memos_add(int fd, const struct stage_header *memo)
{
	off_t size = lseek(fd, 0, SEEK_END);
	if (size <= MAX_MEMO_BYTES && pwrite(fd, memo, memo->size, size) != (ssize_t)memo->size)
		(void)!ftruncate(fd, size);
}
