#include "media/container.h"

#include <string.h>

enum format format_of(const char head[FORMAT_HEAD_BYTES + 1])
{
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

static uint32_t read_number(const uint8_t *bytes, int count, bool big_endian)
{
	uint32_t number = 0;
	for (int i = 0; i < count; i++)
		number = number << 8 | bytes[big_endian ? i : count - 1 - i];
	return number;
}

int exif_orientation(const uint8_t *exif, size_t size)
{
	enum { PREFIX = 6, HEADER = 8, ENTRY = 12, ORIENTATION_TAG = 0x112 };
	if (size >= PREFIX && memcmp(exif, "Exif\0", PREFIX) == 0) {
		exif += PREFIX;
		size -= PREFIX;
	}
	if (size < HEADER)
		return 1;
	bool big = exif[0] == 'M';
	size_t at = read_number(exif + 4, 4, big);
	if (at > size - 2)
		return 1;
	int count = read_number(exif + at, 2, big);
	for (at += 2; count-- > 0 && at + ENTRY <= size; at += ENTRY) {
		uint32_t value = read_number(exif + at + 8, 2, big);
		if (read_number(exif + at, 2, big) == ORIENTATION_TAG && value >= 1 && value <= 8)
			return value;
	}
	return 1;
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

/* Properties are found by name, wherever they are nested. The largest extent is the picture's,
 * the others being its tiles and thumbnail. */
static void read_heic_properties(struct container *container, const uint8_t *meta, size_t size)
{
	for (size_t at = 0; at + 20 <= size; at++) {
		const uint8_t *box = meta + at;
		size_t length = read_number(box, 4, true);
		if (length < 20 || length > size - at)
			continue;
		if (memcmp(box + 4, "colrprof", 8) == 0 && !container->icc) {
			container->icc = box + 12;
			container->icc_size = length - 12;
		}
		uint32_t width = read_number(box + 12, 4, true),
			 height = read_number(box + 16, 4, true);
		if (memcmp(box + 4, "ispe", 4) == 0 &&
		    (uint64_t)width * height > (uint64_t)container->width * container->height) {
			container->width = width;
			container->height = height;
		}
	}
}

/* Each box has a length, a name and its data. */
static struct container read_heic(const uint8_t *bytes, size_t size)
{
	struct container container = { .orientation = 1 };
	for (size_t at = 0; at + 8 <= size;) {
		size_t length = read_number(bytes + at, 4, true);
		container.whole = length <= size - at;
		/* 0 and 1 mark a last or a very long box. */
		if (!container.whole || length < 8)
			break;
		if (memcmp(bytes + at + 4, "meta", 4) == 0)
			read_heic_properties(&container, bytes + at, length);
		at += length;
	}
	return container;
}

struct container container_read(enum format format, const uint8_t *bytes, size_t size)
{
	if (format == FORMAT_PNG)
		return read_png(bytes, size);
	if (format == FORMAT_WEBP)
		return read_webp(bytes, size);
	return read_heic(bytes, size);
}
