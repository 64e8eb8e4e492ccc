#include "media/container.h"

#include <libexif/exif-data.h>
#include <stdlib.h>
#include <string.h>

#include "media/colour_space.h"
#include "media/format.h"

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

static bool is_chunk(const uint8_t *name, size_t length, const char *wanted, size_t least)
{
	return memcmp(name, wanted, 4) == 0 && length >= least;
}

/* Each chunk has a length and a name, its data, and a checksum. Of those on colour, cICP counts
 * first, then a profile, then sRGB, and last gAMA and cHRM. */
static struct container read_png(const uint8_t *bytes, size_t size)
{
	struct container container = { .orientation = 1 };
	struct primaries primaries = { 0 };
	const uint8_t *codes = NULL;
	double gamma = 0;
	bool srgb = false;
	for (size_t at = 8; at + 12 <= size && !container.whole;) {
		size_t length = read_number(bytes + at, 4, true);
		const uint8_t *name = bytes + at + 4, *data = name + 4;
		if (length > size - at - 12)
			break;
		if (is_chunk(name, length, "eXIf", 0))
			container.orientation = exif_orientation(data, length);
		if (is_chunk(name, length, "gAMA", 4) && read_number(data, 4, true))
			gamma = 1e5 / read_number(data, 4, true);
		for (int i = 0; i < 8 && is_chunk(name, length, "cHRM", 32); i++)
			primaries.xy[i] = read_number(data + 4 * i, 4, true) / 1e5;
		codes = is_chunk(name, length, "cICP", 2) ? data : codes;
		srgb |= is_chunk(name, length, "sRGB", 0);
		container.whole = is_chunk(name, length, "IEND", 0);
		at += 12 + length;
	}
	container.overrules = codes;
	if (codes)
		container.icc = colour_space_of_codes(codes[0], codes[1]);
	else if (!srgb)
		container.icc =
			colour_space_of_gamma(primaries.xy[1] > 0 ? &primaries : NULL, gamma);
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
		container.animated |= memcmp(bytes + at, "ANIM", 4) == 0;
		if (memcmp(bytes + at, "EXIF", 4) == 0)
			container.orientation = exif_orientation(bytes + at + 8, length);
		if (memcmp(bytes + at, "ICCP", 4) == 0 && !container.icc)
			container.icc = g_bytes_new(bytes + at + 8, length);
		at += 8 + length + length % 2;
	}
	return container;
}

static size_t palette_bytes(uint8_t flags)
{
	return flags & 0x80 ? 6 << (flags & 7) : 0;
}

/* Frames and extensions each have a header, and then runs of bytes that begin with their length. */
static struct container read_gif(const uint8_t *bytes, size_t size)
{
	static const char profile_header[] = "!\xff\vICCRGBG1012";
	const size_t header_size = sizeof(profile_header) - 1;
	struct container container = { .orientation = 1 };
	size_t at = size < 13 ? size : 13 + palette_bytes(bytes[10]);
	bool framed = false;
	while (at + 10 <= size && (bytes[at] == ',' || bytes[at] == '!')) {
		GByteArray *icc = NULL;
		if (!container.icc && at + header_size <= size &&
		    memcmp(bytes + at, profile_header, header_size) == 0)
			icc = g_byte_array_new();
		container.animated |= framed && bytes[at] == ',';
		framed |= bytes[at] == ',';
		at += icc ? header_size : bytes[at] == '!' ? 2 : 11 + palette_bytes(bytes[at + 9]);
		for (; at < size && bytes[at]; at += 1 + bytes[at])
			if (icc && at + bytes[at] < size)
				g_byte_array_append(icc, bytes + at + 1, bytes[at]);
		at++;
		container.icc = icc ? g_byte_array_free_to_bytes(icc) : container.icc;
	}
	container.whole = framed && at <= size;
	return container;
}

/* The size that it gives for itself is often wrong, so that of its rows counts. */
static struct container read_bmp(const uint8_t *bytes, size_t size)
{
	enum { HEADER = 14, OLDEST = 12, NEWEST = 124 };
	uint8_t head[HEADER + NEWEST] = { 0 };
	memcpy(head, bytes, MIN(size, sizeof(head)));
	int side = head[HEADER] == OLDEST ? 2 : 4;
	uint64_t width = read_number(head + 18, side, false);
	uint64_t height = llabs((int32_t)read_number(head + 18 + side, side, false));
	uint64_t row = (width * head[20 + 2 * side] + 31) / 32 * 4;
	bool packed = side == 4 && head[30] != 0 && head[30] != 3;
	uint64_t end = read_number(head + 10, 4, false) +
		       (packed ? read_number(head + 34, 4, false) : MIN(row, size) * height);
	struct container container = { .whole = size > 26 && end <= size, .orientation = 1 };
	if (head[HEADER] == NEWEST && memcmp(head + 70, "DEBM", 4) == 0) {
		uint64_t start = (uint64_t)HEADER + read_number(head + 126, 4, false);
		uint32_t length = read_number(head + 130, 4, false);
		container.whole &= start + length <= size;
		container.icc = container.whole ? g_bytes_new(bytes + start, length) : NULL;
	}
	return container;
}

/* Each box has a length, which may be a long one or that of the rest, and a name. */
static struct container read_boxes(const uint8_t *bytes, size_t size)
{
	bool frames = false, still = false;
	for (size_t at = 0; at + 16 <= size;) {
		uint64_t length = read_number(bytes + at, 4, true);
		if (length == 1)
			length = (uint64_t)read_number(bytes + at + 8, 4, true) << 32 |
				 read_number(bytes + at + 12, 4, true);
		frames |= memcmp(bytes + at + 4, "moov", 4) == 0;
		still |= memcmp(bytes + at + 4, "meta", 4) == 0;
		at = length < 8 || length > size - at ? size : at + length;
	}
	return (struct container){ .whole = true, .film = frames && !still, .orientation = 1 };
}

struct container container_read(const uint8_t *bytes, size_t size)
{
	switch (format_of(bytes, size)) {
	case FORMAT_PNG:
		return read_png(bytes, size);
	case FORMAT_WEBP:
		return read_webp(bytes, size);
	case FORMAT_GIF:
		return read_gif(bytes, size);
	case FORMAT_BMP:
		return read_bmp(bytes, size);
	case FORMAT_HEIC:
		return read_boxes(bytes, size);
	default:
		return (struct container){ .whole = true, .orientation = 1 };
	}
}
