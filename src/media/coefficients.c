/*
 * A progressive JPEG goes over the whole picture several times, so libjpeg keeps all 64
 * coefficients of every block until the end: 288 MB for 48 megapixels, however small the result.
 * But a picture shrunk to n/8 is made of the lowest n x n alone. Of the others, later scans need
 * to know only which are zero, to keep their place in the stream. These stand-ins for libjpeg's
 * "virtual arrays" store just that, and unpack the few rows that it is working on.
 */
#include "media/coefficients.h"

#include <endian.h>
#include <jerror.h>
#include <stdbool.h>
#include <string.h>

#include "base/util.h"

/* libjpeg leaves this type to the memory manager. */
struct jvirt_barray_control {
	int side; /* of the square of coefficients that is kept */
	size_t columns, rows, most_at_once;
	uint64_t *nonzero; /* a bit for each coefficient */
	JCOEF *kept;

	JBLOCKARRAY window;
	size_t first_row, written_rows; /* of the window */
};

static void *allocate(j_common_ptr jpeg, size_t size)
{
	return memset(jpeg->mem->alloc_large(jpeg, JPOOL_IMAGE, size), 0, size);
}

static jvirt_barray_ptr request_array(j_common_ptr common, int pool, UNUSED boolean zeroed,
				      JDIMENSION columns, JDIMENSION rows, JDIMENSION at_once)
{
	j_decompress_ptr jpeg = (j_decompress_ptr)common;
	/* Colour that is stored at half the size is shrunk half as much. The array's own size
	 * tells, whichever component it is for. */
	int across = jpeg->max_h_samp_factor, down = jpeg->max_v_samp_factor;
	int coarser =
		imax(divide_up(divide_up(jpeg->image_width, across * DCTSIZE) * across, columns),
		     divide_up(divide_up(jpeg->image_height, down * DCTSIZE) * down, rows));
	int side = imin(coarser * jpeg->scale_num, DCTSIZE);
	size_t blocks = (size_t)columns * rows;
	struct jvirt_barray_control *array = allocate(common, sizeof(*array));
	*array = (struct jvirt_barray_control){
		.side = side,
		.columns = columns,
		.rows = rows,
		.most_at_once = at_once,
		.nonzero = allocate(common, blocks * sizeof(uint64_t)),
		.kept = allocate(common, blocks * side * side * sizeof(JCOEF)),
		.window = jpeg->mem->alloc_barray(common, pool, columns, at_once),
	};
	return array;
}

static void pack_block(const struct jvirt_barray_control *array, size_t index, const JCOEF *block)
{
	uint8_t flags[DCTSIZE2];
	for (int i = 0; i < DCTSIZE2; i++)
		flags[i] = block[i] != 0;
	JCOEF *kept = array->kept + index * array->side * array->side;
	uint64_t nonzero = 0;
	for (int y = 0; y < DCTSIZE; y++) {
		/* The product gathers eight bytes of 0 or 1 into its top byte. */
		uint64_t eight;
		memcpy(&eight, flags + y * DCTSIZE, sizeof(eight));
		nonzero |= le64toh(eight) * UINT64_C(0x0102040810204080) >> 56 << y * DCTSIZE;
	}
	for (int y = 0; y < array->side; y++)
		for (int x = 0; x < array->side; x++)
			*kept++ = block[y * DCTSIZE + x];
	array->nonzero[index] = nonzero;
}

/* While `scanning`, a coefficient that was dropped is 1, and afterwards 0. */
static void unpack_block(const struct jvirt_barray_control *array, size_t index, JCOEF *block,
			 bool scanning)
{
	for (uint64_t bits = scanning ? array->nonzero[index] : 0; bits; bits &= bits - 1)
		block[__builtin_ctzll(bits)] = 1;
	const JCOEF *kept = array->kept + index * array->side * array->side;
	for (int y = 0; y < array->side; y++)
		for (int x = 0; x < array->side; x++)
			block[y * DCTSIZE + x] = *kept++;
}

static JBLOCKARRAY access_array(j_common_ptr jpeg, jvirt_barray_ptr array, JDIMENSION first_row,
				JDIMENSION rows, boolean writable)
{
	if (rows > array->most_at_once || first_row + rows > array->rows)
		ERREXIT(jpeg, JERR_BAD_VIRTUAL_ACCESS);
	for (size_t y = 0; y < array->written_rows; y++)
		for (size_t x = 0; x < array->columns; x++)
			pack_block(array, (array->first_row + y) * array->columns + x,
				   array->window[y][x]);
	array->first_row = first_row;
	array->written_rows = writable ? rows : 0;
	for (size_t y = 0; y < rows; y++) {
		memset(array->window[y], 0, array->columns * sizeof(JBLOCK));
		for (size_t x = 0; x < array->columns; x++)
			unpack_block(array, (first_row + y) * array->columns + x,
				     array->window[y][x], writable);
	}
	return array->window;
}

void coefficients_keep_few(struct jpeg_decompress_struct *jpeg)
{
	jpeg->mem->request_virt_barray = request_array;
	jpeg->mem->access_virt_barray = access_array;
}
