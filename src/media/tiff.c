/* Through libtiff itself, since gdk-pixbuf takes inks for perfect and mistakes transparency. */
#include <stdio.h>
#include <tiffio.h>

#include "media/decoder.h"

struct tiff_stream {
	const uint8_t *bytes;
	uint64_t size, at;
	bool overrun; /* tags often come last, and libtiff goes on without one that is cut off */
};

/* How the samples are stored: in blocks, which are tiles or strips. */
struct storage {
	uint32_t block_width, block_height;
	uint16_t bits, samples, planar, photometric;
	int colours;
	bool alpha, premultiplied;
};

static char cause[256]; /* of the first error */

PRINTF(2, 0) static void on_error(UNUSED const char *module, const char *format, va_list arguments)
{
	if (!cause[0])
		vsnprintf(cause, sizeof(cause), format, arguments);
}

static tmsize_t on_read(thandle_t handle, void *to, tmsize_t wanted)
{
	struct tiff_stream *source = handle;
	uint64_t from = MIN(source->at, source->size);
	size_t count = MIN((uint64_t)wanted, source->size - from);
	memcpy(to, source->bytes + from, count);
	source->at += count;
	source->overrun |= count < (size_t)wanted;
	return (tmsize_t)count;
}

static toff_t on_size(thandle_t handle)
{
	return ((struct tiff_stream *)handle)->size;
}

static toff_t on_seek(thandle_t handle, toff_t offset, int from)
{
	struct tiff_stream *source = handle;
	source->at = offset + (from == SEEK_CUR ? source->at : from == SEEK_END ? source->size : 0);
	return source->at;
}

static int on_close(UNUSED thandle_t handle)
{
	return 0;
}

static uint16_t short_field(TIFF *tiff, uint32_t tag)
{
	uint16_t value = 0;
	TIFFGetFieldDefaulted(tiff, tag, &value);
	return value;
}

static struct storage read_storage(TIFF *tiff, struct size size)
{
	struct storage storage = {
		.block_width = size.width,
		.bits = short_field(tiff, TIFFTAG_BITSPERSAMPLE),
		.samples = short_field(tiff, TIFFTAG_SAMPLESPERPIXEL),
		.planar = short_field(tiff, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE,
		.photometric = short_field(tiff, TIFFTAG_PHOTOMETRIC),
	};
	TIFFGetFieldDefaulted(tiff, TIFFTAG_ROWSPERSTRIP, &storage.block_height);
	storage.block_height = MIN(storage.block_height, (uint32_t)size.height);
	if (TIFFIsTiled(tiff)) {
		TIFFGetField(tiff, TIFFTAG_TILEWIDTH, &storage.block_width);
		TIFFGetField(tiff, TIFFTAG_TILELENGTH, &storage.block_height);
	}
	storage.colours = storage.photometric == PHOTOMETRIC_SEPARATED    ? 4
			  : storage.photometric == PHOTOMETRIC_RGB        ? 3
			  : storage.photometric == PHOTOMETRIC_MINISBLACK ? 1
									  : 0;
	uint16_t count = 0, *extras = NULL;
	TIFFGetFieldDefaulted(tiff, TIFFTAG_EXTRASAMPLES, &count, &extras);
	storage.alpha =
		count && extras[0] != EXTRASAMPLE_UNSPECIFIED && storage.samples > storage.colours;
	storage.premultiplied = storage.alpha && extras[0] == EXTRASAMPLE_ASSOCALPHA;
	return storage;
}

/* Copies one sample of each of `count` pixels. */
static void copy_samples(uint8_t *to, int to_step, const void *block, size_t first,
			 const struct storage *storage, int count)
{
	size_t step = storage->planar ? 1 : storage->samples;
	for (size_t at = first; count-- > 0; at += step, to += to_step)
		*to = storage->bits == 8 ? ((const uint8_t *)block)[at]
					 : (((const uint16_t *)block)[at] + 128) / 257;
}

/* One row of blocks, as bytes. The last of each pixel's is for alpha. */
static bool read_band(TIFF *tiff, const struct storage *storage, struct rect area, void *block,
		      uint8_t *band, int step)
{
	size_t samples = storage->planar ? 1 : storage->samples;
	for (int x = 0; x < area.width; x += (int)storage->block_width) {
		for (int i = 0; i < storage->colours + storage->alpha; i++) {
			if ((i == 0 || storage->planar) &&
			    (TIFFIsTiled(tiff)
				     ? TIFFReadTile(tiff, block, x, area.y, 0, i)
				     : TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, area.y, i),
							    block, -1)) < 0)
				return false;
			uint8_t *to = band + x * step + (i < storage->colours ? i : step - 1);
			for (size_t y = 0; y < (size_t)area.height; y++)
				copy_samples(to + y * area.width * step, step, block,
					     y * storage->block_width * samples +
						     (storage->planar ? 0 : i),
					     storage, imin(storage->block_width, area.width - x));
		}
	}
	return true;
}

static void complete_row(uint8_t *pixel, int width, int step, const struct storage *storage)
{
	for (; width-- > 0; pixel += step) {
		int alpha = pixel[step - 1] = storage->alpha ? pixel[step - 1] : 255;
		for (int i = 0; storage->premultiplied && alpha && i < storage->colours; i++)
			pixel[i] = imin((pixel[i] * 255 + alpha / 2) / alpha, 255);
		if (storage->colours == 1)
			pixel[1] = pixel[2] = pixel[0];
	}
}

/* Grey, RGB and CMYK, of 8 or 16 bits, are shrunk as they are read. */
static bool read_samples(TIFF *tiff, struct raster *raster, const struct storage *storage,
			 GBytes *icc)
{
	struct size size = raster->size;
	int step = storage->colours == 4 ? 5 : 4, rows = (int)storage->block_height;
	void *block = g_try_malloc0(TIFFIsTiled(tiff) ? TIFFTileSize(tiff) : TIFFStripSize(tiff));
	uint8_t *band = g_try_malloc0_n(imin(rows, size.height), size.width * step);
	struct profile profile;
	profile_init(&profile, step == 5 ? LAYOUT_CMYKA : LAYOUT_RGBA, size.width, icc);
	struct scaler *scaler = scaler_create(size, raster_wanted_size(raster));
	bool read = block && band;
	for (int top = 0; read && top < size.height; top += rows) {
		struct rect area = { 0, top, size.width, imin(rows, size.height - top) };
		read = read_band(tiff, storage, area, block, band, step);
		for (size_t y = 0; read && y < (size_t)area.height; y++) {
			uint8_t *row = band + y * size.width * step;
			complete_row(row, size.width, step, storage);
			scaler_add_row(scaler, profile_convert(&profile, row));
		}
	}
	raster->image = read ? scaler_result(scaler) : NULL;
	scaler_destroy(scaler);
	profile_finish(&profile);
	g_free(band);
	g_free(block);
	return read;
}

/* Palettes, scans of one bit and the like, which libtiff turns into RGB. */
static bool read_converted(TIFF *tiff, struct raster *raster, GBytes *icc)
{
	struct size size = raster->size;
	size_t count = (size_t)size.width * size.height;
	uint32_t *pixels = g_try_new(uint32_t, count);
	/* Asked for the way in which it is stored, libtiff flips nothing. */
	if (!pixels || !TIFFReadRGBAImageOriented(tiff, size.width, size.height, pixels,
						  raster->orientation, 1)) {
		g_free(pixels);
		return false;
	}
	for (size_t i = 0; i < count; i++)
		pixels[i] = GUINT32_TO_LE(pixels[i]);
	decoder_set_pixels(
		raster,
		(struct pixels){ (uint8_t *)pixels, size, 4 * (size_t)size.width, LAYOUT_RGBA },
		icc);
	g_free(pixels);
	return true;
}

/* Such a file begins with a thumbnail. */
static bool is_raw(TIFF *tiff, const struct tiff_stream *source)
{
	uint32_t kind = 0;
	uint8_t *version;
	TIFFGetField(tiff, TIFFTAG_SUBFILETYPE, &kind);
	return kind & FILETYPE_REDUCEDIMAGE || TIFFGetField(tiff, TIFFTAG_DNGVERSION, &version) ||
	       (source->size > 11 && memcmp(source->bytes + 8, "CR\2", 3) == 0);
}

static bool decode(TIFF *tiff, struct raster *raster, struct problem *problem)
{
	uint32_t width = 0, height = 0, icc_size = 0;
	TIFFGetField(tiff, TIFFTAG_IMAGEWIDTH, &width);
	TIFFGetField(tiff, TIFFTAG_IMAGELENGTH, &height);
	if (!decoder_set_size(raster, (struct size){ MIN(width, INT_MAX), MIN(height, INT_MAX) },
			      problem))
		return false;
	raster->orientation = iclamp(short_field(tiff, TIFFTAG_ORIENTATION), 1, 8);
	struct storage storage = read_storage(tiff, raster->size);
	if (!storage.block_width || !storage.block_height ||
	    MAX(storage.block_width, storage.block_height) > MAX_PICTURE_SIDE)
		return problem_set(problem, DAMAGED, "its tiles have no sensible size");
	bool plain = storage.colours && storage.samples >= storage.colours &&
		     (storage.bits == 8 || storage.bits == 16);
	char why[1024] = "its samples are not whole numbers";
	if (short_field(tiff, TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_IEEEFP ||
	    ((!plain || !TIFFIsCODECConfigured(short_field(tiff, TIFFTAG_COMPRESSION))) &&
	     !TIFFRGBAImageOK(tiff, why)))
		return problem_set(problem, OTHER_KIND, why);
	void *profile = NULL;
	g_autoptr(GBytes) icc = TIFFGetField(tiff, TIFFTAG_ICCPROFILE, &icc_size, &profile)
					? g_bytes_new(profile, icc_size)
					: NULL;
	cause[0] = '\0';
	return (plain ? read_samples(tiff, raster, &storage, icc)
		      : read_converted(tiff, raster, icc)) ||
	       problem_set(problem, DAMAGED, cause[0] ? cause : "it holds no picture");
}

static bool turn_to(TIFF *tiff, int page, struct problem *problem)
{
	for (long at = 1; at < page; at++)
		if (TIFFLastDirectory(tiff))
			return problem_set(problem, NO_SUCH_PAGE, at);
		else if (!TIFFReadDirectory(tiff))
			return problem_set(problem, DAMAGED, cause);
	return true;
}

bool tiff_decode(struct raster *raster, const uint8_t *bytes, size_t size, struct problem *problem)
{
	struct tiff_stream source = { .bytes = bytes, .size = size };
	cause[0] = '\0';
	TIFFSetErrorHandler(on_error);
	TIFFSetWarningHandler(NULL);
	TIFF *tiff = TIFFClientOpen("TIFF", "r", &source, on_read, on_read, on_seek, on_close,
				    on_size, NULL, NULL);
	bool decoded =
		source.overrun ? problem_set(problem, CUT_SHORT)
		: !tiff        ? problem_set(problem, DAMAGED, cause)
		: is_raw(tiff, &source)
			? problem_set(problem, NOT_SHOWN, "a camera's raw file")
			: turn_to(tiff, raster->page, problem) && decode(tiff, raster, problem);
	if (tiff)
		TIFFClose(tiff);
	return decoded;
}
