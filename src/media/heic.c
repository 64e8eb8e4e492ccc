/* HEIC and AVIF, which libheif decodes whole, and turns upright. */
#include <dlfcn.h>
#include <libheif/heif.h>
#include <sys/mman.h>

#include "media/colour_space.h"
#include "media/decoder.h"

/* With its codecs it takes longer to load than all other libraries, so only such a file loads it.
 */
#define LIBRARY "libheif.so.1"
#define HEIF(function) ((__typeof__(&(function)))dlsym(library, #function))

static void *library;

static bool load_library(struct problem *problem)
{
	library = library ? library : dlopen(LIBRARY, RTLD_LAZY);
	if (library)
		return true;
	const char *cause = dlerror();
	return strstr(cause, "failed to map")
		       ? problem_set(problem, NO_MEMORY)
		       : problem_set(problem,
				     "is a HEIC or AVIF picture; to read those, install the "
				     "package libheif1 (%s)",
				     cause);
}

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
	size_t size = HEIF(heif_image_handle_get_raw_color_profile_size)(handle);
	if (size) {
		void *icc = g_malloc0(size);
		HEIF(heif_image_handle_get_raw_color_profile)(handle, icc);
		return g_bytes_new_take(icc, size);
	}
	struct heif_color_profile_nclx *codes = NULL;
	if (HEIF(heif_image_handle_get_nclx_color_profile)(handle, &codes).code != heif_error_Ok)
		return NULL;
	GBytes *icc =
		colour_space_of_codes(codes->color_primaries, codes->transfer_characteristics);
	HEIF(heif_nclx_color_profile_free)(codes);
	return icc;
}

static bool take_pixels(struct raster *raster, const struct heif_image_handle *handle,
			const struct heif_image *image, struct problem *problem)
{
	const enum heif_channel all = heif_channel_interleaved;
	struct size size = { HEIF(heif_image_get_width)(image, all),
			     HEIF(heif_image_get_height)(image, all) };
	if (!decoder_set_size(raster, size, problem))
		return false;
	g_autoptr(GBytes) icc = declared_colours(handle);
	int stride;
	const uint8_t *pixels = HEIF(heif_image_get_plane_readonly)(image, all, &stride);
	enum layout layout =
		HEIF(heif_image_handle_has_alpha_channel)(handle) ? LAYOUT_RGBA : LAYOUT_RGB;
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
	struct size size = { HEIF(heif_image_handle_get_width)(handle),
			     HEIF(heif_image_handle_get_height)(handle) };
	if (!decoder_set_size(&(struct raster){ 0 }, size, problem))
		return false;
	if (!has_memory_for(size))
		return problem_set(problem, NO_MEMORY);
	struct heif_image *image = NULL;
	enum heif_chroma chroma = HEIF(heif_image_handle_has_alpha_channel)(handle)
					  ? heif_chroma_interleaved_RGBA
					  : heif_chroma_interleaved_RGB;
	bool decoded = succeeded(HEIF(heif_decode_image)(handle, &image, heif_colorspace_RGB,
							 chroma, NULL),
				 problem) &&
		       take_pixels(raster, handle, image, problem);
	HEIF(heif_image_release)(image);
	return decoded;
}

bool heic_decode(struct raster *raster, const uint8_t *bytes, size_t size, struct problem *problem)
{
	if (container_read(bytes, size).film)
		return problem_set(problem, NOT_SHOWN, "a burst of photos");
	if (!load_library(problem))
		return false;
	struct heif_context *context = HEIF(heif_context_alloc)();
	struct heif_image_handle *handle = NULL;
	bool decoded =
		succeeded(HEIF(heif_context_read_from_memory_without_copy)(context, bytes, size,
									   NULL),
			  problem) &&
		succeeded(HEIF(heif_context_get_primary_image_handle)(context, &handle), problem) &&
		decode(raster, handle, problem);
	HEIF(heif_image_handle_release)(handle);
	HEIF(heif_context_free)(context);
	return decoded;
}
