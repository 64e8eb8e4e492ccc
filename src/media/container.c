#include "media/container.h"

#include <glib.h>
#include <libexif/exif-data.h>
#include <string.h>
#include <unistd.h>

#include "conf/file.h"

enum { HEAD_BYTES = 256 };

enum format format_of(const void *bytes, size_t size)
{
	char head[HEAD_BYTES + 1] = "";
	memcpy(head, bytes, size < HEAD_BYTES ? size : HEAD_BYTES);
	if (memcmp(head, "\xff\xd8\xff", 3) == 0)
		return FORMAT_JPEG;
	if (memcmp(head, "\x89PNG", 4) == 0)
		return FORMAT_PNG;
	if (memcmp(head, "RIFF", 4) == 0 && memcmp(head + 8, "WEBP", 4) == 0)
		return FORMAT_WEBP;
	if (memcmp(head + 4, "ftyp", 4) == 0)
		return FORMAT_HEIC;
	/* After any byte-order mark. */
	return head[strspn(head, "\xef\xbb\xbf\xff\xfe \t\r\n")] == '<' ? FORMAT_SVG
									: FORMAT_UNKNOWN;
}

enum format format_of_file(const char *path, struct problem *problem)
{
	int64_t size;
	int fd = file_open(path, &size, problem);
	if (fd < 0)
		return FORMAT_UNKNOWN;
	char head[HEAD_BYTES];
	ssize_t got = read(fd, head, sizeof(head));
	close(fd);
	enum format format = format_of(head, got > 0 ? got : 0);
	if (format == FORMAT_UNKNOWN)
		problem_set(problem, size == 0 ? "is empty; copy it again"
					       : "is not a PNG, JPEG, WebP, HEIC or SVG picture; "
						 "export it as one of those");
	return format;
}

static uint32_t read_number(const uint8_t *bytes, int count, bool big_endian)
{
	uint32_t number = 0;
	for (int i = 0; i < count; i++)
		number = number << 8 | bytes[big_endian ? i : count - 1 - i];
	return number;
}

int exif_orientation(const uint8_t *exif, size_t size)
{
	/* libexif wants the prefix that a JPEG has, which other files may leave out. */
	static const uint8_t prefix[] = "Exif\0";
	g_autoptr(GByteArray) block = g_byte_array_new();
	if (size < sizeof(prefix) || memcmp(exif, prefix, sizeof(prefix)) != 0)
		g_byte_array_append(block, prefix, sizeof(prefix));
	g_byte_array_append(block, exif, size);
	ExifData *data = exif_data_new_from_data(block->data, block->len);
	ExifEntry *entry =
		data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : NULL;
	int value = entry && entry->size >= sizeof(ExifShort)
			    ? exif_get_short(entry->data, exif_data_get_byte_order(data))
			    : 1;
	exif_data_unref(data);
	return value >= 1 && value <= 8 ? value : 1;
}

/* Each chunk has a length and a name, its data, and a checksum. */
static struct container read_png(const uint8_t *bytes, size_t size)
{
	struct container container = { .orientation = 1 };
	for (size_t at = 8; at + 12 <= size && !container.whole;) {
		size_t length = read_number(bytes + at, 4, true);
		if (length > size - at - 12)
			break;
		if (memcmp(bytes + at + 4, "eXIf", 4) == 0)
			container.orientation = exif_orientation(bytes + at + 8, length);
		container.whole = memcmp(bytes + at + 4, "IEND", 4) == 0;
		at += 12 + length;
	}
	return container;
}

/* Each chunk has a name, a length, and its data, padded to an even length. */
static struct container read_webp(const uint8_t *bytes, size_t size)
{
	struct container container = { .orientation = 1 };
	container.whole = size >= 8 && read_number(bytes + 4, 4, false) <= size - 8;
	for (size_t at = 12; at + 8 <= size;) {
		size_t length = read_number(bytes + at + 4, 4, false);
		if (length > size - at - 8)
			break;
		if (memcmp(bytes + at, "EXIF", 4) == 0)
			container.orientation = exif_orientation(bytes + at + 8, length);
		if (memcmp(bytes + at, "ICCP", 4) == 0) {
			container.icc = bytes + at + 8;
			container.icc_size = length;
		}
		at += 8 + length + length % 2;
	}
	return container;
}

struct container container_read(const uint8_t *bytes, size_t size)
{
	enum format format = format_of(bytes, size);
	if (format == FORMAT_PNG)
		return read_png(bytes, size);
	if (format == FORMAT_WEBP)
		return read_webp(bytes, size);
	return (struct container){ .whole = true, .orientation = 1 };
}
