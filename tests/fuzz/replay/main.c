/* Stands in for libFuzzer: gives a target each file of the folder that is named, once. */
#include <glib.h>

#include "fuzz/fuzz.h"

int main(int argc, char **argv)
{
	REQUIRE(argc == 2);
	g_autoptr(GDir) folder = g_dir_open(argv[1], 0, NULL);
	REQUIRE(folder);
	int count = 0;
	for (const char *name; (name = g_dir_read_name(folder)); count++) {
		g_autofree char *path = g_build_filename(argv[1], name, NULL), *bytes = NULL;
		size_t size;
		fprintf(stderr, "%s\n", path);
		REQUIRE(g_file_get_contents(path, &bytes, &size, NULL));
		LLVMFuzzerTestOneInput((const uint8_t *)bytes, size);
	}
	REQUIRE(count > 0);
	return 0;
}
