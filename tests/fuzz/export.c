#include "web/export.h"

#include <ftw.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "fuzz.h"

enum { BLOCK = 512, SUM_AT = 148, SUM_BYTES = 8, MAGIC_AT = 257 };

/* Or hardly any change to a header would get past libarchive. */
static void mend_sums(uint8_t *bytes, size_t size)
{
	for (uint8_t *block = bytes; block + BLOCK <= bytes + size; block += BLOCK) {
		if (memcmp(block + MAGIC_AT, "ustar", strlen("ustar")) != 0)
			continue;
		unsigned sum = 0;
		memset(block + SUM_AT, ' ', SUM_BYTES);
		for (int i = 0; i < BLOCK; i++)
			sum += block[i];
		snprintf((char *)block + SUM_AT, SUM_BYTES - 1, "%06o", sum % 01000000);
	}
}

static int check_file(const char *path, const struct stat *file, UNUSED int kind, struct FTW *walk)
{
	REQUIRE(S_ISDIR(file->st_mode) || (S_ISREG(file->st_mode) && file->st_nlink == 1));
	REQUIRE(walk->level <= 2 || strstr(path, "/into/" OWN_FOLDER "/") ||
		!strcmp(path + walk->base, OWN_FOLDER) ||
		!strcmp(path + walk->base, SETTINGS_FILE));
	REQUIRE(walk->level != 1 || !strcmp(path + walk->base, "one"));
	REQUIRE(walk->level != 2 || !strcmp(path + walk->base, "into"));
	return 0;
}

/* Only plain files come of it, and only where they belong. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	g_autofree char *top = g_dir_make_tmp("snowpane-fuzz.XXXXXX", NULL);
	g_autofree char *folder = g_build_filename(top, "one", "into", NULL);
	g_autofree uint8_t *bytes = g_memdup2(data, size);
	struct refusal refusal = { 0 };
	int fd = memfd_create("export", MFD_CLOEXEC);
	if (size)
		mend_sums(bytes, size);
	REQUIRE(g_mkdir_with_parents(folder, 0700) == 0 &&
		(!size || pwrite(fd, bytes, size, 0) == (ssize_t)size));
	REQUIRE(export_unpack(fd, folder, &refusal) || refusal.problem.text[0]);
	close(fd);
	nftw(top, check_file, 8, FTW_PHYS);
	disk_remove(top);
	return 0;
}
