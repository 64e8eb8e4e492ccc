/* HEIC and AVIF, which libheif decodes whole, and turns upright. */
#include <libheif/heif.h>
#include <sys/mman.h>

#include "media/colour_space.h"
#include "media/decoder.h"

static bool succeeded(struct heif_error error, struct problem *problem)
{
	g_autofree char *cause = g_strstrip(g_strdup(error.message ? error.message : ""));
	if (error.subcode == heif_suberror_Security_limit_exceeded)
		return problem_set(problem, "is " TOO_LARGE, MAX_PICTURE_MEGAPIXELS,
				   MAX_PICTURE_SIDE);
	if (error.code == heif_error_Memory_allocation_error)
		return problem_set(problem, NO_MEMORY);
	if (error.code == heif_error_Unsupported_filetype ||
	    error.code == heif_error_Unsupported_feature)
		return problem_set(problem, OTHER_KIND, cause);
	return error.code == heif_error_Ok || problem_set(problem, DAMAGED, cause);
}

static GBytes *declared_colours(const struct heif_image_handle *handle)
{
	size_t size = heif_image_handle_get_raw_color_profile_size(handle);
	if (size) {
		void *icc = g_malloc0(size);
		heif_image_handle_get_raw_color_profile(handle, icc);
		return g_bytes_new_take(icc, size);
	}
	struct heif_color_profile_nclx *codes = NULL;
	if (heif_image_handle_get_nclx_color_profile(handle, &codes).code != heif_error_Ok)
		return NULL;
	GBytes *icc =
		colour_space_of_codes(codes->color_primaries, codes->transfer_characteristics);
	heif_nclx_color_profile_free(codes);
	return icc;
}

static bool take_pixels(struct raster *raster, const struct heif_image_handle *handle,
			const struct heif_image *image, struct problem *problem)
{
	const enum heif_channel all = heif_channel_interleaved;
	struct size size = { heif_image_get_width(image, all), heif_image_get_height(image, all) };
	if (!decoder_set_size(raster, size, problem))
		return false;
	g_autoptr(GBytes) icc = declared_colours(handle);
	int stride;
	const uint8_t *pixels = heif_image_get_plane_readonly(image, all, &stride);
	enum layout layout = heif_image_handle_has_alpha_channel(handle) ? LAYOUT_RGBA : LAYOUT_RGB;
	decoder_set_pixels(raster, (struct pixels){ pixels, size, stride, layout }, icc);
	return true;
}

/* The least that it takes. libde265 waits for ever for a thread that it had no room to start. */
static bool has_memory_for(struct size size)
{
	size_t bytes = (size_t)size.width * size.height * 3 + (16 << 20);
	void *room = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	return room != MAP_FAILED && munmap(room, bytes) == 0;
}

static bool decode(struct raster *raster, const struct heif_image_handle *handle,
		   struct problem *problem)
{
	/* What it claims, before the work. Only the decoded size is relied on. */
	struct size size = { heif_image_handle_get_width(handle),
			     heif_image_handle_get_height(handle) };
	if (!decoder_set_size(&(struct raster){ 0 }, size, problem))
		return false;
	if (!has_memory_for(size))
		return problem_set(problem, NO_MEMORY);
	struct heif_image *image = NULL;
	enum heif_chroma chroma = heif_image_handle_has_alpha_channel(handle)
					  ? heif_chroma_interleaved_RGBA
					  : heif_chroma_interleaved_RGB;
	bool decoded =
		succeeded(heif_decode_image(handle, &image, heif_colorspace_RGB, chroma, NULL),
			  problem) &&
		take_pixels(raster, handle, image, problem);
	heif_image_release(image);
	return decoded;
}

bool heic_decode(struct raster *raster, const uint8_t *bytes, size_t size, struct problem *problem)
{
	if (container_read(bytes, size).film)
		return problem_set(problem, NOT_SHOWN, "a burst of photos");
	struct heif_context *context = heif_context_alloc();
	struct heif_image_handle *handle = NULL;
	bool decoded =
		succeeded(heif_context_read_from_memory_without_copy(context, bytes, size, NULL),
			  problem) &&
		succeeded(heif_context_get_primary_image_handle(context, &handle), problem) &&
		decode(raster, handle, problem);
	heif_image_handle_release(handle);
	heif_context_free(context);
	return decoded;
}
