/* Through libjpeg itself, since gdk-pixbuf drops a CMYK profile and shows half a file as whole. */
#include <setjmp.h>
#include <stdlib.h>

#include "media/coefficients.h"
#include "media/decoder.h"

#include <jerror.h>

enum { EXIF_MARKER = JPEG_APP0 + 1, ICC_MARKER = JPEG_APP0 + 2, WHOLE_MARKER = 0xffff };

struct decoding {
	struct jpeg_decompress_struct jpeg; /* first, for libjpeg's callbacks */
	struct jpeg_error_mgr errors;
	jmp_buf escape;
	struct problem *problem;
	struct profile profile;
	struct scaler *scaler;
};

static void on_error(j_common_ptr jpeg)
{
	struct decoding *decoding = (struct decoding *)jpeg;
	char cause[JMSG_LENGTH_MAX];
	jpeg->err->format_message(jpeg, cause);
	int code = jpeg->err->msg_code;
	if (code == JWRN_JPEG_EOF)
		problem_set(decoding->problem, CUT_SHORT);
	else if (code == JERR_OUT_OF_MEMORY)
		problem_set(decoding->problem, NO_MEMORY);
	else if (code == JERR_IMAGE_TOO_BIG)
		problem_set(decoding->problem, "is " TOO_LARGE, MAX_PICTURE_MEGAPIXELS,
			    MAX_PICTURE_SIDE);
	else if (code == JERR_BAD_PRECISION || code == JERR_SOF_UNSUPPORTED ||
		 code == JERR_NOT_COMPILED || code == JERR_CONVERSION_NOTIMPL ||
		 code == JERR_FRACT_SAMPLE_NOTIMPL)
		problem_set(decoding->problem, OTHER_KIND, cause);
	else
		problem_set(decoding->problem, DAMAGED, cause);
	longjmp(decoding->escape, 1);
}

/* After these warnings libjpeg would go on in grey. Cameras cause harmless others. */
static void on_message(j_common_ptr jpeg, UNUSED int level)
{
	int code = jpeg->err->msg_code;
	if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
	    code == JWRN_MUST_RESYNC)
		on_error(jpeg);
}

static bool read_header(struct decoding *decoding, struct raster *raster, const uint8_t *bytes,
			size_t size)
{
	struct jpeg_decompress_struct *jpeg = &decoding->jpeg;
	jpeg_create_decompress(jpeg);
	jpeg_mem_src(jpeg, bytes, size);
	jpeg_save_markers(jpeg, EXIF_MARKER, WHOLE_MARKER);
	jpeg_save_markers(jpeg, ICC_MARKER, WHOLE_MARKER);
	jpeg_read_header(jpeg, TRUE);
	for (jpeg_saved_marker_ptr at = jpeg->marker_list; at && raster->orientation == 1;
	     at = at->next)
		if (at->marker == EXIF_MARKER)
			raster->orientation = exif_orientation(at->data, at->data_length);
	return decoder_set_size(raster, (struct size){ jpeg->image_width, jpeg->image_height },
				decoding->problem);
}

static void read_pixels(struct decoding *decoding, struct size size)
{
	struct jpeg_decompress_struct *jpeg = &decoding->jpeg;
	enum layout layout = LAYOUT_RGB;
	if (jpeg->out_color_space == JCS_CMYK)
		layout = jpeg->saw_Adobe_marker ? LAYOUT_INVERTED_CMYK : LAYOUT_CMYK;
	else
		jpeg->out_color_space = JCS_RGB;
	jpeg->scale_denom = DCTSIZE;
	jpeg->scale_num = imax(divide_up(size.width * DCTSIZE, jpeg->image_width),
			       divide_up(size.height * DCTSIZE, jpeg->image_height));
	if (jpeg->scale_num < DCTSIZE)
		coefficients_keep_few(jpeg);
	jpeg_start_decompress(jpeg);

	JOCTET *icc = NULL;
	unsigned icc_size = 0;
	jpeg_read_icc_profile(jpeg, &icc, &icc_size);
	GBytes *profile = icc ? g_bytes_new_with_free_func(icc, icc_size, free, icc) : NULL;
	profile_init(&decoding->profile, layout, jpeg->output_width, profile);
	g_bytes_unref(profile);
	decoding->scaler =
		scaler_create((struct size){ jpeg->output_width, jpeg->output_height }, size);
	JSAMPARRAY row = jpeg->mem->alloc_sarray((j_common_ptr)jpeg, JPOOL_IMAGE,
						 jpeg->output_width * jpeg->output_components, 1);
	while (jpeg->output_scanline < jpeg->output_height && jpeg_read_scanlines(jpeg, row, 1))
		scaler_add_row(decoding->scaler, profile_convert(&decoding->profile, row[0]));
}

static bool try_reading(struct decoding *decoding, struct raster *raster, const uint8_t *bytes,
			size_t size)
{
	if (setjmp(decoding->escape))
		return false;
	if (!read_header(decoding, raster, bytes, size))
		return false;
	read_pixels(decoding, raster_wanted_size(raster));
	return true;
}

bool jpeg_decode(struct raster *raster, const uint8_t *bytes, size_t size, struct problem *problem)
{
	struct decoding decoding = { .problem = problem };
	decoding.jpeg.err = jpeg_std_error(&decoding.errors);
	decoding.errors.error_exit = on_error;
	decoding.errors.emit_message = on_message;
	bool read = try_reading(&decoding, raster, bytes, size);
	if (read)
		raster->image = scaler_result(decoding.scaler);
	scaler_destroy(decoding.scaler);
	profile_finish(&decoding.profile);
	jpeg_destroy_decompress(&decoding.jpeg);
	return read;
}
