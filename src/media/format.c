#include "media/format.h"

#include <string.h>
#include <unistd.h>

#include "conf/file.h"

enum { HEAD_BYTES = 256 };

struct signature {
	const char *bytes; /* "?" is any */
	size_t size;
	enum format format;
	const char *other; /* what it is, if it has no format of ours */
};

#define BEGINS(bytes) bytes, sizeof(bytes) - 1

/* The first that matches counts. */
static const struct signature signatures[] = {
	{ BEGINS("\xff\xd8\xff"), .format = FORMAT_JPEG },
	{ BEGINS("\x89PNG"), .format = FORMAT_PNG },
	{ BEGINS("RIFF????WEBP"), .format = FORMAT_WEBP },
	{ BEGINS("GIF8?a"), .format = FORMAT_GIF },
	{ BEGINS("II*\0"), .format = FORMAT_TIFF },
	{ BEGINS("MM\0*"), .format = FORMAT_TIFF },
	{ BEGINS("II+\0"), .format = FORMAT_TIFF },
	{ BEGINS("MM\0+"), .format = FORMAT_TIFF },
	{ BEGINS("BM?????????????\0\0\0"), .format = FORMAT_BMP },
	{ BEGINS("%PDF-"), .format = FORMAT_PDF },
	{ BEGINS("????ftypcrx "), .other = "a camera's raw file" },
	{ BEGINS("????ftyphe"), .format = FORMAT_HEIC },
	{ BEGINS("????ftypmi"), .format = FORMAT_HEIC },
	{ BEGINS("????ftypmsf"), .format = FORMAT_HEIC },
	{ BEGINS("????ftypavi"), .format = FORMAT_HEIC },
	{ BEGINS("????ftyp"), .format = FORMAT_VIDEO },
	{ BEGINS("RIFF????AVI "), .format = FORMAT_VIDEO },
	{ BEGINS("\x1a\x45\xdf\xa3"), .format = FORMAT_VIDEO },
	{ BEGINS("\x30\x26\xb2\x75"), .other = "a Windows Media video" },
	{ BEGINS("8BPS"), .other = "a Photoshop document" },
	{ BEGINS("gimp xcf"), .other = "a GIMP document" },
	{ BEGINS("%!PS"), .other = "PostScript (EPS)" },
	{ BEGINS("\xc5\xd0\xd3\xc6"), .other = "PostScript (EPS)" },
	{ BEGINS("\xff\x0a"), .other = "JPEG XL" },
	{ BEGINS("????JXL "), .other = "JPEG XL" },
	{ BEGINS("????jP  "), .other = "JPEG 2000" },
	{ BEGINS("PK\3\4"), .other = "an office document or ZIP archive" },
};

static struct signature recognise(const void *bytes, size_t size)
{
	char head[HEAD_BYTES + 1] = "";
	memcpy(head, bytes, size < HEAD_BYTES ? size : HEAD_BYTES);
	for (const struct signature *it = signatures; it < signatures + LENGTH(signatures); it++) {
		size_t same = 0;
		while (same < it->size && (it->bytes[same] == '?' || it->bytes[same] == head[same]))
			same++;
		if (same == it->size)
			return *it;
	}
	/* After any byte-order mark. */
	bool markup = head[strspn(head, "\xef\xbb\xbf\xff\xfe \t\r\n")] == '<';
	return (struct signature){ .format = markup ? FORMAT_SVG : FORMAT_UNKNOWN };
}

enum format format_of(const void *bytes, size_t size)
{
	return recognise(bytes, size).format;
}

bool format_refuse(const void *bytes, size_t size, struct problem *problem)
{
	const char *other = recognise(bytes, size).other;
	if (other)
		return problem_set(problem, NOT_SHOWN, other);
	return problem_set(problem,
			   size == 0 ? "is empty; copy it again"
				     : "is not a PNG, JPEG, WebP, HEIC, AVIF, GIF, TIFF, "
				       "BMP, SVG, PDF or MP4 file; export it as one of those");
}

enum format format_of_file(const char *path, struct problem *problem)
{
	int64_t size;
	int fd = file_open(path, &size, problem);
	if (fd < 0)
		return FORMAT_UNKNOWN;
	char head[HEAD_BYTES];
	size_t got = imax((int)read(fd, head, sizeof(head)), 0);
	close(fd);
	enum format format = format_of(head, got);
	if (format == FORMAT_UNKNOWN)
		format_refuse(head, got, problem);
	return format;
}
